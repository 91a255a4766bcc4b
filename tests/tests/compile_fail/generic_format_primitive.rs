use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
struct Bad(Unary<Gpr, bool>);

fn main() {}
