//! Running out of memory refuses a file. Large lists grow with `try_reserve`; small allocations cannot fail gently, so
//! each step that makes many first checks that there is room for them.

use std::collections::TryReserveError;

/// More than the small allocations of a few thousand statements take.
pub(crate) const SPARE_BYTES: usize = 16 << 20;

/// Fails unless this much more memory can be had.
pub(crate) fn probe(bytes: usize) -> Result<(), TryReserveError> {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes)
}
