//! The operands of a pseudo-instruction that an architecture works out from its name, and so has no definition.

use core::fmt;

use super::Class;
use crate::descriptor::OperandInfo;
use crate::{Descriptor, Reg, Rule, Value};

/// Some of the integers from -1 to 62.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers(u64);

impl Numbers {
    /// None of them.
    pub const NONE: Self = Self(0);

    /// Adds those from `first` to `last`.
    ///
    /// # Panics
    /// If one is below -1 or above 62.
    #[must_use]
    #[inline]
    pub const fn with(self, first: i8, last: i8) -> Self {
        assert!(-1 <= first && first <= last && last <= 62, "these are not integers from -1 to 62");
        Self(self.0 | u64::MAX >> (62 - last) & u64::MAX << (first + 1))
    }

    /// Whether it has `number`.
    #[inline]
    pub const fn contains(self, number: i64) -> bool {
        matches!(number, -1..=62) && self.0 >> (number + 1) & 1 != 0
    }
}

impl fmt::Display for Numbers {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for first in (-1..=62).filter(|&it| self.contains(it) && !self.contains(it - 1)) {
            write!(f, "{}{first}", core::mem::replace(&mut separator, " or "))?;
            if let Some(last) = (first + 1..=62).take_while(|&it| self.contains(it)).last() {
                write!(f, " to {last}")?;
            }
        }
        Ok(())
    }
}

/// An explicit operand of a [`Signature`].
///
/// One that takes neither registers nor numbers is left to the real instruction's definition.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// What reports call it.
    pub name: &'static str,
    /// The registers that it takes. If the class has a size, they have that size.
    pub class: Class,
    /// The integers that it takes.
    pub numbers: Numbers,
    /// Whether it may be `$noreg`.
    pub is_optional: bool,
    /// Whether it is a result.
    pub def: bool,
    /// Whether it is written before the inputs have all been read.
    pub early_clobber: bool,
    /// For an input, the position in the signature of the result that it is tied to.
    pub tied: Option<u8>,
    /// Which operand of the real instruction it is, if it is one.
    pub place: Option<u8>,
    /// The rule that any other value breaks, if it has one of its own.
    pub rule: Option<&'static Rule>,
}

impl Parameter {
    /// An input that takes the registers of `class`.
    #[inline]
    pub const fn new(name: &'static str, class: Class) -> Self {
        let (numbers, tied, place, rule) = (Numbers::NONE, None, None, None);
        Self { name, class, numbers, is_optional: false, def: false, early_clobber: false, tied, place, rule }
    }

    /// An input that takes `numbers`, by `rule`.
    #[inline]
    pub const fn number(name: &'static str, numbers: Numbers, rule: &'static Rule) -> Self {
        Self { numbers, rule: Some(rule), ..Self::new(name, Class::NONE) }
    }
}

/// What an [`Opcode::Derived`](super::Opcode::Derived) takes, as MIR writes it.
///
/// An operand of the real instruction that no parameter stands for has its default, or else is the first result again,
/// whose value does not matter.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Signature {
    /// The real instruction. Its rules see the first registers of each group.
    pub real: Descriptor,
    /// A register that it writes, and must have as an implicit operand.
    pub writes: Option<Reg>,
    /// Why the subtarget lacks it, if that is not for lack of the real instruction.
    pub unavailable: Option<&'static str>,
    parameters: [Parameter; Self::MOST_PARAMETERS],
    len: usize,
}

impl Signature {
    /// How many parameters there may be.
    pub const MOST_PARAMETERS: usize = 12;

    /// One that stands for `real`, and has no parameter yet.
    #[inline]
    pub const fn new(real: Descriptor) -> Self {
        let parameters = [Parameter::new("", Class::NONE); Self::MOST_PARAMETERS];
        Self { real, writes: None, unavailable: None, parameters, len: 0 }
    }

    /// Appends a parameter.
    ///
    /// # Panics
    /// If there are [`MOST_PARAMETERS`](Self::MOST_PARAMETERS) already.
    #[inline]
    pub const fn push(&mut self, parameter: Parameter) {
        self.parameters[self.len] = parameter;
        self.len += 1;
    }

    /// Its explicit operands, in order.
    #[inline]
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters[..self.len]
    }
}

/// `value` as the operand `info` of a real instruction takes it: of a group, only the first registers.
#[inline]
pub fn real_operand(value: Value, info: &OperandInfo) -> Value {
    value.reg().map_or(value, |reg| reg.with_width(Class::new("", info.ty.choices).width).value())
}
