//! The value of one operand.

use core::fmt;

use super::choice::Probe;
use super::reg::Reg;
use crate::Accepts;

/// What a [`Value`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// Nothing: the operand is left out.
    Absent,
    /// A register.
    Reg(Reg),
    /// An integer, or the bits of a float that has been fitted to its operand.
    Int(i64),
    /// An unsigned integer past `i64::MAX`.
    Huge(u64),
    /// A float that could not be fitted to its operand. It exists to be reported.
    Float(f64),
    /// Something whose number is not known yet.
    Symbol(Symbol),
}

/// What a [`Symbol`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A place in the same code: a label or a basic block.
    Label,
    /// A name that the linker or the caller resolves.
    External,
    /// A slot of the stack frame.
    FrameSlot,
}

/// Which part of a symbol's address an operand takes, as `%hi` in `%hi(name)`.
///
/// It is a position in [`Notation::specifiers`](crate::text::Notation::specifiers), counted from 1, and below 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Specifier(pub u8);

impl Specifier {
    /// The bare symbol.
    pub const NONE: Self = Self(0);
}

/// An open operand: a label, symbol or frame slot. Whoever hands out the ids knows the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Symbol {
    /// What it stands for.
    pub kind: SymbolKind,
    /// Which one.
    pub id: u32,
    /// Which part of the address.
    pub specifier: Specifier,
    /// Added to the address.
    pub addend: i64,
}

impl Symbol {
    /// The bare symbol of this kind and id.
    pub const fn new(kind: SymbolKind, id: u32) -> Self {
        Self { kind, id, specifier: Specifier::NONE, addend: 0 }
    }

    /// Sets the specifier.
    #[must_use]
    pub const fn with_specifier(mut self, specifier: Specifier) -> Self {
        self.specifier = specifier;
        self
    }

    /// Sets the addend.
    #[must_use]
    pub const fn with_addend(mut self, addend: i64) -> Self {
        self.addend = addend;
        self
    }
}

/// A one-bit modifier that travels with a value, such as the negation in `-v1`.
///
/// An [`OperandType`](crate::OperandType) lists the marks that it takes, and an encoding places one as `src0.NEG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub(crate) u8);

impl Mark {
    /// Keeps an integer in the trailing word even if a shorter choice takes it.
    pub const TRAILING: Self = Self(7);

    /// The architecture's mark number `bit`.
    ///
    /// # Panics
    /// If `bit` is past 6.
    pub const fn new(bit: u8) -> Self {
        assert!(bit < 7, "an architecture has the marks 0 to 6");
        Self(bit)
    }
}

const ABSENT: u8 = Accepts::Absent as u8;
const REG: u8 = Accepts::Registers as u8;
const INT: u8 = Accepts::Integers as u8;
const HUGE: u8 = 3;
const FLOAT: u8 = 4;
const LABEL: u8 = 5;
const EXTERNAL: u8 = 6;
const FRAME_SLOT: u8 = 7;

/// The value of one operand, with its [`Mark`]s.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Value {
    pub(crate) bits: u64,
    /// From the low end: tag, marks, specifier, nothing (8 bits each), and a symbol's id.
    pub(crate) head: u64,
}

impl Value {
    /// The operand is left out.
    pub const ABSENT: Self = Self::new(ABSENT, 0);

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn new(tag: u8, bits: u64) -> Self {
        Self { bits, head: tag as u64 }
    }

