//! Compounds, optional words, views and families of branches, as x86-64 needs them.

mod definitions;

use architectures::{assemble, assert_assembles_alike, assert_disassembles_alike, assert_refuses, llvm, samples};
use definitions::*;
use isa_core::buffer::CodeBuffer;
use isa_core::{Inst, Instruction, Subtarget, stub};

const CPU: Subtarget<X86> = Subtarget::new();
const FLAGS: &[&str] = &["-triple=x86_64", "-x86-asm-syntax=intel", "-output-asm-variant=1"];
const RAX: R64 = R64::new(0);

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn an_address_takes_its_shortest_mode_in_const_context() {
    const CODE: &[u8] = stub!(
        CPU,
        [
            Load32::new(R32::new(0), Mem::new().base(RAX)),
            Load64::new(R64::new(8), Mem::new().base(RBP)),
            Store32::new(Mem::new().base(R12).index(R13).scale(Scale::Four).disp(-129), R32::new(1)),
            Lea64::new(RAX, Mem::new().rip(true)),
            AddImm64::new(Addition::new(RAX, 128)),
        ]
    );
    let each: [&[u8]; 5] = [
        &[0x8b, 0x00],
        &[0x4c, 0x8b, 0x45, 0x00],
        &[0x43, 0x89, 0x8c, 0xac, 0x7f, 0xff, 0xff, 0xff],
        &[0x48, 0x8d, 0x05, 0, 0, 0, 0],
        &[0x48, 0x05, 0x80, 0, 0, 0],
    ];
    assert_eq!(CODE, each.concat());
}

#[test]
fn a_view_is_its_register() {
    let add = Add32::new(R32::new(9), R32::new(0)).to_inst(&CPU).unwrap();
    assert_eq!(add.to_string(), "add r9d, eax");
    assert!(add.defs(&CPU).any(|reg| reg.overlaps(R.reg(9))) && !add.defs(&CPU).any(|reg| reg.overlaps(RAX.reg())));
    assert!(add.uses(&CPU).eq([E.reg(9), E.reg(0)]));
}

#[test]
fn what_no_mode_holds_is_refused() {
    let refusal = |mem| Lea64::new(RAX, mem).verify(&CPU).unwrap_err().to_string();
    let index = "`mem_index` is rsp, but must be one of rax to r15, and not rsp";
    assert_eq!(refusal(Mem::new().base(RAX).index(RSP)), format!("lea64: {index}"));
    assert!(refusal(Mem::new().base(RAX).rip(true)).contains("no form takes `mem_base`"));
    assert!(refusal(Mem::new().base(RAX).scale(Scale::Two)).contains("no form takes"));
    let lines = [
        ("mov rax, qword ptr [rax + 2*rsp]", "mov64rm: `mem_index` is rsp"),
        ("mov rax, qword ptr [rax + 2147483648]", "must be in -2147483648..=2147483647"),
        ("mov rax, qword ptr [eax]", "`mem_base` is eax, but must be one of rax to r15"),
        ("mov rax, qword ptr [rip + rax]", "expected `]`"),
        ("mov rax, qword ptr [rax 8]", "expected `]`"),
        ("mov rax, dword ptr [rax]", "`size` is dword, but must be qword"),
        ("mov rax, ecx", "`src` is ecx, but must be one of rax to r15"),
        ("add r9, 2147483648", "must be in -2147483648..=2147483647"),
        ("jq 5", "`cond` must be o, no, b"),
    ];
    assert_refuses(&SET, &CPU, &lines);
}

/// Every base with every index, at each scale, and with displacements on both sides of each limit.
fn addresses() -> Vec<Mem> {
    let registers = || (0..16).map(|at| Some(R64::new(at))).chain([None]);
    let mut all = Vec::new();
    for disp in [0, 1, -1, 127, 128, -128, -129, i32::MAX, i32::MIN] {
        all.push(Mem::new().rip(true).disp(disp));
        for (base, index) in registers().flat_map(|base| registers().map(move |index| (base, index))) {
            let scales = [Scale::One, Scale::Two, Scale::Four, Scale::Eight];
            let scales = &scales[..index.map_or(1, |index| if index == RSP { 0 } else { 4 })];
            all.extend(scales.iter().map(|&scale| Mem { base, index, scale, disp, rip: false }));
        }
    }
    all
}

