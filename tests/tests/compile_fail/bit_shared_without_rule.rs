use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {a}, {b}", encoding(a[4]=b[3] a[3:0] b[2:0]))]
struct Bad {
    #[operand(range = 0..=31)]
    a: i32,
    #[operand(range = 0..=15)]
    b: i32,
}

fn main() {}
