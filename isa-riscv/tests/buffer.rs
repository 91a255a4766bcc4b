//! RISC-V in a code buffer: relaxation, specifiers, padding and compression.
#![cfg(feature = "alloc")]

use isa_core::buffer::{CodeBuffer, Error, ErrorKind};
use isa_core::{Inst, Value};
use isa_riscv::inst::*;
use isa_riscv::mir::pseudo::Branch;
use isa_riscv::pseudo::{Call, Lga, Lla};
use isa_riscv::reg::*;
use isa_riscv::specifier::{HI, LO};
use isa_riscv::{INSTRUCTIONS, Subtarget};

const MIB: usize = 1 << 20;

fn on(name: &str) -> Subtarget {
    name.parse().unwrap()
}

fn text(bytes: &[u8], subtarget: &Subtarget) -> String {
    let lines = INSTRUCTIONS.disassemble(bytes, subtarget).map(|(_, inst)| inst.unwrap().to_string());
    lines.collect::<Vec<_>>().join("; ")
}

/// What `branch` becomes with `gap` bytes between it and its label, which lies behind it if `gap` is negative.
fn over(isa: &str, branch: impl Into<Inst>, gap: isize, scratch: bool) -> Result<String, Error> {
    let (subtarget, mut branch, filler) = (on(isa), branch.into(), vec![0; gap.unsigned_abs()]);
    let mut buffer = CodeBuffer::new(&subtarget);
    buffer.set_compression(true);
    buffer.set_scratch(scratch.then_some(T6.reg()));
    let label = buffer.named_label("there");
    *branch.values_mut().last_mut().unwrap() = label.into();
    if gap < 0 {
        buffer.bind(label)?;
        buffer.data(&filler);
    }
    let start = buffer.position();
    buffer.emit_inst(&branch)?;
    let end = buffer.position();
    if gap >= 0 {
        buffer.data(&filler);
        buffer.bind(label)?;
    }
    let code = buffer.finish()?;
    Ok(text(&code.bytes()[code.offset(start)..code.offset(end)], &subtarget))
}

#[test]
fn a_branch_takes_the_shortest_form_that_reaches() {
    let mib = MIB as isize;
    for (gap, expected) in [
        (252, "c.beqz a0, 254"),
        (254, "beq a0, zero, 258"),
        (4090, "beq a0, zero, 4094"),
        (4092, "bne a0, zero, 8; jal zero, 4096"),
        (mib - 6, "bne a0, zero, 8; jal zero, 1048574"),
        (mib - 4, "bne a0, zero, 12; auipc t6, 256; jalr zero, 4(t6)"),
        (-256, "c.beqz a0, -256"),
        (-258, "beq a0, zero, -258"),
        (-4096, "beq a0, zero, -4096"),
        (-4098, "bne a0, zero, 8; jal zero, -4102"),
        (4 - mib, "bne a0, zero, 8; jal zero, -1048576"),
        (2 - mib, "bne a0, zero, 12; auipc t6, 1048320; jalr zero, -2(t6)"),
    ] {
        assert_eq!(over("rv64gc", Beq::new(A0, ZERO, 0), gap, true).unwrap(), expected);
        assert_eq!(over("rv64gc", CBeqz::new(A0, 0), gap, true).unwrap(), expected);
    }
}

#[test]
fn each_branch_has_its_opposite() {
    for (branch, opposite) in [
        (Inst::from(Beq::new(A0, A1, 0)), "bne"),
        (Bne::new(A0, A1, 0).into(), "beq"),
        (Blt::new(A0, A1, 0).into(), "bge"),
        (Bge::new(A0, A1, 0).into(), "blt"),
        (Bltu::new(A0, A1, 0).into(), "bgeu"),
        (Bgeu::new(A0, A1, 0).into(), "bltu"),
    ] {
        assert_eq!(over("rv32i", branch, 5000, false).unwrap(), format!("{opposite} a0, a1, 8; jal zero, 5004"));
    }
}

