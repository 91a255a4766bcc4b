//! The registers that hold the data and the address of an access.

use isa_core::{Nil, Operand, OperandType};

use base::operand::{Dwords, VReg, takes};

/// The registers that an access loads or stores: vector registers, or from gfx90a on accumulators.
pub type DataReg<T = Dwords<0>> = VReg<T, DATA>;

/// What a [`DataReg`] takes.
pub(crate) const DATA: u32 = takes::VGPR | takes::AGPR_FROM_GFX90A;

/// Vector registers whose number follows from the other operands, or `off`.
pub(crate) type AddressReg = VReg<Dwords<0>, { takes::VGPR | takes::OFF }>;

/// `class` if the operand is `present`, or else that of an operand that is not there.
pub(crate) const fn only_if(present: bool, class: &OperandType) -> OperandType {
    if present { *class } else { *Nil::TYPE }
}
