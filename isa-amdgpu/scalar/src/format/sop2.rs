//! The formats of SOP2.

use base::operand::*;
use base::{Amdgpu, Format};

/// A result and two sources.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(10 opcode[6:0] sdst[6:0] ssrc1[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop2<D: DataType = B32, A: DataType = D, B: DataType = A> {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The first source.
    pub ssrc0: SSrc<A>,
    /// The second source.
    pub ssrc1: SSrc<B>,
}

/// Two sources whose product is added to the result.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(10 opcode[6:0] sdst[6:0] ssrc1[7:0] ssrc0[7:0]), mir(sdst, ssrc0, ssrc1, sdst))]
#[non_exhaustive]
pub struct Sop2Accumulate<D: DataType> {
    /// The register that is read and written.
    #[operand(def)]
    pub sdst: SReg<D>,
    /// The first source.
    pub ssrc0: SSrc<D>,
    /// The second source.
    pub ssrc1: SSrc<D>,
}

/// Two factors and a constant addend.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(10 opcode[6:0] sdst[6:0] ssrc1[7:0] ssrc0[7:0]))]
#[format(syntax = "{sdst}, {ssrc0}, {ssrc1}, {literal}")]
#[non_exhaustive]
pub struct Sop2Addend {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<F32>,
    /// The first source.
    pub ssrc0: SSrc<F32>,
    /// The second source.
    pub ssrc1: SSrc<F32>,
    /// The constant.
    #[operand(implied)]
    pub literal: SSrc<F32, { takes::LITERAL }>,
}

/// A factor, a constant factor and an addend.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(10 opcode[6:0] sdst[6:0] ssrc1[7:0] ssrc0[7:0]))]
#[format(syntax = "{sdst}, {ssrc0}, {literal}, {ssrc1}")]
#[non_exhaustive]
pub struct Sop2Factor {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<F32>,
    /// The first source.
    pub ssrc0: SSrc<F32>,
    /// The constant.
    #[operand(implied)]
    pub literal: SSrc<F32, { takes::LITERAL }>,
    /// The second source.
    pub ssrc1: SSrc<F32>,
}

/// Two sources and no result.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, encoding(10 opcode[6:0] ??????? ssrc1[7:0] ssrc0[7:0]))]
#[non_exhaustive]
pub struct Sop2Control<B: DataType, const TAKES: u32> {
    /// The first source.
    pub ssrc0: SSrc<B64, TAKES>,
    /// The second source.
    pub ssrc1: SSrc<B, TAKES>,
}
