//! Decoding the operands of a word whose fixed bits have matched.

use core::fmt;

use super::MAX_LENGTH;
use crate::descriptor::{Bits, Encoding, OperandInfo};
use crate::verify::diagnose;
use crate::{Accepts, ByteOrder, Context, Descriptor, Inst, Mark, Target, Value, Violation, rules};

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
#[inline(always)]
pub(crate) fn load(bytes: &[u8]) -> Bits {
    let mut padded = [0; MAX_LENGTH];
    let window = bytes.first_chunk().unwrap_or_else(|| {
        padded[..bytes.len()].copy_from_slice(bytes);
        &padded
    });
    let (limbs, _) = window.as_chunks();
    Bits([u64::from_le_bytes(limbs[0]), u64::from_le_bytes(limbs[1]), u64::from_le_bytes(limbs[2])])
}

/// Fills `inst` from `bits`, which are `bytes` as `encoding` lays them out, and gives the whole length.
#[inline(always)]
pub(crate) fn unpack(
    descriptor: Descriptor,
    encoding: &Encoding,
    bits: &Bits,
    bytes: &[u8],
    target: &Target,
    inst: &mut Inst,
) -> Result<usize, DecodeError> {
    let form = descriptor.form();
    let values = inst.reset(descriptor);
    let mut len = usize::from(encoding.len);
    let mut segments = encoding.operands;
    let mut given = 0_u32;
    for (at, (info, value)) in form.operands.iter().zip(values.iter_mut()).enumerate() {
        let (mut code, mut marks, mut width) = (0, 0, 0);
        while let [segment, rest @ ..] = segments
            && usize::from(segment.operand) == at
        {
            if segment.mark {
                marks |= bits.take(segment) as u8;
            } else {
                code |= bits.take(segment);
                width = width.max(segment.from + segment.len);
            }
            segments = rest;
        }
        // An operand without bits can still live in the trailing word.
        if width == 0 && !(form.has_trailing && info.ty.choices.first().is_some_and(|choice| choice.trailing != 0)) {
            continue;
        }
        let mut choices = info.ty.choices.iter();
        let found = choices
            .find_map(|choice| Some((choice, choice.value_of(code, width)?)).filter(|_| choice.when.holds(target)));
        *value = match found {
            Some((choice, value)) if choice.trailing == 0 => value,
            Some(_) => {
                trailing(descriptor, at, code, &bytes[usize::from(encoding.len)..], target).map(|(value, more)| {
                    len = usize::from(encoding.len) + more;
                    value
                })?
            }
            None => return Err(reserved(descriptor, at, code, target)),
        }
        .with_extra_marks(marks);
        if !info.permits(*value, target) {
            return Err(DecodeError::Illegal(diagnose::operand(descriptor, at, *value, target)));
        }
        given |= 1 << at;
    }
    if given.count_ones() as usize != values.len() {
        form.complete(values, given, target);
    }
    if form.has_relations {
        apply_widths(descriptor, values, given, target)?;
    }
    Ok(len)
}

impl Value {
    #[inline(always)]
    fn with_extra_marks(self, marks: u8) -> Self {
        self.with_marks(self.marks() | marks)
    }
}

/// Reads the operand at `at`, whose code says that it is in the word at the start of `rest`.
fn trailing(
    descriptor: Descriptor,
    at: usize,
    code: u64,
    rest: &[u8],
    target: &Target,
) -> Result<(Value, usize), DecodeError> {
    let info = &descriptor.operands()[at];
    let selected =
        |choice: &&crate::Choice| choice.trailing != 0 && choice.code as u64 == code && choice.when.holds(target);
    let mut word = 0;
    for choice in info.ty.choices.iter().filter(selected).filter(|choice| choice.accepts == Accepts::Integers) {
        let bytes = rest.get(..choice.trailing.into()).ok_or(DecodeError::Truncated)?;
        let append = |word: u64, byte: &u8| word << 8 | u64::from(*byte);
        word = match target.arch.byte_order {
            ByteOrder::Little => bytes.iter().rev().fold(0, append),
            ByteOrder::Big => bytes.iter().fold(0, append),
        };
        if let Some(int) = choice.int_in(word) {
            let value = Value::from_int(int);
            let has_short_form = info.choice(value, target).is_some_and(|first| first.trailing == 0);
            return Ok((value.marked(Mark::TRAILING, has_short_form), bytes.len()));
        }
    }
    Err(DecodeError::Illegal(diagnose::operand(descriptor, at, Value::from_unsigned(word), target)))
}

#[cold]
fn reserved(descriptor: Descriptor, at: usize, code: u64, target: &Target) -> DecodeError {
    let info: &OperandInfo = &descriptor.operands()[at];
    // Where codes are the values themselves, the refused value says more than its code.
    let own_code = |choice: &crate::Choice| choice.code == choice.min && choice.code >= 0 && choice.shift == 0;
    let value = match info.ty.choices {
        [first, ..] if info.ty.choices.iter().all(own_code) => first.value_at(code as i64),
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

/// Gives each operand whose width follows from the others that width. The bits of one that is left out are ignored.
fn apply_widths(descriptor: Descriptor, values: &mut [Value], given: u32, target: &Target) -> Result<(), DecodeError> {
    let form = descriptor.form();
    for (at, info) in form.operands.iter().enumerate() {
        let Some(width) = info.width else { continue };
        values[at] = match (width(&Context::new(descriptor, values, target)), values[at].reg()) {
            (0, _) => Value::ABSENT,
            (width, Some(reg)) => reg.with_width(width).value().marked_like(values[at]),
            (_, None) => values[at],
        };
        if info.choice(values[at], target).is_none() {
            return Err(DecodeError::Illegal(diagnose::operand(descriptor, at, values[at], target)));
        }
    }
    for (at, info) in form.operands.iter().enumerate() {
        if let Some(restore) = info.restore {
            values[at] = restore(&Context::new(descriptor, values, target));
        }
        let Some(def) = info.tied.filter(|_| !info.ty.is_nil()) else { continue };
        if given >> at & 1 == 0 {
            values[at] = values[usize::from(def)];
        } else if let Some(violation) = Context::new(descriptor, values, target).check_tie(at) {
            // The word may be a later form, which has no tie.
            return Err(DecodeError::Illegal(violation));
        }
    }
    Ok(())
}
