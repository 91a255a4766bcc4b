//! What feeds the matrix unit of CDNA: copies to and from accumulator registers, and loading scales.

use crate::format::moves::*;
use crate::rules::moves::scalar_source;
use base::operand::takes::{AGPR, INLINE, LDS_DIRECT, SCALAR, SOURCE_CODES, VGPR};

base::instructions! {
    /// Moves to and from the matrix unit.
    pub(crate) static MOVES;

    /// Copies an accumulator register to a vector register.
    #[instruction(name = "v_accvgpr_read_b32", opcode = 0x58, also("v_accvgpr_read"))]
    pub type VAccvgprReadB32 = Row<AccumulatorMove<VGPR, { AGPR | SOURCE_CODES }>>;
    /// Writes an accumulator register.
    #[instruction(name = "v_accvgpr_write_b32", opcode = 0x59, also("v_accvgpr_write"), rules(scalar_source))]
    pub struct VAccvgprWriteB32(pub AccumulatorMove<AGPR, { VGPR | SCALAR | INLINE | LDS_DIRECT }>);
    /// Sets the scales of the MFMA that follows.
    #[instruction(name = "v_mfma_ld_scale_b32", opcode = 0x2c)]
    pub type VMfmaLdScaleB32 = Row<LoadScales>;
}
