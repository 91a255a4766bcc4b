//! The formats of the floating-point instructions that round. The others use [`RType`](super::RType) and
//! [`Unary`](super::Unary).

use isa_core::{Choice, Operand, OperandType};

use base::operand::{FloatConstant, Rounding};
use base::{Fpr, Gpr};

/// A rounding mode that the short spelling leaves out if it is dynamic.
const ROUNDING: OperandType = Rounding::TYPE.quiet_default();
const TOWARD_ZERO: OperandType = Rounding::TYPE.with_choices(&[Choice::integer(Rounding::TowardZero as i64)]);

base::formats! {
    /// Two inputs and a rounded result. The opcode is `funct5` and `fmt`.
    #[format(syntax = "{rd}, {rs1}, {rs2}{!, {rm}}", mir(rd, rs1, rs2, rm))]
    #[format(encoding(opcode[6:0] rs2[4:0] rs1[4:0] rm[2:0] rd[4:0] 1010011))]
    pub struct RoundedBinary<R: Operand = Fpr> {
        /// The result.
        #[operand(def)]
        pub rd: R,
        /// The first input.
        pub rs1: R,
        /// The second input.
        pub rs2: R,
        /// How the result is rounded.
        #[operand(class = ROUNDING, default)]
        pub rm: Rounding,
    }

    /// A product and an addend, rounded once. The opcode is `fmt` and the major opcode.
    #[format(syntax = "{rd}, {rs1}, {rs2}, {rs3}{!, {rm}}", mir(rd, rs1, rs2, rs3, rm))]
    #[format(encoding(rs3[4:0] opcode[8:7] rs2[4:0] rs1[4:0] rm[2:0] rd[4:0] opcode[6:0]))]
    pub struct Fused<R: Operand = Fpr> {
        /// The result.
        #[operand(def)]
        pub rd: R,
        /// The first factor.
        pub rs1: R,
        /// The second factor.
        pub rs2: R,
        /// The addend.
        pub rs3: R,
        /// How the result is rounded.
        #[operand(class = ROUNDING, default)]
        pub rm: Rounding,
    }

    /// One input and a rounded result. The opcode is `funct5`, `fmt` and the `rs2` field.
    #[format(syntax = "{rd}, {rs1}{!, {rm}}", mir(rd, rs1, rm))]
    #[format(encoding(opcode[11:0] rs1[4:0] rm[2:0] rd[4:0] 1010011))]
    pub struct RoundedUnary<D: Operand = Fpr, S: Operand = D> {
        /// The result.
        #[operand(def)]
        pub rd: D,
        /// The input.
        pub rs1: S,
        /// How the result is rounded.
        #[operand(class = ROUNDING, default)]
        pub rm: Rounding,
    }

    /// A conversion that never rounds, though it has the field. The opcode is `funct5`, `fmt` and the `rs2` field.
    #[format(syntax = "{rd}, {rs1}{?, {rm}}", mir(rd, rs1, rm))]
    #[format(encoding(opcode[11:0] rs1[4:0] rm[2:0] rd[4:0] 1010011))]
    pub struct ExactUnary<D: Operand = Fpr, S: Operand = D> {
        /// The result.
        #[operand(def)]
        pub rd: D,
        /// The input.
        pub rs1: S,
        /// A rounding mode, which has no effect.
        #[operand(default = Rounding::NearestEven)]
        pub rm: Rounding,
    }

    /// A conversion that only rounds towards zero. The opcode is `funct5`, `fmt` and the `rs2` field.
    #[format(syntax = "{rd}, {rs1}, {rm}")]
    #[format(encoding(opcode[11:0] rs1[4:0] 001 rd[4:0] 1010011), mir(rd, rs1, rm))]
    pub struct Truncating {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        pub rs1: Fpr,
        /// Always `rtz`.
        #[operand(class = TOWARD_ZERO, default = Rounding::TowardZero, implied)]
        pub rm: Rounding,
    }

    /// Loads a constant from a table. The opcode is `fmt`.
    #[format(encoding(11110 opcode[1:0] 00001 constant[4:0] 000 rd[4:0] 1010011), mir(rd, constant))]
    pub struct LoadConstant {
        /// The result.
        #[operand(def)]
        pub rd: Fpr,
        /// The constant.
        pub constant: FloatConstant,
    }
}
