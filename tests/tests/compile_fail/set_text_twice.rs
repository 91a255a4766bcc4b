use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "add {r}, {k}", alias("inc {r}", k = 1))]
struct Add {
    r: Gpr,
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "inc {r}")]
struct Inc {
    r: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "direct", syntax = "load {k}")]
struct Direct {
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "indirect", syntax = "load ({k})")]
struct Indirect {
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "or", suffixes(".w"))]
struct Wide {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "or.w")]
struct Dotted {}

instruction_set! {
    static SET: Tiny = [Add, Inc];
}

instruction_set! {
    static SET1: Tiny = [Direct, Indirect];
}

instruction_set! {
    static SET2: Tiny = [Wide, Dotted];
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "binary", syntax = "load 0b1")]
struct Binary {}

instruction_set! {
    static SET3: Tiny = [Direct, Binary];
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "negative", syntax = "set {k}")]
struct Negative {
    #[operand(range = -60..=-50)]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "huge", syntax = "set {k}")]
struct Huge {
    #[operand(range = 0..=u64::MAX)]
    k: u64,
}

instruction_set! {
    static SET4: Tiny = [Negative, Huge];
}

fn main() {}
