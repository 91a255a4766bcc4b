//! The hazards of CDNA's matrix core and dot products. A and B are the factors, C is the addend and D the result.

use crate::facts::Generation::*;
use crate::facts::file::{AGPR, EXEC, VECTOR, VGPR};
use crate::facts::kind::*;
use crate::facts::role::{ADDEND, SOURCE};
use crate::hazards::row::{Pair, Row, Side, a, hazard};

const PLAIN: Side = a(VALU).but(MFMA);
const MEMORY: Side = a(VMEM | LDS | EXPORT);
const D: Side = a(XDL | SGEMM).writes(VECTOR);
const DOUBLE_D: Side = a(DGEMM).writes(VECTOR);
const A_OR_B: Side = a(MFMA).uses(SOURCE, VECTOR);
const C: Side = a(MFMA).uses(ADDEND, VECTOR);

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    hazard(&MFMA_SRC_AB, Gfx908..=Gfx908, D, A_OR_B).states(4),
    hazard(&MFMA_SRC_AB, Gfx90a..=Gfx950, D, A_OR_B).states_by(result, 20),
    hazard(&MFMA_VALU_READ, Gfx908..=Gfx950, D, PLAIN.reads(VECTOR)).states_by(result, 20),
    hazard(&MFMA_MEMORY_READ, Gfx90a..=Gfx950, D, MEMORY.reads(VECTOR)).states_by(result, 20),
    hazard(&MFMA_VALU_WRITE, Gfx908..=Gfx908, D, PLAIN.writes(VECTOR)).states_by(|it| it.producer.passes - 1, 15),
    hazard(&MFMA_VALU_WRITE, Gfx90a..=Gfx950, D, PLAIN.writes(VECTOR)).states_by(result, 20),
    hazard(&MFMA_SRC_C, Gfx908..=Gfx950, D, C).states_by(addend, 18),
    hazard(&MFMA_SRC_C_OVERWRITE, Gfx908..=Gfx908, C, PLAIN.writes(VECTOR)).states_by(|it| it.producer.passes.saturating_sub(3), 13),
    hazard(&MFMA_SRC_C_OVERWRITE, Gfx90a..=Gfx950, C.that_is(XDL), PLAIN.writes(VECTOR)).states_by(|it| it.producer.passes - 1, 15),

    // A DGEMM has 4 passes for 4x4, and for 16x16 it has 8, or 16 on gfx950.
    hazard(&DGEMM_SRC_AB, Gfx90a..=Gfx950, DOUBLE_D, A_OR_B).states_by(|it| by_passes(it, [6, 11, 19]), 19),
    hazard(&DGEMM_VALU_READ, Gfx90a..=Gfx950, DOUBLE_D, PLAIN.reads(VECTOR)).states_by(|it| by_passes(it, [6, 11, 19]), 19),
    hazard(&DGEMM_VALU_WRITE, Gfx90a..=Gfx950, DOUBLE_D, PLAIN.writes(VECTOR)).states_by(|it| by_passes(it, [6, 11, 11]), 11),
    hazard(&DGEMM_MEMORY_READ, Gfx90a..=Gfx950, DOUBLE_D, MEMORY.reads(VECTOR)).states_by(|it| by_passes(it, [9, 18, 18]), 18),
    hazard(&DGEMM_SRC_C, Gfx90a..=Gfx950, DOUBLE_D, C.but(XDL)).states_by(double_addend, 17),
    hazard(&DGEMM_FMA64, Gfx90a..=Gfx950, a(DGEMM), a(FMA64)).states(2),

    hazard(&VALU_VGPR_MFMA, Gfx908..=Gfx908, PLAIN.writes(VGPR), a(MFMA | ACCUMULATOR_MOVE).reads(VGPR)).states(2),
    hazard(&VALU_VGPR_MFMA, Gfx90a..=Gfx950, PLAIN.writes(VECTOR), a(MFMA).reads(VECTOR)).states(2),
    hazard(&VALU_EXEC_MFMA, Gfx908..=Gfx908, PLAIN.writes(EXEC), a(MFMA | ACCUMULATOR_MOVE).writes(AGPR)).states(4),
    hazard(&VALU_EXEC_MFMA, Gfx90a..=Gfx950, PLAIN.writes(EXEC), a(MFMA)).states(4),
    hazard(&ACC_WRITE_MFMA, Gfx908..=Gfx908, PLAIN.writes(AGPR), a(MFMA).reads(AGPR)).states_by(|it| if it.role & ADDEND == 0 { 3 } else { 1 }, 3),
    hazard(&ACC_WRITE_ACC_READ, Gfx908..=Gfx908, PLAIN.writes(AGPR), PLAIN.reads(AGPR)).states(3),
    hazard(&ACC_READ_MEMORY, Gfx908..=Gfx908, a(ACCUMULATOR_MOVE).writes(VGPR), a(VMEM | LDS).reads(VGPR)).states(2),
    hazard(&VALU_ACC_MEMORY, Gfx908..=Gfx908, PLAIN.writes(VGPR), a(VMEM | LDS).reads(VGPR)).through(a(ACCUMULATOR_MOVE)).states(2),
    hazard(&VALU_DGEMM_MEMORY, Gfx90a..=Gfx90a, PLAIN.writes(VECTOR), a(VMEM | LDS).reads(VECTOR)).through(a(DGEMM)).states(2),

    hazard(&DOT_READ, Gfx90a..=Gfx950, a(DOT).writes(VGPR), a(VALU | VMEM | LDS).but(MFMA).reads(VGPR))
        .states_by(|it| if is_same_operation(it) && it.role & ADDEND != 0 { 0 } else { 3 }, 3),
    hazard(&DOT_OVERWRITE, Gfx90a..=Gfx950, a(DOT).writes(VGPR), PLAIN.writes(VGPR))
        .states_by(|it| if is_same_operation(it) { 0 } else { 3 }, 3),
];

