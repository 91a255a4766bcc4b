use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}, {rt}")]
struct InSyntax {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}, {rs}", encoding(rd[3:0] rt[3:0]))]
struct InEncoding {
    rd: Gpr,
    rs: Gpr,
}

fn main() {}
