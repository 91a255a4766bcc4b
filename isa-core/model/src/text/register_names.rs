//! Finding a register by its name, in a table that is built at compile time.

use super::follow::Bytes;
use crate::key::same_caseless;
use crate::{Arch, File, Half, Reg, RegisterFile};

const SLOTS: usize = 512;

/// The names of at most eight bytes, each as one word in lower case. An empty slot has the word 0.
pub(crate) struct RegisterNames {
    words: [u64; SLOTS],
    registers: [u64; SLOTS],
    /// Whether no name was left out, for being too long or one too many.
    is_whole: bool,
    /// Whether some name is more than a word, as `%eax` and `st(0)` are.
    pub is_odd: bool,
    /// What the names start with.
    pub firsts: Bytes,
    /// No name is longer.
    pub longest: usize,
}

#[inline]
const fn word_of(name: &str) -> Option<u64> {
    if matches!(name.as_bytes(), [] | [0, ..]) || name.len() > 8 {
        return None;
    }
    let mut word = 0;
    each!(byte in name.as_bytes() => { word = word << 8 | byte.to_ascii_lowercase() as u64; });
    Some(word)
}

impl RegisterNames {
    pub const fn new(files: &[RegisterFile]) -> Self {
        let (words, registers, mut room) = ([0; SLOTS], [0; SLOTS], SLOTS / 2);
        let mut table = Self { words, registers, is_whole: true, is_odd: false, firsts: Bytes::NONE, longest: 0 };
        each!(at, file in files => {
            table.note(file.prefix, "65535".len());
            let handle = File::__new(at as u8, file, 0);
            each!(index, name in file.names => { table.insert(name, handle.reg(index as u32), &mut room); });
            each!((name, index) in file.other_names => { table.insert(name, handle.reg(*index as u32), &mut room); });
        });
        table
    }

    const fn note(&mut self, name: &str, digits: usize) {
        self.is_odd |= !Bytes::WORD.has_all(name);
        self.firsts = self.firsts.with_first(name);
        if name.len() + digits > self.longest {
            self.longest = name.len() + digits;
        }
    }

    const fn insert(&mut self, name: &str, reg: Reg, room: &mut usize) {
        self.note(name, 0);
        let (Some(word), 1..) = (word_of(name), *room) else {
            self.is_whole = false;
            return;
        };
        let slot = self.slot(word);
        if self.words[slot] == 0 {
            (self.words[slot], self.registers[slot]) = (word, reg.0);
            *room -= 1;
        }
    }

    /// Where `word` is, or would go.
    #[inline]
    const fn slot(&self, word: u64) -> usize {
        let mut slot = (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        while self.words[slot] != word && self.words[slot] != 0 {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    /// The listed register that `text` starts with, and the length of its name. `None` settles nothing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at_start(&self, text: &[u8]) -> Option<(Reg, usize)> {
        let (mut word, mut len) = (0, 0);
        while let Some(byte) = text.get(len).filter(|byte| super::cursor::is_word_byte(**byte)) {
            (word, len) = (word << 8 | u64::from(*byte), len + 1);
        }
        let is_name = len <= 8 && !self.is_odd && text.first().is_some_and(|first| !first.is_ascii_digit());
        if is_name { self.find(word).map(|reg| (reg, len)) } else { None }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(&self, word: u64) -> Option<Reg> {
        let slot = self.slot(word);
        (self.words[slot] != 0).then_some(Reg(self.registers[slot]))
    }
}

impl core::fmt::Debug for RegisterNames {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("RegisterNames").finish_non_exhaustive()
    }
}

impl Arch {
    /// The register that `word` names in the register files. Case does not matter, and a listed name goes before a
    /// prefix with a number, since the name is what is printed.
    #[inline]
    pub fn register_named(&self, word: &str) -> Option<Reg> {
        let table = &self.register_names;
        match word_of(word).and_then(|word| table.find(word)) {
            found @ Some(_) => found,
            None if table.is_whole => self.register_numbered(word),
            None => self.register_listed(word).or_else(|| self.register_numbered(word)),
        }
    }

    /// As [`register_named`](Self::register_named), for const code, and with the halves.
    pub(crate) const fn register_spelled(&self, text: &str) -> Option<Reg> {
        match (self.register_listed(text), self.register_numbered(text)) {
            (Some(reg), _) | (None, Some(reg)) => return Some(reg),
            (None, None) => {}
        }
        each!(half in &[Half::Low, Half::High] => {
            if let Some((whole, suffix)) = text.split_at_checked(text.len().saturating_sub(2))
                && same_caseless(suffix, half.suffix())
                && let (Some(reg), _) | (None, Some(reg)) = (self.register_listed(whole), self.register_numbered(whole))
                && reg.part() == 0
            {
                return Some(reg.with_half(Some(*half)));
            }
        });
        None
    }

    const fn register_numbered(&self, word: &str) -> Option<Reg> {
        each!(at, file in self.files => {
            if let Some(index) = file.numbered(word) {
                return Some(File::__new(at as u8, file, 0).reg(index));
            }
        });
        None
    }

    const fn register_listed(&self, word: &str) -> Option<Reg> {
        each!(at, file in if word.is_empty() { &[] } else { self.files } => {
            each!(index, name in file.names => {
                if name.len() == word.len() && same_caseless(name, word) {
                    return Some(File::__new(at as u8, file, 0).reg(index as u32));
                }
            });
            each!((name, index) in file.other_names => {
                if name.len() == word.len() && same_caseless(name, word) {
                    return Some(File::__new(at as u8, file, 0).reg(*index as u32));
                }
            });
        });
        None
    }
}
