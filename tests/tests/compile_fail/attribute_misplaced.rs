use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, syntax = "{rd}")]
struct Bad(Unary);

#[derive(Format)]
#[format(isa = Tiny, opcode = 1)]
struct Shared {}

fn main() {}
