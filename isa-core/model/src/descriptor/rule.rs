//! Rules, and what they report.

use super::Context;
use crate::key::key;

/// How bad a violation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It encodes, but the architecture reserves it or leaves its result undefined.
    Warning,
    /// It is illegal.
    Error,
}

/// An input that breaks a rule, beside one that keeps it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The name of the subtarget.
    pub on: &'static str,
    /// Breaks the rule.
    pub bad: &'static str,
    /// Keeps it.
    pub good: &'static str,
}

/// A named demand. `#[rule]` makes one from a function.
///
/// ```
/// use isa_core::{Finding, Value, rule};
/// # use isa_core::{Instruction, Subtarget, architecture};
/// # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
///
/// /// A range does not end before it starts.
/// #[rule(name = "in-order")]
/// const fn in_order(from: Value, to: Value) -> Option<Finding> {
///     Finding::new("the range is reversed").on("to").when(from.int_or(0) > to.int_or(0))
/// }
///
/// #[derive(Instruction)]
/// #[instruction(isa = Tiny, name = "clear", rules(in_order), encoding(00 from[2:0] to[2:0]))]
/// struct Clear {
///     #[operand(range = 0..=7)]
///     from: u8,
///     #[operand(range = 0..=7)]
///     to: u8,
/// }
///
/// assert_eq!(Clear { from: 5, to: 2 }.verify(&Subtarget::new()).unwrap_err().rule().name, "in-order");
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rule {
    /// Stable and kebab-case. Several functions may enforce parts of one name.
    pub name: &'static str,
    /// What it demands, and why.
    pub doc: &'static str,
    /// How bad breaking it is, unless a finding says that it is only a warning.
    pub severity: Severity,
    /// An input on each side of it.
    pub example: Option<Example>,
    /// The check, unless the verifier itself makes it.
    pub check: Option<fn(&Context<'_>) -> Option<Finding>>,
    /// The operands that a form must have for the check to be attached.
    #[doc(hidden)]
    pub needs: &'static [(u64, &'static str)],
    /// The other operands that the check names, and keys of its crate and of itself.
    #[doc(hidden)]
    pub mentions: (&'static [(u64, &'static str)], &'static str, u64),
}

impl Rule {
    /// An error that its reporter checks for.
    pub const fn new(name: &'static str, doc: &'static str) -> Self {
        Self { name, doc, severity: Severity::Error, example: None, check: None, needs: &[], mentions: (&[], "", 0) }
    }

    /// Makes it a warning.
    #[must_use]
    pub const fn warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    /// Gives it an [`Example`].
    #[must_use]
    pub const fn example(mut self, on: &'static str, bad: &'static str, good: &'static str) -> Self {
        self.example = Some(Example { on, bad, good });
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Blamed {
    Whole,
    Name(u64),
    Index(usize),
}

/// What a rule found wrong.
///
/// ```
/// # use isa_core::Finding;
/// let finding = Finding::new("reads {} scalar values, but the limit is {}").with(2).with(1).on("src1");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub(crate) message: &'static str,
    pub(crate) numbers: [i64; 3],
    filled: u8,
    pub(crate) operand: Blamed,
    pub(crate) warning: bool,
}

impl Finding {
    /// A finding whose message follows the instruction's name. Up to three `{}` take numbers.
    #[inline]
    pub const fn new(message: &'static str) -> Self {
        Self { message, numbers: [0; 3], filled: 0, operand: Blamed::Whole, warning: false }
    }

    /// Fills the next `{}`.
    ///
    /// # Panics
    /// On the fourth call.
    #[must_use]
    #[inline]
    pub const fn with(mut self, number: i64) -> Self {
        self.numbers[self.filled as usize] = number;
        self.filled += 1;
        self
    }

    /// Blames the operand of this name.
    #[must_use]
    #[inline]
    pub const fn on(mut self, operand: &str) -> Self {
        self.operand = Blamed::Name(key(operand));
        self
    }

    /// Blames the operand at this position.
    #[must_use]
    #[inline]
    pub const fn at(mut self, index: usize) -> Self {
        self.operand = Blamed::Index(index);
        self
    }

    /// Makes this one finding a warning.
    #[must_use]
    #[inline]
    pub const fn warning(mut self) -> Self {
        self.warning = true;
        self
    }

    /// Itself if `broken`, as a rule returns it.
    #[inline]
    pub const fn when(self, broken: bool) -> Option<Self> {
        if broken { Some(self) } else { None }
    }
}
