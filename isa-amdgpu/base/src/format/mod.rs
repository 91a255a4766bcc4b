//! The formats of SOPP.

use isa_core::Operand;

use crate::operand::scalar::Imm16;
use crate::property::PROGRAM_CONTROL;
use crate::{Amdgpu, Format};

/// A constant.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111111 opcode[6:0] simm16[15:0]), properties(PROGRAM_CONTROL))]
#[non_exhaustive]
pub struct Sopp<I: Operand = Imm16> {
    /// The constant.
    pub simm16: I,
}

/// No operand.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, encoding(101111111 opcode[6:0] 0000000000000000), properties(PROGRAM_CONTROL))]
#[non_exhaustive]
pub struct SoppBare {}
