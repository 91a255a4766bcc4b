//! A quick look at the texts of two forms of one family, which mostly are the same up to some piece.
//!
//! It settles most pairs of a compound's modes at a small part of the cost of a walk. As that does, it passes over an
//! operand with its own printer.

use crate::descriptor::{Form, OperandInfo, Piece};
use crate::key::same_text;
use crate::text::follow::{Bytes, Follow, Group, blank};
use crate::{Accepts, Arch, Style};

pub(super) enum Kinship {
    /// No text of the one is read by the other.
    Apart,
    /// What the one reads of the other's texts, it gives the same operands.
    Same,
    Unknown,
}

#[inline]
pub(super) const fn kinship(arch: &Arch, reader: &Form, printer: &Form) -> Kinship {
    let (mut read, mut printed) = (reader.syntax, printer.syntax);
    // Whether both are sure to be at one place in the text, whatever comes next, and whether a group has ruled that out.
    let (mut is_level, mut has_groups, mut shown) = (true, false, [0_u32; 2]);
    let mut follows_operand = false;
    if arch.notation.loose_commas || arch.register_names.is_odd || arch.notation.print_register.is_some() {
        return Kinship::Unknown;
    }
    loop {
        (read, printed) = (past_custom(reader, read), past_custom(printer, printed));
        match (read, printed) {
            ([], []) if hides_nothing(reader, shown[0], printer) && hides_nothing(printer, shown[1], reader) => {
                return Kinship::Same;
            }
            ([Piece::Text(a), ..], [Piece::Text(b), ..]) if same_text(a, b) => {
                // No number or name goes on past one of these marks.
                let is_fence = matches!(a.trim_ascii().as_bytes(), [b',' | b']', ..] | [.., b'[']);
                is_level = is_fence || is_level && matches!(a.as_bytes(), [b' ', ..]);
            }
            ([Piece::Group { len: a, always: x }, ..], [Piece::Group { len: b, always: y }, ..])
                if *a == *b && *x == *y =>
            {
                has_groups = true;
            }
            ([Piece::Operand(a), ..], [Piece::Operand(b), ..])
                if is_alike(reader, &reader.operands[*a as usize], printer, &printer.operands[*b as usize]) =>
            {
                let ty = reader.operands[*a as usize].ty;
                is_level &= matches!(ty.style, Style::Plain)
                    && !ty.takes_kind(Accepts::Integers)
                    && !ty.takes_kind(Accepts::Symbols);
                shown = [shown[0] | 1 << *a, shown[1] | 1 << *b];
            }
            _ if is_level && !has_groups && part(arch, follows_operand, (reader, read), (printer, printed)) => {
                return Kinship::Apart;
            }
            _ => return Kinship::Unknown,
        }
        follows_operand = matches!(read[0], Piece::Operand(_));
        (read, printed) = (read.split_at(1).1, printed.split_at(1).1);
    }
}

/// `pieces` without a first group that may be left out, and has only an operand with its own printer.
#[inline]
const fn past_custom(form: &Form, pieces: &'static [Piece]) -> &'static [Piece] {
    match pieces {
        [Piece::Group { len: 2, always: false }, Piece::Text(_), Piece::Operand(at), rest @ ..]
            if is_quiet_custom(&form.operands[*at as usize]) =>
        {
            rest
        }
        _ => pieces,
    }
}

#[inline]
const fn is_quiet_custom(info: &OperandInfo) -> bool {
    matches!(info, OperandInfo { default: Some(_), infer: None, .. }) && matches!(info.ty.style, Style::Custom { .. })
}

#[inline]
const fn same_default(a: &OperandInfo, b: &OperandInfo) -> bool {
    match (a.default, b.default) {
        (Some(a), Some(b)) => a.same(b),
        (a, b) => a.is_none() && b.is_none(),
    }
}

/// Whether the operands that are not `shown` come out the same in `other`.
#[inline]
const fn hides_nothing(form: &Form, shown: u32, other: &Form) -> bool {
    each!(at, info in form.operands => {
        if shown >> at & 1 != 0 {
            continue;
        }
        let is_same = match (other.position(info.key), info.tied) {
            (Some(theirs), Some(def)) => {
                matches!(other.operands[theirs].tied, Some(their_def) if other.operands[their_def as usize].key == form.operands[def as usize].key)
            }
            (Some(theirs), None) => is_quiet_custom(info) && same_default(info, &other.operands[theirs]),
            (None, _) => is_quiet_custom(info),
        };
        if !is_same {
            return false;
        }
    });
    true
}

/// Whether they have one name, and one text means one value to both.
#[inline]
const fn is_alike(reader: &Form, a: &OperandInfo, printer: &Form, b: &OperandInfo) -> bool {
    #[inline]
    const fn is_simple(form: &Form, info: &OperandInfo) -> bool {
        let is_single = !info.variadic && info.ty.list <= 1 && !info.ty.index.has_tuples && !info.ty.index.has_huge;
        is_single && info.infer.is_none() && info.requires.may_not == 0 && blank(form, info, None).is_none()
    }
    if a.key != b.key || !same_default(a, b) || !is_simple(reader, a) || !is_simple(printer, b) {
        return false;
    }
    match (a.ty.style, b.ty.style) {
        (Style::Plain | Style::Hex, Style::Plain | Style::Hex) => {
            a.ty.takes_kind(Accepts::Registers) == b.ty.takes_kind(Accepts::Registers)
                && a.ty.takes_kind(Accepts::Integers) == b.ty.takes_kind(Accepts::Integers)
                && a.ty.takes_kind(Accepts::Symbols) == b.ty.takes_kind(Accepts::Symbols)
        }
        (Style::Names(ours), Style::Names(theirs)) if ours.len() == theirs.len() => {
            each!(at, (number, name) in ours => {
                if *number != theirs[at].0 || !same_text(name, theirs[at].1) {
                    return false;
                }
            });
            true
        }
        _ => false,
    }
}

/// Whether the reader takes no byte that the printer can have next.
#[inline]
const fn part(
    arch: &Arch,
    follows_operand: bool,
    (reader, read): (&Form, &[Piece]),
    (printer, printed): (&Form, &[Piece]),
) -> bool {
    const TERMS: Bytes = Bytes::of("0123456789_");
    const BEFORE_TERMS: Bytes = Bytes::of("(+-~!%:");
    let mut goes_on = false;
    each!(at, piece in printed => {
        if matches!(piece, Piece::Text(text) if !text.trim_ascii().is_empty()) && Group::around(printed, at).is_none() {
            goes_on = true;
            break;
        }
    });
    // The parser may pass over a group that is always printed.
    each!(piece in read => { goes_on &= !matches!(piece, Piece::Group { always: true, .. }); });
    let (taken, next) = (Follow::new(arch, reader, read), Follow::new(arch, printer, printed));
    let is_glued = follows_operand && taken.adjacent.union(next.adjacent).meets(Bytes::WORD);
    let taken = if taken.any().meets(TERMS) { taken.any().union(BEFORE_TERMS) } else { taken.any() };
    goes_on && !is_glued && !taken.meets(next.any())
}
