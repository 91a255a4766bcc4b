//! Rewrites and the pass runner.

use isa_core::Instruction;
use isa_core::function::{Passes, Position, Rewrite};

use super::*;

/// A constant, then what `make` builds from it and a fresh result.
fn with<I: Into<Inst>>(make: impl Fn(Gpr, Gpr) -> I) -> (MachineFunction, Position, Verifier) {
    let (mut f, block) = start();
    let (a, rd) = (constant(&mut f, block), f.virt());
    f.emit(block, make(rd, a));
    f.emit(block, Return {});
    (f, Position { block, index: 1 }, Verifier::new(&Gpu, &GPU))
}

#[test]
fn an_operand_is_judged_together_with_the_others() {
    let (mut f, at, mut verifier) = with(|rd, a| add(rd, a, a));
    let second = Rewrite::new().operand("b", 2);
    assert!(second.check(&mut verifier, &f, at).is_ok());
    Rewrite::new().operand("a", 1).apply(&mut verifier, &mut f, at).unwrap();
    let before = f[at].clone();
    assert_eq!(second.apply(&mut verifier, &mut f, at).unwrap_err().rule.name, "one-constant");
    assert_eq!(f[at], before);
}

#[test]
fn a_new_opcode_brings_its_ties_and_early_clobber() {
    let (mut f, at, mut verifier) = with(|rd, a| Mac { rd, a, b: a, c: a });
    let tied = f[at].clone();
    assert_eq!(Rewrite::new().operand("c", 0).check(&mut verifier, &f, at).unwrap_err().rule.name, "operand-kind");
    Rewrite::new().opcode(Mad::DEFINITION.descriptor()).apply(&mut verifier, &mut f, at).unwrap();
    assert!(f[at].operands[0].is(Is::EARLY_CLOBBER) && f[at].operands[3].tied.is_none());
    Rewrite::new().opcode(Mac::DEFINITION.descriptor()).apply(&mut verifier, &mut f, at).unwrap();
    assert_eq!(f[at], tied);
}

#[test]
fn a_new_opcode_brings_its_implicit_operands_and_keeps_added_ones() {
    let (mut f, at, mut verifier) = with(|rd, a| add(rd, a, a));
    let plain = f[at].reads(SP).clone();
    Rewrite::new().opcode(Adds::DEFINITION.descriptor()).apply(&mut verifier, &mut f, at).unwrap();
    assert!(f.to_string().contains("adds %0, %0, implicit $r15, implicit-def $flags"), "{f}");
    Rewrite::new().opcode(Add::DEFINITION.descriptor()).apply(&mut verifier, &mut f, at).unwrap();
    assert_eq!(f[at], plain);
}

#[test]
fn a_rewrite_that_would_lose_or_invent_an_operand_changes_nothing() {
    let (mut f, at, mut verifier) = with(|rd, a| add(rd, a, a));
    let before = f[at].clone();
    for rewrite in [
        Rewrite::new().opcode(Mad::DEFINITION.descriptor()),
        Rewrite::new().opcode(Li::DEFINITION.descriptor()).operand("imm", 2),
        Rewrite::new().operand("nothing", 2),
    ] {
        assert_eq!(rewrite.apply(&mut verifier, &mut f, at).unwrap_err().rule.name, "rewrite");
        assert_eq!(f[at], before);
    }
    let to_constant = Rewrite::new().opcode(Li::DEFINITION.descriptor()).operand("imm", 2);
    to_constant.without("a").without("b").apply(&mut verifier, &mut f, at).unwrap();
    assert!(f.to_string().contains("%1:Gpr = li 2"), "{f}");
}

#[test]
fn the_runner_names_the_first_pass_that_breaks_the_function() {
    let (mut f, at, mut verifier) = with(|rd, a| Mac { rd, a, b: a, c: a });
    let mut passes = Passes::<MachineFunction>::new()
        .then("harmless", |_, _| {})
        .then("fold", |f, _| {
            f[at].opcode = Mad::DEFINITION.descriptor().into();
            f[at].operands[3] = MachineOperand::input(1);
        })
        .then("later", |_, _| panic!("ran after a broken pass"));
    let report = "\
error[early-clobber-flag]: mad: `rd` is written before the inputs are all read, but is not marked `early-clobber`
 --> after pass `fold`, function `f`, bb.0, instruction 1, operand 0
      0 | %0:Gpr = li 1
  >   1 | %1:Gpr = mad %0, %0, 1
      2 | ret
";
    assert_eq!(passes.run(&mut f, &mut verifier).unwrap_err().to_string(), report);
    assert_eq!(passes.run(&mut f, &mut verifier).unwrap_err().pass, None);
}
