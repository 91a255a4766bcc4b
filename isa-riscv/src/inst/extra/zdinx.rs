//! Zdinx: double precision in the integer registers, which on RV32 go in pairs.

use crate::feature::{RV32, RV64, ZDINX};
use crate::format::{ExactUnary, Fused, RType, RoundedBinary, RoundedUnary, Unary};
use crate::reg::{Gpr, GprPair};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZDINX);

    /// Multiplies and adds in double precision.
    #[instruction(name = "fmadd.d", opcode = 0b01_1000011, requires = RV64, llvm = "FMADD_D_INX")]
    pub struct FmaddDInx(pub Fused<Gpr>);

    /// Multiplies and subtracts in double precision.
    #[instruction(name = "fmsub.d", opcode = 0b01_1000111, requires = RV64, llvm = "FMSUB_D_INX")]
    pub struct FmsubDInx(pub Fused<Gpr>);

    /// Multiplies, negates and adds in double precision.
    #[instruction(name = "fnmsub.d", opcode = 0b01_1001011, requires = RV64, llvm = "FNMSUB_D_INX")]
    pub struct FnmsubDInx(pub Fused<Gpr>);

    /// Multiplies, negates and subtracts in double precision.
    #[instruction(name = "fnmadd.d", opcode = 0b01_1001111, requires = RV64, llvm = "FNMADD_D_INX")]
    pub struct FnmaddDInx(pub Fused<Gpr>);

    /// Adds in double precision.
    #[instruction(name = "fadd.d", opcode = 0b00000_01, requires = RV64, llvm = "FADD_D_INX")]
    pub struct FaddDInx(pub RoundedBinary<Gpr>);

    /// Subtracts in double precision.
    #[instruction(name = "fsub.d", opcode = 0b00001_01, requires = RV64, llvm = "FSUB_D_INX")]
    pub struct FsubDInx(pub RoundedBinary<Gpr>);

    /// Multiplies in double precision.
    #[instruction(name = "fmul.d", opcode = 0b00010_01, requires = RV64, llvm = "FMUL_D_INX")]
    pub struct FmulDInx(pub RoundedBinary<Gpr>);

    /// Divides in double precision.
    #[instruction(name = "fdiv.d", opcode = 0b00011_01, requires = RV64, llvm = "FDIV_D_INX")]
    pub struct FdivDInx(pub RoundedBinary<Gpr>);

    /// The square root in double precision.
    #[instruction(name = "fsqrt.d", opcode = 0b01011_01_00000, requires = RV64, llvm = "FSQRT_D_INX")]
    pub struct FsqrtDInx(pub RoundedUnary<Gpr>);

    /// Gives a double-precision number the sign of another.
    #[instruction(name = "fsgnj.d", opcode = 0b0010001_000_1010011, requires = RV64, llvm = "FSGNJ_D_INX")]
    #[instruction(alias("fmv.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjDInx(pub RType);

    /// Gives a double-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.d", opcode = 0b0010001_001_1010011, requires = RV64, llvm = "FSGNJN_D_INX")]
    #[instruction(alias("fneg.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjnDInx(pub RType);

    /// Gives a double-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.d", opcode = 0b0010001_010_1010011, requires = RV64, llvm = "FSGNJX_D_INX")]
    #[instruction(alias("fabs.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjxDInx(pub RType);

    /// The lesser of two double-precision numbers.
    #[instruction(name = "fmin.d", opcode = 0b0010101_000_1010011, requires = RV64, llvm = "FMIN_D_INX")]
    pub struct FminDInx(pub RType);

    /// The greater of two double-precision numbers.
    #[instruction(name = "fmax.d", opcode = 0b0010101_001_1010011, requires = RV64, llvm = "FMAX_D_INX")]
    pub struct FmaxDInx(pub RType);

    /// Gives 1 if a double-precision number equals another.
    #[instruction(name = "feq.d", opcode = 0b1010001_010_1010011, requires = RV64, llvm = "FEQ_D_INX")]
    pub struct FeqDInx(pub RType);

    /// Gives 1 if a double-precision number is less than another.
    #[instruction(name = "flt.d", opcode = 0b1010001_001_1010011, requires = RV64, llvm = "FLT_D_INX")]
    #[instruction(alias("fgt.d {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FltDInx(pub RType);

    /// Gives 1 if a double-precision number is at most another.
    #[instruction(name = "fle.d", opcode = 0b1010001_000_1010011, requires = RV64, llvm = "FLE_D_INX")]
    #[instruction(alias("fge.d {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FleDInx(pub RType);

    /// Classifies a double-precision number.
    #[instruction(name = "fclass.d", opcode = 0b1110001_00000_001_1010011, requires = RV64, llvm = "FCLASS_D_INX")]
    pub struct FclassDInx(pub Unary);

    /// Converts double precision to a signed word.
    #[instruction(name = "fcvt.w.d", opcode = 0b11000_01_00000, requires = RV64, llvm = "FCVT_W_D_INX")]
    pub struct FcvtWDInx(pub RoundedUnary<Gpr>);

    /// Converts a signed word to double precision.
    #[instruction(name = "fcvt.d.w", opcode = 0b11010_01_00000, requires = RV64, llvm = "FCVT_D_W_INX")]
    pub struct FcvtDWInx(pub ExactUnary<Gpr>);

    /// Converts double precision to an unsigned word.
    #[instruction(name = "fcvt.wu.d", opcode = 0b11000_01_00001, requires = RV64, llvm = "FCVT_WU_D_INX")]
    pub struct FcvtWuDInx(pub RoundedUnary<Gpr>);

    /// Converts an unsigned word to double precision.
    #[instruction(name = "fcvt.d.wu", opcode = 0b11010_01_00001, requires = RV64, llvm = "FCVT_D_WU_INX")]
    pub struct FcvtDWuInx(pub ExactUnary<Gpr>);

    /// Converts double precision to a signed doubleword.
    #[instruction(name = "fcvt.l.d", opcode = 0b11000_01_00010, requires = RV64, llvm = "FCVT_L_D_INX")]
    pub struct FcvtLDInx(pub RoundedUnary<Gpr>);

    /// Converts a signed doubleword to double precision.
    #[instruction(name = "fcvt.d.l", opcode = 0b11010_01_00010, requires = RV64, llvm = "FCVT_D_L_INX")]
    pub struct FcvtDLInx(pub RoundedUnary<Gpr>);

    /// Converts double precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.d", opcode = 0b11000_01_00011, requires = RV64, llvm = "FCVT_LU_D_INX")]
    pub struct FcvtLuDInx(pub RoundedUnary<Gpr>);

    /// Converts an unsigned doubleword to double precision.
    #[instruction(name = "fcvt.d.lu", opcode = 0b11010_01_00011, requires = RV64, llvm = "FCVT_D_LU_INX")]
    pub struct FcvtDLuInx(pub RoundedUnary<Gpr>);

    /// Converts double precision to single precision.
    #[instruction(name = "fcvt.s.d", opcode = 0b01000_00_00001, requires = RV64, llvm = "FCVT_S_D_INX")]
    pub struct FcvtSDInx(pub RoundedUnary<Gpr>);

    /// Converts single precision to double precision.
    #[instruction(name = "fcvt.d.s", opcode = 0b01000_01_00000, requires = RV64, llvm = "FCVT_D_S_INX")]
    pub struct FcvtDSInx(pub ExactUnary<Gpr>);

    /// Multiplies and adds in double precision.
    #[instruction(name = "fmadd.d", opcode = 0b01_1000011, requires = RV32, llvm = "FMADD_D_IN32X")]
    pub struct FmaddDPair(pub Fused<GprPair>);

    /// Multiplies and subtracts in double precision.
    #[instruction(name = "fmsub.d", opcode = 0b01_1000111, requires = RV32, llvm = "FMSUB_D_IN32X")]
    pub struct FmsubDPair(pub Fused<GprPair>);

    /// Multiplies, negates and adds in double precision.
    #[instruction(name = "fnmsub.d", opcode = 0b01_1001011, requires = RV32, llvm = "FNMSUB_D_IN32X")]
    pub struct FnmsubDPair(pub Fused<GprPair>);

    /// Multiplies, negates and subtracts in double precision.
    #[instruction(name = "fnmadd.d", opcode = 0b01_1001111, requires = RV32, llvm = "FNMADD_D_IN32X")]
    pub struct FnmaddDPair(pub Fused<GprPair>);

    /// Adds in double precision.
    #[instruction(name = "fadd.d", opcode = 0b00000_01, requires = RV32, llvm = "FADD_D_IN32X")]
    pub struct FaddDPair(pub RoundedBinary<GprPair>);

    /// Subtracts in double precision.
    #[instruction(name = "fsub.d", opcode = 0b00001_01, requires = RV32, llvm = "FSUB_D_IN32X")]
    pub struct FsubDPair(pub RoundedBinary<GprPair>);

    /// Multiplies in double precision.
    #[instruction(name = "fmul.d", opcode = 0b00010_01, requires = RV32, llvm = "FMUL_D_IN32X")]
    pub struct FmulDPair(pub RoundedBinary<GprPair>);

    /// Divides in double precision.
    #[instruction(name = "fdiv.d", opcode = 0b00011_01, requires = RV32, llvm = "FDIV_D_IN32X")]
    pub struct FdivDPair(pub RoundedBinary<GprPair>);

    /// The square root in double precision.
    #[instruction(name = "fsqrt.d", opcode = 0b01011_01_00000, requires = RV32, llvm = "FSQRT_D_IN32X")]
    pub struct FsqrtDPair(pub RoundedUnary<GprPair>);

    /// Gives a double-precision number the sign of another.
    #[instruction(name = "fsgnj.d", opcode = 0b0010001_000_1010011, requires = RV32, llvm = "FSGNJ_D_IN32X")]
    #[instruction(alias("fmv.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjDPair(pub RType<GprPair>);

    /// Gives a double-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.d", opcode = 0b0010001_001_1010011, requires = RV32, llvm = "FSGNJN_D_IN32X")]
    #[instruction(alias("fneg.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjnDPair(pub RType<GprPair>);

    /// Gives a double-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.d", opcode = 0b0010001_010_1010011, requires = RV32, llvm = "FSGNJX_D_IN32X")]
    #[instruction(alias("fabs.d {rd}, {rs1}", rs2 = rs1))]
    pub struct FsgnjxDPair(pub RType<GprPair>);

    /// The lesser of two double-precision numbers.
    #[instruction(name = "fmin.d", opcode = 0b0010101_000_1010011, requires = RV32, llvm = "FMIN_D_IN32X")]
    pub struct FminDPair(pub RType<GprPair>);

    /// The greater of two double-precision numbers.
    #[instruction(name = "fmax.d", opcode = 0b0010101_001_1010011, requires = RV32, llvm = "FMAX_D_IN32X")]
    pub struct FmaxDPair(pub RType<GprPair>);

    /// Gives 1 if a double-precision number equals another.
    #[instruction(name = "feq.d", opcode = 0b1010001_010_1010011, requires = RV32, llvm = "FEQ_D_IN32X")]
    pub struct FeqDPair(pub RType<Gpr, GprPair>);

    /// Gives 1 if a double-precision number is less than another.
    #[instruction(name = "flt.d", opcode = 0b1010001_001_1010011, requires = RV32, llvm = "FLT_D_IN32X")]
    #[instruction(alias("fgt.d {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FltDPair(pub RType<Gpr, GprPair>);

    /// Gives 1 if a double-precision number is at most another.
    #[instruction(name = "fle.d", opcode = 0b1010001_000_1010011, requires = RV32, llvm = "FLE_D_IN32X")]
    #[instruction(alias("fge.d {rd}, {rs2}, {rs1}", parse_only))]
    pub struct FleDPair(pub RType<Gpr, GprPair>);

    /// Classifies a double-precision number.
    #[instruction(name = "fclass.d", opcode = 0b1110001_00000_001_1010011, requires = RV32, llvm = "FCLASS_D_IN32X")]
    pub struct FclassDPair(pub Unary<Gpr, GprPair>);

    /// Converts double precision to a signed word.
    #[instruction(name = "fcvt.w.d", opcode = 0b11000_01_00000, requires = RV32, llvm = "FCVT_W_D_IN32X")]
    pub struct FcvtWDPair(pub RoundedUnary<Gpr, GprPair>);

    /// Converts a signed word to double precision.
    #[instruction(name = "fcvt.d.w", opcode = 0b11010_01_00000, requires = RV32, llvm = "FCVT_D_W_IN32X")]
    pub struct FcvtDWPair(pub ExactUnary<GprPair, Gpr>);

    /// Converts double precision to an unsigned word.
    #[instruction(name = "fcvt.wu.d", opcode = 0b11000_01_00001, requires = RV32, llvm = "FCVT_WU_D_IN32X")]
    pub struct FcvtWuDPair(pub RoundedUnary<Gpr, GprPair>);

    /// Converts an unsigned word to double precision.
    #[instruction(name = "fcvt.d.wu", opcode = 0b11010_01_00001, requires = RV32, llvm = "FCVT_D_WU_IN32X")]
    pub struct FcvtDWuPair(pub ExactUnary<GprPair, Gpr>);

    /// Converts double precision to single precision.
    #[instruction(name = "fcvt.s.d", opcode = 0b01000_00_00001, requires = RV32, llvm = "FCVT_S_D_IN32X")]
    pub struct FcvtSDPair(pub RoundedUnary<Gpr, GprPair>);

    /// Converts single precision to double precision.
    #[instruction(name = "fcvt.d.s", opcode = 0b01000_01_00000, requires = RV32, llvm = "FCVT_D_S_IN32X")]
    pub struct FcvtDSPair(pub ExactUnary<GprPair, Gpr>);
}
