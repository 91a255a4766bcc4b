//! Bit layouts.

use crate::{ByteOrder, MAX_OPERANDS, Mark, Predicate};

/// The bits of an instruction of up to 24 bytes. Its first word is at the low end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub(crate) [u64; 3]);

impl Bits {
    /// Whether bit `at` is set.
    pub const fn bit(&self, at: usize) -> bool {
        at < 192 && self.0[at / 64] >> (at % 64) & 1 != 0
    }

    /// Sets the bits of `code` that `segment` places.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn place(&mut self, segment: &Segment, code: u64) {
        self.0[segment.at as usize / 64] |= (code >> segment.from & segment.ones()) << (segment.at % 64);
    }

    /// The bits of a code that `segment` holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn take(&self, segment: &Segment) -> u64 {
        (self.0[segment.at as usize / 64] >> (segment.at % 64) & segment.ones()) << segment.from
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn agrees(&self, other: &Self, mask: &Self) -> bool {
        let (a, b, mask) = (self.0, other.0, mask.0);
        (a[0] ^ b[0]) & mask[0] | (a[1] ^ b[1]) & mask[1] | (a[2] ^ b[2]) & mask[2] == 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn byte(&self, at: usize) -> u8 {
        (self.0[at / 8] >> (at % 8 * 8)) as u8
    }
}

/// A run of bits of an operand's code, of its marks, or of the opcode. It never crosses a multiple of 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment {
    /// The operand's position. Unused for the opcode.
    pub operand: u8,
    /// Whether it holds a mark of the operand, not its code.
    pub mark: bool,
    /// The lowest bit that it takes.
    pub from: u8,
    /// How many bits it takes.
    pub len: u8,
    /// Where in the instruction the lowest goes.
    pub at: u8,
}

impl Segment {
    #[doc(hidden)]
    pub const fn __bits(operand: u8, from: u8, len: u8, at: u8) -> Self {
        Self { operand, mark: false, from, len, at }
    }

    #[doc(hidden)]
    pub const fn __mark(operand: u8, mark: Mark, at: u8) -> Self {
        Self { operand, mark: true, from: mark.0, len: 1, at }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn ones(&self) -> u64 {
        u64::MAX >> (64 - self.len)
    }
}

/// Where each bit of an instruction comes from. A bit is fixed, the opcode's, an operand's, or ignored.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Encoding {
    /// Where this layout applies.
    pub when: Predicate,
    /// The length in bytes, without any trailing word.
    pub len: u8,
    /// The length of each word, in memory order.
    pub words: &'static [u8],
    /// Which bits are fixed or the opcode's.
    pub mask: Bits,
    /// The values of the fixed bits.
    pub fixed: Bits,
    /// Where the opcode goes.
    pub opcode: &'static [Segment],
    /// Added to the definition's opcode first.
    pub opcode_offset: i64,
    /// Where the operands go, in the order of the operands.
    pub operands: &'static [Segment],
    /// The bits of the opcode that have a place.
    pub(crate) opcode_bits: u64,
    pub(crate) fields: &'static Fields,
    /// The key of a constant with a bit that has no place, or 0.
    pub(crate) wide_constant: u64,
}

/// The segments of an encoding, summed up by operand. The instances of a generic format share one.
#[derive(Debug)]
pub struct Fields {
    segments: &'static [Segment],
    /// Where each operand's segments start.
    starts: [u8; MAX_OPERANDS + 1],
    /// The bits of each operand's code that have a place.
    pub(crate) placed: [u64; MAX_OPERANDS],
    /// The marks of each operand that have a place.
    pub(crate) marks: [u8; MAX_OPERANDS],
    /// Where each operand's code starts, or [`Fields::SCATTERED`] if it is not just one run from its bit 0.
    pub(crate) runs: [u8; MAX_OPERANDS],
    /// A bit for each operand whose code has a place.
    pub(crate) given: u32,
    /// A bit for each operand that has a place in common with another.
    pub(crate) sharing: u32,
    /// Where all the marks are.
    pub(crate) mark_bits: Bits,
    /// The places that hold the opposite of an operand's bit.
    inverted: Bits,
}

impl Fields {
    pub(crate) const SCATTERED: u8 = u8::MAX;

