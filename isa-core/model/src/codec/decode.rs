//! Decoding the operands of a word whose fixed bits have matched.

use core::fmt;

use super::MAX_LENGTH;
use crate::descriptor::{Bits, Encoding, OperandInfo, Segment};
use crate::verify::diagnose;
use crate::{Accepts, ByteOrder, Choice, Context, Descriptor, Inst, Mark, Target, Value, Violation, rules};

/// An instruction read from bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The instruction.
    pub inst: Inst,
    /// How many bytes it took.
    pub len: usize,
}

/// Why some bytes are no instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// They are the start of an instruction, which goes on past the end.
    Truncated,
    /// No instruction has these fixed bits.
    Unknown,
    /// They have the fixed bits of an instruction, but the subtarget lacks it or the rest is illegal.
    Illegal(Violation),
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truncated => f.write_str("the bytes end inside an instruction"),
            Self::Unknown => f.write_str("no instruction has this encoding"),
            Self::Illegal(violation) => violation.fmt(f),
        }
    }
}

impl core::error::Error for DecodeError {}

/// The first bytes, in memory order, padded with zeros.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn load(bytes: &[u8]) -> Bits {
    let mut padded = [0; MAX_LENGTH];
    let window = bytes.first_chunk().unwrap_or_else(|| {
        padded[..bytes.len()].copy_from_slice(bytes);
        &padded
    });
    let (limbs, _) = window.as_chunks();
    Bits([u64::from_le_bytes(limbs[0]), u64::from_le_bytes(limbs[1]), u64::from_le_bytes(limbs[2])])
}

/// Why the operands of a word are not those of a form. It becomes a violation only if no other form takes the word.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    Truncated,
    /// The operand at this position has a value that it does not take.
    Value(u8),
    /// The operand at this position has a code that no value has.
    Code(u8, u64),
    /// The input at this position is not in the register that it is tied to.
    Tie(u8),
}

impl Refusal {
    /// It in full, given the instruction as far as it was decoded.
    #[cold]
    pub fn explain(self, inst: &Inst, target: &Target) -> DecodeError {
        match self {
            Self::Truncated => DecodeError::Truncated,
            Self::Value(at) => DecodeError::Illegal(diagnose::operand(
                inst.descriptor(),
                at.into(),
                inst.values()[usize::from(at)],
                target,
            )),
            Self::Code(at, code) => reserved(inst.descriptor(), at.into(), code, target),
            Self::Tie(at) => {
                inst.context(target).check_tie(at.into()).map_or(DecodeError::Unknown, DecodeError::Illegal)
            }
        }
    }
}

/// An operand's code, how many bits that has, and its marks.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn gather(segments: &[Segment], bits: &Bits) -> (u64, u8, u8) {
    let (mut code, mut width, mut marks) = (0, 0, 0);
    each!(segment in segments => {
        if segment.mark {
            marks |= bits.take(segment) as u8;
        } else {
            code |= bits.take(segment);
            width = if segment.from + segment.len > width { segment.from + segment.len } else { width };
        }
    });
    (code, width, marks)
}

/// Fills `inst` from `bits`, which are `bytes` as `encoding` lays them out, and gives the whole length.
pub(crate) fn unpack(
    descriptor: Descriptor,
    encoding: &Encoding,
    bits: &Bits,
    bytes: &[u8],
    target: &Target,
    inst: &mut Inst,
) -> Result<usize, Refusal> {
    let (values, rest) = (inst.reset(descriptor), &bytes[usize::from(encoding.len)..]);
    let (mut more, mut given) = (0, 0_u32);
    for (at, (info, value)) in descriptor.operands().iter().zip(values.iter_mut()).enumerate() {
        if let Some(len) = operand(info, encoding, at, bits, rest, target, value)? {
            (more, given) = (more.max(len), given | 1 << at);
        }
    }
    descriptor.form().complete(values, given, target);
    if descriptor.form().has_relations {
        apply_widths(descriptor, values, given, target)?;
    }
    Ok(usize::from(encoding.len) + more)
}

