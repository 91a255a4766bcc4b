//! Register classes: where a virtual register may be allocated.

use super::{Machine, Role};
use crate::{Accepts, Choice, Operand, Reg, Target};

/// The physical registers that a virtual register may become.
///
/// An operand takes a virtual register only if it takes every one of them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Class {
    /// What listings call it.
    pub name: &'static str,
    /// Its ranges of registers. Choices of other kinds are ignored.
    pub members: &'static [Choice],
    /// How many registers in a row.
    pub width: u8,
    /// Tuples start at a multiple of two to this power, besides what each range demands.
    pub align_log2: u8,
    /// The size of its values, if it is known. Otherwise 0.
    pub bits: u16,
    /// Whether it is an unknown subset of `members`. An operand then need only take one of them.
    pub approximate: bool,
}

impl Class {
    /// The registers among `members`, with the width of the first.
    #[inline]
    pub const fn new(name: &'static str, members: &'static [Choice]) -> Self {
        let mut class = Self { name, members, width: 1, align_log2: 0, bits: 0, approximate: false };
        if let Some(first) = class.first_range()
            && first.width > 1
        {
            class.width = first.width;
        }
        class
    }

    /// The registers that an operand of type `T` takes.
    pub fn of<T: Operand>() -> Self {
        let path = core::any::type_name::<T>();
        let path = path.split_once('<').map_or(path, |(path, _)| path);
        Self::new(path.rsplit_once("::").map_or(path, |(_, name)| name), T::TYPE.choices)
    }

    /// The tuples of `width` registers within the same ranges that start at a multiple of `align`, a power of two.
    #[must_use]
    #[inline]
    pub const fn tuples(mut self, width: u8, align: u8) -> Self {
        self.width = width;
        self.align_log2 = align.trailing_zeros() as u8;
        self
    }

    /// Sets [`bits`](Self::bits).
    #[must_use]
    #[inline]
    pub const fn bits(mut self, bits: u16) -> Self {
        self.bits = bits;
        self
    }

    /// Sets [`approximate`](Self::approximate).
    #[must_use]
    #[inline]
    pub const fn approximate(mut self) -> Self {
        self.approximate = true;
        self
    }

    /// The whole of virtual register `id`. A class of several files is seen by rules as being of the first.
    #[inline]
    pub const fn virt(&self, id: u32) -> Reg {
        let (file, part) = match self.first_range() {
            Some(first) => (first.file, first.part),
            None => (Self::NO_FILE, 0),
        };
        Reg::virt(file, id).with_width(self.width).with_part(part)
    }

    /// The class of a register that is yet to get one. No operand of a target's instruction takes it.
    pub const NONE: Self = Self::new("_", &[]);

    const NO_FILE: u8 = 127;

    /// Whether it has no registers, like [`NONE`](Self::NONE).
    #[inline]
    pub const fn is_none(&self) -> bool {
        self.first_range().is_none()
    }

    /// Its members on `target`.
    #[inline]
    pub fn registers<'a>(&'a self, machine: &'a dyn Machine, target: &'a Target) -> impl Iterator<Item = Reg> + 'a {
        let all = self.ranges(target).flat_map(|(range, first, step, last)| {
            let starts = (i64::from(first)..=last).step_by(step as usize);
            starts.map(|start| range.reg_at(start as u32).with_width(self.width))
        });
        all.filter(|reg| machine.role(*reg, target) != Role::Missing)
    }

    /// Whether the physical register or tuple `reg` is in one of its ranges on `target`.
    #[inline]
    pub fn has(&self, reg: Reg, target: &Target) -> bool {
        self.ranges(target).any(|(range, first, step, last)| {
            (i64::from(first)..=last).contains(&reg.index().into())
                && reg.index().is_multiple_of(step)
                && range.reg_at(reg.index()).with_width(self.width) == reg
        })
    }

    /// Each range, with its first member, the distance to the next, and the last register at which one may start.
    #[inline]
    fn ranges<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = (&'static Choice, u32, u32, i64)> + 'a {
        let applies = |range: &&Choice| range.accepts == Accepts::Registers && range.when.holds(target);
        self.members.iter().filter(applies).map(|range| {
            let step = 1 << range.align_log2.max(self.align_log2).min(16);
            (range, (range.min as u32).next_multiple_of(step), step, range.max + 1 - i64::from(self.width))
        })
    }

    #[inline]
    const fn first_range(&self) -> Option<&'static Choice> {
        each!(choice in self.members => {
            if matches!(choice.accepts, Accepts::Registers) {
                return Some(choice);
            }
        });
        None
    }
}
