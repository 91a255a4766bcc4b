//! What the function verifier finds.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::listing::Listing;
use super::verify::sink::Shown;
use super::{Block, Function, Name};
use crate::{Rule, Severity, Target, Violation};

/// One broken rule in a function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The rule.
    pub rule: &'static Rule,
    /// Whether it is an error or a warning on this subtarget.
    pub severity: Severity,
    /// The block.
    pub block: Block,
    /// The instruction's position in the block, unless the fault is the block's own.
    pub instruction: Option<usize>,
    /// The operand's position in the instruction, if one is at fault.
    pub operand: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// If the rule is one of the instruction's definition, the value and what was allowed.
    pub violation: Option<alloc::boxed::Box<Violation>>,
}

impl Fault {
    /// Whether it is more than a warning.
    #[inline]
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Fault {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", if self.is_error() { "error" } else { "warning" }, self.rule.name, self.message)
    }
}

impl core::error::Error for Fault {}

/// A function that failed to verify. `Display` shows the faults, each among the instructions round it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Report {
    /// The pass that broke it, if a pass did.
    pub pass: Option<String>,
    /// Its name.
    pub function: String,
    /// Every error and warning, in layout order.
    pub faults: Vec<Fault>,
    /// For each of the first faults, its block's name and its surroundings.
    excerpts: Vec<(String, String)>,
}

/// How many faults a report shows, and how many instructions on each side of one.
const SHOWN: usize = 20;
const NEIGHBOURS: usize = 2;

impl Report {
    pub(super) fn new(function: &impl Function, target: &Target, faults: Vec<Fault>) -> Self {
        let listing = Listing::new(function, target);
        let excerpt = |fault: &Fault| {
            let (mut text, mut index) = (String::new(), 0usize);
            if fault.instruction.is_none() {
                _ = writeln!(text, "  > {}", listing.label(fault.block));
            }
            function.instructions(fault.block, |inst| {
                if index.abs_diff(fault.instruction.unwrap_or(0)) <= NEIGHBOURS {
                    let marker = if Some(index) == fault.instruction { '>' } else { ' ' };
                    _ = writeln!(text, "  {marker} {index:3} | {}", listing.instruction(inst));
                }
                index += 1;
            });
            (Shown(Name::Block(fault.block), function, target).to_string(), text)
        };
        let excerpts = faults.iter().take(SHOWN).map(excerpt).collect();
        Self { pass: None, function: function.name().into(), faults, excerpts }
    }
}

impl fmt::Display for Report {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (fault, (block, excerpt)) in self.faults.iter().zip(&self.excerpts) {
            write!(f, "{fault}\n --> ")?;
            if let Some(pass) = &self.pass {
                write!(f, "after pass `{}`, ", pass.escape_debug())?;
            }
            write!(f, "function `{}`, {block}", self.function.escape_debug())?;
            fault.instruction.map_or(Ok(()), |index| write!(f, ", instruction {index}"))?;
            fault.operand.map_or(Ok(()), |index| write!(f, ", operand {index}"))?;
            write!(f, "\n{excerpt}")?;
        }
        match self.faults.len().saturating_sub(self.excerpts.len()) {
            0 => Ok(()),
            more => writeln!(f, "and {more} more"),
        }
    }
}

/// As `Display`, since this is what `unwrap` and `main` show.
impl fmt::Debug for Report {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Report {}
