//! Operand types: what a field's Rust type says about its values and their spelling.

use core::fmt;

use super::index::Index;
use super::survey::{Survey, is_named};
use crate::text::{Parser, Printer, SyntaxError};
use crate::{Accepts, Choice, Choices, File, Kind, Mark, Predicate, Reg, Target, Value};

/// The longest list of choices whose search is worth unrolling.
pub(crate) const SHORT: usize = 6;

/// How an operand is spelled in assembly.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Style {
    /// Registers by name, integers in decimal, symbols with their specifier.
    Plain,
    /// As `Plain`, with integers in hexadecimal.
    Hex,
    /// The operand's own name if it is 1, and nothing if it is 0.
    Flag,
    /// Integers by name. The first name of a number is printed, and numbers are not read.
    Names(&'static [(i64, &'static str)]),
    /// An integer holds the bits of an `f64`, which is written in decimal.
    Float {
        /// How many digits follow the point, where that many are exact. Elsewhere, as many as it takes.
        decimals: u8,
    },
    /// An integer has a bit for each register of this file, and is written as `{r0, r4}`. `r4-r7` is read too.
    Mask(File),
    /// Its own printer and parser.
    Custom {
        /// Writes a value, which may be an illegal one.
        print: fn(&mut Printer<'_, '_>, Value) -> fmt::Result,
        /// Reads a value, and leaves its range to the verifier.
        parse: fn(&mut Parser<'_, '_>) -> Result<Value, SyntaxError>,
    },
}

/// How the distance to a label becomes an operand: `(label - instruction - bias) / unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PcRelative {
    /// The bytes from the start of the instruction to the address that 0 means.
    pub bias: u8,
    /// The bytes in a step of 1.
    pub unit: u8,
}

/// Writes an integer of an operand type for a message, as what it stands for.
pub type ShowBits = fn(&OperandType, i64, &mut dyn fmt::Write) -> fmt::Result;

/// The legal values of an operand, with their codes and spelling. A register class is one too.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OperandType {
    pub(crate) choices: &'static [Choice],
    /// The spelling.
    pub style: Style,
    /// What errors say is due, in place of a list of the choices.
    pub expected: Option<&'static str>,
    /// The value where assembly leaves the operand out.
    pub default: Option<Value>,
    /// Where assembly may leave the operand out although it is printed, and it has its first value. A line leaves out
    /// all such operands or none, and each must be alone in a group of the syntax.
    pub omissible: Option<&'static Predicate>,
    /// Set if its integers are bit patterns, such as those of floats. Messages show them with this.
    pub show_bits: Option<ShowBits>,
    /// Whether MIR may give the upper half of its one range as negative numbers, as LLVM extends a constant's sign.
    pub signed_in_mir: bool,
    /// Whether text with aliases leaves the default out, even of a group that is otherwise always printed.
    pub quiet_default: bool,
    /// Whether text leaves out an optional operand that has the value that its `infer` would give.
    pub quiet_inferred: bool,
    /// Set if a symbol here means the distance to it.
    pub pc_relative: Option<PcRelative>,
    /// A number for the architecture's own rules and hooks to read, such as a data type.
    pub tag: u32,
    /// How many registers a register stands for.
    pub(crate) list: u8,
    pub(crate) marks: u8,
    pub(crate) index: Index,
    pub(crate) survey: Survey,
}

impl OperandType {
    /// A type that takes these values.
    pub const fn new(choices: &'static [Choice]) -> Self {
        let index = Index::new(choices);
        Self {
            choices,
            style: Style::Plain,
            expected: None,
            default: None,
            omissible: None,
            show_bits: None,
            signed_in_mir: false,
            quiet_default: false,
            quiet_inferred: false,
            pc_relative: None,
            tag: 0,
            list: 1,
            marks: 0,
            index,
            survey: Survey::new(choices, Style::Plain),
        }
    }

