use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Bad {
    #[operand(range = 0..=255)]
    imm: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Negative {
    #[operand(range = -1..=5)]
    imm: u8,
}

fn main() {}
