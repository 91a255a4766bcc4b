//! An operand in a function: a value, and what the instruction does with it.

use core::ops::{BitOr, BitOrAssign};

use crate::{Half, Reg, Symbol, SymbolKind, Value};

/// A basic block, by its position in the function's layout. Block 0 is the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(pub u32);

impl Block {
    /// Its position, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Block> for Symbol {
    #[inline]
    fn from(block: Block) -> Self {
        Self::new(SymbolKind::Label, block.0)
    }
}

impl From<Block> for Value {
    #[inline]
    fn from(block: Block) -> Self {
        Self::from_symbol(block.into())
    }
}

/// What an instruction does with a register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OperandFlags(u16);

impl OperandFlags {
    /// A plain read.
    pub const NONE: Self = Self(0);
    /// It is written, not read.
    pub const DEF: Self = Self(1);
    /// It is none of the definition's explicit operands.
    pub const IMPLICIT: Self = Self(1 << 1);
    /// It is written before the inputs have all been read.
    pub const EARLY_CLOBBER: Self = Self(1 << 2);
    /// The value read does not matter. On a write to a sub-register, the rest of the register does not.
    pub const UNDEF: Self = Self(1 << 3);
    /// This is the last read of the value.
    pub const KILL: Self = Self(1 << 4);
    /// The value written is never read.
    pub const DEAD: Self = Self(1 << 5);
    /// A later pass may put another physical register here.
    pub const RENAMABLE: Self = Self(1 << 6);
    /// The value comes from an earlier instruction of the same bundle.
    pub const INTERNAL: Self = Self(1 << 7);
    /// It has, or is, a sub-register index.
    pub const SUBREGISTER: Self = Self(1 << 8);
    /// Only debug information reads it.
    pub const DEBUG: Self = Self(1 << 9);

    #[cfg(feature = "alloc")]
    #[inline]
    pub(super) const fn bits(self) -> u16 {
        self.0
    }

    /// The flags of both.
    #[must_use]
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Its flags, but for those of `other`.
    #[must_use]
    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether it has all of `other`.
    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for OperandFlags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for OperandFlags {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

/// A sub-register index: which registers of a tuple, or which half of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part {
    /// How many registers into the tuple it starts.
    pub offset: u8,
    /// How many registers it covers.
    pub width: u8,
    /// Which half of the one register, if not all of it.
    pub half: Option<Half>,
    /// Its size, where the registers do not tell it: the low 32 bits of a wider float, say. Otherwise 0.
    pub bits: u16,
}

impl Part {
    /// The `width` registers that start `offset` registers in.
    #[inline]
    pub const fn new(offset: u8, width: u8) -> Self {
        Self { offset, width, half: None, bits: 0 }
    }

    /// One half of the register at `offset`.
    #[inline]
    pub const fn half(offset: u8, half: Half) -> Self {
        Self { half: Some(half), ..Self::new(offset, 1) }
    }

    /// The low `bits` bits of a single register.
    #[inline]
    pub const fn low_bits(bits: u16) -> Self {
        Self { bits, ..Self::new(0, 1) }
    }

    /// This part of `whole`, whether `whole` is wide enough or not.
    #[inline]
    pub const fn of(self, whole: Reg) -> Reg {
        let start = match whole.is_virtual() {
            true => whole.with_offset(self.offset),
            false => Reg::physical(whole.file(), whole.index().saturating_add(self.offset as u32)),
        };
        start.with_width(self.width).with_half(self.half)
    }
}

/// An operand of an instruction in a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MachineOperand {
    /// The register, constant or symbol. A symbol of kind [`SymbolKind::Label`] is a [`Block`].
    pub value: Value,
    /// What the instruction does with a register.
    pub flags: OperandFlags,
    /// For an input, the position of the result that it is tied to.
    pub tied: Option<u16>,
    /// The size of the value in a register, if it is known. Otherwise 0.
    pub bits: u16,
}

impl MachineOperand {
    /// An input.
    pub fn input(value: impl Into<Value>) -> Self {
        Self { value: value.into(), flags: OperandFlags::NONE, tied: None, bits: 0 }
    }

    /// A result.
    pub fn result(reg: impl Into<Reg>) -> Self {
        Self::input(reg.into()).with(OperandFlags::DEF)
    }

    /// A sub-register index, as `REG_SEQUENCE` and `INSERT_SUBREG` take.
    #[inline]
    pub fn index(part: Part) -> Self {
        let packed =
            i64::from_le_bytes([part.offset, part.width, part.half.map_or(0, |half| half as u8), 0, 0, 0, 0, 0]);
        Self { bits: part.bits, ..Self::input(packed).with(OperandFlags::SUBREGISTER) }
    }

    /// Adds flags.
    #[must_use]
    #[inline]
    pub fn with(mut self, flags: OperandFlags) -> Self {
        self.flags |= flags;
        self
    }

    /// Whether it has all of `flags`.
    #[inline]
    pub const fn is(&self, flags: OperandFlags) -> bool {
        self.flags.contains(flags)
    }

    /// The register, if it is one.
    #[inline]
    pub const fn reg(&self) -> Option<Reg> {
        self.value.reg()
    }

    /// The block, if it is one.
    #[inline]
    pub fn block(&self) -> Option<Block> {
        self.value.symbol().filter(|symbol| symbol.kind == SymbolKind::Label).map(|symbol| Block(symbol.id))
    }

    /// The sub-register index, if it is one.
    #[inline]
    pub fn part(&self) -> Option<Part> {
        let [offset, width, half, ..] = self.value.int().filter(|_| self.is(OperandFlags::SUBREGISTER))?.to_le_bytes();
        let half = [Half::Low, Half::High].into_iter().find(|which| *which as u8 == half);
        Some(Part { offset, width, half, bits: self.bits })
    }
}
