//! Zimop: operations that give 0 until another extension gives them a meaning.

use crate::feature::ZIMOP;
use crate::format::{RType, Unary};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZIMOP);

    /// May-be-operation 0 of one input.
    #[instruction(name = "mop.r.0", opcode = 0b1000000_11100_100_1110011)]
    pub struct MopR0(pub Unary);

    /// May-be-operation 1 of one input.
    #[instruction(name = "mop.r.1", opcode = 0b1000000_11101_100_1110011)]
    pub struct MopR1(pub Unary);

    /// May-be-operation 2 of one input.
    #[instruction(name = "mop.r.2", opcode = 0b1000000_11110_100_1110011)]
    pub struct MopR2(pub Unary);

    /// May-be-operation 3 of one input.
    #[instruction(name = "mop.r.3", opcode = 0b1000000_11111_100_1110011)]
    pub struct MopR3(pub Unary);

    /// May-be-operation 4 of one input.
    #[instruction(name = "mop.r.4", opcode = 0b1000010_11100_100_1110011)]
    pub struct MopR4(pub Unary);

    /// May-be-operation 5 of one input.
    #[instruction(name = "mop.r.5", opcode = 0b1000010_11101_100_1110011)]
    pub struct MopR5(pub Unary);

    /// May-be-operation 6 of one input.
    #[instruction(name = "mop.r.6", opcode = 0b1000010_11110_100_1110011)]
    pub struct MopR6(pub Unary);

    /// May-be-operation 7 of one input.
    #[instruction(name = "mop.r.7", opcode = 0b1000010_11111_100_1110011)]
    pub struct MopR7(pub Unary);

    /// May-be-operation 8 of one input.
    #[instruction(name = "mop.r.8", opcode = 0b1000100_11100_100_1110011)]
    pub struct MopR8(pub Unary);

    /// May-be-operation 9 of one input.
    #[instruction(name = "mop.r.9", opcode = 0b1000100_11101_100_1110011)]
    pub struct MopR9(pub Unary);

    /// May-be-operation 10 of one input.
    #[instruction(name = "mop.r.10", opcode = 0b1000100_11110_100_1110011)]
    pub struct MopR10(pub Unary);

    /// May-be-operation 11 of one input.
    #[instruction(name = "mop.r.11", opcode = 0b1000100_11111_100_1110011)]
    pub struct MopR11(pub Unary);

    /// May-be-operation 12 of one input.
    #[instruction(name = "mop.r.12", opcode = 0b1000110_11100_100_1110011)]
    pub struct MopR12(pub Unary);

    /// May-be-operation 13 of one input.
    #[instruction(name = "mop.r.13", opcode = 0b1000110_11101_100_1110011)]
    pub struct MopR13(pub Unary);

    /// May-be-operation 14 of one input.
    #[instruction(name = "mop.r.14", opcode = 0b1000110_11110_100_1110011)]
    pub struct MopR14(pub Unary);

    /// May-be-operation 15 of one input.
    #[instruction(name = "mop.r.15", opcode = 0b1000110_11111_100_1110011)]
    pub struct MopR15(pub Unary);

    /// May-be-operation 16 of one input.
    #[instruction(name = "mop.r.16", opcode = 0b1100000_11100_100_1110011)]
    pub struct MopR16(pub Unary);

    /// May-be-operation 17 of one input.
    #[instruction(name = "mop.r.17", opcode = 0b1100000_11101_100_1110011)]
    pub struct MopR17(pub Unary);

    /// May-be-operation 18 of one input.
    #[instruction(name = "mop.r.18", opcode = 0b1100000_11110_100_1110011)]
    pub struct MopR18(pub Unary);

    /// May-be-operation 19 of one input.
    #[instruction(name = "mop.r.19", opcode = 0b1100000_11111_100_1110011)]
    pub struct MopR19(pub Unary);

    /// May-be-operation 20 of one input.
    #[instruction(name = "mop.r.20", opcode = 0b1100010_11100_100_1110011)]
    pub struct MopR20(pub Unary);

    /// May-be-operation 21 of one input.
    #[instruction(name = "mop.r.21", opcode = 0b1100010_11101_100_1110011)]
    pub struct MopR21(pub Unary);

    /// May-be-operation 22 of one input.
    #[instruction(name = "mop.r.22", opcode = 0b1100010_11110_100_1110011)]
    pub struct MopR22(pub Unary);

    /// May-be-operation 23 of one input.
    #[instruction(name = "mop.r.23", opcode = 0b1100010_11111_100_1110011)]
    pub struct MopR23(pub Unary);

    /// May-be-operation 24 of one input.
    #[instruction(name = "mop.r.24", opcode = 0b1100100_11100_100_1110011)]
    pub struct MopR24(pub Unary);

    /// May-be-operation 25 of one input.
    #[instruction(name = "mop.r.25", opcode = 0b1100100_11101_100_1110011)]
    pub struct MopR25(pub Unary);

    /// May-be-operation 26 of one input.
    #[instruction(name = "mop.r.26", opcode = 0b1100100_11110_100_1110011)]
    pub struct MopR26(pub Unary);

    /// May-be-operation 27 of one input.
    #[instruction(name = "mop.r.27", opcode = 0b1100100_11111_100_1110011)]
    pub struct MopR27(pub Unary);

    /// May-be-operation 28 of one input.
    #[instruction(name = "mop.r.28", opcode = 0b1100110_11100_100_1110011)]
    pub struct MopR28(pub Unary);

    /// May-be-operation 29 of one input.
    #[instruction(name = "mop.r.29", opcode = 0b1100110_11101_100_1110011)]
    pub struct MopR29(pub Unary);

    /// May-be-operation 30 of one input.
    #[instruction(name = "mop.r.30", opcode = 0b1100110_11110_100_1110011)]
    pub struct MopR30(pub Unary);

    /// May-be-operation 31 of one input.
    #[instruction(name = "mop.r.31", opcode = 0b1100110_11111_100_1110011)]
    pub struct MopR31(pub Unary);

    /// May-be-operation 0 of two inputs.
    #[instruction(name = "mop.rr.0", opcode = 0b1000001_100_1110011)]
    pub struct MopRr0(pub RType);

    /// May-be-operation 1 of two inputs.
    #[instruction(name = "mop.rr.1", opcode = 0b1000011_100_1110011)]
    pub struct MopRr1(pub RType);

    /// May-be-operation 2 of two inputs.
    #[instruction(name = "mop.rr.2", opcode = 0b1000101_100_1110011)]
    pub struct MopRr2(pub RType);

    /// May-be-operation 3 of two inputs.
    #[instruction(name = "mop.rr.3", opcode = 0b1000111_100_1110011)]
    pub struct MopRr3(pub RType);

    /// May-be-operation 4 of two inputs.
    #[instruction(name = "mop.rr.4", opcode = 0b1100001_100_1110011)]
    pub struct MopRr4(pub RType);

    /// May-be-operation 5 of two inputs.
    #[instruction(name = "mop.rr.5", opcode = 0b1100011_100_1110011)]
    pub struct MopRr5(pub RType);

    /// May-be-operation 6 of two inputs.
    #[instruction(name = "mop.rr.6", opcode = 0b1100101_100_1110011)]
    pub struct MopRr6(pub RType);

    /// May-be-operation 7 of two inputs.
    #[instruction(name = "mop.rr.7", opcode = 0b1100111_100_1110011)]
    pub struct MopRr7(pub RType);
}
