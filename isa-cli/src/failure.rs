//! Why a file, or the whole run, could not be dealt with.

use std::fmt::Display;
use std::io;

/// Leads to exit status 2, unlike an error in the input.
#[derive(Debug)]
pub enum Failure {
    /// This file or these flags are of no use. Other files are still read.
    Refused { rule: &'static str, message: String, line: Option<usize>, help: Option<String> },
    /// Standard output cannot be written, which ends the run.
    Output(io::Error),
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl From<isa_asm::NotText> for Failure {
    fn from(error: isa_asm::NotText) -> Self {
        Self::new(crate::rules::UNREADABLE_INPUT, error)
    }
}

impl Failure {
    pub fn new(rule: &'static str, message: impl Display) -> Self {
        Self::Refused { rule, message: message.to_string(), line: None, help: None }
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        if let Self::Refused { help, .. } = &mut self {
            *help = Some(text.into());
        }
        self
    }

    pub fn line(mut self, number: usize) -> Self {
        if let Self::Refused { line, .. } = &mut self {
            *line = Some(number);
        }
        self
    }
}