#[test]
fn a_far_jump_needs_a_register() {
    let far = MIB as isize;
    assert_eq!(over("rv64gc", Jal::new(RA, 0), far, false).unwrap(), "auipc ra, 256; jalr ra, 8(ra)");
    assert_eq!(over("rv64gc", Branch { target: 0 }, far, true).unwrap(), "auipc t6, 256; jalr zero, 8(t6)");
    assert_eq!(over("rv64gc", Branch { target: 0 }, 8, true).unwrap(), "c.j 10");
    assert_eq!(over("rv32gc", Jal::new(RA, 0), 8, false).unwrap(), "c.jal 10");
    assert_eq!(over("rv64gc", Jal::new(RA, 0), 8, false).unwrap(), "jal ra, 12");
    for jump in [Inst::from(Jal::new(ZERO, 0)), Blt::new(A0, A1, 0).into()] {
        let error = over("rv64gc", jump, far, false).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfReach { .. }) && error.symbol() == Some("there"), "{error}");
    }
}

#[test]
fn addresses_are_split_and_checked() {
    let link = |isa: &str, absolute: bool, address: u64| {
        let subtarget = on(isa);
        let mut buffer = CodeBuffer::new(&subtarget);
        let symbol = buffer.external("symbol");
        if absolute {
            buffer.emit_to(Lui::new(A0, 0), symbol.with_specifier(HI))?;
            buffer.emit_to(Lw::new(A0, A0, 0), symbol.with_specifier(LO))?;
        } else {
            buffer.emit(Lla::new(A0, symbol.into()))?;
        }
        let mut memory = [0; 8];
        buffer.finish()?.link(&mut memory, 0x1000, |_| Some(address))?;
        Ok::<_, Error>(text(&memory, &subtarget))
    };
    assert_eq!(link("rv64i", true, 0x1800).unwrap(), "lui a0, 2; lw a0, -2048(a0)");
    assert_eq!(link("rv64i", true, 0x7fff_f7ff).unwrap(), "lui a0, 524287; lw a0, 2047(a0)");
    assert!(link("rv64i", true, 0x7fff_f800).is_err());
    assert_eq!(link("rv32i", true, 0xffff_fffc).unwrap(), "lui a0, 0; lw a0, -4(a0)");
    assert!(link("rv32i", true, 1 << 32).is_err());
    assert_eq!(link("rv64i", false, 0).unwrap(), "auipc a0, 1048575; addi a0, a0, 0");
    assert_eq!(link("rv64i", false, 0x8000_07ff).unwrap(), "auipc a0, 524287; addi a0, a0, 2047");
    assert!(link("rv64i", false, 0x8000_0800).is_err());
}

#[test]
fn padding_does_nothing_and_a_table_entry_needs_a_linker() {
    let rv64 = on("rv64gc");
    let mut buffer = CodeBuffer::new(&rv64);
    let start = buffer.label();
    buffer.bind(start).unwrap();
    buffer.emit(Call::new(start.into())).unwrap();
    buffer.emit(CEbreak::new()).unwrap();
    buffer.align(4);
    let expected = "auipc ra, 0; jalr ra, 0(ra); c.ebreak; c.nop; addi zero, zero, 0";
    assert_eq!(text(buffer.clone().finish().unwrap().bytes(), &rv64), expected);

    buffer.emit(Lga::new(A0, start.into())).unwrap();
    let error = buffer.finish().unwrap().link(&mut [0; 24], 0, |_| Some(0)).unwrap_err();
    assert_eq!(*error.kind(), ErrorKind::NeedsLinker);
}

fn compressed(inst: &Inst, subtarget: &Subtarget) -> Vec<u8> {
    let mut buffer = CodeBuffer::new(subtarget);
    buffer.set_compression(true);
    buffer.emit_inst(inst).unwrap();
    buffer.finish().unwrap().bytes().to_vec()
}

