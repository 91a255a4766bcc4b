//! What a JIT for RISC-V uses: aliases, `match_inst!`, compact instructions, and calls and constants through the pool.
#![cfg(feature = "alloc")]

use std::process::Command;

use isa_core::buffer::{Code, CodeBuffer, Error, ErrorKind};
use isa_core::text::NoSymbols;
use isa_core::{CompactInst, Inst, Instruction, Reg, Symbol, SymbolKind, instances, match_inst};
use isa_riscv::alias::*;
use isa_riscv::format::IType;
use isa_riscv::inst::{self, *};
use isa_riscv::mir::pseudo::Branch;
use isa_riscv::pseudo::{FldSymbol, Li, SdSymbol};
use isa_riscv::reg::*;
use isa_riscv::{INSTRUCTIONS, Subtarget, csr};

fn on(name: &str) -> Subtarget {
    name.parse().unwrap()
}

fn parse(line: &str) -> Inst {
    *INSTRUCTIONS.parse(line, &on("rv64gc"), &mut NoSymbols).unwrap().inst()
}

fn text(bytes: &[u8], isa: &str) -> String {
    INSTRUCTIONS.disassemble(bytes, &on(isa)).map(|(_, inst)| inst.unwrap().to_string()).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_alias_is_what_assembly_reads_for_it() {
    macro_rules! check {
        ($($name:ident)* => $arguments:tt, $operands:literal) => {$(
            let line = format!("{} {}", stringify!($name).replace('_', "."), $operands);
            assert_eq!(Inst::from($name $arguments), parse(&line), "{line}");
        )*};
    }
    check!(nop ret => (), "");
    check!(mv not neg negw sext_w zext_b seqz snez sltz sgtz => (A0, S1), "a0, s1");
    check!(j jal => (-8), "-8");
    check!(jr jalr => (T0), "t0");
    check!(beqz bnez bltz bgez bgtz blez => (A0, 16), "a0, 16");
    check!(bgt ble bgtu bleu => (A0, S1, 16), "a0, s1, 16");
    check!(fmv_s fneg_s fabs_s fmv_d fneg_d fabs_d => (FA0, FS1), "fa0, fs1");
    check!(csrr => (A0, csr::FRM), "a0, frm");
    check!(csrw csrs csrc => (csr::FRM, A0), "frm, a0");
}

fn describe(inst: &Inst) -> String {
    match_inst!(inst, {
        Addi { rd: ZERO, .. } => "nothing".to_owned(),
        Addi(IType { rs1: ZERO, imm, .. }) => format!("constant {imm}"),
        Addi { rd, rs1, imm, .. } | Addiw { rd, rs1, imm, .. } if rd == rs1 => {
            format!("step {imm}")
        }
        Slli { shamt: amount @ 1..=3, .. } | inst::Rori { shamt: amount, .. } => format!("by {amount}"),
        Ld { rd, .. } | Fld { rd, .. } => format!("load {}", rd.reg().index()),
        FaddD(sum) if sum.rs1 == sum.rs2 => "double".to_owned(),
        Branch { target } => format!("to {target}"),
        Beq { offset, .. } => format!("maybe {offset}"),
        Beq | Ecall => "elsewhere".to_owned(),
        _ => "other".to_owned(),
    })
}

#[test]
fn a_match_takes_the_first_arm_that_fits() {
    let rows = [
        ("nop", "nothing"),
        ("addi a0, zero, 5", "constant 5"),
        ("addi a0, a0, 5", "step 5"),
        ("addiw a0, a0, -5", "step -5"),
        ("addiw a0, a1, -5", "other"),
        ("slli a0, a0, 3", "by 3"),
        ("slli a0, a0, 4", "other"),
        ("ld a1, 0(sp)", "load 11"),
        ("fld ft2, 0(sp)", "load 2"),
        ("fadd.d fa0, fa1, fa1", "double"),
        ("fadd.d fa0, fa1, fa2", "other"),
        ("fsub.d fa0, fa1, fa1", "other"),
        ("beq a0, a1, 8", "maybe 8"),
        ("ecall", "elsewhere"),
    ];
    for (line, due) in rows {
        let bytes = parse(line).encode(&on("rv64gc")).unwrap();
        assert_eq!(describe(&INSTRUCTIONS.decode(bytes.as_bytes(), &on("rv64gc")).unwrap().inst), due, "{line}");
    }
    assert_eq!(describe(&Branch { target: 4 }.into()), "to 4");
    assert_eq!(describe(&beqz(A0, 0).open(Symbol::new(SymbolKind::Label, 1), &on("rv64gc")).unwrap()), "elsewhere");
}

#[test]
fn an_arm_can_leave_a_loop_and_change_what_is_matched() {
    let (mut block, mut guards) = (["addi a0, a0, 1", "nop", "ret", "addi a0, a0, 2"].map(parse), 0);
    for inst in &mut block {
        match_inst!(*inst, {
            Addi { imm: 0, .. } => continue,
            Addi { rd, rs1, imm, .. } if { guards += 1; true } => *inst = Addiw::new(rd, rs1, imm).into(),
            _ => break,
        });
    }
    assert_eq!((block, guards), (["addiw a0, a0, 1", "nop", "ret", "addi a0, a0, 2"].map(parse), 1));
}

/// Each legal instance, with virtual registers up to `last_id` and with a symbol wherever one may stand.
fn for_each_instance(set: &isa_core::InstructionSet, last_id: u32, mut check: impl FnMut(&Inst)) {
    let symbol = Symbol::new(SymbolKind::External, u32::MAX).with_addend(i32::MIN.into());
    for target in ["rv64gcv_zba_zbb_zbs_zfh_zacas_zvbb", "rv32i_zdinx_zilsd_zcmp"].map(on) {
        for descriptor in set.available(&target) {
            for mut inst in instances::of(descriptor, &target).into_iter().filter(|it| it.is_legal()).map(|it| it.inst)
            {
                check(&inst);
                inst.visit_registers(|_, reg| *reg = Reg::virt(reg.file(), last_id).with_width(reg.width()));
                inst.values_mut().iter_mut().for_each(|value| {
                    *value = value.symbol().map_or(*value, |old| symbol.with_specifier(old.specifier).into());
                });
                check(&inst);
            }
        }
    }
}

#[test]
fn every_instruction_is_kept_in_32_bytes() {
    assert_eq!(size_of::<CompactInst>(), 32);
    let mut count = 0;
    let mut check = |inst: &Inst| {
        let compact = CompactInst::from(inst);
        assert!(compact.is_inline() && compact.inst() == *inst, "{inst}");
        count += 1;
    };
    for_each_instance(&INSTRUCTIONS, (1 << 24) - 1, &mut check);
    for_each_instance(&isa_riscv::mir::pseudo::INSTRUCTIONS, u16::MAX.into(), &mut check);
    assert!(count > 10_000, "{count}");
}

#[test]
fn emit_takes_every_kind_of_instruction() {
    let (rv64, step) = (on("rv64gc"), Addi::new(A0, A0, 1));
    for (compress, one) in [(false, "addi a0, a0, 1"), (true, "c.addi a0, 1")] {
        let mut buffer = CodeBuffer::new(&rv64);
        buffer.set_compression(compress);
        let (mut recorded, proof) = (CompactInst::from(Addi::new(Gpr::virt(7), A0, 1)), step.verified(&rv64).unwrap());
        assert!(buffer.emit(&recorded).is_err());
        recorded.visit_registers(|_, reg| *reg = A0.reg());
        buffer.emit(step).unwrap();
        buffer.emit(Inst::from(step)).unwrap();
        [Inst::from(step)].iter().try_for_each(|inst| buffer.emit(inst)).unwrap();
        buffer.emit(&recorded).unwrap();
        buffer.emit(proof).unwrap();
        buffer.emit(step.verified(&on("rv64i")).unwrap().erase()).unwrap();
        assert!(buffer.emit(Andn::new(A0, A0, A0).verified(&on("rv64i_zbb")).unwrap()).is_err());
        assert_eq!(text(buffer.finish().unwrap().bytes(), "rv64gc"), [one; 6].join("; "));
    }

    let mut buffer = CodeBuffer::new(&rv64);
    let top = buffer.label();
    buffer.bind(top).unwrap();
    buffer.emit(CompactInst::from(j(0).open(top, &rv64).unwrap())).unwrap();
    buffer.emit_to(parse("bnez a0, 0"), top).unwrap();
    assert_eq!(text(buffer.finish().unwrap().bytes(), "rv64gc"), "jal zero, 0; bne a0, zero, -4");
}

#[test]
fn a_far_branch_asks_for_a_scratch_register_only_where_one_would_help() {
    let message = |branch: Inst, gap: usize, is_patchable: bool| {
        let mut buffer = CodeBuffer::new(&on("rv64gc"));
        let far = buffer.label();
        let branch = branch.open(far, buffer.subtarget()).unwrap();
        if is_patchable { buffer.emit_patchable(&branch).map(drop) } else { buffer.emit(branch) }.unwrap();
        buffer.data(&vec![0; gap]);
        buffer.bind(far).unwrap();
        buffer.finish().unwrap_err().to_string()
    };
    assert!(message(j(0).into(), 1 << 20, false).contains("`set_scratch`"));
    assert!(message(beqz(A0, 0).into(), 1 << 20, false).contains("`set_scratch`"));
    assert!(!message(j(0).into(), 1 << 20, true).contains("set_scratch"));
    assert!(!message(j(0).into(), 1, false).contains("set_scratch"));
    assert!(!message(jal(0).into(), (1 << 20) + 1, false).contains("set_scratch"));
}

#[test]
fn only_a_patchable_call_has_a_word_of_its_own_and_a_fixed_length() {
    let mut buffer = CodeBuffer::new(&on("rv64gc"));
    buffer.set_compression(true);
    buffer.call(0xffff_8000_0000_1230).unwrap();
    buffer.load_constant(A0, 0xffff_8000_0000_1230).unwrap();
    let site = buffer.patchable_call(0xffff_8000_0000_1230).unwrap();
    buffer.emit(ret()).unwrap();
    let code = buffer.finish().unwrap();
    let lines = "auipc ra, 0; ld ra, 32(ra); c.jalr ra; auipc a0, 0; ld a0, 22(a0); \
                 auipc ra, 0; ld ra, 22(ra); jalr ra, 0(ra); c.jr ra";
    assert_eq!(text(&code.bytes()[..32], "rv64gc"), lines);
    assert_eq!(code.bytes()[32..], 0xffff_8000_0000_1230_u64.to_le_bytes().repeat(2));
    assert_eq!((code.relocations().len(), code.alignment()), (0, 8));

    let (slot, mut memory) = (code.slot(site).unwrap(), code.bytes().to_vec());
    slot.set(&mut memory, 0x1002).unwrap();
    let error = slot.set(&mut memory, 0x1003).unwrap_err();
    assert_eq!(error.to_string(), "cannot call 0x1003: the address of a function is a multiple of 2");
    assert_eq!((slot.offset(), slot.get(&memory)), (40, Ok(0x1002)));
    assert_eq!(*slot.set(&mut memory[..47], 0).unwrap_err().kind(), ErrorKind::MemoryTooSmall(48));
    assert_eq!(*CodeBuffer::new(&on("rv64gc")).finish().unwrap().slot(site).unwrap_err().kind(), ErrorKind::Foreign);
}

#[test]
fn a_word_of_the_pool_is_never_cut() {
    let mut buffer = CodeBuffer::new(&on("rv32i"));
    let error = buffer.load_constant(A0, 1 << 32).unwrap_err();
    assert_eq!(error.to_string(), "0x100000000 does not fit in a word of 4 bytes");
    assert!(buffer.call(0x1001).is_err() && buffer.load_constant(ZERO, 1).is_err());
    assert!(buffer.patchable_constant(FA0, 1).is_err() && buffer.load_constant(Gpr::virt(0), 1).is_err());
    assert!(buffer.clone().finish().unwrap().bytes().is_empty());

    let host = buffer.external("host");
    buffer.call(host).unwrap();
    let (code, mut memory) = (buffer.finish().unwrap(), [0; 16]);
    for refused in [1 << 32, 0x1001] {
        assert_eq!(code.link(&mut memory, 0, |_| Some(refused)).unwrap_err().symbol(), Some("host"));
    }
    code.link(&mut memory, 0, |_| Some(0xffff_fffc)).unwrap();
    assert_eq!(text(&memory[..12], "rv32i"), "auipc ra, 0; lw ra, 12(ra); jalr ra, 0(ra)");
    assert_eq!(memory[12..], [0xfc, 0xff, 0xff, 0xff]);
}

const NEAR: u64 = 0x1_1000;
/// 128 GiB on, which no `auipc` reaches.
const FAR: u64 = 0x20_0000_1000;

/// Runs `program` at `NEAR` with `host` at `FAR`, each of at most a page, and gives the word that it writes.
fn run(name: &str, program: &[u8], host: &[u8]) -> u64 {
    let header = [(2, 2), (243, 2), (1, 4), (NEAR, 8), (64, 8), (0, 8), (5, 4), (64, 2), (56, 2), (2, 2), (0, 6)];
    let segment = |offset, at| [(1, 4), (7, 4), (offset, 8), (at, 8), (at, 8), (0x1000, 8), (0x1000, 8), (0x1000, 8)];
    let fields = header.into_iter().chain(segment(0x1000, NEAR)).chain(segment(0x2000, FAR));
    let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    file.extend(fields.flat_map(|(value, bytes)| u64::to_le_bytes(value).into_iter().take(bytes)));
    for page in [&[], program, host] {
        file.extend_from_slice(page);
        file.resize(file.len().next_multiple_of(0x1000), 0);
    }
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, file).unwrap();
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let output = Command::new("qemu-riscv64").arg(&path).output().expect("qemu-riscv64 is installed");
    assert!(output.status.success(), "{path}: {output:?}");
    u64::from_le_bytes(output.stdout.try_into().unwrap())
}

