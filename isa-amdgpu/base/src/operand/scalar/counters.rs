//! The counters that a wave can wait on: `vmcnt(0) lgkmcnt(1)`, `depctr_va_vdst(0)`.
//!
//! A counter that is left out is at its greatest value, which waits for nothing.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Rule, Target, Value};

use super::{as_known_bits16, bits16, is_call};
use crate::feature::*;

pub(super) static COUNTER_RANGE: Rule = Rule::new(
    "amd-waitcnt",
    "A counter is one that the processor has, and its value fits its bits: `vmcnt` up to 15, or 63 from GFX9; \
     `lgkmcnt` up to 15, or 63 from GFX10; `expcnt` up to 7.",
)
.example("gfx803", "s_waitcnt vmcnt(16)", "s_waitcnt vmcnt(15)");

/// A counter's name, and the bits that hold it, which need not be adjacent.
#[derive(Clone, Copy, Debug)]
struct Counter(&'static str, u16);

impl Counter {
    const fn max(self) -> i64 {
        (1 << self.1.count_ones()) - 1
    }

    /// The positions of its bits, from the lowest.
    fn positions(self) -> impl Iterator<Item = u16> {
        (0..16).filter(move |at| self.1 >> at & 1 != 0)
    }

    fn get(self, bits: u16) -> i64 {
        self.positions().zip(0..).map(|(at, place)| i64::from(bits >> at & 1) << place).sum()
    }

    fn set(self, bits: u16, count: i64) -> u16 {
        bits & !self.1 | self.positions().zip(0..).map(|(at, place)| ((count >> place & 1) as u16) << at).sum::<u16>()
    }
}

fn memory_counters(target: &Target) -> [Counter; 3] {
    let [vm, exp, lgkm] = match () {
        () if target.has(GFX11_INSTS) => [0xfc00, 0x0007, 0x03f0],
        () if target.has(GFX10) => [0xc00f, 0x0070, 0x3f00],
        () if target.has(GFX9) => [0xc00f, 0x0070, 0x0f00],
        () => [0x000f, 0x0070, 0x0f00],
    };
    [Counter("vmcnt", vm), Counter("expcnt", exp), Counter("lgkmcnt", lgkm)]
}

fn dependency_counters(target: &Target) -> &'static [Counter] {
    const ALL: &[Counter] = &[
        Counter("depctr_hold_cnt", 0x0080),
        Counter("depctr_sa_sdst", 0x0001),
        Counter("depctr_va_vdst", 0xf000),
        Counter("depctr_va_sdst", 0x0e00),
        Counter("depctr_va_ssrc", 0x0100),
        Counter("depctr_va_vcc", 0x0002),
        Counter("depctr_vm_vsrc", 0x001c),
    ];
    if target.has(GFX10_B_ENCODING) { ALL } else { &ALL[1..] }
}

fn all_bits(counters: &[Counter]) -> u16 {
    counters.iter().fold(0, |bits, counter| bits | counter.1)
}

immediates! {
    /// How many memory accesses may still be under way. Its bits differ by generation: build one with [`Counters`].
    Waitcnt = bits16(
        |out, value| print(out, value, &memory_counters(out.context().target())),
        |input| parse(input, &memory_counters(input.target()), true),
    );
    /// How many results of the arithmetic units may still be under way.
    Depctr = bits16(
        |out, value| print(out, value, dependency_counters(out.context().target())),
        |input| parse(input, dependency_counters(input.target()), false),
    );
}

/// Builds a [`Waitcnt`]. A count that does not fit makes one that fails to verify.
///
/// ```
/// use isa_amdgpu::Subtarget;
/// use isa_amdgpu::inst::SWaitcnt;
/// use isa_amdgpu::operand::Counters;
///
/// let gfx900: Subtarget = "gfx900".parse()?;
/// assert_eq!(SWaitcnt::new(Counters::new(&gfx900).vmcnt(0)).encode(&gfx900)?.as_bytes(), [0x70, 0x0f, 0x8c, 0xbf]);
/// assert!(SWaitcnt::new(Counters::new(&gfx900).lgkmcnt(16)).verify(&gfx900).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Counters {
    layout: [Counter; 3],
    counts: [i64; 3],
}

