//! What is wrong with a descriptor or with metadata.

use alloc::string::String;
use core::fmt;

use isa_core::{Rule, Severity};

use crate::Field;

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A descriptor as a whole.
    Descriptor,
    /// A field of it, which may not be written.
    Field(Field),
    /// The part of the metadata that was given to its [`Reader`](crate::metadata::Reader) with this number.
    Metadata(u64),
}

/// An error or a warning that needs no look at the code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The rule that is broken.
    pub rule: &'static Rule,
    /// The rule's own, or less if `llvm-mc` takes this case of it.
    pub severity: Severity,
    /// Where.
    pub place: Place,
    /// What.
    pub message: String,
}

impl Problem {
    /// One of its rule's severity.
    pub fn new(rule: &'static Rule, place: Place, message: impl Into<String>) -> Self {
        Self { rule, severity: rule.severity, place, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Problem {}