/// The first of `choices` that has `code`, which is `width` bits: its value, and whether the real one is in the
/// trailing word.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn value_of(choices: &[Choice], code: u64, width: u8, target: &Target) -> Option<(Value, bool)> {
    each!(choice in choices => {
        if let Some(value) = choice.value_of(code, width)
            && choice.when.holds(target)
        {
            return Some((value, choice.trailing != 0));
        }
    });
    None
}

/// Decodes any operand, and gives the length of its trailing word, or nothing if it is in neither bits nor that word.
pub(super) fn operand(
    info: &OperandInfo,
    encoding: &Encoding,
    at: usize,
    bits: &Bits,
    rest: &[u8],
    target: &Target,
    value: &mut Value,
) -> Result<Option<usize>, Refusal> {
    let (code, width, marks) = gather(encoding.segments(at), bits);
    if width == 0 && !(info.ty.index.has_trailing && info.ty.choices.iter().any(|it| selects_word(it, 0, target))) {
        return Ok(None);
    }
    if let Some(computed) = info.code {
        *value = (computed.decode)(code).ok_or(Refusal::Code(at as u8, code))?;
        return info.choice(*value, target).map(|_| Some(0)).ok_or(Refusal::Value(at as u8));
    }
    let (found, is_trailing) = match value_of(info.ty.choices_with(code), code, width, target) {
        Some(found) => found,
        None if info.ty.is_nil() && code & !encoding.shared(at) == 0 => (Value::ABSENT, false),
        None => return Err(Refusal::Code(at as u8, code)),
    };
    *value = found;
    let more = if is_trailing { trailing(info, code, rest, target, value).ok_or(Refusal::Truncated)? } else { 0 };
    *value = value.with_marks(value.marks() | marks);
    if is_trailing && more == 0 {
        return Err(Refusal::Value(at as u8));
    }
    if !info.permits(*value, target) {
        *value = permitted_synonym(info, (code, width), *value, more, target).ok_or(Refusal::Value(at as u8))?;
    }
    Ok(Some(more))
}

/// Another value with the bits of `refused`, whose trailing word has `len` bytes, that the operand allows.
#[cold]
fn permitted_synonym(
    info: &OperandInfo,
    (code, width): (u64, u8),
    refused: Value,
    len: usize,
    target: &Target,
) -> Option<Value> {
    let choices = info.ty.choices_with(code).iter();
    let of = |choice: &Choice| {
        if len == 0 {
            return [choice.value_of(code, width), None];
        }
        // A word is the same with a sign and without.
        let size = 1_i128 << (8 * len + usize::from(choice.shift));
        let int = refused.int().filter(|_| choice.code as u64 == code).map(i128::from);
        [size, -size].map(|step| i64::try_from(int? + step).ok().map(Value::from_int).filter(|it| choice.covers(*it)))
    };
    let values = choices.filter(|choice| usize::from(choice.trailing) == len && choice.when.holds(target)).flat_map(of);
    values.flatten().map(|value| value.marked_like(refused)).find(|value| info.permits(*value, target))
}

/// Reads an operand whose code says that it is in the word at the start of `rest`. Gives the word's length, or 0 if
/// the operand does not take it, or nothing if it is cut short.
fn trailing(info: &OperandInfo, code: u64, rest: &[u8], target: &Target, value: &mut Value) -> Option<usize> {
    for choice in info.ty.choices_with(code).iter().filter(|choice| selects_word(choice, code, target)) {
        let found = in_word(info, choice, rest, target)?;
        *value = found.unwrap_or_else(|refused| refused);
        if found.is_ok() {
            return Some(choice.trailing.into());
        }
    }
    Some(0)
}

#[inline]
pub(super) fn selects_word(choice: &Choice, code: u64, target: &Target) -> bool {
    choice.trailing != 0
        && choice.code as u64 == code
        && choice.accepts == Accepts::Integers
        && choice.when.holds(target)
}

