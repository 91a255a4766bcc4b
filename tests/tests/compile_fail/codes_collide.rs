use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

const OVERLAPPING: OperandType = OperandType::new(&[Choice::integers(0, 7), Choice::integers(40, 43).code(6)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Overlapping {
    #[operand(class = OVERLAPPING)]
    k: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct BothSigns {
    #[operand(range(MUL => -8..=7, NEW => 0..=15))]
    k: i32,
}

const TWOWORDS: OperandType = OperandType::new(&[Choice::unsigned(8).trailing(1, 1), Choice::integers(-5, -1).trailing(1, 1)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct TwoWords {
    #[operand(class = TWOWORDS)]
    k: i32,
}

const MIXED: OperandType = OperandType::new(&[Choice::integers(0, 15), Choice::integers(16, 200).trailing(15, 1).synonym()]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Mixed {
    #[operand(class = MIXED)]
    k: i32,
}

fn main() {}
