//! The compile-time proof that no word is two instructions.
//!
//! Two patterns with compatible fixed bits are still apart if no subtarget has both, or if an operand of one refuses
//! what the other needs in those bits. The forms of one definition may overlap: the first that decodes wins.

use super::trie::{Pattern, Trie, span};
use crate::check::{Message, report};
use crate::descriptor::{Bits, Encoding, Form};
use crate::{Arch, ByteOrder, Definition, Predicate};

/// The most unknown bits of one operand that are tried value by value.
const MOST_FREE_BITS: u32 = 8;

#[track_caller]
pub const fn check_overlaps(arch: &Arch, all: &[&'static Definition], trie: Trie, base: u8) {
    each!(node in trie.nodes => {
        if (*node >> 16) as u16 <= 1 {
            continue;
        }
        let (mut first, len) = span(*node);
        let end = first + len;
        while first < end {
            let (a, mut second) = (&trie.patterns[first], first + 1);
            while second < end {
                let b = &trie.patterns[second];
                // The definition is in the low bits.
                if (a.place ^ b.place) as u16 != 0 && (a.bits ^ b.bits) & a.mask & b.mask == 0 {
                    report(clash(arch, all, a, b, 1 << base));
                }
                second += 1;
            }
            first += 1;
        }
    });
}

/// One side of a possible overlap, with its bits in memory order.
struct Side {
    form: &'static Form,
    encoding: &'static Encoding,
    order: ByteOrder,
    base: u16,
}

const fn clash(arch: &Arch, all: &[&'static Definition], a: &Pattern, b: &Pattern, base: u16) -> Option<Message> {
    let ((first, first_encoding, first_row), (second, second_encoding, second_row)) = (a.parts(all), b.parts(all));
    let ([p0, p1, p2], [q0, q1, q2]) = (first.predicates(), second.predicates());
    let both = [p0, q0, p1, q1, p2, q2, &first_row.when, &second_row.when, &first_encoding.when, &second_encoding.when];
    if overrides(first.definition, second.definition) || !Predicate::satisfiable(&both, arch.features, base) {
        return None;
    }
    let order = arch.byte_order;
    let (x, y) =
        (first_encoding.reorder(first_encoding.mask, order).0, second_encoding.reorder(second_encoding.mask, order).0);
    let first_bits = first_encoding.reorder(first_encoding.pattern(first_row.number), order);
    let second_bits = second_encoding.reorder(second_encoding.pattern(second_row.number), order);
    if !first_bits.agrees(&second_bits, &Bits([x[0] & y[0], x[1] & y[1], x[2] & y[2]])) {
        return None;
    }
    let (known, word) = (a.mask | b.mask, a.bits | b.bits);
    let one = Side { form: first.form(), encoding: first_encoding, order, base };
    let other = Side { form: second.form(), encoding: second_encoding, order, base };
    // A flag usually settles it, and spares trying every value of the wider operands.
    each!(sizes in &[(0, 1), (2, MOST_FREE_BITS)] => {
        if one.keeps_apart(&other, known, word, *sizes) || other.keeps_apart(&one, known, word, *sizes) {
            return None;
        }
    });
    let (first, second) = (first.definition, second.definition);
    let message = Message::new("").name(first.name).text(" (").text(first.type_name).text(") and ");
    let message = message.name(second.name).text(" (").text(second.type_name).text(") can match the same word");
    let message = message.text("; change an encoding or a predicate, or put `overrides(").text(first.type_name);
    Some(message.text(")` on `").text(second.type_name).text("`, or the other way round"))
}

/// Whether `a` says that it takes words from `b`. Leaves have overriding patterns first.
const fn overrides(a: &Definition, b: &Definition) -> bool {
    each!(id in a.__overrides => {
        if *id == b.__id {
            return true;
        }
    });
    false
}

impl Side {
    /// Whether some operand with `fewest` to `most` unknown bits has no value that both sides take, given the `known`
    /// bits of `word`.
    const fn keeps_apart(&self, other: &Self, known: u64, word: u64, (fewest, most): (u32, u32)) -> bool {
        each!(at, _ in self.form.operands => {
            let Some(bits) = self.bits_of(at) else { continue };
            let free = bits & !known;
            if free.count_ones() < fewest || free.count_ones() > most {
                continue;
            }
            let mut subset = 0_u64;
            while !(self.takes(at, word | subset) && other.takes_all(bits, known | free, word | subset)) {
                subset = subset.wrapping_sub(free) & free;
                if subset == 0 {
                    return true;
                }
            }
        });
        false
    }

    /// Where the code of an operand lies, if it is wholly in the first eight bytes.
    const fn bits_of(&self, at: usize) -> Option<u64> {
        let mut bits = Bits([0; 3]);
        each!(segment in self.encoding.segments(at) => {
            if !segment.mark {
                bits.place(segment, !0);
            }
        });
        match self.encoding.reorder(bits, self.order).0 {
            [bits, 0, 0] if bits != 0 => Some(bits),
            _ => None,
        }
    }

    /// Whether each operand that touches `changed` and is wholly known takes its value.
    const fn takes_all(&self, changed: u64, known: u64, word: u64) -> bool {
        each!(at, _ in self.form.operands => {
            if let Some(bits) = self.bits_of(at) && bits & changed != 0 && bits & !known == 0 && !self.takes(at, word) {
                return false;
            }
        });
        true
    }

    const fn takes(&self, at: usize, word: u64) -> bool {
        let (bits, info) = (self.encoding.reorder(Bits([word, 0, 0]), self.order), &self.form.operands[at]);
        let mut code = 0;
        each!(segment in self.encoding.segments(at) => {
            if !segment.mark {
                code |= bits.take(segment);
            }
        });
        if info.ty.is_nil() {
            return code == 0 || code & !self.encoding.shared(at) == 0;
        }
        let width = 64 - self.encoding.fields.placed[at].leading_zeros() as u8;
        each!(choice in info.ty.choices => {
            if choice.when.may & self.base != 0 && let Some(value) = choice.value_of(code, width) && !info.excludes(value) {
                return true;
            }
        });
        false
    }
}
