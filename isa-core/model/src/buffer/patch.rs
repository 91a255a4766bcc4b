//! Changing one operand of an instruction that is already in memory.

use super::{Error, ErrorKind, Position};
use crate::codec::{load, unpack};
use crate::{Descriptor, Inst, Mark, Target, Value};

/// An instruction in a buffer that is to be changed later. [`Code::patch`](super::Code::patch) finds its offset.
#[derive(Clone, Copy, Debug)]
pub struct PatchSite {
    pub(super) position: Position,
    pub(super) descriptor: Descriptor,
    pub(super) target: Target,
}

/// Reads and changes the operands of one instruction in memory, without allocating unless it fails.
///
/// It writes plain bytes. Making the change visible to a processor that may be running them is left to the caller.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    offset: usize,
    descriptor: Descriptor,
    target: Target,
}

impl Patch {
    /// The instruction `descriptor` at `offset`, however it got there.
    pub const fn new(offset: usize, descriptor: Descriptor, target: &Target) -> Self {
        Self { offset, descriptor, target: *target }
    }

    /// Where the instruction starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The instruction as it now stands in `memory`, which holds the code.
    ///
    /// # Errors
    /// If something else is there.
    pub fn get(&self, memory: &[u8]) -> Result<Inst, Error> {
        self.read(memory).map(|(inst, _)| inst)
    }

    /// Gives the operand of this name another value, and verifies the result.
    ///
    /// # Errors
    /// If the result is illegal or of another length. The memory is then as it was.
    pub fn set(&self, memory: &mut [u8], operand: &str, value: impl Into<Value>) -> Result<(), Error> {
        let ((inst, len), value) = (self.read(memory)?, value.into());
        let encode = |value: Value| {
            Ok::<_, Error>(inst.with(operand, value).ok_or(ErrorKind::NoSuchOperand)?.encode(&self.target)?)
        };
        let mut encoded = encode(value)?;
        if encoded.len() < len {
            encoded = encode(value.marked(Mark::TRAILING, true)).unwrap_or(encoded);
        }
        if encoded.len() != len {
            return Err(ErrorKind::LengthChanged.into());
        }
        memory[self.offset..][..len].copy_from_slice(encoded.as_bytes());
        Ok(())
    }

    fn read(&self, memory: &[u8]) -> Result<(Inst, usize), Error> {
        let Self { offset, descriptor, ref target } = *self;
        let layout = descriptor.encoding(target).zip(descriptor.definition().opcode(target));
        let (encoding, opcode) = layout.ok_or(ErrorKind::Overwritten)?;
        let end = offset.saturating_add(encoding.len.into());
        let bytes = memory.get(offset..).filter(|_| end <= memory.len()).ok_or(ErrorKind::MemoryTooSmall(end))?;
        let (bits, mut inst) = (encoding.reorder(load(bytes), target.arch().byte_order), Inst::blank(descriptor));
        let is_there = bits.agrees(&encoding.pattern(opcode), &encoding.mask);
        let len = unpack(descriptor, encoding, &bits, bytes, target, &mut inst).ok().filter(|_| is_there);
        Ok((inst, len.ok_or(ErrorKind::Overwritten)?))
    }
}
