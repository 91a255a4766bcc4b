//! What a template can print next. The parser ends an operand by it, and the compile-time checks refuse a template in
//! which that would not be enough.

use crate::descriptor::{Form, OperandInfo, Piece};
use crate::{Accepts, Arch, Style, Value};

/// A set of bytes, whatever their case. All that are not ASCII count as one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bytes(pub u128);

impl Bytes {
    pub const NONE: Self = Self(0);
    pub const DIGITS: Self = Self::of("0123456789");
    pub const WORD: Self = Self::of("abcdefghijklmnopqrstuvwxyz_.$\u{80}").union(Self::DIGITS);
    /// Those with which an expression goes on.
    pub const OPERATORS: Self = Self::of("|&=!<>+-^*/%@");

    #[inline]
    pub const fn bit(byte: u8) -> u128 {
        1 << match byte {
            b'A'..=b'Z' => byte | 0x20,
            ..0x80 => byte,
            _ => 0x7f,
        }
    }

    pub const fn of(text: &str) -> Self {
        Self::NONE.with_first(text).with_tail(text)
    }

    /// With the first byte of `text`, if it has one.
    pub const fn with_first(self, text: &str) -> Self {
        if let [first, ..] = text.as_bytes() { Self(self.0 | Self::bit(*first)) } else { self }
    }

    /// With the other bytes of `text`.
    pub const fn with_tail(mut self, text: &str) -> Self {
        each!(byte in if let [_, tail @ ..] = text.as_bytes() { tail } else { &[] } => { self.0 |= Self::bit(*byte); });
        self
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn has(self, byte: u8) -> bool {
        self.0 & Self::bit(byte) != 0
    }

    pub const fn has_all(self, text: &str) -> bool {
        Self::of(text).0 & !self.0 == 0
    }

    /// How many bytes at the start of `text` are in it.
    pub const fn run(self, text: &[u8]) -> usize {
        let mut len = 0;
        while len < text.len() && self.has(text[len]) {
            len += 1;
        }
        len
    }
}

/// The first byte of what some pieces print. That of an operand with its own printer is not known, and is left out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Follow {
    /// With no space before it.
    pub adjacent: Bytes,
    pub spaced: Bytes,
    /// Whether it can be the minus of a number.
    pub is_signed: bool,
}

/// The ways in which nothing but spaces may have been printed so far: none, and some.
type Gap = [bool; 2];

impl Follow {
    pub const NOTHING: Self = Self { adjacent: Bytes::NONE, spaced: Bytes::NONE, is_signed: false };

    pub const fn new(arch: &Arch, form: &Form, pieces: &[Piece]) -> Self {
        let mut follow = Self::NOTHING;
        follow.scan(arch, form, pieces, [true, false]);
        follow
    }

    pub const fn any(&self) -> Bytes {
        self.adjacent.union(self.spaced)
    }

    /// The bytes at which a register, number or symbol before it must be made to end.
    pub const fn stops(&self) -> Bytes {
        Bytes(self.adjacent.0 & Bytes::WORD.0 | self.any().0 & Bytes::OPERATORS.0)
    }

    const fn scan(&mut self, arch: &Arch, form: &Form, mut pieces: &[Piece], mut gap: Gap) -> Gap {
        while let ([piece, rest @ ..], [true, _] | [_, true]) = (pieces, gap) {
            pieces = rest;
            gap = match (*piece, piece.operand(form)) {
                (Piece::Text(text), _) => self.text(text, gap),
                (Piece::Group { len, always }, _) => {
                    let (inside, after) = rest.split_at(len as usize);
                    let (group, through) = (Group { pieces: inside, always }, self.scan(arch, form, inside, gap));
                    pieces = after;
                    if group.may_be_silent(form) { either(gap, through) } else { through }
                }
                (Piece::Mnemonic, _) => {
                    // Any row may have this format.
                    self.add(Bytes(Bytes::OPERATORS.0 | Bytes::WORD.0 & !Bytes::DIGITS.0), gap);
                    [false; 2]
                }
                (_, Some(at)) => self.operand(arch, form, &form.operands[at], gap),
                (_, None) => gap,
            };
        }
        gap
    }

    const fn text(&mut self, text: &str, gap: Gap) -> Gap {
        let visible = text.trim_ascii_start();
        let gap = if visible.len() < text.len() { [false, true] } else { gap };
        self.add(Bytes::NONE.with_first(visible), gap);
        if visible.is_empty() { gap } else { [false; 2] }
    }

    const fn add(&mut self, bytes: Bytes, [is_adjacent, is_spaced]: Gap) {
        self.adjacent.0 |= if is_adjacent { bytes.0 } else { 0 };
        self.spaced.0 |= if is_spaced { bytes.0 } else { 0 };
    }

