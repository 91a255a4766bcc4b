//! Zfbfmin: BF16 conversions.

use base::feature::ZFBFMIN;
use base::precision::{FROM_SINGLE, HALF, TO_SINGLE};
use scalar::format::{ExactUnary, RoundedUnary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFBFMIN, properties(HALF));

    /// Converts BF16 to single precision.
    #[instruction(name = "fcvt.s.bf16", opcode = 0b01000_00_00110, properties(TO_SINGLE))]
    pub type FcvtSBf16 = Row<ExactUnary>;

    /// Converts single precision to BF16.
    #[instruction(name = "fcvt.bf16.s", opcode = 0b01000_10_01000, properties(FROM_SINGLE))]
    pub type FcvtBf16S = Row<RoundedUnary>;
}
