//! The stack frame. From `sp` upwards it holds the registers that the function must give back, then its spill slots.

use isa_core::function::{Block, MachineFunction, MachineInst, OperandFlags};
use isa_core::{Flags, Inst, SymbolKind};
use isa_riscv::inst::{Add, Addi, Ld, Sd};
use isa_riscv::pseudo::Li;
use isa_riscv::reg::SP;
use isa_riscv::{Gpr, Riscv};

use crate::{SCRATCH, is_callee_saved};

/// Adds the prologue and the epilogues, and turns frame slots into offsets.
pub fn lay_out(function: &mut MachineFunction) {
    let all = || function.blocks.iter().flat_map(|block| &block.instructions);
    let written = all().flat_map(|inst| &inst.operands).filter(|operand| operand.is(OperandFlags::DEF));
    let to_save = written.filter_map(|operand| operand.reg()).filter(|reg| is_callee_saved(*reg));
    let saved: std::collections::BTreeSet<Gpr> = to_save.map(|reg| Gpr::new(reg.index())).collect();
    let offset_of = |slot: u32| 8 * (saved.len() as i64 + i64::from(slot));
    let size = (offset_of(all().filter_map(slot).max().map_or(0, |last| last + 1)) + 15) & !15;
    if size == 0 {
        return;
    }

    for block in (0..function.blocks.len() as u32).map(Block) {
        let body = std::mem::take(&mut function[block].instructions);
        if block == Block(0) {
            add_to_sp(function, block, SP, -size);
            saved.iter().zip(0..).for_each(|(reg, at)| _ = function.emit(block, Sd::new(*reg, SP, 8 * at)));
        }
        for inst in body {
            if inst.opcode.flags().contains(Flags::RETURN) {
                saved.iter().zip(0..).for_each(|(reg, at)| _ = function.emit(block, Ld::new(*reg, SP, 8 * at)));
                add_to_sp(function, block, SP, size);
            }
            match inst.to_inst().zip(slot(&inst)) {
                Some((access, slot)) => access_at(function, block, access, offset_of(slot)),
                None => _ = function.push(block, inst),
            }
        }
    }
    function.recompute_live_ins(&Riscv);
}

fn slot(inst: &MachineInst) -> Option<u32> {
    let symbol = inst.view().operand("offset")?.1.value.symbol()?;
    (symbol.kind == SymbolKind::FrameSlot).then_some(symbol.id)
}

/// `inst` with a value for an operand, if the descriptor takes it.
fn try_with(function: &MachineFunction, inst: Inst, operand: &str, value: i64) -> Option<Inst> {
    inst.with(operand, value).filter(|inst| inst.verify(function.target()).is_ok())
}

fn access_at(function: &mut MachineFunction, block: Block, access: Inst, offset: i64) {
    let access = try_with(function, access, "offset", offset).or_else(|| {
        add_to_sp(function, block, SCRATCH, offset);
        access.with("rs1", SCRATCH)?.with("offset", 0)
    });
    function.emit(block, access.expect("a load or a store has a base and an offset"));
}

fn add_to_sp(function: &mut MachineFunction, block: Block, rd: Gpr, amount: i64) {
    let add = try_with(function, Addi::new(rd, SP, 0).into(), "imm", amount).unwrap_or_else(|| {
        function.emit(block, Li::new(SCRATCH, amount));
        Add::new(rd, SP, SCRATCH).into()
    });
    function.emit(block, add);
}
