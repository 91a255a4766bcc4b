use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[8:1]))]
struct Unaligned {
    #[operand(range = 0..=510)]
    imm: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct RaggedEnd {
    #[operand(range = 0..=255, align = 4)]
    imm: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct NoPowerOfTwo {
    #[operand(range = 0..=6, align = 3)]
    imm: i32,
}

fn main() {}
