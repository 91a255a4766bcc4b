//! The hazards that wait states cure, outside the matrix core.

use crate::facts::Generation::*;
use crate::facts::file::{EXEC, HARDWARE, M0, SCALAR, SGPR, VCC, VECTOR, VGPR};
use crate::facts::kind::*;
use crate::facts::role::{DATA, LANE, SOURCE};
use crate::hazards::row::{Row, a, hazard};

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    hazard(&VALU_SGPR_VMEM, Gfx803..=Gfx950, a(VALU).writes(SCALAR), a(VMEM).reads(SCALAR)).states(5),
    hazard(&VALU_SGPR_SMEM, Gfx600..=Gfx600, a(VALU).writes(SCALAR), a(SMEM).reads(SCALAR)).states(4),
    hazard(&SALU_SGPR_SMEM, Gfx600..=Gfx600, a(SALU).writes(SCALAR), a(SCALAR_BUFFER).reads(SCALAR)).states(4),
    hazard(&VALU_SGPR_LANE_SELECT, Gfx600..=Gfx950, a(VALU).writes(SCALAR), a(READLANE | WRITELANE).uses(LANE, SCALAR)).states(4),
    hazard(&VALU_VCC_DIV_FMAS, Gfx600..=Gfx950, a(VALU).writes(VCC), a(DIV_FMAS)).states(4),
    hazard(&VALU_ZERO_FLAG, Gfx600..=Gfx950, a(VALU).writes(VCC | EXEC), a(READS_ZERO_FLAG)).states(5),
    hazard(&VALU_VGPR_DPP, Gfx803..=Gfx950, a(VALU).writes(VGPR), a(DPP).uses(SOURCE, VGPR)).states(2),
    hazard(&VALU_EXEC_DPP, Gfx803..=Gfx950, a(VALU).writes(EXEC), a(DPP)).states(5),

    hazard(&SETREG_GETREG, Gfx600..=Gfx950, a(SALU).writes(HARDWARE), a(SALU).reads(HARDWARE)).states(2),
    hazard(&SETREG_SETREG, Gfx600..=Gfx700, a(SALU).writes(HARDWARE), a(SALU).writes(HARDWARE)).states(1),
    hazard(&SETREG_SETREG, Gfx803..=Gfx950, a(SALU).writes(HARDWARE), a(SALU).writes(HARDWARE)).states(2),
    hazard(&SETREG_SKIP, Gfx600..=Gfx950, a(SETS_SKIP), a(VALU | VMEM | LDS | EXPORT)).states(2),
    hazard(&SETREG_RFE, Gfx803..=Gfx950, a(SETS_TRAP_STATUS), a(RFE)).states(1),

    hazard(&M0_SENDMSG, Gfx803..=Gfx950, a(SALU).writes(M0), a(SENDMSG)).states(1),
    hazard(&M0_GDS, Gfx803..=Gfx950, a(SALU).writes(M0), a(GDS)).states(1),
    hazard(&M0_MOVREL, Gfx900..=Gfx950, a(SALU).writes(M0), a(MOVREL)).states(1),
    hazard(&M0_LDS, Gfx900..=Gfx950, a(SALU).writes(M0), a(BY_M0)).states(1),

    hazard(&WIDE_STORE_DATA, Gfx700..=Gfx90a, a(WIDE_STORE).uses(DATA, VECTOR), a(VALU).writes(VECTOR)).states(1),
    hazard(&WIDE_STORE_DATA, Gfx942..=Gfx950, a(WIDE_STORE).uses(DATA, VECTOR), a(VALU).writes(VECTOR)).states(2),

    hazard(&TRANS_FORWARD, Gfx942..=Gfx950, a(TRANS).writes(VGPR), a(VALU).but(TRANS).reads(VGPR)).states(1),
    hazard(&DST_SEL_FORWARD, Gfx942..=Gfx950, a(PARTIAL).writes(VGPR), a(VALU).reads(VGPR)).states(1),
    hazard(&VALU_SGPR_VALU, Gfx942..=Gfx950, a(VALU).writes(SGPR | M0), a(VALU).reads(SGPR | M0)).states(2),
    hazard(&VALU_VCC_VALU, Gfx942..=Gfx950, a(VALU).writes(VCC), a(VALU).reads(VCC)).states(2),
    hazard(&VALU_EXEC_LANE, Gfx942..=Gfx950, a(VALU).writes(EXEC), a(READLANE | WRITELANE)).states(4),
    hazard(&VALU_VGPR_READLANE, Gfx942..=Gfx950, a(VALU).writes(VGPR), a(READLANE).reads(VGPR)).states(1),
    hazard(&VALU_VGPR_PERMLANE, Gfx950..=Gfx950, a(VALU).writes(VGPR), a(PERMLANE).reads(VGPR)).states(2),
    hazard(&super::dependencies::CMPX_PERMLANE, Gfx950..=Gfx950, a(VALU).writes(EXEC), a(PERMLANE)).states(4),

    hazard(&NSA_BUFFER, Gfx1010..=Gfx1010, a(LONG_NSA), a(ODD_OFFSET)).states(1),
    hazard(&FLOAT_ATOMIC_DENORM_MODE, Gfx1010..=Gfx1030, a(FLOAT_ATOMIC), a(DENORM_MODE)).states(3).until(a(VALU | WAIT)),
];

