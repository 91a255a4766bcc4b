use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

const ANY: OperandType = OperandType::new(&[R.all(), Choice::absent().code(16)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    #[operand(def)]
    rd: Gpr,
    #[operand(tied = rd, class = ANY)]
    old: Gpr,
}

fn main() {}
