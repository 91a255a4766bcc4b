use isa_tests::tiny::*;

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{a}, {k}")]
struct Two {
    a: Gpr,
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{k}, {j}")]
struct Swapped {
    #[operand(range = 0..=15)]
    k: u8,
    #[operand(range = 0..=15)]
    j: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{j}, {k}")]
struct Straight {
    #[operand(range = 0..=15)]
    k: u8,
    #[operand(range = 0..=15)]
    j: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, name = "optional")]
struct Optional {
    #[operand(range = 0..=15, default = 3)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Two))]
struct FieldMissing {
    a: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Two))]
struct WrongFile {
    a: Fpr,
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Two, Optional))]
struct FormUnusable {
    a: Gpr,
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Optional))]
struct OtherDefault {
    #[operand(default)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Swapped, Straight))]
struct TextCrosses {
    j: u8,
    k: u8,
}

fn main() {}
