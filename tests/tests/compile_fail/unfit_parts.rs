use isa_core::{OperandType, RegisterFile};
use isa_tests::tiny::*;

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{rd}", encoding(0000 rd[3:0]))]
struct Short {
    rd: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Short))]
struct Inner {
    rd: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Inner))]
struct FamilyAsForm {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "raise {k}", encoding(0000000 k))]
struct CodesPastTheBits {
    #[operand(range = 0..=1, minus = -8)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "pair {rd}, {rs}", rules(never), encoding(00 rd[3:2]=rs[3] rd[1:0] rs[1:0]))]
struct RunsOfTwoLengths {
    rd: Gpr,
    rs: Gpr,
}

#[rule(name = "never")]
const fn never() -> Option<Finding> {
    None
}

isa_core::architecture! {
    struct Marked { name: "marked", byte_order: Big, files: { P = RegisterFile::new("%r", 4), Q = RegisterFile::new("q", 4) } }
}
isa_core::register_type! { struct Percent(Marked, P); }
isa_core::register_union! { struct Either(Marked) = OperandType::new(&[P.all(), Q.all()]); }

#[derive(Instruction)]
#[instruction(isa = Marked, syntax = "op{a}")]
struct RegisterIsNoWord {
    a: Percent,
}

#[derive(Instruction)]
#[instruction(isa = Marked, syntax = "any {a}", encoding(00000 a[2:0]))]
struct UnionWithOneCode {
    a: Either,
}

fn main() {}
