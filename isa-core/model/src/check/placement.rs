//! Checks of an operand against the bits that an encoding has for it.

use super::Message;
use super::values::varies;
use crate::descriptor::{Encoding, Form, OperandInfo};
use crate::operand::Run;
use crate::{Accepts, Arch, Choice, MAX_LENGTH, Predicate, Value};

/// Checks that `encoding` has a place for every bit that tells the values of the operand at `at` apart.
#[inline]
pub(super) const fn placement(arch: &Arch, form: &Form, encoding: &Encoding, at: usize) -> Option<Message> {
    let info = &form.operands[at];
    let (placed, marks, gates) =
        (encoding.fields.placed[at], encoding.fields.marks[at], [&encoding.when, &form.requires]);
    let bases = encoding.when.may & form.requires.may & info.requires.may & arch.features.base_mask;
    if placed == 0 && info.ty.index.has_trailing && info.requires.may_not != 0 {
        bail!(default_word(arch, info, gates));
    }
    if placed != 0 && info.requires.may_not != 0 {
        bail!(default_code(arch, info, placed, gates));
    }
    if bases == 0 || placed == 0 && matches!(info.tied, Some(_)) {
        return None;
    }
    if info.ty.marks & !marks != 0 && Predicate::satisfiable(&gates, arch.features, bases) {
        return Some(Message::new("").name(info.name).text(" takes a mark that the encoding has no place for"));
    }
    let mut is_in_word = false;
    each!(choice in info.ty.choices => {
        if choice.when.may & bases == 0 || matches!(choice.accepts, Accepts::Symbols | Accepts::FrameSlots) {
            continue;
        }
        is_in_word |= choice.trailing != 0;
        let problem = if (encoding.len + choice.trailing) as usize > MAX_LENGTH {
            Some(Message::new("with the trailing word of ").name(info.name).text(", the encoding is past 24 bytes"))
        } else if placed != 0 {
            fit(info, choice, placed)
        } else if choice.trailing != 0 && choice.code != 0 {
            let coded = Message::new("").name(info.name).text(" has no bits for the code that selects its trailing word");
            Some(coded.text("; place it, or make that code 0"))
        } else if choice.trailing == 0 && info.ty.marks != 0 {
            Some(Message::new("").name(info.name).text(" has bits only for its marks; place its code too"))
        } else if choice.trailing == 0 && info.ty.index.has_trailing && !is_alone(arch, info, choice, gates) {
            Some(unplaced(info))
        } else {
            None
        };
        if matches!(problem, Some(_)) && Predicate::satisfiable(&[gates[0], gates[1], &info.requires, &choice.when], arch.features, bases) {
            return problem;
        }
    });
    if placed == 0 && !is_in_word && info.restore.is_none() && varies(arch, info, gates) {
        Some(unplaced(info))
    } else {
        None
    }
}

/// Checks that the bits of an operand hold its default where it takes only that.
#[inline]
const fn default_code(arch: &Arch, info: &OperandInfo, placed: u64, gates: [&Predicate; 2]) -> Option<Message> {
    let (Some(default), None) = (info.default, info.restore) else { return None };
    let (Some(number), lacking) = (default.number(), info.requires.not()) else { return None };
    each!(choice in info.ty.choices => {
        if !choice.covers(default) {
            continue;
        }
        let (code, top) = (choice.code_of(number), 64 - placed.leading_zeros());
        let cut = if choice.code < 0 { code as u64 & u64::MAX >> (64 - top) } else { code as u64 };
        let fits = cut & !placed == 0 && (choice.code >= 0 || (cut << (64 - top)) as i64 >> (64 - top) == code);
        if !fits && Predicate::satisfiable(&[gates[0], gates[1], &lacking, &choice.when], arch.features, !0) {
            let lost = Message::new("the default of ").name(info.name).text(" does not fit its bits where it takes only that");
            return Some(lost.text("; place more of them, or none"));
        }
        if choice.when.may_not == 0 {
            break;
        }
    });
    None
}

/// Checks an operand without bits where it takes only its default. The decoder reads a trailing word for it just if code
/// 0 selects one, and the encoder writes one just if the default needs it.
#[inline]
const fn default_word(arch: &Arch, info: &OperandInfo, gates: [&Predicate; 2]) -> Option<Message> {
    let (Some(default), lacking) = (info.default, info.requires.not()) else { return None };
    each!(choice in info.ty.choices => {
        if choice.trailing != 0
            && matches!(choice.accepts, Accepts::Integers)
            && choice.covers(default) != (choice.code == 0)
            && Predicate::satisfiable(&[gates[0], gates[1], &lacking, &choice.when], arch.features, !0)
            && (choice.code == 0 || !has_short_form(info, default))
        {
            let bare = Message::new("").name(info.name).text(" has no bits where it takes only its default, so nothing");
            return Some(bare.text(" there says whether a word trails; place it, or give it a default that needs none"));
        }
    });
    None
}

