use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Bad {
    a: Gpr,
    #[operand(class = LOW)]
    b: Fpr,
}

fn main() {}
