//! Zfbfmin: BF16 conversions.

use crate::feature::ZFBFMIN;
use crate::format::{ExactUnary, RoundedUnary};

isa_core::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFBFMIN);

    /// Converts BF16 to single precision.
    #[instruction(name = "fcvt.s.bf16", opcode = 0b01000_00_00110)]
    pub struct FcvtSBf16(pub ExactUnary);

    /// Converts single precision to BF16.
    #[instruction(name = "fcvt.bf16.s", opcode = 0b01000_10_01000)]
    pub struct FcvtBf16S(pub RoundedUnary);
}
