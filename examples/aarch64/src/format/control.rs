//! Branches, exceptions and barriers.

use isa_core::Format;

use crate::arch::A64;
use crate::operand::Domain;
use crate::operand::class::{Class, Tested, X};
use crate::operand::immediate::COMMENT;
use crate::reg::Gpr;
use crate::rules::{tested, within_register};

/// Unconditional branch (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "#{offset}", encoding(opcode[0] 00101 offset[27:2]))]
pub struct Jump {
    #[operand(range = -0x800_0000..=0x7ff_fffc, align = 4, pc_relative)] pub offset: i32,
}

/// Compare and branch (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, #{offset}", flags(branch, conditional))]
#[format(encoding(rt[5] 011010 opcode[0] offset[20:2] rt[4:0]))]
pub struct CompareAndBranch {
    pub rt: Gpr,
    #[operand(range = -0x10_0000..=0xf_fffc, align = 4, pc_relative)] pub offset: i32,
}

/// Test and branch (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, #{bit}, #{offset}", flags(branch, conditional), rules(within_register))]
#[format(encoding(bit[5] 011011 opcode[0] bit[4:0] offset[15:2] rt[4:0]))]
pub struct TestAndBranch {
    #[operand(class = Tested::CLASS, restore = tested)] pub rt: Gpr,
    #[operand(range = 0..=63)] pub bit: u8,
    #[operand(range = -0x8000..=0x7ffc, align = 4, pc_relative)] pub offset: i32,
}

/// Unconditional branch (register).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, encoding(1101011 opcode[3:0] 11111 000000 rn[4:0] 00000))]
pub struct JumpRegister {
    #[operand(class = X::CLASS)] pub rn: Gpr,
}

/// Exception generation.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "#{imm}", flags(side_effects), opcode_fields(opc[2:0] ll[1:0]))]
#[format(encoding(11010100 opc[2:0] imm[15:0] 000 ll[1:0]))]
pub struct Exception {
    #[operand(class = COMMENT)] pub imm: u16,
}

/// Barriers.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, flags(side_effects), encoding(11010101000000110011 domain[3:0] opcode[2:0] 11111))]
pub struct Barrier {
    pub domain: Domain,
}
