use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000000, when = NEW), encoding(00000001, when = MUL))]
struct Bad {}

fn main() {}
