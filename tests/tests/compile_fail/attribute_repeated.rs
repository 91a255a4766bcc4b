use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op")]
#[instruction(syntax = "other")]
struct Bad {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Operand {
    #[operand(range = 0..=9, range = 0..=5)]
    imm: i32,
}

fn main() {}
