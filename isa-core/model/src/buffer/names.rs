//! The labels and outside symbols of a buffer.
//!
//! A [`Symbol`] is only a number, so all buffers draw theirs from one counter. That is how a buffer tells its own.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering};

use super::Position;
use crate::{Symbol, SymbolKind};

/// Takes `count` ids in a row, and gives the first. They come round again only after four thousand million.
#[inline]
fn reserve(count: u32) -> u32 {
    // Past the small ids that people make up themselves.
    static NEXT: AtomicU32 = AtomicU32::new(1_000_000);
    #[cfg(target_has_atomic = "32")]
    return NEXT.fetch_add(count, Ordering::Relaxed);
    #[cfg(not(target_has_atomic = "32"))]
    {
        let first = NEXT.load(Ordering::Relaxed);
        NEXT.store(first.wrapping_add(count), Ordering::Relaxed);
        first
    }
}

#[derive(Clone, Copy, Debug)]
struct Run {
    first_id: u32,
    first_index: usize,
    len: u32,
}

/// A list whose items have ids that no other list has.
#[derive(Debug)]
struct Numbered<T> {
    items: Vec<T>,
    /// Each is about as long as all before it.
    runs: Vec<Run>,
    /// How many ids after the last run are reserved.
    room: u32,
}

impl<T> Numbered<T> {
    fn push(&mut self, item: T) -> u32 {
        if self.room == 0 {
            self.room = self.items.len().clamp(8, 1 << 24) as u32;
            self.runs.push(Run { first_id: reserve(self.room), first_index: self.items.len(), len: 0 });
        }
        let last = self.runs.len() - 1;
        let run = &mut self.runs[last];
        self.items.push(item);
        (self.room, run.len) = (self.room - 1, run.len + 1);
        run.first_id.wrapping_add(run.len - 1)
    }

    fn index(&self, id: u32) -> Option<usize> {
        let run = self.runs.iter().rfind(|run| id.wrapping_sub(run.first_id) < run.len)?;
        Some(run.first_index + id.wrapping_sub(run.first_id) as usize)
    }
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { items: Vec::new(), runs: Vec::new(), room: 0 }
    }
}

/// The reserved ids stay with the original, so that what either adds later is foreign to the other.
impl<T: Clone> Clone for Numbered<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), runs: self.runs.clone(), room: 0 }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    labels: Numbered<Option<Position>>,
    label_names: BTreeMap<u32, String>,
    externals: Numbered<String>,
    external_ids: BTreeMap<String, u32>,
}

impl Names {
    #[inline]
    pub fn label(&mut self, name: Option<String>) -> u32 {
        let id = self.labels.push(None);
        self.label_names.extend(name.map(|name| (id, name)));
        id
    }

    #[inline]
    pub fn external(&mut self, name: &str) -> u32 {
        self.external_ids.get(name).copied().unwrap_or_else(|| {
            let id = self.externals.push(name.into());
            self.external_ids.insert(name.into(), id);
            id
        })
    }

    #[inline]
    fn index(&self, symbol: Symbol) -> Option<usize> {
        match symbol.kind {
            SymbolKind::Label => self.labels.index(symbol.id),
            SymbolKind::External => self.externals.index(symbol.id),
            SymbolKind::FrameSlot => None,
        }
    }

    #[inline]
    pub fn has(&self, symbol: Symbol) -> bool {
        self.index(symbol).is_some()
    }

    /// Where the label with this id is bound, unless it is foreign.
    #[inline]
    pub fn binding(&mut self, id: u32) -> Option<&mut Option<Position>> {
        self.labels.index(id).map(|index| &mut self.labels.items[index])
    }

    /// Where each label is bound, to move it.
    #[inline]
    pub fn bindings(&mut self) -> impl Iterator<Item = &mut Position> {
        self.labels.items.iter_mut().flatten()
    }

    #[inline]
    pub fn position(&self, symbol: Symbol) -> Option<Position> {
        self.labels.items[self.index(symbol).filter(|_| symbol.kind == SymbolKind::Label)?]
    }

    #[inline]
    pub fn name(&self, symbol: Symbol) -> String {
        match (symbol.kind, self.index(symbol)) {
            (SymbolKind::Label, Some(index)) => {
                self.label_names.get(&symbol.id).cloned().unwrap_or_else(|| alloc::format!(".L{index}"))
            }
            (SymbolKind::External, Some(index)) => self.externals.items[index].clone(),
            (SymbolKind::Label, None) => alloc::format!(".L{}", symbol.id),
            (SymbolKind::External, None) => alloc::format!("symbol{}", symbol.id),
            (SymbolKind::FrameSlot, _) => alloc::format!("frame slot {}", symbol.id),
        }
    }
}