#[test]
fn every_address_is_decoded_as_its_struct() {
    for mem in addresses() {
        let lea = Lea32::new(R32::new(3), mem);
        assert_eq!(SET.decode(lea.encode(&CPU).unwrap().as_bytes(), &CPU).unwrap().inst.to(), Some(lea));
    }
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn every_address_is_as_in_llvm() {
    let lea = |mem| Lea32::new(R32::new(3), mem).to_inst(&CPU).unwrap();
    let insts: Vec<_> = addresses().into_iter().map(lea).collect();
    assert_assembles_alike(&SET, &CPU, FLAGS, &insts);
    assert_disassembles_alike(&CPU, FLAGS, &insts);
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn every_form_is_as_in_llvm() {
    // LLVM's assembler takes only a label for the target of a jump.
    let is_relative = |inst: &Inst| inst.to::<Jmp>().is_some() || inst.to::<Jcc>().is_some();
    let (jumps, others): (Vec<_>, Vec<_>) = samples(&SET, &CPU).into_iter().partition(is_relative);
    assert_assembles_alike(&SET, &CPU, FLAGS, &others);
    assert_disassembles_alike(&CPU, FLAGS, &jumps);
}

/// A jump forwards and one backwards across `gap` bytes, which each must cross the other too.
fn jumps_across(gap: usize, cond: Option<Cond>) -> Vec<u8> {
    let mut buffer = CodeBuffer::new(&CPU);
    let (top, end) = (buffer.label(), buffer.label());
    let jump = |buffer: &mut CodeBuffer<X86>, label| match cond {
        Some(cond) => buffer.emit_to(Jcc::new(cond, 0), label).unwrap(),
        None => buffer.emit_to(Jmp { to: Distance::new(0) }, label).unwrap(),
    };
    buffer.bind(top).unwrap();
    jump(&mut buffer, end);
    buffer.data(&vec![0x90; gap]);
    jump(&mut buffer, top);
    buffer.bind(end).unwrap();
    buffer.finish().unwrap().bytes().to_vec()
}

#[test]
fn a_jump_takes_the_shortest_form_that_reaches() {
    assert_eq!(jumps_across(124, Some(Cond::Ne)), [&[0x75, 126][..], &[0x90; 124], &[0x75, 0x80]].concat());
    let long = [&[0x0f, 0x85, 131, 0, 0, 0][..], &[0x90; 125], &[0x0f, 0x85, 0x77, 0xff, 0xff, 0xff]];
    assert_eq!(jumps_across(125, Some(Cond::Ne)), long.concat());
    assert_eq!([124, 125].map(|gap| jumps_across(gap, None).len() - gap), [4, 10]);
    assert_eq!(assemble(&SET, &CPU, "jz 128"), Ok(vec![0x0f, 0x84, 128, 0, 0, 0]));
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn jumps_are_relaxed_as_in_llvm() {
    let (mut source, mut ours) = (String::new(), Vec::new());
    for (name, cond) in [("jmp", None), ("jo", Some(Cond::O)), ("jne", Some(Cond::Ne)), ("jg", Some(Cond::G))] {
        for gap in (0..2).chain(120..132).chain([70_000]) {
            let (top, end) = (format!(".Ltop{}", ours.len()), format!(".Lend{}", ours.len()));
            source += &format!("{top}: {name} {end}\n.fill {gap}, 1, 0x90\n{name} {top}\n{end}:\n");
            ours.extend(jumps_across(gap, cond));
        }
    }
    // The code comes straight after the header of the ELF file.
    assert!(llvm(&[FLAGS, &["-filetype=obj"]].concat(), &source)[64..].starts_with(&ours));
}
