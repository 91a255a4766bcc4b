//! The list of a set's definitions, and hash tables from names into it.
//!
//! A slot holds the high half of a name's hash and the definition's position plus one. Probing is linear, so
//! definitions that share a name are found in the order listed, but those that override another first.

use crate::descriptor::{Form, Layout, Piece};
use crate::key::caseless_hash as hash;
use crate::text::follow::Bytes;
use crate::{Definition, Instruction};

pub const fn definition_of<A, I: Instruction<Isa = A>>() -> &'static Definition {
    I::DEFINITION
}

pub const fn each_of<const N: usize>(definitions: &'static [Definition; N]) -> [&'static Definition; N] {
    let mut all = [&crate::descriptor::definition::BLANK_DEFINITION; N];
    each!(at, definition in definitions => { all[at] = definition; });
    all
}

#[track_caller]
pub const fn total(parts: &[&[&Definition]]) -> usize {
    let mut total = 0;
    each!(part in parts => { total += part.len(); });
    assert!(total > 0, "an instruction set needs at least one instruction");
    assert!(total < u16::MAX as usize, "an instruction set holds fewer than 65,535 instructions");
    total
}

pub const fn join<const N: usize>(parts: &[&[&'static Definition]]) -> [&'static Definition; N] {
    let mut first = 0;
    while parts[first].is_empty() {
        first += 1;
    }
    let (mut all, mut len) = ([parts[first][0]; N], 0);
    each!(part in parts => {
        all.split_at_mut(len).1.split_at_mut(part.len()).0.copy_from_slice(part);
        len += part.len();
    });
    all
}

pub const fn slots(all: &[&Definition], llvm: bool) -> usize {
    let mut names = 0;
    each!(it in all => { names += if llvm { it.llvm_names.len() } else { 2 + it.spellings.len() + it.aliases.len() + matches!(it.forms, [Form { syntax: [Piece::Free, ..], .. }, ..]) as usize }; });
    (names * 3 / 2 + 1).next_power_of_two()
}

pub const fn index<const N: usize>(all: &[&Definition], llvm: bool) -> [u32; N] {
    let mut table = [0; N];
    each!(overriding in if llvm { &[false] } else { &[true, false] } => {
        each!(at, it in all => {
            if llvm {
                each!(name in it.llvm_names => { insert(&mut table, name, at); });
            } else if matches!(it.__overrides, []) != *overriding {
                insert(&mut table, it.name, at);
                insert(&mut table, it.mnemonic, at);
                if let [Form { syntax: [Piece::Free, ..], .. }, ..] = it.forms {
                    insert(&mut table, "", at);
                }
                each!(spelling in it.spellings => { insert(&mut table, spelling.mnemonic, at); });
                each!(alias in it.aliases => { insert(&mut table, alias.mnemonic, at); });
            }
        });
    });
    table
}

/// Adds a name of the definition at `at`.
const fn insert<const N: usize>(table: &mut [u32; N], name: &str, at: usize) {
    let hash = hash(name);
    let entry = hash & 0xffff_0000 | (at as u32 + 1);
    let mut slot = hash as usize % N;
    while table[slot] != 0 && table[slot] != entry {
        slot = (slot + 1) % N;
    }
    table[slot] = entry;
}

/// How the texts of a set go on after their mnemonics.
#[derive(Clone, Copy)]
pub(crate) struct Starts {
    /// The bytes that a suffix starts with.
    pub suffixes: Bytes,
    /// Whether some text has an operand in its first word, or no mnemonic in front.
    pub has_irregular: bool,
}

impl Starts {
    pub const fn of(all: &[&Definition]) -> Self {
        let (mut suffixes, mut has_irregular) = (Bytes::NONE, false);
        each!(definition in all => {
            each!(form in definition.forms => {
                suffixes.0 |= form.suffix_starts.0;
                has_irregular |= form.is_irregular;
            });
            each!(alias in definition.aliases => { has_irregular |= !Layout::is_plain(alias.syntax); });
        });
        Self { suffixes, has_irregular }
    }
}

/// Steps through the positions of the definitions that may go by a name, in const code.
pub(crate) struct Probe<'a> {
    table: &'a [u32],
    hash: u32,
    slot: usize,
}

impl<'a> Probe<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(table: &'a [u32], name: &str) -> Self {
        let hash = hash(name);
        Self { table, hash, slot: hash as usize }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn next(&mut self) -> Option<usize> {
        loop {
            let entry = self.table[self.slot & (self.table.len() - 1)];
            if entry == 0 {
                return None;
            }
            self.slot = self.slot.wrapping_add(1);
            if entry >> 16 == self.hash >> 16 {
                return Some((entry & 0xffff) as usize - 1);
            }
        }
    }
}

/// The definitions that may go by `name`.
#[inline]
pub(super) fn probe(
    table: &'static [u32],
    all: &'static [&'static Definition],
    name: &str,
) -> impl Iterator<Item = &'static Definition> + use<> {
    let mut probe = Probe::new(table, name);
    core::iter::from_fn(move || probe.next().map(|at| all[at]))
}

/// A bit for each byte that `word` has, whatever its case. Some bytes share one.
pub(super) fn letters(word: &str) -> u64 {
    word.bytes().fold(0, |letters, byte| letters | 1 << (byte.to_ascii_lowercase() % 64))
}

/// How many edits turn `a` into `b`, a swap of neighbours being one, if that is at most `limit`.
pub(super) fn distance(a: &str, b: &str, limit: usize) -> Option<usize> {
    const LONGEST: usize = 64;
    let (a, b) = (a.as_bytes(), b.as_bytes());
    if a.len().max(b.len()) >= LONGEST {
        return None;
    }
    let mut rows = [core::array::from_fn::<u8, LONGEST, _>(|at| at as u8); 3];
    let [mut row, mut last, mut before] = rows.each_mut();
    for (i, x) in a.iter().enumerate() {
        (row, last, before) = (before, row, last);
        row[0] = i as u8 + 1;
        for (j, y) in b.iter().enumerate() {
            row[j + 1] = (last[j] + u8::from(!x.eq_ignore_ascii_case(y))).min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && *x == b[j - 1] && *y == a[i - 1] {
                row[j + 1] = row[j + 1].min(before[j - 1] + 1);
            }
        }
        if row[..=b.len()].iter().all(|edits| usize::from(*edits) > limit) {
            return None;
        }
    }
    Some(row[b.len()].into()).filter(|edits| *edits <= limit)
}
