use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}, {rs}", encoding(0000 rd[3:0]))]
struct Bad {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}")]
#[instruction(encoding(0000 rd[3:0], when = NEW), encoding(00000000, when = OLD))]
struct OnOneSubtarget {
    rd: Gpr,
}

fn main() {}
