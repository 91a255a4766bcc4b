//! Kernels: their descriptors and metadata, and the checks of those against each other and against the code. It comes
//! with the Cargo feature `flow`.

pub use ::kernel::{
    Around, CHECK, Descriptor, Field, Kernel, Kernels, Place, Problem, Setting, metadata, reserved_sgprs, rules,
};

#[cfg(all(doctest, feature = "scalar", feature = "valu"))]
#[doc = include_str!("../../docs/kernels.md")]
struct Manual;
