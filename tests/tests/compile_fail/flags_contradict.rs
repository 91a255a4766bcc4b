use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", flags(branch, call))]
struct Bad {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", flags(branch, conditional, barrier))]
struct Barrier {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", flags(load, conditional))]
struct Alone {}

fn main() {}
