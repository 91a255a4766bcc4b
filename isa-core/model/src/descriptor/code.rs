//! Operands whose code is computed from their value.

use crate::Value;

/// The functions that `computed` names.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Code {
    /// Gives the code of a value that the operand's type takes, if it has one.
    pub encode: fn(Value) -> Option<u64>,
    /// Gives the value of a code that fits the operand's bits, unless it is reserved.
    pub decode: fn(u64) -> Option<Value>,
}

impl Code {
    #[doc(hidden)]
    pub const fn __new(encode: fn(Value) -> Option<u64>, decode: fn(u64) -> Option<Value>) -> Self {
        Self { encode, decode }
    }
}
