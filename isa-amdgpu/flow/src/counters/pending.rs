//! The operations that may still be in flight.

use alloc::vec::Vec;

use isa_core::flow::At;

use crate::facts::{Counter, Counts, NO_WAIT, Span};

/// The operations of one counter that finish in the order in which they started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Order {
    /// Each finishes when it will, so only a count of 0 is sure.
    None,
    Memory,
    Local,
    Global,
    Colours,
    Positions,
    Parameters,
    ParameterLoads,
}

/// How an operation holds its registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hold {
    /// It will write them. Results of the same way through the hardware come in order.
    Result(Way),
    /// It has yet to read them.
    Source,
    /// The caller may have left anything in flight.
    Caller,
    /// It is the first to fill the local data share.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    Load,
    /// A flat load that is taken to go to memory.
    Flat,
    Sample,
    Ray,
    Local,
    Global,
    Parameter,
    /// It overtakes and is overtaken.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub span: Span,
    pub counter: Counter,
    pub order: Order,
    pub hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pending {
    pub key: Key,
    /// How many of its order have started since, at least. A wait for that many retires it.
    pub fewest: u8,
    /// The same at most, or `NO_WAIT` if on some path it is not in flight.
    pub most: u8,
    pub cause: At,
    /// Whether the cure of an earlier warning would retire it. It can then only give an error.
    pub is_covered: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct InFlight {
    /// In the order of the keys.
    pub all: Vec<Pending>,
    /// Whether on some path nothing has been put in the local data share.
    pub is_blank: bool,
    /// Whether `s_call_b64` has led here, whose callee follows no convention.
    pub is_in_helper: bool,
}

impl InFlight {
    pub fn wait(&mut self, counts: &Counts) {
        self.all.retain_mut(|it| {
            let count = counts[it.key.counter as usize];
            it.most = if it.most >= count { NO_WAIT } else { it.most };
            it.fewest < count
        });
    }

    /// As [`wait`](Self::wait), but for a cure that may be needless. What is surely pending and not `at_fault` stays.
    pub fn cover(&mut self, counts: &Counts, at_fault: impl Fn(&Pending) -> bool) {
        self.all.retain_mut(|it| {
            let is_retired = it.fewest >= counts[it.key.counter as usize];
            it.is_covered |= is_retired;
            !is_retired || it.most != NO_WAIT && matches!(it.key.hold, Hold::Result(_)) && !at_fault(it)
        });
    }

    /// Counts one more operation of an order, on a counter that stops at `limit`.
    pub fn start(&mut self, counter: Counter, order: Order, limit: u8) {
        self.all.retain_mut(|it| {
            if (it.key.counter, it.key.order) == (counter, order) && order != Order::None {
                it.fewest += 1;
                it.most = if it.most >= limit - 1 { NO_WAIT } else { it.most + 1 };
                return it.fewest < limit;
            }
            true
        });
    }

    pub fn add(&mut self, key: Key, cause: At) {
        let pending = Pending { key, fewest: 0, most: 0, cause, is_covered: false };
        match self.all.binary_search_by_key(&key, |it| it.key) {
            Ok(at) => self.all[at] = pending,
            Err(at) => self.all.insert(at, pending),
        }
    }

    pub fn join(&mut self, other: &Self) -> bool {
        let flags = (self.is_blank, self.is_in_helper);
        (self.is_blank, self.is_in_helper) = (flags.0 || other.is_blank, flags.1 || other.is_in_helper);
        let has_changed = flags != (self.is_blank, self.is_in_helper);
        if self.all == other.all {
            return has_changed;
        }
        let mut all = Vec::with_capacity(self.all.len().max(other.all.len()));
        let (mut theirs, doubtful) = (other.all.iter().peekable(), |it: &Pending| Pending { most: NO_WAIT, ..*it });
        for ours in &self.all {
            all.extend(core::iter::from_fn(|| theirs.next_if(|it| it.key < ours.key)).map(doubtful));
            all.push(match theirs.next_if(|it| it.key == ours.key) {
                Some(it) => {
                    let (most, is_covered) = (ours.most.max(it.most), ours.is_covered && it.is_covered);
                    Pending { most, is_covered, ..*if it.fewest < ours.fewest { it } else { ours } }
                }
                None => doubtful(ours),
            });
        }
        all.extend(theirs.map(doubtful));
        core::mem::replace(&mut self.all, all) != self.all || has_changed
    }
}
