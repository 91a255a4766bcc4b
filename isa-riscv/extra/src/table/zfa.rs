//! Zfa: further floating-point instructions, for each precision that the subtarget has.

use base::feature::{D, Q, RV32, RV64, ZFA, ZFH, ZVFH};
use base::precision::{DOUBLE, HALF, QUAD, SINGLE};
use base::reg::{Fpr, Gpr};
use scalar::format::{LoadConstant, RType, RoundedUnary, Truncating, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFA);

    /// Loads a single-precision constant.
    #[instruction(name = "fli.s", opcode = 0b00, properties(SINGLE))]
    pub type FliS = Row<LoadConstant>;

    /// The lesser of two single-precision numbers, or NaN if either is.
    #[instruction(name = "fminm.s", opcode = 0b0010100_010_1010011, properties(SINGLE))]
    pub type FminmS = Row<RType<Fpr>>;

    /// The greater of two single-precision numbers, or NaN if either is.
    #[instruction(name = "fmaxm.s", opcode = 0b0010100_011_1010011, properties(SINGLE))]
    pub type FmaxmS = Row<RType<Fpr>>;

    /// Rounds a single-precision number to an integer.
    #[instruction(name = "fround.s", opcode = 0b01000_00_00100, properties(SINGLE))]
    pub type FroundS = Row<RoundedUnary>;

    /// Rounds a single-precision number to an integer, and signals if that is inexact.
    #[instruction(name = "froundnx.s", opcode = 0b01000_00_00101, properties(SINGLE))]
    pub type FroundnxS = Row<RoundedUnary>;

    /// Gives 1 if a single-precision number is less than another, and lets quiet NaNs pass.
    #[instruction(name = "fltq.s", opcode = 0b1010000_101_1010011, alias("fgtq.s {rd}, {rs2}, {rs1}", parse_only))]
    #[instruction(properties(SINGLE))]
    pub type FltqS = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a single-precision number is at most another, and lets quiet NaNs pass.
    #[instruction(name = "fleq.s", opcode = 0b1010000_100_1010011, alias("fgeq.s {rd}, {rs2}, {rs1}", parse_only))]
    #[instruction(properties(SINGLE))]
    pub type FleqS = Row<RType<Gpr, Fpr>>;

    /// Loads a double-precision constant.
    #[instruction(name = "fli.d", opcode = 0b01, requires = D, properties(DOUBLE))]
    pub type FliD = Row<LoadConstant>;

    /// The lesser of two double-precision numbers, or NaN if either is.
    #[instruction(name = "fminm.d", opcode = 0b0010101_010_1010011, requires = D, properties(DOUBLE))]
    pub type FminmD = Row<RType<Fpr>>;

    /// The greater of two double-precision numbers, or NaN if either is.
    #[instruction(name = "fmaxm.d", opcode = 0b0010101_011_1010011, requires = D, properties(DOUBLE))]
    pub type FmaxmD = Row<RType<Fpr>>;

    /// Rounds a double-precision number to an integer.
    #[instruction(name = "fround.d", opcode = 0b01000_01_00100, requires = D, properties(DOUBLE))]
    pub type FroundD = Row<RoundedUnary>;

    /// Rounds a double-precision number to an integer, and signals if that is inexact.
    #[instruction(name = "froundnx.d", opcode = 0b01000_01_00101, requires = D, properties(DOUBLE))]
    pub type FroundnxD = Row<RoundedUnary>;

    /// Gives 1 if a double-precision number is less than another, and lets quiet NaNs pass.
    #[instruction(name = "fltq.d", opcode = 0b1010001_101_1010011, requires = D, properties(DOUBLE))]
    #[instruction(alias("fgtq.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltqD = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a double-precision number is at most another, and lets quiet NaNs pass.
    #[instruction(name = "fleq.d", opcode = 0b1010001_100_1010011, requires = D, properties(DOUBLE))]
    #[instruction(alias("fgeq.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleqD = Row<RType<Gpr, Fpr>>;

    /// Loads a quad-precision constant.
    #[instruction(name = "fli.q", opcode = 0b11, requires = Q, properties(QUAD))]
    pub type FliQ = Row<LoadConstant>;

    /// The lesser of two quad-precision numbers, or NaN if either is.
    #[instruction(name = "fminm.q", opcode = 0b0010111_010_1010011, requires = Q, properties(QUAD))]
    pub type FminmQ = Row<RType<Fpr>>;

    /// The greater of two quad-precision numbers, or NaN if either is.
    #[instruction(name = "fmaxm.q", opcode = 0b0010111_011_1010011, requires = Q, properties(QUAD))]
    pub type FmaxmQ = Row<RType<Fpr>>;

    /// Rounds a quad-precision number to an integer.
    #[instruction(name = "fround.q", opcode = 0b01000_11_00100, requires = Q, properties(QUAD))]
    pub type FroundQ = Row<RoundedUnary>;

    /// Rounds a quad-precision number to an integer, and signals if that is inexact.
    #[instruction(name = "froundnx.q", opcode = 0b01000_11_00101, requires = Q, properties(QUAD))]
    pub type FroundnxQ = Row<RoundedUnary>;

    /// Gives 1 if a quad-precision number is less than another, and lets quiet NaNs pass.
    #[instruction(name = "fltq.q", opcode = 0b1010011_101_1010011, requires = Q, properties(QUAD))]
    #[instruction(alias("fgtq.q {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltqQ = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a quad-precision number is at most another, and lets quiet NaNs pass.
    #[instruction(name = "fleq.q", opcode = 0b1010011_100_1010011, requires = Q, properties(QUAD))]
    #[instruction(alias("fgeq.q {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleqQ = Row<RType<Gpr, Fpr>>;

    /// Loads a half-precision constant.
    #[instruction(name = "fli.h", opcode = 0b10, requires = ZFH | ZVFH, properties(HALF))]
    pub type FliH = Row<LoadConstant>;

    /// The lesser of two half-precision numbers, or NaN if either is.
    #[instruction(name = "fminm.h", opcode = 0b0010110_010_1010011, requires = ZFH, properties(HALF))]
    pub type FminmH = Row<RType<Fpr>>;

    /// The greater of two half-precision numbers, or NaN if either is.
    #[instruction(name = "fmaxm.h", opcode = 0b0010110_011_1010011, requires = ZFH, properties(HALF))]
    pub type FmaxmH = Row<RType<Fpr>>;

    /// Rounds a half-precision number to an integer.
    #[instruction(name = "fround.h", opcode = 0b01000_10_00100, requires = ZFH, properties(HALF))]
    pub type FroundH = Row<RoundedUnary>;

    /// Rounds a half-precision number to an integer, and signals if that is inexact.
    #[instruction(name = "froundnx.h", opcode = 0b01000_10_00101, requires = ZFH, properties(HALF))]
    pub type FroundnxH = Row<RoundedUnary>;

    /// Gives 1 if a half-precision number is less than another, and lets quiet NaNs pass.
    #[instruction(name = "fltq.h", opcode = 0b1010010_101_1010011, requires = ZFH, properties(HALF))]
    #[instruction(alias("fgtq.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltqH = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a half-precision number is at most another, and lets quiet NaNs pass.
    #[instruction(name = "fleq.h", opcode = 0b1010010_100_1010011, requires = ZFH, properties(HALF))]
    #[instruction(alias("fgeq.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleqH = Row<RType<Gpr, Fpr>>;

    /// Converts double precision to a word, modulo 2 to the 32.
    #[instruction(name = "fcvtmod.w.d", opcode = 0b11000_01_01000, requires = D, properties(DOUBLE))]
    pub type FcvtmodWD = Row<Truncating>;

    /// Copies the high half of a double-precision number to an integer register.
    #[instruction(name = "fmvh.x.d", opcode = 0b1110001_00001_000_1010011, requires = D & RV32, properties(DOUBLE))]
    pub type FmvhXD = Row<Unary<Gpr, Fpr>>;

    /// Makes a double-precision number of two integer registers.
    #[instruction(name = "fmvp.d.x", opcode = 0b1011001_000_1010011, requires = D & RV32, properties(DOUBLE))]
    pub type FmvpDX = Row<RType<Fpr, Gpr>>;

    /// Copies the high half of a quad-precision number to an integer register.
    #[instruction(name = "fmvh.x.q", opcode = 0b1110011_00001_000_1010011, requires = Q & RV64, properties(QUAD))]
    pub type FmvhXQ = Row<Unary<Gpr, Fpr>>;

    /// Makes a quad-precision number of two integer registers.
    #[instruction(name = "fmvp.q.x", opcode = 0b1011011_000_1010011, requires = Q & RV64, properties(QUAD))]
    pub type FmvpQX = Row<RType<Fpr, Gpr>>;
}
