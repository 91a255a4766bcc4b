//! Remembers the encodings that a builder was given last, so that a repeat takes no room and need not be decoded.

use alloc::vec::Vec;

use super::Id;
use crate::{Control, Target};

/// More would fall out of the processor's cache.
const MOST: usize = 1 << 14;

#[derive(Debug, Default)]
pub(super) struct Seen {
    /// By a hash of the key. No key is 0.
    slots: Vec<(u64, Id, Control)>,
    on: Option<Target>,
}

impl Seen {
    /// Forgets all, unless it is for this subtarget and about so many instructions already.
    #[inline]
    pub fn prepare(&mut self, target: &Target, instructions: usize) {
        let slots = instructions.clamp(2, MOST).next_power_of_two();
        if self.slots.len() != slots || self.on.as_ref() != Some(target) {
            self.on = Some(*target);
            self.slots.clear();
            self.slots.resize(slots, (0, 0, Control::Next));
        }
    }

    #[inline]
    pub fn get(&self, bytes: &[u8]) -> Option<(Id, Control)> {
        let (key, at) = self.place(bytes)?;
        self.slots.get(at).filter(|slot| slot.0 == key).map(|&(_, id, control)| (id, control))
    }

    #[inline]
    pub fn insert(&mut self, bytes: &[u8], id: Id, control: Control) {
        if let Some((key, at)) = self.place(bytes) {
            self.slots[at] = (key, id, control);
        }
    }

    /// The key holds the length by a 1 above the bytes, or by a last byte that is not 0.
    #[inline]
    fn place(&self, bytes: &[u8]) -> Option<(u64, usize)> {
        let key = match *bytes {
            [a, b] => 1 << 16 | u64::from(u16::from_le_bytes([a, b])),
            [a, b, c, d] => 1 << 32 | u64::from(u32::from_le_bytes([a, b, c, d])),
            [.., 1..=u8::MAX] => u64::from_le_bytes(bytes.try_into().ok()?),
            _ => return None,
        };
        Some((key, (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & self.slots.len().checked_sub(1)?))
    }
}
