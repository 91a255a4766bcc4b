use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = any(MUL, MULL))]
struct Bad {}

fn main() {}
