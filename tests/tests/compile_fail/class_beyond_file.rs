use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

const BEYOND: OperandType = OperandType::new(&[R.range(8, 16)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(000 k[4:0]))]
struct Beyond {
    #[operand(class = BEYOND)]
    k: Gpr,
}

fn main() {}
