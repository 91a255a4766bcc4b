use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

const TOOWIDE: OperandType = OperandType::new(&[Choice::integers(0, 256).trailing(15, 1)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct TooWide {
    #[operand(class = TOOWIDE)]
    k: i32,
}

const BOTHSIGNS: OperandType = OperandType::new(&[Choice::integers(-128, 255).trailing(15, 1)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct BothSigns {
    #[operand(class = BOTHSIGNS)]
    k: i32,
}

const CODED: OperandType = OperandType::new(&[Choice::unsigned(8).trailing(3, 1)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {k}", encoding(00000000))]
struct NoBits {
    #[operand(class = CODED, implied)]
    k: i32,
}

const LONG: OperandType = OperandType::new(&[Choice::integers(0, 7), Choice::integers(8, 255).trailing(15, 1)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op{? {k}}", encoding(0000 k[3:0], when = NEW), encoding(11110000, when = OLD))]
struct LongDefault {
    #[operand(class = LONG, default = 100, requires = NEW)]
    k: i32,
}

const SIZES: OperandType =
    OperandType::new(&[Choice::unsigned(8).trailing(15, 1), Choice::integers(256, 999).trailing(15, 2).synonym()]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct TwoLengths {
    #[operand(class = SIZES)]
    k: i32,
}

const BYTE: OperandType = OperandType::new(&[Choice::unsigned(8).trailing(0, 1)]);
const WORD: OperandType = OperandType::new(&[Choice::unsigned(16).trailing(0, 2)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {j}, {k}", encoding(00000000))]
struct NeverAgree {
    #[operand(class = BYTE, implied)]
    j: i32,
    #[operand(class = WORD, implied)]
    k: i32,
}

fn main() {}
