use isa_tests::tiny::*;

const fn to_code(value: u8) -> Option<u64> {
    if value.is_power_of_two() { Some(value.ilog2() as u64) } else { None }
}

const fn to_value(code: u64) -> Option<u8> {
    Some(1 << code)
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct OneWay {
    #[operand(computed(to_code), expected = "a power of two")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct Unexplained {
    #[operand(computed(to_code, to_value))]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct NoWords {
    #[operand(computed(to_code, to_value), expected = "")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct OnRegister {
    #[operand(computed(to_code, to_value), expected = "a power of two")]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct TwoCodes {
    #[operand(range = 1..=128, minus = 1, computed(to_code, to_value), expected = "a power of two")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(00000 k[2:0]))]
struct DefaultWithoutCode {
    #[operand(default = 3, computed(to_code, to_value), expected = "a power of two")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0000000 k[2])?; 000000 k[1:0]))]
struct InOptionalWord {
    #[operand(computed(to_code, to_value), expected = "a power of two")]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0x00))]
struct Unplaced {
    #[operand(computed(to_code, to_value), expected = "a power of two")]
    k: u8,
}

fn main() {}
