//! Registers: a file, a base and a width, physical or virtual.

use core::fmt;

use crate::{Arch, Choice, Value};

/// The names and size of a register file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RegisterFile {
    /// What stands before a register's number, as `x` in `x5`. Empty if its registers go by name only.
    pub prefix: &'static str,
    /// How many registers it has.
    pub count: u16,
    /// The printed names, from register 0 on. One that is empty or missing is the prefix and the number.
    pub names: &'static [&'static str],
    /// Further names that the parser takes.
    pub other_names: &'static [(&'static str, u16)],
    /// The file whose registers it names again.
    pub(crate) base: Option<File>,
    /// How many of those each of its own covers, and which half of that.
    pub(crate) span: u8,
    pub(crate) half: Option<Half>,
}

impl RegisterFile {
    /// A file of `count` registers, written as `prefix` and a number.
    pub const fn new(prefix: &'static str, count: u16) -> Self {
        Self { prefix, count, names: &[], other_names: &[], base: None, span: 1, half: None }
    }

    /// Makes it a view: other names for the registers of `file`, as `w0` is for a part of `x0`. An operand takes only
    /// the view that its type has, and a register [overlaps](Reg::overlaps) its other views.
    #[must_use]
    pub const fn view_of(mut self, file: File) -> Self {
        self.base = Some(file);
        self
    }

    /// Makes each register of a view cover `registers` in a row, as 32-bit ARM's `d1` covers `s2` and `s3`.
    ///
    /// # Panics
    /// Unless that is a power of two.
    #[must_use]
    #[track_caller]
    pub const fn spanning(mut self, registers: u8) -> Self {
        assert!(registers.is_power_of_two(), "a view spans a number of registers that is a power of two");
        self.span = registers;
        self
    }

    /// Makes a view one half of its registers, so that it does not overlap a view of the other, as with `al` and `ah`.
    #[must_use]
    pub const fn half(mut self, half: Half) -> Self {
        self.half = Some(half);
        self
    }

    /// The name that is listed for register `index`, if one is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn name(&self, index: u32) -> Option<&'static str> {
        let is_listed = (index as usize) < self.names.len() && !self.names[index as usize].is_empty();
        if is_listed { Some(self.names[index as usize]) } else { None }
    }

    /// The register that `name` gives by the prefix and a number, if it is one of this file.
    #[inline]
    pub(crate) const fn numbered(&self, name: &str) -> Option<u32> {
        let (Some(digits), false) =
            (crate::key::after(name.as_bytes(), self.prefix.as_bytes()), self.prefix.is_empty())
        else {
            return None;
        };
        match Self::number(digits) {
            Some(index) if index < self.count as u32 => Some(index),
            _ => None,
        }
    }

    /// A register's number as it is printed, with no zeros before it.
    #[inline]
    pub(crate) const fn number(digits: &[u8]) -> Option<u32> {
        let (mut number, ([b'0'] | [b'1'..=b'9', ..], ..=5)) = (0, (digits, digits.len())) else { return None };
        each!(digit in digits => {
            let digit @ b'0'..=b'9' = *digit else { return None };
            number = 10 * number + (digit - b'0') as u32;
        });
        Some(number)
    }

    /// Sets the printed names.
    #[must_use]
    pub const fn names(mut self, names: &'static [&'static str]) -> Self {
        self.names = names;
        self
    }

    /// Sets further names that the parser takes.
    #[must_use]
    pub const fn other_names(mut self, names: &'static [(&'static str, u16)]) -> Self {
        self.other_names = names;
        self
    }
}

/// Identifies a register file within its architecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct File {
    index: u8,
    count: u16,
    pub(crate) arch: u16,
    /// As [`Reg::part`].
    part: u8,
    span: u8,
}

