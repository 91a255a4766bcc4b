use isa_tests::tiny::*;

isa_core::register_type! {
    struct Wide(Tiny, R) = isa_core::OperandType::new(&[R.range(0, 15).code(16)]);
}

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
struct Bad(Unary<Wide>);

fn main() {}
