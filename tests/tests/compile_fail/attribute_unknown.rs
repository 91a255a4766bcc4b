use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, sintax = "op")]
struct Bad {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Operand {
    #[operand(range = 0..=9, aligned = 2)]
    imm: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", flags(lode))]
struct Flag {}

fn main() {}
