//! The operand types, and the parts to build others from.
//!
//! An operand is a wrapper ([`Src`], [`SSrc`], [`VReg`], [`SReg`]) over a data type ([`F32`], [`Dwords<4>`]) and a set
//! of what it [`takes`]. The wrapper decides what converts into it, so that the wrong register file is a type error.
//!
//! A constant's [`Value`](isa_core::Value) is its bit pattern in the operand's data type, as in MIR: `1.0` is
//! `0x3c00` in an [`F16`] and `0x3ff0_0000_0000_0000` in an [`F64`].

mod cache;
mod choices;
mod data;
mod number;
pub mod takes;
mod text;
mod types;

pub use cache::CachePolicy;
#[cfg(feature = "scalar")]
pub(crate) use cache::starts_policy;
pub use choices::{choices, extend_choices, operand_type};
pub use data::*;
use isa_core::Mark;
pub use number::Number;
pub use text::{parse_constant, parse_source, print_constant, print_source};
pub use types::{Modified, SReg, SSrc, Src, VReg, Vcc, abs, lit, neg, sext};

#[cfg(feature = "packed")]
pub use crate::graphics::operand::{
    attribute::{Channel, Parameter},
    target::ExportTarget,
};
#[cfg(feature = "memory")]
pub use crate::memory::{
    operand::data_format::{BufferFormat, DataFormat, NumberFormat},
    operand::image_address::Dim,
    operand::register::DataReg,
    operand::swizzle::Swizzle,
};
#[cfg(feature = "packed")]
pub use crate::packed::{operand::per_operand::PerOperand, table::DualOp};
pub use crate::property::ATOMIC;
#[cfg(feature = "scalar")]
pub use crate::scalar::operand::smem::{Buffer, SmemData};
pub use crate::scalar::operand::{
    BranchOffset, Counters, Delay, Depctr, Hex16, Hwreg, Imm16, Imm32, IndexMode, Message, ProbeMode, ReturningMessage,
    Signed16, Unsigned16, Version, Waitcnt,
};
pub use crate::valu::operand::dpp::{BOUND_CTRL, DPP8_FI, Dpp8, DppCtrl, SWITCH};
pub use crate::valu::operand::modifier::{Omod, OpSel, Select, Unused};

// The marks have the bits that they have in MIR's modifier operands.

/// Negates a float: `-v1`, `neg(1.0)`.
pub const NEG: Mark = Mark::new(0);
/// Takes a float's absolute value, before any negation: `|v1|`. In packed arithmetic, negates the high half.
pub const ABS: Mark = Mark::new(1);
/// Reads the high half, or in packed arithmetic reads it for the low result.
pub const OP_SEL: Mark = Mark::new(2);
/// In packed arithmetic, reads the high half for the high result.
pub const OP_SEL_HI: Mark = Mark::new(3);
/// Extends an integer's sign: `sext(v1)`.
pub const SEXT: Mark = Mark::new(4);
