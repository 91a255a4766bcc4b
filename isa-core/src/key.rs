//! Names as integers, which const code compares in one step.

/// The FNV-1a hash of a name. The macros compute the same function.
#[inline(always)]
pub const fn key(name: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    each!(byte in name.as_bytes() => {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
    });
    hash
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
