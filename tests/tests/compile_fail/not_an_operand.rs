use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    text: f32,
}

fn main() {}
