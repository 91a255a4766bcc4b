use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    #[operand(range = -8..=7, pc_relative(unit = 0))]
    to: i8,
}

fn main() {}