    /// A register.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from_reg(reg: Reg) -> Self {
        Self::new(REG, reg.0)
    }

    /// An integer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from_int(int: i64) -> Self {
        Self::new(INT, int as u64)
    }

    /// An unsigned integer, which may be [`Kind::Huge`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from_unsigned(int: u64) -> Self {
        Self::new(if int > i64::MAX as u64 { HUGE } else { INT }, int)
    }

    /// An integer from an attribute, whatever its type.
    #[doc(hidden)]
    #[track_caller]
    pub const fn __from_wide(int: i128) -> Self {
        assert!(int >= i64::MIN as i128 && int <= u64::MAX as i128, "this number does not fit in 64 bits");
        if int < 0 { Self::from_int(int as i64) } else { Self::from_unsigned(int as u64) }
    }

    /// The integer's bits, the register's index or 0, unless it is virtual or open.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn number(self) -> Option<i64> {
        match self.kind() {
            Kind::Reg(reg) if !reg.is_virtual() => Some(reg.index() as i64),
            Kind::Int(int) => Some(int),
            Kind::Huge(int) => Some(int as i64),
            Kind::Absent => Some(0),
            _ => None,
        }
    }

    /// A float that fits no operand; see [`Kind::Float`].
    pub const fn from_float(float: f64) -> Self {
        Self::new(FLOAT, float.to_bits())
    }

    /// A label, symbol or frame slot.
    pub const fn from_symbol(symbol: Symbol) -> Self {
        let tag = match symbol.kind {
            SymbolKind::Label => LABEL,
            SymbolKind::External => EXTERNAL,
            SymbolKind::FrameSlot => FRAME_SLOT,
        };
        let head = tag as u64 | (symbol.specifier.0 as u64) << 16 | (symbol.id as u64) << 32;
        Self { bits: symbol.addend as u64, head }
    }

    /// What it holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn kind(self) -> Kind {
        let kind = match self.head as u8 {
            ABSENT => return Kind::Absent,
            REG => return Kind::Reg(Reg(self.bits)),
            INT => return Kind::Int(self.bits as i64),
            HUGE => return Kind::Huge(self.bits),
            FLOAT => return Kind::Float(f64::from_bits(self.bits)),
            LABEL => SymbolKind::Label,
            EXTERNAL => SymbolKind::External,
            _ => SymbolKind::FrameSlot,
        };
        let specifier = Specifier((self.head >> 16) as u8);
        Kind::Symbol(Symbol { kind, id: (self.head >> 32) as u32, specifier, addend: self.bits as i64 })
    }

    /// The kind of choice that could take it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn accepted_by(self) -> Accepts {
        match self.head as u8 {
            ABSENT => Accepts::Absent,
            REG => Accepts::Registers,
            INT | HUGE | FLOAT => Accepts::Integers,
            LABEL | EXTERNAL => Accepts::Symbols,
            _ => Accepts::FrameSlots,
        }
    }

    /// It as the search of a list of choices wants it, unless it is open, unfit, or kept in the trailing word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn probe(self) -> Option<Probe> {
        let tag = self.head as u8;
        if tag > INT || self.has(Mark::TRAILING) {
            return None;
        }
        let reg = Reg(self.bits);
        Some(if tag == REG {
            let (shape, first) = (REG as u32 | reg.shape() << 8, reg.index() as i64);
            Probe { shape, first, last: first + reg.width() as i64 - 1, is_virtual: reg.is_virtual() }
        } else {
            Probe { shape: tag as u32 | 1 << 16, first: self.bits as i64, last: self.bits as i64, is_virtual: false }
        })
    }

    /// The register, if it is one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn reg(self) -> Option<Reg> {
        if self.head as u8 == REG { Some(Reg(self.bits)) } else { None }
    }

    /// The integer, if it is one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn int(self) -> Option<i64> {
        if self.head as u8 == INT { Some(self.bits as i64) } else { None }
    }

    /// The integer, or `otherwise` if it is something else.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn int_or(self, otherwise: i64) -> i64 {
        if self.head as u8 == INT { self.bits as i64 } else { otherwise }
    }

    /// Whether it is a non-zero integer, as a flag that is set is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_set(self) -> bool {
        self.int_or(0) != 0
    }

    /// The symbol, if it is one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn symbol(self) -> Option<Symbol> {
        if self.is_symbol()
            && let Kind::Symbol(symbol) = self.kind()
        {
            Some(symbol)
        } else {
            None
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_symbol(self) -> bool {
        self.head as u8 >= LABEL
    }

    /// Whether the operand is left out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_absent(self) -> bool {
        self.head as u8 == ABSENT
    }

    /// Whether it carries `mark`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn has(self, mark: Mark) -> bool {
        self.marks() >> mark.0 & 1 != 0
    }

    /// Sets or clears `mark`.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn marked(self, mark: Mark, on: bool) -> Self {
        self.with_marks(self.marks() & !(1 << mark.0) | (on as u8) << mark.0)
    }

    /// It without any mark.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn unmarked(self) -> Self {
        self.with_marks(0)
    }

    /// It with the marks of `other` in place of its own.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn marked_like(self, other: Self) -> Self {
        self.with_marks(other.marks())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn marks(self) -> u8 {
        (self.head >> 8) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn with_marks(mut self, marks: u8) -> Self {
        self.head = self.head & !0xff00 | (marks as u64) << 8;
        self
    }

    /// Equality, marks included, for const code.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn same(self, other: Self) -> bool {
        self.bits == other.bits && self.head == other.head
    }

    /// Itself, so that attributes take a `Value` wherever they take a typed operand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn value(self) -> Self {
        self
    }
}

impl From<Reg> for Value {
    fn from(reg: Reg) -> Self {
        Self::from_reg(reg)
    }
}

impl From<i64> for Value {
    fn from(int: i64) -> Self {
        Self::from_int(int)
    }
}

impl From<i32> for Value {
    fn from(int: i32) -> Self {
        Self::from_int(int.into())
    }
}

impl From<Symbol> for Value {
    fn from(symbol: Symbol) -> Self {
        Self::from_symbol(symbol)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.kind())?;
        if self.marks() == 0 { Ok(()) } else { write!(f, " marked {:#b}", self.marks()) }
    }
}
