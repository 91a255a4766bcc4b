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
}

/// In the order of the keys.
#[derive(Clone, Debug, Default)]
pub(super) struct InFlight(pub Vec<Pending>);

impl InFlight {
    pub fn wait(&mut self, counts: &Counts) {
        self.0.retain_mut(|it| {
            let count = counts[it.key.counter as usize];
            it.most = if it.most >= count { NO_WAIT } else { it.most };
            it.fewest < count
        });
    }

    /// Counts one more operation of an order, on a counter that stops at `limit`.
    pub fn start(&mut self, counter: Counter, order: Order, limit: u8) {
        self.0.retain_mut(|it| {
            if (it.key.counter, it.key.order) == (counter, order) && order != Order::None {
                it.fewest += 1;
                it.most = if it.most >= limit - 1 { NO_WAIT } else { it.most + 1 };
                return it.fewest < limit;
            }
            true
        });
    }

    pub fn add(&mut self, key: Key, cause: At) {
        let pending = Pending { key, fewest: 0, most: 0, cause };
        match self.0.binary_search_by_key(&key, |it| it.key) {
            Ok(at) => self.0[at] = pending,
            Err(at) => self.0.insert(at, pending),
        }
    }

    pub fn join(&mut self, other: &Self) -> bool {
        if self.0 == other.0 {
            return false;
        }
        let mut all = Vec::with_capacity(self.0.len().max(other.0.len()));
        let (mut theirs, doubtful) = (other.0.iter().peekable(), |it: &Pending| Pending { most: NO_WAIT, ..*it });
        for ours in &self.0 {
            all.extend(core::iter::from_fn(|| theirs.next_if(|it| it.key < ours.key)).map(doubtful));
            all.push(match theirs.next_if(|it| it.key == ours.key) {
                Some(it) => {
                    Pending { most: ours.most.max(it.most), ..*if it.fewest < ours.fewest { it } else { ours } }
                }
                None => doubtful(ours),
            });
        }
        all.extend(theirs.map(doubtful));
        core::mem::replace(&mut self.0, all) != self.0
    }
}
