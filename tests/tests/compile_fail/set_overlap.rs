use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "neg", opcode = 1, requires = NEW)]
struct Neg(Unary);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "halt", requires = MUL, encoding(000001 00 0000 0000))]
struct Halt {}

instruction_set! {
    static SET: Tiny = [Neg, Halt];
}

fn main() {}
