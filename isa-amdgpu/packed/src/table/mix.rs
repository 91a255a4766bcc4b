//! Multiply-adds whose sources are each a single-precision float or either half of a register.

use isa_core::{Context, Half, Inst, Instruction};

use crate::format::mix::*;
use crate::operand::per_operand::{PerOperand, THREE, lists_from_marks};
use base::Amdgpu;
use base::feature::{FMA_MIX_INSTS, MAD_MIX_INSTS, REAL_TRUE16};
use base::operand::takes::{HALVES, VGPR};
use base::operand::{F16, F32, VReg};
use base::reg::{EXEC, MODE};
use base::rules::constant_bus;

fn expand_to_half(context: &Context<'_>, emit: &mut dyn FnMut(Inst)) {
    let Some(result) = context.get("vdst").reg() else { return };
    let real = if result.half() == Some(Half::High) { VFmaMixhiF16::DEFINITION } else { VFmaMixloF16::DEFINITION };
    let mut inst = Inst::blank(real.descriptor());
    for (info, value) in real.descriptor().operands().iter().zip(inst.values_mut()) {
        *value = if info.def || info.tied.is_some() { result.with_half(None).value() } else { context.get(info.name) };
    }
    emit(inst);
}

base::instructions! {
    /// Multiply-adds of mixed precision.
    pub(crate) static MIX;

    /// Multiplies and adds, giving a single-precision float. The product is rounded, and denormals are flushed.
    #[instruction(name = "v_mad_mix_f32", opcode = 0x20, requires = MAD_MIX_INSTS)]
    pub type VMadMixF32 = Row<Mix<F32>>;
    /// As `v_mad_mix_f32`, giving a half-precision float in the low half of the result.
    #[instruction(name = "v_mad_mixlo_f16", opcode = 0x21, requires = MAD_MIX_INSTS)]
    pub type VMadMixloF16 = Row<Mix<F16>>;
    /// As `v_mad_mix_f32`, giving a half-precision float in the high half of the result.
    #[instruction(name = "v_mad_mixhi_f16", opcode = 0x22, requires = MAD_MIX_INSTS)]
    pub type VMadMixhiF16 = Row<Mix<F16>>;
    /// Multiplies and adds with one rounding, giving a single-precision float.
    #[instruction(name = "v_fma_mix_f32", opcode = 0x20, requires = FMA_MIX_INSTS)]
    pub type VFmaMixF32 = Row<Mix<F32>>;
    /// Multiplies and adds with one rounding, giving a half-precision float in the low half of the result.
    #[instruction(name = "v_fma_mixlo_f16", opcode = 0x21, requires = FMA_MIX_INSTS)]
    pub type VFmaMixloF16 = Row<Mix<F16>>;
    /// Multiplies and adds with one rounding, giving a half-precision float in the high half of the result.
    #[instruction(name = "v_fma_mixhi_f16", opcode = 0x22, requires = FMA_MIX_INSTS)]
    pub type VFmaMixhiF16 = Row<Mix<F16>>;

    /// Stands for `v_fma_mixlo_f16` or `v_fma_mixhi_f16`, whichever writes the half that its result is.
    #[instruction(isa = Amdgpu, requires = REAL_TRUE16, expands = expand_to_half, reads(MODE, EXEC), rules(constant_bus))]
    #[instruction(syntax = "v_fma_mix_f16 {vdst}, {src0}, {src1}, {src2}\
        {? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? {clamp}}")]
    #[instruction(mir(
        vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, op_sel, op_sel_hi,
        suffix = "_t16", hook = lists_from_marks
    ))]
    pub struct VFmaMixF16 {
        /// The result: a half of a register.
        #[operand(def)]
        pub vdst: VReg<F16, { VGPR | HALVES }>,
        /// The first factor.
        pub src0: Source,
        /// The second factor.
        pub src1: Source,
        /// The addend.
        pub src2: Source,
        /// Which half-precision sources are in the high half.
        #[operand(default, class = THREE)]
        pub op_sel: PerOperand,
        /// Which sources are half-precision.
        #[operand(default, class = THREE)]
        pub op_sel_hi: PerOperand,
        /// Clamps the result to 0 to 1.
        #[operand(default)]
        pub clamp: bool,
    }
}