    /// The values, in order of preference.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn choices(&self) -> &'static [Choice] {
        self.choices
    }

    /// Replaces the values, and keeps the rest.
    #[must_use]
    pub const fn with_choices(mut self, choices: &'static [Choice]) -> Self {
        self.choices = choices;
        self.index = Index::new(choices);
        self.survey = Survey::new(choices, self.style);
        self
    }

    /// Sets the spelling.
    #[must_use]
    pub const fn style(mut self, style: Style) -> Self {
        self.style = style;
        self.survey.is_named = is_named(self.choices, style);
        self
    }

    /// Sets what errors say is due, such as `"a rounding mode"`.
    #[must_use]
    pub const fn expected(mut self, words: &'static str) -> Self {
        self.expected = Some(words);
        self
    }

    /// Sets the value where assembly leaves the operand out.
    #[must_use]
    pub const fn default(mut self, value: Value) -> Self {
        self.default = Some(value);
        self
    }

    /// Sets [`omissible`](Self::omissible).
    #[must_use]
    pub const fn omissible(mut self, when: &'static Predicate) -> Self {
        self.omissible = Some(when);
        self
    }

    /// Sets [`show_bits`](Self::show_bits).
    #[must_use]
    pub const fn show_bits(mut self, show: ShowBits) -> Self {
        self.show_bits = Some(show);
        self
    }

    /// Sets [`signed_in_mir`](Self::signed_in_mir).
    #[must_use]
    pub const fn signed_in_mir(mut self) -> Self {
        self.signed_in_mir = true;
        self
    }

    /// Sets [`quiet_default`](Self::quiet_default).
    #[must_use]
    pub const fn quiet_default(mut self) -> Self {
        self.quiet_default = true;
        self
    }

    /// Makes a symbol here mean the distance to it; see [`PcRelative`].
    ///
    /// # Panics
    /// If `unit` is 0.
    #[must_use]
    #[track_caller]
    pub const fn pc_relative(mut self, bias: u8, unit: u8) -> Self {
        assert!(unit > 0, "the `unit` of a distance is the bytes in a step of 1, so it is at least 1");
        self.pc_relative = Some(PcRelative { bias, unit });
        self
    }

    /// Sets [`quiet_inferred`](Self::quiet_inferred).
    #[must_use]
    pub const fn quiet_inferred(mut self) -> Self {
        self.quiet_inferred = true;
        self
    }

    /// Sets [`tag`](Self::tag).
    #[must_use]
    pub const fn tag(mut self, tag: u32) -> Self {
        self.tag = tag;
        self
    }

    /// Lets values carry these marks.
    #[must_use]
    pub const fn marks(mut self, marks: &[Mark]) -> Self {
        each!(mark in marks => { self.marks |= 1 << mark.0; });
        // Any value with a trailing word may carry this one, and it has no bit.
        self.marks &= !(1 << Mark::TRAILING.0);
        self
    }

    /// Whether values may carry `mark`.
    pub const fn takes_mark(&self, mark: Mark) -> bool {
        self.marks >> mark.0 & 1 != 0
    }

    /// Whether some choice takes this kind of value.
    #[inline]
    pub const fn takes_kind(&self, kind: Accepts) -> bool {
        self.index.first_of_kind(kind) < self.choices.len()
    }

    /// The first choice that takes `value` on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn find(&self, value: Value, target: &Target) -> Option<&'static Choice> {
        let (Some(probe), true) = (value.probe(), self.index.has_shapes) else { return self.search(value, target) };
        let mut at = self.index.first_of_kind(value.accepted_by());
        while at < self.choices.len() {
            let choice = &self.choices[at];
            if choice.answers(probe) && choice.when.holds(target) {
                return Some(choice);
            }
            at += 1;
        }
        None
    }

    const fn search(&self, value: Value, target: &Target) -> Option<&'static Choice> {
        each!(choice in self.choices => {
            if choice.takes(value, target) {
                return Some(choice);
            }
        });
        None
    }

    /// Whether some choice takes `value` on `target`, in a way that folds when the type is a constant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn folded_takes(&self, value: Value, target: &Target) -> bool {
        if self.choices.len() > SHORT {
            return self.find(value, target).is_some();
        }
        if let (Some(probe), true, [first, ..]) = (value.probe(), self.index.is_nested, self.choices) {
            // The subtarget then decides only the greatest value, and that is worked out once for a whole loop.
            let (mut reach, mut exists) = (*first, false);
            reach.max = first.min.saturating_sub(1);
            each!(choice in self.choices => {
                let applies = choice.accepts as u8 == first.accepts as u8 && choice.when.holds(target);
                exists |= applies;
                reach.max = if applies && choice.max > reach.max { choice.max } else { reach.max };
            });
            return (exists || !probe.is_virtual && first.min > i64::MIN) && reach.answers(probe);
        }
        let mut takes = false;
        each!(choice in self.choices => { takes = takes || choice.takes(value, target); });
        takes
    }

    /// The choices from the first that may have `code`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn choices_with(&self, code: u64) -> &'static [Choice] {
        if let Some((_, rest)) = self.choices.split_at_checked(self.index.first_of_code(code)) { rest } else { &[] }
    }

    /// The tuple that goes by its first register `reg`, or else that register.
    pub(crate) const fn tuple_from(&self, reg: Reg, target: &Target) -> Value {
        let mut nearest = None;
        each!(choice in self.choices => {
            if matches!(choice.accepts, Accepts::Registers) && choice.file == reg.file() && choice.when.holds(target) {
                let tuple = reg.with_width(if choice.width > 1 { choice.width } else { 1 }).value();
                if choice.covers(tuple) {
                    return tuple;
                }
                nearest = if nearest.is_some() { nearest } else { Some(tuple) };
            }
        });
        if let Some(tuple) = nearest { tuple } else { reg.value() }
    }

    /// Whether `value` is of a kind, and for a register of a file, that it takes.
    pub(crate) const fn reads(&self, value: Value) -> bool {
        let Some(reg) = value.reg() else { return self.takes_kind(value.accepted_by()) };
        each!(choice in self.choices => {
            if matches!(choice.accepts, Accepts::Registers) && choice.file == reg.file() {
                return true;
            }
        });
        false
    }

    /// Whether the operand is always left out, as a [`Nil`] is.
    pub const fn is_nil(&self) -> bool {
        matches!(self.choices, [Choice { accepts: Accepts::Absent, .. }])
    }
}

