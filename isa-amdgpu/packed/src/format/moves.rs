//! The formats of the moves that serve the matrix instructions.

use crate::operand::per_operand::{PerOperand, TWO, lists_from_marks};
use base::feature::{GFX950_INSTS, MAI_INSTS};
use base::operand::takes::{INLINE, SCALAR, VGPR};
use base::operand::{B32, Src, VReg};
use base::property::VECTOR;
use base::reg::EXEC;
use base::rules::constant_bus;
use base::{Amdgpu, Format};

/// A copy between register files. The parameters are what each side [`takes`](base::operand::takes).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), requires = MAI_INSTS, reads(EXEC), mir(vdst, src0, suffix = "_e64"))]
#[format(encoding(110100111 opcode[6:0] 0 1 000 000 vdst[7:0]; 000 11 000000000 000000000 src0[8:0]))]
#[format(properties(VECTOR))]
#[non_exhaustive]
pub struct AccumulatorMove<const TO: u32, const FROM: u32> {
    /// The result.
    #[operand(def)]
    pub vdst: VReg<B32, TO>,
    /// The source.
    pub src0: Src<B32, FROM>,
}

/// Two scales and where they are in their registers.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), requires = GFX950_INSTS, reads(EXEC), rules(constant_bus))]
#[format(syntax = "{src0}, {src1}{? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}", properties(VECTOR))]
#[format(encoding(110100111 opcode[6:0] 0 1 0 op_sel[1:0] 000 00000000; 000 op_sel_hi[1:0] 000000000 src1[8:0] src0[8:0]))]
#[format(mir(marks(src0), src0, marks(src1), src1, op_sel, op_sel_hi, hook = lists_from_marks))]
#[non_exhaustive]
pub struct LoadScales {
    /// Holds the exponent that scales A.
    pub src0: Src<B32, { VGPR | SCALAR | INLINE }>,
    /// Holds the exponent that scales B.
    pub src1: Src<B32, { VGPR | SCALAR | INLINE }>,
    /// The low bit of the number of the byte that holds each exponent.
    #[operand(default, class = TWO)]
    pub op_sel: PerOperand,
    /// The high bit of the number of the byte that holds each exponent. By default both are set.
    #[operand(default = PerOperand::new(0b11), class = TWO)]
    pub op_sel_hi: PerOperand,
}
