use isa_tests::tiny::*;

isa_core::operand_enum! {
    enum Test { Eq = 0 => "eq", Ne = 1 => "ne" }
    enum Mark { Plus = 0 => "+", Minus = 1 => "-" }
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b{mark}")]
struct NoWord {
    mark: Mark,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b{k}")]
struct Negative {
    #[operand(range = -1..=1)]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b.{test}", suffixes(".w", ""))]
struct Suffixes {
    test: Test,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b{j}{k}")]
struct RunTogether {
    #[operand(range = 0..=15)]
    j: u8,
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "{rd} += {rs}")]
struct Nameless {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "add", syntax = "{rd} += {rs}", also("plus"))]
struct MnemonicNowhere {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "add {mnemonic} {rd}")]
struct MnemonicTwice {
    rd: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{rd} {mnemonic} {rs}")]
struct Update {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(name = "add", mnemonic = " ")]
struct Blank(Update);

#[derive(Instruction)]
#[instruction(name = "add", mnemonic = "2x")]
struct Digit(Update);

#[derive(Instruction)]
#[instruction(name = "add", mnemonic = "+=", opcode = 0)]
struct MarksInFront(Unary);

fn main() {}
