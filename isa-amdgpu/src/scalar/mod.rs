//! The scalar unit: arithmetic, program control and scalar memory.

use isa_core::{Format, instructions};

use crate::Amdgpu;
use crate::feature::*;
use crate::operand::*;

/// One result and one source.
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

instructions! {
    /// The scalar instructions.
    pub static INSTRUCTIONS;

    /// Copies 32 bits.
    #[instruction(name = "s_mov_b32", opcode(GFX6 | GFX7 | GFX10 => 3, GFX8 | GFX9 | GFX11 | GFX12 => 0))]
    pub struct SMovB32(pub Sop1);
    /// Copies 64 bits.
    #[instruction(name = "s_mov_b64", opcode(GFX6 | GFX7 | GFX10 => 4, GFX8 | GFX9 | GFX11 | GFX12 => 1))]
    pub struct SMovB64(pub Sop1<B64>);
}
