//! What survives a call, by calling convention.

use isa_core::Reg;
use isa_core::function::mir::CallMask;

use crate::reg::{F, V, X};

const fn x(first: u32, last: u32) -> Reg {
    X.reg(first).with_width((last - first + 1) as u8)
}

const RA: Reg = x(1, 1);
const S_LOW: Reg = x(8, 9);
const S_HIGH: Reg = x(18, 27);
const FS_LOW: Reg = F.reg(8).with_width(2);
const FS_HIGH: Reg = F.reg(18).with_width(10);
const VS_LOW: Reg = V.reg(1).with_width(7);
const VS_HIGH: Reg = V.reg(24).with_width(8);
const ALL_X: Reg = x(5, 31);
const ALL_E: Reg = x(5, 15);
const ALL_F: Reg = F.reg(0).with_width(32);
const ALL_V: Reg = V.reg(0).with_width(32);

/// The registers that survive a call under `ilp32` and `lp64`. The call itself writes `ra`.
pub const PRESERVED: &[Reg] = &[RA, S_LOW, S_HIGH];
/// Those that survive it under the conventions that pass floats in registers.
pub const PRESERVED_WITH_FLOATS: &[Reg] = &[RA, S_LOW, S_HIGH, FS_LOW, FS_HIGH];

pub(super) static MASKS: &[CallMask] = &[
    CallMask::new("csr_ilp32d_lp64d", 85, PRESERVED_WITH_FLOATS),
    CallMask::new("csr_ilp32f_lp64f", 73, PRESERVED_WITH_FLOATS),
    CallMask::new("csr_ilp32_lp64", 49, PRESERVED),
    CallMask::new("csr_ilp32e_lp64e", 14, &[RA, S_LOW]),
    CallMask::new("csr_ilp32d_lp64d_v", 170, &[RA, S_LOW, S_HIGH, FS_LOW, FS_HIGH, VS_LOW, VS_HIGH]),
    CallMask::new("csr_ilp32f_lp64f_v", 158, &[RA, S_LOW, S_HIGH, FS_LOW, FS_HIGH, VS_LOW, VS_HIGH]),
    CallMask::new("csr_ilp32_lp64_v", 134, &[RA, S_LOW, S_HIGH, VS_LOW, VS_HIGH]),
    CallMask::new("csr_noregs", 4, &[]),
    CallMask::new("csr_ipra", 7, &[RA]),
    CallMask::new("csr_rt_mostregs", 90, &[RA, x(5, 5), x(8, 27), x(29, 31)]),
    CallMask::new("csr_rt_mostregs_rve", 38, &[RA, x(5, 5), x(8, 15)]),
    CallMask::new("csr_interrupt", 101, &[RA, ALL_X]),
    CallMask::new("csr_interrupt_rve", 45, &[RA, ALL_E]),
    CallMask::new("csr_xlen_f32_interrupt", 165, &[RA, ALL_X, ALL_F]),
    CallMask::new("csr_xlen_f32_interrupt_rve", 109, &[RA, ALL_E, ALL_F]),
    CallMask::new("csr_xlen_f64_interrupt", 197, &[RA, ALL_X, ALL_F]),
    CallMask::new("csr_xlen_f64_interrupt_rve", 141, &[RA, ALL_E, ALL_F]),
    CallMask::new("csr_xlen_v_interrupt", 406, &[RA, ALL_X, ALL_V]),
    CallMask::new("csr_xlen_v_interrupt_rve", 350, &[RA, ALL_E, ALL_V]),
    CallMask::new("csr_xlen_f32_v_interrupt", 470, &[RA, ALL_X, ALL_F, ALL_V]),
    CallMask::new("csr_xlen_f32_v_interrupt_rve", 414, &[RA, ALL_E, ALL_F, ALL_V]),
    CallMask::new("csr_xlen_f64_v_interrupt", 502, &[RA, ALL_X, ALL_F, ALL_V]),
    CallMask::new("csr_xlen_f64_v_interrupt_rve", 446, &[RA, ALL_E, ALL_F, ALL_V]),
];
