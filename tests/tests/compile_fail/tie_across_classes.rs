use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Files {
    #[operand(def)]
    a: Gpr,
    #[operand(tied = a)]
    b: Fpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Classes {
    #[operand(def, class = LOW)]
    a: Gpr,
    #[operand(tied = a, class = HIGH)]
    b: Gpr,
}

fn main() {}
