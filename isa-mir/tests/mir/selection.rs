//! What instruction selection leaves in a correct compilation.

use super::*;

const SSA: &str = "IsSSA, TracksLiveness";
const SELECTED: &str = "After AMDGPU DAG->DAG Pattern Instruction Selection (amdgpu-isel)";
const FINALIZED: &str = "After Finalize ISel and expand pseudo-instructions (finalize-isel)";
const SHORT: &str = "%0:vgpr_32 = V_SUB_CO_U32_e32 1, undef %1:vgpr_32, implicit-def $vcc, implicit $exec";
const LONG: &str = "%0:vgpr_32, $vcc_lo = V_SUB_CO_U32_e64 1, undef %1:vgpr_32, 0, implicit $exec";

fn log(dumps: &[(&str, &str)]) -> String {
    dumps.iter().map(|(pass, body)| one_dump(pass, SSA, body)).collect()
}

#[test]
fn a_fault_is_an_error_only_if_it_outlasts_selection() {
    let copies = "After SI Fix SGPR copies (si-fix-sgpr-copies)";
    let mended = log(&[(SELECTED, SHORT), (copies, SHORT), (FINALIZED, LONG)]);
    assert_eq!(verdict("gfx1100", &mended), "subtarget-predicate?");

    let left = log(&[(SELECTED, SHORT), (copies, SHORT), (FINALIZED, SHORT)]);
    assert_eq!(verdict("gfx1100", &left), "subtarget-predicate");
    assert_eq!(verify("gfx1100", &left).diagnostics[0].pass, SELECTED.strip_prefix("After "));

    let later = log(&[(FINALIZED, LONG), ("After A", SHORT), ("After B", LONG)]);
    assert_eq!(verdict("gfx1100", &later), "subtarget-predicate");
}

#[test]
fn a_log_that_ends_within_selection_is_excused_only_what_selection_mends() {
    assert_eq!(verdict("gfx1100", &log(&[(SELECTED, SHORT)])), "subtarget-predicate?");
    assert_eq!(verdict("gfx1100", &log(&[(SELECTED, "%0:sreg_32 = S_MOVK_I32 70000")])), "immediate-range");
}

#[test]
fn a_function_that_global_isel_gave_up_on_is_not_checked() {
    let body = "$x5 = COPY $x6 | PseudoRET";
    for text in [function_with("failedISel: true", body), one_dump("After A", "TracksLiveness, FailedISel", body)] {
        let checked = verify("rv64i", &text);
        assert_eq!((checked.verified, checked.unsupported), (0, 2));
        assert_eq!(verdict("rv64i", &text), "unchecked-function?");
    }
    assert_eq!(verdict("rv64i", "---\nname: f\nbody: |\n...\n"), "unchecked-function?");
}

#[test]
fn global_isel_need_not_say_that_an_operation_reads_the_rounding_mode() {
    let body = "%0:fpr32 = FSQRT_S undef %1:fpr32, 7";
    assert_eq!(verdict("rv64gc", &function_with("selected: true", body)), "rv-dynamic-rounding-reads-frm?");
    assert_eq!(verdict("rv64gc", &function(body)), "rv-dynamic-rounding-reads-frm");
}

#[test]
fn global_isel_may_copy_a_carry_to_a_wider_register() {
    let body = "%0:vreg_64 = COPY undef %1:sreg_32";
    assert_eq!(verdict("gfx1200", &function_with("selected: true", body)), "copy-size?");
    assert_eq!(verdict("gfx1200", &function(body)), "copy-size");
}

#[test]
fn a_copy_goes_by_the_types_of_its_registers() {
    for (ty, to, expected) in [
        ("s1", "%1:sreg_64(s1)", ""),
        ("s1", "$vcc", ""),
        ("s16", "%1:vgpr_32(s16)", ""),
        ("s1", "%1:sreg_64", " copy-size"),
        ("s32", "$vcc", " copy-size"),
        ("s32", "%1:_(<2 x s16>)", " copy-size"),
        ("p1", "%1:_(s64)", " copy-size"),
    ] {
        let text = function(&format!("%0:_({ty}) = G_IMPLICIT_DEF | {to} = COPY %0"));
        assert_eq!(verdict("gfx900", &text), format!("unsupported-opcode?{expected}"), "{ty} to {to}");
    }
}
