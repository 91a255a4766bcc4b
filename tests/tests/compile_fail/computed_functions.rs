use isa_tests::tiny::*;

const fn to_code(value: u8) -> Option<u64> {
    if value.is_power_of_two() { Some(value.ilog2() as u64) } else { None }
}

const fn to_value(code: u64) -> Option<u8> {
    Some(1 << code)
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct Swapped {
    #[operand(computed(to_value, to_code), expected = "a power of two")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct WordsAreNoText {
    #[operand(range = 0..=7, expected = 7)]
    k: u8,
}

fn main() {}
