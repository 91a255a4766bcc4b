//! A compiler that keeps its own IR.

use isa_core::function::{Function, InstView, Position, Rewrite};

use super::*;

/// One block of dynamic instructions, whose registers are all general.
struct Straight(Vec<Inst>);

impl Function for Straight {
    fn name(&self) -> &str {
        "straight"
    }

    fn stage(&self) -> Stage {
        Stage::SSA
    }

    fn block_count(&self) -> usize {
        1
    }

    fn virtual_register_count(&self) -> usize {
        self.0.len()
    }

    fn class(&self, _: u32) -> Class {
        Class::of::<Gpr>()
    }

    fn successors(&self, _: Block) -> impl Iterator<Item = Block> {
        std::iter::empty()
    }

    fn live_ins(&self, _: Block) -> impl Iterator<Item = Reg> {
        std::iter::empty()
    }

    fn instructions(&self, _: Block, mut visit: impl FnMut(InstView<'_>)) {
        self.0.iter().for_each(|inst| visit(MachineInst::of(inst.descriptor(), inst.values(), &GPU).view()));
    }
}

#[test]
fn it_is_verified_and_can_ask_before_a_change() {
    let (a, rd) = (Gpr::virt(0), Gpr::virt(1));
    let mut ir = Straight(vec![Li { rd: a, imm: 1 }.into(), add(rd, a, a).into()]);
    let mut verifier = Verifier::new(&Gpu, &GPU);
    verifier.verify(&ir).unwrap();

    let add = MachineInst::of(ir.0[1].descriptor(), ir.0[1].values(), &GPU);
    let at = Position { block: Block(0), index: 1 };
    let mut ask = |value: i32| Rewrite::new().operand("b", value).preview(&mut verifier, &ir, at, &add.view());
    assert_eq!(ask(127).unwrap()[2].value, 127.into());
    assert_eq!(ask(128).unwrap_err().rule.name, "immediate-range");

    ir.0.reverse();
    assert_eq!(verifier.verify(&ir).unwrap_err().faults[0].rule.name, "def-dominates-use");
}
