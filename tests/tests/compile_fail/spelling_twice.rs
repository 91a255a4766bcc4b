use isa_core::{Choice, OperandType, Style, operand_enum};
use isa_tests::tiny::*;

operand_enum! {
    enum Condition { Equal = 0 => "eq", Zero = 1 => "z" | "EQ" }
}

const UNNAMED: OperandType = OperandType::new(&[Choice::unsigned(1)]).style(Style::Names(&[(0, "off")]));

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 k[3:0]))]
struct Unnamed {
    #[operand(class = UNNAMED)]
    k: i32,
}

fn main() {}
