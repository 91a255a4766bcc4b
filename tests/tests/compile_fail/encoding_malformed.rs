use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(12 imm[0:7]))]
struct Bad {
    #[operand(range = 0..=255)]
    imm: i32,
}

fn main() {}
