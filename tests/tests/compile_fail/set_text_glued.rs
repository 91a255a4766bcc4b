use isa_core::{Half, OperandType};
use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "line", syntax = "draw {n}")]
struct Line {
    #[operand(range = 0..=7)]
    n: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "block", syntax = "draw {w}x{h}")]
struct Block {
    #[operand(range = 0..=7)]
    w: u8,
    #[operand(range = 0..=7)]
    h: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "solid", syntax = "draw {w}x{h}")]
struct Solid {
    #[operand(range = 1..=7)]
    w: u8,
    #[operand(range = 1..=7)]
    h: u8,
}

instruction_set! { static AS_HEX: Tiny = [Line, Block]; }
instruction_set! { static NEVER_ZERO: Tiny = [Line, Solid]; }

const UPPER: OperandType = OperandType::new(&[R.all().half(Half::High)]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "half", syntax = "clear {r}")]
struct OfHalf {
    #[operand(class = UPPER)]
    r: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "whole", syntax = "clear {r}.h")]
struct OfWhole {
    r: Gpr,
}

instruction_set! { static AS_HALF: Tiny = [OfHalf, OfWhole]; }

fn main() {}
