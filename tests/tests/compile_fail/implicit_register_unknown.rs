use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", reads(STATUS))]
struct Undeclared {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", writes(Gpr::new(16)))]
struct PastTheFile {}

fn main() {}