#[test]
fn compression_keeps_to_the_subtarget_and_makes_no_hint() {
    for (isa, inst, expected) in [
        ("rv64gc", Inst::from(Add::new(A0, A1, A0)), "c.add a0, a1"),
        ("rv64g", Add::new(A0, A1, A0).into(), "add a0, a1, a0"),
        ("rv64gc", Sub::new(A0, A1, A0).into(), "sub a0, a1, a0"),
        ("rv64gc", Mul::new(A0, A0, A1).into(), "mul a0, a0, a1"),
        ("rv64gc_zcb", Mul::new(A0, A0, A1).into(), "c.mul a0, a1"),
        ("rv64gc", Ld::new(RA, SP, 504).into(), "c.ldsp ra, 504(sp)"),
        ("rv64gc", Ld::new(RA, SP, 512).into(), "ld ra, 512(sp)"),
        ("rv64gc", Addi::new(ZERO, ZERO, 1).into(), "addi zero, zero, 1"),
        ("rv64gc", Slli::new(A0, A0, 0).into(), "slli a0, a0, 0"),
    ] {
        assert_eq!(text(&compressed(&inst, &on(isa)), &on(isa)), expected);
    }
}

/// Each legal instruction of four bytes and up to three operands, over some registers and numbers.
fn grid(subtarget: &Subtarget) -> Vec<Inst> {
    let registers = [0, 1, 2, 8, 10, 16].map(|index| [X.reg(index), X.reg(index).with_width(2)]).concat();
    let numbers = [-528, -512, -258, -256, -33, -32, -1, 0, 1, 2, 3, 4, 31, 32, 124, 128, 248, 252, 254, 255, 256];
    let numbers = numbers.into_iter().chain([496, 504, 512, 1020, 1024, 2046, 2048, 0xf_ffdf, 0xf_ffe0]);
    let registers = registers.into_iter().chain([F.reg(0), F.reg(8)]).map(Value::from);
    let values: Vec<Value> = registers.chain(numbers.map(Value::from_int)).collect();
    let long = INSTRUCTIONS.available(subtarget).filter(|it| !it.is_pseudo() && !it.name().starts_with("c."));
    let plain = long.filter(|it| it.operands().len() <= 3 && !it.name().starts_with("csr"));
    let each = plain.flat_map(|descriptor| {
        descriptor.operands().iter().fold(vec![Inst::blank(descriptor)], |so_far, operand| {
            let legal = || values.iter().filter(|value| operand.choice(**value, subtarget).is_some());
            so_far.iter().flat_map(|inst| legal().filter_map(|value| inst.with(operand.name, *value))).collect()
        })
    });
    each.filter(|inst| inst.verify(subtarget).is_ok()).collect()
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn compression_agrees_with_llvm() {
    for (isa, triple, features) in [
        ("rv64imfdc_zcb_zba_zbb", "riscv64", "+m,+f,+d,+c,+zcb,+zba,+zbb"),
        ("rv32ifdc_zcb_zbb", "riscv32", "+f,+d,+c,+zcb,+zbb"),
        ("rv32i_zca_zilsd_zclsd", "riscv32", "+zca,+zilsd,+zclsd"),
    ] {
        let subtarget = on(isa);
        let grid = grid(&subtarget);
        let lines: Vec<String> = grid.iter().map(Inst::to_string).collect();
        let bytes = |verdict: llvm_mc::Verdict| {
            let hex = verdict.hex().expect("LLVM takes every line");
            (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
        };
        let flags = [format!("-triple={triple}"), format!("-mattr={features}")];
        let theirs: Vec<Vec<u8>> = llvm_mc::assemble(&flags, "", &lines).into_iter().map(bytes).collect();

        let differences = grid.iter().zip(&theirs).filter(|(inst, theirs)| compressed(inst, &subtarget) != **theirs);
        let differences: Vec<_> =
            differences.map(|(inst, theirs)| format!("{inst} => {}", text(theirs, &subtarget))).collect();
        let short = theirs.iter().filter(|bytes| bytes.len() == 2).count();
        println!("{isa}: {} instructions, {short} compressed", grid.len());
        assert!(short > 500 && differences.is_empty(), "{isa}: {short} compressed, and {differences:#?}");
    }
}

#[test]
fn a_proof_for_another_subtarget_must_hold_on_the_buffers() {
    use isa_core::Instruction;

    let (rv32, rv64) = (on("rv32gc"), on("rv64gc"));
    let (call, add) = (CJal::new(8).verified(&rv32).unwrap(), Addi::new(A0, A0, 1).verified(&rv32).unwrap());
    let mut buffer = CodeBuffer::new(&rv64);
    buffer.put(&add);
    assert!(buffer.clone().finish().is_ok());

    let mut guarded = buffer.clone();
    guarded.set_subtarget(&rv32);
    guarded.put(&call);
    assert!(guarded.finish().is_ok());

    let at = buffer.position();
    buffer.put(&call.erase());
    let error = buffer.finish().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Illegal(violation) if violation.is_unavailable()));
    assert_eq!(error.position(), Some(at));
}

