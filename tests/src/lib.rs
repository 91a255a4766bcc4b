//! What the tests share.

pub mod sample;
pub mod tiny;
