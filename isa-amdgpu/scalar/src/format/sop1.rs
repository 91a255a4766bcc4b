//! The formats of SOP1.

use base::operand::scalar::ReturningMessage;
use base::operand::*;
use base::property::{ANSWERS_LATER, INDEXES_SCALARS};
use base::reg::M0;
use base::{Amdgpu, Format};

/// A result and a source.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop1<D: DataType = B32, S: DataType = D> {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The source.
    pub ssrc0: SSrc<S>,
}

/// A result of which only a part changes.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{sdst}, {ssrc0}", mir(sdst, ssrc0, sdst))]
#[format(encoding(101111101 sdst[6:0] opcode[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop1Tied<D: DataType = B32> {
    /// The register that is read and written.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The source.
    pub ssrc0: SSrc,
}

/// A source whose number is indexed, and which therefore is a register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] ssrc0[7:0]), properties(INDEXES_SCALARS))]
#[non_exhaustive]
pub struct Sop1IndexedSource<D: DataType = B32> {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The register that the index counts from.
    pub ssrc0: SReg<D, { takes::SCALAR }>,
}

/// A result whose number is indexed. The register that is named need not be the one that is written.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] ssrc0[7:0]), properties(INDEXES_SCALARS))]
#[non_exhaustive]
pub struct Sop1IndexedResult<D: DataType = B32> {
    /// The register that the index counts from.
    pub sdst: SReg<D>,
    /// The source.
    pub ssrc0: SSrc<D>,
}

/// Only a result.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] ????????))]
#[non_exhaustive]
pub struct Sop1Result {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<B64>,
}

/// Only a source.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 ??????? opcode[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop1Source {
    /// The source.
    pub ssrc0: SSrc,
}

/// Only a source, which is a register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 ??????? opcode[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop1Register<S: DataType = B32> {
    /// The source.
    pub ssrc0: SReg<S, { takes::SCALAR }>,
}

/// A message and its answer.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] message[7:0]), properties(ANSWERS_LATER))]
#[non_exhaustive]
pub struct Sop1Message<D: DataType = B32> {
    /// The answer.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The message.
    pub message: ReturningMessage,
}

/// An operation on a barrier.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 ??????? opcode[7:0] barrier[7:0]))]
#[format(mir(barrier, suffix = "_IMM"), mir(suffix = "_M0", set(barrier = M0)))]
#[non_exhaustive]
pub struct Sop1Barrier {
    /// Which barrier.
    pub barrier: SSrc<B32, { takes::M0 | takes::INLINE }>,
}

/// A question about a barrier.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(101111101 sdst[6:0] opcode[7:0] barrier[7:0]), properties(ANSWERS_LATER))]
#[format(mir(sdst, barrier, suffix = "_IMM"), mir(sdst, suffix = "_M0", set(barrier = M0)))]
#[non_exhaustive]
pub struct Sop1BarrierResult {
    /// The result.
    #[operand(def)]
    pub sdst: SReg,
    /// Which barrier.
    pub barrier: SSrc<B32, { takes::M0 | takes::INLINE }>,
}
