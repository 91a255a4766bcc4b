use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Bad {
    #[operand(range = 0..=256)]
    imm: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Signed {
    #[operand(range = -129..=127)]
    imm: i32,
}

fn main() {}
