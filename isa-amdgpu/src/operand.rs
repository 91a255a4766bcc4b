//! The operand types, and the parts to build others from.
//!
//! An operand is a wrapper ([`Src`], [`SSrc`], [`VReg`], [`SReg`]) over a data type ([`F32`], [`Dwords<4>`]) and a set
//! of what it [`takes`]. The wrapper decides what converts into it, so that the wrong register file is a type error.
//!
//! A constant's [`Value`](isa_core::Value) is its bit pattern in the operand's data type, as in MIR: `1.0` is
//! `0x3c00` in an [`F16`] and `0x3ff0_0000_0000_0000` in an [`F64`].

#[cfg(feature = "scalar")]
pub use ::scalar::operand::{Buffer, SmemData};
pub use base::operand::*;
#[cfg(feature = "packed")]
pub use graphics::operand::{
    attribute::{Channel, Parameter},
    target::ExportTarget,
};
#[cfg(feature = "memory")]
pub use memory::{
    operand::data_format::{BufferFormat, DataFormat, NumberFormat},
    operand::image_address::Dim,
    operand::register::DataReg,
    operand::swizzle::Swizzle,
};
#[cfg(feature = "packed")]
pub use packed::{operand::per_operand::PerOperand, table::DualOp};
