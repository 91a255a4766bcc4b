//! What is worked out once from a list of choices, so that a search of it starts near its answer.

use crate::{Accepts, Choice};

const BUCKETS: usize = 32;
const CODES_PER_BUCKET: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Index {
    /// For each kind of value, the first choice that takes it, or the length of the list.
    first_of_kind: [u16; 5],
    /// For each run of codes, the first choice that may have one. The last run has all the greater codes.
    first_of_code: [u16; BUCKETS],
    pub has_trailing: bool,
    pub has_synonyms: bool,
    /// A bit for each size of trailing word.
    pub word_sizes: u16,
    /// Whether each choice has one shape, so that a value can be compared with that.
    pub has_shapes: bool,
    /// Whether no choice depends on the subtarget or has a trailing word.
    pub is_fixed: bool,
    /// Whether some choice takes a symbol without a specifier.
    pub has_bare_symbols: bool,
    /// Whether some choice takes integers past `i64::MAX`.
    pub has_huge: bool,
    /// The bases on which some choice applies whatever the other features are.
    pub sure_on: u16,
    /// Whether some choice takes more than one register.
    pub has_tuples: bool,
    /// Whether the choices, those of symbols and frame slots aside, differ from the first only in how far they go and
    /// where they apply.
    pub is_nested: bool,
    /// Set if every code is the value's number plus this, so that encoding need not find the choice.
    pub code_offset: Option<i64>,
    /// How many bits hold every code, or 64 if one is negative.
    pub code_bits: u8,
}

#[inline]
const fn bucket(code: u64) -> usize {
    if code / CODES_PER_BUCKET < BUCKETS as u64 { (code / CODES_PER_BUCKET) as usize } else { BUCKETS - 1 }
}

impl Index {
    #[track_caller]
    #[inline]
    pub const fn new(mut choices: &[Choice]) -> Self {
        assert!(choices.len() <= u16::MAX as usize, "an operand type has at most 65,535 choices");
        let len = choices.len() as u16;
        let mut index = Self {
            first_of_kind: [len; 5],
            first_of_code: [len; BUCKETS],
            has_trailing: false,
            has_synonyms: false,
            word_sizes: 0,
            has_shapes: true,
            is_fixed: true,
            has_bare_symbols: false,
            has_huge: false,
            sure_on: 0,
            has_tuples: false,
            is_nested: true,
            code_offset: None,
            code_bits: 0,
        };
        let mut is_linear = true;
        let [first, ..] = choices else { return index };
        while let [earlier @ .., choice] = choices {
            choices = earlier;
            let at = earlier.len() as u16;
            index.first_of_kind[choice.accepts as usize] = at;
            index.has_synonyms |= choice.is_synonym;
            index.has_trailing |= choice.trailing != 0;
            index.word_sizes |= ((choice.trailing != 0) as u16) << (choice.trailing % 16);
            index.is_fixed &= choice.trailing == 0 && choice.when.may_not == 0;
            index.has_bare_symbols |= choice.specifiers & 1 != 0;
            if choice.width <= 1 && choice.align_log2 == 0
                || choice.max as i128 - choice.min as i128 >= (choice.width as i128 + 1) << choice.align_log2
            {
                index.sure_on |= !choice.when.may_not;
            }
            if matches!(choice.accepts, Accepts::Symbols | Accepts::FrameSlots) {
                continue;
            }
            index.has_huge |= matches!(choice, Choice { accepts: Accepts::Integers, file: 1.., .. });
            index.has_tuples |= choice.width > 1;
            index.has_shapes &= match choice.accepts {
                Accepts::Registers => choice.width != 0,
                _ => choice.width == 1 && matches!(choice.half, None),
            };
            index.is_nested = index.is_nested
                && (choice.min == first.min
                    && choice.align_log2 == first.align_log2
                    && choice.shape() == first.shape());
            let offset = choice.code.wrapping_sub(choice.min);
            is_linear &= choice.trailing == 0 && choice.shift == 0 && !choice.descending;
            is_linear &= !matches!(index.code_offset, Some(other) if other != offset);
            index.code_offset = Some(offset);

            let span =
                if choice.trailing != 0 { 0 } else { choice.max.wrapping_sub(choice.min) as u64 >> choice.shift };
            let greatest = if choice.code < 0 { u64::MAX } else { (choice.code as u64).saturating_add(span) };
            let bits = 64 - greatest.leading_zeros() as u8;
            if bits > index.code_bits {
                index.code_bits = bits;
            }
            let (mut low, high) = match choice.code {
                ..0 => (0, BUCKETS - 1),
                code => (bucket(code as u64), bucket((code as u64).saturating_add(span))),
            };
            while low <= high {
                index.first_of_code[low] = at;
                low += 1;
            }
        }
        index.is_nested &= index.has_shapes;
        if !is_linear {
            index.code_offset = None;
        }
        index
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn first_of_kind(&self, kind: Accepts) -> usize {
        self.first_of_kind[kind as usize] as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn first_of_code(&self, code: u64) -> usize {
        self.first_of_code[bucket(code)] as usize
    }
}