#[test]
fn no_jump_goes_to_an_odd_address() {
    assert!(over("rv64gc", Jal::new(RA, 0), 2 * MIB as isize, false).is_ok());
    assert!(over("rv64gc", Jal::new(RA, 0), 2 * MIB as isize + 1, false).is_err());
    assert!(over("rv64gc", Beq::new(A0, A1, 0), 2 * MIB as isize + 1, true).is_err());

    let mut buffer = CodeBuffer::new(&on("rv64gc"));
    let callee = buffer.external("callee");
    buffer.emit(Call::new(callee.into())).unwrap();
    let code = buffer.finish().unwrap();
    assert!(code.link(&mut [0; 8], 0x1000, |_| Some(0x2002)).is_ok());
    assert!(matches!(
        code.link(&mut [0; 8], 0x1000, |_| Some(0x2001)).unwrap_err().kind(),
        ErrorKind::OutOfReach { .. }
    ));
}

#[test]
fn code_is_linked_only_where_an_instruction_can_be() {
    for (isa, alignment) in [("rv64gc", 2), ("rv64g", 4)] {
        let mut buffer = CodeBuffer::new(&on(isa));
        let data = buffer.external("data");
        buffer.emit(Lla::new(A0, data.into())).unwrap();
        let (code, misaligned) = (buffer.finish().unwrap(), 0x1000 + alignment / 2);
        assert!(code.link(&mut [0; 8], 0x1000 + alignment, |_| Some(1)).is_ok());
        assert_eq!(
            *code.link(&mut [0; 8], misaligned, |_| Some(1)).unwrap_err().kind(),
            ErrorKind::Misaligned(alignment)
        );
        assert!(code.relocations()[0].apply(&mut [0; 8], misaligned, |_| Some(1)).is_err());
    }
}

#[test]
fn an_address_is_not_formed_where_it_would_be_lost() {
    use isa_riscv::pseudo::{CallLinking, FlwSymbol, Jump, LwSymbol, SwSymbol};

    let mut buffer = CodeBuffer::new(&on("rv64gc"));
    let far = buffer.external("far").into();
    assert!(buffer.emit(Jump::new(far, T0)).is_ok() && buffer.emit(SwSymbol::new(ZERO, far, T0)).is_ok());
    assert!(buffer.emit(Jump::new(far, ZERO)).is_err());
    assert!(buffer.emit(CallLinking::new(ZERO, far)).is_err());
    assert!(buffer.emit(SwSymbol::new(A0, far, ZERO)).is_err());
    assert!(buffer.emit(SwSymbol::new(A0, far, A0)).is_err());
    assert!(buffer.emit(LwSymbol::new(ZERO, far)).is_err());
    assert!(buffer.emit(FlwSymbol::new(FA0, far, ZERO)).is_err());
}
