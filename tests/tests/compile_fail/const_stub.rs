use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "neg", opcode = 1)]
struct Neg(Unary);

const OLD_TINY: isa_core::Subtarget<Tiny> = isa_core::Subtarget::new().with(OLD);

const _: isa_core::Encoded = match Neg::new(Gpr::new(1), Gpr::new(2)).shift(3).encode(&OLD_TINY) {
    Ok(bytes) => bytes,
    Err(violation) => violation.panic(),
};

fn main() {}
