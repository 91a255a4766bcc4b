//! What the specifiers compute, and how code is padded, for a [`CodeBuffer`](isa_core::buffer::CodeBuffer).

use isa_core::buffer::{Assemble, Base, CodeRules, Part, Relaxation};
use isa_core::{Inst, Specifier, Target};

use crate::Amdgpu;
use crate::feature::OFFSET_3F_BUG;
use crate::specifier::{ABS32_HI, ABS32_LO, REL32, REL32_HI, REL32_LO};

/// A distance counts from the literal, which follows the first word of its instruction.
const LITERAL: Base = Base::Instruction(4);
/// `s_nop 0`, which is the same on every generation.
const NOP: u32 = 0xbf80_0000;

impl Assemble for Amdgpu {
    const RULES: CodeRules =
        CodeRules::new().specifiers(part).padding(pad).alignment(|_| 4).avoided_distance(avoided).relaxation(relax);
}

fn part(specifier: Specifier) -> Option<Part> {
    let low = |value: i64, _: &Target| Some(i64::from(value as i32));
    let high = |value: i64, _: &Target| Some(value >> 32);
    Some(match specifier {
        // LLVM takes a bare symbol in a literal for the distance to it.
        Specifier::NONE | REL32 => Part::new(LITERAL, |value, _| i32::try_from(value).ok().map(i64::from)),
        REL32_LO => Part::new(LITERAL, low),
        REL32_HI => Part::new(LITERAL, high),
        ABS32_LO => Part::new(Base::Zero, low),
        ABS32_HI => Part::new(Base::Zero, high),
        _ => return None,
    })
}

/// On the first RDNA processors a branch that has only an offset goes astray if that is 0x3f words.
fn avoided(inst: &Inst, target: &Target) -> Option<i64> {
    (target.has(OFFSET_3F_BUG) && inst.values().len() == 1).then_some(4 + 4 * 0x3f)
}

/// A no-operation after such a branch moves its label a word on.
fn relax(request: &Relaxation<'_>, emit: &mut dyn FnMut(Inst)) {
    if request.level == 0 && avoided(request.inst, request.target).is_some() {
        let nop = <crate::table::SNop as isa_core::Instruction>::DEFINITION.descriptor();
        [Some(*request.inst), Inst::new(nop, &[0.into()])].into_iter().flatten().for_each(emit);
    }
}

fn pad(gap: &mut [u8], _: &Target) {
    gap.as_rchunks_mut().1.fill(NOP.to_le_bytes());
}
