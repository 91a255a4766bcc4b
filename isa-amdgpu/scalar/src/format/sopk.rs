//! The formats of SOPK.

use isa_core::{Choices, Operand, OperandType};

use base::feature::*;
use base::operand::scalar::{BranchOffset, Hex16, Hwreg, Imm32, Signed16, Version};
use base::operand::*;
use base::property::{PROGRAM_CONTROL, SETS_HARDWARE};
use base::{Amdgpu, Format};

/// A result and a constant.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] sdst[6:0] simm16[15:0]))]
#[non_exhaustive]
pub struct Sopk<I: Operand = Signed16, D: DataType = B32> {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The constant.
    pub simm16: I,
}

/// A register that a constant changes.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] sdst[6:0] simm16[15:0]), mir(sdst, sdst, simm16))]
#[non_exhaustive]
pub struct SopkTied {
    /// The register that is read and written.
    #[operand(def)]
    pub sdst: SReg,
    /// The constant.
    pub simm16: Signed16,
}

/// A source and a constant.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] ssrc[6:0] simm16[15:0]))]
#[non_exhaustive]
pub struct SopkSource<I: Operand, S: DataType = B32> {
    /// The source.
    pub ssrc: SReg<S>,
    /// The constant.
    pub simm16: I,
}

/// A write to a hardware register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{hwreg}, {ssrc}", encoding(1011 opcode[4:0] ssrc[6:0] hwreg[15:0]))]
#[format(mir(ssrc, hwreg), properties(SETS_HARDWARE))]
#[non_exhaustive]
pub struct SopkSet {
    /// The bits that are written.
    pub hwreg: Hwreg,
    /// Their value.
    pub ssrc: SReg,
}

/// A write of a literal to a hardware register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] ??????? hwreg[15:0]), mir(literal, hwreg))]
#[format(syntax = "{hwreg}, {literal}", properties(SETS_HARDWARE))]
#[non_exhaustive]
pub struct SopkSetLiteral {
    /// The bits that are written.
    pub hwreg: Hwreg,
    /// Their value.
    #[operand(implied)]
    pub literal: Imm32,
}

/// A branch between the halves of a wave.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] ssrc[6:0] simm16[15:0]), mir(simm16, ssrc))]
#[non_exhaustive]
pub struct SopkLoop {
    /// Holds the other half of `exec`.
    pub ssrc: SReg,
    /// The target.
    pub simm16: BranchOffset,
}

const COUNT_CHOICES: Choices =
    extend_choices(choices(B32::DATA, takes::NULL), B32::DATA, takes::WRITABLE, GFX10.predicate());
const COUNT: OperandType = operand_type(B32::DATA, takes::WRITABLE, COUNT_CHOICES.as_slice())
    .expected("`null`, or on GFX10 a scalar register");

/// A wait on one counter.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] ssrc[6:0] simm16[15:0]), properties(PROGRAM_CONTROL))]
#[non_exhaustive]
pub struct SopkWait {
    /// Added to the constant.
    #[operand(class = COUNT)]
    pub ssrc: SReg,
    /// How many accesses may be left.
    pub simm16: Hex16,
}

/// Only a constant.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(1011 opcode[4:0] ??????? simm16[15:0]), properties(PROGRAM_CONTROL))]
#[non_exhaustive]
pub struct SopkVersion {
    /// The constant.
    pub simm16: Version,
}
