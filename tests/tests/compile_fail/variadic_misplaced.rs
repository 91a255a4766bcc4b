use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    rest: Variadic<Gpr>,
    last: Gpr,
}

fn main() {}
