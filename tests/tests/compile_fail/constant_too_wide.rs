use isa_tests::tiny::*;

const MODE: u8 = 4;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(000000 {MODE}[1:0]))]
struct Bad {}

fn main() {}
