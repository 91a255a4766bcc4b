//! The decoding table of one base: a trie over the first eight bytes, whose leaves list patterns to try in order.
//!
//! A node looks only at bits that all its patterns fix, so each pattern is in one leaf, and two that can match the
//! same word are in the same one.

use crate::arch::NO_BASE;
use crate::descriptor::{Encoding, Opcode};
use crate::{Arch, Definition, Descriptor, Predicate};

/// One opcode of one form of a definition, in one encoding.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The fixed bits among the first eight bytes, in memory order.
    pub(super) mask: u64,
    pub(super) bits: u64,
    /// From the low end: definition (16 bits), form, encoding, opcode row, rank, length and gate (8 bits each).
    place: u64,
}

impl Pattern {
    #[inline(always)]
    pub(super) const fn definition(&self) -> usize {
        self.place as u16 as usize
    }

    #[inline(always)]
    pub(super) const fn descriptor(&self, all: &[&'static Definition]) -> Descriptor {
        Descriptor::new(all[self.definition()], (self.place >> 16) as u8 as usize)
    }

    #[inline(always)]
    pub(super) const fn parts(&self, all: &[&'static Definition]) -> (Descriptor, &'static Encoding, &'static Opcode) {
        let descriptor = self.descriptor(all);
        let encoding = &descriptor.form().encodings[(self.place >> 24) as u8 as usize];
        (descriptor, encoding, &descriptor.definition.opcode_rows()[(self.place >> 32) as u8 as usize])
    }

    #[inline(always)]
    pub(super) const fn len(&self) -> usize {
        (self.place >> 48) as u8 as usize
    }

    /// The one feature that decides whether a subtarget of the table's base has it, if there is such a feature.
    #[inline(always)]
    pub(super) const fn gate(&self) -> Option<u8> {
        if (self.place >> 56) as u8 == NO_GATE { None } else { Some((self.place >> 56) as u8) }
    }

    const fn rank(&self) -> u8 {
        (self.place >> 40) as u8
    }
}

const NO_GATE: u8 = u8::MAX;

/// The feature that decides all of `predicates` on `base`. If the base decides them, it is that.
const fn gate(arch: &Arch, predicates: [&Predicate; 4], base: u16) -> u8 {
    let mut found = None;
    each!(predicate in &predicates => {
        if predicate.may_not & base != 0 {
            match (predicate.deciding_feature(arch.features, base), found) {
                (Some(feature), None) => found = Some(feature),
                (Some(feature), Some(other)) if feature == other => {}
                _ => return NO_GATE,
            }
        }
    });
    match found {
        Some(feature) => feature,
        None if base == NO_BASE => NO_GATE,
        None => arch.features.bases[base.trailing_zeros() as usize],
    }
}

/// From the low end: its first child or pattern (32 bits), a leaf's length (16), and the shift and width (8 each)
/// of the bits that choose a child. A leaf has no width.
type Node = u64;

#[derive(Clone, Copy, Debug)]
pub struct Trie {
    pub(super) nodes: &'static [Node],
    pub(super) patterns: &'static [Pattern],
}

impl Trie {
    /// The patterns that may match `word`.
    #[inline(always)]
    pub(super) fn leaf(&self, word: u64) -> &'static [Pattern] {
        let mut node = self.nodes[0];
        while node >> 56 != 0 {
            let child = word >> (node >> 48 & 63) & ((1 << (node >> 56 & 63)) - 1);
            node = self.nodes[node as u32 as usize + child as usize];
        }
        self.patterns_of(node)
    }

    /// The patterns of a leaf, and none for another node.
    #[inline(always)]
    pub(super) const fn patterns_of(&self, node: Node) -> &'static [Pattern] {
        let (start, len) = (node as u32 as usize, (node >> 32) as u16 as usize);
        if node >> 56 == 0 { self.patterns.split_at(start).1.split_at(len).0 } else { &[] }
    }
}

/// How many patterns `base` has.
pub const fn count(arch: &Arch, all: &[&Definition], base: u8) -> usize {
    collect(arch, all, base, &mut [])
}

/// Room for the nodes over this many patterns. A table that needed more would have longer leaves.
pub const fn capacity(patterns: usize) -> usize {
    1 + 4 * patterns
}

