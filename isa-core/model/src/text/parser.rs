//! Reading one operand.

use core::ops::{Deref, DerefMut};

use super::error::Complaint;
use super::follow::Bytes;
use super::{Cursor, Span, SyntaxError};
use crate::descriptor::OperandInfo;
use crate::{Accepts, Context, Inst, MAX_OPERANDS, Style, Value, rules};

/// An instruction being read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub inst: Inst,
    pub spans: [Span; MAX_OPERANDS],
    /// A bit for each operand that the text has given.
    pub given: u32,
    /// A bit for each operand that the text is taken to leave out.
    pub omitted: u32,
    /// A bit for each operand that the text may leave out, although only its family has a default for it.
    pub defaulted: u32,
}

impl Draft {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn give(&mut self, at: usize, value: Value, span: Span) {
        if let Some(slot) = self.inst.values_mut().get_mut(at) {
            *slot = value;
            self.spans[at] = span;
            self.given |= 1 << at;
        }
    }
}

/// What an operand type's own parser is given. It derefs to the [`Cursor`].
#[derive(Debug)]
pub struct Parser<'p, 'a> {
    pub(super) cursor: &'p mut Cursor<'a>,
    pub(super) draft: &'p mut Draft,
    pub(super) info: &'static OperandInfo,
    pub(super) start: usize,
}

impl Parser<'_, '_> {
    /// The operand being read.
    #[inline]
    pub fn operand(&self) -> &'static OperandInfo {
        self.info
    }

    /// The instruction so far. Operands that have not been read are absent.
    pub fn context(&self) -> Context<'_> {
        self.draft.inst.context(self.cursor.target)
    }

    /// Gives a value to another operand, for text that stands for several. `false` if the form has no such operand.
    pub fn set(&mut self, operand: &str, value: Value) -> bool {
        let span = self.cursor.span_from(self.start);
        self.draft.inst.descriptor().position(operand).map(|at| self.draft.give(at, value, span)).is_some()
    }

    /// An error at the start of the operand that says what the operand takes.
    pub fn mismatch(&mut self) -> SyntaxError {
        self.cursor.rewind(self.start);
        let rule = if self.cursor.is_done() { &rules::OPERAND_COUNT } else { &rules::OPERAND_KIND };
        self.cursor.complain(Complaint::Operand).under(rule)
    }

    /// Reads a register, number or symbol, as [`Style::Plain`] does. A register that starts a tuple of the operand's
    /// width stands for that tuple, unless the architecture has its own notation.
    ///
    /// # Errors
    /// If none is next, or the operand takes nothing of the kind.
    pub fn plain(&mut self) -> Result<Value, SyntaxError> {
        let (ty, target) = (self.info.ty, self.cursor.target);
        let takes_symbols = ty.takes_kind(Accepts::Symbols);
        let start = self.position();
        // A function may be called `f1`, so where a bare symbol is due, that is what a name is.
        if (!ty.index.has_bare_symbols || ty.takes_kind(Accepts::Registers))
            && let Some(reg) = self.register()?
        {
            if !ty.index.has_tuples || target.arch.notation.parse_register.is_some() {
                return Ok(reg.value());
            }
            return Ok(ty.tuple_from(reg, target));
        }
        if target.arch.notation.parse_register.is_none()
            && ty.choices.iter().any(|choice| choice.reg_at(0).is_unnamed_half())
            && let Some(half) = self.longest_register()
        {
            return Ok(half.value());
        }
        // In `(a0)`, the parenthesis belongs to the instruction's syntax.
        let wraps_register = self.eat("(") && matches!(self.register(), Ok(Some(_))) && self.eat(")");
        self.rewind(start);
        if wraps_register || !takes_symbols && !ty.takes_kind(Accepts::Integers) && self.peek_word().is_some() {
            return Err(self.mismatch());
        }
        let is_negative = self.peek() == Some(b'-');
        match self.expression() {
            Ok(value) if ty.index.has_huge && !is_negative => {
                Ok(value.int().map_or(value, |int| Value::from_unsigned(int as u64)))
            }
            Err(error) if matches!(error.complaint, Complaint::Expected(_)) && error.span.start as usize == start => {
                Err(self.mismatch())
            }
            result => result,
        }
    }

    fn float_bits(&mut self) -> Result<Value, SyntaxError> {
        let token = self.peek_token();
        let digits = token.strip_prefix("0x").or(token.strip_prefix("0X"));
        let bits = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        if let Some(bits) = bits.filter(|bits| !f64::from_bits(*bits).is_finite() && self.eat(token)) {
            return Ok(Value::from_unsigned(bits));
        }
        let float = self.float().or_else(|| self.whole_float()).filter(|float| float.is_finite());
        float.map(|float| Value::from_unsigned(float.to_bits())).ok_or_else(|| self.mismatch())
    }

    /// One integer or constant with its sign. It is no expression, since those round and wrap as integers do.
    fn whole_float(&mut self) -> Option<f64> {
        let sign = if !self.eat("+") && self.eat("-") { -1.0 } else { 1.0 };
        let (token, is_name) = (self.peek_token(), self.peek_word().is_some());
        if !token.starts_with('0') && token.bytes().all(|byte| byte.is_ascii_digit()) {
            self.advance(token.len());
            return token.parse().ok().map(|size: f64| sign * size);
        }
        // A longer number in hex is more likely the bits of a float.
        let int = self.term().ok()?.int()?;
        (int.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS && (is_name || int >= 0)).then_some(sign * int as f64)
    }

    fn eat_negated_flag(&mut self) -> bool {
        let name = self.info.name;
        let is_next =
            self.cursor.is_lenient && self.peek() == Some(b'n') && self.peek_token().strip_prefix("no") == Some(name);
        is_next && self.cursor.target.arch.notation.negatable_flags.contains(&name) && self.word().is_some()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read(&mut self, adjacent: Bytes) -> Result<Value, SyntaxError> {
        let ty = self.info.ty;
        if matches!(ty.style, Style::Plain)
            && ty.takes_kind(Accepts::Registers)
            && !ty.index.has_tuples
            && self.cursor.target.arch.notation.parse_register.is_none()
            && let Some(reg) = self.cursor.listed_register()
        {
            return Ok(reg.value());
        }
        match ty.style {
            _ if ty.is_nil() => Ok(Value::ABSENT),
            Style::Plain | Style::Hex => self.plain(),
            Style::Flag if self.cursor.eat(self.info.name) => Ok(Value::from_int(1)),
            Style::Flag if self.eat_negated_flag() => Ok(Value::from_int(0)),
            Style::Flag if adjacent.0 != 0 && self.cursor.name_before(&[(1, self.info.name)], adjacent).is_some() => {
                Ok(Value::from_int(1))
            }
            Style::Flag => Err(self.cursor.complain(Complaint::Token(self.info.name))),
            Style::Names(names) => {
                self.name_before(names, adjacent).map(Value::from_int).ok_or_else(|| self.mismatch())
            }
            Style::Float { .. } => self.float_bits(),
            Style::Mask(file) => self.mask(file),
            Style::Custom { parse, .. } => parse(self),
        }
    }
}

impl<'a> Deref for Parser<'_, 'a> {
    type Target = Cursor<'a>;

    #[inline]
    fn deref(&self) -> &Cursor<'a> {
        self.cursor
    }
}

impl<'a> DerefMut for Parser<'_, 'a> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Cursor<'a> {
        self.cursor
    }
}
