//! Holds each instruction of a graph once, however often the code repeats it.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{Context, Descriptor, Flags, Inst, Target, Value};

/// So many operands lie together. A full chunk is never copied.
const CHUNK: usize = 1 << 12;

/// An instruction's number in a [`Pool`].
pub type Id = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stored {
    descriptor: Descriptor,
    chunk: u32,
    target: u32,
    start: u16,
    len: u16,
    pub flags: Flags,
}

/// Instructions, each with its subtarget. Threads can each fill one, for a [`Builder`](super::Builder) to take.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub(super) stored: Vec<Stored>,
    chunks: Vec<Vec<Value>>,
    pub(super) targets: Vec<Target>,
}

impl Pool {
    /// The id that the next instruction will get.
    #[inline]
    pub fn next_id(&self) -> Id {
        self.stored.len() as Id
    }

    /// Adds an instruction as it is.
    #[inline]
    pub fn add(&mut self, inst: &Context<'_>) -> Id {
        let values = inst.values();
        if self.chunks.last().is_none_or(|last| last.len() + values.len() > CHUNK) {
            self.chunks.push(Vec::with_capacity(if self.chunks.is_empty() { 0 } else { CHUNK }));
        }
        if self.targets.last() != Some(inst.target()) {
            self.targets.push(*inst.target());
        }
        let chunk = self.chunks.len() - 1;
        self.stored.push(Stored {
            descriptor: inst.descriptor(),
            chunk: chunk as u32,
            target: self.targets.len() as u32 - 1,
            start: self.chunks[chunk].len() as u16,
            len: values.len() as u16,
            flags: inst.flags(),
        });
        self.chunks[chunk].extend_from_slice(values);
        self.next_id() - 1
    }

    /// Adds the instructions that one stands for, unless it is a pseudo-instruction with an error.
    #[inline]
    pub fn add_expanded(&mut self, inst: &Inst, target: &Target) -> Option<Range<Id>> {
        let first = self.next_id();
        match inst.descriptor().definition().expand {
            Some(_) => inst.expand(target, &mut |real| _ = self.add(&real.context(target))).ok()?,
            None => _ = self.add(&inst.context(target)),
        }
        Some(first..self.next_id())
    }

    /// Takes over another's instructions, and gives what is to be added to their ids.
    #[inline]
    pub fn append(&mut self, mut other: Self) -> Id {
        let (first, chunks, targets) = (self.next_id(), self.chunks.len() as u32, self.targets.len() as u32);
        let moved = |it: &Stored| Stored { chunk: it.chunk + chunks, target: it.target + targets, ..*it };
        self.stored.extend(other.stored.iter().map(moved));
        self.chunks.append(&mut other.chunks);
        self.targets.append(&mut other.targets);
        first
    }

    /// The instruction with this id.
    ///
    /// # Panics
    /// If there is none.
    #[inline]
    pub fn get(&self, id: Id) -> Context<'_> {
        let Stored { descriptor, chunk, target, start, len, .. } = self.stored[id as usize];
        let values = &self.chunks[chunk as usize][start.into()..][..len.into()];
        Context::new(descriptor, values, &self.targets[target as usize])
    }
}
