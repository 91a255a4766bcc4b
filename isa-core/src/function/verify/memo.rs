//! Remembers instructions that were legal. Before allocation most differ only in which virtual registers they name.
//!
//! The rules of one instruction see of a virtual register only its class, its part, and which other operands name it
//! too. So two instructions that agree in that, and in all else, get the same verdict.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::function::{Function, InstView, MachineOperand, Opcode, Stage};
use crate::{Flags, Reg};

const SLOTS_LOG2: u32 = 12;
/// Longer instructions are rare.
const MOST_OPERANDS: usize = 16;
/// A verifier that sees fewer instructions than this does not pay for the table.
const WARM_UP: usize = 256;

/// An operand whose virtual register is renamed to the position of its first mention, and that register's class.
#[derive(Clone, Copy, PartialEq)]
struct Shape(MachineOperand, (usize, usize, u8, u8, u16, bool));

#[derive(Clone, Default, PartialEq)]
struct Key {
    head: Option<(Opcode, Flags, Stage)>,
    operands: Vec<Shape>,
}

#[derive(Default)]
pub(super) struct Memo {
    slots: Vec<Key>,
    seen: usize,
    /// The instruction last asked about, and its slot if it may have one.
    key: Key,
    slot: Option<usize>,
}

impl Memo {
    /// Whether an instruction like this one is known to have no fault.
    pub fn knows(&mut self, function: &impl Function, inst: &InstView<'_>) -> bool {
        self.seen = self.seen.saturating_add(1);
        self.slot = if self.seen < WARM_UP { None } else { self.describe(function, inst) };
        let Some(slot) = self.slot else { return false };
        if self.slots.is_empty() {
            self.slots.resize(1 << SLOTS_LOG2, Key::default());
        }
        self.slots[slot] == self.key
    }

    /// Notes that the instruction last asked about has no fault.
    pub fn remember(&mut self) {
        if let Some(slot) = self.slot {
            core::mem::swap(&mut self.slots[slot], &mut self.key);
        }
    }

    fn describe(&mut self, function: &impl Function, inst: &InstView<'_>) -> Option<usize> {
        let stage = function.stage();
        if stage.no_virtual_registers || inst.preserved.is_some() || inst.operands.len() > MOST_OPERANDS {
            return None;
        }
        let mut hash = Mix(0);
        let mut ids = [None; MOST_OPERANDS];
        inst.opcode.hash(&mut hash);
        self.key.head = Some((inst.opcode, inst.memory, stage));
        self.key.operands.clear();
        for (position, operand) in inst.operands.iter().enumerate() {
            let mut shape = Shape(*operand, Default::default());
            if let Some(reg) = operand.reg().filter(|reg| reg.is_virtual()) {
                if reg.index() as usize >= function.virtual_register_count() {
                    return None;
                }
                ids[position] = Some(reg.index());
                let first = ids.iter().position(|id| *id == ids[position])? as u32;
                let renamed = Reg::virt(reg.file(), first).with_width(reg.width()).with_half(reg.half());
                shape.0.value = renamed.with_offset(reg.offset()).value().marked_like(operand.value);
                let class = function.class(reg.index());
                let members = class.members.as_ptr().addr();
                shape.1 = (members, class.members.len(), class.width, class.align_log2, class.bits, class.approximate);
            } else if operand.value.symbol().is_some() {
                // Blocks and symbols seldom repeat.
                return None;
            }
            (shape.0.value, shape.1.0 ^ usize::from(operand.flags.bits())).hash(&mut hash);
            self.key.operands.push(shape);
        }
        Some((hash.finish() >> (64 - SLOTS_LOG2)) as usize)
    }
}

struct Mix(u64);

impl Hasher for Mix {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
