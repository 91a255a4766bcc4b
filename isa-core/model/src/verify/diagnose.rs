//! Works out why an operand was refused. Only errors come here, so it may be slow.

use super::{Allowed, Detail, Violation, rules};
use crate::{Accepts, Descriptor, Target, Value};

#[cold]
pub(crate) const fn operand(descriptor: Descriptor, at: usize, value: Value, target: &Target) -> Violation {
    let info = descriptor.operand(at).expect("the operand count has been checked");
    let kind = value.accepted_by();
    let (mut right_kind, mut in_range, mut covered) = (false, false, false);
    each!(choice in info.ty.choices => {
        if choice.when.holds(target) {
            let same_kind = choice.accepts as u8 == kind as u8;
            right_kind |= same_kind;
            in_range |= same_kind && matches!(value.int(), Some(int) if !choice.is_huge() && choice.min <= int && int <= choice.max);
            covered |= choice.covers(value);
        }
    });
    let (rule, detail) = if !info.requires.holds(target) && !info.is_default(value) {
        (&rules::OPERAND_UNAVAILABLE, Detail::OperandUnavailable)
    } else if covered && info.stray_marks(value) != 0 {
        (&rules::OPERAND_MODIFIER, Detail::Marks)
    } else {
        let rule = match kind {
            _ if !right_kind => &rules::OPERAND_KIND,
            Accepts::Registers => &rules::REGISTER_CLASS,
            Accepts::Integers if in_range && !covered && info.ty.show_bits.is_none() => &rules::IMMEDIATE_ALIGNMENT,
            Accepts::Integers => &rules::IMMEDIATE_RANGE,
            Accepts::Symbols => &rules::SYMBOL_SPECIFIER,
            Accepts::FrameSlots | Accepts::Absent => &rules::OPERAND_KIND,
        };
        (rule, Detail::Allowed(Allowed::live(info, target)))
    };
    Violation::new(rule, descriptor, Some(at), value, detail, target)
}