/// Counts the patterns of `base`, and writes them if `out` has room.
const fn collect(arch: &Arch, all: &[&Definition], base: u8, out: &mut [Pattern]) -> usize {
    let (base, mut len, write) = (1 << base & arch.features.base_mask, 0, !out.is_empty());
    if base == 0 {
        return 0;
    }
    // Every call costs time in const evaluation, so this reads fields and takes slices apart by pattern.
    let (mut definitions, mut at) = (all, 0);
    while let [definition, rest @ ..] = definitions {
        let (mut rows, mut row_at) =
            (if definition.requires.may & base == 0 { &[] } else { definition.opcode_rows() }, 0);
        while let [row, rest @ ..] = rows {
            let (mut forms, mut form_at) = (if row.when.may & base == 0 { &[] } else { definition.forms }, 0);
            while let [form, rest @ ..] = forms {
                let (mut may, mut may_not, mut narrowings) = (form.requires.may, 0, definition.form_predicates);
                while let [(key, predicate), rest @ ..] = narrowings {
                    if *key == form.key {
                        (may, may_not) = (may & predicate.may, predicate.may_not);
                    }
                    narrowings = rest;
                }
                let (mut encodings, mut encoding_at) = (if may & base == 0 { &[] } else { form.encodings }, 0);
                while let [encoding, rest @ ..] = encodings {
                    if encoding.when.may & base != 0 {
                        if write {
                            let place =
                                at | form_at << 16 | encoding_at << 24 | row_at << 32 | (definition.rank as u64) << 40;
                            let mask = encoding.reorder(encoding.mask, arch.byte_order).0[0];
                            let bits = encoding.reorder(encoding.pattern(row.number), arch.byte_order).0[0];
                            let predicates = [&definition.requires, &row.when, &form.requires, &encoding.when];
                            let gate = if may_not & base == 0 { gate(arch, predicates, base) } else { NO_GATE };
                            out[len] = Pattern {
                                mask,
                                bits,
                                place: place | (encoding.len as u64) << 48 | (gate as u64) << 56,
                            };
                        }
                        len += 1;
                    }
                    (encodings, encoding_at) = (rest, encoding_at + 1);
                }
                (forms, form_at) = (rest, form_at + 1);
            }
            (rows, row_at) = (rest, row_at + 1);
        }
        (definitions, at) = (rest, at + 1);
    }
    len
}

/// The storage of a trie over `P` patterns, with room for `N` nodes.
#[derive(Debug)]
pub struct Table<const P: usize, const N: usize> {
    patterns: [Pattern; P],
    nodes: [Node; N],
    used: usize,
}

const WIDEST: u32 = 10;

impl<const P: usize, const N: usize> Table<P, N> {
    pub const fn new(arch: &Arch, all: &[&Definition], base: u8) -> Self {
        assert!(P <= u16::MAX as usize, "too many encodings for one decoding table");
        let mut table = Self { patterns: [Pattern { mask: 0, bits: 0, place: 0 }; P], nodes: [0; N], used: 1 };
        collect(arch, all, base, &mut table.patterns);
        table.nodes[0] = (P as u64) << 32;
        let mut scratch = table.patterns;
        let mut at = 0;
        while at < table.used {
            if table.nodes[at] >> 32 > 1 {
                table.split(at, &mut scratch);
            }
            at += 1;
        }
        table
    }

    pub const fn trie(&'static self) -> Trie {
        Trie { nodes: self.nodes.split_at(self.used).0, patterns: &self.patterns }
    }

    /// Turns a leaf into a node on the run of common bits that tells most of its patterns apart.
    const fn split(&mut self, node: usize, scratch: &mut [Pattern; P]) {
        let (start, len) = (self.nodes[node] as u32 as usize, (self.nodes[node] >> 32) as usize);
        let end = start + len;
        let (mut common, mut ones, mut zeros, mut ranks) = (!0_u64, 0, 0, 0);
        let mut at = start;
        while at < end {
            let pattern = self.patterns[at];
            scratch[at] = pattern;
            common &= pattern.mask;
            ones |= pattern.bits;
            zeros |= !pattern.bits;
            ranks |= (pattern.place >> 40) as u8;
            at += 1;
        }
        let differing = common & ones & zeros;
        let limit = if len.ilog2() + 1 < WIDEST { len.ilog2() + 1 } else { WIDEST };
        let (mut shift, mut window, mut left) = (0, 0_u64, differing);
        while left != 0 {
            let low = left.trailing_zeros();
            let run = (common >> low).trailing_ones();
            let candidate = differing >> low & ((1 << if run < limit { run } else { limit }) - 1);
            if candidate.count_ones() > window.count_ones() {
                (shift, window) = (low, candidate);
            }
            left &= left - 1;
        }
        let width = 64 - window.leading_zeros();
        let (first, children) = (self.used, 1 << width);
        if window == 0 || first + children > N {
            if ranks != 0 {
                self.put_overriding_first(start, end);
            }
            return;
        }

        // A counting sort, which keeps the order of definitions and forms.
        self.nodes[node] = first as u64 | (shift as u64) << 48 | (width as u64) << 56;
        self.used += children;
        at = start;
        while at < end {
            self.nodes[first + (scratch[at].bits >> shift) as usize % children] += 1;
            at += 1;
        }
        let (mut child, mut next) = (first, start as u64);
        while child < self.used {
            (self.nodes[child], next) = (next, next + self.nodes[child]);
            child += 1;
        }
        at = start;
        while at < end {
            let child = &mut self.nodes[first + (scratch[at].bits >> shift) as usize % children];
            self.patterns[*child as u32 as usize + (*child >> 32) as usize] = scratch[at];
            *child += 1 << 32;
            at += 1;
        }
    }

    const fn put_overriding_first(&mut self, start: usize, end: usize) {
        let mut next = start + 1;
        while next < end {
            let mut at = next;
            while at > start && self.patterns[at - 1].rank() < self.patterns[at].rank() {
                self.patterns.swap(at - 1, at);
                at -= 1;
            }
            next += 1;
        }
    }
}
