use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, alias("short {rt}", rs = rt))]
struct UnknownOperand(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, alias("short {rd}"))]
struct Incomplete(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, alias("far {rd}, {rs}", shift = 4))]
struct OutOfRange(Unary);

fn main() {}
