//! Finding the instruction that some bytes are.

use super::InstructionSet;
use super::trie::Pattern;
use crate::arch::{BASES, NO_BASE};
use crate::codec::{Refusal, load, unpack};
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
        let word = bytes.first_chunk().map_or_else(|| load(bytes).0[0], |first| u64::from_le_bytes(*first));
        for pattern in self.tries[target.base.trailing_zeros() as usize % BASES].leaf(word) {
            if word & pattern.mask != pattern.bits || bytes.len() < pattern.len() {
                continue;
            }
            let descriptor = pattern.descriptor(self.definitions);
            if !pattern.gate().map_or_else(|| self.has(pattern, target), |feature| target.features.has(feature)) {
                continue;
            }
            match descriptor.form().reader {
                Some(read) if read(word, target, inst.reset_encodable(descriptor)) => return Ok(pattern.len()),
                Some(_) => {}
                None => {
                    if let Some(Ok(len)) = self.try_pattern(pattern, bytes, target, inst) {
                        return Ok(len);
                    }
                }
            }
        }
        self.explain(word, bytes, target, inst)
    }

    #[inline(never)]
    fn has(&self, pattern: &Pattern, target: &Target) -> bool {
        let (descriptor, encoding, row) = pattern.parts(self.definitions);
        row.when.holds(target)
            && encoding.when.holds(target)
            && descriptor.predicates().iter().all(|it| it.holds(target))
    }

    /// Decodes the operands, unless the fixed bits past the first eight bytes differ.
    #[inline(never)]
    fn try_pattern(
        &self,
        pattern: &Pattern,
        bytes: &[u8],
        target: &Target,
        inst: &mut Inst,
    ) -> Option<Result<usize, Refusal>> {
        let (descriptor, encoding, row) = pattern.parts(self.definitions);
        let bits = encoding.reorder(load(bytes), self.arch.byte_order);
        let matches = encoding.len <= 8 || bits.agrees(&encoding.pattern(row.number), &encoding.mask);
        matches.then(|| unpack(descriptor, encoding, &bits, bytes, target, inst))
    }

    /// Goes through the patterns again to find the failure that says most. It takes in the other bases, which may have
    /// the word; that is also how a subtarget without a base decodes.
    #[cold]
    fn explain(&self, word: u64, bytes: &[u8], target: &Target, inst: &mut Inst) -> Result<usize, DecodeError> {
        let mut error = DecodeError::Unknown;
        let own = target.base.trailing_zeros() as usize % BASES;
        for base in core::iter::once(own).chain((0..BASES).filter(|base| *base != own)) {
            for pattern in self.tries[base].leaf(word).iter().filter(|pattern| word & pattern.mask == pattern.bits) {
                let failure = match (self.has(pattern, target), bytes.len() < pattern.len()) {
                    (true, true) => DecodeError::Truncated,
                    (true, false) => match self.try_pattern(pattern, bytes, target, inst) {
                        Some(Ok(len)) => return Ok(len),
                        Some(Err(refusal)) => refusal.explain(inst, target),
                        None => continue,
                    },
                    (false, _) => match Inst::blank(pattern.descriptor(self.definitions)).verify(target) {
                        Err(violation) if violation.is_unavailable() => DecodeError::Illegal(violation),
                        _ => continue,
                    },
                };
                if weight(&failure) > weight(&error) {
                    error = failure;
                }
            }
            if error != DecodeError::Unknown && target.base != NO_BASE {
                break;
            }
        }
        if bytes.len() < 8 {
            let present = (1 << (8 * bytes.len())) - 1;
            let mut patterns = self.tries.iter().flat_map(|trie| trie.patterns);
            let goes_on = patterns.any(|pattern| {
                let (descriptor, encoding, _) = pattern.parts(self.definitions);
                (word ^ pattern.bits) & pattern.mask & present == 0
                    && usize::from(encoding.len) > bytes.len()
                    && descriptor.is_available(target)
            });
            if goes_on || self.arch.length.is_some_and(|length| bytes.is_empty() || length(bytes) > bytes.len()) {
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