rules! {
    VALU_SGPR_VMEM = "valu-sgpr-vmem",
    "From GFX8 to gfx950, vector memory reads a scalar register 5 wait states after the vector ALU has written it.",
    "gfx900": "v_readfirstlane_b32 s4, v0", "s_nop 4", "buffer_load_dword v1, off, s[0:3], s4";

    VALU_SGPR_SMEM = "valu-sgpr-smem",
    "On GFX6, a scalar load reads a register 4 wait states after the vector ALU has written it.",
    "gfx600": "v_readfirstlane_b32 s0, v0", "s_nop 3", "s_load_dword s4, s[0:1], 0";

    SALU_SGPR_SMEM = "salu-sgpr-smem",
    "On GFX6, a scalar load from a buffer reads a register 4 wait states after the scalar ALU has written it.",
    "gfx600": "s_mov_b32 s3, 0", "s_nop 3", "s_buffer_load_dword s4, s[0:3], 0";

    VALU_SGPR_LANE_SELECT = "valu-sgpr-lane-select",
    "Up to gfx950, a scalar register selects a lane 4 wait states after the vector ALU has written it.",
    "gfx900": "v_readfirstlane_b32 s4, v0", "s_nop 3", "v_readlane_b32 s5, v1, s4";

    VALU_VCC_DIV_FMAS = "valu-vcc-div-fmas",
    "Up to gfx950, `v_div_fmas` comes 4 wait states after the vector ALU has written `vcc`.",
    "gfx900": "v_cmp_lt_f32 vcc, v0, v1", "s_nop 3", "v_div_fmas_f32 v2, v3, v4, v5";

    VALU_ZERO_FLAG = "valu-zero-flag",
    "Up to gfx950, `vccz` or `execz` is a source of the vector ALU 5 wait states after that has written `vcc` or \
     `exec`.",
    "gfx900": "v_cmp_lt_f32 vcc, v0, v1", "s_nop 4", "v_mov_b32 v2, src_vccz";

    VALU_VGPR_DPP = "valu-vgpr-dpp",
    "From GFX8 to gfx950, DPP reads a vector register 2 wait states after the vector ALU has written it.",
    "gfx900": "v_mov_b32 v0, 1", "s_nop 1", "v_mov_b32 v1, v0 row_shr:1";

    VALU_EXEC_DPP = "valu-exec-dpp",
    "From GFX8 to gfx950, DPP comes 5 wait states after the vector ALU has written `exec`.",
    "gfx900": "v_cmpx_lt_f32 vcc, v2, v3", "s_nop 4", "v_mov_b32 v1, v0 row_shr:1";

    SETREG_GETREG = "setreg-getreg",
    "Up to gfx950, a hardware register is read 2 wait states after any of its bits were set.",
    "gfx900": "s_setreg_b32 hwreg(HW_REG_MODE), s0", "s_nop 1", "s_getreg_b32 s1, hwreg(HW_REG_MODE)";

    SETREG_SETREG = "setreg-setreg",
    "Up to gfx950, a hardware register is set again after 2 wait states, or 1 before GFX8.",
    "gfx900": "s_setreg_b32 hwreg(HW_REG_MODE), s0", "s_nop 1", "s_setreg_b32 hwreg(HW_REG_MODE), s1";

    SETREG_SKIP = "setreg-skip",
    "Up to gfx950, a vector instruction comes 2 wait states after `s_setreg` has set the mode's bit `vskip`.",
    "gfx900": "s_setreg_b32 hwreg(HW_REG_MODE, 28, 1), s0", "s_nop 1", "v_mov_b32 v0, 0";

    SETREG_RFE = "setreg-rfe",
    "From GFX8 to gfx950, a trap handler returns 1 wait state after it has set TRAPSTS.",
    "gfx900": "s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0", "s_nop 0", "s_rfe_b64 s[2:3]";

    M0_SENDMSG = "m0-sendmsg",
    "From GFX8 to gfx950, a message or trace data is sent 1 wait state after the scalar ALU has written `m0`.",
    "gfx900": "s_mov_b32 m0, s0", "s_nop 0", "s_sendmsg sendmsg(MSG_INTERRUPT)";

    M0_GDS = "m0-gds",
    "From GFX8 to gfx950, a GDS access comes 1 wait state after the scalar ALU has written `m0`.",
    "gfx900": "s_mov_b32 m0, s0", "s_nop 0", "ds_write_b32 v0, v1 gds";

    M0_MOVREL = "m0-movrel",
    "On GFX9, a scalar move by index comes 1 wait state after the scalar ALU has written `m0`.",
    "gfx900": "s_mov_b32 m0, s0", "s_nop 0", "s_movrels_b32 s1, s2";

    M0_LDS = "m0-lds",
    "On GFX9, what takes a place in LDS from `m0` comes 1 wait state after the scalar ALU has written that: a load to \
     LDS, an access by lane, an interpolation, or `lds_direct`.",
    "gfx900": "s_mov_b32 m0, s0", "s_nop 0", "ds_write_addtid_b32 v0";

    WIDE_STORE_DATA = "wide-store-data",
    "From GFX7 to gfx950, the vector ALU overwrites the data of a store or atomic of over 64 bits after 1 wait state, \
     or 2 from gfx942. Images, and buffers with a scalar register as their offset, are exempt.",
    "gfx900": "global_store_dwordx4 v[0:1], v[4:7], off", "s_nop 0", "v_mov_b32 v4, 0";

    TRANS_FORWARD = "trans-forward",
    "On gfx942 and gfx950, another kind of VALU reads the result of a transcendental after 1 wait state.",
    "gfx942": "v_exp_f32 v0, v1", "s_nop 0", "v_add_f32 v2, v0, v0";

    DST_SEL_FORWARD = "dst-sel-forward",
    "On gfx942 and gfx950, the vector ALU reads a register 1 wait state after a write to a part of it: by `dst_sel`, \
     by `op_sel`, or of 4-bit floats.",
    "gfx942": "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1", "s_nop 0", "v_add_f32 v2, v0, v0";

    VALU_SGPR_VALU = "valu-sgpr-valu",
    "On gfx942 and gfx950, the vector ALU reads a scalar register 2 wait states after it has written that.",
    "gfx942": "v_readfirstlane_b32 s4, v0", "s_nop 1", "v_mov_b32 v1, s4";

    VALU_VCC_VALU = "valu-vcc-valu",
    "On gfx942 and gfx950, the vector ALU reads `vcc` 2 wait states after it has written that, as a carry too.",
    "gfx942": "v_cmp_lt_f32 vcc, v0, v1", "s_nop 1", "v_cndmask_b32 v2, v0, v1, vcc";

    VALU_EXEC_LANE = "valu-exec-lane",
    "On gfx942 and gfx950, a single lane is read or written 4 wait states after the vector ALU has written `exec`.",
    "gfx942": "v_cmpx_lt_f32 vcc, v2, v3", "s_nop 3", "v_readfirstlane_b32 s4, v0";

    VALU_VGPR_READLANE = "valu-vgpr-readlane",
    "On gfx942 and gfx950, a single lane of a register is read 1 wait state after the vector ALU has written it.",
    "gfx942": "v_mov_b32 v0, 1", "s_nop 0", "v_readfirstlane_b32 s4, v0";

    VALU_VGPR_PERMLANE = "valu-vgpr-permlane",
    "On gfx950, the lanes of a register are swapped 2 wait states after the vector ALU has written it.",
    "gfx950": "v_mov_b32 v0, 1", "s_nop 1", "v_permlane32_swap_b32 v0, v1";

    NSA_BUFFER = "nsa-buffer",
    "On gfx101x, a buffer access whose offset has bit 1 or 2 does not directly follow an image access of 16 bytes or \
     more.",
    "gfx1010": "image_sample_d v[0:3], [v4, v6, v8, v10, v12, v14], s[0:7], s[8:11] dmask:0xf dim:SQ_RSRC_IMG_2D",
    "s_nop 0", "buffer_load_dword v20, off, s[12:15], 0 offset:4";

    FLOAT_ATOMIC_DENORM_MODE = "float-atomic-denorm-mode",
    "On GFX10, `s_denorm_mode` comes 3 wait states, a VALU or a wait after an atomic on floats.",
    "gfx1030": "global_atomic_fmax v[0:1], v2, off", "s_nop 2", "s_denorm_mode 3";
}
