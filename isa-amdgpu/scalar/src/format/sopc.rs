//! The formats of SOPC.

use base::operand::scalar::IndexMode;
use base::operand::*;
use base::reg::SCC;
use base::{Amdgpu, Format};

/// Two sources.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, writes(SCC), encoding(101111110 opcode[6:0] ssrc1[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sopc<A: DataType = B32, B: DataType = A> {
    /// The first source.
    pub ssrc0: SSrc<A>,
    /// The second source.
    pub ssrc1: SSrc<B>,
}

/// An index and the operands that it applies to.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111110 opcode[6:0] 0000 mode[3:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct SopcIndex {
    /// The index.
    pub ssrc0: SSrc,
    /// The operands.
    pub mode: IndexMode,
}
