//! What a [`CodeBuffer`](isa_core::buffer::CodeBuffer) needs of RISC-V beyond the descriptors.

mod compress;
mod pool;
mod relax;

use isa_core::buffer::{Assemble, Base, CodeRules, Part};
use isa_core::{Instruction, Specifier, Target, Value};

use crate::Riscv;
use crate::feature::{RV64, ZCA};
use crate::specifier::{HI, LO, PCREL_HI, PCREL_LO, fold};

const NOP: u32 = 0x0000_0013;
const SHORT_NOP: u16 = 0x0001;

impl Assemble for Riscv {
    const RULES: CodeRules = CodeRules::new()
        .specifiers(part)
        .relaxation(relax::relax)
        .compression(compress::compress)
        .padding(pad)
        .pool_access(pool::access)
        .address_size(|target| if target.has(RV64) { 8 } else { 4 })
        .callee_alignment(2)
        .alignment(|target| if target.has(ZCA) { 2 } else { 4 });
}

fn part(specifier: Specifier) -> Option<Part> {
    let lower = |value, _: &Target| fold(LO, value);
    Some(match specifier {
        Specifier::NONE => Part::new(Base::Zero, |address, _| Some(address)),
        HI => Part::new(Base::Zero, upper),
        LO => Part::new(Base::Zero, lower),
        PCREL_HI => Part::new(Base::Instruction(0), upper),
        PCREL_LO => Part::new(Base::Paired, lower),
        _ => return None,
    })
}

/// RV64 extends the sign of the upper part. On RV32 the sum wraps, so that all 4 GiB are in reach.
fn upper(value: i64, target: &Target) -> Option<i64> {
    let fits = match target.has(RV64) {
        true => i32::try_from(value.checked_add(0x800)?).is_ok(),
        false => value.unsigned_abs() <= u32::MAX.into(),
    };
    fold(HI, value).filter(|_| fits)
}

/// Half a word is `c.nop` on every subtarget, as assemblers have it. Only data leaves such a gap where it cannot run.
fn pad(gap: &mut [u8], _: &Target) {
    let (rest, words) = gap.as_rchunks_mut();
    words.fill(NOP.to_le_bytes());
    if let Some(half) = rest.last_chunk_mut() {
        *half = SHORT_NOP.to_le_bytes();
    }
}

/// The instruction `I` with these operands, in the order of its fields.
fn build<I: Instruction>(values: &[Value]) -> Option<isa_core::Inst> {
    isa_core::Inst::new(I::DEFINITION.descriptor(), values)
}
