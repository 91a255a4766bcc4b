//! The registers, by their names in the calling convention.

use isa_core::{Choice, OperandType, Predicate, Reg, register_type};

use crate::Riscv;
pub use crate::arch::{F, STATE, V, X};
use crate::feature::E;

const EMBEDDED: Predicate = E.predicate();
const PAIRS: [Choice; 2] =
    [X.all().width(2).align(2).when(EMBEDDED.not()), X.range(0, 15).width(2).align(2).when(EMBEDDED)];

register_type! {
    /// An integer register. The E bases have the first 16.
    pub struct Gpr(Riscv, X) = OperandType::new(&[X.all().when(EMBEDDED.not()), X.range(0, 15).when(EMBEDDED)])
        .expected("an integer register (x0 to x31, or to x15 on an E base)");
    /// An even integer register and the next, for a value of twice XLEN. It is written as its first register.
    pub struct GprPair(Riscv, X, width = 2) = OperandType::new(&PAIRS)
        .expected("an even integer register (x0 to x30, or to x14 on an E base)");
    /// A floating-point register.
    pub struct Fpr(Riscv, F) = OperandType::new(&[F.all()]).expected("a floating-point register (f0 to f31)");
    /// A vector register, or the first of a group whose size `vtype` decides.
    pub struct Vr(Riscv, V);
    /// Two vector registers, starting at an even one.
    pub struct Vr2(Riscv, V, width = 2) = OperandType::new(&[V.all().width(2).align(2)]);
    /// Four vector registers, starting at a multiple of 4.
    pub struct Vr4(Riscv, V, width = 4) = OperandType::new(&[V.all().width(4).align(4)]);
    /// Eight vector registers, starting at a multiple of 8.
    pub struct Vr8(Riscv, V, width = 8) = OperandType::new(&[V.all().width(8).align(8)]);
}

impl Gpr {
    /// The pair that starts here.
    #[must_use]
    pub const fn pair(self) -> GprPair {
        let reg = self.reg();
        if reg.is_virtual() { GprPair::virt(reg.index()) } else { GprPair::new(reg.index()) }
    }
}

macro_rules! registers {
    ($ty:ident, $prefix:literal: $($name:ident = $index:literal),* $(,)?) => {
        $(#[doc = concat!("`", $prefix, $index, "`")] pub const $name: $ty = $ty::new($index);)*
    };
}

registers! {
    Gpr, "x":
    ZERO = 0, RA = 1, SP = 2, GP = 3, TP = 4, T0 = 5, T1 = 6, T2 = 7, S0 = 8, FP = 8, S1 = 9,
    A0 = 10, A1 = 11, A2 = 12, A3 = 13, A4 = 14, A5 = 15, A6 = 16, A7 = 17,
    S2 = 18, S3 = 19, S4 = 20, S5 = 21, S6 = 22, S7 = 23, S8 = 24, S9 = 25, S10 = 26, S11 = 27,
    T3 = 28, T4 = 29, T5 = 30, T6 = 31,
}

registers! {
    Fpr, "f":
    FT0 = 0, FT1 = 1, FT2 = 2, FT3 = 3, FT4 = 4, FT5 = 5, FT6 = 6, FT7 = 7, FS0 = 8, FS1 = 9,
    FA0 = 10, FA1 = 11, FA2 = 12, FA3 = 13, FA4 = 14, FA5 = 15, FA6 = 16, FA7 = 17,
    FS2 = 18, FS3 = 19, FS4 = 20, FS5 = 21, FS6 = 22, FS7 = 23, FS8 = 24, FS9 = 25, FS10 = 26, FS11 = 27,
    FT8 = 28, FT9 = 29, FT10 = 30, FT11 = 31,
}

registers! {
    Vr, "v":
    V0 = 0, V1 = 1, V2 = 2, V3 = 3, V4 = 4, V5 = 5, V6 = 6, V7 = 7,
    V8 = 8, V9 = 9, V10 = 10, V11 = 11, V12 = 12, V13 = 13, V14 = 14, V15 = 15,
    V16 = 16, V17 = 17, V18 = 18, V19 = 19, V20 = 20, V21 = 21, V22 = 22, V23 = 23,
    V24 = 24, V25 = 25, V26 = 26, V27 = 27, V28 = 28, V29 = 29, V30 = 30, V31 = 31,
}

/// The vector length, as an implicit operand.
pub const VL: Reg = STATE.reg(0);
/// The vector type, as an implicit operand.
pub const VTYPE: Reg = STATE.reg(1);
/// The fixed-point rounding mode, as an implicit operand.
pub const VXRM: Reg = STATE.reg(2);
/// The fixed-point saturation flag, as an implicit operand.
pub const VXSAT: Reg = STATE.reg(3);
/// The bytes in a vector register, as an implicit operand.
pub const VLENB: Reg = STATE.reg(4);
/// The dynamic rounding mode, as an implicit operand.
pub const FRM: Reg = STATE.reg(5);
/// The floating-point exception flags, as an implicit operand.
pub const FFLAGS: Reg = STATE.reg(6);
/// The shadow stack pointer, as an implicit operand.
pub const SSP: Reg = STATE.reg(7);