/// Until D can be used by anything but the next MFMA's C.
fn result(pair: &Pair<'_>) -> u8 {
    let passes = pair.producer.passes;
    match pair.producer.generation {
        _ if pair.producer.is(SGEMM) => passes + 2,
        Gfx908 => passes + 2,
        Gfx950 if passes > 2 => passes + 4,
        _ => passes + 3,
    }
}

/// Until D can be the C of another.
fn addend(pair: &Pair<'_>) -> u8 {
    let (passes, to_xdl) = (pair.producer.passes, pair.consumer.is(XDL));
    match pair.producer.generation {
        Gfx942 | Gfx950 if pair.is_exact && passes == 2 => 2,
        _ if pair.is_exact => 0,
        Gfx908 => 2,
        Gfx90a => passes + u8::from(!to_xdl),
        _ if pair.producer.is(SGEMM) => passes * u8::from(!to_xdl),
        Gfx950 if to_xdl || passes > 2 => passes + 2,
        _ => passes + 1,
    }
}

fn by_passes(pair: &Pair<'_>, states: [u8; 3]) -> u8 {
    states[usize::from(pair.producer.passes / 8)]
}

fn double_addend(pair: &Pair<'_>) -> u8 {
    match pair.is_exact {
        true if pair.producer.passes == 4 => 4,
        true => 0,
        false => by_passes(pair, [4, 9, 17]),
    }
}

fn is_same_operation(pair: &Pair<'_>) -> bool {
    pair.producer.descriptor.definition() == pair.consumer.descriptor.definition()
}

