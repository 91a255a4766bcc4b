use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(imm[6:3|3:0]))]
struct Bad {
    #[operand(range = 0..=127)]
    imm: i32,
}

fn main() {}
