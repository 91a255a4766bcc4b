use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(k[7:0]))]
struct Unsigned {
    #[operand(range = 0..=u64::MAX)]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Past64Bits {
    #[operand(range = 0..=1_u128 << 64)]
    k: u64,
}

fn main() {}
