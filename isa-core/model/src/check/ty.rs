//! Checks of an operand's type: each value has a code and a spelling of its own.

use super::Message;
use super::values::{Likeness, meet};
use crate::descriptor::OperandInfo;
use crate::key::same_caseless;
use crate::operand::survey::{Misfit, Misnaming, can_collide, collision, malformed, misnaming, word_fit};
use crate::{Accepts, Arch, Choice, Half, OperandType, Predicate, Style, Value};

/// Checks what does not depend on where the type is used.
#[inline]
pub(super) const fn flaw(arch: &Arch, info: &OperandInfo) -> Option<Message> {
    let survey = &info.ty.survey;
    let is_regular = survey.is_regular
        && (survey.arch == 0 || survey.arch == arch.id as u16)
        && (survey.table == 0 || survey.table == arch.features.id())
        && survey.greatest_specifier as usize <= arch.notation.specifiers.len();
    each!(choice in if is_regular { &[] } else { info.ty.choices } => { bail!(irregular(arch, info.name, choice)); });
    if survey.is_named { None } else { names(info.name, info.ty, info.exclude) }
}

#[inline]
const fn irregular(arch: &Arch, name: &str, choice: &Choice) -> Option<Message> {
    let complaint = match malformed(choice) {
        Some(complaint) => complaint,
        None if !choice.when.belongs_to(arch.features) => {
            "names a feature of another architecture; use one of this one's"
        }
        None if choice.specifiers > 1 && choice.specifiers.ilog2() as usize > arch.notation.specifiers.len() => {
            "takes a specifier that has no name; add it to the architecture's `Notation::specifiers`"
        }
        None if matches!(choice.accepts, Accepts::Registers) => return registers(arch, name, choice),
        None => return trailing(name, choice),
    };
    Some(Message::new("a choice of ").name(name).text(" ").text(complaint))
}

#[inline]
const fn registers(arch: &Arch, name: &str, choice: &Choice) -> Option<Message> {
    if choice.arch != 0 && choice.arch != arch.id as u16 || choice.file as usize >= arch.files.len() {
        let foreign =
            Message::new("").name(name).text(" takes registers of another architecture than ").text(arch.name);
        return Some(foreign.text("; use a type or class of that one"));
    }
    let Some(file) = arch.file_of(choice.reg_at(0)) else { return None };
    let count = file.count as i64 * file.span as i64;
    if choice.max < count {
        return None;
    }
    let past = Message::new("the class of ")
        .name(name)
        .text(" goes up to register ")
        .number((choice.max / file.span as i64) as i128);
    Some(past.text(", but its file ends at ").number(file.count as i128 - 1).text("; narrow the class"))
}

#[inline]
const fn trailing(name: &str, choice: &Choice) -> Option<Message> {
    let (Some(misfit), size) = (word_fit(choice), 1 << (8 * choice.trailing)) else { return None };
    let takes = Message::new("").name(name).text(" takes ").range(choice.ends()).text(", but its trailing word holds ");
    let holds = takes.range((-size / 2, size / 2 - 1)).text(" or ").range((0, size - 1));
    Some(holds.text(match misfit {
        Misfit::TooWide => "; narrow the range or give the word more bytes",
        Misfit::BothSigns => "; make the range signed or unsigned, or say with `synonym` that both signs mean the same",
    }))
}

/// Checks that each value of an enum, or of another type that goes by names, has a spelling of its own.
#[inline]
pub const fn names(name: &str, ty: &OperandType, excluded: &[Value]) -> Option<Message> {
    let (false, subject) = (ty.survey.is_named, Message::new("").name(name)) else { return None };
    Some(match misnaming(ty.choices, ty.style, excluded) {
        Some(Misnaming::Twice(a, b, text)) => {
            let both = subject.text(" spells both ").number(a as i128).text(" and ").number(b as i128);
            both.text(" as \"").text(text).text("\", since case does not matter; change one")
        }
        Some(Misnaming::Unnamed(number)) => subject
            .text(" takes ")
            .number(number)
            .text(", which has no spelling; narrow it, or give it another style or the name"),
        Some(Misnaming::NotInteger) => subject.text(" takes more than integers, so it needs another style"),
        Some(Misnaming::TwoBlanks) => {
            subject.text(" can be left out, and has a value that is printed as nothing too; remove one")
        }
        None => return None,
    })
}

