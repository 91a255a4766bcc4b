//! A small architecture, for tests that need one from another crate.

pub use isa_core::{Finding, Format, Instruction, Value, Variadic, instruction_set, rule};
use isa_core::{Operand, OperandType, RegisterFile, architecture, features, register_type};

features! {
    /// Its features.
    pub static FEATURES, one_of(OLD, NEW);

    /// The first generation.
    OLD = "old";
    /// The second.
    NEW = "new";
    /// Multiplication.
    MUL = "mul";
    /// Division.
    DIV = "div", implies(MUL);
}

architecture! {
    /// A big-endian machine with 16-bit instructions.
    pub struct Tiny {
        name: "tiny",
        byte_order: Big,
        features: FEATURES,
        files: {
            /// The integer registers.
            R = RegisterFile::new("r", 16),
            /// The float registers.
            F = RegisterFile::new("f", 16),
        },
    }
}

register_type! {
    /// An integer register.
    pub struct Gpr(Tiny, R);
    /// A float register.
    pub struct Fpr(Tiny, F);
}

/// `r0` to `r7`.
pub const LOW: OperandType = OperandType::new(&[R.range(0, 7)]);
/// `r8` to `r15`.
pub const HIGH: OperandType = OperandType::new(&[R.range(8, 15)]);

/// A result and an input, each of any register type.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, syntax = "{rd}, {rs}{? lsl {shift}}", encoding(opcode[5:0] shift[1:0] rd[3:0] rs[3:0]))]
#[non_exhaustive]
pub struct Unary<D: Operand = Gpr, S: Operand = D> {
    /// The result.
    #[operand(def)]
    pub rd: D,
    /// The input.
    pub rs: S,
    /// How far the input is shifted first.
    #[operand(range(OLD => 0..=1, NEW => 0..=3), default)]
    pub shift: u8,
}

/// One of the high registers, for other crates to include.
#[isa_core::fields]
pub struct Last {
    #[operand(class = crate::tiny::HIGH)]
    last: crate::tiny::Gpr,
}
