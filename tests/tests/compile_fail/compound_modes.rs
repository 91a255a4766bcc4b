use isa_core::compound;
use isa_tests::tiny::*;

#[compound]
#[derive(Clone, Copy)]
struct NoModes {
    base: Gpr,
}

#[compound]
#[mode(bits(all(base[3:0])))]
#[derive(Clone, Copy)]
struct NoText {
    base: Gpr,
}

#[compound]
#[mode("[{base}, {offset}]")]
#[mode("[{ofset}]")]
#[derive(Clone, Copy)]
struct UnknownField {
    base: Gpr,
    #[operand(range = 0..=7, default)]
    offset: u8,
}

#[compound]
#[mode("[{base}]", bitz(all(base[3:0])))]
#[derive(Clone, Copy)]
struct UnknownKey {
    base: Gpr,
}

#[compound]
#[mode("[{base}]")]
#[derive(Clone, Copy)]
struct FieldOfNoMode {
    base: Gpr,
    index: Option<Gpr>,
}

#[compound]
#[mode("[{base}]", bits(all(base[3:0]), more(0)))]
#[mode("({base})", bits(all(base[3:0])))]
#[derive(Clone, Copy)]
struct BitsMissing {
    base: Gpr,
}

#[compound]
#[mode("[{base}]", bits(all(base[3:0]), all(0000)))]
#[derive(Clone, Copy)]
struct BitsTwice {
    base: Gpr,
}

#[compound]
#[mode("[{base}]", base(class = LOW), base(class = HIGH))]
#[derive(Clone, Copy)]
struct FieldTwice {
    base: Gpr,
}

#[compound]
#[mode("[{base}]", let base: Gpr)]
#[derive(Clone, Copy)]
struct LetOfField {
    base: Gpr,
}

#[compound]
#[mode("[{offset}]", offset(range = 0..=3))]
#[derive(Clone, Copy)]
struct IdleKey {
    #[operand(range = 0..=7)]
    offset: u8,
}

#[compound]
#[mode("[{all}]")]
#[derive(Clone, Copy)]
struct Tail {
    all: Variadic<Gpr>,
}

#[compound]
#[mode("{0}")]
struct Tuple(Gpr);

fn main() {}
