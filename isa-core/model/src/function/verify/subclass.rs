//! Whether an operand takes every register that a virtual one may become.

use alloc::vec::Vec;

use crate::descriptor::OperandInfo;
use crate::function::{Class, Machine, Part};
use crate::{Choice, Reg, Target};

/// The operand, the ranges, and the rest of the class and the part.
type Key = (usize, usize, usize, u64);

/// The last answers, since a function asks few different questions.
#[derive(Default)]
pub(super) struct Subclasses(Vec<(Key, Option<Reg>)>);

const SLOTS_LOG2: u32 = 10;

impl Subclasses {
    /// A member of the class, or of this part of it, that the operand does not take.
    #[inline]
    pub fn refused(
        &mut self,
        info: &'static OperandInfo,
        class: &Class,
        part: Option<Part>,
        machine: &dyn Machine,
        target: &Target,
    ) -> Option<Reg> {
        let shape = part.map_or([0; 3], |part| [part.offset, part.width, part.half.map_or(0, |half| half as u8)]);
        let rest = [shape[0], shape[1], shape[2], class.width, class.align_log2, class.approximate.into(), 0, 0];
        let key = (
            core::ptr::from_ref(info).addr(),
            class.members.as_ptr().addr(),
            class.members.len(),
            u64::from_le_bytes(rest),
        );
        let mixed =
            (key.0 as u64 ^ (key.1 as u64).rotate_left(21) ^ key.3.rotate_left(7)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.0.is_empty() {
            self.0.resize(1 << SLOTS_LOG2, (Key::default(), None));
        }
        let slot = &mut self.0[(mixed >> (64 - SLOTS_LOG2)) as usize];
        if slot.0 != key {
            *slot = (key, refused(info, class, part, machine, target));
        }
        slot.1
    }
}

#[inline]
fn refused(
    info: &OperandInfo,
    class: &Class,
    part: Option<Part>,
    machine: &dyn Machine,
    target: &Target,
) -> Option<Reg> {
    let (mut taken, mut refused, mut recent) = (None, None, None::<&Choice>);
    for reg in class.registers(machine, target).map(|whole| part.map_or(whole, |part| part.of(whole))) {
        if !recent.is_some_and(|choice| choice.covers(reg.value()) && info.exclude.is_empty()) {
            recent = info.choice(reg.value(), target);
        }
        let seen = if recent.is_some() { &mut taken } else { &mut refused };
        seen.get_or_insert(reg);
    }
    refused.filter(|_| !class.approximate || taken.is_none())
}
