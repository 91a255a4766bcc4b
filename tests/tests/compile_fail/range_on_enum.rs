use isa_core::operand_enum;
use isa_tests::tiny::*;

operand_enum! {
    enum Size { Byte = 0 => "b", Word = 1 => "w" }
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    #[operand(range = 0..=0)]
    size: Size,
}

fn main() {}
