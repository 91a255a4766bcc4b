use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

const DENSEFIRST: OperandType = OperandType::new(&[Choice::integers(0, 12).dense().align(4)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct DenseFirst {
    #[operand(class = DENSEFIRST)]
    k: i32,
}

const UNALIGNEDSTART: OperandType = OperandType::new(&[R.range(1, 15).align(2).dense()]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct UnalignedStart {
    #[operand(class = UNALIGNEDSTART)]
    k: Gpr,
}

const REVERSED: OperandType = OperandType::new(&[R.range(7, 2)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Reversed {
    #[operand(class = REVERSED)]
    k: Gpr,
}

const ANYWIDTH: OperandType = OperandType::new(&[R.all().width(0)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct AnyWidth {
    #[operand(class = ANYWIDTH)]
    k: Gpr,
}

const WRAPPING: OperandType = OperandType::new(&[Choice::signed(64).code(0)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Wrapping {
    #[operand(class = WRAPPING)]
    k: i64,
}

const FOREIGN: OperandType = OperandType::new(&[Choice::unsigned(4).when(isa_riscv::feature::M.predicate())]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Foreign {
    #[operand(class = FOREIGN)]
    k: i32,
}

fn main() {}
