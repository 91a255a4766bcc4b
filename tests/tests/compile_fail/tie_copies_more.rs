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

const FOLDED: isa_core::OperandType = isa_core::OperandType::new(&[R.range(0, 3), R.range(4, 7).code(0).synonym()]);

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}", encoding(000000 rd[1:0]))]
struct CopiesSynonym {
    #[operand(def, class = FOLDED)]
    rd: Gpr,
    #[operand(tied = rd, exclude(Gpr::new(0)))]
    rs: Gpr,
}

const fn first(context: &isa_core::Context<'_>) -> Value {
    context.get("rd")
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}")]
struct Inferred {
    #[operand(def)]
    rd: Gpr,
    #[operand(tied = rd, default = Gpr::new(0), infer = first)]
    rs: Gpr,
}

fn main() {}
