use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0x01 k[7:0]))]
struct BiasToo {
    #[operand(range = -128..=127, pc_relative(from_end, bias = 2))]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NoLength {
    #[operand(range = -128..=127, pc_relative(from_end))]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0x01 k[7:0], when = OLD))]
#[instruction(encoding(0x0001 k[7:0], when = NEW))]
struct TwoLengths {
    #[operand(range = -128..=127, pc_relative(from_end))]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0x01 k[7:0]))]
struct WithValue {
    #[operand(range = -128..=127, pc_relative(from_end = 2))]
    k: i8,
}

fn main() {}
