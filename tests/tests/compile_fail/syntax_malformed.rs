use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd")]
struct Bad {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "{rd}")]
struct NoMnemonic {
    rd: Gpr,
}

fn main() {}