/// Writes `a0`, and exits.
fn finish(mut buffer: CodeBuffer<isa_riscv::Riscv>) -> Result<Code, Error> {
    buffer.emit(Sd::new(A0, SP, 0))?;
    for line in ["li a0, 1", "mv a1, sp", "li a2, 8", "li a7, 64", "ecall", "li a0, 0", "li a7, 93", "ecall"] {
        buffer.emit(parse(line))?;
    }
    buffer.finish()
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn far_calls_and_inline_caches_run() -> Result<(), Error> {
    const RV64I: Subtarget = Subtarget::new().with(isa_riscv::feature::RV64);
    const HOST: &[u8] = isa_core::stub!(RV64I, [Addi::new(A0, A0, 1), ret(), Slli::new(A0, A0, 4), ret()]);
    let (increment, times_16) = (FAR, FAR + 8);
    for compress in [false, true] {
        let mut buffer = CodeBuffer::new(&on("rv64gc"));
        buffer.set_compression(compress);
        let (by_name, on_again) = (buffer.external("times_16"), buffer.label());
        let start = buffer.patchable_constant(A0, 0x123_4567_89ab)?;
        buffer.call(increment)?;
        buffer.emit_to(j(0), on_again)?;
        buffer.constant(&[1, 2, 3]);
        buffer.emit_pool();
        buffer.bind(on_again)?;
        buffer.call(by_name)?;
        let cache = buffer.patchable_call(increment)?;
        let five = buffer.constant(&5.0_f64.to_le_bytes());
        buffer.emit(FldSymbol::new(FA0, five.into(), T0))?;
        buffer.emit(parse("fcvt.l.d t0, fa0"))?;
        buffer.emit(Add::new(A0, A0, T0))?;
        let (code, mut memory) = (finish(buffer)?, [0; 256]);
        code.link(&mut memory, NEAR, |name| (name == "times_16").then_some(times_16))?;
        assert_eq!(run("far-calls", &memory, HOST), 0x1234_5678_9ac6);

        code.slot(start)?.set(&mut memory, u64::MAX - 2)?;
        code.slot(cache)?.set(&mut memory, times_16)?;
        assert_eq!(run("far-calls", &memory, HOST) as i64, -2 * 16 * 16 + 5);
    }
    Ok(())
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn running_code_can_change_its_own_callee_with_one_store() -> Result<(), Error> {
    let mut buffer = CodeBuffer::new(&on("rv64gc"));
    let (top, miss, end) = (buffer.label(), buffer.label(), buffer.label());
    buffer.emit(Li::new(A0, 0))?;
    buffer.emit(Li::new(S0, 3))?;
    buffer.bind(top)?;
    let cache = buffer.patchable_call(miss)?;
    buffer.emit(Addi::new(S0, S0, -1))?;
    buffer.emit_to(bnez(S0, 0), top)?;
    buffer.emit_to(j(0), end)?;

    buffer.bind(miss)?;
    buffer.load_constant(T0, FAR)?;
    buffer.emit(SdSymbol::new(T0, cache.label().into(), T1))?;
    buffer.emit(Addi::new(A0, A0, 100))?;
    buffer.emit(ret())?;
    buffer.bind(end)?;
    let mut memory = [0; 256];
    finish(buffer)?.link(&mut memory, NEAR, |_| None)?;
    let host = [Inst::from(Addi::new(A0, A0, 1)), ret().into()].map(|inst| inst.encode(&on("rv64i")).unwrap());
    assert_eq!(run("own-callee", &memory, &[host[0].as_bytes(), host[1].as_bytes()].concat()), 102);
    Ok(())
}
