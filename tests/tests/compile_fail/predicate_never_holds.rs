use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = all(DIV, not(MUL)))]
struct Implied {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = OLD & NEW)]
struct Exclusive {}

#[derive(Instruction)]
#[instruction(name = "op", requires = OLD, opcode(NEW => 1))]
struct WithOpcode(Unary);

fn main() {}
