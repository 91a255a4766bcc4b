//! AMDGPU's packed, matrix, dual and graphics opcodes, whose operands MIR arranges in ways of its own.

use super::*;

/// Checks single instructions, adding the implicit operands that any of them may need.
#[track_caller]
fn check_each(subtarget: &str, rows: &[(&str, &str)]) {
    for (line, expected) in rows {
        check(subtarget, &[(&format!("{line}, implicit $mode, implicit $exec, implicit $m0"), expected)]);
    }
}

#[test]
fn the_lists_of_packed_instructions_come_from_the_marks() {
    let dot = |marks, clamp| {
        format!("$vgpr0 = V_DOT2_F32_F16 {marks}, undef $vgpr1, 8, undef $vgpr2, 8, undef $vgpr3, {clamp}, 0, 0, 0, 0")
    };
    check_each("gfx90a", &[(&dot(15, 0), ""), (&dot(8, -1), ""), (&dot(8, 2), "immediate-range")]);
    check_each("gfx942", &[(&dot(11, 0), ""), (&dot(12, 0), "operand-unavailable")]);
}

#[test]
fn an_mfma_opcode_names_its_tie_and_its_file() {
    let mfma = |result, form, class| {
        format!(
            "{result} %0:{class} = V_MFMA_F64_16X16X4F64{form} undef %1:vreg_64_align2, undef %1, undef %2:{class}, 0, 0, 0"
        )
    };
    check_each(
        "gfx90a",
        &[
            (&mfma("", "_mac_e64", "areg_256_align2"), ""),
            (&mfma("early-clobber", "_e64", "areg_256_align2"), ""),
            (&mfma("", "_e64", "areg_256_align2"), "early-clobber-flag"),
            (&mfma("", "_mac_vgprcd_e64", "vreg_256_align2"), ""),
            (&mfma("", "_mac_e64", "vreg_256_align2"), "operand-kind"),
        ],
    );
}

#[test]
fn a_dual_opcode_names_its_second_operation() {
    let dual = |second, src1| {
        format!(
            "$vgpr0, $vgpr1 = V_DUAL_MUL_F32_e32_X_{second} undef $vgpr4, undef $vgpr5, undef $vgpr6, undef $vgpr{src1}"
        )
    };
    check_each(
        "gfx1100",
        &[
            (&dual("AND_B32_e32_gfx11", 7), ""),
            (&dual("AND_B32_e32_gfx11", 9), "amd-vopd-banks"),
            (&dual("AND_B32_e32_gfx12", 7), "operand-kind"),
            (&dual("CNDMASK_B32_e32_gfx11", 7), "implicit-operands"),
        ],
    );
}

#[test]
fn an_export_has_a_mask_and_keeps_flags_that_the_encoding_dropped() {
    let export = |tail| format!("EXP_DONE 0, undef $vgpr0, undef $vgpr1, undef $vgpr2, undef $vgpr3, {tail}");
    check_each(
        "gfx1030",
        &[(&export("-1, -1, 3"), ""), (&export("0, 0, 5"), ""), (&export("0, 0, 16"), "operand-kind")],
    );
    check_each("gfx1100", &[(&export("-1, 0, 15"), ""), (&export("0, -1, 15"), "operand-kind")]);
}
