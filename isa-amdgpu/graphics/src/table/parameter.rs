//! Interpolation from GFX11, which first loads an attribute's parameters into a register.

use crate::format::parameter::*;
use base::feature::{GFX11_UP, GFX12};
use base::operand::{F16, F32};
use base::reg::MODE;

base::instructions! {
    /// Loading parameters, and interpolation from registers.
    pub(crate) static PARAMETERS, each(requires = GFX11_UP);

    /// Loads the three parameters of an attribute into the first three of each four lanes.
    #[instruction(name = "lds_param_load", opcode = 0, renamed(GFX12 => "ds_param_load"))]
    #[instruction(llvm("LDS_PARAM_LOAD", "DS_PARAM_LOAD"))]
    pub type LdsParamLoad = Row<LoadParameters>;
    /// Loads one value from the local data share into every lane. `m0` gives its address and type.
    #[instruction(name = "lds_direct_load", opcode = 1, renamed(GFX12 => "ds_direct_load"))]
    #[instruction(llvm("LDS_DIRECT_LOAD", "DS_DIRECT_LOAD"))]
    pub type LdsDirectLoad = Row<LoadDirect>;

    /// Computes `P0 + i * P10`.
    #[instruction(name = "v_interp_p10_f32", opcode = 0, reads(MODE))]
    pub type VInterpP10F32 = Row<Vinterp>;
    /// Adds `j * P20` to the first step.
    #[instruction(name = "v_interp_p2_f32", opcode = 1, reads(MODE))]
    pub type VInterpP2F32Inreg = Row<Vinterp>;
    /// Computes `P0 + i * P10` in single precision from half-precision parameters.
    #[instruction(name = "v_interp_p10_f16_f32", opcode = 2, reads(MODE))]
    pub type VInterpP10F16F32 = Row<Vinterp<F32, F16, F16>>;
    /// Adds `j * P20` to the first step, and rounds to half precision.
    #[instruction(name = "v_interp_p2_f16_f32", opcode = 3, reads(MODE))]
    pub type VInterpP2F16F32 = Row<Vinterp<F16, F16, F32>>;
    /// As `v_interp_p10_f16_f32`, always rounding towards zero.
    #[instruction(name = "v_interp_p10_rtz_f16_f32", opcode = 4)]
    pub type VInterpP10RtzF16F32 = Row<Vinterp<F32, F16, F16>>;
    /// As `v_interp_p2_f16_f32`, always rounding towards zero.
    #[instruction(name = "v_interp_p2_rtz_f16_f32", opcode = 5)]
    pub type VInterpP2RtzF16F32 = Row<Vinterp<F16, F16, F32>>;
}
