//! Zfh: half-precision arithmetic.

use base::feature::{RV64, ZFH};
use base::precision::HALF;
use base::reg::{Fpr, Gpr};
use scalar::format::{Fused, RType, RoundedBinary, RoundedUnary, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFH, properties(HALF));

    /// Multiplies and adds in half precision.
    #[instruction(name = "fmadd.h", opcode = 0b10_1000011)]
    pub type FmaddH = Row<Fused>;

    /// Multiplies and subtracts in half precision.
    #[instruction(name = "fmsub.h", opcode = 0b10_1000111)]
    pub type FmsubH = Row<Fused>;

    /// Multiplies, negates and adds in half precision.
    #[instruction(name = "fnmsub.h", opcode = 0b10_1001011)]
    pub type FnmsubH = Row<Fused>;

    /// Multiplies, negates and subtracts in half precision.
    #[instruction(name = "fnmadd.h", opcode = 0b10_1001111)]
    pub type FnmaddH = Row<Fused>;

    /// Adds in half precision.
    #[instruction(name = "fadd.h", opcode = 0b00000_10)]
    pub type FaddH = Row<RoundedBinary>;

    /// Subtracts in half precision.
    #[instruction(name = "fsub.h", opcode = 0b00001_10)]
    pub type FsubH = Row<RoundedBinary>;

    /// Multiplies in half precision.
    #[instruction(name = "fmul.h", opcode = 0b00010_10)]
    pub type FmulH = Row<RoundedBinary>;

    /// Divides in half precision.
    #[instruction(name = "fdiv.h", opcode = 0b00011_10)]
    pub type FdivH = Row<RoundedBinary>;

    /// The square root in half precision.
    #[instruction(name = "fsqrt.h", opcode = 0b01011_10_00000)]
    pub type FsqrtH = Row<RoundedUnary>;

    /// Gives a half-precision number the sign of another.
    #[instruction(name = "fsgnj.h", opcode = 0b0010010_000_1010011, alias("fmv.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjH = Row<RType<Fpr>>;

    /// Gives a half-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.h", opcode = 0b0010010_001_1010011, alias("fneg.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnH = Row<RType<Fpr>>;

    /// Gives a half-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.h", opcode = 0b0010010_010_1010011, alias("fabs.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxH = Row<RType<Fpr>>;

    /// The lesser of two half-precision numbers.
    #[instruction(name = "fmin.h", opcode = 0b0010110_000_1010011)]
    pub type FminH = Row<RType<Fpr>>;

    /// The greater of two half-precision numbers.
    #[instruction(name = "fmax.h", opcode = 0b0010110_001_1010011)]
    pub type FmaxH = Row<RType<Fpr>>;

    /// Gives 1 if a half-precision number equals another.
    #[instruction(name = "feq.h", opcode = 0b1010010_010_1010011)]
    pub type FeqH = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a half-precision number is less than another.
    #[instruction(name = "flt.h", opcode = 0b1010010_001_1010011, alias("fgt.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltH = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a half-precision number is at most another.
    #[instruction(name = "fle.h", opcode = 0b1010010_000_1010011, alias("fge.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleH = Row<RType<Gpr, Fpr>>;

    /// Classifies a half-precision number.
    #[instruction(name = "fclass.h", opcode = 0b1110010_00000_001_1010011)]
    pub type FclassH = Row<Unary<Gpr, Fpr>>;

    /// Converts half precision to a signed word.
    #[instruction(name = "fcvt.w.h", opcode = 0b11000_10_00000)]
    pub type FcvtWH = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed word to half precision.
    #[instruction(name = "fcvt.h.w", opcode = 0b11010_10_00000)]
    pub type FcvtHW = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts half precision to an unsigned word.
    #[instruction(name = "fcvt.wu.h", opcode = 0b11000_10_00001)]
    pub type FcvtWuH = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned word to half precision.
    #[instruction(name = "fcvt.h.wu", opcode = 0b11010_10_00001)]
    pub type FcvtHWu = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts half precision to a signed doubleword.
    #[instruction(name = "fcvt.l.h", opcode = 0b11000_10_00010, requires = RV64)]
    pub type FcvtLH = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed doubleword to half precision.
    #[instruction(name = "fcvt.h.l", opcode = 0b11010_10_00010, requires = RV64)]
    pub type FcvtHL = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts half precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.h", opcode = 0b11000_10_00011, requires = RV64)]
    pub type FcvtLuH = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned doubleword to half precision.
    #[instruction(name = "fcvt.h.lu", opcode = 0b11010_10_00011, requires = RV64)]
    pub type FcvtHLu = Row<RoundedUnary<Fpr, Gpr>>;
}
