use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}", encoding(00000 rd[2:0]))]
struct Bad {
    rd: Gpr,
}

fn main() {}
