//! Which physical registers hold a value at each point of a block.

use alloc::vec::Vec;
use core::ops::Range;

use super::sink::{Sink, Site};
use crate::function::rules;
use crate::{Arch, Reg};

/// How sure it is that a later instruction wants the value in a register. Kill flags may be missing, and part of a
/// tuple has none, so one that is live may only hold what is left over.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// It has been read, or was never a value.
    Unknown,
    /// It has not been read, but may have come along with the rest of a tuple.
    Likely,
    /// It was put there by itself, and has not been read.
    Sure,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    /// Neither live-in nor written in this block.
    #[default]
    Unset,
    Live(Need),
    Killed,
    Dead,
    Clobbered,
}

/// The state of each half of each register.
#[derive(Default)]
pub(super) struct Physical {
    states: Vec<State>,
    /// Where each file starts in `states`, and where the last ends.
    starts: Vec<usize>,
    /// The halves that are not unset, so that a block or a call costs only what the block has used.
    touched: Vec<usize>,
    /// By half: whether an earlier block has given it a value.
    known: Vec<bool>,
    spared: Vec<bool>,
}

impl Physical {
    #[inline]
    pub fn new(arch: &Arch) -> Self {
        let mut starts = alloc::vec![0];
        let mut total = 0;
        for file in arch.files {
            total += 2 * usize::from(file.count);
            starts.push(total);
        }
        let flags = alloc::vec![false; total];
        Self {
            states: alloc::vec![State::Unset; total],
            starts,
            touched: Vec::new(),
            known: flags.clone(),
            spared: flags,
        }
    }

    /// Empty for a register that does not exist.
    #[inline]
    fn halves(&self, reg: Reg) -> Range<usize> {
        let file = usize::from(reg.file());
        let Some(&[base, limit]) = self.starts.get(file..file + 2) else { return 0..0 };
        let start = (reg.index() as usize).saturating_mul(2).saturating_add(base).min(limit);
        let (start, length) =
            reg.half().map_or((start, 2 * usize::from(reg.width())), |half| (start + half as usize - 1, 1));
        start.min(limit)..(start + length).min(limit)
    }

    #[inline]
    pub fn start_function(&mut self) {
        self.start_block();
        self.known.fill(false);
    }

    #[inline]
    pub fn start_block(&mut self) {
        for half in self.touched.drain(..) {
            (self.states[half], self.known[half]) = (State::Unset, true);
        }
    }

    #[inline]
    pub fn set(&mut self, reg: Reg, state: State) {
        for half in self.halves(reg) {
            if core::mem::replace(&mut self.states[half], state) == State::Unset {
                self.touched.push(half);
            }
        }
    }

    #[inline]
    pub fn clobber(&mut self, preserved: &[Reg]) {
        let spare = |this: &mut Self, spared| {
            for reg in preserved {
                let halves = this.halves(*reg);
                this.spared[halves].fill(spared);
            }
        };
        spare(self, true);
        for &half in &self.touched {
            if matches!(self.states[half], State::Live(_)) && !self.spared[half] {
                self.states[half] = State::Clobbered;
            }
        }
        spare(self, false);
    }

    /// One live part is enough for a tuple.
    #[inline]
    pub fn is_live(&self, reg: Reg) -> bool {
        self.states[self.halves(reg)].iter().any(|state| matches!(state, State::Live(_)))
    }

    /// Notes a read, and tells whether the register [is live](Self::is_live).
    #[inline]
    pub fn read(&mut self, reg: Reg) -> bool {
        let (halves, mut is_live) = (self.halves(reg), false);
        for state in &mut self.states[halves] {
            if let State::Live(need) = state {
                (*need, is_live) = (Need::Unknown, true);
            }
        }
        is_live
    }

    /// The greatest need for a part that two registers share.
    #[inline]
    pub fn need_of_shared(&self, a: Reg, b: Reg) -> Need {
        let (a, b) = (self.halves(a), self.halves(b));
        let shared = self.states.get(a.start.max(b.start)..a.end.min(b.end)).unwrap_or_default();
        let need = |state: &State| if let State::Live(need) = *state { need } else { Need::Unknown };
        shared.iter().map(need).max().unwrap_or(Need::Unknown)
    }

    /// Reports a read of a register that is not live, and makes it so that one mistake gives one error.
    #[inline]
    pub fn report_read(&mut self, reg: Reg, site: Site, sink: &mut Sink<'_>) {
        let (halves, name) = (self.halves(reg), sink.register(reg));
        let state = self.states[halves.clone()].iter().copied().find(|state| *state != State::Unset);
        let (rule, why) = match state {
            Some(State::Killed) => (&rules::KILL_FLAG, "an earlier read has killed it"),
            Some(State::Dead) => (&rules::DEAD_FLAG, "its definition is marked dead"),
            Some(_) => (&rules::PHYSICAL_REGISTER_DEFINED, "a call has clobbered it"),
            None if self.known[halves].contains(&true) => (&rules::LIVE_INS, "it is not among the block's live-ins"),
            None => (&rules::PHYSICAL_REGISTER_DEFINED, "it is neither live-in nor written earlier in the block"),
        };
        sink.error(rule, site, format_args!("{name} is read, but {why}"));
        self.set(reg, State::Live(Need::Unknown));
    }
}
