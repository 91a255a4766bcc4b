//! The counters, and what an instruction waits for.

use base::operand::scalar::{Counters, Depctr};
use base::property as is;
use isa_core::{Context, Properties, Target};

use super::Generation;

/// GFX12's counters. Before that, several are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Counter {
    Loads,
    Stores,
    Samples,
    Rays,
    Exports,
    Local,
    Scalars,
}

impl Counter {
    pub const ALL: [Self; 7] =
        [Self::Loads, Self::Stores, Self::Samples, Self::Rays, Self::Exports, Self::Local, Self::Scalars];
    const AWAITED_BY: [Properties; 7] = [
        is::AWAITS_LOADS,
        is::AWAITS_STORES,
        is::AWAITS_SAMPLES,
        is::AWAITS_RAYS,
        is::AWAITS_EXPORTS,
        is::AWAITS_LOCAL,
        is::AWAITS_SCALARS,
    ];

    /// The one that does its counting on a generation.
    pub fn on(self, generation: Generation) -> Self {
        match self {
            _ if generation == Generation::Gfx1200 => self,
            Self::Stores if generation < Generation::Gfx1010 => Self::Loads,
            Self::Samples | Self::Rays => Self::Loads,
            Self::Scalars => Self::Local,
            _ => self,
        }
    }

    pub fn name(self, generation: Generation) -> &'static str {
        const OLD: [&str; 7] = ["vmcnt", "vscnt", "vmcnt", "vmcnt", "expcnt", "lgkmcnt", "lgkmcnt"];
        const NEW: [&str; 7] = ["loadcnt", "storecnt", "samplecnt", "bvhcnt", "expcnt", "dscnt", "kmcnt"];
        (if generation == Generation::Gfx1200 { NEW } else { OLD })[self as usize]
    }

    /// The most that it can count. The wave stalls rather than go past that.
    pub fn limit(self, target: &Target) -> u8 {
        let [loads, exports, local] = Counters::new(target).counts();
        (match self {
            Self::Rays | Self::Exports => exports,
            Self::Local => local,
            Self::Scalars => 31,
            _ => loads,
        }) as u8
    }
}

/// A count that waits for nothing.
pub(crate) const NO_WAIT: u8 = u8::MAX;

/// By counter, how many operations may be left in flight.
pub(crate) type Counts = [u8; 7];

/// The counters of the ALUs that hazards depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Alus {
    pub va_vdst: u8,
    pub vm_vsrc: u8,
    pub sa_sdst: u8,
    pub va_sdst: u8,
    pub va_vcc: u8,
}

impl Alus {
    pub const NONE: Self = Self::all(NO_WAIT);

    const fn all(count: u8) -> Self {
        Self { va_vdst: count, vm_vsrc: count, sa_sdst: count, va_sdst: count, va_vcc: count }
    }

    pub fn of(inst: &Context<'_>) -> Self {
        if inst.is(is::PARAMETER_LOAD) {
            let vm_vsrc = if inst.get("wait_vm_vsrc").int() == Some(0) { 0 } else { NO_WAIT };
            let va_vdst = inst.get("wait_vdst").int().filter(|count| *count < 15).map_or(NO_WAIT, |count| count as u8);
            return Self { va_vdst, vm_vsrc, ..Self::NONE };
        } else if !inst.is(is::AWAITS_ALUS) {
            return Self::NONE;
        }
        let Some(bits) = inst.get("simm16").int() else { return Self::all(0) };
        let [va_vdst, vm_vsrc, sa_sdst, va_sdst, va_vcc] = ["va_vdst", "vm_vsrc", "sa_sdst", "va_sdst", "va_vcc"]
            .map(|name| Depctr(bits).count(name, inst.target()).map_or(NO_WAIT, |count| count as u8));
        Self { va_vdst, vm_vsrc, sa_sdst, va_sdst, va_vcc }
    }
}

/// What an instruction waits for before it starts. A count in a register is taken to be 0.
pub(super) fn counts(inst: &Context<'_>, generation: Generation) -> Counts {
    let (mut counts, bits) = ([NO_WAIT; 7], inst.get("simm16").int());
    if inst.is(is::AWAITS_COUNTERS) {
        // On GFX12 the old instruction waits for everything.
        let Some(bits) = bits.filter(|_| generation != Generation::Gfx1200) else { return [0; 7] };
        let [loads, exports, local] = Counters::of(bits as u16, inst.target()).counts();
        for (counter, count) in [(Counter::Loads, loads), (Counter::Exports, exports), (Counter::Local, local)] {
            counts[counter as usize] = count as u8;
        }
    } else if let Some(count) = inst.get("wait_exp").int() {
        counts[Counter::Exports as usize] = count as u8;
    }
    let awaited = Counter::ALL.into_iter().zip(Counter::AWAITED_BY).rev().filter(|(_, property)| inst.is(*property));
    for (byte, (counter, _)) in awaited.enumerate() {
        counts[counter as usize] = (bits.unwrap_or(0) >> (8 * byte)) as u8 & counter.limit(inst.target());
    }
    counts
}
