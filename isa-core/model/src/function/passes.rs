//! Runs passes, and verifies after each.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Function, Report, Verifier};

type Pass<'a, F> = Box<dyn FnMut(&mut F, &mut Verifier) + 'a>;

/// A pipeline of named passes over any [`Function`].
pub struct Passes<'a, F> {
    passes: Vec<(String, Pass<'a, F>)>,
}

impl<'a, F: Function> Passes<'a, F> {
    /// An empty pipeline.
    pub fn new() -> Self {
        Self { passes: Vec::new() }
    }

    /// Appends a pass. It gets the verifier too, for its [`Rewrite`](super::Rewrite)s.
    #[must_use]
    pub fn then(mut self, name: impl Into<String>, pass: impl FnMut(&mut F, &mut Verifier) + 'a) -> Self {
        self.passes.push((name.into(), Box::new(pass)));
        self
    }

    /// Verifies `function`, then runs each pass and verifies again.
    ///
    /// # Errors
    /// Stops at the first pass that breaks the function, and leaves the function as that pass did. If it was broken to
    /// begin with, the report names no pass.
    pub fn run(&mut self, function: &mut F, verifier: &mut Verifier) -> Result<(), Report> {
        verifier.verify(function)?;
        for (name, pass) in &mut self.passes {
            pass(function, verifier);
            if let Err(mut report) = verifier.verify(function) {
                report.pass = Some(name.clone());
                return Err(report);
            }
        }
        Ok(())
    }
}

impl<F: Function> Default for Passes<'_, F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F> fmt::Debug for Passes<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.passes.iter().map(|(name, _)| name)).finish()
    }
}
