use isa_tests::tiny::*;

isa_core::features! {
    static OTHERS;
    VECTOR = "vector";
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", requires = VECTOR)]
struct Bad {}

fn main() {}
