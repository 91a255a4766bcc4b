//! Finding the instruction that some bytes are.

use super::trie::{Pattern, Trie};
use super::{Decoder, InstructionSet};
use crate::arch::{BASES, NO_BASE};
use crate::codec::{Refusal, load, unpack};
use crate::descriptor::{Bits, Encoding};
use crate::{DecodeError, Decoded, Descriptor, Inst, Target};

impl InstructionSet {
    /// Reads the instruction at the start of `bytes`, and verifies it. Bits declared ignored may have any value.
    ///
    /// For more than a few instructions, a [`Decoder`] is faster.
    ///
    /// # Errors
    /// If they are no legal instruction of `target`. [`skip`](Self::skip) says where the next may start.
    pub fn decode(&self, bytes: &[u8], target: &Target) -> Result<Decoded, DecodeError> {
        let mut inst = self.blank();
        let len = self.decode_in_full(bytes, target, &mut inst)?;
        inst.verify(target).map_err(DecodeError::Illegal)?;
        Ok(Decoded { inst, len })
    }

    /// Decodes and verifies all of `bytes`. Gives the range of each instruction, or of the bytes that were stepped over.
    pub fn disassemble<'a>(
        &'a self,
        bytes: &'a [u8],
        target: &Target,
    ) -> impl Iterator<Item = (core::ops::Range<usize>, Result<Inst, DecodeError>)> + use<'a> {
        let (mut decoder, mut end) = (Decoder::new(self, target), 0);
        core::iter::from_fn(move || {
            let (start, rest) = (end, bytes.get(end..).filter(|rest| !rest.is_empty())?);
            let len = decoder.decode(rest).and_then(|len| decoder.verify().map(|()| len).map_err(DecodeError::Illegal));
            end += len.unwrap_or_else(|_| self.skip(rest));
            Some((start..end, len.map(|_| *decoder.inst())))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn blank(&self) -> Inst {
        Inst::blank(self.definitions[0].descriptor())
    }

    pub(super) fn trie(&self, target: &Target) -> Trie {
        self.tries[target.base.trailing_zeros() as usize % BASES]
    }

    /// Decodes with the general steps alone.
    #[inline(never)]
    pub(super) fn decode_in_full(&self, bytes: &[u8], target: &Target, inst: &mut Inst) -> Result<usize, DecodeError> {
        let (word, lenient, mut refused) = (first_word(bytes), Target { strict: false, ..*target }, None);
        for pattern in self.trie(target).leaf(word) {
            if self.admits(pattern, word, bytes, target)
                && let Some(Ok(len)) = self.try_pattern(pattern, bytes, target, inst)
            {
                // A word that a rule of the overriding instruction refuses is left to the other.
                if !pattern.overrides() || inst.verify(&lenient).is_ok() {
                    return Ok(len);
                }
                refused = refused.or(Some(pattern));
            }
        }
        match refused.and_then(|pattern| self.try_pattern(pattern, bytes, target, inst)) {
            Some(Ok(len)) => Ok(len),
            _ => self.explain(word, bytes, target, inst),
        }
    }

    /// Whether `bytes`, which start with `word`, may be `pattern` of the trie of `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn admits(&self, pattern: &Pattern, word: u64, bytes: &[u8], target: &Target) -> bool {
        word & pattern.mask == pattern.bits
            && bytes.len() >= pattern.len()
            && pattern.gate().map_or_else(|| self.has(pattern, target), |feature| target.features.has(feature))
    }

    /// The parts of `pattern`, and `bytes` as it lays them out, unless the fixed bits past the first eight bytes differ.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lay_out(&self, pattern: &Pattern, bytes: &[u8]) -> Option<(Descriptor, &'static Encoding, Bits)> {
        let (descriptor, encoding, row) = pattern.parts(self.definitions);
        let bits = encoding.flip(encoding.reorder(load(bytes), self.arch.byte_order));
        let matches = encoding.len <= 8 || bits.agrees(&encoding.pattern(row.number), &encoding.mask);
        matches.then_some((descriptor, encoding, bits))
    }

    #[inline(never)]
    fn has(&self, pattern: &Pattern, target: &Target) -> bool {
        let (descriptor, encoding, row) = pattern.parts(self.definitions);
        row.when.holds(target)
            && encoding.when.holds(target)
            && descriptor.predicates().iter().all(|it| it.holds(target))
    }

    pub(super) fn try_pattern(
        &self,
        pattern: &Pattern,
        bytes: &[u8],
        target: &Target,
        inst: &mut Inst,
    ) -> Option<Result<usize, Refusal>> {
        let (descriptor, encoding, bits) = self.lay_out(pattern, bytes)?;
        Some(unpack(descriptor, encoding, &bits, bytes, target, inst))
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
    #[inline]
    pub fn skip(&self, bytes: &[u8]) -> usize {
        let shortest = || {
            let forms = self.definitions.iter().flat_map(|definition| definition.forms);
            forms.flat_map(|form| form.encodings).map(|encoding| usize::from(encoding.len)).min().unwrap_or(1)
        };
        let stated = self.arch.length.filter(|_| !bytes.is_empty());
        stated.map_or_else(shortest, |length| length(bytes)).min(bytes.len()).max(1)
    }
}

/// The first eight bytes, padded with zeros.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn first_word(bytes: &[u8]) -> u64 {
    bytes.first_chunk().map_or_else(|| load(bytes).0[0], |first| u64::from_le_bytes(*first))
}

fn weight(error: &DecodeError) -> u32 {
    match error {
        DecodeError::Unknown => 0,
        DecodeError::Illegal(violation) => violation.progress().min(u32::MAX - 1),
        DecodeError::Truncated => u32::MAX,
    }
}
