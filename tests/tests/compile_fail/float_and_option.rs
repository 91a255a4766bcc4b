use isa_tests::tiny::*;

const fn to_code(value: f64) -> Option<u64> {
    Some(value as u64)
}

const fn to_value(code: u64) -> Option<f64> {
    Some(code as f64)
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct AnyFloat {
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct RangeOfFloats {
    #[operand(range = 0..=7)]
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct FloatInHex {
    #[operand(hex, nonzero, computed(to_code, to_value), expected = "whole")]
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct DecimalsOfInteger {
    #[operand(range = 0..=7, decimals = 2)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct DecimalsAsTheyAre {
    #[operand(decimals = 1, computed(to_code, to_value), expected = "whole")]
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op.{k}")]
struct FloatInMnemonic {
    #[operand(computed(to_code, to_value), expected = "whole")]
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {k}e")]
struct FloatBeforeLetter {
    #[operand(computed(to_code, to_value), expected = "whole")]
    k: f64,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct NoneWithoutCode {
    k: Option<Gpr>,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct ClassWithoutNone {
    #[operand(class = LOW)]
    k: Option<Gpr>,
}

fn main() {}
