use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 64)]
struct Bad(Unary);

fn main() {}
