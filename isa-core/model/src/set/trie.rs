//! The decoding table of one base: a trie over the first eight bytes, whose leaves list patterns to try in order.
//!
//! A node looks only at bits that all its patterns fix, so each pattern is in one leaf, and two that can match the
//! same word are in the same one.

use crate::arch::{BASES, NO_BASE};
use crate::check::{Message, report};
use crate::codec::Reader;
use crate::descriptor::{Encoding, Opcode, Segment};
use crate::{Arch, ByteOrder, Definition, Descriptor, Predicate};

/// One opcode of one form of a definition, in one encoding.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The fixed bits among the first eight bytes, in memory order.
    pub(crate) mask: u64,
    pub(crate) bits: u64,
    /// From the low end: definition (16 bits), form, encoding, opcode row, whether it overrides, length and gate (8 bits each).
    pub(crate) place: u64,
    /// That of its form. It is here too, since the call cannot start until it is found.
    pub(crate) reader: Option<Reader>,
}

impl Pattern {
    const BLANK: Self = Self { mask: 0, bits: 0, place: 0, reader: None };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn definition(&self) -> usize {
        self.place as u16 as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn descriptor(&self, all: &[&'static Definition]) -> Descriptor {
        Descriptor::new(all[self.definition()], (self.place >> 16) as u8 as usize)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn encoding(&self, all: &[&'static Definition]) -> (Descriptor, &'static Encoding) {
        let descriptor = self.descriptor(all);
        (descriptor, &descriptor.form().encodings[(self.place >> 24) as u8 as usize])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn parts(&self, all: &[&'static Definition]) -> (Descriptor, &'static Encoding, &'static Opcode) {
        let (descriptor, encoding) = self.encoding(all);
        (descriptor, encoding, &descriptor.definition.opcode_rows()[(self.place >> 32) as u8 as usize])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn len(&self) -> usize {
        (self.place >> 48) as u8 as usize
    }

    /// The one feature that decides whether a subtarget of the table's base has it, if there is such a feature.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn gate(&self) -> Option<u8> {
        if (self.place >> 56) as u8 == NO_GATE { None } else { Some((self.place >> 56) as u8) }
    }

    /// Whether a later pattern may match its words too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn overrides(&self) -> bool {
        (self.place >> 40) as u8 != 0
    }
}

const NO_GATE: u8 = u8::MAX;

/// The feature that decides all of `predicates` on `base`, which does not decide them by itself.
#[inline]
const fn gate(arch: &Arch, predicates: &[&Predicate], base: u16) -> u8 {
    let mut found = NO_GATE;
    each!(predicate in predicates => {
        if predicate.may_not & base != 0 {
            match predicate.deciding_feature(arch.features, base) {
                Some(feature) if found == NO_GATE || found == feature => found = feature,
                _ => return NO_GATE,
            }
        }
    });
    found
}

/// From the low end: the first pattern of a leaf, their number, and the first child (16 bits each); then the shift (6)
/// and the mask (10) that choose a child. A leaf has no mask and is its own child, so a walk may go on past it.
type Node = u64;

const ONE_PATTERN: Node = 1 << 16;
const WIDEST: u32 = 10;
/// How many steps a walk takes without asking whether it is at a leaf, which the processor would often guess wrong.
const BLIND_STEPS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Trie {
    pub(crate) nodes: &'static [Node],
    pub(crate) patterns: &'static [Pattern],
}

impl Trie {
    /// The patterns that may match `word`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn leaf(&self, word: u64) -> &'static [Pattern] {
        let step = |node: Node| {
            self.nodes[usize::from((node >> 32) as u16) + (word >> (node >> 48 & 63) & node >> 54) as usize]
        };
        let mut node = (0..BLIND_STEPS).fold(self.nodes[0], |node, _| step(node));
        while node >> 54 != 0 {
            node = step(node);
        }
        let (start, len) = span(node);
        &self.patterns[start..start + len]
    }
}

/// Where the patterns of a leaf start, and how many there are. Another node has none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn span(node: Node) -> (usize, usize) {
    (node as u16 as usize, (node >> 16) as u16 as usize)
}

/// Runs `$body` for each encoding of each opcode row of each form that one of `$bases` may have, with `$may` set to
/// those bases. Every call costs time in const evaluation, so this is a macro that reads fields.
macro_rules! each_pattern {
    (
        $all:expr, $bases:expr,
        ($at:ident, $definition:ident), ($row_at:ident, $row:ident), ($form_at:ident, $form:ident),
        ($encoding_at:ident, $encoding:ident), $narrowed:ident, $may:ident => $body:block
    ) => {
        each!($at, $definition in $all => {
            let may = $definition.requires.may & $bases;
            each!($row_at, $row in if may == 0 { &[] } else { $definition.opcode_rows() } => {
                let may = may & $row.when.may;
                each!($form_at, $form in if may == 0 { &[] } else { $definition.forms } => {
                    let mut $narrowed = &Predicate::ALWAYS;
                    each!((key, predicate) in $definition.__form_predicates => {
                        if *key == $form.key {
                            $narrowed = predicate;
                        }
                    });
                    let may = may & $form.requires.may & $narrowed.may;
                    each!($encoding_at, $encoding in if may == 0 { &[] } else { $form.encodings } => {
                        let $may = may & $encoding.when.may;
                        if $may != 0 $body
                    });
                });
            });
        })
    };
}

/// How many patterns each base has.
#[inline]
pub const fn counts(arch: &Arch, all: &[&Definition]) -> [usize; BASES] {
    // One multiplication spreads four bits over four counters.
    let mut packed = [0_u64; BASES / 4];
    each_pattern!(all, arch.features.base_mask, (_at, definition), (_row_at, row), (_form_at, form), (_encoding_at, encoding), narrowed, may => {
        let (mut may, mut at) = (may as u64, 0);
        while may != 0 {
            packed[at] += ((may & 15) * 0x2000_4000_8001) & 0x0001_0001_0001_0001;
            assert!(packed[at] & 0x8000_8000_8000_8000 == 0, "too many encodings for one decoding table");
            (may, at) = (may >> 4, at + 1);
        }
    });
    let (mut counts, mut base) = ([0; BASES], 0);
    while base < BASES {
        counts[base] = (packed[base / 4] >> (16 * (base % 4))) as u16 as usize;
        base += 1;
    }
    counts
}

/// Room for the nodes over this many patterns. A table that needed more would have longer leaves.
#[inline]
pub const fn capacity(patterns: usize) -> usize {
    if patterns < 1 << 14 { 1 + 4 * patterns } else { 1 << 16 }
}

/// Writes the patterns of `base`.
#[inline]
const fn collect(arch: &Arch, all: &[&Definition], base: u8, out: &mut [Pattern]) {
    let own_gate = if 1 << base == NO_BASE { NO_GATE } else { arch.features.bases[base as usize] };
    let (base, mut len) = (1 << base, 0);
    each_pattern!(all, base, (at, definition), (row_at, row), (form_at, form), (encoding_at, encoding), narrowed, _may => {
        let (mask, bits) = match (arch.byte_order, encoding.opcode) {
            (ByteOrder::Little, [run @ Segment { from: 0, at: ..64, len: ..64, .. }]) => {
                let opcode = (row.number as i128 + encoding.opcode_offset as i128) as u64 & encoding.opcode_bits;
                (encoding.mask.0[0], encoding.fixed.0[0] | opcode << run.at)
            }
            (order, _) => (encoding.reorder(encoding.mask, order).0[0], encoding.reorder(encoding.pattern(row.number), order).0[0]),
        };
        let may_not = definition.requires.may_not | row.when.may_not | form.requires.may_not | encoding.when.may_not;
        let gate = match (may_not | narrowed.may_not) & base {
            0 => own_gate,
            // It only saves time, and unoptimised it would cost more to compile than it saves.
            _ if cfg!(debug_assertions) => NO_GATE,
            _ => gate(arch, &[&definition.requires, &row.when, &form.requires, &encoding.when, narrowed], base),
        };
        let place = at as u64 | (form_at as u64) << 16 | (encoding_at as u64) << 24 | (row_at as u64) << 32;
        let overrides = form.overrides_forms || !matches!(definition.__overrides, []);
        let place = place | (overrides as u64) << 40 | (encoding.len as u64) << 48 | (gate as u64) << 56;
        out[len] = Pattern { mask, bits, place, reader: form.reader };
        len += 1;
    });
}

/// The storage of a trie over `P` patterns, with room for `N` nodes.
#[derive(Debug)]
pub struct Table<const P: usize, const N: usize> {
    patterns: [Pattern; P],
    nodes: [Node; N],
    used: usize,
}

impl<const P: usize, const N: usize> Table<P, N> {
    #[track_caller]
    pub const fn new(arch: &Arch, all: &[&Definition], base: u8) -> Self {
        let mut table = Self { patterns: [Pattern::BLANK; P], nodes: [0; N], used: 1 };
        if P == 0 {
            return table;
        }
        // Another architecture's group has its own report, and its patterns would only be slow to sort.
        if let [first, .., last] = all
            && (first.forms[0].arch != arch.id || last.forms[0].arch != arch.id)
        {
            return table;
        }
        collect(arch, all, base, &mut table.patterns);
        table.nodes[0] = P as u64 * ONE_PATTERN;
        let mut scratch = table.patterns;
        let mut at = 0;
        while at < table.used {
            if table.nodes[at] < 2 * ONE_PATTERN || !table.split(at, &mut scratch, all) {
                table.nodes[at] |= (at as u64) << 32;
            }
            at += 1;
        }
        table
    }

    pub const fn trie(&'static self) -> Trie {
        Trie { nodes: self.nodes.split_at(self.used).0, patterns: &self.patterns }
    }

    /// Turns a leaf into a node on the run of common bits that tells most of its patterns apart, if there is one.
    #[track_caller]
    const fn split(&mut self, node: usize, scratch: &mut [Pattern; P], all: &[&Definition]) -> bool {
        let (start, len) = span(self.nodes[node]);
        let end = start + len;
        let (mut common, mut ones, mut zeros, mut places) = (!0_u64, 0, 0, 0);
        let mut at = start;
        while at < end {
            let pattern = self.patterns[at];
            scratch[at] = pattern;
            common &= pattern.mask;
            ones |= pattern.bits;
            zeros |= !pattern.bits;
            places |= pattern.place;
            at += 1;
        }
        let (shift, width) = best_run(common, common & ones & zeros, len);
        let (first, children) = (self.used, 1 << width);
        if width == 0 || first + children > N {
            if (Pattern { place: places, ..Pattern::BLANK }).overrides() {
                self.put_overriding_first(start, end, all);
            }
            return false;
        }

        // A counting sort, which keeps the order of definitions and forms.
        let mask = children - 1;
        self.nodes[node] = (first as u64) << 32 | (shift as u64) << 48 | (mask as u64) << 54;
        self.used += children;
        at = start;
        while at < end {
            self.nodes[first + ((scratch[at].bits >> shift) as usize & mask)] += 1;
            at += 1;
        }
        let (mut child, mut next) = (first, start as u64);
        while child < self.used {
            (self.nodes[child], next) = (next, next + self.nodes[child]);
            child += 1;
        }
        at = start;
        while at < end {
            let pattern = scratch[at];
            let child = &mut self.nodes[first + ((pattern.bits >> shift) as usize & mask)];
            self.patterns[(*child as u16) as usize + (*child >> 16) as usize] = pattern;
            *child += ONE_PATTERN;
            at += 1;
        }
        true
    }

    /// Orders a leaf so that each pattern comes before those that it overrides, and otherwise as it was.
    #[track_caller]
    const fn put_overriding_first(&mut self, mut start: usize, end: usize, all: &[&Definition]) {
        while start < end {
            let (mut next, mut rival) = (start, start);
            while rival < end {
                let (own, other) = (all[self.patterns[next].definition()], all[self.patterns[rival].definition()]);
                if !other.overrides(own) {
                    rival += 1;
                } else if next + 1 < end {
                    (next, rival) = (next + 1, start);
                } else {
                    let both = Message::new("").name(other.type_name).text(" overrides ").name(own.type_name);
                    report(Some(
                        both.text(" in a circle of `overrides`, so none can have the word; remove one of them"),
                    ));
                }
            }
            while next > start {
                self.patterns.swap(next - 1, next);
                next -= 1;
            }
            start += 1;
        }
    }
}

/// The start and width of the run of `common` bits that holds most of those that are `differing` among `len` patterns.
#[inline]
const fn best_run(common: u64, differing: u64, len: usize) -> (u32, u32) {
    if differing == 0 {
        return (0, 0);
    }
    let limit = if len < 1 << (WIDEST - 1) { len.ilog2() + 1 } else { WIDEST };
    let (mut shift, mut window, mut best, mut left) = (0, 0, 0, differing);
    while left != 0 {
        let low = left.trailing_zeros();
        // Adding 1 turns a run of ones into zeros.
        let fixed = common >> low & ((1 << limit) - 1);
        let candidate = differing >> low & fixed & !(fixed + 1);
        let count = candidate.count_ones();
        if count > best {
            (shift, window, best) = (low, candidate, count);
        }
        left &= left - 1;
        if count == limit || left >> low & !candidate == 0 {
            break;
        }
    }
    (shift, 64 - window.leading_zeros())
}