impl Counters {
    /// Waits for nothing.
    pub fn new(target: &Target) -> Self {
        let layout = memory_counters(target);
        Self { layout, counts: layout.map(Counter::max) }
    }

    /// Waits until at most `count` vector memory accesses are left.
    #[must_use]
    pub fn vmcnt(self, count: u32) -> Self {
        self.with(0, count)
    }

    /// Waits until at most `count` exports are left.
    #[must_use]
    pub fn expcnt(self, count: u32) -> Self {
        self.with(1, count)
    }

    /// Waits until at most `count` data share accesses, scalar loads and messages are left.
    #[must_use]
    pub fn lgkmcnt(self, count: u32) -> Self {
        self.with(2, count)
    }

    /// The counts that the operand `bits` of an `s_waitcnt` gives on `target`.
    pub fn of(bits: u16, target: &Target) -> Self {
        let layout = memory_counters(target);
        Self { layout, counts: layout.map(|counter| counter.get(bits)) }
    }

    /// `vmcnt`, `expcnt` and `lgkmcnt`.
    pub fn counts(self) -> [i64; 3] {
        self.counts
    }

    fn with(mut self, at: usize, count: u32) -> Self {
        self.counts[at] = count.into();
        self
    }
}

impl Depctr {
    /// The count of the counter of this name, such as `va_vdst`, unless it waits for nothing.
    pub fn count(self, name: &str, target: &Target) -> Option<i64> {
        let counter = dependency_counters(target).iter().find(|it| it.0.strip_prefix("depctr_") == Some(name))?;
        Some(counter.get(self.0 as u16)).filter(|count| *count < counter.max())
    }
}

impl From<Counters> for Waitcnt {
    fn from(Counters { layout, counts }: Counters) -> Self {
        let set = |bits, (counter, count): (Counter, i64)| (count <= counter.max()).then(|| counter.set(bits, count));
        Self(layout.into_iter().zip(counts).try_fold(0, set).map_or(1 << 16, i64::from))
    }
}

fn print(out: &mut Printer<'_, '_>, value: Value, counters: &[Counter]) -> fmt::Result {
    let all = all_bits(counters);
    let Some(bits) = as_known_bits16(value, out.context().target()).filter(|bits| bits & !all == 0) else {
        return out.hex(value);
    };
    let mut separator = "";
    for counter in counters.iter().filter(|counter| bits == all || counter.get(bits) != counter.max()) {
        write!(out, "{separator}{}({})", counter.0, counter.get(bits))?;
        separator = " ";
    }
    Ok(())
}

/// With `lenient`, a counter may be repeated, and `NAME_sat` takes any count and clamps it.
fn parse(input: &mut Parser<'_, '_>, counters: &[Counter], lenient: bool) -> Result<Value, SyntaxError> {
    if !is_call(input) {
        return input.plain();
    }
    let (mut bits, mut seen) = (all_bits(counters), 0);
    loop {
        let start = input.position();
        let word = input.word().ok_or_else(|| input.expected("the name of a counter"))?;
        let name = word.strip_suffix("_sat").filter(|_| lenient).unwrap_or(word);
        let Some(counter) = counters.iter().find(|counter| counter.0 == name) else {
            return Err(input.error_from(start, "the processor has no such counter here").under(&COUNTER_RANGE));
        };
        input.expect("(")?;
        let count = input.integer()?;
        input.expect(")")?;
        let fits = (0..=counter.max()).contains(&count);
        if !fits && name == word {
            return Err(input.error_from(start, "the count does not fit this counter").under(&COUNTER_RANGE));
        }
        if seen & counter.1 != 0 && !lenient {
            return Err(input.error_from(start, "this counter is given twice").under(&COUNTER_RANGE));
        }
        seen |= counter.1;
        bits = counter.set(bits, if fits { count } else { counter.max() });
        if !(input.eat("&") || input.eat(",")) && input.is_done() {
            return Ok(Value::from_int(bits.into()));
        }
    }
}
