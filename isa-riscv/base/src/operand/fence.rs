//! The sets that a `fence` orders.

use core::fmt;
use core::ops::BitOr;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Style, Value};

/// Some of device input, device output, memory reads and memory writes. Join them with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FenceSet(pub u8);

impl FenceSet {
    /// Nothing.
    pub const NONE: Self = Self(0);
    /// Device input.
    pub const I: Self = Self(8);
    /// Device output.
    pub const O: Self = Self(4);
    /// Memory reads.
    pub const R: Self = Self(2);
    /// Memory writes.
    pub const W: Self = Self(1);
    /// Memory reads and writes.
    pub const RW: Self = Self(3);
    /// All four.
    pub const IORW: Self = Self(15);
}

impl BitOr for FenceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

super::numbered!(
    FenceSet,
    OperandType::new(&[Choice::unsigned(4)])
        .style(Style::Custom { print, parse })
        .expected("`0`, or letters of `iorw` in that order")
);

const LETTERS: [(&str, i64); 4] = [("i", 8), ("o", 4), ("r", 2), ("w", 1)];

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(set @ 1..16) => {
            LETTERS.iter().filter(|(_, bit)| set & bit != 0).try_for_each(|(letter, _)| out.write_str(letter))
        }
        _ => out.plain(value),
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if input.eat("0") {
        return Ok(Value::from_int(0));
    }
    let (mut rest, mut set) = (input.word().ok_or_else(|| input.mismatch())?, 0);
    for (letter, bit) in LETTERS {
        if let Some(after) = rest.strip_prefix(letter) {
            (rest, set) = (after, set | bit);
        }
    }
    if rest.is_empty() { Ok(Value::from_int(set)) } else { Err(input.mismatch()) }
}
