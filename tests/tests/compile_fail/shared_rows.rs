use isa_core::{Finding, Format, instructions, rule};
use isa_tests::tiny::*;

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, encoding(opcode[3:0] k[3:0]))]
struct Short {
    #[operand(range = 0..=15)]
    k: u8,
}

#[rule]
const fn idle() -> Option<Finding> {
    None
}

instructions! {
    static ROWS;

    #[instruction(name = "up", opcode = 1)]
    type Up = Row<Short>;
    #[instruction(name = "down", opcode = 16)]
    type Down = Row<Short>;
    #[instruction(name = "left", opcode = 3, rules(idle))]
    type Left = Row<Short>;
}

instructions! {
    static MISWRITTEN;

    #[instruction(name = "right", opcode = 4)]
    type Right = Short;
}

fn main() {
    let _: Up = Down::new(1);
}
