//! Q: quad-precision floating point.

use base::feature::{Q, RV64};
use base::precision::{FROM_DOUBLE, FROM_SINGLE, QUAD, TO_DOUBLE, TO_SINGLE};
use base::reg::{Fpr, Gpr};
use scalar::format::{ExactUnary, Fused, Load, RType, RoundedBinary, RoundedUnary, Store, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = Q, properties(QUAD));

    /// Loads a quad-precision number.
    #[instruction(name = "flq", opcode = 0b100_0000111)]
    pub type Flq = Row<Load<Fpr>>;

    /// Stores a quad-precision number.
    #[instruction(name = "fsq", opcode = 0b100_0100111)]
    pub type Fsq = Row<Store<Fpr>>;

    /// Multiplies and adds in quad precision.
    #[instruction(name = "fmadd.q", opcode = 0b11_1000011)]
    pub type FmaddQ = Row<Fused>;

    /// Multiplies and subtracts in quad precision.
    #[instruction(name = "fmsub.q", opcode = 0b11_1000111)]
    pub type FmsubQ = Row<Fused>;

    /// Multiplies, negates and adds in quad precision.
    #[instruction(name = "fnmsub.q", opcode = 0b11_1001011)]
    pub type FnmsubQ = Row<Fused>;

    /// Multiplies, negates and subtracts in quad precision.
    #[instruction(name = "fnmadd.q", opcode = 0b11_1001111)]
    pub type FnmaddQ = Row<Fused>;

    /// Adds in quad precision.
    #[instruction(name = "fadd.q", opcode = 0b00000_11)]
    pub type FaddQ = Row<RoundedBinary>;

    /// Subtracts in quad precision.
    #[instruction(name = "fsub.q", opcode = 0b00001_11)]
    pub type FsubQ = Row<RoundedBinary>;

    /// Multiplies in quad precision.
    #[instruction(name = "fmul.q", opcode = 0b00010_11)]
    pub type FmulQ = Row<RoundedBinary>;

    /// Divides in quad precision.
    #[instruction(name = "fdiv.q", opcode = 0b00011_11)]
    pub type FdivQ = Row<RoundedBinary>;

    /// The square root in quad precision.
    #[instruction(name = "fsqrt.q", opcode = 0b01011_11_00000)]
    pub type FsqrtQ = Row<RoundedUnary>;

    /// Gives a quad-precision number the sign of another.
    #[instruction(name = "fsgnj.q", opcode = 0b0010011_000_1010011, alias("fmv.q {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjQ = Row<RType<Fpr>>;

    /// Gives a quad-precision number the opposite sign of another.
    #[instruction(name = "fsgnjn.q", opcode = 0b0010011_001_1010011, alias("fneg.q {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjnQ = Row<RType<Fpr>>;

    /// Gives a quad-precision number the exclusive or of its sign and another's.
    #[instruction(name = "fsgnjx.q", opcode = 0b0010011_010_1010011, alias("fabs.q {rd}, {rs1}", rs2 = rs1))]
    pub type FsgnjxQ = Row<RType<Fpr>>;

    /// The lesser of two quad-precision numbers.
    #[instruction(name = "fmin.q", opcode = 0b0010111_000_1010011)]
    pub type FminQ = Row<RType<Fpr>>;

    /// The greater of two quad-precision numbers.
    #[instruction(name = "fmax.q", opcode = 0b0010111_001_1010011)]
    pub type FmaxQ = Row<RType<Fpr>>;

    /// Gives 1 if a quad-precision number equals another.
    #[instruction(name = "feq.q", opcode = 0b1010011_010_1010011)]
    pub type FeqQ = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a quad-precision number is less than another.
    #[instruction(name = "flt.q", opcode = 0b1010011_001_1010011, alias("fgt.q {rd}, {rs2}, {rs1}", parse_only))]
    pub type FltQ = Row<RType<Gpr, Fpr>>;

    /// Gives 1 if a quad-precision number is at most another.
    #[instruction(name = "fle.q", opcode = 0b1010011_000_1010011, alias("fge.q {rd}, {rs2}, {rs1}", parse_only))]
    pub type FleQ = Row<RType<Gpr, Fpr>>;

    /// Classifies a quad-precision number.
    #[instruction(name = "fclass.q", opcode = 0b1110011_00000_001_1010011)]
    pub type FclassQ = Row<Unary<Gpr, Fpr>>;

    /// Converts quad precision to a signed word.
    #[instruction(name = "fcvt.w.q", opcode = 0b11000_11_00000)]
    pub type FcvtWQ = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed word to quad precision.
    #[instruction(name = "fcvt.q.w", opcode = 0b11010_11_00000)]
    pub type FcvtQW = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts quad precision to an unsigned word.
    #[instruction(name = "fcvt.wu.q", opcode = 0b11000_11_00001)]
    pub type FcvtWuQ = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned word to quad precision.
    #[instruction(name = "fcvt.q.wu", opcode = 0b11010_11_00001)]
    pub type FcvtQWu = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts quad precision to a signed doubleword.
    #[instruction(name = "fcvt.l.q", opcode = 0b11000_11_00010, requires = RV64)]
    pub type FcvtLQ = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts a signed doubleword to quad precision.
    #[instruction(name = "fcvt.q.l", opcode = 0b11010_11_00010, requires = RV64)]
    pub type FcvtQL = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts quad precision to an unsigned doubleword.
    #[instruction(name = "fcvt.lu.q", opcode = 0b11000_11_00011, requires = RV64)]
    pub type FcvtLuQ = Row<RoundedUnary<Gpr, Fpr>>;

    /// Converts an unsigned doubleword to quad precision.
    #[instruction(name = "fcvt.q.lu", opcode = 0b11010_11_00011, requires = RV64)]
    pub type FcvtQLu = Row<ExactUnary<Fpr, Gpr>>;

    /// Converts quad precision to single precision.
    #[instruction(name = "fcvt.s.q", opcode = 0b01000_00_00011, properties(TO_SINGLE))]
    pub type FcvtSQ = Row<RoundedUnary>;

    /// Converts single precision to quad precision.
    #[instruction(name = "fcvt.q.s", opcode = 0b01000_11_00000, properties(FROM_SINGLE))]
    pub type FcvtQS = Row<ExactUnary>;

    /// Converts quad precision to double precision.
    #[instruction(name = "fcvt.d.q", opcode = 0b01000_01_00011, properties(TO_DOUBLE))]
    pub type FcvtDQ = Row<RoundedUnary>;

    /// Converts double precision to quad precision.
    #[instruction(name = "fcvt.q.d", opcode = 0b01000_11_00001, properties(FROM_DOUBLE))]
    pub type FcvtQD = Row<ExactUnary>;
}
