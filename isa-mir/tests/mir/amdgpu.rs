//! AMDGPU's names and pseudo-instructions.

use super::*;

#[test]
fn registers_are_runs_that_the_processor_has() {
    check(
        "gfx900",
        &[
            ("$sgpr4_sgpr5_sgpr6 = IMPLICIT_DEF | $vgpr1_vgpr2 = COPY $sgpr4_sgpr5", ""),
            ("$sgpr5_sgpr6 = IMPLICIT_DEF", "register-class"),
            ("$vgpr1_vgpr3 = IMPLICIT_DEF", "register-class"),
            ("$sgpr102 = IMPLICIT_DEF", "register-class"),
            ("$agpr0 = IMPLICIT_DEF", "register-class"),
            ("$vcc_lo = IMPLICIT_DEF | $sgpr0_sgpr1 = COPY $vcc", ""),
            ("$sgpr0_sgpr1 = COPY $src_shared_base | $sgpr2 = COPY $sp_reg", ""),
        ],
    );
    check(
        "gfx1100",
        &[
            ("$vgpr0_lo16 = IMPLICIT_DEF | $vgpr1 = COPY $vgpr0", ""),
            ("$vgpr0_lo16 = IMPLICIT_DEF | $vgpr1_lo16 = COPY $vgpr0_hi16", "physical-register-defined"),
        ],
    );
}

#[test]
fn sub_registers_follow_the_class() {
    check(
        "gfx900",
        &[
            ("%0:vreg_128 = IMPLICIT_DEF | %1:vreg_64 = COPY %0.sub1_sub2 | %2:vgpr_16 = COPY %0.sub3_hi16", ""),
            ("%0:sgpr_128 = IMPLICIT_DEF | %1:vreg_64 = COPY %0.sub1_sub2", "subregister-index"),
            ("%0:vgpr_32 = IMPLICIT_DEF | %1:vgpr_32 = COPY %0.sub0", "subregister-index"),
            ("undef %0.sub0:vreg_64 = COPY $m0 | bb.1: | %0.sub1:vreg_64 = COPY $m0", ""),
            ("bb.1: | %0.sub1:vreg_64 = COPY $m0", "def-dominates-use"),
        ],
    );
    let part = |index| {
        format!(
            "%0:vreg_128_align2 = IMPLICIT_DEF | %1:vreg_64_align2 = V_MOV_B64_DPP_PSEUDO %0.{index}, %0.sub0_sub1, 1, 15, 15, 0, implicit $exec"
        )
    };
    check("gfx90a", &[(&part("sub2_sub3"), ""), (&part("sub1_sub2"), "register-class")]);
}

#[test]
fn structured_control_flow_has_masks_of_the_waves_size() {
    let body = |class| {
        format!(
            "%0:{class} = SI_IF undef %1:{class}, %bb.2, implicit-def $exec, implicit-def $scc, implicit $exec | bb.1: \
             | bb.2: | SI_END_CF %0, implicit-def $exec, implicit-def $scc, implicit $exec | SI_RETURN"
        )
    };
    check("gfx900", &[(&body("sreg_64"), "")]);
    check("gfx1030", &[(&body("sreg_32"), ""), (&body("sreg_64"), "register-class register-class register-class")]);
}

#[test]
fn a_spill_is_of_the_size_in_its_name() {
    let file = |opcode| {
        function(&format!("{opcode} undef $vgpr0_vgpr1, %stack.0, $sp_reg, 0, implicit $exec"))
            .replace("body", "stack:\n  - { id: 0, size: 8 }\nbody")
    };
    assert_eq!(rules(&verify("gfx900", &file("SI_SPILL_V64_SAVE"))), [""; 0]);
    assert_eq!(rules(&verify("gfx900", &file("SI_SPILL_V96_SAVE"))), ["operand-kind"]);
}

#[test]
fn the_stack_grows_up_and_a_function_reserves_what_its_header_says() {
    check(
        "gfx900",
        &[
            ("ADJCALLSTACKUP 4, 0, implicit-def $scc | ADJCALLSTACKDOWN 4, 0, implicit-def $scc | SI_RETURN", ""),
            ("ADJCALLSTACKDOWN 4, 0, implicit-def $scc", "call-frame"),
            ("$vgpr0 = COPY $sgpr32", "physical-register-defined"),
        ],
    );
    let text =
        function("$vgpr0 = COPY $sgpr32").replace("body", "machineFunctionInfo:\n  stackPtrOffsetReg: '$sgpr32'\nbody");
    assert_eq!(verify("gfx900", &text).verified, 1);
}
