//! The constant pool, and the calls and loads that go through it.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::layout::SiteKind;
use super::word::{SlotSite, WordFormat};
use super::{Access, CodeBuffer, Error, ErrorKind, Label, PoolAccess};
use crate::{Reg, Symbol};

/// That of a vector of 64 bytes.
const MOST_ALIGNMENT_LOG2: u32 = 6;

/// What fills a word of the size of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// A number, such as the address of a function of the host.
    Number(u64),
    /// The address of a label or an outside symbol. It comes back as a [`Relocation`](super::Relocation).
    Address(Symbol),
}

impl From<u64> for Word {
    #[inline]
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<Symbol> for Word {
    #[inline]
    fn from(symbol: Symbol) -> Self {
        Self::Address(symbol)
    }
}

impl From<Label> for Word {
    #[inline]
    fn from(label: Label) -> Self {
        Self::Address(label.symbol())
    }
}

#[derive(Clone, Debug)]
enum Content {
    Bytes(Box<[u8]>),
    Address(Symbol, WordFormat),
}

/// What tells one content from another. No label has the id of an outside symbol.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Bytes(Box<[u8]>),
    Address { id: u32, addend: i64, size: u8, multiple: u8 },
}

impl Content {
    #[inline]
    fn key(&self) -> Key {
        match *self {
            Self::Bytes(ref bytes) => Key::Bytes(bytes.clone()),
            Self::Address(Symbol { id, addend, .. }, WordFormat { size, multiple, .. }) => {
                Key::Address { id, addend, size, multiple }
            }
        }
    }

    #[inline]
    fn len(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Address(_, format) => format.size.into(),
        }
    }

    #[inline]
    fn alignment_log2(&self) -> u8 {
        self.len().next_power_of_two().ilog2().min(MOST_ALIGNMENT_LOG2) as u8
    }
}

/// The entries that have no place yet.
#[derive(Clone, Debug, Default)]
pub(super) struct Pool {
    entries: Vec<(Label, Content)>,
    /// Those that will not be patched.
    shared: BTreeMap<Key, Label>,
}

impl<A> CodeBuffer<A> {
    /// The label of these bytes in the constant pool. They are aligned to their size, rounded up to a power of two of at
    /// most 64. Equal constants of one pool share a place.
    pub fn constant(&mut self, bytes: &[u8]) -> Label {
        let content = Content::Bytes(bytes.into());
        let key = content.key();
        self.pool.shared.get(&key).copied().unwrap_or_else(|| {
            let label = self.entry_label();
            self.pool.entries.push((label, content));
            self.pool.shared.insert(key, label);
            label
        })
    }

    /// Calls a function at any address, which is loaded from the constant pool.
    ///
    /// # Errors
    /// If the architecture has no [such sequence](super::CodeRules::pool_access), or no function can be at that address.
    pub fn call(&mut self, callee: impl Into<Word>) -> Result<(), Error> {
        self.through_pool(Access::Call, callee.into(), false).map(drop)
    }

    /// Loads a number or an address from the constant pool.
    ///
    /// # Errors
    /// If the architecture has no [such sequence](super::CodeRules::pool_access) for that register, or the number is
    /// larger than an address.
    pub fn load_constant(&mut self, register: impl Into<Reg>, word: impl Into<Word>) -> Result<(), Error> {
        self.through_pool(Access::Load(register.into()), word.into(), false).map(drop)
    }

    /// As [`call`](Self::call), never compressed and with a [`Slot`](super::Slot) of its own, which changes the callee.
    ///
    /// # Errors
    /// As `call`.
    pub fn patchable_call(&mut self, callee: impl Into<Word>) -> Result<SlotSite, Error> {
        self.through_pool(Access::Call, callee.into(), true)
    }

    /// As [`load_constant`](Self::load_constant), never compressed and with a [`Slot`](super::Slot) of its own, which
    /// changes the constant.
    ///
    /// # Errors
    /// As `load_constant`.
    pub fn patchable_constant(&mut self, register: impl Into<Reg>, word: impl Into<Word>) -> Result<SlotSite, Error> {
        self.through_pool(Access::Load(register.into()), word.into(), true)
    }

    /// Puts the constants that were asked for so far here, where execution must not arrive, and starts a new pool.
    /// [`finish`](Self::finish) puts the last pool at the end, so this is needed only where a load cannot reach that far.
    pub fn emit_pool(&mut self) {
        if !self.pool.entries.is_empty() {
            self.place_pool();
            self.align((self.rules.alignment)(&self.subtarget).max(1).ilog2() as u8);
        }
    }

    pub(super) fn place_pool(&mut self) {
        let mut entries = core::mem::take(&mut self.pool).entries;
        entries.sort_by_key(|(_, content)| Reverse(content.alignment_log2()));
        let Some((_, first)) = entries.first() else { return };
        self.align_with(first.alignment_log2(), Some(&[0]), usize::MAX);
        let mut offset = 0_usize;
        for (label, content) in entries {
            let start = offset.next_multiple_of(1 << content.alignment_log2());
            self.bytes.resize(self.bytes.len() + start - offset, 0);
            offset = start + content.len();
            if let Err(error) = self.bind(label) {
                self.deferred.get_or_insert(error);
            }
            match content {
                Content::Bytes(bytes) => self.data(&bytes),
                Content::Address(symbol, format) => self.push(SiteKind::Word { symbol, from: None, format }),
            }
        }
    }

    fn entry_label(&mut self) -> Label {
        self.named_label(alloc::format!("constant {}", self.pool.entries.len()))
    }

    fn through_pool(&mut self, access: Access, word: Word, is_patchable: bool) -> Result<SlotSite, Error> {
        let multiple = if access == Access::Call { self.rules.callee_alignment } else { 1 };
        let format = WordFormat { multiple, ..self.word_format((self.rules.address_size)(&self.subtarget)) };
        let content = match word {
            Word::Number(number) => {
                let mut bytes = alloc::vec![0; format.size.into()];
                format.store_number(&mut bytes, number)?;
                Content::Bytes(bytes.into())
            }
            Word::Address(symbol) => self.check_word(symbol, format).map(|()| Content::Address(symbol, format))?,
        };
        let key = (!is_patchable).then(|| content.key());
        let known = key.as_ref().and_then(|key| self.pool.shared.get(key)).copied();
        let label = known.unwrap_or_else(|| self.entry_label());

        let compress = self.set_compression(self.compress && !is_patchable);
        let outcome = self.emit_access(access, label);
        self.set_compression(compress);
        outcome?;
        if known.is_none() {
            self.pool.entries.push((label, content));
            self.pool.shared.extend(key.map(|key| (key, label)));
        }
        Ok(SlotSite { label, format })
    }

    fn emit_access(&mut self, access: Access, entry: Label) -> Result<(), Error> {
        let (start, target, mut outcome) = (self.position(), *self.subtarget, None);
        let request = PoolAccess { access, entry: entry.symbol(), target: &target, scratch: self.scratch };
        (self.rules.pool_access)(&request, &mut |inst| {
            outcome = Some(outcome.take().unwrap_or(Ok(())).and_then(|()| self.emit_inst(&inst)));
        });
        outcome.unwrap_or_else(|| Err(ErrorKind::Unsupported.into())).inspect_err(|_| {
            self.bytes.truncate(start.bytes);
            self.sites.truncate(start.sites);
        })
    }
}
