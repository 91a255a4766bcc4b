use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
struct First(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 2)]
struct Second(Unary);

instruction_set! {
    static SET: Tiny = [First, Second];
}

fn main() {}
