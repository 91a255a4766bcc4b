use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(syntax = "op")]
struct NoIsa {}

#[derive(Instruction)]
#[instruction(isa = Tiny)]
struct NoSyntax {}

#[derive(Instruction)]
#[instruction(name = "op")]
struct NoOpcode(Unary);

#[derive(Instruction)]
#[instruction(opcode = 1)]
struct NoName(Unary);

fn main() {}
