//! V and the Zve subsets: operations on masks.

use crate::format::{MaskToScalar, UnmaskedVector, VectorIndex, VectorUnary};
use crate::rules::shape::{APART_VS2, MASK_LOGIC, MASK_RESULT, MASK_VS2};
use base::feature::ZVE32X;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// And of two masks.
    #[instruction(name = "vmand.mm", opcode = 0b011001_010, properties(MASK_LOGIC))]
    #[instruction(alias("vmmv.m {vd}, {vs2}", vs1 = vs2))]
    pub type VmandMm = Row<UnmaskedVector>;

    /// The inverse of the and of two masks.
    #[instruction(name = "vmnand.mm", opcode = 0b011101_010, properties(MASK_LOGIC))]
    #[instruction(alias("vmnot.m {vd}, {vs2}", vs1 = vs2))]
    pub type VmnandMm = Row<UnmaskedVector>;

    /// And with the inverse, of two masks.
    #[instruction(name = "vmandn.mm", opcode = 0b011000_010, properties(MASK_LOGIC), also("vmandnot.mm"))]
    pub type VmandnMm = Row<UnmaskedVector>;

    /// Exclusive or of two masks.
    #[instruction(name = "vmxor.mm", opcode = 0b011011_010, properties(MASK_LOGIC))]
    #[instruction(alias("vmclr.m {vd}", vs2 = vd, vs1 = vd))]
    pub type VmxorMm = Row<UnmaskedVector>;

    /// Or of two masks.
    #[instruction(name = "vmor.mm", opcode = 0b011010_010, properties(MASK_LOGIC))]
    pub type VmorMm = Row<UnmaskedVector>;

    /// The inverse of the or of two masks.
    #[instruction(name = "vmnor.mm", opcode = 0b011110_010, properties(MASK_LOGIC))]
    pub type VmnorMm = Row<UnmaskedVector>;

    /// Or with the inverse, of two masks.
    #[instruction(name = "vmorn.mm", opcode = 0b011100_010, properties(MASK_LOGIC), also("vmornot.mm"))]
    pub type VmornMm = Row<UnmaskedVector>;

    /// The inverse of the exclusive or of two masks.
    #[instruction(name = "vmxnor.mm", opcode = 0b011111_010, properties(MASK_LOGIC))]
    #[instruction(alias("vmset.m {vd}", vs2 = vd, vs1 = vd))]
    pub type VmxnorMm = Row<UnmaskedVector>;

    /// Counts the set bits of a mask.
    #[instruction(name = "vcpop.m", opcode = 0b010000_10000_010, also("vpopc.m"))]
    pub type VcpopM = Row<MaskToScalar>;

    /// The index of the first set bit of a mask, or -1.
    #[instruction(name = "vfirst.m", opcode = 0b010000_10001_010)]
    pub type VfirstM = Row<MaskToScalar>;

    /// Sets the bits before the first set bit.
    #[instruction(name = "vmsbf.m", opcode = 0b010100_00001_010, properties(MASK_RESULT, MASK_VS2, APART_VS2))]
    pub type VmsbfM = Row<VectorUnary>;

    /// Sets the bits up to and including the first set bit.
    #[instruction(name = "vmsif.m", opcode = 0b010100_00011_010, properties(MASK_RESULT, MASK_VS2, APART_VS2))]
    pub type VmsifM = Row<VectorUnary>;

    /// Sets only the first set bit.
    #[instruction(name = "vmsof.m", opcode = 0b010100_00010_010, properties(MASK_RESULT, MASK_VS2, APART_VS2))]
    pub type VmsofM = Row<VectorUnary>;

    /// Gives each element the number of set bits before it.
    #[instruction(name = "viota.m", opcode = 0b010100_10000_010, properties(MASK_VS2, APART_VS2))]
    pub type ViotaM = Row<VectorUnary>;

    /// Gives each element its index.
    #[instruction(name = "vid.v")]
    pub type VidV = Row<VectorIndex>;
}
