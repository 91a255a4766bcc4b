//! Registers: `v(3)`, `s(4..8)`, `a(0..=15)`, `v(1).high()`, and a constant for each that goes by name.
//!
//! [`NULL`] and the `SRC_*` registers stand for a value of any size, and always have a width of 1.

pub(crate) mod text;

use core::fmt;
use core::ops::{Range, RangeInclusive};

use isa_core::{Architecture, File, Half, Predicate, Reg, Value};

use crate::feature::{GFX8_UP, GFX10_UP};
use crate::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS};

/// A processor has the greatest of these numbers of scalar registers whose predicate holds.
pub(crate) const SGPR_COUNTS: [(u32, Predicate); 3] = [(102, Predicate::ALWAYS), (104, GFX8_UP.not()), (106, GFX10_UP)];
/// The most that any has.
pub(crate) const MOST_SGPRS: u32 = SGPR_COUNTS[2].0;

/// How many scalar registers a processor has.
pub fn sgpr_count(target: &isa_core::Target) -> u32 {
    SGPR_COUNTS.iter().filter(|(_, on)| on.holds(target)).map(|(count, _)| *count).max().unwrap_or(0)
}

/// One register's number, or a range of them.
pub trait Numbers {
    /// The first number, and how many there are.
    fn first_and_count(self) -> (u32, u32);
}

impl Numbers for u32 {
    #[inline]
    fn first_and_count(self) -> (u32, u32) {
        (self, 1)
    }
}

impl Numbers for Range<u32> {
    #[inline]
    fn first_and_count(self) -> (u32, u32) {
        (self.start, self.end.saturating_sub(self.start))
    }
}

impl Numbers for RangeInclusive<u32> {
    #[inline]
    fn first_and_count(self) -> (u32, u32) {
        (*self.start(), self.end().checked_sub(*self.start()).map_or(0, |more| more.saturating_add(1)))
    }
}

#[inline]
fn tuple(file: File, numbers: impl Numbers) -> Reg {
    let (first, count) = numbers.first_and_count();
    // No operand is 255 wide, so a longer range still fails to verify.
    file.reg(first).with_width(count.try_into().unwrap_or(u8::MAX))
}

/// Vector registers: `v(3)` is `v3`, and `v(4..8)` is `v[4:7]`.
#[inline]
pub fn v(numbers: impl Numbers) -> Vector {
    Vector(tuple(VGPRS, numbers))
}

/// Accumulator registers.
#[inline]
pub fn a(numbers: impl Numbers) -> Vector {
    Vector(tuple(AGPRS, numbers))
}

/// Scalar registers.
#[inline]
pub fn s(numbers: impl Numbers) -> Scalar {
    Scalar(tuple(SGPRS, numbers))
}

/// The trap handler's scalar registers.
#[inline]
pub fn ttmp(numbers: impl Numbers) -> Scalar {
    Scalar(tuple(TTMPS, numbers))
}

