//! Zimop: operations that give 0 until another extension gives them a meaning.

use base::feature::ZIMOP;
use scalar::format::{RType, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZIMOP);

    /// May-be-operation 0 of one input.
    #[instruction(name = "mop.r.0", opcode = 0b1000000_11100_100_1110011)]
    pub type MopR0 = Row<Unary>;

    /// May-be-operation 1 of one input.
    #[instruction(name = "mop.r.1", opcode = 0b1000000_11101_100_1110011)]
    pub type MopR1 = Row<Unary>;

    /// May-be-operation 2 of one input.
    #[instruction(name = "mop.r.2", opcode = 0b1000000_11110_100_1110011)]
    pub type MopR2 = Row<Unary>;

    /// May-be-operation 3 of one input.
    #[instruction(name = "mop.r.3", opcode = 0b1000000_11111_100_1110011)]
    pub type MopR3 = Row<Unary>;

    /// May-be-operation 4 of one input.
    #[instruction(name = "mop.r.4", opcode = 0b1000010_11100_100_1110011)]
    pub type MopR4 = Row<Unary>;

    /// May-be-operation 5 of one input.
    #[instruction(name = "mop.r.5", opcode = 0b1000010_11101_100_1110011)]
    pub type MopR5 = Row<Unary>;

    /// May-be-operation 6 of one input.
    #[instruction(name = "mop.r.6", opcode = 0b1000010_11110_100_1110011)]
    pub type MopR6 = Row<Unary>;

    /// May-be-operation 7 of one input.
    #[instruction(name = "mop.r.7", opcode = 0b1000010_11111_100_1110011)]
    pub type MopR7 = Row<Unary>;

    /// May-be-operation 8 of one input.
    #[instruction(name = "mop.r.8", opcode = 0b1000100_11100_100_1110011)]
    pub type MopR8 = Row<Unary>;

    /// May-be-operation 9 of one input.
    #[instruction(name = "mop.r.9", opcode = 0b1000100_11101_100_1110011)]
    pub type MopR9 = Row<Unary>;

    /// May-be-operation 10 of one input.
    #[instruction(name = "mop.r.10", opcode = 0b1000100_11110_100_1110011)]
    pub type MopR10 = Row<Unary>;

    /// May-be-operation 11 of one input.
    #[instruction(name = "mop.r.11", opcode = 0b1000100_11111_100_1110011)]
    pub type MopR11 = Row<Unary>;

    /// May-be-operation 12 of one input.
    #[instruction(name = "mop.r.12", opcode = 0b1000110_11100_100_1110011)]
    pub type MopR12 = Row<Unary>;

    /// May-be-operation 13 of one input.
    #[instruction(name = "mop.r.13", opcode = 0b1000110_11101_100_1110011)]
    pub type MopR13 = Row<Unary>;

    /// May-be-operation 14 of one input.
    #[instruction(name = "mop.r.14", opcode = 0b1000110_11110_100_1110011)]
    pub type MopR14 = Row<Unary>;

    /// May-be-operation 15 of one input.
    #[instruction(name = "mop.r.15", opcode = 0b1000110_11111_100_1110011)]
    pub type MopR15 = Row<Unary>;

    /// May-be-operation 16 of one input.
    #[instruction(name = "mop.r.16", opcode = 0b1100000_11100_100_1110011)]
    pub type MopR16 = Row<Unary>;

    /// May-be-operation 17 of one input.
    #[instruction(name = "mop.r.17", opcode = 0b1100000_11101_100_1110011)]
    pub type MopR17 = Row<Unary>;

    /// May-be-operation 18 of one input.
    #[instruction(name = "mop.r.18", opcode = 0b1100000_11110_100_1110011)]
    pub type MopR18 = Row<Unary>;

    /// May-be-operation 19 of one input.
    #[instruction(name = "mop.r.19", opcode = 0b1100000_11111_100_1110011)]
    pub type MopR19 = Row<Unary>;

    /// May-be-operation 20 of one input.
    #[instruction(name = "mop.r.20", opcode = 0b1100010_11100_100_1110011)]
    pub type MopR20 = Row<Unary>;

    /// May-be-operation 21 of one input.
    #[instruction(name = "mop.r.21", opcode = 0b1100010_11101_100_1110011)]
    pub type MopR21 = Row<Unary>;

    /// May-be-operation 22 of one input.
    #[instruction(name = "mop.r.22", opcode = 0b1100010_11110_100_1110011)]
    pub type MopR22 = Row<Unary>;

    /// May-be-operation 23 of one input.
    #[instruction(name = "mop.r.23", opcode = 0b1100010_11111_100_1110011)]
    pub type MopR23 = Row<Unary>;

    /// May-be-operation 24 of one input.
    #[instruction(name = "mop.r.24", opcode = 0b1100100_11100_100_1110011)]
    pub type MopR24 = Row<Unary>;

    /// May-be-operation 25 of one input.
    #[instruction(name = "mop.r.25", opcode = 0b1100100_11101_100_1110011)]
    pub type MopR25 = Row<Unary>;

    /// May-be-operation 26 of one input.
    #[instruction(name = "mop.r.26", opcode = 0b1100100_11110_100_1110011)]
    pub type MopR26 = Row<Unary>;

    /// May-be-operation 27 of one input.
    #[instruction(name = "mop.r.27", opcode = 0b1100100_11111_100_1110011)]
    pub type MopR27 = Row<Unary>;

    /// May-be-operation 28 of one input.
    #[instruction(name = "mop.r.28", opcode = 0b1100110_11100_100_1110011)]
    pub type MopR28 = Row<Unary>;

    /// May-be-operation 29 of one input.
    #[instruction(name = "mop.r.29", opcode = 0b1100110_11101_100_1110011)]
    pub type MopR29 = Row<Unary>;

    /// May-be-operation 30 of one input.
    #[instruction(name = "mop.r.30", opcode = 0b1100110_11110_100_1110011)]
    pub type MopR30 = Row<Unary>;

    /// May-be-operation 31 of one input.
    #[instruction(name = "mop.r.31", opcode = 0b1100110_11111_100_1110011)]
    pub type MopR31 = Row<Unary>;

    /// May-be-operation 0 of two inputs.
    #[instruction(name = "mop.rr.0", opcode = 0b1000001_100_1110011)]
    pub type MopRr0 = Row<RType>;

    /// May-be-operation 1 of two inputs.
    #[instruction(name = "mop.rr.1", opcode = 0b1000011_100_1110011)]
    pub type MopRr1 = Row<RType>;

    /// May-be-operation 2 of two inputs.
    #[instruction(name = "mop.rr.2", opcode = 0b1000101_100_1110011)]
    pub type MopRr2 = Row<RType>;

    /// May-be-operation 3 of two inputs.
    #[instruction(name = "mop.rr.3", opcode = 0b1000111_100_1110011)]
    pub type MopRr3 = Row<RType>;

    /// May-be-operation 4 of two inputs.
    #[instruction(name = "mop.rr.4", opcode = 0b1100001_100_1110011)]
    pub type MopRr4 = Row<RType>;

    /// May-be-operation 5 of two inputs.
    #[instruction(name = "mop.rr.5", opcode = 0b1100011_100_1110011)]
    pub type MopRr5 = Row<RType>;

    /// May-be-operation 6 of two inputs.
    #[instruction(name = "mop.rr.6", opcode = 0b1100101_100_1110011)]
    pub type MopRr6 = Row<RType>;

    /// May-be-operation 7 of two inputs.
    #[instruction(name = "mop.rr.7", opcode = 0b1100111_100_1110011)]
    pub type MopRr7 = Row<RType>;
}
