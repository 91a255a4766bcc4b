//! The check of an operand whose code is computed.
//!
//! The type of such an operand only bounds its values. The compiler cannot see into the two functions, so the verifier
//! runs both: a value is legal if it has a code, the code fits its bits, and the code gives the value back.

use super::{Allowed, Detail, Violation, rules};
use crate::descriptor::Code;
use crate::{Context, Value};

/// Generated code takes the same steps, and calls the functions by name.
#[doc(hidden)]
impl Context<'_> {
    /// The bits of the operand at `at`, if it is a number that its type takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __number(&self, at: usize) -> Option<u64> {
        match (self.choice(at), self.values[at].number()) {
            (Some(_), Some(number)) => Some(number as u64),
            _ => None,
        }
    }

    /// The `code` of the operand at `at`, if it has one that fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __fit(&self, at: usize, code: Option<u64>) -> Result<u64, Violation> {
        let Some(code) = code else {
            let allowed = Detail::Allowed(Allowed::live(&self.descriptor.operands()[at], self.target));
            return Err(self.raise(&rules::IMMEDIATE_RANGE, Some(at), allowed));
        };
        match self.descriptor.encoding(self.target) {
            Some(encoding) if encoding.placed(at) != 0 && code & !encoding.placed(at) != 0 => {
                Err(self.raise(&rules::READS_BACK, Some(at), Detail::WideCode(code)))
            }
            _ => Ok(code),
        }
    }

    /// Checks that the operand at `at` is `back`, which its code gives.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __returns(&self, at: usize, back: Option<Value>) -> Option<Violation> {
        match back {
            Some(back) if back.same(self.values[at]) => None,
            _ => Some(self.raise(&rules::READS_BACK, Some(at), Detail::ReadBack(back))),
        }
    }

    pub(crate) fn check_code(&self, at: usize) -> Option<Violation> {
        let Code { encode, decode } = self.descriptor.operand(at)?.code?;
        self.__number(at)?;
        self.__fit(at, encode(self.values[at])).map_or_else(Some, |code| self.__returns(at, decode(code)))
    }
}
