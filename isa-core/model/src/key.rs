//! Names as integers, which const code compares in one step.

/// The FNV-1a hash of a name. The macros compute the same function.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn key(name: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    each!(byte in name.as_bytes() => {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
    });
    hash
}

/// Identifies what is declared at `place`. Its low half is never 0, which stands for none.
pub const fn identity(place: &str) -> u32 {
    let hash = (key(place) >> 32) as u32 ^ key(place) as u32;
    hash | (hash as u16 == 0) as u32
}

/// The name of the crate that has the module `path`.
pub const fn crate_of(path: &str) -> &str {
    each!(at, byte in path.as_bytes() => {
        if *byte == b':' {
            return path.split_at(at).0;
        }
    });
    path
}

pub(crate) const fn same_text(a: &str, b: &str) -> bool {
    let b = b.as_bytes();
    if a.len() != b.len() {
        return false;
    }
    each!(at, byte in a.as_bytes() => {
        if *byte != b[at] {
            return false;
        }
    });
    true
}

/// What follows `prefix` at the start of `text`, whatever the case of either.
pub(crate) const fn after<'a>(mut text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    each!(byte in prefix => {
        match text {
            [first, rest @ ..] if *first == *byte || *first ^ *byte == 0x20 && byte.is_ascii_alphabetic() => text = rest,
            _ => return None,
        }
    });
    Some(text)
}

/// As [`same_word`], for const code.
pub(crate) const fn same_caseless(a: &str, b: &str) -> bool {
    matches!(after(a.as_bytes(), b.as_bytes()), Some([]))
}

/// A hash that ignores the case of ASCII letters. It takes eight bytes at a step, for short loops in const code too.
#[inline]
pub(crate) const fn caseless_hash(name: &str) -> u32 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15;
    const LOWER: u64 = 0x2020_2020_2020_2020;
    let (mut bytes, mut hash) = (name.as_bytes(), 0);
    loop {
        // The last step may read some bytes twice.
        let (word, rest): (_, &[u8]) = match *bytes {
            [a, b, c, d, e, f, g, h, ref rest @ ..] => ([a, b, c, d, e, f, g, h], rest),
            [a, b, c, d, ..] => {
                let [.., e, f, g, h] = *bytes else { return 0 };
                ([a, b, c, d, e, f, g, h], &[])
            }
            [a, b, c] => ([a, b, c, 0, 0, 0, 0, 0], &[]),
            [a, b] => ([a, b, 0, 0, 0, 0, 0, 0], &[]),
            [a] => ([a, 0, 0, 0, 0, 0, 0, 0], &[]),
            [] => return hash as u32,
        };
        let product = (hash ^ (u64::from_le_bytes(word) | LOWER)) as u128 * ODD;
        (bytes, hash) = (rest, product as u64 ^ (product >> 64) as u64);
    }
}

/// Whether two words are the same but for the case of ASCII letters. They seldom differ in that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn same_word(a: &str, b: &str) -> bool {
    let (x, y) = (a.as_bytes(), b.as_bytes());
    // Short words are not worth a call of `memcmp`.
    let is_equal = || match (x.first_chunk::<4>(), y.first_chunk(), x.len()) {
        (.., 0) => true,
        (None, _, len) => (x[0] == y[0]) & (x[len / 2] == y[len / 2]) & (x[len - 1] == y[len - 1]),
        (first, other, ..=8) => first == other && x.last_chunk::<4>() == y.last_chunk(),
        _ => x == y,
    };
    x.len() == y.len() && (is_equal() || a.eq_ignore_ascii_case(b))
}

/// A filter of keys, so that a search for duplicates compares few pairs.
pub(crate) struct Seen([u64; 256]);

impl Seen {
    pub const NONE: Self = Self([0; 256]);

    /// Whether `key` may have been added.
    pub const fn has(&self, key: u64) -> bool {
        self.0[(key >> 6) as usize % 256] >> (key % 64) & 1 != 0
    }

    /// Adds `key`, and tells whether it may have been there.
    pub const fn insert(&mut self, key: u64) -> bool {
        let was_there = self.has(key);
        self.0[(key >> 6) as usize % 256] |= 1 << (key % 64);
        was_there
    }
}
