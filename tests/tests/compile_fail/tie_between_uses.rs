use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Bad {
    a: Gpr,
    #[operand(tied = a)]
    b: Gpr,
}

fn main() {}
