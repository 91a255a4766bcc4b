//! Random files, in which the same few lines recur under changing options and at changing distances.

use crate::unit::Unit;
use crate::{Options, dialect};

const LINES: &str = "addi a0, a0, 1|addi a0, a0, 100|addi a0, a0, 5000|li a1, 0x12345678|mul a0, a0, a1|c.addi a0, 1|\
    addi a0, a0, STEP|.set STEP, 1|.set STEP, 100|.set STEP, 5000|beqz a0, @|beqz t0, @|bne a0, a1, @+2|c.beqz a0, @|j @|\
    j @+1|jal @|c.j @|call @|call outside|j outside|la a0, @|lui a0, %hi(@)|lui a0, %lo(@)|addi a0, a0, %lo(@)|\
    auipc a0, %pcrel_hi(@)|addi a0, a0, %pcrel_lo(@)|lw a0, @|li a0, @-L0|.option rvc|.option norvc|.option exact|\
    .option noexact|.option arch, -m|.option arch, +m|.zero 200|.zero 3000|.zero 0x100000|.byte 0|.p2align 2|.text|\
    .section .text.other,\"ax\"|.globl @|.weak @";
const LABELS: usize = 8;

/// The text and the unit of file number `seed`.
pub(crate) fn unit(seed: u64) -> (String, Unit) {
    let mut state = seed;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let (lines, mut text) = (LINES.split('|').collect::<Vec<_>>(), String::from(".set STEP, 1\n"));
    for label in 0..LABELS {
        text += &format!("L{label}:\n");
        for _ in 0..random(24) {
            text += &lines[random(lines.len())].replace('@', &format!("L{}", random(LABELS)));
            text += "\n";
        }
    }
    let rv64: isa_riscv::Subtarget = "rv64gc".parse().unwrap();
    let unit = crate::read::read("a.s", text.clone(), rv64.into(), &mut dialect::Riscv::new(), &Options::new());
    (text, unit.unwrap())
}
