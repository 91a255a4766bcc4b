use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode(NEW => 1, MUL => 2))]
struct Bad(Unary);

fn main() {}
