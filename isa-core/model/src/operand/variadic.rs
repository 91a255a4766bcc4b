//! The tail of an instruction that takes any number of operands.

use core::fmt;
use core::marker::PhantomData;

use crate::{Operand, Value};

/// Leaves room in an `Inst` for the operands before the tail.
pub(crate) const MAX_TAIL: usize = 20;

/// Any number of operands of one type, as the last field of an instruction without an encoding.
///
/// It holds up to 20, after up to 8 other fields. The function verifier has no such limit.
pub struct Variadic<T> {
    values: [Value; MAX_TAIL],
    len: usize,
    item: PhantomData<fn() -> T>,
}

impl<T> Variadic<T> {
    /// No operands.
    pub const DEFAULT: Self = Self { values: [Value::ABSENT; MAX_TAIL], len: 0, item: PhantomData };

    /// The operands as dynamic values.
    pub const fn values(&self) -> &[Value] {
        self.values.split_at(self.len).0
    }
}

impl<T: Operand> Variadic<T> {
    /// A tail of these operands, unless there are more than 20.
    pub fn new(items: impl IntoIterator<Item = T>) -> Option<Self> {
        let mut tail = Self::DEFAULT;
        for item in items {
            *tail.values.get_mut(tail.len)? = item.into_value();
            tail.len += 1;
        }
        Some(tail)
    }

    /// The typed form of `values`, if `T` can represent each.
    pub fn from_values(values: &[Value]) -> Option<Self> {
        Self::new(values.iter().map_while(|value| T::from_value(*value))).filter(|tail| tail.len == values.len())
    }

    /// The operands.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.values().iter().filter_map(|value| T::from_value(*value))
    }
}

impl<T> Default for Variadic<T> {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl<T> Clone for Variadic<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Variadic<T> {}

impl<T> PartialEq for Variadic<T> {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl<T> Eq for Variadic<T> {}

impl<T> fmt::Debug for Variadic<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values().fmt(f)
    }
}
