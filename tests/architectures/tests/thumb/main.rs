//! Computed codes, masks and views that span, as Thumb-2 has them.

mod definitions;

use architectures::{assemble, assert_assembles_alike, assert_disassembles_alike, samples};
use definitions::*;
use isa_core::{Inst, Subtarget, stub};

const CPU: Subtarget<Thumb> = Subtarget::new();
const FLAGS: &[&str] = &["-triple=thumbv7a", "-mattr=+neon"];

const fn and(imm: u32) -> And {
    And::new(Gpr::new(0), Gpr::new(1), imm)
}

/// The bytes of `and r0, r1` with this code.
fn word(code: u16) -> [u8; 4] {
    [0x01, 0xf0 | ((code >> 11) << 2) as u8, code as u8, ((code >> 8 & 7) << 4) as u8]
}

fn decode(code: u16) -> Option<Inst> {
    SET.decode(&word(code), &CPU).ok().map(|decoded| decoded.inst)
}

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn every_code_comes_back_but_for_a_repeated_zero() {
    assert!((0..4096).filter(|code| decode(*code).is_none()).eq([0x100, 0x200, 0x300]));
    for (code, inst) in (0..4096).filter_map(|code| Some((code, decode(code)?))) {
        assert_eq!(inst.to::<And>().unwrap().encode(&CPU).unwrap().as_bytes(), word(code));
    }
}

#[test]
fn codes_are_computed_in_const_context() {
    const CODE: &[u8] = stub!(CPU, [and(0xff00_ff00), and(0x100)]);
    const VERDICTS: [bool; 3] =
        [and(0x1fe).verify(&CPU).is_ok(), and(0x101).verify(&CPU).is_ok(), and(0x8000_0001).encode(&CPU).is_ok()];
    assert_eq!(CODE, [word(0x2ff), word(0xf80)].concat());
    assert_eq!(VERDICTS, [true, false, false]);
}

#[test]
fn a_value_without_a_code_is_refused() {
    let message = "and: `imm` is 257, but must be a byte that is shifted left, or repeated";
    assert_eq!(and(257).verify(&CPU).unwrap_err().to_string(), message);
    assert_eq!(assemble(&SET, &CPU, "and r0, r1, #257"), Err(message.to_owned()));
    assert!(assemble(&SET, &CPU, "and r0, r1, #0x100000001").is_err());
}

#[test]
fn push_reads_the_registers_of_its_mask() {
    assert_eq!(assemble(&SET, &CPU, "push {r4-r7, lr}"), Ok(vec![0xf0, 0xb5]));
    let push = Inst::from(Push { saved: 0x4010 });
    assert_eq!(push.to_string(), "push {r4, lr}");
    assert!(push.uses(&CPU).eq([4, 14, 13].map(|at| R.reg(at))));
    for mask in ["{r8}", "{}", "{r4, pc}"] {
        let message = format!("push: `saved` is {mask}, but must be some of {{r0, r1, r2, r3, r4, r5, r6, r7, lr}}");
        assert_eq!(assemble(&SET, &CPU, &format!("push {mask}")), Err(message));
    }
}

#[test]
fn views_overlap_what_they_span() {
    let q1 = Quad::new(1).reg();
    assert!((0..32).filter(|at| Single::new(*at).reg().overlaps(q1)).eq(4..8));
    assert!((0..32).filter(|at| Double::new(*at).reg().overlaps(q1)).eq(2..4));
    assert!(assemble(&SET, &CPU, "vadd.f32 s32, s0, s0").is_err());
    assert!(assemble(&SET, &CPU, "vadd.f64 d0, d0, q0").is_err());
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn every_code_and_form_is_as_in_llvm() {
    let insts: Vec<_> = (0..4096).filter_map(decode).chain(samples(&SET, &CPU)).collect();
    assert_assembles_alike(&SET, &CPU, FLAGS, &insts);
    assert_disassembles_alike(&CPU, FLAGS, &insts);
}
