//! Finding the instruction that some bytes are.

use super::InstructionSet;
use super::trie::Trie;
use crate::codec::{load, unpack};
use crate::descriptor::Bits;
use crate::{DecodeError, Decoded, Inst, Target};

impl InstructionSet {
    /// Reads the instruction at the start of `bytes`, and verifies it. Bits declared ignored may have any value.
    ///
    /// # Errors
    /// If they are no legal instruction of `target`. [`skip`](Self::skip) says where the next may start.
    #[inline]
    pub fn decode(&self, bytes: &[u8], target: &Target) -> Result<Decoded, DecodeError> {
        let mut inst = self.blank();
        let len = self.decode_into(bytes, target, &mut inst)?;
        inst.verify(target).map_err(DecodeError::Illegal)?;
        Ok(Decoded { inst, len })
    }

    /// Decodes all of `bytes`. Gives the range of each instruction, or of the bytes that were stepped over.
    pub fn disassemble<'a>(
        &'a self,
        bytes: &'a [u8],
        target: &'a Target,
    ) -> impl Iterator<Item = (core::ops::Range<usize>, Result<Inst, DecodeError>)> {
        let mut end = 0;
        core::iter::from_fn(move || {
            let (start, rest) = (end, bytes.get(end..).filter(|rest| !rest.is_empty())?);
            let decoded = self.decode(rest, target);
            end += decoded.as_ref().map_or_else(|_| self.skip(rest), |decoded| decoded.len);
            Some((start..end, decoded.map(|decoded| decoded.inst)))
        })
    }

    /// An instruction to pass to [`decode_into`](Self::decode_into).
    pub fn blank(&self) -> Inst {
        Inst::blank(self.definitions[0].descriptor())
    }

    /// Reads the instruction at the start of `bytes` into `inst`, and gives its length.
    ///
    /// Each operand is legal by itself, but the rules across operands are left to [`Inst::verify`]. This is the fast
    /// way to go through a lot of code.
    ///
    /// # Errors
    /// If they are no instruction of `target`. `inst` then holds nothing of use.
    #[inline]
    pub fn decode_into(&self, bytes: &[u8], target: &Target, inst: &mut Inst) -> Result<usize, DecodeError> {
        let memory = load(bytes);
        let mut error = DecodeError::Unknown;
        let own = &self.tries[target.base.trailing_zeros() as usize];
        match self.decode_with(own, &memory, bytes, target, inst, &mut error) {
            Some(len) => Ok(len),
            None => self.explain(&memory, bytes, target, inst, error),
        }
    }

    /// Tries the patterns of one table. `error` keeps the failure that says most.
    #[inline(always)]
    fn decode_with(
        &self,
        trie: &Trie,
        memory: &Bits,
        bytes: &[u8],
        target: &Target,
        inst: &mut Inst,
        error: &mut DecodeError,
    ) -> Option<usize> {
        for pattern in trie.leaf(memory.0[0]) {
            if memory.0[0] & pattern.mask != pattern.bits {
                continue;
            }
            let (descriptor, encoding, row) = pattern.parts(self.definitions);
            let bits = encoding.reorder(*memory, self.arch.byte_order);
            let failure = if bytes.len() < usize::from(encoding.len) {
                DecodeError::Truncated
            } else if encoding.len > 8 && !bits.agrees(&encoding.pattern(row.number), &encoding.mask) {
                continue;
            } else if row.when.holds(target)
                && encoding.when.holds(target)
                && descriptor.predicates().iter().all(|it| it.holds(target))
            {
                match unpack(descriptor, encoding, &bits, bytes, target, inst) {
                    Ok(len) => return Some(len),
                    Err(failure) => failure,
                }
            } else {
                match Inst::blank(descriptor).verify(target) {
                    Err(violation) if violation.is_unavailable() => DecodeError::Illegal(violation),
                    _ => continue,
                }
            };
            if weight(&failure) > weight(error) {
                *error = failure;
            }
        }
        None
    }

    #[cold]
    fn explain(
        &self,
        memory: &Bits,
        bytes: &[u8],
        target: &Target,
        inst: &mut Inst,
        mut error: DecodeError,
    ) -> Result<usize, DecodeError> {
        // Another base may have the word, which makes a better message. A subtarget without a base has no table.
        if error == DecodeError::Unknown {
            let found =
                self.tries.iter().find_map(|trie| self.decode_with(trie, memory, bytes, target, inst, &mut error));
            if let Some(len) = found {
                return Ok(len);
            }
        }
        if bytes.len() < 8 {
            let present = (1 << (8 * bytes.len())) - 1;
            let mut patterns = self.tries.iter().flat_map(|trie| trie.patterns);
            let goes_on = patterns.any(|pattern| {
                let (descriptor, encoding, _) = pattern.parts(self.definitions);
                (memory.0[0] ^ pattern.bits) & pattern.mask & present == 0
                    && usize::from(encoding.len) > bytes.len()
                    && descriptor.is_available(target)
            });
            let stated = self.arch.length.map(|length| bytes.is_empty() || length(bytes) > bytes.len());
            if stated.unwrap_or(goes_on) {
                error = DecodeError::Truncated;
            }
        }
        Err(error)
    }

    /// How many of `bytes` to step over when they do not decode: what the architecture says, or else the length of
    /// the shortest encoding. It is at least 1 and at most all of them.
    pub fn skip(&self, bytes: &[u8]) -> usize {
        let shortest = || {
            let forms = self.definitions.iter().flat_map(|definition| definition.forms);
            forms.flat_map(|form| form.encodings).map(|encoding| usize::from(encoding.len)).min().unwrap_or(1)
        };
        let stated = self.arch.length.filter(|_| !bytes.is_empty());
        stated.map_or_else(shortest, |length| length(bytes)).min(bytes.len()).max(1)
    }
}

fn weight(error: &DecodeError) -> u32 {
    match error {
        DecodeError::Unknown => 0,
        DecodeError::Illegal(violation) => violation.progress().min(u32::MAX - 1),
        DecodeError::Truncated => u32::MAX,
    }
}
