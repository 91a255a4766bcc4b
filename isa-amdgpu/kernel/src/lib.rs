//! Kernels: their descriptors and metadata, and the checks of those against each other and against the code.
//!
//! Use it as `isa_amdgpu::kernel`.
#![no_std]

extern crate alloc;

mod code;
mod descriptor;
mod field;
mod kernel;
mod limits;
pub mod metadata;
mod problem;
pub mod rules;

pub use code::{Around, CHECK};
pub use descriptor::{Descriptor, Setting, reserved_sgprs};
pub use field::Field;
pub use kernel::{Kernel, Kernels};
pub use problem::{Place, Problem};
