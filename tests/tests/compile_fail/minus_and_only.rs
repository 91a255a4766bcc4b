use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct NoRange {
    #[operand(minus = 1)]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Nothing {
    #[operand(range = 0..=15, minus = 0)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NoBits {
    #[operand(range = 1..=16, minus = 1)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct BelowZero {
    #[operand(range = 0..=15, minus = 1)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct StillTooWide {
    #[operand(range = 1..=17, minus = 1)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct OutsideItsClass {
    #[operand(class = LOW, only = Gpr::new(8))]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct RangeToo {
    #[operand(range = 0..=7, only = 3)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {k}")]
struct OtherDefault {
    #[operand(only = 3, default = 4)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct ExcludesAnother {
    #[operand(only = 3, nonzero)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct TooWide {
    #[operand(only = 16)]
    k: u8,
}

fn main() {}
