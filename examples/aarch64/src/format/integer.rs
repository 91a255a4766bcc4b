//! Data processing in the general-purpose registers.

use isa_core::{Format, includes};

use crate::arch::{A64, LO12};
use crate::operand::class::*;
use crate::operand::immediate::{BIT_MASK, mask_code, mask_value};
use crate::operand::{Condition, Extend, Shift};
use crate::reg::{Gpr, NZCV};
use crate::rules::{extended, same_size, source_suits_extension, within_register};

/// Add/subtract (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, #{imm}{?, lsl #{shift}}", rules(same_size))]
#[format(encoding(rd[5]=rn[5] opcode[1:0] 100010 shift imm[11:0] rn[4:0] rd[4:0]))]
pub struct AddImmediate<Rd: Class> {
    #[operand(def, class = Rd::CLASS)] pub rd: Rd::Of,
    #[operand(class = WxSp::CLASS)] pub rn: Gpr,
    #[operand(range = 0..=4095, symbols(LO12))] pub imm: u16,
    #[operand(class = Shift12::CLASS, default)] pub shift: u8,
}

/// Add/subtract (shifted register).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, {rm}{?, {shift} #{amount}}", rules(same_size, within_register))]
#[format(encoding(rd[5]=rn[5]=rm[5] opcode[1:0] 01011 shift[1:0] 0 rm[4:0] amount[5:0] rn[4:0] rd[4:0]))]
pub struct AddShifted {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
    pub rm: Gpr,
    #[operand(exclude(Shift::Ror), default)] pub shift: Shift,
    #[operand(range = 0..=63, default)] pub amount: u8,
}

/// Add/subtract (extended register).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, {source}, {extend}{? #{shift}}", rules(same_size, source_suits_extension))]
#[format(encoding(rd[5]=rn[5] opcode[1:0] 01011 00 1 source[4:0] extend[2:0] shift[2:0] rn[4:0] rd[4:0]))]
pub struct AddExtended<Rd: Class> {
    #[operand(def, class = Rd::CLASS)] pub rd: Rd::Of,
    #[operand(class = WxSp::CLASS)] pub rn: Gpr,
    #[operand(restore = extended)] pub source: Gpr,
    pub extend: Extend,
    #[operand(range = 0..=4, default)] pub shift: u8,
}

/// Logical (immediate). The codes of masks depend on the size of the registers, so each size has its own row.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, #{mask}")]
#[format(encoding({BITS / 64} opcode[1:0] 100100 mask[12:0] rn[4:0] rd[4:0]))]
pub struct LogicalImmediate<Rd: Class, Rn: Class, const BITS: u32> {
    #[operand(def, class = Rd::CLASS)] pub rd: Rd::Of,
    #[operand(class = Rn::CLASS)] pub rn: Rn::Of,
    #[operand(class = BIT_MASK, computed(mask_code::<BITS>, mask_value::<BITS>))] pub mask: u64,
}

/// Logical (shifted register).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, {rm}{?, {shift} #{amount}}", rules(same_size, within_register))]
#[format(opcode_fields(opc[1:0] n))]
#[format(encoding(rd[5]=rn[5]=rm[5] opc[1:0] 01010 shift[1:0] n rm[4:0] amount[5:0] rn[4:0] rd[4:0]))]
pub struct Logical {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
    pub rm: Gpr,
    #[operand(default)] pub shift: Shift,
    #[operand(range = 0..=63, default)] pub amount: u8,
}

/// Move wide (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, #{imm}{?, lsl #{amount}}", rules(within_register))]
#[format(encoding(rd[5] opcode[1:0] 100101 amount[5:4] imm[15:0] rd[4:0]))]
pub struct MoveWide {
    #[operand(def)] pub rd: Gpr,
    #[operand(range = 0..=0xffff)] pub imm: u16,
    #[operand(range = 0..=48, align = 16, default)] pub amount: u8,
}

/// Bitfield. The manual's `N` must equal `sf`, so it is the size of `rn`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, #{immr}, #{imms}", rules(same_size, within_register))]
#[format(encoding(rd[5] opcode[1:0] 100110 rn[5] immr[5:0] imms[5:0] rn[4:0] rd[4:0]))]
pub struct Bitfield {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
    #[operand(range = 0..=63)] pub immr: u8,
    #[operand(range = 0..=63)] pub imms: u8,
}

