use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(0 imm[7:4|2:0]))]
struct Bad {
    #[operand(range = 0..=255)]
    imm: i32,
}

fn main() {}
