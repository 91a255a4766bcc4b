//! The function verifier, the ready IR, rewrites and passes, through the public API.
#![cfg(feature = "alloc")]
#![allow(missing_docs)]

mod flow;
mod gpu;
mod memory;
mod own_ir;
mod rewrites;

use gpu::*;
use isa_core::function::{
    Block, Class, MachineFunction, MachineInst, MachineOperand, Opcode, OperandFlags as Is, Part, Stage, Verifier,
};
use isa_core::{Flags, Inst, Reg, Symbol, SymbolKind};

fn start() -> (MachineFunction, Block) {
    let mut function = MachineFunction::new("f", &GPU);
    let entry = function.add_block();
    (function, entry)
}

fn broken(function: &MachineFunction) -> Vec<&'static str> {
    Verifier::new(&Gpu, &GPU).faults(function).iter().map(|fault| fault.rule.name).collect()
}

fn constant(function: &mut MachineFunction, block: Block) -> Gpr {
    let rd = function.virt();
    function.emit(block, Li { rd, imm: 1 });
    rd
}

fn jump(to: Block) -> Inst {
    Inst::from(Jump { to: 0 }).with("to", to).unwrap()
}

fn branch(a: Gpr, to: Block) -> Inst {
    Inst::from(BranchIfZero { a, to: 0 }).with("to", to).unwrap()
}

const NOTHING: [&str; 0] = [];

#[test]
fn the_builder_adds_flags_ties_and_implicit_operands() {
    let (mut f, entry) = start();
    let a = constant(&mut f, entry);
    let (tied, early, sum) = (f.virt(), f.virt(), f.virt());
    f.emit(entry, Mac { rd: tied, a, b: a, c: a });
    f.emit(entry, Mad { rd: early, a, b: a, c: tied.into() });
    f.emit(entry, Adds { rd: sum, a, b: SP });
    f.emit(entry, jump(entry));
    assert_eq!(broken(&f), NOTHING);
    let listing = "function f:
  bb.0: successors: bb.0
    %0:Gpr = li 1
    %1:Gpr = mac %0, %0, %0(tied-def 0)
    early-clobber %2:Gpr = mad %0, %0, %1
    %3:Gpr = adds %0, $r15, implicit-def $flags
    j %bb.0
";
    assert_eq!(f.to_string(), listing);
}

#[test]
fn every_fault_is_collected_with_its_place_and_data() {
    let (mut f, entry) = start();
    let (a, never) = (f.virt(), f.virt());
    f.emit(entry, Li { rd: a, imm: 128 });
    f.emit(entry, Adds { rd: a, a, b: never }).operands.pop();
    let report = Verifier::new(&Gpu, &GPU).verify(&f).unwrap_err();
    let found: Vec<_> = report.faults.iter().map(|it| (it.rule.name, it.instruction, it.operand)).collect();
    let expected = [
        ("immediate-range", Some(0), Some(1)),
        ("implicit-operands", Some(1), None),
        ("ssa-single-def", Some(1), Some(0)),
        ("virtual-register-defined", Some(1), Some(2)),
    ];
    assert_eq!(found, expected);
    assert_eq!(report.faults[0].violation.as_ref().unwrap().value(), Some(128.into()));
}

#[test]
fn a_virtual_register_needs_a_subclass_of_the_operand() {
    let (mut f, entry) = start();
    let any = constant(&mut f, entry);
    let low = f.virt_in(Class::new("low", LOW.choices()));
    f.push(entry, MachineInst::copy(low, any));
    f.emit(entry, Store { value: Gpr::virt(low.index()), base: any });
    assert_eq!(broken(&f), NOTHING);
    f.emit(entry, Store { value: any, base: any });
    assert_eq!(broken(&f), ["register-class"]);
}

#[test]
fn sub_registers_exist_and_fit() {
    let (mut f, entry) = start();
    let (pair, rd): (Pair, Gpr) = (f.virt(), f.virt());
    f.emit(entry, LoadPair { rd: pair, base: SP });
    f.emit(entry, add(rd, SP, SP));
    for (part, rules) in
        [(Part::new(1, 1), &[][..]), (Part::new(2, 1), &["subregister-index"]), (Part::new(0, 2), &["register-class"])]
    {
        f[entry].instructions[1].operands[1].value = part.of(pair.reg()).value();
        assert_eq!(broken(&f), rules, "{part:?}");
    }
}