/// Add/subtract (with carry), and data processing (2 source).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), opcode_fields(op[1:0] op2[3:0] op3[5:0]))]
#[format(encoding(rd[5]=rn[5]=rm[5] op[1:0] 1101 op2[3:0] rm[4:0] op3[5:0] rn[4:0] rd[4:0]))]
pub struct TwoSources {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
    pub rm: Gpr,
}

/// A step of a checksum.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, opcode_fields(sf c sz[1:0]), encoding(sf 0 0 11010110 rm[4:0] 010 c sz[1:0] rn[4:0] rd[4:0]))]
pub struct Checksum<Rm: Class> {
    #[operand(def, class = W::CLASS)] pub rd: Gpr,
    #[operand(class = W::CLASS)] pub rn: Gpr,
    #[operand(class = Rm::CLASS)] pub rm: Rm::Of,
}

/// Data processing (1 source).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), encoding(rd[5]=rn[5] 1 0 11010110 00000 opcode[5:0] rn[4:0] rd[4:0]))]
pub struct OneSource {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
}

/// The same, for the reversals whose name depends on the size.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, opcode_fields(sf opc[1:0]), encoding(sf 1 0 11010110 00000 0000 opc[1:0] rn[4:0] rd[4:0]))]
pub struct Reverse<R: Class> {
    #[operand(def, class = R::CLASS)] pub rd: R::Of,
    #[operand(class = R::CLASS)] pub rn: R::Of,
}

/// Data processing (3 source).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size))]
#[format(encoding(rd[5]=rn[5]=rm[5]=ra[5] 00 11011 000 rm[4:0] opcode[0] ra[4:0] rn[4:0] rd[4:0]))]
pub struct Multiply {
    #[operand(def)] pub rd: Gpr,
    pub rn: Gpr,
    pub rm: Gpr,
    pub ra: Gpr,
}

/// The same, from 32 bits to 64.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, opcode_fields(u o0), encoding(1 00 11011 u 01 rm[4:0] o0 ra[4:0] rn[4:0] rd[4:0]))]
pub struct MultiplyLong {
    #[operand(def, class = X::CLASS)] pub rd: Gpr,
    #[operand(class = W::CLASS)] pub rn: Gpr,
    #[operand(class = W::CLASS)] pub rm: Gpr,
    #[operand(class = X::CLASS)] pub ra: Gpr,
}

/// The same, for the upper 64 bits of a product.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, encoding(1 00 11011 opcode[0] 10 rm[4:0] 0 11111 rn[4:0] rd[4:0]))]
pub struct MultiplyHigh {
    #[operand(def, class = X::CLASS)] pub rd: Gpr,
    #[operand(class = X::CLASS)] pub rn: Gpr,
    #[operand(class = X::CLASS)] pub rm: Gpr,
}

/// Conditional select.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), reads(NZCV), opcode_fields(op o2))]
#[format(encoding(rd[5]=rn[5]=rm[5] op 0 11010100 rm[4:0] cond[3:0] 0 o2 rn[4:0] rd[4:0]))]
pub struct Select {
    #[operand(include)] registers: TwoSources,
    pub cond: Condition,
}

/// Conditional compare (register).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rn}, {rm}, #{nzcv}, {cond}", rules(same_size), reads(NZCV), writes(NZCV))]
#[format(encoding(rn[5]=rm[5] opcode[0] 1 11010010 rm[4:0] cond[3:0] 0 0 rn[4:0] 0 nzcv[3:0]))]
pub struct CompareIf {
    pub rn: Gpr,
    pub rm: Gpr,
    #[operand(range = 0..=15)] pub nzcv: u8,
    pub cond: Condition,
}

/// Conditional compare (immediate).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rn}, #{imm}, #{nzcv}, {cond}", reads(NZCV), writes(NZCV))]
#[format(encoding(rn[5] opcode[0] 1 11010010 imm[4:0] cond[3:0] 1 0 rn[4:0] 0 nzcv[3:0]))]
pub struct CompareImmediateIf {
    pub rn: Gpr,
    #[operand(range = 0..=31)] pub imm: u8,
    #[operand(range = 0..=15)] pub nzcv: u8,
    pub cond: Condition,
}
