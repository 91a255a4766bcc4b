use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "add {r}, {k}", alias("inc {r}", k = 1), alias("INC {r}", k = 2))]
struct Twice {
    r: Gpr,
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "move {a}, {b}", alias("keep {a}", b = a))]
struct AcrossFiles {
    a: Gpr,
    b: Fpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "add {k}", alias("inc {k}", k = 1))]
struct ShownAndFixed {
    #[operand(range = 0..=15)]
    k: u8,
}

fn main() {}
