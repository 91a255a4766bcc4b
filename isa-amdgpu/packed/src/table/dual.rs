//! Dual issue: two vector operations in one instruction.

use crate::format::dual as shape;
use crate::format::dual::Dual;
use crate::operand::dual::Operation;
use base::feature::GFX12;

/// A row gives a variant of [`DualOp`], for the Y half. One that can be either half also gives an instruction.
macro_rules! operations {
    (
        either { $(
            #[doc = $doc:tt]
            $op:ident, $x:ident = $opcode:tt, $name:tt, $llvm:tt, $shape:ident $(, $when:ident => $new_name:tt)?;
        )* }
        second { $(#[doc = $y_doc:tt] $y_op:ident = $y_opcode:tt, $y_name:tt, $y_llvm:tt, $y_shape:ident;)* }
    ) => {
        /// The operation of the second half of a [`Dual`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DualOp {
            $(#[doc = $doc] $op = $opcode,)*
            $(#[doc = $y_doc] $y_op = $y_opcode,)*
        }

        pub(crate) const OPERATIONS: &[Operation] = &[
            $(Operation {
                op: DualOp::$op,
                mnemonic: $name,
                replaced: &[$(($when.predicate(), $new_name))?],
                llvm: $llvm,
                shape: <shape::$shape as shape::Shape>::ID,
            },)*
            $(Operation {
                op: DualOp::$y_op,
                mnemonic: $y_name,
                replaced: &[],
                llvm: $y_llvm,
                shape: <shape::$y_shape as shape::Shape>::ID,
            },)*
        ];

        base::instructions! {
            /// Dual instructions, by their first half.
            pub(crate) static DUAL;

            $(
                #[doc = $doc]
                #[instruction(name = $name, opcode = $opcode, llvm = $llvm $(, replaced($when => $new_name))?)]
                pub struct $x(pub Dual<shape::$shape>);
            )*
        }
    };
}

operations! {
    either {
        /// Multiplies floats and adds the product to the result, with one rounding.
        FmacF32, VDualFmacF32 = 0, "v_dual_fmac_f32", "V_DUAL_FMAC_F32_e32", Accumulate;
        /// Multiplies floats and adds a literal, with one rounding.
        FmaakF32, VDualFmaakF32 = 1, "v_dual_fmaak_f32", "V_DUAL_FMAAK_F32", LiteralAddend;
        /// Multiplies a float by a literal and adds a float, with one rounding.
        FmamkF32, VDualFmamkF32 = 2, "v_dual_fmamk_f32", "V_DUAL_FMAMK_F32", LiteralFactor;
        /// Multiplies floats.
        MulF32, VDualMulF32 = 3, "v_dual_mul_f32", "V_DUAL_MUL_F32_e32", Floats;
        /// Adds floats.
        AddF32, VDualAddF32 = 4, "v_dual_add_f32", "V_DUAL_ADD_F32_e32", Floats;
        /// Subtracts the second float from the first.
        SubF32, VDualSubF32 = 5, "v_dual_sub_f32", "V_DUAL_SUB_F32_e32", Floats;
        /// Subtracts the first float from the second.
        SubrevF32, VDualSubrevF32 = 6, "v_dual_subrev_f32", "V_DUAL_SUBREV_F32_e32", Floats;
        /// Multiplies floats, where 0 times anything is 0.
        MulDx9ZeroF32, VDualMulDx9ZeroF32 = 7, "v_dual_mul_dx9_zero_f32", "V_DUAL_MUL_LEGACY_F32_e32", Floats;
        /// Copies a word.
        MovB32, VDualMovB32 = 8, "v_dual_mov_b32", "V_DUAL_MOV_B32_e32", Move;
        /// Takes the second source in the lanes that are set in `vcc_lo`, and the first in the others.
        CndmaskB32, VDualCndmaskB32 = 9, "v_dual_cndmask_b32", "V_DUAL_CNDMASK_B32_e32", Select;
        /// Takes the greater float, preferring a number to a NaN.
        MaxF32, VDualMaxF32 = 10, "v_dual_max_f32", "V_DUAL_MAX_F32_e32", Floats, GFX12 => "v_dual_max_num_f32";
        /// Takes the lesser float, preferring a number to a NaN.
        MinF32, VDualMinF32 = 11, "v_dual_min_f32", "V_DUAL_MIN_F32_e32", Floats, GFX12 => "v_dual_min_num_f32";
        /// Adds the dot product of two half-precision floats to the result.
        Dot2accF32F16, VDualDot2accF32F16 = 12, "v_dual_dot2acc_f32_f16", "V_DUAL_DOT2C_F32_F16_e32", DotF16;
        /// Adds the dot product of two bfloat16 to the result.
        Dot2accF32Bf16, VDualDot2accF32Bf16 = 13, "v_dual_dot2acc_f32_bf16", "V_DUAL_DOT2C_F32_BF16_e32", DotBF16;
    }
    second {
        /// Adds integers, without a carry.
        AddNcU32 = 16, "v_dual_add_nc_u32", "V_DUAL_ADD_U32_e32", Integers;
        /// Shifts the second source left by the first.
        LshlrevB32 = 17, "v_dual_lshlrev_b32", "V_DUAL_LSHLREV_B32_e32", Integers;
        /// Takes the bits that are set in both sources.
        AndB32 = 18, "v_dual_and_b32", "V_DUAL_AND_B32_e32", Integers;
    }
}
