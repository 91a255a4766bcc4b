//! Text that touches an operand, and makes one word with it that another template's operand can stand for.

use super::reading::Template;
use crate::descriptor::{OperandInfo, Piece};
use crate::key::after;
use crate::text::follow::Bytes;
use crate::{Accepts, Style, Target, Value};

/// A place in a template: what is left of the last text, and the piece after it.
type Place = (&'static [u8], usize);

/// The end of the word that starts at this place, if it has both an operand and text, and may be a value of `whole`.
/// That operand reads the word if `is_read`, or else prints it.
#[inline]
pub(super) const fn word(
    template: &Template,
    text: &'static [u8],
    next: usize,
    whole: &OperandInfo,
    is_read: bool,
    on: &Target,
) -> Option<Place> {
    if let Some(end) = half(template, (text, next), whole) {
        Some(end)
    } else if whole.ty.takes_kind(Accepts::Integers) {
        number(template, (text, next), whole, is_read, on)
    } else {
        None
    }
}

#[inline]
const fn plain_operand(Template { form, pieces, .. }: &Template, at: usize) -> Option<&'static OperandInfo> {
    if at < pieces.len()
        && let Some(at) = pieces[at].operand(form)
        && matches!(form.operands[at].ty.style, Style::Plain | Style::Hex)
    {
        Some(&form.operands[at])
    } else {
        None
    }
}

/// A register, and then the suffix of a half.
#[inline]
const fn half(template: &Template, (text, next): Place, whole: &OperandInfo) -> Option<Place> {
    let ([], [_, Piece::Text(suffix), ..]) = (text, template.pieces.split_at(next).1) else { return None };
    let ([b'.', ..], Some(info)) = (suffix.as_bytes(), plain_operand(template, next)) else { return None };
    each!(wanted in whole.ty.choices => {
        let Some(half) = wanted.half else { continue };
        let Some(rest) = after(suffix.as_bytes(), half.suffix().as_bytes()) else { continue };
        each!(given in info.ty.choices => {
            let meets = given.file == wanted.file && given.min <= wanted.max && wanted.min <= given.max;
            if meets && matches!((given.accepts, given.half), (Accepts::Registers, None)) && Bytes::WORD.run(rest) == 0 {
                return Some((rest, next + 2));
            }
        });
    });
    None
}

/// Numbers, with digits, a radix, quotes or one of C's suffixes. Their values are not compared.
#[inline]
const fn number(
    template: &Template,
    (mut text, mut next): Place,
    whole: &OperandInfo,
    is_read: bool,
    on: &Target,
) -> Option<Place> {
    // What is printed starts with `0x` in hexadecimal, and otherwise has no leading zero.
    let (is_hex, zero) = (matches!(whole.ty.style, Style::Hex), Value::from_int(0));
    if !is_read && matches!((is_hex, text), (true, [b'1'..=b'9', ..] | [b'0']) | (false, [b'0', ..])) {
        return None;
    }
    let (mut has_text, mut has_operand, mut may_be_zero, mut wants_digit) = (false, false, false, false);
    loop {
        let is_first = !has_text && !has_operand;
        match (text, template.pieces.split_at(next).1, plain_operand(template, next)) {
            ([], [Piece::Text(more), ..], _) => (text, next) = (more.as_bytes(), next + 1),
            ([], _, Some(info)) if info.ty.takes_kind(Accepts::Integers) => {
                may_be_zero = is_first && info.choice(zero, on).is_some();
                (has_operand, wants_digit, next) = (true, false, next + 1);
            }
            ([byte, rest @ ..], ..) if is_part(*byte, may_be_zero, is_first, is_hex, is_read) => {
                (may_be_zero, wants_digit) = (is_first && *byte == b'0', matches!(*byte | 0x20, b'x' | b'b'));
                (has_text, text) = (true, rest);
            }
            _ if has_text && has_operand && !wants_digit && Bytes::WORD.run(text) == 0 => return Some((text, next)),
            _ => return None,
        }
    }
}

#[inline]
const fn is_part(byte: u8, follows_zero: bool, is_first: bool, is_hex: bool, is_read: bool) -> bool {
    match byte.to_ascii_lowercase() {
        b'0'..=b'9' => true,
        b'x' => follows_zero && (is_read || is_hex),
        b'b' => follows_zero && is_read,
        b'u' | b'l' => !is_first && is_read,
        b'\'' => is_read,
        _ => false,
    }
}
