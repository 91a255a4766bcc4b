//! Text and places in it. Nothing here knows what a statement means.

pub(crate) mod allowances;
pub(crate) mod encoding;
pub(crate) mod fault;
pub(crate) mod lex;
pub(crate) mod markers;
pub(crate) mod names;
pub(crate) mod number;
pub(crate) mod search;
pub(crate) mod source;
