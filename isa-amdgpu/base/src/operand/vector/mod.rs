//! The modifiers of the vector unit, which packed arithmetic and graphics share.

pub mod dpp;
pub mod modifier;
pub mod signature;
