//! Texts that start with no mnemonic, as eBPF has them.

mod definitions;

use architectures::{assemble, assert_assembles_alike, assert_disassembles_alike, assert_refuses, samples};
use definitions::*;
use isa_core::Subtarget;
use isa_core::buffer::CodeBuffer;

const CPU: Subtarget<Bpf> = Subtarget::new();
const FLAGS: &[&str] = &["-triple=bpfel", "-mcpu=v4", "-mattr=+alu32"];

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn lines_are_read_and_printed() {
    let lines: [(_, &[u8]); 5] = [
        ("r1 += r2", &[0x0f, 0x21, 0, 0, 0, 0, 0, 0]),
        ("w1 s>>= 3", &[0xc4, 0x01, 0, 0, 3, 0, 0, 0]),
        ("*(u32 *)(r1 - 8) = w2", &[0x63, 0x21, 0xf8, 0xff, 0, 0, 0, 0]),
        ("if r1 s> 5 goto +3", &[0x65, 0x01, 3, 0, 5, 0, 0, 0]),
        ("r1 = 5 ll", &[0x18, 0x01, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
    ];
    for (line, bytes) in lines {
        assert_eq!(assemble(&SET, &CPU, line).as_deref(), Ok(bytes));
        assert_eq!(SET.decode(bytes, &CPU).unwrap().inst.to_string(), line);
    }
    assert_eq!(assemble(&SET, &CPU, "*(u32*)(r1-4-4)=w2").as_deref(), Ok(lines[2].1));
}

#[test]
fn bad_lines_are_refused() {
    let lines = [
        ("r1 += w2", "add: `src_reg` is w2, but must be one of r0 to r10"),
        ("r1 += 2147483648", "must be in -2147483648..=2147483647"),
        ("r1 = -r2", "`src` is r2, but is tied to `dst`"),
        ("*(u64 *)(r1 + 32768) = r2", "`offset` is 32768, but must be in -32768..=32767"),
        ("*(u64 *)(r1) = r2", "stx: expected `+` or `-`"),
        ("if r1 => 5 goto +1", "`test` must be ==, >, >="),
        ("r1 = be8 r1", "`bits` must be 16, 32 or 64"),
        ("r1 = 5 l", "lddw: expected `ll`"),
        ("exot", "unknown mnemonic"),
    ];
    assert_refuses(&SET, &CPU, &lines);
}

#[test]
fn a_branch_counts_slots() {
    let (mut buffer, r1) = (CodeBuffer::new(&CPU), R64::new(1));
    let end = buffer.label();
    buffer.emit_to(If::new(r1, Test::Less, Source::new().imm(0), 0), end).unwrap();
    buffer.emit(Lddw { dst: r1, imm: 1 << 40 }).unwrap();
    buffer.emit(Add::new(r1, Source::new().reg(r1))).unwrap();
    buffer.bind(end).unwrap();
    let code = buffer.finish().unwrap();
    assert_eq!(SET.decode(code.bytes(), &CPU).unwrap().inst.to_string(), "if r1 s< 0 goto +3");
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn every_form_is_as_in_llvm() {
    let mut insts = samples(&SET, &CPU);
    assert_disassembles_alike(&CPU, FLAGS, &insts);
    // LLVM's assembler takes only 16 bits for a long jump.
    insts.retain(|inst| inst.to::<Gotol>().is_none_or(|jump| i16::try_from(jump.skip).is_ok()));
    assert_assembles_alike(&SET, &CPU, FLAGS, &insts);
}
