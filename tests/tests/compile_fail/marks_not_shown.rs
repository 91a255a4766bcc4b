use isa_core::{Mark, OperandType};
use isa_tests::tiny::*;

const NEG: Mark = Mark::new(0);
const MARKED: OperandType = OperandType::new(&[R.all()]).marks(&[NEG]);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(000 k.NEG k[3:0]))]
struct Marked {
    #[operand(class = MARKED)]
    k: Gpr,
}

fn main() {}
