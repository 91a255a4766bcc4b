//! The registers that an instruction touches, on one line of half registers.

use base::reg::{EXEC, M0, SCC, VCC};
use base::{AGPRS, SGPRS, TTMPS, VGPRS};
use isa_core::{Half, Reg};

/// Sets of registers, as bits.
pub(crate) mod file {
    pub const VGPR: u8 = 1;
    pub const AGPR: u8 = 1 << 1;
    /// With the trap handler's, and the named ones that are none of the next.
    pub const SGPR: u8 = 1 << 2;
    pub const VCC: u8 = 1 << 3;
    pub const M0: u8 = 1 << 4;
    pub const EXEC: u8 = 1 << 5;
    pub const SCC: u8 = 1 << 6;
    /// What `s_getreg` and `s_setreg` name.
    pub const HARDWARE: u8 = 1 << 7;

    pub const VECTOR: u8 = VGPR | AGPR;
    pub const SCALAR: u8 = SGPR | VCC | M0;
}

/// What an instruction does with a register, as bits.
pub(crate) mod role {
    pub const READ: u16 = 1;
    pub const WRITTEN: u16 = 1 << 1;
    /// Read, and not as what is added to or kept.
    pub const SOURCE: u16 = 1 << 2;
    /// Read as what is added to.
    pub const ADDEND: u16 = 1 << 3;
    /// Read as what is stored.
    pub const DATA: u16 = 1 << 4;
    /// Read as the number of a lane.
    pub const LANE: u16 = 1 << 5;
    /// Read as a mask or a carry.
    pub const MASK: u16 = 1 << 6;
    /// Read by its low half alone.
    pub const NARROW: u16 = 1 << 7;
    /// Written as an operand that the text names.
    pub const RESULT: u16 = 1 << 8;
}

const FIRST_AGPR: u32 = 256;
pub(crate) const FIRST_SGPR: u32 = 512;
/// It follows the scalar registers, as it does in the hardware.
const FIRST_VCC: u32 = FIRST_SGPR + 106;
const FIRST_TTMP: u32 = FIRST_VCC + 2;
const FIRST_NAMED: u32 = FIRST_TTMP + 20;
const FIRST_HARDWARE: u32 = FIRST_NAMED + 64;

/// A run of half registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub start: u16,
    pub end: u16,
}

impl Span {
    pub const NONE: Self = Self::of(0, 0);
    /// All that a function may be passed.
    pub const ARGUMENTS: Self = Self::of(0, FIRST_VCC);

    const fn of(first: u32, count: u32) -> Self {
        Self { start: 2 * first as u16, end: 2 * (first + count) as u16 }
    }

    pub const fn hardware(id: u32) -> Self {
        Self::of(FIRST_HARDWARE + id, 1)
    }

    pub fn half(self, half: Half) -> Self {
        let start = self.start + u16::from(half == Half::High);
        Self { start, end: start + 1 }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Access {
    /// Its place among the operands, and then the implicit ones. A hardware register has none.
    pub place: u8,
    pub span: Span,
    pub file: u8,
    pub role: u16,
}

impl Access {
    /// Nothing for what only looks like a register, such as `null`.
    #[inline]
    pub fn new(reg: Reg, place: usize, role: u16) -> Option<Self> {
        let index = reg.index() & 0xff;
        let (first, file) = match () {
            () if reg.is_in(VGPRS) => (index, file::VGPR),
            () if reg.is_in(SGPRS) => (FIRST_SGPR + index, file::SGPR),
            () if reg.is_in(AGPRS) => (FIRST_AGPR + index, file::AGPR),
            () if reg.is_in(TTMPS) => (FIRST_TTMP + index, file::SGPR),
            () if reg.overlaps(EXEC.reg()) => (FIRST_NAMED + index, file::EXEC),
            () if reg.overlaps(VCC.reg()) => (FIRST_VCC + index - VCC.reg().index(), file::VCC),
            () if reg == M0.reg() => (FIRST_NAMED + index, file::M0),
            () if reg == SCC.reg() => (FIRST_NAMED + index, file::SCC),
            () if index < M0.reg().index() => (FIRST_NAMED + index, file::SGPR),
            () => return None,
        };
        let whole = Span::of(first, reg.width().into());
        Some(Self { place: place as u8, span: reg.half().map_or(whole, |half| whole.half(half)), file, role })
    }

    #[inline]
    pub fn is(&self, roles: u16, files: u8) -> bool {
        self.role & roles != 0 && self.file & files != 0
    }

    /// How many registers it covers.
    pub fn width(&self) -> u16 {
        (self.span.end - self.span.start).div_ceil(2)
    }
}
