//! The hazards that last until some instruction ends them, however long that takes.

use crate::facts::Generation::*;
use crate::facts::file::{EXEC, SCALAR, VCC, VECTOR, VGPR};
use crate::facts::kind::*;
use crate::facts::role::{RESULT, SOURCE};
use crate::hazards::row::Counted::{AsMemory, AsTranscendental};
use crate::hazards::row::{Row, Side, a, hazard};

const VCCZ_BRANCH: Side = a(BRANCH).that_is(CONTROL).reads(VCC);
/// These wait for all that the vector ALU has under way.
const DRAINS: Side = a(VMEM | LDS | EXPORT);
const NOT_FLAT: Kind = VMEM & !FLAT;
const SCALAR_LOAD: Side = a(SMEM).that_is(WITH_XNACK).but(STORE);
const VECTOR_LOAD: Side = a(VMEM).that_is(WITH_XNACK).but(STORE);

const VA_VDST: &str = "s_waitcnt_depctr depctr_va_vdst(0)";
const VM_VSRC: &str = "s_waitcnt_depctr depctr_vm_vsrc(0)";
const VSCNT: &str = "s_waitcnt_vscnt null, 0";

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    // A replay repeats the whole run, so no load of it may change what any of them reads.
    hazard(&XNACK_SMEM_CLAUSE, Gfx803..=Gfx1010, SCALAR_LOAD.reads(SCALAR), SCALAR_LOAD.writes(SCALAR)).until(a(ANY).but(SMEM)).insert("s_nop 0"),
    hazard(&XNACK_SMEM_CLAUSE, Gfx803..=Gfx1010, SCALAR_LOAD.that_is(WITH_XNACK | OVERWRITES_SOURCE), SCALAR_LOAD).states(1),
    hazard(&XNACK_SMEM_CLAUSE, Gfx803..=Gfx1010, SCALAR_LOAD.writes(SCALAR), SCALAR_LOAD.that_is(OVERWRITES_SOURCE)).states(1),
    hazard(&XNACK_VMEM_CLAUSE, Gfx803..=Gfx950, VECTOR_LOAD.reads(VECTOR), VECTOR_LOAD.writes(VECTOR)).until(a(ANY).but(VMEM)).insert("s_nop 0"),
    hazard(&XNACK_VMEM_CLAUSE, Gfx803..=Gfx950, VECTOR_LOAD.that_is(WITH_XNACK | OVERWRITES_SOURCE), VECTOR_LOAD).states(1),
    hazard(&XNACK_VMEM_CLAUSE, Gfx803..=Gfx950, VECTOR_LOAD.writes(VECTOR), VECTOR_LOAD.that_is(OVERWRITES_SOURCE)).states(1),

    hazard(&VCCZ_HALF_WRITE, Gfx600..=Gfx950, a(WRITES_HALF_VCC), VCCZ_BRANCH).until(a(WRITES_VCC)).insert("s_mov_b64 vcc, vcc"),
    hazard(&VCCZ_SMEM, Gfx600..=Gfx700, a(SMEM).writes(SCALAR), VCCZ_BRANCH.any_register())
        .until_both(a(WAIT_SCALARS), a(WRITES_VCC)).insert("s_waitcnt lgkmcnt(0)\ns_mov_b64 vcc, vcc"),
    hazard(&GWS_WAIT, Gfx600..=Gfx1150, a(GWS), a(ANY).but(WAIT_ALL)).within_states(1).insert("s_waitcnt 0"),
    hazard(&SCALAR_STORE_FLUSH, Gfx803..=Gfx1030, a(SMEM).that_is(STORE).but(ATOMIC), a(ENDPGM)).until(a(WRITE_BACK).that_is(SMEM)).insert("s_dcache_wb"),

    hazard(&VMEM_SGPR_OVERWRITE, Gfx1010..=Gfx1010, a(VMEM | LDS).reads(SCALAR | EXEC), a(SALU | SMEM).uses(RESULT, SCALAR | EXEC))
        .until(a(VALU | WAIT_ALL)).counted(AsMemory).insert(VM_VSRC),
    hazard(&SMEM_SGPR_OVERWRITE, Gfx1010..=Gfx1010, a(SMEM).reads(SCALAR), a(VALU).writes(SCALAR))
        .until(a(SALU).but(CONTROL)).until(a(WAIT_SCALARS)).insert("s_mov_b32 null, 0"),
    hazard(&EXEC_READ_CMPX, Gfx1010..=Gfx1010, a(SALU).reads(EXEC), a(VALU).writes(EXEC))
        .until(a(SA_SDST | WRITES_MASK)).insert("s_waitcnt_depctr depctr_sa_sdst(0)"),
    hazard(&LDS_BRANCH_VMEM, Gfx1010..=Gfx1010, a(LDS).reads(VGPR), a(NOT_FLAT).writes(VGPR))
        .through(a(BRANCH)).until(a(NOT_FLAT | WAIT_STORES)).until_both(a(BRANCH), a(LDS)).insert(VSCNT),
    hazard(&LDS_BRANCH_VMEM, Gfx1010..=Gfx1010, a(NOT_FLAT).reads(VGPR), a(LDS).writes(VGPR))
        .through(a(BRANCH)).until(a(LDS | WAIT_STORES)).until_both(a(BRANCH), a(NOT_FLAT)).insert(VSCNT),
    hazard(&CMPX_PERMLANE, Gfx1010..=Gfx1200, a(VALU).writes(EXEC), a(PERMLANE)).but_not_on(Gfx1030)
        .until(a(VALU).but(NOP)).insert("v_mov_b32 {}, {}"),

    hazard(&TRANS_USE, Gfx1100..=Gfx1100, a(TRANS).writes(VGPR), a(VALU).reads(VGPR))
        .within(6, 2).until(DRAINS).counted(AsTranscendental).insert(VA_VDST),
    hazard(&WMMA_SRC_AB, Gfx1100..=Gfx1200, a(WMMA).writes(VGPR), a(WMMA).uses(SOURCE, VGPR)).until(a(VALU)).insert("v_nop"),
    hazard(&VALU_LDS_DIRECT, Gfx1100..=Gfx1200, a(VALU).reads(VGPR), a(LDS_LOAD).writes(VGPR)).within(15, 15).until(DRAINS).counted_vdst(),
    hazard(&VMEM_LDS_DIRECT, Gfx1100..=Gfx1200, a(VMEM | LDS).reads(VGPR), a(LDS_LOAD).writes(VGPR))
        .until(a(VALU | EXPORT | WAIT_ALL)).counted(AsMemory).insert(VM_VSRC),
    // The consumer must read the result of a second VALU too, which follows the write of `exec`.
    hazard(&PARTIAL_FORWARD, Gfx1100..=Gfx1150, a(VALU).that_is(IN_WAVE64).writes(VGPR), a(VALU).reads(VGPR))
        .through(a(SALU).writes(EXEC)).and_second(3, 5).until(DRAINS).counted(AsTranscendental).insert(VA_VDST),
];

