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

#[test]
fn immediates_have_llvms_spellings() {
    let dpp =
        |bound| format!("$vgpr0 = V_MOV_B32_dpp undef $vgpr0, undef $vgpr1, 273, 15, 15, {bound}, implicit $exec");
    check(
        "gfx1100",
        &[
            ("S_DELAY_ALU .id0_TRANS32_DEP_2 | S_DELAY_ALU .id0_NONE_skip_SKIP_2_id1_SALU_CYCLE_1", ""),
            ("S_DELAY_ALU .id0_VALU_DEP_5", "syntax"),
            (&dpp(-1), ""),
            (&dpp(-2), "immediate-range"),
        ],
    );
    assert_eq!(Amdgpu.immediate("id0_VALU_DEP_1_skip_NEXT_id1_SALU_CYCLE_1"), Some(0x491));
}

#[test]
fn a_misspelt_opcode_is_an_error_and_one_without_a_definition_is_not() {
    check("gfx900", &[("S_MOVE_B32", "known-opcode"), ("SI_INIT_WHOLE_WAVE", "unsupported-opcode")]);
    check("rv64i", &[("PseudoRETURN", "known-opcode"), ("TH_SYNC", "unsupported-opcode")]);
}

#[test]
fn a_rewrite_is_refused_for_what_the_processor_cannot_do() {
    use isa_core::function::{Block, Function, Position, Rewrite, Verifier};

    let allows = |processor: &str, body: &str, rewrite: Rewrite<'_>| {
        let (text, target) = (function(body), Target::parse(Amdgpu::ARCH, processor).unwrap());
        let (input, mut checker) = (isa_mir::Input::parse(&text).unwrap(), isa_mir::Checker::new(&Amdgpu, &target));
        let f = checker.read(&input.functions().next().unwrap()).unwrap();
        let (at, mut verdict) = (Position { block: Block(0), index: 0 }, None);
        f.instructions(at.block, |inst| {
            verdict = Some(rewrite.preview(&mut Verifier::new(&Amdgpu, &target), f, at, &inst).map(drop));
        });
        verdict.unwrap().map_err(|fault| fault.rule.name)
    };
    let movrels = "$sgpr0 = S_MOVRELS_B32 $sgpr1, implicit $m0";
    assert_eq!(allows("gfx900", movrels, Rewrite::new().operand("ssrc0", isa_amdgpu::s(2))), Ok(()));
    assert_eq!(allows("gfx900", movrels, Rewrite::new().operand("ssrc0", 7)), Err("operand-kind"));
    let add3 = "$vgpr0 = V_ADD3_U32_e64 $sgpr0, $vgpr1, $vgpr2, implicit $exec";
    assert_eq!(allows("gfx900", add3, Rewrite::new().operand("src1", isa_amdgpu::s(1))), Err("amd-constant-bus"));
    assert_eq!(allows("gfx1030", add3, Rewrite::new().operand("src1", isa_amdgpu::s(1))), Ok(()));
}

#[test]
fn a_long_run_of_legal_instructions_does_not_hide_a_similar_illegal_one() {
    let add3 = |a, b| format!("%9:vgpr_32 = V_ADD3_U32_e64 undef %{a}, undef %{b}, 1, implicit $exec");
    let legal = format!("{} | ", add3("0:sgpr_32", "0")).repeat(400);
    check(
        "gfx900",
        &[
            (&format!("{legal}{}", add3("1:sgpr_32", "1")), ""),
            (&format!("{legal}{}", add3("1:sgpr_32", "0")), "amd-constant-bus"),
            (&format!("{legal}{}", add3("1:sgpr_64", "1")), "register-class register-class"),
        ],
    );
}

#[test]
fn memory_opcodes_name_their_addressing() {
    const BUFFER: &str = "undef $sgpr0_sgpr1_sgpr2_sgpr3, 0, 0";
    let both =
        |address| format!("$vgpr0 = BUFFER_LOAD_DWORD_BOTHEN_exact undef {address}, {BUFFER}, 0, 0, implicit $exec");
    let status = |data| format!("{data} = BUFFER_LOAD_DWORD_TFE_OFFSET {BUFFER}, 0, 0, implicit $exec");
    let fetch =
        |cache| format!("$vgpr0 = BUFFER_ATOMIC_ADD_OFFSET_RTN undef $vgpr0, {BUFFER}, {cache}, implicit $exec");
    check(
        "gfx900",
        &[
            (&both("$vgpr2_vgpr3"), ""),
            (&both("$vgpr2"), "register-width"),
            (&status("$vgpr0_vgpr1"), ""),
            (&status("$vgpr0"), "register-width"),
            (&fetch(1), ""),
            (&fetch(0), "amd-atomic-return"),
        ],
    );
}

