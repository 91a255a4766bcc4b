//! RISC-V's names and pseudo-instructions.

use super::*;

#[test]
fn classes_must_be_subclasses() {
    check(
        "rv64gc",
        &[
            ("%0:gprc = COPY $x2 | %1:gprc = C_LD %0, 8", ""),
            ("%0:gprc_and_gprtc = COPY $x2 | %1:gprc = C_LD %0, 8", ""),
            ("%0:gpr = COPY $x2 | %1:gprc = C_LD %0, 8", "register-class"),
            ("%0:gprtc = COPY $x2 | PseudoBRIND %0, 0", ""),
            ("%0:gprnox0 = COPY $x2 | PseudoBRIND %0, 0", "register-class"),
            ("%0:gprjalr_and_gprnox31 = COPY $x2 | PseudoBRIND %0, 0", ""),
        ],
    );
    check("rv32e", &[("%0:gpr = ADDI $x2, 0", ""), ("$x16 = COPY $x2", "register-class")]);
}

#[test]
fn a_float_register_has_the_precision_of_its_operand() {
    check(
        "rv64gc",
        &[
            ("$f1_f = FCVT_S_D undef $f2_d, 1", ""),
            ("$f1_d = FCVT_S_D undef $f2_d, 1", "register-class"),
            ("$x5 = FMV_X_W undef $f2_d", "register-class"),
            ("%0:fpr32 = FLD $x2, 0", "register-class"),
            ("%0:fpr64 = FLD $x2, 0 | FSW %0.sub_32, $x2, 0", ""),
            ("%0:fpr32 = FLW $x2, 0 | FSD %0.sub_64, $x2, 0", "subregister-index"),
            ("%0:fpr32 = COPY undef $f1_d", "copy-size"),
        ],
    );
}

#[test]
fn vector_groups_and_segments_are_tuples() {
    check(
        "rv64gcv",
        &[
            ("$v8m2_v10m2 = IMPLICIT_DEF | $v1 = COPY $v11", ""),
            ("$v8m2_v10m2 = IMPLICIT_DEF | $v1 = COPY $v12", "physical-register-defined"),
            ("$v9m2 = IMPLICIT_DEF", "register-class"),
            ("%0:vrn3m2nov0 = IMPLICIT_DEF | $v2m2 = COPY %0.sub_vrm2_2", ""),
            ("%0:vrn3m2nov0 = IMPLICIT_DEF | $v2m2 = COPY %0.sub_vrm2_3", "subregister-index"),
            ("%0:vrn3m2 = IMPLICIT_DEF | $v2m2_v4m2 = COPY %0.sub_vrm2_1_sub_vrm2_2", ""),
            ("%0:vrn3m2 = IMPLICIT_DEF | $v2m2_v4m2 = COPY %0.sub_vrm2_0_sub_vrm2_2", "subregister-index"),
            ("$x5 = PseudoVSETVLI $x2, 208, implicit-def $vl, implicit-def $vtype", ""),
            ("$x5 = PseudoVSETVLI $x0, 208, implicit-def $vl, implicit-def $vtype", "register-class"),
            ("$x5 = PseudoVSETIVLI 32, 208, implicit-def $vl", "implicit-operands immediate-range"),
        ],
    );
}

#[test]
fn calls_clobber_by_their_mask() {
    let call = |mask, read| {
        format!("liveins: $x9, $f8_d | PseudoCALL target-flags(riscv-call) &g, {mask}, implicit-def $x1 | KILL {read}")
    };
    check(
        "rv64gc",
        &[
            (&call("csr_ilp32d_lp64d", "$f8_d, $x9"), ""),
            (&call("csr_ilp32_lp64", "$f8_d"), "physical-register-defined"),
            (&call("CustomRegMask($f8_d,$x5)", "$f8_d"), ""),
            (&call("CustomRegMask($f8_d,$x5)", "$x9"), "physical-register-defined"),
            (&call("csr_unheard_of", "$x9"), "syntax"),
        ],
    );
}

#[test]
fn an_explicit_operand_does_for_an_implicit_one() {
    check("rv64gc", &[("$x10 = C_ADDI4SPN $x2, 4", ""), ("PseudoTAIL &g", "implicit-operands")]);
}

#[test]
fn the_frame_pointer_is_live_only_in_a_function_that_has_one() {
    check(
        "rv64i",
        &[
            ("$x8 = frame-setup ADDI $x2, 16 | bb.1: | $x5 = LD $x8, -8", ""),
            ("$x8 = ADDI $x2, 16 | bb.1: | $x5 = LD $x8, -8", "live-ins"),
        ],
    );
}

#[test]
fn a_call_frame_is_as_large_as_both_operands_that_set_it_up() {
    let frame = |down: &str, up: &str| {
        let sp = "implicit-def $x2, implicit $x2";
        format!("ADJCALLSTACKDOWN {down}, {sp} | ADJCALLSTACKUP {up}, {sp}")
    };
    check(
        "rv64i",
        &[
            (&frame("8, 24", "32, 0"), ""),
            (&frame("8, 24", "8, 24"), "call-frame"),
            (&frame("-8, 0", "-8, 0"), "call-frame"),
        ],
    );
    let out_of_ssa =
        |keys: &str| verdict("rv64i", &function_with(&format!("isSSA: false{keys}"), &frame("0, 0", "0, 0")));
    assert_eq!(out_of_ssa(""), "call-frame");
    assert_eq!(out_of_ssa("\nframeInfo:\n  adjustsStack: true"), "");
}

#[test]
fn a_relaxed_branch_marks_its_target_as_a_callee() {
    let jump = |flag: &str| format!("dead $x6 = PseudoJump target-flags({flag}) %bb.0");
    check("rv64i", &[(&jump("riscv-call"), ""), (&jump("riscv-hi"), "symbol-specifier")]);
}
