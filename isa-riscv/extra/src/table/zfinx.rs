//! Zfinx: single precision in the integer registers.

use base::feature::{RV64, ZFINX};
use base::reg::Gpr;
use scalar::format::{Fused, RType, RoundedBinary, RoundedUnary, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZFINX);

    /// Multiplies and adds in single precision.
    #[instruction(name = "fmadd.s", opcode = 0b00_1000011, llvm = "FMADD_S_INX")]
    pub type FmaddSInx = Row<Fused<Gpr>>;

    /// Multiplies and subtracts in single precision.
    #[instruction(name = "fmsub.s", opcode = 0b00_1000111, llvm = "FMSUB_S_INX")]
    pub type FmsubSInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and adds in single precision.
    #[instruction(name = "fnmsub.s", opcode = 0b00_1001011, llvm = "FNMSUB_S_INX")]
    pub type FnmsubSInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and subtracts in single precision.
    #[instruction(name = "fnmadd.s", opcode = 0b00_1001111, llvm = "FNMADD_S_INX")]
    pub type FnmaddSInx = Row<Fused<Gpr>>;

    /// Adds in single precision.
    #[instruction(name = "fadd.s", opcode = 0b00000_00, llvm = "FADD_S_INX")]
    pub type FaddSInx = Row<RoundedBinary<Gpr>>;

    /// Subtracts in single precision.
    #[instruction(name = "fsub.s", opcode = 0b00001_00, llvm = "FSUB_S_INX")]
    pub type FsubSInx = Row<RoundedBinary<Gpr>>;

    /// Multiplies in single precision.
    #[instruction(name = "fmul.s", opcode = 0b00010_00, llvm = "FMUL_S_INX")]
    pub type FmulSInx = Row<RoundedBinary<Gpr>>;

    /// Divides in single precision.
    #[instruction(name = "fdiv.s", opcode = 0b00011_00, llvm = "FDIV_S_INX")]
    pub type FdivSInx = Row<RoundedBinary<Gpr>>;

    /// The square root in single precision.
    #[instruction(name = "fsqrt.s", opcode = 0b01011_00_00000, llvm = "FSQRT_S_INX")]
    pub type FsqrtSInx = Row<RoundedUnary<Gpr>>;

    /// Gives a single-precision number the sign of another.
    #[instruction(name = "fsgnj.s", opcode = 0b0010000_000_1010011, llvm = "FSGNJ_S_INX")]
    #[instruction(alias("fmv.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjSInx = Row<RType>;

    /// Gives a single-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.s", opcode = 0b0010000_001_1010011, llvm = "FSGNJN_S_INX")]
    #[instruction(alias("fneg.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnSInx = Row<RType>;

    /// Gives a single-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.s", opcode = 0b0010000_010_1010011, llvm = "FSGNJX_S_INX")]
    #[instruction(alias("fabs.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxSInx = Row<RType>;

    /// The lesser of two single-precision numbers.
    #[instruction(name = "fmin.s", opcode = 0b0010100_000_1010011, llvm = "FMIN_S_INX")]
    pub type FminSInx = Row<RType>;

    /// The greater of two single-precision numbers.
    #[instruction(name = "fmax.s", opcode = 0b0010100_001_1010011, llvm = "FMAX_S_INX")]
    pub type FmaxSInx = Row<RType>;

    /// Gives 1 if a single-precision number equals another.
    #[instruction(name = "feq.s", opcode = 0b1010000_010_1010011, llvm = "FEQ_S_INX")]
    pub type FeqSInx = Row<RType>;

    /// Gives 1 if a single-precision number is less than another.
    #[instruction(name = "flt.s", opcode = 0b1010000_001_1010011, llvm = "FLT_S_INX")]
    #[instruction(alias("fgt.s {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltSInx = Row<RType>;

    /// Gives 1 if a single-precision number is at most another.
    #[instruction(name = "fle.s", opcode = 0b1010000_000_1010011, llvm = "FLE_S_INX")]
    #[instruction(alias("fge.s {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleSInx = Row<RType>;

    /// Classifies a single-precision number.
    #[instruction(name = "fclass.s", opcode = 0b1110000_00000_001_1010011, llvm = "FCLASS_S_INX")]
    pub type FclassSInx = Row<Unary>;

    /// Converts single precision to a signed word.
    #[instruction(name = "fcvt.w.s", opcode = 0b11000_00_00000, llvm = "FCVT_W_S_INX")]
    pub type FcvtWSInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed word to single precision.
    #[instruction(name = "fcvt.s.w", opcode = 0b11010_00_00000, llvm = "FCVT_S_W_INX")]
    pub type FcvtSWInx = Row<RoundedUnary<Gpr>>;

    /// Converts single precision to an unsigned word.
    #[instruction(name = "fcvt.wu.s", opcode = 0b11000_00_00001, llvm = "FCVT_WU_S_INX")]
    pub type FcvtWuSInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned word to single precision.
    #[instruction(name = "fcvt.s.wu", opcode = 0b11010_00_00001, llvm = "FCVT_S_WU_INX")]
    pub type FcvtSWuInx = Row<RoundedUnary<Gpr>>;

    /// Converts single precision to a signed doubleword.
    #[instruction(name = "fcvt.l.s", opcode = 0b11000_00_00010, requires = RV64, llvm = "FCVT_L_S_INX")]
    pub type FcvtLSInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed doubleword to single precision.
    #[instruction(name = "fcvt.s.l", opcode = 0b11010_00_00010, requires = RV64, llvm = "FCVT_S_L_INX")]
    pub type FcvtSLInx = Row<RoundedUnary<Gpr>>;

    /// Converts single precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.s", opcode = 0b11000_00_00011, requires = RV64, llvm = "FCVT_LU_S_INX")]
    pub type FcvtLuSInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned doubleword to single precision.
    #[instruction(name = "fcvt.s.lu", opcode = 0b11010_00_00011, requires = RV64, llvm = "FCVT_S_LU_INX")]
    pub type FcvtSLuInx = Row<RoundedUnary<Gpr>>;
}
