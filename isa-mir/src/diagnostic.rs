//! What verifying a file reports.

use std::fmt;
use std::ops::Range;

use isa_core::function::Opcode;
use isa_core::{Rule, Severity};

pub(crate) static UNSUPPORTED_OPCODE: Rule = Rule::new(
    "unsupported-opcode",
    "LLVM has this opcode, but it has no definition here. Its registers count for liveness; nothing else of it is \
     checked, and it is counted as unsupported.",
)
.warning();

pub(crate) static TRUNCATED_DUMP: Rule = Rule::new(
    "truncated-dump",
    "A function in a log has its closing line. Without one, only its single instructions are checked.",
)
.warning();

/// The rules that only this reader reports. It also reports those of [`isa_core::rules`] and
/// [`isa_core::function::rules`].
pub static RULES: &[&Rule] = &[&UNSUPPORTED_OPCODE, &TRUNCATED_DUMP];

/// An error or warning in a function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnostic<'a> {
    /// The rule.
    pub rule: &'static Rule,
    /// Whether it is an error or a warning.
    pub severity: Severity,
    /// What is wrong. It may quote the input, control characters included.
    pub message: String,
    /// The bytes of the input at fault, all on one line.
    pub span: Range<usize>,
    /// That line's number, from 1. It is 0 until a [`Sequence`](crate::Sequence) has counted it.
    pub line: usize,
    /// The character in the line at which it starts, counted likewise.
    pub column: usize,
    /// The function's name.
    pub function: &'a str,
    /// The number in the block's label, unless the fault lies before the first.
    pub block: Option<u32>,
    /// In a log, the pass after which it first appears.
    pub pass: Option<&'a str>,
    /// The instruction's opcode as written, or nothing.
    pub(crate) written_opcode: &'a str,
    /// With the operand's position, what stays the same while passes rename registers and blocks.
    pub(crate) opcode: Option<Opcode>,
    pub(crate) operand: Option<usize>,
}

impl Diagnostic<'_> {
    /// Whether it is more than a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(
            f,
            "{severity}[{}]: {} (line {}, function `{}`",
            self.rule.name, self.message, self.line, self.function
        )?;
        self.block.map_or(Ok(()), |block| write!(f, ", bb.{block}"))?;
        self.pass.map_or(Ok(()), |pass| write!(f, ", after {pass}"))?;
        f.write_str(")")
    }
}

/// Why a text could not be verified at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// It holds no machine function.
    NoFunction,
    /// Something in it is past one of the [`limits`](crate::limits).
    Limit {
        /// Its line, from 1.
        line: usize,
        /// What it is.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFunction => f.write_str("there is no machine function in it, as MIR or in a pass log"),
            Self::Limit { line, what, limit } => write!(f, "line {line}: {what} is past the limit of {limit}"),
        }
    }
}

impl std::error::Error for Error {}