#[test]
fn tuples_are_built_from_lanes_that_exist_once() {
    let (low, high) = (Part::new(0, 1), Part::new(1, 1));
    for (second, rules) in [(high, &[][..]), (low, &["reg-sequence-lanes"]), (Part::new(2, 1), &["reg-sequence-lanes"])]
    {
        let (mut f, entry) = start();
        let (a, pair, next): (_, Pair, Pair) = (constant(&mut f, entry), f.virt(), f.virt());
        f.push(entry, MachineInst::reg_sequence(pair, [(a, low), (a, second)]));
        f.push(entry, MachineInst::insert_subreg(next, pair, a, high));
        assert_eq!(broken(&f), rules);
        f[entry].instructions[2] = MachineInst::insert_subreg(next, pair, pair, high);
        assert_eq!(broken(&f).last(), Some(&"insert-subreg-shape"));
        f[entry].instructions[2] = MachineInst::copy(next, a);
        assert_eq!(broken(&f).last(), Some(&"copy-size"));
    }
}

#[test]
fn the_stage_decides_what_is_legal() {
    let (mut f, entry) = start();
    let (a, rd) = (constant(&mut f, entry), f.virt());
    f.emit(entry, Mac { rd, a, b: a, c: a });
    f.stage = Stage::OUT_OF_SSA;
    assert_eq!(broken(&f), ["tied-operands"]);
    f[entry].instructions[1].operands[0].value = a.value();
    assert_eq!(broken(&f), NOTHING);
    f.stage = Stage::ALLOCATED;
    assert_eq!(broken(&f), ["function-properties"; 5]);
}

#[test]
fn an_early_clobber_result_may_only_overlap_an_input_that_does_not_matter() {
    let (mut f, entry) = start();
    f[entry].live_ins.push(R.reg(1));
    f.emit(entry, Mad { rd: Gpr::new(1), a: Gpr::new(1), b: SP, c: SP.into() });
    assert!(Verifier::new(&Gpu, &GPU).verify(&f).is_err());
    f[entry].instructions[0].operands[1].flags |= Is::UNDEF;
    assert_eq!(broken(&f), NOTHING);
}

#[test]
fn a_call_clobbers_what_its_mask_does_not_preserve() {
    const SAVED: &[Reg] = &[R.reg(8).with_width(4)];
    for (read, rules) in [(0, &[][..]), (9, &[]), (1, &["physical-register-defined"])] {
        let (mut f, entry) = start();
        f[entry].live_ins.extend([R.reg(1), R.reg(9)]);
        f.emit(entry, Call { callee: SP }).preserves(SAVED).writes(R.reg(0));
        f.emit(entry, Return {}).reads(R.reg(read));
        assert_eq!(broken(&f), rules);
    }
}

#[test]
fn a_bundle_reads_before_it_writes() {
    let (mut f, entry) = start();
    f.emit(entry, Li { rd: Gpr::new(1), imm: 0 });
    f.emit(entry, Store { value: Gpr::new(1), base: SP }).bundled = true;
    assert_eq!(broken(&f), ["physical-register-defined"]);
    f[entry].instructions[1].operands[0].flags |= Is::INTERNAL;
    assert_eq!(broken(&f), NOTHING);
}

#[test]
fn a_frame_slot_stands_for_an_input_register_and_annotations_suit_the_opcode() {
    let (mut f, entry) = start();
    let slot = Symbol::new(SymbolKind::FrameSlot, 0);
    let pair: Pair = f.virt();
    f.emit(entry, Inst::from(LoadPair { rd: pair, base: SP }).with("base", slot).unwrap());
    assert_eq!(broken(&f), NOTHING);
    f[entry].instructions[0].memory = Flags::STORE;
    assert_eq!(broken(&f), ["memory-operand"]);
}

#[test]
fn call_frames_pair_up_on_every_path() {
    let frame = |opcode| MachineInst::new(opcode, [16, 0].map(MachineOperand::input));
    let (mut f, entry) = start();
    let (middle, exit) = (f.add_block(), f.add_block());
    f.push(entry, frame(Opcode::CallFrameSetup));
    f.emit(entry, branch(SP, exit));
    f[entry].successors.push(middle);
    f[middle].successors.push(exit);
    f.push(exit, frame(Opcode::CallFrameDestroy));
    f.emit(exit, Return {});
    assert_eq!(broken(&f), NOTHING);
    f.push(middle, frame(Opcode::CallFrameDestroy));
    assert_eq!(broken(&f), ["call-frame"]);
}

#[test]
fn numbers_that_name_nothing_are_reported() {
    let (mut f, entry) = start();
    f.emit(entry, add(Gpr::virt(u32::MAX), Gpr::new(u32::MAX), SP));
    f.emit(entry, jump(Block(u32::MAX)));
    let mut rules = broken(&f);
    rules.sort_unstable();
    rules.dedup();
    assert_eq!(rules, ["block-reference", "physical-register-defined", "register-class", "virtual-register-defined"]);
    assert_eq!(broken(&MachineFunction::new("empty", &GPU)), NOTHING);
}
