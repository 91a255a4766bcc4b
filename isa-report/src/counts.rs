//! The sum of a report.

use std::ops::AddAssign;

/// How much was checked, and what was found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The instructions that were wholly checked and have no error.
    pub verified: usize,
    /// The errors that were reported.
    pub errors: usize,
    /// The warnings that were reported.
    pub warnings: usize,
    /// The instructions that have no definition to be checked against.
    pub unsupported: usize,
    /// The findings that were left out because their rule is allowed.
    pub allowed: usize,
    /// The instructions that had a check across instructions left out, since the state before them is unknown.
    pub left_out: usize,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, Self { verified, errors, warnings, unsupported, allowed, left_out }: Self) {
        self.verified += verified;
        self.errors += errors;
        self.warnings += warnings;
        self.unsupported += unsupported;
        self.allowed += allowed;
        self.left_out += left_out;
    }
}
