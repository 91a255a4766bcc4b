use isa_core::Context;
use isa_tests::tiny::*;

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}")]
struct Plain {
    a: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}")]
struct Hidden {
    a: Gpr,
    #[operand(range = 2..=2, implied)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Plain, Hidden))]
struct LosesImplied {
    a: Gpr,
    #[operand(default)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}")]
struct BySubtarget {
    a: Gpr,
    #[operand(range(OLD => 2..=2, NEW => 3..=3), implied)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(BySubtarget, Hidden))]
struct ImpliesAnother {
    a: Gpr,
    k: u8,
}

const fn one(_: &Context<'_>) -> Value {
    Value::from_int(1)
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}{?, {k}}")]
struct Inferring {
    a: Gpr,
    #[operand(range = 0..=3, default, infer = one)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}{?, {k}}")]
struct Defaulting {
    a: Gpr,
    #[operand(range = 0..=7, default)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Inferring, Defaulting))]
struct InfersAnother {
    a: Gpr,
    #[operand(default)]
    k: u8,
}

fn main() {}