    pub const fn new(segments: &'static [Segment], sharing: u32, inverted: [u64; 3]) -> Self {
        let mut fields = Self {
            segments,
            starts: [segments.len() as u8; MAX_OPERANDS + 1],
            placed: [0; MAX_OPERANDS],
            marks: [0; MAX_OPERANDS],
            runs: [0; MAX_OPERANDS],
            given: 0,
            sharing,
            mark_bits: Bits([0; 3]),
            inverted: Bits(inverted),
        };
        let mut next = 0;
        each!(at, segment in segments => {
            let operand = segment.operand as usize;
            while next <= operand && next < MAX_OPERANDS {
                fields.starts[next] = at as u8;
                next += 1;
            }
            if operand >= MAX_OPERANDS {
                // The derive has reported it.
            } else if segment.mark {
                fields.marks[operand] |= 1 << segment.from;
                fields.mark_bits.place(segment, !0);
            } else {
                let is_only = fields.placed[operand] == 0 && segment.from == 0;
                fields.runs[operand] = if is_only { segment.at } else { Self::SCATTERED };
                fields.placed[operand] |= segment.ones() << segment.from;
                fields.given |= 1 << operand;
            }
        });
        fields
    }
}

impl Encoding {
    #[doc(hidden)]
    pub const fn __new(
        words: &'static [u8],
        mask: [u64; 3],
        fixed: [u64; 3],
        opcode: &'static [Segment],
        fields: &'static Fields,
    ) -> Self {
        let (mut len, mut opcode_bits) = (0, 0);
        each!(word in words => { len += *word; });
        each!(segment in opcode => { opcode_bits |= segment.ones() << segment.from; });
        let (mask, fixed) = (Bits(mask), Bits(fixed));
        Self {
            when: Predicate::ALWAYS,
            len,
            words,
            mask,
            fixed,
            opcode,
            opcode_offset: 0,
            operands: fields.segments,
            opcode_bits,
            fields,
            wide_constant: 0,
        }
    }

    #[doc(hidden)]
    pub const fn __constant(&mut self, key: u64, value: i128, segments: &[Segment]) {
        let mut placed = 0_u64;
        each!(segment in segments => {
            self.fixed.place(segment, value as u64);
            placed |= segment.ones() << segment.from;
        });
        // A negative number loses nothing if the highest bit that is placed is its sign.
        let sign = if value < 0 { -1 << placed.ilog2() } else { 0 };
        if value & sign != sign || value & !sign & !(placed as i128) != 0 {
            self.wide_constant = key;
        }
    }

    /// The bits under [`mask`](Self::mask) for the instruction with this opcode.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn pattern(&self, opcode: u64) -> Bits {
        let mut bits = self.fixed;
        each!(segment in self.opcode => { bits.place(segment, opcode.wrapping_add_signed(self.opcode_offset)); });
        bits
    }

    /// Where the operand at `index` goes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn segments(&self, index: usize) -> &'static [Segment] {
        if index >= MAX_OPERANDS {
            return &[];
        }
        let starts = &self.fields.starts;
        self.fields.segments.split_at(starts[index + 1] as usize).0.split_at(starts[index] as usize).1
    }

    /// The bits of the code of the operand at `index` that have a place.
    pub const fn placed(&self, index: usize) -> u64 {
        if index < MAX_OPERANDS { self.fields.placed[index] } else { 0 }
    }

    /// The bits of the code of the operand at `index` whose place another operand has too.
    pub(crate) const fn shared(&self, index: usize) -> u64 {
        let mut code = 0;
        each!(own in self.segments(index) => {
            each!(other in self.operands => {
                code |= ((other.at == own.at && other.operand != own.operand) as u64) << own.from;
            });
        });
        code
    }

    /// The places that hold the opposite of an operand's bit.
    pub const fn inverted(&self) -> Bits {
        self.fields.inverted
    }

    /// `bits`, with the opposite in each place that is inverted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn flip(&self, Bits([a, b, c]): Bits) -> Bits {
        let Bits([x, y, z]) = self.fields.inverted;
        Bits([a ^ x, b ^ y, c ^ z])
    }

    /// Turns bits as laid out into bits as they lie in memory, and back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn reorder(&self, bits: Bits, order: ByteOrder) -> Bits {
        match order {
            ByteOrder::Little => bits,
            ByteOrder::Big => self.swap_words(bits),
        }
    }

    #[inline]
    const fn swap_words(&self, bits: Bits) -> Bits {
        let (mut swapped, mut start) = (Bits([0; 3]), 0);
        each!(word in self.words => {
            let end = start + *word as usize;
            let mut at = start;
            while at < end {
                swapped.0[at / 8] |= (bits.byte(start + end - 1 - at) as u64) << (at % 8 * 8);
                at += 1;
            }
            start = end;
        });
        swapped
    }
}