impl File {
    #[doc(hidden)]
    #[track_caller]
    pub const fn __new(index: u8, file: &RegisterFile, arch: u32) -> Self {
        let RegisterFile { count, base, span, half, .. } = *file;
        assert!(index < VIRTUAL, "an architecture has at most 128 register files");
        assert!(count > 0, "a register file has at least one register");
        let Some(base) = base else {
            assert!(span == 1 && half.is_none(), "only a view has `spanning` or `half`; add `view_of`");
            return Self { index, count, arch: arch as u16, part: 0, span };
        };
        assert!(index < 63, "a view must be among the first 63 register files");
        assert!(base.part == 0, "this is a view of a view; name the file that both are views of");
        assert!(span == 1 || half.is_none(), "a view has `spanning` or `half`, not both");
        assert!(count as u32 * span as u32 <= base.count as u32, "this view covers registers that its file lacks");
        let part = (index + 1) << VIEW | if let Some(half) = half { half as u8 } else { 0 };
        Self { count, part, span, ..base }
    }

    /// How many registers it has.
    pub const fn count(self) -> u16 {
        self.count
    }

    /// How many registers of the underlying file each of its own covers.
    pub const fn span(self) -> u8 {
        self.span
    }

    /// Whether `reg` goes by its names, and not by those of another view.
    #[inline]
    pub const fn has(self, reg: Reg) -> bool {
        reg.named_in() == self.reg(0).named_in()
    }

    /// Its register that starts where `reg` of another view does, or covers that. A virtual one keeps its id.
    pub const fn view(self, reg: Reg) -> Reg {
        if reg.is_virtual() { self.virt(reg.index()) } else { self.reg(self.number(reg)) }
    }

    /// The number that `reg` has in it, or the id of a virtual one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn number(self, reg: Reg) -> u32 {
        if reg.is_virtual() { reg.index() } else { reg.index() / self.span as u32 }
    }

    /// Its position in [`Arch::files`]. A view has that of its file.
    pub const fn index(self) -> u8 {
        self.index
    }

    /// Physical register `index`. One past the end of the file is representable, and fails to verify.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn reg(self, index: u32) -> Reg {
        Reg::physical(self.index, index.saturating_mul(self.span as u32)).with_width(self.span).with_part(self.part)
    }

    /// Virtual register `id`, to be allocated in this file.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn virt(self, id: u32) -> Reg {
        Reg::virt(self.index, id).with_width(self.span).with_part(self.part)
    }

    /// Accepts any one register of the file.
    pub const fn all(self) -> Choice {
        self.range(0, self.count as u32 - 1)
    }

    /// Accepts one register from `first` to `last`.
    pub const fn range(self, first: u32, last: u32) -> Choice {
        let (low, high) = (self.reg(first), self.reg(last).index().saturating_add(self.span as u32 - 1));
        let choice =
            Choice { arch: self.arch, is_in_file: last < self.count as u32, max: high as i64, ..Choice::register(low) };
        if self.span == 1 { choice } else { choice.align(self.span as u64).code(first as i64).dense() }
    }
}

impl Arch {
    /// The file or view that names `reg`, if it has that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn file_of(&self, reg: Reg) -> Option<&'static RegisterFile> {
        let at = reg.named_in() as usize;
        if at < self.files.len() { Some(&self.files[at]) } else { None }
    }
}

/// One half of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Half {
    /// The low half.
    Low = 1,
    /// The high half.
    High = 2,
}

impl Half {
    /// What follows the register's name, unless the architecture has its own notation.
    pub(crate) const fn suffix(self) -> &'static str {
        if matches!(self, Self::Low) { ".l" } else { ".h" }
    }
}

const VIRTUAL: u8 = 0x80;
/// The bits of a register's part that hold its half.
const VIEW: u8 = 2;
const HALVES: u8 = (1 << VIEW) - 1;

/// One register, half of one, or a run of consecutive ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Reg(
    /// From the low end: index (32 bits), file with the virtual bit, width, part, offset (8 bits each).
    pub(crate) u64,
);

