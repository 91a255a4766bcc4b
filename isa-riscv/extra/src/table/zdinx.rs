//! Zdinx: double precision in the integer registers, which on RV32 go in pairs.

use base::feature::{RV32, RV64, ZDINX};
use base::reg::{Gpr, GprPair};
use scalar::format::{ExactUnary, Fused, RType, RoundedBinary, RoundedUnary, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZDINX);

    /// Multiplies and adds in double precision.
    #[instruction(name = "fmadd.d", opcode = 0b01_1000011, requires = RV64, llvm = "FMADD_D_INX")]
    pub type FmaddDInx = Row<Fused<Gpr>>;

    /// Multiplies and subtracts in double precision.
    #[instruction(name = "fmsub.d", opcode = 0b01_1000111, requires = RV64, llvm = "FMSUB_D_INX")]
    pub type FmsubDInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and adds in double precision.
    #[instruction(name = "fnmsub.d", opcode = 0b01_1001011, requires = RV64, llvm = "FNMSUB_D_INX")]
    pub type FnmsubDInx = Row<Fused<Gpr>>;

    /// Multiplies, negates and subtracts in double precision.
    #[instruction(name = "fnmadd.d", opcode = 0b01_1001111, requires = RV64, llvm = "FNMADD_D_INX")]
    pub type FnmaddDInx = Row<Fused<Gpr>>;

    /// Adds in double precision.
    #[instruction(name = "fadd.d", opcode = 0b00000_01, requires = RV64, llvm = "FADD_D_INX")]
    pub type FaddDInx = Row<RoundedBinary<Gpr>>;

    /// Subtracts in double precision.
    #[instruction(name = "fsub.d", opcode = 0b00001_01, requires = RV64, llvm = "FSUB_D_INX")]
    pub type FsubDInx = Row<RoundedBinary<Gpr>>;

    /// Multiplies in double precision.
    #[instruction(name = "fmul.d", opcode = 0b00010_01, requires = RV64, llvm = "FMUL_D_INX")]
    pub type FmulDInx = Row<RoundedBinary<Gpr>>;

    /// Divides in double precision.
    #[instruction(name = "fdiv.d", opcode = 0b00011_01, requires = RV64, llvm = "FDIV_D_INX")]
    pub type FdivDInx = Row<RoundedBinary<Gpr>>;

    /// The square root in double precision.
    #[instruction(name = "fsqrt.d", opcode = 0b01011_01_00000, requires = RV64, llvm = "FSQRT_D_INX")]
    pub type FsqrtDInx = Row<RoundedUnary<Gpr>>;

    /// Gives a double-precision number the sign of another.
    #[instruction(name = "fsgnj.d", opcode = 0b0010001_000_1010011, requires = RV64, llvm = "FSGNJ_D_INX")]
    #[instruction(alias("fmv.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjDInx = Row<RType>;

    /// Gives a double-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.d", opcode = 0b0010001_001_1010011, requires = RV64, llvm = "FSGNJN_D_INX")]
    #[instruction(alias("fneg.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnDInx = Row<RType>;

    /// Gives a double-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.d", opcode = 0b0010001_010_1010011, requires = RV64, llvm = "FSGNJX_D_INX")]
    #[instruction(alias("fabs.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxDInx = Row<RType>;

    /// The lesser of two double-precision numbers.
    #[instruction(name = "fmin.d", opcode = 0b0010101_000_1010011, requires = RV64, llvm = "FMIN_D_INX")]
    pub type FminDInx = Row<RType>;

    /// The greater of two double-precision numbers.
    #[instruction(name = "fmax.d", opcode = 0b0010101_001_1010011, requires = RV64, llvm = "FMAX_D_INX")]
    pub type FmaxDInx = Row<RType>;

    /// Gives 1 if a double-precision number equals another.
    #[instruction(name = "feq.d", opcode = 0b1010001_010_1010011, requires = RV64, llvm = "FEQ_D_INX")]
    pub type FeqDInx = Row<RType>;

    /// Gives 1 if a double-precision number is less than another.
    #[instruction(name = "flt.d", opcode = 0b1010001_001_1010011, requires = RV64, llvm = "FLT_D_INX")]
    #[instruction(alias("fgt.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltDInx = Row<RType>;

    /// Gives 1 if a double-precision number is at most another.
    #[instruction(name = "fle.d", opcode = 0b1010001_000_1010011, requires = RV64, llvm = "FLE_D_INX")]
    #[instruction(alias("fge.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleDInx = Row<RType>;

    /// Classifies a double-precision number.
    #[instruction(name = "fclass.d", opcode = 0b1110001_00000_001_1010011, requires = RV64, llvm = "FCLASS_D_INX")]
    pub type FclassDInx = Row<Unary>;

    /// Converts double precision to a signed word.
    #[instruction(name = "fcvt.w.d", opcode = 0b11000_01_00000, requires = RV64, llvm = "FCVT_W_D_INX")]
    pub type FcvtWDInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed word to double precision.
    #[instruction(name = "fcvt.d.w", opcode = 0b11010_01_00000, requires = RV64, llvm = "FCVT_D_W_INX")]
    pub type FcvtDWInx = Row<ExactUnary<Gpr>>;

    /// Converts double precision to an unsigned word.
    #[instruction(name = "fcvt.wu.d", opcode = 0b11000_01_00001, requires = RV64, llvm = "FCVT_WU_D_INX")]
    pub type FcvtWuDInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned word to double precision.
    #[instruction(name = "fcvt.d.wu", opcode = 0b11010_01_00001, requires = RV64, llvm = "FCVT_D_WU_INX")]
    pub type FcvtDWuInx = Row<ExactUnary<Gpr>>;

    /// Converts double precision to a signed doubleword.
    #[instruction(name = "fcvt.l.d", opcode = 0b11000_01_00010, requires = RV64, llvm = "FCVT_L_D_INX")]
    pub type FcvtLDInx = Row<RoundedUnary<Gpr>>;

    /// Converts a signed doubleword to double precision.
    #[instruction(name = "fcvt.d.l", opcode = 0b11010_01_00010, requires = RV64, llvm = "FCVT_D_L_INX")]
    pub type FcvtDLInx = Row<RoundedUnary<Gpr>>;

    /// Converts double precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.d", opcode = 0b11000_01_00011, requires = RV64, llvm = "FCVT_LU_D_INX")]
    pub type FcvtLuDInx = Row<RoundedUnary<Gpr>>;

    /// Converts an unsigned doubleword to double precision.
    #[instruction(name = "fcvt.d.lu", opcode = 0b11010_01_00011, requires = RV64, llvm = "FCVT_D_LU_INX")]
    pub type FcvtDLuInx = Row<RoundedUnary<Gpr>>;

    /// Converts double precision to single precision.
    #[instruction(name = "fcvt.s.d", opcode = 0b01000_00_00001, requires = RV64, llvm = "FCVT_S_D_INX")]
    pub type FcvtSDInx = Row<RoundedUnary<Gpr>>;

    /// Converts single precision to double precision.
    #[instruction(name = "fcvt.d.s", opcode = 0b01000_01_00000, requires = RV64, llvm = "FCVT_D_S_INX")]
    pub type FcvtDSInx = Row<ExactUnary<Gpr>>;

    /// Multiplies and adds in double precision.
    #[instruction(name = "fmadd.d", opcode = 0b01_1000011, requires = RV32, llvm = "FMADD_D_IN32X")]
    pub type FmaddDPair = Row<Fused<GprPair>>;

    /// Multiplies and subtracts in double precision.
    #[instruction(name = "fmsub.d", opcode = 0b01_1000111, requires = RV32, llvm = "FMSUB_D_IN32X")]
    pub type FmsubDPair = Row<Fused<GprPair>>;

    /// Multiplies, negates and adds in double precision.
    #[instruction(name = "fnmsub.d", opcode = 0b01_1001011, requires = RV32, llvm = "FNMSUB_D_IN32X")]
    pub type FnmsubDPair = Row<Fused<GprPair>>;

    /// Multiplies, negates and subtracts in double precision.
    #[instruction(name = "fnmadd.d", opcode = 0b01_1001111, requires = RV32, llvm = "FNMADD_D_IN32X")]
    pub type FnmaddDPair = Row<Fused<GprPair>>;

    /// Adds in double precision.
    #[instruction(name = "fadd.d", opcode = 0b00000_01, requires = RV32, llvm = "FADD_D_IN32X")]
    pub type FaddDPair = Row<RoundedBinary<GprPair>>;

    /// Subtracts in double precision.
    #[instruction(name = "fsub.d", opcode = 0b00001_01, requires = RV32, llvm = "FSUB_D_IN32X")]
    pub type FsubDPair = Row<RoundedBinary<GprPair>>;

    /// Multiplies in double precision.
    #[instruction(name = "fmul.d", opcode = 0b00010_01, requires = RV32, llvm = "FMUL_D_IN32X")]
    pub type FmulDPair = Row<RoundedBinary<GprPair>>;

    /// Divides in double precision.
    #[instruction(name = "fdiv.d", opcode = 0b00011_01, requires = RV32, llvm = "FDIV_D_IN32X")]
    pub type FdivDPair = Row<RoundedBinary<GprPair>>;

    /// The square root in double precision.
    #[instruction(name = "fsqrt.d", opcode = 0b01011_01_00000, requires = RV32, llvm = "FSQRT_D_IN32X")]
    pub type FsqrtDPair = Row<RoundedUnary<GprPair>>;

    /// Gives a double-precision number the sign of another.
    #[instruction(name = "fsgnj.d", opcode = 0b0010001_000_1010011, requires = RV32, llvm = "FSGNJ_D_IN32X")]
    #[instruction(alias("fmv.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjDPair = Row<RType<GprPair>>;

    /// Gives a double-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.d", opcode = 0b0010001_001_1010011, requires = RV32, llvm = "FSGNJN_D_IN32X")]
    #[instruction(alias("fneg.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnDPair = Row<RType<GprPair>>;

    /// Gives a double-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.d", opcode = 0b0010001_010_1010011, requires = RV32, llvm = "FSGNJX_D_IN32X")]
    #[instruction(alias("fabs.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxDPair = Row<RType<GprPair>>;

    /// The lesser of two double-precision numbers.
    #[instruction(name = "fmin.d", opcode = 0b0010101_000_1010011, requires = RV32, llvm = "FMIN_D_IN32X")]
    pub type FminDPair = Row<RType<GprPair>>;

    /// The greater of two double-precision numbers.
    #[instruction(name = "fmax.d", opcode = 0b0010101_001_1010011, requires = RV32, llvm = "FMAX_D_IN32X")]
    pub type FmaxDPair = Row<RType<GprPair>>;

    /// Gives 1 if a double-precision number equals another.
    #[instruction(name = "feq.d", opcode = 0b1010001_010_1010011, requires = RV32, llvm = "FEQ_D_IN32X")]
    pub type FeqDPair = Row<RType<Gpr, GprPair>>;

    /// Gives 1 if a double-precision number is less than another.
    #[instruction(name = "flt.d", opcode = 0b1010001_001_1010011, requires = RV32, llvm = "FLT_D_IN32X")]
    #[instruction(alias("fgt.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltDPair = Row<RType<Gpr, GprPair>>;

    /// Gives 1 if a double-precision number is at most another.
    #[instruction(name = "fle.d", opcode = 0b1010001_000_1010011, requires = RV32, llvm = "FLE_D_IN32X")]
    #[instruction(alias("fge.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleDPair = Row<RType<Gpr, GprPair>>;

    /// Classifies a double-precision number.
    #[instruction(name = "fclass.d", opcode = 0b1110001_00000_001_1010011, requires = RV32, llvm = "FCLASS_D_IN32X")]
    pub type FclassDPair = Row<Unary<Gpr, GprPair>>;

    /// Converts double precision to a signed word.
    #[instruction(name = "fcvt.w.d", opcode = 0b11000_01_00000, requires = RV32, llvm = "FCVT_W_D_IN32X")]
    pub type FcvtWDPair = Row<RoundedUnary<Gpr, GprPair>>;

    /// Converts a signed word to double precision.
    #[instruction(name = "fcvt.d.w", opcode = 0b11010_01_00000, requires = RV32, llvm = "FCVT_D_W_IN32X")]
    pub type FcvtDWPair = Row<ExactUnary<GprPair, Gpr>>;

    /// Converts double precision to an unsigned word.
    #[instruction(name = "fcvt.wu.d", opcode = 0b11000_01_00001, requires = RV32, llvm = "FCVT_WU_D_IN32X")]
    pub type FcvtWuDPair = Row<RoundedUnary<Gpr, GprPair>>;

    /// Converts an unsigned word to double precision.
    #[instruction(name = "fcvt.d.wu", opcode = 0b11010_01_00001, requires = RV32, llvm = "FCVT_D_WU_IN32X")]
    pub type FcvtDWuPair = Row<ExactUnary<GprPair, Gpr>>;

    /// Converts double precision to single precision.
    #[instruction(name = "fcvt.s.d", opcode = 0b01000_00_00001, requires = RV32, llvm = "FCVT_S_D_IN32X")]
    pub type FcvtSDPair = Row<RoundedUnary<Gpr, GprPair>>;

    /// Converts single precision to double precision.
    #[instruction(name = "fcvt.d.s", opcode = 0b01000_01_00000, requires = RV32, llvm = "FCVT_D_S_IN32X")]
    pub type FcvtDSPair = Row<ExactUnary<GprPair, Gpr>>;
}
