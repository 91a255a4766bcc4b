//! The formats that the pseudo-instructions share.

pub(super) mod fields;

use isa_core::Operand;

use base::{Amdgpu, Format};

/// A result and a source.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu)]
#[non_exhaustive]
pub struct Unary<D: Operand, S: Operand> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The source.
    pub src: S,
}

/// A result and two sources.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu)]
#[non_exhaustive]
pub struct Binary<D: Operand, S: Operand> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The left side.
    pub src0: S,
    /// The right side.
    pub src1: S,
}
