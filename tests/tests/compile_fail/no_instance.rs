use isa_core::{Choice, OperandType};
use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct AllExcluded {
    #[operand(range = 0..=0, nonzero)]
    k: u8,
}

const WIDE: OperandType = OperandType::new(&[Choice::unsigned(4).when(NEW.predicate())]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = OLD)]
struct OnlyElsewhere {
    #[operand(class = WIDE)]
    k: u8,
}

fn main() {}
