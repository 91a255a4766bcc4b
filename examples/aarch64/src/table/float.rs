//! Scalar floating point.

use isa_core::{includes, instructions};

use crate::arch::A64;
use crate::format::float::*;
use crate::operand::Condition;
use crate::operand::class::{Class, Converted, Float, X};
use crate::operand::immediate::{SHORT_FLOAT, float_code, float_value};
use crate::reg::{Fpr, Gpr, NZCV, Vector};
use crate::rules::{changes_precision, moves_whole, same_size};

#[includes]
instructions! {
    /// Scalar floating point.
    pub static FLOAT, each(checked_if(test));

    // Data processing (1 source): opcode
    #[instruction(name = "fmov", opcode = 0b000000)]   pub type Fmov = Row<Unary>;
    #[instruction(name = "fabs", opcode = 0b000001)]   pub type Fabs = Row<Unary>;
    #[instruction(name = "fneg", opcode = 0b000010)]   pub type Fneg = Row<Unary>;
    #[instruction(name = "fsqrt", opcode = 0b000011)]  pub type Fsqrt = Row<Unary>;
    #[instruction(name = "frintn", opcode = 0b001000)] pub type Frintn = Row<Unary>;
    #[instruction(name = "frintp", opcode = 0b001001)] pub type Frintp = Row<Unary>;
    #[instruction(name = "frintm", opcode = 0b001010)] pub type Frintm = Row<Unary>;
    #[instruction(name = "frintz", opcode = 0b001011)] pub type Frintz = Row<Unary>;
    #[instruction(name = "frinta", opcode = 0b001100)] pub type Frinta = Row<Unary>;
    #[instruction(name = "frintx", opcode = 0b001110)] pub type Frintx = Row<Unary>;
    #[instruction(name = "frinti", opcode = 0b001111)] pub type Frinti = Row<Unary>;
    #[instruction(isa = A64, name = "fcvt", rules(changes_precision),
        encoding(000 11110 rn[6:5] 1 0001 rd[6:5] 10000 rn[4:0] rd[4:0]))]
    pub struct Fcvt {
        #[operand(def, class = Converted::CLASS)] pub rd: Fpr,
        #[operand(class = Converted::CLASS)] pub rn: Fpr,
    }

    // Data processing (2 source): opcode
    #[instruction(name = "fmul", opcode = 0b0000)]   pub type Fmul = Row<Binary>;
    #[instruction(name = "fdiv", opcode = 0b0001)]   pub type Fdiv = Row<Binary>;
    #[instruction(name = "fadd", opcode = 0b0010)]   pub type Fadd = Row<Binary>;
    #[instruction(name = "fsub", opcode = 0b0011)]   pub type Fsub = Row<Binary>;
    #[instruction(name = "fmax", opcode = 0b0100)]   pub type Fmax = Row<Binary>;
    #[instruction(name = "fmin", opcode = 0b0101)]   pub type Fmin = Row<Binary>;
    #[instruction(name = "fmaxnm", opcode = 0b0110)] pub type Fmaxnm = Row<Binary>;
    #[instruction(name = "fminnm", opcode = 0b0111)] pub type Fminnm = Row<Binary>;
    #[instruction(name = "fnmul", opcode = 0b1000)]  pub type Fnmul = Row<Binary>;

    // Data processing (3 source): o1 o0
    #[instruction(name = "fmadd", opcode = 0b0_0)]  pub type Fmadd = Row<Fused>;
    #[instruction(name = "fmsub", opcode = 0b0_1)]  pub type Fmsub = Row<Fused>;
    #[instruction(name = "fnmadd", opcode = 0b1_0)] pub type Fnmadd = Row<Fused>;
    #[instruction(name = "fnmsub", opcode = 0b1_1)] pub type Fnmsub = Row<Fused>;

    // Compare: whether a quiet NaN signals
    #[instruction(name = "fcmp", opcode = 0b0)]                           pub type Fcmp = Row<Compare>;
    #[instruction(name = "fcmpe", opcode = 0b1)]                          pub type Fcmpe = Row<Compare>;
    #[instruction(name = "fccmp", opcode = 0b0)]                          pub type Fccmp = Row<CompareIf>;
    #[instruction(name = "fccmpe", opcode = 0b1)]                         pub type Fccmpe = Row<CompareIf>;
    #[instruction(name = "fcmp_zero", mnemonic = "fcmp", opcode = 0b0)]   pub type FcmpZero = Row<CompareZero>;
    #[instruction(name = "fcmpe_zero", mnemonic = "fcmpe", opcode = 0b1)] pub type FcmpeZero = Row<CompareZero>;

    // Conditional select
    #[instruction(isa = A64, name = "fcsel", rules(same_size), reads(NZCV),
        encoding(000 11110 rd[6:5]=rn[6:5]=rm[6:5] 1 rm[4:0] cond[3:0] 11 rn[4:0] rd[4:0]))]
    pub struct Fcsel { #[operand(include)] registers: Binary, pub cond: Condition }

    // Immediate
    #[instruction(isa = A64, name = "fmov_imm", syntax = "fmov {rd}, #{imm}",
        encoding(000 11110 rd[6:5] 1 imm[7:0] 100 00000 rd[4:0]))]
    pub struct FmovImm {
        #[operand(def, class = Float::CLASS)] pub rd: Fpr,
        #[operand(computed(float_code, float_value), decimals = 8, expected = SHORT_FLOAT)] pub imm: f64,
    }

    // Conversion to and from integers and fixed point: rmode opcode
    #[instruction(name = "fcvtns", opcode = 0b00_000)] pub type Fcvtns = Row<ToInteger>;
    #[instruction(name = "fcvtnu", opcode = 0b00_001)] pub type Fcvtnu = Row<ToInteger>;
    #[instruction(name = "fcvtas", opcode = 0b00_100)] pub type Fcvtas = Row<ToInteger>;
    #[instruction(name = "fcvtau", opcode = 0b00_101)] pub type Fcvtau = Row<ToInteger>;
    #[instruction(name = "fcvtps", opcode = 0b01_000)] pub type Fcvtps = Row<ToInteger>;
    #[instruction(name = "fcvtpu", opcode = 0b01_001)] pub type Fcvtpu = Row<ToInteger>;
    #[instruction(name = "fcvtms", opcode = 0b10_000)] pub type Fcvtms = Row<ToInteger>;
    #[instruction(name = "fcvtmu", opcode = 0b10_001)] pub type Fcvtmu = Row<ToInteger>;
    #[instruction(name = "fcvtzs", opcode = 0b11_000)] pub type Fcvtzs = Row<ToInteger>;
    #[instruction(name = "fcvtzu", opcode = 0b11_001)] pub type Fcvtzu = Row<ToInteger>;
    #[instruction(name = "scvtf", opcode = 0b010)]     pub type Scvtf = Row<FromInteger>;
    #[instruction(name = "ucvtf", opcode = 0b011)]     pub type Ucvtf = Row<FromInteger>;

    #[instruction(name = "fcvtzs_fixed", mnemonic = "fcvtzs", opcode = 0b000)] pub type FcvtzsFixed = Row<ToFixed>;
    #[instruction(name = "fcvtzu_fixed", mnemonic = "fcvtzu", opcode = 0b001)] pub type FcvtzuFixed = Row<ToFixed>;
    #[instruction(name = "scvtf_fixed", mnemonic = "scvtf", opcode = 0b010)]   pub type ScvtfFixed = Row<FromFixed>;
    #[instruction(name = "ucvtf_fixed", mnemonic = "ucvtf", opcode = 0b011)]   pub type UcvtfFixed = Row<FromFixed>;

    // Moves between the register files
    #[instruction(name = "fmov_out", mnemonic = "fmov", opcode = 0b00_110, rules(moves_whole))] pub struct FmovOut(pub ToInteger);
    #[instruction(name = "fmov_in", mnemonic = "fmov", opcode = 0b111, rules(moves_whole))]     pub struct FmovIn(pub FromInteger);
    #[instruction(isa = A64, name = "fmov_top_out", syntax = "fmov {rd}, {rn}.d[1]",
        encoding(1 00 11110 10 1 01 110 000000 rn[4:0] rd[4:0]))]
    pub struct FmovTopOut { #[operand(def, class = X::CLASS)] pub rd: Gpr, pub rn: Vector }
    #[instruction(isa = A64, name = "fmov_top_in", syntax = "fmov {rd}.d[1], {rn}",
        encoding(1 00 11110 10 1 01 111 000000 rn[4:0] rd[4:0]))]
    pub struct FmovTopIn {
        #[operand(def)] pub rd: Vector,
        #[operand(tied = rd)] pub old: Vector,
        #[operand(class = X::CLASS)] pub rn: Gpr,
    }
}