/// The value that `choice` has in the word at the start of `rest`, or else that word. Nothing if it is cut short.
#[inline]
pub(super) fn in_word(
    info: &OperandInfo,
    choice: &Choice,
    rest: &[u8],
    target: &Target,
) -> Option<Result<Value, Value>> {
    let bytes = rest.get(..choice.trailing.into())?;
    let append = |word: u64, byte: &u8| word << 8 | u64::from(*byte);
    let word = match (target.arch.byte_order, bytes) {
        (ByteOrder::Little, &[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]).into(),
        (ByteOrder::Little, _) => bytes.iter().rev().fold(0, append),
        (ByteOrder::Big, _) => bytes.iter().fold(0, append),
    };
    let Some(int) = choice.int_in(word) else { return Some(Err(Value::from_unsigned(word))) };
    let value = if choice.is_huge() { Value::from_unsigned(int as u64) } else { Value::from_int(int) };
    let has_short_form = info.choice(value, target).is_some_and(|first| first.trailing == 0);
    Some(Ok(value.marked(Mark::TRAILING, has_short_form)))
}

#[cold]
fn reserved(descriptor: Descriptor, at: usize, code: u64, target: &Target) -> DecodeError {
    let info: &OperandInfo = &descriptor.operands()[at];
    // Where codes are the values themselves, the refused value says more than its code.
    let own_code = |choice: &Choice| choice.code == choice.min && choice.code >= 0 && choice.shift == 0;
    let value = match info.ty.choices {
        [first, ..] if info.code.is_none() && info.ty.choices.iter().all(own_code) => first.value_at(code as i64),
        _ => None,
    };
    DecodeError::Illegal(match value {
        Some(value) if !value.is_absent() => diagnose::operand(descriptor, at, value, target),
        _ => {
            let rule =
                if info.ty.takes_kind(Accepts::Registers) { &rules::REGISTER_CLASS } else { &rules::IMMEDIATE_RANGE };
            let context = Context::new(descriptor, &[], target);
            context.raise(rule, Some(at), crate::verify::Detail::Reserved(code))
        }
    })
}

/// What was decoded as `value`, where the other operands call for `width` registers.
#[inline]
pub(crate) const fn widened(value: Value, width: u8) -> Value {
    match (width, value.reg()) {
        (0, _) => Value::ABSENT,
        (width, Some(reg)) => reg.with_width(width).value().marked_like(value),
        (_, None) => value,
    }
}

/// Gives each operand whose width follows from the others that width. The bits of one that is left out are ignored.
pub(super) fn apply_widths(
    descriptor: Descriptor,
    values: &mut [Value],
    given: u32,
    target: &Target,
) -> Result<(), Refusal> {
    let form = descriptor.form();
    for (at, info) in form.operands.iter().enumerate() {
        let Some(width) = info.width else { continue };
        values[at] = widened(values[at], width(&Context::new(descriptor, values, target)));
        if info.choice(values[at], target).is_none() {
            return Err(Refusal::Value(at as u8));
        }
    }
    for (at, info) in form.operands.iter().enumerate() {
        if let Some(restore) = info.restore {
            values[at] = restore(&Context::new(descriptor, values, target));
        }
    }
    for (at, info) in form.operands.iter().enumerate() {
        let Some(def) = info.tied.filter(|_| !info.ty.is_nil()) else { continue };
        if given >> at & 1 == 0 {
            values[at] = values[usize::from(def)];
        } else if Context::new(descriptor, values, target).check_tie(at).is_some() {
            // Either may have been read as a synonym of the other. If not, the word may be a later form, without a tie.
            let (context, def) = (Context::new(descriptor, values, target), usize::from(def));
            let copies = |(from, to): &(usize, usize)| context.means(*to, values[*from].marked_like(values[*to]));
            let (from, to) = [(at, def), (def, at)].into_iter().find(copies).ok_or(Refusal::Tie(at as u8))?;
            values[to] = values[from].marked_like(values[to]);
        }
    }
    Ok(())
}
