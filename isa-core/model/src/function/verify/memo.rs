//! Remembers instructions that were legal. Before allocation most differ only in which virtual registers they name.
//!
//! The rules of one instruction see of a virtual register only its class, its part, and which other operands name it
//! too. So two instructions that agree in that, and in all else, get the same verdict.

use alloc::vec::Vec;

use crate::Value;
use crate::function::{Function, InstView, Opcode};

const SLOTS: usize = 1 << 13;
/// How many words of keys are kept before all are forgotten.
const MOST_WORDS: usize = 1 << 16;
/// Longer instructions are rare.
const MOST_OPERANDS: usize = 16;
/// A verifier that sees fewer instructions than this does not pay for the table.
const WARM_UP: usize = 256;
/// Two for the instruction, and up to three for each operand.
const KEY_WORDS: usize = 2 + 3 * MOST_OPERANDS;

pub(super) struct Memo {
    /// Where a key starts in `words`, and a part of its hash.
    slots: Vec<(u16, u16)>,
    words: Vec<u64>,
    seen: usize,
    /// The instruction last asked about, and its length and hash if it may be remembered.
    key: [u64; KEY_WORDS],
    pending: Option<(usize, u64)>,
}

#[inline]
fn slot_of(hash: u64) -> (usize, u16) {
    ((hash >> (64 - SLOTS.ilog2())) as usize, (hash >> 32) as u16)
}

impl Memo {
    #[inline]
    pub fn new() -> Self {
        Self { slots: Vec::new(), words: Vec::new(), seen: 0, key: [0; KEY_WORDS], pending: None }
    }

    /// Whether an instruction like this one is known to have no fault.
    #[inline]
    pub fn knows(&mut self, function: &impl Function, inst: &InstView<'_>) -> bool {
        self.seen = self.seen.saturating_add(1);
        self.pending = if self.seen < WARM_UP { None } else { self.describe(function, inst) };
        let Some((len, hash)) = self.pending else { return false };
        let (slot, check) = slot_of(hash);
        let start = self.slots.get(slot).filter(|(_, theirs)| *theirs == check).map(|(start, _)| usize::from(*start));
        let words = start.and_then(|start| self.words.get(start..start + len));
        words.is_some_and(|words| words.iter().zip(&self.key).fold(0, |differ, (a, b)| differ | a ^ b) == 0)
    }

    /// Notes that the instruction last asked about has no fault.
    #[inline]
    pub fn remember(&mut self) {
        let Some((len, hash)) = self.pending else { return };
        if self.slots.is_empty() || self.words.len() + len > MOST_WORDS {
            self.words.clear();
            self.slots.clear();
            self.slots.resize(SLOTS, (0, 0));
        }
        let (slot, check) = slot_of(hash);
        self.slots[slot] = (self.words.len() as u16, check);
        self.words.extend_from_slice(&self.key[..len]);
    }

    /// Writes the key, in which a virtual register is its class and the position of its first mention.
    #[inline]
    fn describe(&mut self, function: &impl Function, inst: &InstView<'_>) -> Option<(usize, u64)> {
        let stage = function.stage();
        if stage.no_virtual_registers || inst.preserved.is_some() || inst.operands.len() > MOST_OPERANDS {
            return None;
        }
        let (operation, form) = match inst.opcode {
            Opcode::Target(descriptor) => (descriptor.definition.__id, descriptor.form_index() as u64),
            Opcode::Copy => (0, 256),
            Opcode::RegSequence => (1, 256),
            Opcode::ImplicitDef => (2, 256),
            _ => return None,
        };
        let claims = [stage.ssa, stage.no_phis, stage.ties_rewritten, stage.tracks_liveness].map(u8::from);
        let count = inst.operands.len() as u64;
        let head =
            u64::from(u32::from_le_bytes(claims)) | u64::from(inst.memory.bits()) << 32 | form << 48 | count << 58;
        let mix = |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (self.key[0], self.key[1]) = (operation, head);
        let (mut len, mut hash) = (2, mix(operation, head));
        // By the low bits of a register's id, the position where it was first seen, counted from 1.
        let mut firsts = [0_u8; 64];
        // The bits that have no room in the key, which no usual instruction has.
        let mut lost = 0;
        for (position, operand) in (1..).zip(inst.operands) {
            let Value { mut bits, head } = operand.value;
            // Blocks and symbols seldom repeat.
            lost |= u64::from(operand.value.is_symbol());
            let tied = operand.tied.map_or(0, |tied| u64::from(tied) | 1 << 16);
            let traits = head & 7 | head >> 8 << 3 | tied << 15 | u64::from(operand.flags.bits()) << 32;
            let (traits, mut kind) = (traits | u64::from(operand.bits) << 48, 0);
            if let Some(reg) = operand.reg().filter(|reg| reg.is_virtual()) {
                let first = &mut firsts[reg.index() as usize % 64];
                *first = if *first == 0 { position } else { *first };
                let is_same = inst.operands[usize::from(*first - 1)].value.bits as u32 == reg.index();
                if !is_same || reg.index() as usize >= function.virtual_register_count() {
                    return None;
                }
                let class = function.class(reg.index());
                let (members, count) = (class.members.as_ptr().addr() as u64, class.members.len() as u64);
                let renamed = [*first | u8::from(class.approximate) << 7, count as u8, class.width, class.align_log2];
                bits = bits >> 32 << 32 | u64::from(u32::from_le_bytes(renamed));
                kind = members << 16 | u64::from(class.bits);
                lost |= members >> 48 | count >> 8;
            }
            hash = mix(hash, traits ^ bits.rotate_left(20) ^ kind.rotate_left(7));
            let Some([a, b, c]) = self.key.get_mut(len..len + 3) else { return None };
            (*a, *b, *c) = (traits, bits, kind);
            len += if kind == 0 { 2 } else { 3 };
        }
        (lost == 0).then_some((len, hash))
    }
}
