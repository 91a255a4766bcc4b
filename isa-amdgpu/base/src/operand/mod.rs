//! The operand types that several families have.

mod cache;
mod choices;
mod data;
mod number;
#[doc(hidden)]
pub mod scalar;
pub mod takes;
mod text;
mod types;
#[doc(hidden)]
pub mod vector;

pub use cache::CachePolicy;
#[doc(hidden)]
pub use cache::starts_policy;
pub use choices::{choices, extend_choices, operand_type};
pub use data::*;
use isa_core::Mark;
pub use number::Number;
pub use scalar::{
    BranchOffset, Counters, Delay, Depctr, Hex16, Hwreg, Imm16, Imm32, IndexMode, Message, ProbeMode, ReturningMessage,
    Signed16, Unsigned16, Version, Waitcnt,
};
pub use text::{parse_constant, parse_source, print_constant, print_source};
pub use types::{Modified, SReg, SSrc, Src, VReg, Vcc, abs, lit, neg, sext};
pub use vector::dpp::{BOUND_CTRL, DPP8_FI, Dpp8, DppCtrl, SWITCH};
pub use vector::modifier::{Omod, OpSel, Select, Unused};

pub use crate::property::ATOMIC;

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
