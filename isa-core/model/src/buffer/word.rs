//! Addresses and distances as data, and changing one that is already in memory.

use super::{Error, ErrorKind, Label};
use crate::ByteOrder;

#[derive(Clone, Copy, Debug)]
pub(super) struct WordFormat {
    pub size: u8,
    pub order: ByteOrder,
    /// What its value must be a multiple of.
    pub multiple: u8,
}

impl WordFormat {
    /// Writes a distance with its sign, or an address without one.
    #[inline]
    pub fn store(self, bytes: &mut [u8], value: i64, relative: bool) -> Result<(), ErrorKind> {
        if !(1..=8).contains(&self.size) {
            return Err(ErrorKind::BadWord);
        }
        let unused = 64 - 8 * self.size;
        let kept = if relative { value << unused >> unused } else { ((value as u64) << unused >> unused) as i64 };
        if kept != value || !value.unsigned_abs().is_multiple_of(self.multiple.into()) {
            return Err(ErrorKind::out_of_reach(value, relative, None));
        }
        bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]);
        if self.order == ByteOrder::Big {
            bytes.reverse();
        }
        Ok(())
    }

    #[inline]
    pub fn store_number(self, bytes: &mut [u8], number: u64) -> Result<(), ErrorKind> {
        self.store(bytes, number as i64, false).map_err(|kind| match kind {
            ErrorKind::OutOfReach { .. } => ErrorKind::BadNumber { number, size: self.size, multiple: self.multiple },
            other => other,
        })
    }
}

/// The word that a patchable call or constant reads. [`Code::slot`](super::Code::slot) finds its offset.
#[derive(Clone, Copy, Debug)]
pub struct SlotSite {
    pub(super) label: Label,
    pub(super) format: WordFormat,
}

impl SlotSite {
    /// The label of the word, for code that changes it itself.
    #[inline]
    pub const fn label(&self) -> Label {
        self.label
    }
}

/// Reads and changes the callee or the constant of an inline cache, without allocating unless it fails.
///
/// It is data, so no instruction changes. It is aligned to its size, so where another thread may be running the code, one
/// atomic store at its [`offset`](Self::offset) can take the place of [`set`](Self::set).
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) offset: usize,
    pub(super) format: WordFormat,
}

impl Slot {
    /// Where it starts.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// Its size in bytes, which is that of an address.
    #[inline]
    pub const fn size(&self) -> usize {
        self.format.size as usize
    }

    /// Its value in `memory`, which holds the code.
    ///
    /// # Errors
    /// If the memory ends before it does.
    #[inline]
    pub fn get(&self, memory: &[u8]) -> Result<u64, Error> {
        let end = self.offset + self.size();
        let bytes = memory.get(self.offset..end).ok_or(ErrorKind::MemoryTooSmall(end))?.iter();
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        Ok(if self.format.order == ByteOrder::Big { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    }

    /// Gives it another value.
    ///
    /// # Errors
    /// If the number does not fit, or is a callee's address that no function can have. The memory is then as it was.
    #[inline]
    pub fn set(&self, memory: &mut [u8], number: u64) -> Result<(), Error> {
        let end = self.offset + self.size();
        let bytes = memory.get_mut(self.offset..end).ok_or(ErrorKind::MemoryTooSmall(end))?;
        Ok(self.format.store_number(bytes, number)?)
    }
}
