//! D: double-precision floating point.

use crate::format::{ExactUnary, Fused, RType, RoundedBinary, RoundedUnary, Unary};
use base::feature::{D, RV64};
use base::precision::{DOUBLE, FROM_SINGLE, TO_SINGLE};
use base::reg::{Fpr, Gpr};

pub use base::table::float_memory::{Fld, Fsd};

isa_core::group! {
    /// The instructions of this module.
    pub static INSTRUCTIONS = [base::table::float_memory::OF_D, ARITHMETIC];
}

base::instructions! {
    static ARITHMETIC, each(requires = D, properties(DOUBLE));

    /// Multiplies and adds in double precision.
    #[instruction(name = "fmadd.d", opcode = 0b01_1000011)]
    pub type FmaddD = Row<Fused>;

    /// Multiplies and subtracts in double precision.
    #[instruction(name = "fmsub.d", opcode = 0b01_1000111)]
    pub type FmsubD = Row<Fused>;

    /// Multiplies, negates and adds in double precision.
    #[instruction(name = "fnmsub.d", opcode = 0b01_1001011)]
    pub type FnmsubD = Row<Fused>;

    /// Multiplies, negates and subtracts in double precision.
    #[instruction(name = "fnmadd.d", opcode = 0b01_1001111)]
    pub type FnmaddD = Row<Fused>;

    /// Adds in double precision.
    #[instruction(name = "fadd.d", opcode = 0b00000_01)]
    pub type FaddD = Row<RoundedBinary>;

    /// Subtracts in double precision.
    #[instruction(name = "fsub.d", opcode = 0b00001_01)]
    pub type FsubD = Row<RoundedBinary>;

    /// Multiplies in double precision.
    #[instruction(name = "fmul.d", opcode = 0b00010_01)]
    pub type FmulD = Row<RoundedBinary>;

    /// Divides in double precision.
    #[instruction(name = "fdiv.d", opcode = 0b00011_01)]
    pub type FdivD = Row<RoundedBinary>;

    /// The square root in double precision.
    #[instruction(name = "fsqrt.d", opcode = 0b01011_01_00000)]
    pub type FsqrtD = Row<RoundedUnary>;

    /// Gives a double-precision number the sign of another.
    #[instruction(name = "fsgnj.d", opcode = 0b0010001_000_1010011, alias("fmv.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjD = Row<RType<Fpr>>;

    /// Gives a double-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.d", opcode = 0b0010001_001_1010011, alias("fneg.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnD = Row<RType<Fpr>>;

    /// Gives a double-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.d", opcode = 0b0010001_010_1010011, alias("fabs.d {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxD = Row<RType<Fpr>>;

    /// The lesser of two double-precision numbers.
    #[instruction(name = "fmin.d", opcode = 0b0010101_000_1010011)]
    pub type FminD = Row<RType<Fpr>>;

    /// The greater of two double-precision numbers.
    #[instruction(name = "fmax.d", opcode = 0b0010101_001_1010011)]
    pub type FmaxD = Row<RType<Fpr>>;

    /// Gives 1 if a double-precision number equals another.
    #[instruction(name = "feq.d", opcode = 0b1010001_010_1010011)]
    pub type FeqD = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a double-precision number is less than another.
    #[instruction(name = "flt.d", opcode = 0b1010001_001_1010011, alias("fgt.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltD = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a double-precision number is at most another.
    #[instruction(name = "fle.d", opcode = 0b1010001_000_1010011, alias("fge.d {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleD = Row<RType<Gpr, Fpr>>;

    /// Classifies a double-precision number.
    #[instruction(name = "fclass.d", opcode = 0b1110001_00000_001_1010011)]
    pub type FclassD = Row<Unary<Gpr, Fpr>>;

    /// Converts double precision to a signed word.
    #[instruction(name = "fcvt.w.d", opcode = 0b11000_01_00000)]
    pub type FcvtWD = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed word to double precision.
    #[instruction(name = "fcvt.d.w", opcode = 0b11010_01_00000)]
    pub type FcvtDW = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts double precision to an unsigned word.
    #[instruction(name = "fcvt.wu.d", opcode = 0b11000_01_00001)]
    pub type FcvtWuD = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned word to double precision.
    #[instruction(name = "fcvt.d.wu", opcode = 0b11010_01_00001)]
    pub type FcvtDWu = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts double precision to a signed doubleword.
    #[instruction(name = "fcvt.l.d", opcode = 0b11000_01_00010, requires = RV64)]
    pub type FcvtLD = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed doubleword to double precision.
    #[instruction(name = "fcvt.d.l", opcode = 0b11010_01_00010, requires = RV64)]
    pub type FcvtDL = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts double precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.d", opcode = 0b11000_01_00011, requires = RV64)]
    pub type FcvtLuD = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned doubleword to double precision.
    #[instruction(name = "fcvt.d.lu", opcode = 0b11010_01_00011, requires = RV64)]
    pub type FcvtDLu = Row<RoundedUnary<Fpr, Gpr>>;

    /// Converts double precision to single precision.
    #[instruction(name = "fcvt.s.d", opcode = 0b01000_00_00001, properties(TO_SINGLE))]
    pub type FcvtSD = Row<RoundedUnary>;

    /// Converts single precision to double precision.
    #[instruction(name = "fcvt.d.s", opcode = 0b01000_01_00000, properties(FROM_SINGLE))]
    pub type FcvtDS = Row<ExactUnary>;

    /// Copies the bits of a double-precision number to an integer register.
    #[instruction(name = "fmv.x.d", opcode = 0b1110001_00000_000_1010011, requires = RV64)]
    pub type FmvXD = Row<Unary<Gpr, Fpr>>;

    /// Copies the bits of a double-precision number from an integer register.
    #[instruction(name = "fmv.d.x", opcode = 0b1111001_00000_000_1010011, requires = RV64)]
    pub type FmvDX = Row<Unary<Fpr, Gpr>>;
}
