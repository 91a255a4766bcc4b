//! The modifiers of the vector unit, which packed arithmetic and graphics share.

pub(crate) mod dpp;
#[cfg_attr(not(feature = "valu"), allow(dead_code))]
pub(crate) mod modifier;
