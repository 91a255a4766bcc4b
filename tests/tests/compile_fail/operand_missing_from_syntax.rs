use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}")]
struct Bad {
    rd: Gpr,
    rs: Gpr,
}

fn main() {}
