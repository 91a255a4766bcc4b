use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "any", encoding(0000 k[3:0]))]
struct Any {
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "low", overrides(Any), encoding(0000 k[3:0]))]
struct Low {
    #[operand(range = 0..=9)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "high", overrides(Any), encoding(0000 k[3:0]))]
struct High {
    #[operand(range = 10..=15)]
    k: u8,
}

instruction_set! {
    static SET: Tiny = [Any, Low, High];
}

fn main() {}
