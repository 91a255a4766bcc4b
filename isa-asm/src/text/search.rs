//! Searches of a few dozen bytes, too short for `memchr` to pay.
//!
//! A loop over bytes mispredicts its exit on nearly every line. These test a block at once, which the compiler turns into
//! vector compares as long as the test has no branch and no table.

const BLOCK: usize = 16;

/// A byte of ones for each byte that passes.
#[inline(always)]
fn hits(block: &[u8; BLOCK], test: impl Fn(u8) -> bool) -> u128 {
    let mut hits = [0; BLOCK];
    for (hit, byte) in hits.iter_mut().zip(block) {
        *hit = u8::from(test(*byte)).wrapping_neg();
    }
    u128::from_le_bytes(hits)
}

/// The position of the first byte from `at` on that passes, or else the length.
#[inline(always)]
pub(crate) fn forward(bytes: &[u8], mut at: usize, test: impl Fn(u8) -> bool) -> usize {
    while let Some(block) = bytes[at..].first_chunk() {
        match hits(block, &test) {
            0 => at += BLOCK,
            hits => return at + hits.trailing_zeros() as usize / 8,
        }
    }
    bytes[at..].iter().position(|byte| test(*byte)).map_or(bytes.len(), |more| at + more)
}

/// The position after the last byte that passes, or else 0.
#[inline(always)]
pub(crate) fn backward(mut bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    while let Some((before, block)) = bytes.split_last_chunk() {
        match hits(block, &test) {
            0 => bytes = before,
            hits => return bytes.len() - hits.leading_zeros() as usize / 8,
        }
    }
    bytes.iter().rposition(|byte| test(*byte)).map_or(0, |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::{BLOCK, backward, forward};

    #[test]
    fn a_run_is_found_wherever_it_lies_among_the_blocks() {
        for len in 0..3 * BLOCK {
            let blank = vec![b' '; len];
            assert_eq!((forward(&blank, 0, |it| it == b'x'), backward(&blank, |it| it == b'x')), (len, 0));
            for (first, last) in (0..len).flat_map(|first| (first..len).map(move |last| (first, last))) {
                let mut bytes = blank.clone();
                bytes[first..=last].fill(b'x');
                assert_eq!(forward(&bytes, first / 2, |it| it == b'x'), first);
                assert_eq!(backward(&bytes, |it| it == b'x'), last + 1);
            }
        }
    }
}
