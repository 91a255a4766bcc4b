//! LLVM's MIR files and pass logs.

use super::Run;
use crate::failure::{Failure, Result};
use crate::rules::UNREADABLE_INPUT;

pub fn verify_file(_run: &mut Run<'_>, _file: &str, _text: &str) -> Result {
    Err(Failure::new(UNREADABLE_INPUT, "this build of `isa` does not read MIR"))
}

pub fn verify_log(_run: &mut Run<'_>, _file: &str, _text: &str) -> Result {
    Err(Failure::new(UNREADABLE_INPUT, "this build of `isa` does not read pass logs"))
}
