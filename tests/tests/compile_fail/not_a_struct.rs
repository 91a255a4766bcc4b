use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op")]
enum Choice {
    A,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op")]
union Either {
    a: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Unnamed(Gpr, Gpr);

fn main() {}
