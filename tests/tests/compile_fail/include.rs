use isa_core::{fields, includes};
use isa_tests::tiny::*;

#[fields]
struct Pair<T> {
    a: T,
    b: T,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct Twice {
    a: Gpr,
    #[operand(include)]
    pair: Pair<Gpr>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct TooFew {
    #[operand(include)]
    pair: Pair,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct TooMany {
    #[operand(include)]
    pair: Pair<Gpr, Fpr>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct Narrowed {
    #[operand(include, def)]
    pub pair: Pair<Gpr>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct NoPath {
    #[operand(include)]
    pair: (Gpr, Gpr),
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct Nothing {
    a: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny)]
struct Forgotten {
    #[operand(include)]
    a: Gpr,
}

#[fields]
#[derive(Clone)]
struct Derived {
    a: Gpr,
}

#[fields]
struct Unnamed(Gpr);

fn main() {}
