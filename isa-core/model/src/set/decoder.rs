//! Decoding a lot of code for one subtarget.

use core::fmt;

use super::InstructionSet;
use super::decode::first_word;
use super::trie::{Pattern, Trie};
use crate::codec::{Known, Reading};
use crate::descriptor::Bits;
use crate::verify::Progress;
use crate::{ByteOrder, DecodeError, Inst, Target, Violation};

/// Decodes one instruction after another, faster than [`InstructionSet::decode`] would.
///
/// It allocates nothing and takes about 50 kB, in which it keeps what it has learnt of the subtarget. So keep one for
/// as long as there is code. The [crate's page](crate) has an example.
#[derive(Clone)]
pub struct Decoder<'a> {
    set: &'a InstructionSet,
    trie: Trie,
    target: Target,
    inst: Inst,
    /// Whether the subtarget is known to have `inst`, and each of its operands to be legal by itself.
    is_screened: bool,
    known: Known,
    /// The word that probably comes next, and its leaf. The processor walks the trie for it while it is still finding
    /// out where the last instruction's branches go.
    ahead: (u64, &'static [Pattern]),
}

impl<'a> Decoder<'a> {
    /// A decoder of the instructions that `target` has in `set`.
    pub fn new(set: &'a InstructionSet, target: &Target) -> Self {
        Self {
            set,
            trie: set.trie(target),
            target: *target,
            inst: set.blank(),
            is_screened: false,
            known: Known::NOTHING,
            ahead: (0, set.trie(target).leaf(0)),
        }
    }

    /// The subtarget.
    pub const fn target(&self) -> &Target {
        &self.target
    }

    /// Reads the instruction at the start of `bytes`, with all its operands, and gives its length. The rules across
    /// operands are left to [`verify`](Self::verify).
    ///
    /// # Errors
    /// If they are no instruction of the subtarget. [`InstructionSet::skip`] says where the next may start.
    #[inline]
    pub fn decode(&mut self, bytes: &[u8]) -> Result<usize, DecodeError> {
        let word = first_word(bytes);
        self.is_screened = true;
        let leaf = if word == self.ahead.0 { self.ahead.1 } else { self.trie.leaf(word) };
        for pattern in leaf {
            if !self.set.admits(pattern, word, bytes, &self.target) {
                continue;
            }
            if let Some(next) = bytes.get(pattern.len()..).and_then(<[u8]>::first_chunk) {
                let next = u64::from_le_bytes(*next);
                self.ahead = (next, self.trie.leaf(next));
            }
            let Some(read) = pattern.reader else {
                match self.unpack(pattern, word, bytes).or_else(|| self.unpack_in_full(pattern, bytes)) {
                    Some(_) if pattern.overrides() && self.is_refused() => break,
                    Some(len) => return Ok(len),
                    None => continue,
                }
            };
            match read(word, &self.target, self.inst.reset_encodable(pattern.descriptor(self.set.definitions))) {
                Reading::Legal if pattern.overrides() && self.is_refused() => break,
                Reading::Legal => return Ok(pattern.len()),
                Reading::Doubtful => break,
                Reading::Refused => {}
            }
        }
        self.is_screened = false;
        self.set.decode_in_full(bytes, &self.target, &mut self.inst)
    }

    /// Whether the word may have to go to the instruction that this one overrides.
    #[inline(never)]
    fn is_refused(&self) -> bool {
        self.verify().is_err()
    }

    #[inline(never)]
    fn unpack(&mut self, pattern: &Pattern, word: u64, bytes: &[u8]) -> Option<usize> {
        let (descriptor, encoding) = pattern.encoding(self.set.definitions);
        let mut bits = encoding.flip(Bits([word, 0, 0]));
        if pattern.len() > 8 || self.set.arch.byte_order != ByteOrder::Little {
            self.lay_out(pattern, bytes, &mut bits)?;
        }
        self.known.unpack(descriptor, encoding, &bits, bytes, &self.target, &mut self.inst)
    }

    /// A later pattern may have the word only if the general steps refuse it too.
    #[inline(never)]
    fn unpack_in_full(&mut self, pattern: &Pattern, bytes: &[u8]) -> Option<usize> {
        let len = self.set.try_pattern(pattern, bytes, &self.target, &mut self.inst)?.ok()?;
        self.is_screened = false;
        Some(len)
    }

    #[inline(never)]
    fn lay_out(&self, pattern: &Pattern, bytes: &[u8], bits: &mut Bits) -> Option<()> {
        self.set.lay_out(pattern, bytes).map(|(.., all)| *bits = all)
    }

    /// The instruction that was last decoded. After an error, or before the first call, it is of no use.
    #[inline]
    pub const fn inst(&self) -> &Inst {
        &self.inst
    }

    /// As [`Inst::verify`] on that instruction, without checking again what decoding has shown.
    ///
    /// # Errors
    /// The first error. Warnings count only on a strict subtarget.
    pub fn verify(&self) -> Result<(), Violation> {
        self.violations().find(Violation::is_error).map_or(Ok(()), Err)
    }

    /// Hands every violation of that instruction, warnings too, to `found`.
    #[inline]
    pub fn for_each_violation(&self, found: impl FnMut(Violation)) {
        self.violations().for_each(found);
    }

    #[inline]
    fn violations(&self) -> impl Iterator<Item = Violation> {
        let progress = if self.is_screened { Progress::SCREENED } else { Progress::START };
        self.inst.context(&self.target).violations_from(progress)
    }
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("target", &self.target).field("inst", &self.inst).finish_non_exhaustive()
    }
}
