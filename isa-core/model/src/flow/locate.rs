//! Finds the position of an address in constant time.

use alloc::vec::Vec;
use core::ops::Range;

use super::At;
use super::graph::Placed;

/// About so many instructions share a bucket.
const PER_BUCKET: u64 = 4;

/// The addresses of one section, in buckets of equal size.
pub(super) struct Addresses {
    pub number: u32,
    pub first: usize,
    base: u64,
    shift: u32,
    /// The first position in or after each bucket, and then the end.
    buckets: Vec<u32>,
}

impl Addresses {
    #[inline]
    pub fn new(number: u32, placed: &[Placed], positions: Range<usize>) -> Self {
        let own = &placed[positions.clone()];
        let [base, last] = [own.first(), own.last()].map(|it| it.map_or(0, |it| it.address));
        let span = last.saturating_sub(base);
        let shift = (span / (own.len() as u64 / PER_BUCKET + 1)).checked_ilog2().map_or(0, |bits| (bits + 1).min(63));
        let mut buckets = alloc::vec![positions.end as u32; (span >> shift) as usize + 2];
        for (at, it) in positions.clone().zip(own).rev() {
            buckets[(it.address.wrapping_sub(base).min(span) >> shift) as usize] = at as u32;
        }
        (1..buckets.len()).rev().for_each(|at| buckets[at - 1] = buckets[at - 1].min(buckets[at]));
        Self { number, first: positions.start, base, shift, buckets }
    }

    #[inline]
    pub fn find(&self, placed: &[Placed], address: u64) -> Option<At> {
        let bucket = usize::try_from(address.checked_sub(self.base)? >> self.shift).ok()?;
        let &[start, end, ..] = self.buckets.get(bucket..)? else { return None };
        let at = start + placed[start as usize..end as usize].partition_point(|it| it.address < address) as u32;
        (at < end && placed[at as usize].address == address).then_some(At(at))
    }
}
