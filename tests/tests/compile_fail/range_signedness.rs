use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Bad {
    #[operand(range = -128..=255)]
    imm: i32,
}

fn main() {}
