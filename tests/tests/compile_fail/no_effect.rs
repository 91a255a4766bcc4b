use isa_core::Context;
use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    #[operand(nonzero)]
    a: Gpr,
    #[operand(exclude(Fpr::new(0)))]
    b: Gpr,
    #[operand(range = 1..=9, nonzero)]
    c: u8,
    #[operand(hex)]
    d: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = NEW, alias("old {k}", when = OLD), also("OP"))]
struct Dead {
    #[operand(range(NEW => 0..=7, OLD => 0..=3))]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", opcode = 0)]
struct Empty {
    #[operand(exclude())]
    a: Gpr,
}

const fn zero(_: &Context<'_>) -> Value {
    Value::from_int(0)
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NeverInferred {
    #[operand(range = 0..=15, infer = zero)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NothingToInfer {
    #[operand(range = 3..=3, default = 3, implied, infer = zero)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct InferredFlag {
    #[operand(default, infer = zero)]
    fast: bool,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NeverRestored {
    #[operand(range = 0..=15, restore = zero)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, name = "short", requires = NEW)]
struct Short {}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, suffixes("_long"))]
struct Long {}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Short, Long))]
struct Either {}

#[derive(Instruction)]
#[instruction(name = "op", form(short = OLD))]
struct NeverShort(Either);

const fn two(_: &Context<'_>) -> u8 {
    2
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct NotNarrowed {
    #[operand(range(isa_core::Predicate::ALWAYS => 0..=7, OLD => 0..=3))]
    k: u8,
    #[operand(range = 0..=7, width = two)]
    j: u8,
}

fn main() {}
