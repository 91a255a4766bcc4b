//! The groups of processors that have the same hazards.

use base::feature::{
    GFX6, GFX7, GFX8, GFX9, GFX10, GFX10_3_INSTS, GFX11, GFX90A_INSTS, GFX940_INSTS, GFX950_INSTS, MAI_INSTS,
    SALU_FLOAT,
};
use isa_core::Target;

/// Each goes by its first processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Generation {
    Gfx600,
    Gfx700,
    Gfx803,
    Gfx900,
    Gfx908,
    Gfx90a,
    Gfx942,
    Gfx950,
    Gfx1010,
    Gfx1030,
    Gfx1100,
    Gfx1150,
    Gfx1200,
}

impl Generation {
    pub fn of(target: &Target) -> Self {
        match () {
            () if target.has(GFX950_INSTS) => Self::Gfx950,
            () if target.has(GFX940_INSTS) => Self::Gfx942,
            () if target.has(GFX90A_INSTS) => Self::Gfx90a,
            () if target.has(MAI_INSTS) => Self::Gfx908,
            () if target.has(GFX9) => Self::Gfx900,
            () if target.has(GFX10) && target.has(GFX10_3_INSTS) => Self::Gfx1030,
            () if target.has(GFX10) => Self::Gfx1010,
            () if target.has(GFX11) && target.has(SALU_FLOAT) => Self::Gfx1150,
            () if target.has(GFX11) => Self::Gfx1100,
            () if target.has(GFX8) => Self::Gfx803,
            () if target.has(GFX7) => Self::Gfx700,
            () if target.has(GFX6) => Self::Gfx600,
            () => Self::Gfx1200,
        }
    }

    /// The wait states of the longest `s_nop`. It ignores the higher bits of its operand.
    pub fn longest_no_op(self) -> u8 {
        match self {
            Self::Gfx600 | Self::Gfx700 => 8,
            Self::Gfx1200 => 128,
            _ => 16,
        }
    }
}
