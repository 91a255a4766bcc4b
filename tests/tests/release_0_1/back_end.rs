//! A function through a pass, and code through a buffer.

use isa_core::Instruction;
use isa_core::buffer::CodeBuffer;
use isa_core::function::{MachineFunction, MachineInst, Passes, Position, Rewrite, Stage, Verifier};
use isa_riscv::inst::{Add, Addi, Bne};
use isa_riscv::mir::pseudo::Return;
use isa_riscv::pseudo::Call;
use isa_riscv::reg::{A0, ZERO};
use isa_riscv::{Gpr, Riscv, Subtarget};

use crate::Outcome;

#[test]
fn the_pass_that_breaks_a_function_is_named() -> Outcome {
    let on: Subtarget = "rv64gc".parse()?;
    let mut function = MachineFunction::new("f", &on);
    let (block, sum) = (function.add_block(), function.virt::<Gpr>());
    function[block].live_ins.push(A0.reg());
    function.emit(block, Add::new(sum, A0, ZERO));
    function.push(block, MachineInst::copy(A0, sum));
    function.emit(block, Return {}).reads(A0);

    let fold = Rewrite::new().opcode(Addi::DEFINITION.descriptor()).without("rs2").operand("imm", 0);
    let mut passes = Passes::<MachineFunction>::new()
        .then("fold", |function, verifier| fold.apply(verifier, function, Position { block, index: 0 }).unwrap())
        .then("allocate", |function, _| function.stage = Stage::ALLOCATED);
    let report = passes.run(&mut function, &mut Verifier::new(&Riscv, &on)).unwrap_err();
    assert_eq!((report.pass.as_deref(), report.faults[0].rule.name), (Some("allocate"), "function-properties"));
    Ok(())
}

#[test]
fn code_is_compressed_linked_and_patched() -> Outcome {
    let mut buffer = CodeBuffer::new(&"rv64gc".parse::<Subtarget>()?.strict());
    buffer.set_compression(true);
    let (top, helper) = (buffer.label(), buffer.external("helper"));
    buffer.bind(top)?;
    let step = buffer.emit_patchable(&Addi::new(A0, A0, 0).into())?;
    buffer.emit_to(Bne::new(A0, ZERO, 0), top)?;
    buffer.emit(Call::new(helper.into()))?;

    let code = buffer.finish()?;
    let mut memory = vec![0; code.bytes().len()];
    code.link(&mut memory, 0x1000, |name| (name == "helper").then_some(0x2006))?;
    code.patch(step).set(&mut memory, "imm", -1)?;
    assert_eq!(memory, [0x13, 0x05, 0xf5, 0xff, 0x75, 0xfd, 0x97, 0x10, 0x00, 0x00, 0xe7, 0x80, 0x00, 0x00]);
    Ok(())
}