#[test]
fn an_image_address_has_as_many_operands_as_its_list() {
    let load = |name, address| {
        let descriptor = "undef $sgpr0_sgpr1_sgpr2_sgpr3_sgpr4_sgpr5_sgpr6_sgpr7";
        format!("$vgpr0 = {name} {address}, {descriptor}, 1, 1, -1, 0, 0, 0, 0, 0, 0, implicit $exec :: (load (s32))")
    };
    check(
        "gfx1030",
        &[
            (&load("IMAGE_LOAD_V1_V2_nsa_gfx10", "undef $vgpr9, undef $vgpr4"), ""),
            (&load("IMAGE_LOAD_V1_V2_gfx10", "undef $vgpr4_vgpr5"), ""),
            (&load("IMAGE_LOAD_V1_V3_nsa_gfx10", "undef $vgpr9, undef $vgpr4, undef $vgpr1"), "register-width"),
            (&load("IMAGE_LOAD_V2_V2_gfx10", "undef $vgpr4_vgpr5"), "operand-kind"),
        ],
    );
}

#[test]
fn nothing_that_may_fall_through_follows_a_jump() {
    check(
        "gfx900",
        &[
            ("successors: %bb.0 | S_BRANCH %bb.0 | $exec = S_MOV_B64_term 0", "terminator-order"),
            ("successors: %bb.0 | S_BRANCH %bb.0 | S_BRANCH %bb.1 | bb.1:", ""),
            ("successors: %bb.0, %bb.1 | S_BRANCH %bb.0 | S_BRANCH %bb.1 | bb.1:", "successors"),
        ],
    );
}

#[test]
fn a_pseudo_instruction_keeps_to_what_it_will_become() {
    let inactive =
        |src: &str, mask: &str| format!("$vgpr3 = V_SET_INACTIVE_B32 0, 1, 0, {src}, undef {mask}, implicit $exec");
    check(
        "gfx942",
        &[
            ("$agpr3 = AV_MOV_B32_IMM_PSEUDO 1065353216, implicit $exec", ""),
            ("$agpr3 = AV_MOV_B32_IMM_PSEUDO 100, implicit $exec", "immediate-range"),
            ("$agpr2_agpr3 = AV_MOV_B64_IMM_PSEUDO 8589934591, implicit $exec", ""),
            ("$agpr2_agpr3 = AV_MOV_B64_IMM_PSEUDO 4607182418800017408, implicit $exec", "immediate-range"),
            (&inactive("100", "$vcc"), "immediate-range"),
            (&inactive("undef $sgpr3", "$vcc"), "amd-constant-bus"),
            ("$sgpr3, $vcc = S_UADDO_PSEUDO undef $vgpr3, 1, implicit-def $scc", "register-class"),
        ],
    );
    check("gfx1100", &[(&inactive("100", "$vcc_lo"), "")]);
}

#[test]
fn an_offset_in_the_data_share_may_have_its_sign_extended() {
    let read = |offset: i32| format!("$vgpr3 = DS_READ_B32_gfx9 undef $vgpr5, {offset}, 0, implicit $exec");
    check("gfx900", &[(&read(-4), ""), (&read(-32768), ""), (&read(65535), ""), (&read(-32769), "immediate-range")]);
    check("gfx900", &[("S_CMPK_LT_U32 undef $sgpr3, -4, implicit-def $scc", "immediate-range")]);
}

#[test]
fn only_a_sample_with_no_result_is_annotated_with_a_store() {
    let rest = "undef $vgpr5, undef %0:sgpr_256, undef %1:sgpr_128, 1, 0, 0, 0, 0, 0, 0, 0, 0, implicit $exec :: (load store (s32))";
    check(
        "gfx1100",
        &[
            (&format!("IMAGE_SAMPLE_nortn_V1_gfx11 {rest}"), ""),
            (&format!("$vgpr3 = IMAGE_SAMPLE_V1_V1_gfx11 {rest}"), "memory-operand"),
        ],
    );
}

#[test]
fn the_distance_of_a_long_branch_has_a_flag_with_no_name() {
    let add = "$sgpr6 = S_ADD_U32 undef $sgpr6, target-flags(<unknown target flag>) <mcsymbol .Lo>, implicit-def $scc";
    check("gfx900", &[(add, "")]);
}