/// A type that a field of an instruction can have.
///
/// Const code cannot call trait methods, so the type also needs an inherent `const fn value(self) -> Value`, and an
/// inherent `const DEFAULT: Self` if a field says just `default`. [`register_type!`](crate::register_type) and
/// [`operand_enum!`](crate::operand_enum) write all this for the usual cases.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an operand",
    label = "use an integer, `bool`, a register type, or a type that implements `Operand`"
)]
pub trait Operand: Copy + 'static {
    /// The values that it takes where no attribute narrows them.
    const TYPE: &'static OperandType;

    /// It as a dynamic value.
    fn into_value(self) -> Value;

    /// The typed form of `value`, if the type can represent it.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! integers {
    ($($int:ident)*) => {$(
        impl Operand for $int {
            const TYPE: &'static OperandType =
                &OperandType::new(const { &Choices::<2>::new().__range($int::MIN as i128, $int::MAX as i128, 1, Predicate::ALWAYS) }.as_slice());

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn into_value(self) -> Value {
                if $int::MIN == 0 { Value::from_unsigned(self as u64) } else { Value::from_int(self as i64) }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn from_value(value: Value) -> Option<Self> {
                match value.kind() {
                    Kind::Int(int) if value.marks() == 0 => i128::from(int).try_into().ok(),
                    Kind::Huge(int) => i128::from(int).try_into().ok(),
                    _ => None,
                }
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Operand for bool {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::integers(0, 1)]).style(Style::Flag);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_value(self) -> Value {
        Value::from_int(self.into())
    }

    fn from_value(value: Value) -> Option<Self> {
        value.int().filter(|int| matches!(int, 0 | 1)).map(|int| int == 1)
    }
}

/// Its value holds its bits. A field of this type needs `computed`, which says which floats it takes.
impl Operand for f64 {
    const TYPE: &'static OperandType = &u64::TYPE.style(Style::Float { decimals: 1 });

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_value(self) -> Value {
        Value::from_unsigned(self.to_bits())
    }

    #[inline]
    fn from_value(value: Value) -> Option<Self> {
        u64::from_value(value).map(Self::from_bits)
    }
}

/// For a field of a family or a compound that only some forms have.
impl<T: Operand> Operand for Option<T> {
    const TYPE: &'static OperandType = T::TYPE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_value(self) -> Value {
        self.map_or(Value::ABSENT, T::into_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value.is_absent() { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// An operand that is not there, for a generic format that has one more than an instruction needs. Its code is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nil;

impl Nil {
    /// The one value.
    pub const DEFAULT: Self = Self;

    /// [`Value::ABSENT`].
    pub const fn value(self) -> Value {
        Value::ABSENT
    }
}

impl Operand for Nil {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::absent()]).default(Value::ABSENT);

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        value.is_absent().then_some(Self)
    }
}
