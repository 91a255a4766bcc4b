//! What a linker has yet to fill in.

use std::fmt;

/// A field of an instruction that will hold a symbol's address, or a part of it.
///
/// It displays as it would be written in assembly: `f`, `%lo(table+4)` or `table@rel32@lo+4`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation<'a> {
    /// The index of the section that it changes.
    pub section_index: usize,
    /// Its offset there.
    pub address: u64,
    /// Its type, by the ABI's number.
    pub kind: u32,
    /// The symbol's name, or that of the section for a section's symbol.
    pub symbol: &'a str,
    /// What is added to the symbol.
    pub addend: i64,
    /// The section and the offset of the symbol, without the addend, if this file defines it.
    pub definition: Option<(usize, u64)>,
    pub(crate) spelling: Spelling,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spelling {
    Plain,
    /// As `%name(symbol)`.
    Around(&'static str),
    /// As `symbol@name`.
    After(&'static str),
}

impl Relocation<'_> {
    /// Whether the code gets the symbol's address as a value, and neither goes there nor completes an earlier half.
    pub(crate) fn takes_address(&self) -> bool {
        !matches!(self.spelling, Spelling::Plain | Spelling::Around("pcrel_lo"))
    }
}

impl fmt::Display for Relocation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (symbol, addend) = (self.symbol, Distance(self.addend));
        match self.spelling {
            Spelling::Plain => write!(f, "{symbol}{addend}"),
            Spelling::Around(specifier) => write!(f, "%{specifier}({symbol}{addend})"),
            Spelling::After(specifier) => write!(f, "{symbol}@{specifier}{addend}"),
        }
    }
}

/// Displays as `+0x4`, `-0x4`, or nothing.
pub(crate) struct Distance(pub i64);

impl Distance {
    pub fn write_to(&self, out: &mut impl fmt::Write) -> fmt::Result {
        if self.0 == 0 {
            return Ok(());
        }
        out.write_char(if self.0 < 0 { '-' } else { '+' })?;
        write_hex(out, self.0.unsigned_abs())
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

/// As `{:#x}`, at a fraction of its cost. A listing has one or two for each branch.
pub(crate) fn write_hex(out: &mut impl fmt::Write, number: u64) -> fmt::Result {
    out.write_str("0x")?;
    let mut digits = (0..=number.max(1).ilog2() / 4).rev().map(|at| (number >> (4 * at)) as usize & 15);
    digits.try_for_each(|digit| out.write_char(b"0123456789abcdef"[digit].into()))
}
