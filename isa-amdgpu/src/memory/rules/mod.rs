//! The rules that several of the formats share.

pub(crate) mod image;
