//! Zvfbfwma: vector BF16 multiply-add.

use crate::format::{MultiplyAddScalar, MultiplyAddVector};
use crate::rules::shape::{ONLY_SEW_16, WIDE_RESULT};
use base::feature::ZVFBFWMA;
use base::reg::{FRM, Fpr};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVFBFWMA, properties(ONLY_SEW_16));

    /// The BF16 product with a vector, plus a single-precision result.
    #[instruction(name = "vfwmaccbf16.vv", opcode = 0b111011_001, properties(WIDE_RESULT), reads(FRM))]
    pub type Vfwmaccbf16Vv = Row<MultiplyAddVector>;

    /// The BF16 product with a scalar, plus a single-precision result.
    #[instruction(name = "vfwmaccbf16.vf", opcode = 0b111011_101, properties(WIDE_RESULT), reads(FRM))]
    pub type Vfwmaccbf16Vf = Row<MultiplyAddScalar<Fpr>>;
}
