use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Bad {
    #[operand(def)]
    a: Gpr,
    #[operand(tied = b)]
    b: Gpr,
}

fn main() {}
