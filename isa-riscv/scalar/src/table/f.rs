//! F: single-precision floating point.

use crate::format::{Fused, RType, RoundedBinary, RoundedUnary, Unary};
use base::feature::{F, RV64};
use base::precision::SINGLE;
use base::reg::{Fpr, Gpr};

pub use base::table::float_memory::{Flw, Fsw};

isa_core::group! {
    /// The instructions of this module.
    pub static INSTRUCTIONS = [base::table::float_memory::OF_F, ARITHMETIC];
}

base::instructions! {
    static ARITHMETIC, each(requires = F, properties(SINGLE));

    /// Multiplies and adds in single precision.
    #[instruction(name = "fmadd.s", opcode = 0b00_1000011)]
    pub type FmaddS = Row<Fused>;

    /// Multiplies and subtracts in single precision.
    #[instruction(name = "fmsub.s", opcode = 0b00_1000111)]
    pub type FmsubS = Row<Fused>;

    /// Multiplies, negates and adds in single precision.
    #[instruction(name = "fnmsub.s", opcode = 0b00_1001011)]
    pub type FnmsubS = Row<Fused>;

    /// Multiplies, negates and subtracts in single precision.
    #[instruction(name = "fnmadd.s", opcode = 0b00_1001111)]
    pub type FnmaddS = Row<Fused>;

    /// Adds in single precision.
    #[instruction(name = "fadd.s", opcode = 0b00000_00)]
    pub type FaddS = Row<RoundedBinary>;

    /// Subtracts in single precision.
    #[instruction(name = "fsub.s", opcode = 0b00001_00)]
    pub type FsubS = Row<RoundedBinary>;

    /// Multiplies in single precision.
    #[instruction(name = "fmul.s", opcode = 0b00010_00)]
    pub type FmulS = Row<RoundedBinary>;

    /// Divides in single precision.
    #[instruction(name = "fdiv.s", opcode = 0b00011_00)]
    pub type FdivS = Row<RoundedBinary>;

    /// The square root in single precision.
    #[instruction(name = "fsqrt.s", opcode = 0b01011_00_00000)]
    pub type FsqrtS = Row<RoundedUnary>;

    /// Gives a single-precision number the sign of another.
    #[instruction(name = "fsgnj.s", opcode = 0b0010000_000_1010011, alias("fmv.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjS = Row<RType<Fpr>>;

    /// Gives a single-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.s", opcode = 0b0010000_001_1010011, alias("fneg.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnS = Row<RType<Fpr>>;

    /// Gives a single-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.s", opcode = 0b0010000_010_1010011, alias("fabs.s {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxS = Row<RType<Fpr>>;

    /// The lesser of two single-precision numbers.
    #[instruction(name = "fmin.s", opcode = 0b0010100_000_1010011)]
    pub type FminS = Row<RType<Fpr>>;

    /// The greater of two single-precision numbers.
    #[instruction(name = "fmax.s", opcode = 0b0010100_001_1010011)]
    pub type FmaxS = Row<RType<Fpr>>;

    /// Gives 1 if a single-precision number equals another.
    #[instruction(name = "feq.s", opcode = 0b1010000_010_1010011)]
    pub type FeqS = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a single-precision number is less than another.
    #[instruction(name = "flt.s", opcode = 0b1010000_001_1010011, alias("fgt.s {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltS = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a single-precision number is at most another.
    #[instruction(name = "fle.s", opcode = 0b1010000_000_1010011, alias("fge.s {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleS = Row<RType<Gpr, Fpr>>;

    /// Classifies a single-precision number.
    #[instruction(name = "fclass.s", opcode = 0b1110000_00000_001_1010011)]
    pub type FclassS = Row<Unary<Gpr, Fpr>>;

    /// Converts single precision to a signed word.
    #[instruction(name = "fcvt.w.s", opcode = 0b11000_00_00000)]
    pub type FcvtWS = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed word to single precision.
    #[instruction(name = "fcvt.s.w", opcode = 0b11010_00_00000)]
    pub type FcvtSW = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts single precision to an unsigned word.
    #[instruction(name = "fcvt.wu.s", opcode = 0b11000_00_00001)]
    pub type FcvtWuS = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned word to single precision.
    #[instruction(name = "fcvt.s.wu", opcode = 0b11010_00_00001)]
    pub type FcvtSWu = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts single precision to a signed doubleword.
    #[instruction(name = "fcvt.l.s", opcode = 0b11000_00_00010, requires = RV64)]
    pub type FcvtLS = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed doubleword to single precision.
    #[instruction(name = "fcvt.s.l", opcode = 0b11010_00_00010, requires = RV64)]
    pub type FcvtSL = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts single precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.s", opcode = 0b11000_00_00011, requires = RV64)]
    pub type FcvtLuS = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned doubleword to single precision.
    #[instruction(name = "fcvt.s.lu", opcode = 0b11010_00_00011, requires = RV64)]
    pub type FcvtSLu = Row<RoundedUnary<Fpr, Gpr>>;

    /// Copies the bits of a single-precision number to an integer register.
    #[instruction(name = "fmv.x.w", opcode = 0b1110000_00000_000_1010011, also("fmv.x.s"))]
    #[instruction(llvm("FMV_X_W", "FMV_X_W_FPR64"))]
    pub type FmvXW = Row<Unary<Gpr, Fpr>>;

    /// Copies the bits of a single-precision number from an integer register.
    #[instruction(name = "fmv.w.x", opcode = 0b1111000_00000_000_1010011, also("fmv.s.x"))]
    pub type FmvWX = Row<Unary<Fpr, Gpr>>;
}
