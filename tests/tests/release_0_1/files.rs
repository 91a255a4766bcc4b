//! The readers of assembly, MIR and ELF.

use isa_asm::{Options, Program, dialect};
use isa_mir::{Checker, Input, Sequence};

use crate::Outcome;

#[test]
fn assembly() -> Outcome {
    let on: isa_amdgpu::Subtarget = "gfx900".parse()?;
    let text = isa_asm::decode_text(b"top: s_branch top\r\ns_nop 65536\r\n".to_vec())?;
    let program = Program::read("k.s", text, &on, &mut dialect::Amdgpu::new("gfx900"), &Options::new())?;
    let mut found = Vec::new();
    assert_eq!(program.verify(&mut |diagnostic| found.push((diagnostic.rule, diagnostic.line))), 1);
    assert_eq!(found, [("immediate-range", 2)]);
    assert_eq!(program.assemble().bytes(), None);
    Ok(())
}

#[test]
fn mir() -> Outcome {
    let on: isa_riscv::Subtarget = "rv32i".parse()?;
    let input = Input::parse("---\nname: f\nbody: |\n  bb.0:\n    $x10 = ADDIW $x0, 1\n    PseudoRET\n")?;
    let (mut checker, mut sequence) = (Checker::new(&isa_riscv::Riscv, &on), Sequence::new(&input));
    let source = input.functions().next().ok_or("no function")?;
    let checked = sequence.next(&source, checker.check(&source)?);
    assert_eq!((checked.diagnostics[0].rule.name, checked.diagnostics[0].function), ("subtarget-predicate", "f"));
    Ok(())
}

#[test]
fn elf() {
    assert!(isa_elf::is_binary(b"\x7fELF\x02\x01\x01") && !isa_elf::is_binary(b"nop"));
    assert!(isa_elf::Object::parse(b"\x7fELF\x02\x01\x01").is_err());
}
