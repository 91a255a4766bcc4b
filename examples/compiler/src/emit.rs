//! Allocated functions to bytes, with the little that a program needs of Linux.

use isa_core::buffer::{Code, CodeBuffer, Error, Label};
use isa_core::function::{Block, MachineFunction, MachineInst};
use isa_core::{Flags, Inst, Instruction, SymbolKind, stub};
use isa_riscv::alias::{mv, ret};
use isa_riscv::feature::RV64;
use isa_riscv::inst::{Addi, Ecall, Sb};
use isa_riscv::mir::pseudo::Branch;
use isa_riscv::pseudo::Call;
use isa_riscv::reg::{A0, A1, A2, A7, SP, ZERO};
use isa_riscv::{Gpr, Subtarget};

use crate::SCRATCH;

const RV64I: Subtarget = Subtarget::new().with(RV64);

/// `exit(a0)`. A bad operand here would fail `cargo check`.
const EXIT: &[u8] = stub!(RV64I, [Addi::new(A7, ZERO, 93), Ecall::new()]);

/// `write(1, &a0, 1)`.
const PUTCHAR: &[u8] = stub!(
    RV64I,
    [
        Addi::new(SP, SP, -16),
        Sb::new(A0, SP, 0),
        Addi::new(A0, ZERO, 1),
        mv(A1, SP),
        Addi::new(A2, ZERO, 1),
        Addi::new(A7, ZERO, 64),
        Ecall::new(),
        Addi::new(SP, SP, 16),
        ret(),
    ]
);

/// Gives the code, which starts with its entry point, and how many branches were relaxed.
pub fn emit(functions: &[MachineFunction], subtarget: &Subtarget, compress: bool) -> Result<(Code, usize), Error> {
    let mut buffer = CodeBuffer::new(subtarget);
    buffer.set_compression(compress);
    buffer.set_scratch(Some(SCRATCH.into()));
    let names = functions.iter().map(|function| function.name.as_str()).chain(["putchar"]);
    let callees: Vec<Label> = names.map(|name| buffer.named_label(name)).collect();

    for (_, main) in functions.iter().zip(&callees).filter(|(function, _)| function.name == "main") {
        buffer.emit(Call::new((*main).into()))?;
    }
    buffer.data(EXIT);
    buffer.bind(callees[functions.len()])?;
    buffer.function("putchar");
    buffer.data(PUTCHAR);

    let mut branches = Vec::new();
    for (function, entry) in functions.iter().zip(&callees) {
        buffer.bind(*entry)?;
        buffer.function(&function.name);
        let blocks: Vec<Label> = function.blocks.iter().map(|_| buffer.label()).collect();
        for (index, block) in function.blocks.iter().enumerate() {
            buffer.bind(blocks[index])?;
            for inst in block.instructions.iter().filter(|inst| !is_jump_to(inst, Block(index as u32 + 1))) {
                let start = buffer.position();
                buffer.emit(with_labels(inst, &blocks, &callees))?;
                branches.extend(inst.opcode.flags().contains(Flags::BRANCH).then_some((start, buffer.position())));
            }
        }
    }
    let code = buffer.finish()?;
    let relaxed = branches.iter().filter(|(start, end)| code.offset(*end) - code.offset(*start) > 4).count();
    Ok((code, relaxed))
}

fn is_jump_to(inst: &MachineInst, block: Block) -> bool {
    inst.descriptor() == Some(Branch::DEFINITION.descriptor()) && inst.operands[0].block() == Some(block)
}

/// The instruction with the buffer's labels for its blocks and callees.
fn with_labels(inst: &MachineInst, blocks: &[Label], callees: &[Label]) -> Inst {
    let mut inst = inst.to_inst().unwrap_or_else(|| {
        let [to, from] = [0, 1].map(|at| Gpr::new(inst.operands[at].reg().expect("only copies are left").index()));
        mv(to, from).into()
    });
    for value in inst.values_mut() {
        if let Some(symbol) = value.symbol() {
            *value = if symbol.kind == SymbolKind::Label { blocks } else { callees }[symbol.id as usize].into();
        }
    }
    inst
}
