//! Where a finding is.

use std::fmt;
use std::ops::Range;

use crate::Named;

/// A place in one kind of input.
pub trait Place {
    /// How the reader of this input refers to a rule.
    type Rule: Named;

    /// The place, in terms that every kind of input shares.
    fn location(&self) -> Location<'_>;

    /// The text to show under a message.
    fn excerpt(&self) -> Option<Excerpt<'_>> {
        None
    }
}

/// A place in any input. Each kind fills in its own fields.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Location<'a> {
    /// The name of the file, where the reader knows it.
    pub file: Option<&'a str>,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column in characters, from 1.
    pub column: Option<usize>,
    /// The section of an object file.
    pub section: Option<&'a str>,
    /// The address of machine code.
    pub address: Option<u64>,
    /// A symbol, and the distance from its start.
    pub symbol: Option<(&'a str, u64)>,
    /// The compiler pass after which the code was printed.
    pub pass: Option<&'a str>,
    /// The function.
    pub function: Option<&'a str>,
    /// The number in the label of the basic block.
    pub block: Option<u32>,
}

impl Place for Location<'_> {
    type Rule = &'static str;

    fn location(&self) -> Location<'_> {
        *self
    }
}

/// As in `a.s:3`, `line 5 in f bb.0`, or `a.o at 0x10 <f+0x4> in .text`.
impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            match (self.file, self.line) {
                (Some(file), Some(line)) => Some(format!("{file}:{line}")),
                (None, Some(line)) => Some(format!("line {line}")),
                (file, None) => file.map(str::to_owned),
            },
            self.address.map(|address| format!("at {address:#x}")),
            self.symbol.map(|(name, offset)| format!("<{name}+{offset:#x}>")),
            self.section.or(self.function).map(|name| format!("in {name}")),
            self.block.map(|number| format!("bb.{number}")),
            self.pass.map(|pass| format!("after {pass}")),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// The input around a finding: one line, or several.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt<'a> {
    /// The lines.
    pub text: &'a str,
    /// The offending bytes of `text`. They start on the line of the place.
    pub highlight: Range<usize>,
}