macro_rules! typed {
    ($($(#[$meta:meta])* $name:ident in $file:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(Reg);

        impl $name {
            /// `count` general registers from `first` on, for const code.
            pub const fn new(first: u32, count: u8) -> Self {
                Self($file.reg(first).with_width(count))
            }

            /// Virtual register `id`, which is `count` general registers wide.
            pub const fn virt(id: u32, count: u8) -> Self {
                Self($file.virt(id).with_width(count))
            }

            /// The untyped register.
            #[inline(always)]
            pub const fn reg(self) -> Reg {
                self.0
            }

            /// It as a dynamic operand.
            #[inline(always)]
            pub const fn value(self) -> Value {
                self.0.value()
            }
        }

        impl From<$name> for Reg {
            fn from(typed: $name) -> Self {
                typed.0
            }
        }

        impl From<$name> for Value {
            fn from(typed: $name) -> Self {
                typed.value()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.display(Amdgpu::ARCH).fmt(f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

typed! {
    /// Registers that hold a value for each lane.
    Vector in VGPRS;
    /// Registers that hold one value for the wave.
    Scalar in SGPRS;
}

impl Vector {
    /// `count` accumulator registers from `first` on, for const code.
    pub const fn accumulators(first: u32, count: u8) -> Self {
        Self(AGPRS.reg(first).with_width(count))
    }

    /// Virtual register `id`, which is `count` accumulator registers wide.
    pub const fn virt_accumulators(id: u32, count: u8) -> Self {
        Self(AGPRS.virt(id).with_width(count))
    }

    /// Its low 16 bits: `v1.l`.
    #[must_use]
    pub const fn low(self) -> Self {
        Self(self.0.with_half(Some(Half::Low)))
    }

    /// Its high 16 bits: `v1.h`.
    #[must_use]
    pub const fn high(self) -> Self {
        Self(self.0.with_half(Some(Half::High)))
    }
}

macro_rules! named {
    (
        pairs { $($(#[$pair_meta:meta])* $pair:ident = $pair_name:literal, $low:ident, $high:ident;)* }
        $($(#[$meta:meta])* $single:ident = $name:literal;)*
    ) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($low, $high,)* $($single,)* }

        pub(crate) const NAMES: &[&str] = &[$(concat!($pair_name, "_lo"), concat!($pair_name, "_hi"),)* $($name,)*];
        const PAIR_NAMES: &[&str] = &[$($pair_name),*];

        $(
            $(#[$pair_meta])*
            pub const $pair: Scalar = Scalar($low.0.with_width(2));
            #[doc = concat!("The low half of [`", stringify!($pair), "`].")]
            pub const $low: Scalar = Scalar(SPECIAL.reg(Index::$low as u32));
            #[doc = concat!("The high half of [`", stringify!($pair), "`].")]
            pub const $high: Scalar = Scalar(SPECIAL.reg(Index::$high as u32));
        )*
        $(
            $(#[$meta])*
            pub const $single: Scalar = Scalar(SPECIAL.reg(Index::$single as u32));
        )*
    };
}

// Registers whose codes are consecutive are neighbours here, so that one choice takes them all.
named! {
    pairs {
        /// The vector condition code: a bit for each lane.
        VCC = "vcc", VCC_LO, VCC_HI;
        /// The lanes that are active.
        EXEC = "exec", EXEC_LO, EXEC_HI;
        /// Where flat instructions find scratch memory. GFX7 to GFX9.
        FLAT_SCRATCH = "flat_scratch", FLAT_SCRATCH_LO, FLAT_SCRATCH_HI;
        /// The lanes whose access must be replayed. GFX8 and GFX9, with XNACK.
        XNACK_MASK = "xnack_mask", XNACK_MASK_LO, XNACK_MASK_HI;
        /// The address of the trap handler. Up to GFX8.
        TBA = "tba", TBA_LO, TBA_HI;
        /// The address of the trap handler's memory. Up to GFX8.
        TMA = "tma", TMA_LO, TMA_HI;
    }
    /// An index, bound or message, depending on the instruction.
    M0 = "m0";
    /// Reads as 0, and discards what is written. From GFX10.
    NULL = "null";
    /// The start of the local data share among flat addresses. From GFX9.
    SRC_SHARED_BASE = "src_shared_base";
    /// Its end.
    SRC_SHARED_LIMIT = "src_shared_limit";
    /// The start of scratch memory among flat addresses. From GFX9.
    SRC_PRIVATE_BASE = "src_private_base";
    /// Its end.
    SRC_PRIVATE_LIMIT = "src_private_limit";
    /// The wave that is leaving an ordered section. GFX9 and GFX10.
    SRC_POPS_EXITING_WAVE_ID = "src_pops_exiting_wave_id";
    /// 1 if `vcc` is 0. Up to GFX10.
    SRC_VCCZ = "src_vccz";
    /// 1 if `exec` is 0. Up to GFX10.
    SRC_EXECZ = "src_execz";
    /// The scalar condition code, as a source.
    SRC_SCC = "src_scc";
    /// The word of the local data share at `m0`.
    LDS_DIRECT = "src_lds_direct";
    /// The scalar condition code, as instructions read and write it without naming it.
    SCC = "scc";
    /// The rounding and denormal modes. Only ever implicit.
    MODE = "mode";
    /// The program counter. Only ever implicit.
    PC = "pc";
}