    const fn operand(&mut self, arch: &Arch, form: &Form, info: &OperandInfo, gap: Gap) -> Gap {
        match info.ty.style {
            _ if info.ty.is_nil() => return gap,
            Style::Custom { .. } => return [false; 2],
            Style::Flag => _ = self.text(info.name, gap),
            Style::Names(names) => each!((_, name) in names => { self.text(name, gap); }),
            Style::Mask(_) => _ = self.text("{", gap),
            Style::Float { .. } => {
                self.is_signed = true;
                self.add(Bytes::DIGITS.with_first("-"), gap);
            }
            Style::Plain | Style::Hex => each!(choice in info.ty.choices => {
                let is_signed = matches!(choice.accepts, Accepts::Integers) && choice.min < 0 && !choice.is_huge();
                self.is_signed |= is_signed;
                let first = match choice.accepts {
                    Accepts::Integers => Bytes::DIGITS.with_first(if is_signed { "-" } else { "" }),
                    Accepts::Registers if arch.notation.print_register.is_none() => arch.register_names.firsts,
                    Accepts::Registers | Accepts::Symbols => {
                        let mark = if matches!(arch.notation.specifier_style, super::SpecifierStyle::Colon) { ":" } else { "%" };
                        Bytes(Bytes::WORD.0 & !Bytes::DIGITS.0).with_first(if choice.specifiers > 1 { mark } else { "" })
                    }
                    Accepts::Absent | Accepts::FrameSlots => Bytes::NONE,
                };
                self.add(first, gap);
            }),
        }
        if info.variadic || blank(form, info, None).is_some() { gap } else { [false; 2] }
    }
}

const fn either(a: Gap, b: Gap) -> Gap {
    [a[0] | b[0], a[1] | b[1]]
}

/// What stands between `{?` or `{!` and `}`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group<'a> {
    pub pieces: &'a [Piece],
    pub always: bool,
}

/// Whether `$test` holds of each operand in a group.
macro_rules! all_operands {
    ($group:expr, $form:expr, $info:ident => $test:expr) => {{
        let mut holds = true;
        each!(piece in $group.pieces => {
            if let Some(at) = piece.operand($form) {
                let $info = &$form.operands[at];
                holds &= $test;
            }
        });
        holds
    }};
}

impl<'a> Group<'a> {
    /// The group that starts at `at`, if one does.
    pub const fn at(pieces: &'a [Piece], at: usize) -> Option<Self> {
        let [Piece::Group { len, always }, rest @ ..] = pieces.split_at(at).1 else { return None };
        Some(Self { pieces: rest.split_at(*len as usize).0, always: *always })
    }

    /// The innermost group that has the piece at `at`, if one has.
    pub const fn around(pieces: &'a [Piece], at: usize) -> Option<Self> {
        let mut start = at;
        while start > 0 {
            start -= 1;
            if matches!(pieces[start], Piece::Group { len, .. } if at <= start + len as usize) {
                return Self::at(pieces, start);
            }
        }
        None
    }

    const fn has_operands(&self, form: &Form) -> bool {
        !all_operands!(self, form, _info => false)
    }

    /// Whether it has operands, and no subtarget has any of them. It is then neither printed nor read.
    #[inline]
    pub const fn is_missing(&self, form: &Form) -> bool {
        all_operands!(self, form, info => info.is_missing()) && self.has_operands(form)
    }

    /// Whether the parser can do without it.
    #[inline]
    pub const fn is_optional(&self, form: &Form) -> bool {
        all_operands!(self, form, info => info.default.is_some() || info.variadic || info.tied.is_some())
    }

    pub const fn may_be_printed(&self, form: &Form) -> bool {
        if self.has_operands(form) { !self.is_missing(form) } else { self.always }
    }

    pub const fn may_be_silent(&self, form: &Form) -> bool {
        let may_go = all_operands!(self, form, info => {
            let is_quiet = info.default.is_some() && (!self.always || info.ty.quiet_default || info.ty.quiet_inferred);
            is_quiet || info.variadic || info.is_missing()
        });
        may_go && (!self.always || self.has_operands(form))
    }
}

/// The value that `info` has where its text is nothing, unless its `group` is then not printed at all.
pub(crate) const fn blank(form: &Form, info: &OperandInfo, group: Option<Group<'_>>) -> Option<Value> {
    let mut value = if info.ty.takes_kind(Accepts::Absent) { Some(Value::ABSENT) } else { None };
    let names = match info.ty.style {
        Style::Custom { .. } => return None,
        Style::Flag => &[(0, "")],
        Style::Names(names) => names,
        Style::Plain | Style::Hex | Style::Float { .. } | Style::Mask(_) => &[],
    };
    each!((number, name) in names => {
        each!(choice in if name.trim_ascii().is_empty() { info.ty.choices } else { &[] } => {
            if choice.covers(Value::from_int(*number)) {
                value = Some(Value::from_int(*number));
            }
        });
    });
    match (value, group) {
        (Some(value), Some(group @ Group { always: false, .. }))
            if info.is_default(value)
                && info.infer.is_none()
                && all_operands!(group, form, other => other.key == info.key) =>
        {
            None
        }
        _ => value,
    }
}

/// Whether `pieces` have the operand at `at`.
pub(crate) const fn is_shown(form: &Form, pieces: &[Piece], at: usize) -> bool {
    each!(piece in pieces => {
        if matches!(piece.operand(form), Some(shown) if shown == at) {
            return true;
        }
    });
    false
}
