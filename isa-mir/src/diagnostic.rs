//! What verifying a file reports.

use std::fmt;
use std::ops::Range;

use isa_core::Rule;
use isa_core::function::Opcode;
use isa_report::{Excerpt, Location};

/// How many lines an excerpt has on each side of a fault, and how far from it they may reach.
const NEIGHBOURS: usize = 2;
const REACH_BYTES: usize = 1 << 12;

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

pub(crate) static UNCHECKED_FUNCTION: Rule = Rule::new(
    "unchecked-function",
    "A function in a MIR file has a body, and GlobalISel has not given up on it. What that leaves when it does is \
     thrown away, and need not be legal, so it is not checked.",
)
.warning()
.example(
    "rv64i",
    "---\nname: f\nfailedISel: true\nbody: |\n  bb.0:\n    PseudoRET\n...",
    "---\nname: f\nbody: |\n  bb.0:\n    PseudoRET\n...",
);

/// The rules that only this reader reports. It also reports those of [`isa_core::rules`] and
/// [`isa_core::function::rules`].
pub static RULES: &[&Rule] = &[&UNSUPPORTED_OPCODE, &TRUNCATED_DUMP, &UNCHECKED_FUNCTION];

/// An error or a warning in a function. The fields of its [`Place`] can be read as its own.
pub type Diagnostic<'a> = isa_report::Diagnostic<Place<'a>>;

/// A place in a MIR file or a pass log.
#[derive(Clone)]
#[non_exhaustive]
pub struct Place<'a> {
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
    /// The whole input.
    pub(crate) text: &'a str,
    /// The instruction's opcode as written, or nothing.
    pub(crate) written_opcode: &'a str,
    /// With the operand's position, what stays the same while passes rename registers and blocks.
    pub(crate) opcode: Option<Opcode>,
    pub(crate) operand: Option<usize>,
}

/// A kind of fault: its rule, operation and operand.
pub(crate) type Kind<'a> = (&'static str, &'a str, Option<usize>);

/// What stays the same of a fault from one pass to the next.
pub(crate) fn kind<'a>(found: &Diagnostic<'a>) -> Kind<'a> {
    let operation = if let Some(Opcode::Target(it)) = found.opcode { it.name() } else { found.written_opcode };
    (found.rule.name, operation, found.operand)
}

impl isa_report::Place for Place<'_> {
    type Rule = &'static Rule;

    fn location(&self) -> Location<'_> {
        let Self { line, column, function, block, pass, .. } = *self;
        Location {
            line: Some(line),
            column: Some(column),
            function: Some(function),
            block,
            pass,
            ..Location::default()
        }
    }

    /// The line among its neighbours.
    fn excerpt(&self) -> Option<Excerpt<'_>> {
        let Self { text, span, .. } = self;
        let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (from, to) = (boundary(span.start.saturating_sub(REACH_BYTES)), boundary(span.end + REACH_BYTES));
        let start =
            text.get(from..span.start)?.rmatch_indices('\n').nth(NEIGHBOURS).map_or(from, |(at, _)| from + at + 1);
        let end = text.get(span.end..to)?.match_indices('\n').nth(NEIGHBOURS).map_or(to, |(at, _)| span.end + at);
        Some(Excerpt { text: &text[start..end], highlight: span.start - start..span.end - start })
    }
}

impl fmt::Debug for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", isa_report::Place::location(self))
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
