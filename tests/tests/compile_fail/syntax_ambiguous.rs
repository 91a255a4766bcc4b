use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}{b}")]
struct Abutting {
    #[operand(range = 0..=15)]
    a: u8,
    #[operand(range = 0..=15)]
    b: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a} {b}")]
struct Minus {
    #[operand(range = 0..=15)]
    a: u8,
    #[operand(range = -8..=7)]
    b: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {r}{?, {a}}{?, {b}}")]
struct Groups {
    r: Gpr,
    #[operand(range = 0..=15, default)]
    a: u8,
    #[operand(range = 0..=15, default)]
    b: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op{?[{a}]}x")]
struct Joined {
    #[operand(range = 0..=15, default)]
    a: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op{? {a}}")]
struct Invisible {
    #[operand(default = true)]
    a: bool,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op")]
struct Hidden {
    #[operand(range = 0..=15, implied)]
    a: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", suffixes("+"))]
struct Suffix {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op{! {sync}}")]
struct ClearFlagIsNothing {
    #[operand(default = true)]
    sync: bool,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op{? {signed}{?, {wide}}}")]
struct SilentWithin {
    #[operand(default = true)]
    signed: bool,
    wide: bool,
}

fn main() {}
