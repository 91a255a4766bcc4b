//! Which physical registers hold a value where the text does not list them.

use super::*;

const ALLOCATED: &str = "NoPHIs, TracksLiveness, NoVRegs, TiedOpsRewritten";

#[test]
fn a_callee_saved_register_is_live_unless_the_frame_saves_it() {
    let saves =
        |reg: &str| format!("stack:\n  - {{ id: 0, type: spill-slot, size: 4, callee-saved-register: '{reg}' }}");
    let body = "SW $x9, $x2, 0 | $x9 = LW $x2, 0";
    for (keys, expected) in [
        (saves("$x8"), ""),
        (saves("$x9"), "physical-register-defined"),
        (saves("$x8") + "\ncalleeSavedRegisters: [ '$x8' ]", "physical-register-defined"),
        ("isSSA: false".to_owned(), "physical-register-defined"),
    ] {
        assert_eq!(verdict("rv32i", &function_with(&keys, body)), expected, "{keys}");
    }
}

#[test]
fn in_a_log_the_saved_registers_are_those_that_are_live_into_the_entry() {
    let push = "frame-setup CM_PUSH 5, 0, implicit-def $x2, implicit $x2, implicit $x1, implicit $x8";
    let pop = "frame-destroy CM_POP 5, 0, implicit-def $x2, implicit $x2, implicit-def $x1, implicit-def $x8";
    let call = "PseudoCALL target-flags(riscv-call) &g, implicit-def dead $x1";
    let after = |body: String| verdict("rv32i_zcmp", &one_dump("After X (prologepilog)", ALLOCATED, &body));
    assert_eq!(after(format!("liveins: $x8 | {push} | {pop}")), "");
    assert_eq!(after(format!("liveins: $x8 | {push} | {call} | {pop}")), "physical-register-defined");
    assert_eq!(after("$x10 = COPY renamable $x18".to_owned()), "physical-register-defined");

    // The register that is reserved for copies of `exec` is saved without being live-in.
    let body = "$sgpr6 = COPY $sgpr37 | $sgpr37 = S_MOV_B32 0";
    assert_eq!(verdict("gfx1100", &one_dump("After X (prologepilog)", ALLOCATED, body)), "");
    assert_eq!(verdict("gfx1100", &one_dump("After X (machine-cp)", ALLOCATED, body)), "physical-register-defined");
}

#[test]
fn an_early_clobber_result_may_overlap_a_lane_that_holds_no_value() {
    let mad = "early-clobber $vgpr5_vgpr6, $sgpr_null = V_MAD_U64_U32_gfx11_e64 3, 7, $vgpr4_vgpr5, 0, implicit $exec";
    for (before, expected) in [
        ("liveins: $vgpr4", ""),
        ("liveins: $vgpr4_vgpr5:0x0000000000000003", ""),
        ("liveins: $vgpr4, $vgpr5 | $vgpr0 = COPY killed $vgpr5", ""),
        ("liveins: $vgpr4, $vgpr5 | $vgpr0 = COPY $vgpr5", ""),
        ("liveins: $vgpr4 | $vgpr5 = IMPLICIT_DEF", ""),
        ("liveins: $vgpr0_vgpr1 | $vgpr4_vgpr5 = COPY $vgpr0_vgpr1", "early-clobber-overlap?"),
        ("liveins: $vgpr4_vgpr5", "early-clobber-overlap"),
        ("liveins: $vgpr4_vgpr5:0x000000000000000C", "early-clobber-overlap"),
        ("liveins: $vgpr4 | $vgpr5 = V_MOV_B32_e32 1, implicit $exec", "early-clobber-overlap"),
    ] {
        assert_eq!(verdict("gfx1100", &function(&format!("{before} | {mad}"))), expected, "{before}");
    }
    let whole = format!("liveins: $vgpr4 | {}", mad.replace("$vgpr5_vgpr6", "$vgpr4_vgpr5"));
    assert_eq!(verdict("gfx1100", &function(&whole)), "early-clobber-overlap");
}

#[test]
fn an_implicit_operand_is_all_of_its_register() {
    let compare = "V_CMP_LT_I32_e32 1, undef $vgpr3, implicit-def $vcc_lo, implicit $exec";
    check("gfx1030", &[(compare, ""), ("$vgpr3 = V_NOT_B32_e32 1, implicit $exec_lo", "implicit-operands")]);
    check(
        "gfx803",
        &[
            (compare, "implicit-operands"),
            ("S_CBRANCH_VCCZ %bb.1, implicit undef $vcc_hi | bb.1:", "implicit-operands"),
        ],
    );
}

#[test]
fn only_a_debug_instruction_has_a_debug_use() {
    check(
        "rv64i",
        &[("$x5 = COPY debug-use $x2", "def-use"), ("DBG_VALUE debug-use $x5, $noreg, !1, !DIExpression()", "")],
    );
}

#[test]
fn out_of_ssa_no_copy_goes_from_a_vector_to_a_scalar_register() {
    for copy in
        ["%1:sreg_32 = COPY undef %0.sub1:vreg_64", "$m0 = COPY undef %0:agpr_32", "%1:sgpr_32 = COPY undef $vgpr3"]
    {
        assert_eq!(verdict("gfx908", &function(copy)), "", "{copy}");
        assert_eq!(verdict("gfx908", &function_with("isSSA: false", copy)), "amd-copy-vector-to-scalar", "{copy}");
    }
    check("gfx908", &[("undef %1.sub0:sreg_64 = COPY undef %0:vgpr_32", "amd-copy-vector-to-scalar")]);
}
