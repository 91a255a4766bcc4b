use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad<T> {
    rd: T,
}

fn main() {}