rules! {
    XNACK_SMEM_CLAUSE = "xnack-smem-clause",
    "With XNACK, no load in an unbroken run of scalar memory instructions writes a register that the run reads.",
    "gfx900:xnack+": "s_load_dword s4, s[0:1], 0", "s_nop 0", "s_load_dword s0, s[2:3], 0";

    XNACK_VMEM_CLAUSE = "xnack-vmem-clause",
    "With XNACK, up to gfx950, no load in an unbroken run of vector memory instructions writes a register that the run \
     reads.",
    "gfx900:xnack+": "global_load_dword v4, v[0:1], off", "s_nop 0", "global_load_dword v0, v[2:3], off";

    VCCZ_HALF_WRITE = "vccz-half-write",
    "Up to gfx950, a write of half of `vcc` leaves `vccz` as it was, so all of `vcc` is written before a branch on \
     that.",
    "gfx900": "s_mov_b32 vcc_lo, s0", "s_mov_b64 vcc, vcc", "s_cbranch_vccz 0";

    VCCZ_SMEM = "vccz-smem",
    "Before GFX8 a scalar load may spoil `vccz`, so it is waited for, and then `vcc` is written, before a branch on \
     that.",
    "gfx700": "s_load_dword s4, s[0:1], 0\ns_waitcnt lgkmcnt(0)", "s_mov_b64 vcc, vcc", "s_cbranch_vccz 0";

    GWS_WAIT = "gws-wait",
    "An operation on a global semaphore or barrier is followed at once by a wait for all counters.",
    "gfx900": "ds_gws_barrier v0 gds", "s_waitcnt 0", "s_endpgm";

    SCALAR_STORE_FLUSH = "scalar-store-flush",
    "The scalar cache is written back between a scalar store and the end of the program.",
    "gfx900": "s_store_dword s4, s[0:1], 0", "s_dcache_wb", "s_endpgm";

    VMEM_SGPR_OVERWRITE = "vmem-sgpr-overwrite",
    "On gfx101x, a scalar register or `exec` that vector memory or LDS has read is overwritten by the scalar unit only \
     after a VALU, a wait on `vm_vsrc`, or a wait for all counters.",
    "gfx1010": "buffer_load_dword v0, off, s[0:3], s4", "s_waitcnt_depctr depctr_vm_vsrc(0)", "s_mov_b32 s4, 0";

    SMEM_SGPR_OVERWRITE = "smem-sgpr-overwrite",
    "On gfx101x, the vector ALU overwrites a source of a scalar load only after a scalar operation, or a wait for the \
     load.",
    "gfx1010": "s_load_dword s4, s[0:1], 0", "s_mov_b32 null, 0", "v_readfirstlane_b32 s0, v0";

    EXEC_READ_CMPX = "exec-read-cmpx",
    "On gfx101x, the vector ALU writes `exec` after the scalar ALU has read it only once a wait on `sa_sdst`, or a \
     VALU that writes a mask, lies between.",
    "gfx1010": "s_mov_b32 s0, exec_lo", "s_waitcnt_depctr depctr_sa_sdst(0)", "v_cmpx_lt_f32 v0, v1";

    LDS_BRANCH_VMEM = "lds-branch-vmem",
    "On gfx101x, where a branch lies between an access to LDS and one to vector memory, in either order, the second \
     overwrites a source of the first only after `s_waitcnt_vscnt null, 0`.",
    "gfx1010": "ds_write_b32 v0, v1\ns_branch 1f\n1:", "s_waitcnt_vscnt null, 0", "global_load_dword v1, v[2:3], off";

    CMPX_PERMLANE = "cmpx-permlane",
    "Lanes are permuted after the vector ALU has written `exec` only once another VALU lies between, which `v_nop` is \
     not. On gfx950 it takes 4 wait states, and gfx103x is exempt.",
    "gfx1100": "v_cmpx_lt_f32 v0, v1", "v_mov_b32 v3, v3", "v_permlane64_b32 v2, v3";

    TRANS_USE = "trans-use",
    "On gfx110x, the vector ALU reads the result of a transcendental after 6 VALUs, 2 transcendentals, a memory access \
     or a wait on `va_vdst`.",
    "gfx1100": "v_exp_f32 v0, v1", "s_waitcnt_depctr depctr_va_vdst(0)", "v_add_f32 v2, v0, v0";

    WMMA_SRC_AB = "wmma-src-ab",
    "The result of a WMMA is a factor or the index of the next only once a VALU lies between.",
    "gfx1100": "v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]", "v_nop",
    "v_wmma_f32_16x16x16_f16 v[24:31], v[0:7], v[16:23], v[24:31]";

    VALU_LDS_DIRECT = "valu-lds-direct",
    "A parameter or direct load overwrites what the vector ALU has read only with a wait on `va_vdst` for no more than \
     the VALUs between, or after a memory access.",
    "gfx1100": "v_mov_b32 v1, v0", "s_waitcnt_depctr depctr_va_vdst(0)", "lds_direct_load v0 wait_vdst:15";

    VMEM_LDS_DIRECT = "vmem-lds-direct",
    "A parameter or direct load overwrites what a memory access has read only after a VALU, an export or a wait on \
     `vm_vsrc`.",
    "gfx1100": "ds_store_b32 v1, v0", "s_waitcnt_depctr depctr_vm_vsrc(0)", "lds_direct_load v0 wait_vdst:15";

    PARTIAL_FORWARD = "partial-forward",
    "On GFX11 in waves of 64, a VALU reads two results that were made on either side of a scalar write of `exec` only \
     with 3 VALUs between those, 5 after the second, a memory access or a wait on `va_vdst`.",
    "gfx1100,+wavefrontsize64": "v_mov_b32 v0, 1\ns_mov_b64 exec, -1\nv_mov_b32 v1, 2", "s_waitcnt_depctr depctr_va_vdst(0)",
    "v_add_f32 v2, v0, v1";
}
