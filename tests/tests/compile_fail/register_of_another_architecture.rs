use isa_core::register_type;
use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Bad {
    rd: isa_riscv::Gpr,
}

register_type! {
    struct Mixed(isa_riscv::Riscv, R);
}

instruction_set! {
    static SET: Tiny = [..isa_riscv::INSTRUCTIONS];
}

fn main() {}
