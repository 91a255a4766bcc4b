//! Zvfbfmin: vector BF16 conversions.

use crate::format::VectorUnary;
use crate::rules::shape::{ONLY_SEW_16, WIDE_RESULT, WIDE_VS2};
use base::feature::ZVFBFMIN;
use base::reg::FRM;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVFBFMIN, properties(ONLY_SEW_16));

    /// Converts BF16 to single precision.
    #[instruction(name = "vfwcvtbf16.f.f.v", opcode = 0b010010_01101_001, properties(WIDE_RESULT))]
    pub type Vfwcvtbf16FFV = Row<VectorUnary>;

    /// Converts single precision to BF16.
    #[instruction(name = "vfncvtbf16.f.f.w", opcode = 0b010010_11101_001, properties(WIDE_VS2), reads(FRM))]
    pub type Vfncvtbf16FFW = Row<VectorUnary>;
}
