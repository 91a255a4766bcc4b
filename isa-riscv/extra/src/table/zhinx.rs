//! Zhinx: half-precision arithmetic in the integer registers.

use base::feature::{RV64, ZHINX};
use base::reg::Gpr;
use scalar::format::{Fused, RType, RoundedBinary, RoundedUnary, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZHINX);

    /// Multiplies and adds in half precision.
    #[instruction(name = "fmadd.h", opcode = 0b10_1000011, llvm = "FMADD_H_INX")]
    pub type FmaddHInx = Row<Fused<Gpr>>;

    /// Multiplies and subtracts in half precision.
    #[instruction(name = "fmsub.h", opcode = 0b10_1000111, llvm = "FMSUB_H_INX")]
    pub type FmsubHInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and adds in half precision.
    #[instruction(name = "fnmsub.h", opcode = 0b10_1001011, llvm = "FNMSUB_H_INX")]
    pub type FnmsubHInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and subtracts in half precision.
    #[instruction(name = "fnmadd.h", opcode = 0b10_1001111, llvm = "FNMADD_H_INX")]
    pub type FnmaddHInx = Row<Fused<Gpr>>;

    /// Adds in half precision.
    #[instruction(name = "fadd.h", opcode = 0b00000_10, llvm = "FADD_H_INX")]
    pub type FaddHInx = Row<RoundedBinary<Gpr>>;

    /// Subtracts in half precision.
    #[instruction(name = "fsub.h", opcode = 0b00001_10, llvm = "FSUB_H_INX")]
    pub type FsubHInx = Row<RoundedBinary<Gpr>>;

    /// Multiplies in half precision.
    #[instruction(name = "fmul.h", opcode = 0b00010_10, llvm = "FMUL_H_INX")]
    pub type FmulHInx = Row<RoundedBinary<Gpr>>;

    /// Divides in half precision.
    #[instruction(name = "fdiv.h", opcode = 0b00011_10, llvm = "FDIV_H_INX")]
    pub type FdivHInx = Row<RoundedBinary<Gpr>>;

    /// The square root in half precision.
    #[instruction(name = "fsqrt.h", opcode = 0b01011_10_00000, llvm = "FSQRT_H_INX")]
    pub type FsqrtHInx = Row<RoundedUnary<Gpr>>;

    /// Gives a half-precision number the sign of another.
    #[instruction(name = "fsgnj.h", opcode = 0b0010010_000_1010011, llvm = "FSGNJ_H_INX")]
    #[instruction(alias("fmv.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjHInx = Row<RType>;

    /// Gives a half-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.h", opcode = 0b0010010_001_1010011, llvm = "FSGNJN_H_INX")]
    #[instruction(alias("fneg.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnHInx = Row<RType>;

    /// Gives a half-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.h", opcode = 0b0010010_010_1010011, llvm = "FSGNJX_H_INX")]
    #[instruction(alias("fabs.h {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxHInx = Row<RType>;

    /// The lesser of two half-precision numbers.
    #[instruction(name = "fmin.h", opcode = 0b0010110_000_1010011, llvm = "FMIN_H_INX")]
    pub type FminHInx = Row<RType>;

    /// The greater of two half-precision numbers.
    #[instruction(name = "fmax.h", opcode = 0b0010110_001_1010011, llvm = "FMAX_H_INX")]
    pub type FmaxHInx = Row<RType>;

    /// Gives 1 if a half-precision number equals another.
    #[instruction(name = "feq.h", opcode = 0b1010010_010_1010011, llvm = "FEQ_H_INX")]
    pub type FeqHInx = Row<RType>;

    /// Gives 1 if a half-precision number is less than another.
    #[instruction(name = "flt.h", opcode = 0b1010010_001_1010011, llvm = "FLT_H_INX")]
    #[instruction(alias("fgt.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltHInx = Row<RType>;

    /// Gives 1 if a half-precision number is at most another.
    #[instruction(name = "fle.h", opcode = 0b1010010_000_1010011, llvm = "FLE_H_INX")]
    #[instruction(alias("fge.h {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleHInx = Row<RType>;

    /// Classifies a half-precision number.
    #[instruction(name = "fclass.h", opcode = 0b1110010_00000_001_1010011, llvm = "FCLASS_H_INX")]
    pub type FclassHInx = Row<Unary>;

    /// Converts half precision to a signed word.
    #[instruction(name = "fcvt.w.h", opcode = 0b11000_10_00000, llvm = "FCVT_W_H_INX")]
    pub type FcvtWHInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed word to half precision.
    #[instruction(name = "fcvt.h.w", opcode = 0b11010_10_00000, llvm = "FCVT_H_W_INX")]
    pub type FcvtHWInx = Row<RoundedUnary<Gpr>>;

    /// Converts half precision to an unsigned word.
    #[instruction(name = "fcvt.wu.h", opcode = 0b11000_10_00001, llvm = "FCVT_WU_H_INX")]
    pub type FcvtWuHInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned word to half precision.
    #[instruction(name = "fcvt.h.wu", opcode = 0b11010_10_00001, llvm = "FCVT_H_WU_INX")]
    pub type FcvtHWuInx = Row<RoundedUnary<Gpr>>;

    /// Converts half precision to a signed doubleword.
    #[instruction(name = "fcvt.l.h", opcode = 0b11000_10_00010, requires = RV64, llvm = "FCVT_L_H_INX")]
    pub type FcvtLHInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed doubleword to half precision.
    #[instruction(name = "fcvt.h.l", opcode = 0b11010_10_00010, requires = RV64, llvm = "FCVT_H_L_INX")]
    pub type FcvtHLInx = Row<RoundedUnary<Gpr>>;

    /// Converts half precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.h", opcode = 0b11000_10_00011, requires = RV64, llvm = "FCVT_LU_H_INX")]
    pub type FcvtLuHInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned doubleword to half precision.
    #[instruction(name = "fcvt.h.lu", opcode = 0b11010_10_00011, requires = RV64, llvm = "FCVT_H_LU_INX")]
    pub type FcvtHLuInx = Row<RoundedUnary<Gpr>>;
}