rules! {
    MFMA_SRC_AB = "mfma-src-ab",
    "The result of an MFMA is a factor or the index of another after its passes and 2 to 4 more wait states, or 4 in \
     all on gfx908.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, v[0:3]", "s_nop 4", "v_mfma_f32_4x4x1f32 v[8:11], v0, v5, v[8:11]";

    MFMA_VALU_READ = "mfma-valu-read",
    "The vector ALU reads the result of an MFMA after its passes and 2 to 4 more wait states. An MFMA in between \
     counts for as long as it waits for the matrix core.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, v[0:3]", "s_nop 4", "v_mov_b32 v8, v0";

    MFMA_MEMORY_READ = "mfma-memory-read",
    "A memory access reads the result of an MFMA after its passes and 2 to 4 more wait states.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, v[0:3]", "s_nop 4", "ds_write_b32 v8, v0";

    MFMA_VALU_WRITE = "mfma-valu-write",
    "The vector ALU overwrites the result of an MFMA after its passes and 2 to 4 more wait states, or 1 less on \
     gfx908.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, 0", "s_nop 4", "v_mov_b32 v0, 0";

    MFMA_SRC_C = "mfma-src-c",
    "The addend of an MFMA that overlaps the result of another, and is not just that, waits for about that one's \
     passes. From gfx942, even the same registers need 2 wait states after an MFMA of 2 passes.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v12, v13, 0", "s_nop 1", "v_mfma_f32_4x4x1f32 v[8:11], v12, v13, v[2:5]";

    MFMA_SRC_C_OVERWRITE = "mfma-src-c-overwrite",
    "The vector ALU overwrites the addend of an MFMA after 1 wait state less than its passes, or 3 less on gfx908. \
     MFMAs of 64-bit floats, and from gfx942 those of 32-bit floats, are exempt.",
    "gfx90a": "v_mfma_f32_4x4x1f32 v[0:3], v12, v13, v[4:7]", "s_nop 0", "v_mov_b32 v4, 0";

    DGEMM_SRC_AB = "dgemm-src-ab",
    "The result of an MFMA of 64-bit floats is a factor of another after 6 wait states for 4x4, and 11 for 16x16 (19 \
     on gfx950).",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 5", "v_mfma_f64_4x4x4f64 v[6:7], v[0:1], v[4:5], 0";

    DGEMM_VALU_READ = "dgemm-valu-read",
    "The vector ALU reads the result of an MFMA of 64-bit floats after 6 wait states for 4x4, and 11 for 16x16 (19 on \
     gfx950).",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 5", "v_mov_b32 v8, v0";

    DGEMM_VALU_WRITE = "dgemm-valu-write",
    "The vector ALU overwrites the result of an MFMA of 64-bit floats after 6 wait states for 4x4, and 11 for 16x16.",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 5", "v_mov_b32 v0, 0";

    DGEMM_MEMORY_READ = "dgemm-memory-read",
    "A memory access reads the result of an MFMA of 64-bit floats after 9 wait states for 4x4, and 18 for 16x16.",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 8", "ds_write_b32 v8, v0";

    DGEMM_SRC_C = "dgemm-src-c",
    "The result of an MFMA of 64-bit floats is the addend of one of 64-bit or 32-bit floats after 4 wait states for \
     4x4. For 16x16 that takes 9 (17 on gfx950), and none if the registers are just the same.",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 3", "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], v[0:1]";

    DGEMM_FMA64 = "dgemm-fma64",
    "A fused multiply-add of 64 bits comes 2 wait states after an MFMA of 64-bit floats, whatever their registers.",
    "gfx90a": "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 1", "v_fmac_f64 v[6:7], v[2:3], v[4:5]";

    VALU_VGPR_MFMA = "valu-vgpr-mfma",
    "An MFMA, and on gfx908 a move to an accumulator, reads a register 2 wait states after the vector ALU has written \
     it.",
    "gfx90a": "v_mov_b32 v4, 1.0", "s_nop 1", "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, 0";

    VALU_EXEC_MFMA = "valu-exec-mfma",
    "An MFMA, and on gfx908 a move to an accumulator, comes 4 wait states after the vector ALU has written `exec`.",
    "gfx90a": "v_cmpx_lt_f32 vcc, v4, v5", "s_nop 3", "v_mfma_f32_4x4x1f32 v[0:3], v4, v5, 0";

    ACC_WRITE_MFMA = "acc-write-mfma",
    "On gfx908, an accumulator that has been moved to is a factor after 3 wait states, and an addend after 1.",
    "gfx908": "v_accvgpr_write_b32 a0, 0", "s_nop 0", "v_mfma_f32_4x4x1f32 a[0:3], v4, v5, a[0:3]";

    ACC_WRITE_ACC_READ = "acc-write-acc-read",
    "On gfx908, an accumulator is moved from 3 wait states after it has been moved to.",
    "gfx908": "v_accvgpr_write_b32 a0, 0", "s_nop 2", "v_accvgpr_read_b32 v0, a0";

    ACC_READ_MEMORY = "acc-read-memory",
    "On gfx908, a memory access reads a register 2 wait states after an accumulator has been moved to it.",
    "gfx908": "v_accvgpr_read_b32 v0, a0", "s_nop 1", "ds_write_b32 v8, v0";

    VALU_ACC_MEMORY = "valu-acc-memory",
    "On gfx908, more than a move of an accumulator lies between a VALU's write and a memory access that reads it.",
    "gfx908": "v_mov_b32 v0, 1\nv_accvgpr_read_b32 v1, a0", "s_nop 0", "ds_write_b32 v8, v0";

    VALU_DGEMM_MEMORY = "valu-dgemm-memory",
    "On gfx90a, more than an MFMA of 64-bit floats lies between a VALU's write and a memory access that reads it.",
    "gfx90a": "v_mov_b32 v9, 1\nv_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], 0", "s_nop 0", "ds_write_b32 v8, v9";

    DOT_READ = "dot-read",
    "From gfx90a to gfx950, the result of a dot product is read after 3 wait states, unless as the addend of the same \
     operation.",
    "gfx90a": "v_dot2_f32_f16 v0, v1, v2, v0", "s_nop 2", "v_mov_b32 v3, v0";

    DOT_OVERWRITE = "dot-overwrite",
    "From gfx90a to gfx950, another operation overwrites the result of a dot product after 3 wait states.",
    "gfx90a": "v_dot2_f32_f16 v0, v1, v2, v0", "s_nop 2", "v_mov_b32 v0, 0";
}
