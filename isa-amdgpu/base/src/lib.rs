//! What the families of `isa-amdgpu` share: the architecture, its operands and rules, and program control (SOPP).
//!
//! Each family is a crate on top of this one, so that they compile side by side. Use them through `isa-amdgpu`.
#![no_std]

mod arch;
#[cfg(feature = "alloc")]
mod buffer;
mod declare;
pub mod feature;
pub mod format;
pub mod mir;
pub mod operand;
pub mod property;
pub mod reg;
pub mod rules;
pub mod specifier;
pub mod subtarget;
pub mod table;

pub use arch::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS};
pub use declare::Format;

/// A processor with its features.
///
/// It parses from a name (`gfx90a`) or a target id (`gfx90a:xnack+`), with any features after a comma
/// (`gfx1100,+wavefrontsize64`).
pub type Subtarget = isa_core::Subtarget<Amdgpu>;
