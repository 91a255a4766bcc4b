//! Scalar floating point. Bits 6 and 5 of a register's code are the manual's `ftype`.

use isa_core::{Format, includes};

use crate::arch::A64;
use crate::operand::Condition;
use crate::operand::class::{Class, Float, Fraction};
use crate::reg::{Fpr, Gpr, NZCV};
use crate::rules::{fraction_fits, same_size};

/// Data processing (1 source).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), encoding(000 11110 rd[6:5]=rn[6:5] 1 opcode[5:0] 10000 rn[4:0] rd[4:0]))]
pub struct Unary {
    #[operand(def, class = Float::CLASS)] pub rd: Fpr,
    #[operand(class = Float::CLASS)] pub rn: Fpr,
}

/// Data processing (2 source).
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size))]
#[format(encoding(000 11110 rd[6:5]=rn[6:5]=rm[6:5] 1 rm[4:0] opcode[3:0] 10 rn[4:0] rd[4:0]))]
pub struct Binary {
    #[operand(include)] first: Unary,
    #[operand(class = Float::CLASS)] pub rm: Fpr,
}

/// Data processing (3 source).
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), opcode_fields(o1 o0))]
#[format(encoding(000 11111 rd[6:5]=rn[6:5]=rm[6:5]=ra[6:5] o1 rm[4:0] o0 ra[4:0] rn[4:0] rd[4:0]))]
pub struct Fused {
    #[operand(include)] product: Binary,
    #[operand(class = Float::CLASS)] pub ra: Fpr,
}

/// Compare.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), writes(NZCV))]
#[format(encoding(000 11110 rn[6:5]=rm[6:5] 1 rm[4:0] 00 1000 rn[4:0] opcode[0] 0 000))]
pub struct Compare {
    #[operand(class = Float::CLASS)] pub rn: Fpr,
    #[operand(class = Float::CLASS)] pub rm: Fpr,
}

/// Compare with zero.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rn}, #0.0", writes(NZCV))]
#[format(encoding(000 11110 rn[6:5] 1 00000 00 1000 rn[4:0] opcode[0] 1 000))]
pub struct CompareZero {
    #[operand(class = Float::CLASS)] pub rn: Fpr,
}

/// Conditional compare.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rn}, {rm}, #{nzcv}, {cond}", rules(same_size), reads(NZCV), writes(NZCV))]
#[format(encoding(000 11110 rn[6:5]=rm[6:5] 1 rm[4:0] cond[3:0] 01 rn[4:0] opcode[0] nzcv[3:0]))]
pub struct CompareIf {
    #[operand(include)] compared: Compare,
    #[operand(range = 0..=15)] pub nzcv: u8,
    pub cond: Condition,
}

/// Conversion to an integer.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, opcode_fields(rmode[1:0] op[2:0]))]
#[format(encoding(integer[5] 00 11110 float[6:5] 1 rmode[1:0] op[2:0] 000000 float[4:0] integer[4:0]))]
pub struct ToInteger {
    #[operand(def)] pub integer: Gpr,
    #[operand(class = Float::CLASS)] pub float: Fpr,
}

/// Conversion from an integer.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, encoding(integer[5] 00 11110 float[6:5] 1 00 opcode[2:0] 000000 integer[4:0] float[4:0]))]
pub struct FromInteger {
    #[operand(def, class = Float::CLASS)] pub float: Fpr,
    pub integer: Gpr,
}

/// Conversion to fixed point.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{integer}, {float}, #{fbits}", rules(fraction_fits))]
#[format(encoding(integer[5] 00 11110 float[6:5] 0 11 opcode[2:0] fbits[5:0] float[4:0] integer[4:0]))]
pub struct ToFixed {
    #[operand(include)] registers: ToInteger,
    #[operand(class = Fraction::CLASS)] pub fbits: u8,
}

/// Conversion from fixed point.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{float}, {integer}, #{fbits}", rules(fraction_fits))]
#[format(encoding(integer[5] 00 11110 float[6:5] 0 00 opcode[2:0] fbits[5:0] integer[4:0] float[4:0]))]
pub struct FromFixed {
    #[operand(include)] registers: FromInteger,
    #[operand(class = Fraction::CLASS)] pub fbits: u8,
}
