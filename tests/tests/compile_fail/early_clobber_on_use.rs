use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}")]
struct Bad {
    #[operand(def)]
    a: Gpr,
    #[operand(early_clobber)]
    b: Gpr,
}

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, early_clobber = rs)]
struct Wrapper(Unary);

fn main() {}
