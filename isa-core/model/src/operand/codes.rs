//! The codes of a choice as runs of numbers, which the compile-time checks intersect.

use crate::Choice;

/// The numbers from `low` to `high` that are a multiple of `step`, a power of two, away from `low`. Both ends are in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub low: i128,
    pub high: i128,
    pub step: i128,
}

impl Run {
    /// Those of its numbers that lie in `low..=high`.
    #[inline]
    pub const fn within(self, low: i128, high: i128) -> Option<Self> {
        let low = if low > self.low { low + ((self.low - low) & (self.step - 1)) } else { self.low };
        let high = if high < self.high { high - ((high - self.low) & (self.step - 1)) } else { self.high };
        if low <= high { Some(Self { low, high, ..self }) } else { None }
    }

    /// The numbers that are in both.
    #[inline]
    pub const fn meet(self, other: Self) -> Option<Self> {
        let (coarse, fine) = if self.step >= other.step { (self, other) } else { (other, self) };
        if (coarse.low - fine.low) & (fine.step - 1) == 0 { coarse.within(fine.low, fine.high) } else { None }
    }

    #[inline]
    pub const fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low, ..self }
    }

    /// What `width` bits hold of it: the numbers from 0 on, and with `signed` the negative ones in two's complement.
    #[inline]
    pub const fn in_bits(self, width: u32, signed: bool) -> [Option<Self>; 2] {
        let size = 1 << width;
        if !signed || width == 0 {
            return [self.within(0, size - 1), None];
        }
        let wrapped = Self { low: self.low + size, high: self.high + size, ..self };
        [self.within(0, size / 2 - 1), wrapped.within(size / 2, size - 1)]
    }
}

impl Choice {
    /// Its integers, or the numbers of its registers.
    #[inline]
    pub(crate) const fn values(&self) -> Option<Run> {
        let Some((first, last)) = self.numbers() else { return None };
        let wrapped = (self.is_huge() as i128) << 64;
        Some(Run { low: first as i128 + wrapped, high: last as i128 + wrapped, step: 1 << self.align_log2 })
    }

    /// Its codes, before they are cut to any number of bits.
    #[inline]
    pub(crate) const fn code_run(&self) -> Option<Run> {
        let Some((first, last)) = self.numbers() else { return None };
        let (code, min, max) = (self.code as i128, self.min as i128, self.max as i128);
        let (near, far) = match (self.trailing, self.descending) {
            (1.., _) => (0, 0),
            (0, true) => (max - last as i128, max - first as i128),
            (0, false) => (first as i128 - min, last as i128 - min),
        };
        let step = 1 << self.align_log2.saturating_sub(self.shift);
        Some(Run { low: code + (near >> self.shift), high: code + (far >> self.shift), step })
    }

    /// The contents of a field of `width` bits that decode to its values.
    #[inline]
    pub(crate) const fn codes_in(&self, width: u32) -> [Option<Run>; 2] {
        if let Some(run) = self.code_run() { run.in_bits(width, self.code < 0) } else { [None, None] }
    }

    /// What it puts in the trailing word, before that is cut to its size.
    #[inline]
    pub(crate) const fn word_run(&self) -> Option<Run> {
        let Some(Run { low, high, step }) = self.values() else { return None };
        Some(Run { low: low >> self.shift, high: high >> self.shift, step: step >> self.shift })
    }
}

/// The least number of `run` that stands for a value of both choices which neither list excludes.
#[inline]
pub(crate) const fn common_number(run: Run, choices: [&Choice; 2], excluded: [&[crate::Value]; 2]) -> Option<i128> {
    let mut number = run.low;
    'numbers: while number <= run.high {
        each!(side, choice in &choices => {
            let Some(value) = choice.value_at(number as i64) else { return None };
            each!(other in excluded[side] => {
                if other.same(value) {
                    number += run.step;
                    continue 'numbers;
                }
            });
        });
        return Some(number);
    }
    None
}
