//! Changing one operand of an instruction that is already in memory.

use super::{Base, Error, ErrorKind, Hole, Position};
use crate::codec::{load, unpack};
use crate::{Descriptor, Inst, Mark, Target, Value};

/// An instruction in a buffer that is to be changed later. [`Code::patch`](super::Code::patch) finds its offset.
#[derive(Clone, Copy, Debug)]
pub struct PatchSite {
    pub(super) position: Position,
    pub(super) descriptor: Descriptor,
    pub(super) target: Target,
    /// The operand that had a symbol, and the multiple at which that must lie.
    pub(super) open: Option<(Hole, i64)>,
}

impl PatchSite {
    #[inline]
    pub(super) const fn at(self, offset: usize) -> Patch {
        Patch { open: self.open, ..Patch::new(offset, self.descriptor, &self.target) }
    }
}

/// Reads and changes the operands of one instruction in memory, without allocating unless it fails.
///
/// It writes plain bytes. Making the change visible to a processor that may be running them is left to the caller.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    offset: usize,
    descriptor: Descriptor,
    target: Target,
    open: Option<(Hole, i64)>,
}

impl Patch {
    /// The instruction `descriptor` at `offset`, however it got there.
    #[inline]
    pub const fn new(offset: usize, descriptor: Descriptor, target: &Target) -> Self {
        Self { offset, descriptor, target: *target, open: None }
    }

    /// Where the instruction starts.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The instruction as it now stands in `memory`, which holds the code.
    ///
    /// # Errors
    /// If something else is there.
    #[inline]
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

    /// Makes the operand that was emitted with a label or symbol refer to the address `to`, through the same specifier.
    /// `memory` holds the code, which runs at `address`.
    ///
    /// # Errors
    /// If it was emitted without a symbol, completes another instruction, or cannot reach `to`. The memory is then as it
    /// was.
    #[inline]
    pub fn point_at(&self, memory: &mut [u8], address: u64, to: u64) -> Result<(), Error> {
        let ((mut inst, len), (hole, multiple)) = (self.read(memory)?, self.open.ok_or(ErrorKind::NoSuchOperand)?);
        let named = |kind| Error::for_symbol(kind, alloc::format!("{to:#x}"));
        let place = match hole.base() {
            Base::Zero => 0,
            Base::Instruction(bias) => address.wrapping_add(self.offset as u64).wrapping_add(bias.into()),
            Base::Paired => return Err(named(ErrorKind::Unpaired)),
        };
        let operand = &mut inst.values_mut()[usize::from(hole.operand)];
        *operand = Value::from(hole.symbol()).marked_like(*operand);
        let encoded = hole.fill_exactly(&inst, [to, place], multiple, len, &self.target).map_err(named)?;
        memory[self.offset..][..len].copy_from_slice(encoded.as_bytes());
        Ok(())
    }

    #[inline]
    fn read(&self, memory: &[u8]) -> Result<(Inst, usize), Error> {
        let Self { offset, descriptor, ref target, .. } = *self;
        let layout = descriptor.encoding(target).zip(descriptor.definition().opcode(target));
        let (encoding, opcode) = layout.ok_or(ErrorKind::Overwritten)?;
        let end = offset.saturating_add(encoding.len.into());
        let bytes = memory.get(offset..).filter(|_| end <= memory.len()).ok_or(ErrorKind::MemoryTooSmall(end))?;
        let (bits, mut inst) =
            (encoding.flip(encoding.reorder(load(bytes), target.arch().byte_order)), Inst::blank(descriptor));
        let is_there = bits.agrees(&encoding.pattern(opcode), &encoding.mask);
        let len = unpack(descriptor, encoding, &bits, bytes, target, &mut inst).ok().filter(|_| is_there);
        Ok((inst, len.ok_or(ErrorKind::Overwritten)?))
    }
}
