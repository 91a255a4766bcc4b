//! The rules on vector register groups.
//!
//! How many registers an operand covers depends on the `vtype` in force, which an instruction does not show. So
//! `verify` reports only what is illegal under every `vtype`. Where you know it, [`verify_under`] is exact.

mod elements;
pub(crate) mod exact;
mod overlap;
mod setting;
pub mod shape;

pub use elements::group_size;
pub use exact::{RULES, verify_under, violation_under};
pub use overlap::{mask_overlap, one_width, segment_fits, source_overlap};
pub use setting::{least_length, portable_type, supported_type};