/// Whether the first choice that has `value` needs no trailing word.
#[inline]
const fn has_short_form(info: &OperandInfo, value: Value) -> bool {
    each!(choice in info.ty.choices => {
        if choice.covers(value) {
            return choice.trailing == 0 && choice.when.may_not == 0;
        }
    });
    false
}

#[inline]
const fn unplaced(info: &OperandInfo) -> Message {
    let missing =
        Message::new("").name(info.name).text(" has no bits in an encoding where it takes more than one value");
    missing.text("; place it, or narrow it with `requires`, `range` or `class`")
}

/// Whether `choice` has the implied value only, and applies only where no other does.
#[inline]
const fn is_alone(arch: &Arch, info: &OperandInfo, choice: &Choice, gates: [&Predicate; 2]) -> bool {
    let mut live = 0;
    each!(other in info.ty.choices => {
        let together = Predicate::satisfiable(&[gates[0], gates[1], &choice.when, &other.when], arch.features, !0);
        live += (together && other.values().is_some()) as usize;
    });
    let is_implied = matches!(choice.first(), Some(first) if info.default.is_none() || info.is_default(first));
    live <= 1 && is_implied && !matches!(choice.values(), Some(run) if run.low != run.high)
}

/// Checks the codes of `choice` against the bits that have a place.
#[inline]
const fn fit(info: &OperandInfo, choice: &Choice, placed: u64) -> Option<Message> {
    let Some(Run { low, high, step }) = choice.code_run() else { return None };
    let top = 64 - placed.leading_zeros();
    let (unsigned, signed) = ((0, (1 << top) - 1), (-1 << (top - 1), (1 << (top - 1)) - 1));
    let is_own_code = matches!(choice.accepts, Accepts::Integers) && choice.code == choice.min && choice.trailing == 0;
    let is_signed = choice.code < 0;
    let fits = match is_signed {
        true => low >= signed.0 && high <= signed.1 && (top == 64 || !choice.is_huge()),
        false => high <= unsigned.1,
    };

    // The bits that differ between codes, and those that are set in all of them.
    let differing = if low == high { 0 } else { u64::MAX >> ((low ^ high) as u64).leading_zeros() };
    let dropped = (differing & !(step as u64 - 1) | low as u64) & unsigned.1 as u64 & !placed;
    if fits && dropped == 0 || info.restore.is_some() && (fits || !is_signed) {
        return None;
    }

    let (name, bit) = (Message::new("").name(info.name), dropped.trailing_zeros());
    Some(if !fits && is_own_code {
        let takes =
            name.text(" takes ").range(choice.ends()).text(", but its ").number(top as i128).text(" bits hold ");
        if !is_signed || choice.is_huge() {
            takes.range(unsigned).text("; narrow the range or place more bits")
        } else if 0 <= high && high <= unsigned.1 && low >= signed.0 {
            takes.text("either ").range(signed).text(" or ").range(unsigned).text("; make the range signed or unsigned")
        } else {
            takes.range(signed).text("; narrow the range or place more bits")
        }
    } else if !fits
        && matches!(choice.accepts, Accepts::Integers)
        && choice.trailing == 0
        && !choice.is_huge()
        && high <= i64::MAX as i128
    {
        let codes = name.text(" has the codes ").range((low, high)).text(", but its ").number(top as i128);
        let holds = codes.text(" bits hold ").range(if is_signed { signed } else { unsigned });
        holds.text("; narrow it, change its codes or place more bits")
    } else if !fits {
        let class =
            if matches!(choice.accepts, Accepts::Registers) { "the register class of " } else { "the type of " };
        let needs =
            Message::new(class).name(info.name).text(" has codes up to ").number(high).text(", too large for its ");
        needs.number(top as i128).text(" bits; use a smaller `class` or place more bits")
    } else if is_own_code && bit < placed.trailing_zeros() {
        let align = name.text(" has no place for bit ").number(bit as i128);
        let align = align.text(", which its alignment lets be set; place it, or add `align = ");
        align.number(1 << placed.trailing_zeros()).text("`")
    } else {
        let dropped = Message::new("bit ").number(bit as i128).text(" of ").name(info.name);
        dropped.text(" is dropped; give it a place in the encoding")
    })
}
