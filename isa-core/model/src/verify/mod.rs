//! The verifier of one instruction.
//!
//! It proves that the subtarget has the instruction, that there are as many operands as the form lists, that each is
//! a value of its type, that ties and early-clobbers hold, that all trailing values are one word, that computed widths
//! and codes and every rule of the definition hold, and that it would be decoded as itself. Of a virtual register it checks only
//! the file and the width; the rest is the function verifier's.

mod allowed;
mod checks;
mod code;
pub(crate) mod diagnose;
mod order;
pub mod rules;
mod violation;

pub use allowed::Allowed;
pub(crate) use order::{ANY, Progress};
pub(crate) use violation::Detail;
pub use violation::Violation;

use crate::descriptor::rule::Blamed;
use crate::{Context, Finding, Rule, Severity, Value};

impl<'a> Context<'a> {
    /// Checks the instruction.
    ///
    /// # Errors
    /// The first error. Warnings count only on a strict subtarget.
    pub fn verify(&self) -> Result<(), Violation> {
        self.violations().find(Violation::is_error).map_or(Ok(()), Err)
    }

    /// Hands every violation, warnings too, to `found`.
    pub fn for_each_violation(&self, found: impl FnMut(Violation)) {
        self.violations().for_each(found);
    }

    /// Every violation, warnings too.
    #[inline]
    pub fn violations(&self) -> impl Iterator<Item = Violation> + use<'a> {
        self.violations_from(Progress::START)
    }

    #[inline]
    pub(crate) fn violations_from(&self, mut progress: Progress) -> impl Iterator<Item = Violation> + use<'a> {
        let context = *self;
        core::iter::from_fn(move || context.next_violation(&mut progress))
    }

    /// The violation of `rule` that `finding` describes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn violation(&self, rule: &'static Rule, finding: Finding) -> Violation {
        let at = match finding.operand {
            Blamed::Name(key) => self.descriptor.form().position(key),
            Blamed::Index(at) => Some(at),
            Blamed::Whole => None,
        };
        let violation = self.raise(rule, at, Detail::Message(finding.message, finding.numbers));
        if finding.warning && !self.target.strict { violation.with_severity(Severity::Warning) } else { violation }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn raise(&self, rule: &'static Rule, at: Option<usize>, detail: Detail) -> Violation {
        let value = match at {
            Some(at) if at < self.values.len() => self.values[at],
            _ => Value::ABSENT,
        };
        Violation::new(rule, self.descriptor, at, value, detail, self.target)
    }
}
