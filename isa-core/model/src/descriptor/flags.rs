//! What an instruction does besides computing its results.

use core::fmt;

/// The effects of an instruction on memory and control flow.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flags(u16);

const NAMES: [&str; 10] =
    ["load", "store", "branch", "call", "return", "terminator", "conditional", "indirect", "barrier", "side_effects"];

impl Flags {
    /// No effects.
    pub const NONE: Self = Self(0);
    /// It may read memory.
    pub const LOAD: Self = Self(1);
    /// It may write memory.
    pub const STORE: Self = Self(1 << 1);
    /// It goes elsewhere in the function. Includes [`TERMINATOR`](Self::TERMINATOR).
    pub const BRANCH: Self = Self(1 << 2 | Self::TERMINATOR.0);
    /// It calls a function. With [`RETURN`](Self::RETURN), a tail call.
    pub const CALL: Self = Self(1 << 3);
    /// It leaves the function. Includes [`TERMINATOR`](Self::TERMINATOR).
    pub const RETURN: Self = Self(1 << 4 | Self::TERMINATOR.0);
    /// Only terminators may follow it in its block.
    pub const TERMINATOR: Self = Self(1 << 5);
    /// The branch, call or return may not be taken.
    pub const CONDITIONAL: Self = Self(1 << 6);
    /// The target of the branch, call or return is computed.
    pub const INDIRECT: Self = Self(1 << 7);
    /// Control never reaches the next instruction. Unconditional branches and returns need not say so.
    pub const BARRIER: Self = Self(1 << 8);
    /// It has an effect that the other flags and its operands do not show.
    pub const SIDE_EFFECTS: Self = Self(1 << 9);

    #[cfg(feature = "alloc")]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The flags of both.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether control can go on to the next instruction.
    pub const fn falls_through(self) -> bool {
        let leaves = self.contains(Self::BRANCH) || self.contains(Self::RETURN);
        !self.contains(Self::BARRIER) && (!leaves || self.contains(Self::CONDITIONAL))
    }

    /// The names of the flags that are set, as `flags(...)` spells them.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 != 0).map(|(_, name)| name)
    }
}

impl fmt::Debug for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}