/// Checks that no two tuples start at one register, where that register is all that is printed.
#[inline]
pub(super) const fn same_spelling(arch: &Arch, info: &OperandInfo, gates: [&Predicate; 2]) -> Option<Message> {
    if arch.notation.print_register.is_some() || matches!(info.ty.style, Style::Custom { .. }) {
        return None;
    }
    each!(at, b in if info.ty.index.has_tuples || !info.ty.index.has_shapes { info.ty.choices } else { &[] } => {
        each!(a in info.ty.choices.split_at(at + 1).0 => {
            if (a.width != b.width || a.width == 0)
                && meet([a, b], [info.exclude; 2], Likeness::Spelled)
                && Predicate::satisfiable(&[gates[0], gates[1], &a.when, &b.when], arch.features, !0)
            {
                let several = Message::new("").name(info.name).text(" takes tuples of several widths, but is printed as");
                let several = several.text(" its first register; give it one width or a `width` function,");
                return Some(several.text(" or give the architecture its own `Notation::registers`"));
            }
        });
    });
    None
}

/// Checks that no half is printed as the name of another register.
#[inline]
pub(super) const fn half_named(arch: &Arch, info: &OperandInfo) -> Option<Message> {
    each!(choice in if arch.notation.print_register.is_none() { info.ty.choices } else { &[] } => {
        let (Some(half), true) = (choice.half, choice.reg_at(0).is_unnamed_half()) else { continue };
        each!(file in arch.files => {
            each!(name in file.names => { bail!(as_half(arch, choice, half, name)); });
            each!((name, _) in file.other_names => { bail!(as_half(arch, choice, half, name)); });
        });
    });
    None
}

#[inline]
const fn as_half(arch: &Arch, choice: &Choice, half: Half, name: &str) -> Option<Message> {
    if let Some((whole, suffix)) = name.split_at_checked(name.len().saturating_sub(half.suffix().len()))
        && same_caseless(suffix, half.suffix())
        && let Some(reg) = arch.register_spelled(whole)
        && choice.covers(reg.with_half(Some(half)).value())
    {
        let both = Message::new("").name(name).text(" names both a register and a half of ").name(whole);
        return Some(both.text("; rename the register"));
    }
    None
}

/// Checks that no two values have one code in a field of `bits` bits.
#[inline]
pub(super) const fn same_code(arch: &Arch, info: &OperandInfo, bits: u32, gates: [&Predicate; 2]) -> Option<Message> {
    let choices = info.ty.choices;
    each!(choice in if info.ty.index.has_shapes { &[] } else { choices } => {
        if choice.width == 0 && Predicate::satisfiable(&[gates[0], gates[1], &choice.when], arch.features, !0) {
            let any = Message::new("").name(info.name).text(" takes tuples of any width, which all have one code");
            return Some(any.text("; give it one width, or a `width` function"));
        }
    });
    match info.ty.survey.suspects() {
        Some(pairs) => {
            each!([a, b] in pairs => { bail!(pair(arch, info, [&choices[*a as usize], &choices[*b as usize]], bits, gates)); })
        }
        None => each!(at, b in choices => {
            each!(a in choices.split_at(at).0 => { bail!(pair(arch, info, [a, b], bits, gates)); });
        }),
    }
    None
}

#[inline]
const fn pair(
    arch: &Arch,
    info: &OperandInfo,
    [a, b]: [&Choice; 2],
    bits: u32,
    gates: [&Predicate; 2],
) -> Option<Message> {
    if !can_collide(a, b)
        || !Predicate::satisfiable(&[&a.when, &b.when, gates[0], gates[1], &info.requires], arch.features, !0)
    {
        return None;
    }
    let Some((x, y)) = collision(a, b, bits) else { return None };
    let both = Message::new("").name(info.name).text(" has one code for ").value(arch, x).text(" and for ");
    let both = both.value(arch, y).text("; change a code, a range or a predicate, or place more bits");
    if a.trailing != b.trailing {
        return Some(both);
    }
    Some(both.text(". If they mean the same, say so with `Choice::synonym`"))
}
