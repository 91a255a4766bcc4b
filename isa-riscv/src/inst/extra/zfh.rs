//! Zfh: half-precision arithmetic.

use crate::feature::{RV64, ZFH};
use crate::format::{Fused, RType, RoundedBinary, RoundedUnary, Unary};
use crate::precision::HALF;
use crate::reg::{Fpr, Gpr};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFH, properties(HALF));

    /// Multiplies and adds in half precision.
    #[instruction(name = "fmadd.h", opcode = 0b10_1000011)]
    pub struct FmaddH(pub Fused);

    /// Multiplies and subtracts in half precision.
    #[instruction(name = "fmsub.h", opcode = 0b10_1000111)]
    pub struct FmsubH(pub Fused);

    /// Multiplies, negates and adds in half precision.
    #[instruction(name = "fnmsub.h", opcode = 0b10_1001011)]
    pub struct FnmsubH(pub Fused);

    /// Multiplies, negates and subtracts in half precision.
    #[instruction(name = "fnmadd.h", opcode = 0b10_1001111)]
    pub struct FnmaddH(pub Fused);

    /// Adds in half precision.
    #[instruction(name = "fadd.h", opcode = 0b00000_10)]
    pub struct FaddH(pub RoundedBinary);

    /// Subtracts in half precision.
    #[instruction(name = "fsub.h", opcode = 0b00001_10)]
    pub struct FsubH(pub RoundedBinary);

    /// Multiplies in half precision.
    #[instruction(name = "fmul.h", opcode = 0b00010_10)]
    pub struct FmulH(pub RoundedBinary);

    /// Divides in half precision.
    #[instruction(name = "fdiv.h", opcode = 0b00011_10)]
    pub struct FdivH(pub RoundedBinary);

    /// The square root in half precision.
    #[instruction(name = "fsqrt.h", opcode = 0b01011_10_00000)]
    pub struct FsqrtH(pub RoundedUnary);

    /// Gives a half-precision number the sign of another.
    #[instruction(name = "fsgnj.h", opcode = 0b0010010_000_1010011, alias("fmv.h {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjH(pub RType<Fpr>);

    /// Gives a half-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.h", opcode = 0b0010010_001_1010011, alias("fneg.h {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjnH(pub RType<Fpr>);

    /// Gives a half-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.h", opcode = 0b0010010_010_1010011, alias("fabs.h {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjxH(pub RType<Fpr>);

    /// The lesser of two half-precision numbers.
    #[instruction(name = "fmin.h", opcode = 0b0010110_000_1010011)]
    pub struct FminH(pub RType<Fpr>);

    /// The greater of two half-precision numbers.
    #[instruction(name = "fmax.h", opcode = 0b0010110_001_1010011)]
    pub struct FmaxH(pub RType<Fpr>);

    /// Gives 1 if a half-precision number equals another.
    #[instruction(name = "feq.h", opcode = 0b1010010_010_1010011)]
    pub struct FeqH(pub RType<Gpr, Fpr>);

    /// Gives 1 if a half-precision number is less than another.
    #[instruction(name = "flt.h", opcode = 0b1010010_001_1010011, alias("fgt.h {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FltH(pub RType<Gpr, Fpr>);

    /// Gives 1 if a half-precision number is at most another.
    #[instruction(name = "fle.h", opcode = 0b1010010_000_1010011, alias("fge.h {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FleH(pub RType<Gpr, Fpr>);

    /// Classifies a half-precision number.
    #[instruction(name = "fclass.h", opcode = 0b1110010_00000_001_1010011)]
    pub struct FclassH(pub Unary<Gpr, Fpr>);

    /// Converts half precision to a signed word.
    #[instruction(name = "fcvt.w.h", opcode = 0b11000_10_00000)]
    pub struct FcvtWH(pub RoundedUnary<Gpr, Fpr>);

    /// Converts a signed word to half precision.
    #[instruction(name = "fcvt.h.w", opcode = 0b11010_10_00000)]
    pub struct FcvtHW(pub RoundedUnary<Fpr, Gpr>);

    /// Converts half precision to an unsigned word.
    #[instruction(name = "fcvt.wu.h", opcode = 0b11000_10_00001)]
    pub struct FcvtWuH(pub RoundedUnary<Gpr, Fpr>);

    /// Converts an unsigned word to half precision.
    #[instruction(name = "fcvt.h.wu", opcode = 0b11010_10_00001)]
    pub struct FcvtHWu(pub RoundedUnary<Fpr, Gpr>);

    /// Converts half precision to a signed doubleword.
    #[instruction(name = "fcvt.l.h", opcode = 0b11000_10_00010, requires = RV64)]
    pub struct FcvtLH(pub RoundedUnary<Gpr, Fpr>);

    /// Converts a signed doubleword to half precision.
    #[instruction(name = "fcvt.h.l", opcode = 0b11010_10_00010, requires = RV64)]
    pub struct FcvtHL(pub RoundedUnary<Fpr, Gpr>);

    /// Converts half precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.h", opcode = 0b11000_10_00011, requires = RV64)]
    pub struct FcvtLuH(pub RoundedUnary<Gpr, Fpr>);

    /// Converts an unsigned doubleword to half precision.
    #[instruction(name = "fcvt.h.lu", opcode = 0b11010_10_00011, requires = RV64)]
    pub struct FcvtHLu(pub RoundedUnary<Fpr, Gpr>);
}