impl Reg {
    /// Physical register `index` of the file at position `file`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn physical(file: u8, index: u32) -> Self {
        Self(index as u64 | ((file & !VIRTUAL) as u64) << 32 | 1 << 40)
    }

    /// Virtual register `id` of the file at position `file`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn virt(file: u8, id: u32) -> Self {
        Self(Self::physical(file, id).0 | (VIRTUAL as u64) << 32)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn with_byte(self, at: u32, byte: u8) -> Self {
        Self(self.0 & !(0xff << at) | (byte as u64) << at)
    }

    /// The run of `width` registers that starts here.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn with_width(self, width: u8) -> Self {
        self.with_byte(40, width)
    }

    /// One half of this register, or with `None` all of it.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn with_half(self, half: Option<Half>) -> Self {
        self.with_part(self.part() & !HALVES | if let Some(half) = half { half as u8 } else { 0 })
    }

    /// Its half, and above that the position of its view among the files, plus one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn part(self) -> u8 {
        (self.0 >> 48) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn with_part(self, part: u8) -> Self {
        self.with_byte(48, part)
    }

    /// The position of the file or view that has its name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn named_in(self) -> u8 {
        if self.part() > HALVES { (self.part() >> VIEW) - 1 } else { self.file() }
    }

    /// Whether it is a half that has no name of its own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_unnamed_half(self) -> bool {
        matches!(self.part(), 1..=HALVES)
    }

    /// The part of a virtual register that starts `offset` registers into it.
    #[must_use]
    pub const fn with_offset(self, offset: u8) -> Self {
        self.with_byte(56, offset)
    }

    /// The number of a physical register, or the id of a virtual one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn index(self) -> u32 {
        self.0 as u32
    }

    /// The position of its file in [`Arch::files`](crate::Arch::files).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn file(self) -> u8 {
        (self.0 >> 32) as u8 & !VIRTUAL
    }

    /// Whether it belongs to `file`, in any view.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_in(self, file: File) -> bool {
        self.file() == file.index
    }

    /// Whether it is yet to be allocated.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_virtual(self) -> bool {
        (self.0 >> 32) as u8 & VIRTUAL != 0
    }

    /// How many consecutive registers it covers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn width(self) -> u8 {
        (self.0 >> 40) as u8
    }

    /// Which half it is, if it is not whole.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn half(self) -> Option<Half> {
        match self.part() & HALVES {
            0 => None,
            1 => Some(Half::Low),
            _ => Some(Half::High),
        }
    }

    /// Its file, width and part, a byte each.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn shape(self) -> u32 {
        (self.0 >> 32) as u32 & 0xff_ffff & !(VIRTUAL as u32)
    }

    /// How many registers into a virtual register this part starts.
    pub const fn offset(self) -> u8 {
        (self.0 >> 56) as u8
    }

    /// Equality, for const code.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn same(self, other: Self) -> bool {
        self.0 == other.0
    }

    /// Whether the two have any bits in common.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        if (self.0 >> 32) as u8 != (other.0 >> 32) as u8 || self.is_virtual() && self.index() != other.index() {
            return false;
        }
        let (a, b) = (self.halves(), other.halves());
        a.0 < b.1 && b.0 < a.1
    }

    /// Whether all of `other` lies within this.
    pub const fn contains(self, other: Self) -> bool {
        let (a, b) = (self.halves(), other.halves());
        self.overlaps(other) && a.0 <= b.0 && b.1 <= a.1
    }

    /// Where it starts and ends, in half registers.
    const fn halves(self) -> (u64, u64) {
        let start = 2 * if self.is_virtual() { self.offset() as u64 } else { self.index() as u64 };
        match self.half() {
            None => (start, start + 2 * self.width() as u64),
            Some(half) => (start + half as u64 - 1, start + half as u64),
        }
    }

    /// Itself, so that attributes take a `Reg` wherever they take a typed register.
    pub const fn reg(self) -> Self {
        self
    }

    /// It as an operand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn value(self) -> Value {
        Value::from_reg(self)
    }
}

impl fmt::Debug for Reg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}@{}", if self.is_virtual() { '%' } else { '$' }, self.index(), self.file())?;
        if self.width() != 1 || self.offset() != 0 {
            write!(f, "[{}+{}]", self.offset(), self.width())?;
        }
        if self.part() > HALVES {
            write!(f, " as {}", self.named_in())?;
        }
        self.half().map_or(Ok(()), |half| write!(f, ".{half:?}"))
    }
}
