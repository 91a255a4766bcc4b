use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {imm}", encoding(00000000 imm[7:0]))]
struct Bad {
    #[operand(range = 1..=9, default)]
    imm: i32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {k}", encoding(00000 k[2:0], when = NEW), encoding(000000 k[1:0], when = OLD))]
struct Cut {
    #[operand(range = 0..=7, default = 4, requires = NEW)]
    k: u8,
}

fn main() {}
