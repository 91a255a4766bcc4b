//! RISC-V's vector pseudo-instructions, which are derived from the real instructions.

use isa_core::function::{Block, Function, Opcode};

use super::*;

/// Each row is one instruction whose virtual inputs need no definition, and the rules that it breaks.
#[track_caller]
fn check_each(subtarget: &str, rows: &[(&str, &str)]) {
    for (line, expected) in rows {
        let (results, rest) = line.split_once("Pseudo").unwrap();
        let body = format!("liveins: $v0, $v8m8, $x10, $f10_d | {results}Pseudo{}", rest.replace('%', "undef %"));
        check(subtarget, &[(&body, expected)]);
    }
}

#[test]
fn each_kind_has_its_operands() {
    let legal = [
        "$v2m2 = PseudoVADD_VX_M2_MASK $noreg, $v8m2, $x10, $v0, $x10, 5, 3",
        "$v8 = PseudoVMACC_VX_MF2 $v8, $x10, $v9, -1, 4, 0",
        "$v1 = PseudoVFADD_VFPR32_M1_E32 $noreg, $v8, $f10_f, 1, 4, 5, 0",
        "$v1 = PseudoVFMIN_ALT_VFPR16_M1_E16 $noreg, $v8, $f10_h, 4, 4, 0",
        "$v1 = PseudoVSMUL_VV_M1 $noreg, $v8, $v9, 2, 4, 5, 0, implicit-def $vxsat",
        "early-clobber $v8m2 = PseudoVWADD_WV_M1_TIED $v8m2, $v10, 4, 4, 0",
        "early-clobber $v2m2 = PseudoVZEXT_VF4_M2 $noreg, $v8, 4, 5, 0",
        "$v1 = PseudoVMERGE_VIM_M1 $noreg, $v8, -16, $v0, 4, 3",
        "$v0 = PseudoVMSEQ_VI_M1 $v8, 0, 4, 3",
        "$v0 = PseudoVMSEQ_VI_M1_MASK $v0, $v8, 0, $v0, 4, 3, 1",
        "$v1 = PseudoVREDSUM_VS_M8_E8 $noreg, $v8m8, $v8, 4, 3, 0",
        "$v1 = PseudoVMAND_MM_B8 $v8, $v9, 4, 0",
        "$v1 = PseudoVMSET_M_B64 -1, 0",
        "$x5 = PseudoVCPOP_M_B1_MASK $v8, $v0, 4, 0",
        "$x5 = PseudoVMV_X_S $v8, 6",
        "$v1 = PseudoVFMV_S_FPR64 $noreg, $f10_d, 1, 6",
        "$v1, $x5 = PseudoVLE8FF_V_M1 $noreg, $x10, 4, 3, 0 :: (load (s8))",
        "early-clobber $v2m2_v4m2 = PseudoVLUXSEG2EI8_V_MF2_M2 $noreg, $x10, $v8, 4, 5, 0",
        "PseudoVSSSEG3E16_V_MF2_MASK $v9_v10_v11, $x10, $x0, $v0, 4, 4 :: (store (s8))",
        "early-clobber $v1 = PseudoVRGATHEREI16_VV_M1_E8_M2 $noreg, $v8, $v10m2, 4, 3, 0",
        "$v8m4 = PseudoVAESZ_VS_M4_M1 $v8m4, $v12, 4, 5, 0",
        "$v1 = PseudoVFROUND_NOEXCEPT_V_M1_MASK $noreg, $v8, $v0, 4, 5, 0",
        "PseudoVSPILL3_M2 $v8m2_v10m2_v12m2, $x2",
        "$v1_v2 = PseudoVRELOAD2_MF4 $x2",
    ];
    let subtarget = "rv64gcv_zvkned_zfbfmin";
    check_each(subtarget, &legal.map(|line| (line, "")));
    for line in legal {
        let longer = line.split(" ::").next().unwrap().trim_end_matches(", implicit-def $vxsat").to_owned() + ", 0";
        check_each(subtarget, &[(&longer, "operand-count")]);
    }
}

#[test]
fn groups_have_the_size_that_the_shape_gives() {
    check_each(
        "rv64gcv",
        &[
            ("early-clobber %0:vrm2 = PseudoVNSRL_WV_M2 $noreg, %1:vrm4, %2:vrm2, 4, 3, 0", ""),
            ("early-clobber %0:vrm2 = PseudoVNSRL_WV_M2 $noreg, %1:vrm2, %2:vrm2, 4, 3, 0", "register-class"),
            ("%0:vrm2 = PseudoVMV_V_V_M2 $noreg, %1.sub_vrm2_1:vrm4, 4, 3, 0", ""),
            ("%0:vrm2 = PseudoVMV_V_V_M2 $noreg, %1:vrn2m1, 4, 3, 0", "register-class"),
            ("$v2m2 = PseudoVMV_V_V_M2 $noreg, $v9_v10, 4, 3, 0", "register-class"),
            ("$v1 = PseudoVMV_V_V_M1 $noreg, $noreg, 4, 3, 0", "operand-kind"),
            ("$v1 = PseudoVMV_V_X_M1 $noreg, $v8, 4, 3, 0", "register-class"),
            ("$v1 = PseudoVFMV_V_FPR32_M1 $noreg, $f10_d, 4, 5, 0", "register-class"),
            ("PseudoVSSEG3E8_V_M1 $v8_v9, $x10, 4, 3", "register-class"),
        ],
    );
}

#[test]
fn a_masked_result_stays_out_of_v0() {
    check_each(
        "rv64gcv",
        &[
            ("%0:vrnov0 = PseudoVID_V_M1_MASK $noreg, %1:vmv0, 4, 3, 0", ""),
            ("%0:vr = PseudoVID_V_M1_MASK $noreg, %1:vmv0, 4, 3, 0", "register-class"),
            ("%0:vrnov0 = PseudoVID_V_M1_MASK $noreg, %1:vr, 4, 3, 0", "register-class"),
            ("$v0m2 = PseudoVADC_VIM_M2 $noreg, $v8m2, 1, $v0, 4, 3", "register-class"),
        ],
    );
}

#[test]
fn early_clobbers_are_marked_and_kept_apart() {
    check_each(
        "rv64gcv",
        &[
            ("$v2m2 = PseudoVWADD_VX_M1 $noreg, $v8, $x10, 4, 3, 0", "early-clobber-flag"),
            ("$v8m2 = PseudoVWADD_WX_M1 $noreg, $v8m2, $x10, 4, 3, 0", ""),
            ("$v8 = PseudoVNSRL_WI_MF2 $noreg, $v8, 1, 4, 3, 0", ""),
            ("$v1 = PseudoVNSRL_WI_M1 $noreg, $v8m2, 1, 4, 3, 0", "early-clobber-flag"),
            ("$v1 = PseudoVMSEQ_VI_M2 $v8m2, 0, 4, 3", "early-clobber-flag"),
            ("$v1 = PseudoVLUXEI8_V_M1_M1 $noreg, $x10, $v8, 4, 3, 0", ""),
            ("$v1 = PseudoVLUXEI8_V_MF2_M1 $noreg, $x10, $v8, 4, 4, 0", "early-clobber-flag"),
            ("early-clobber $v8m2 = PseudoVWADD_VX_M1 $noreg, $v9, $x10, 4, 3, 0", "early-clobber-overlap"),
            ("early-clobber $v8m2 = PseudoVWADD_VX_M1 $noreg, undef $v9, $x10, 4, 3, 0", ""),
        ],
    );
    // A lane of the input that holds no value may be shared.
    let narrow = "early-clobber $v9 = PseudoVNSRL_WI_M1 undef $v9, $v8m2, 1, 4, 3, 0";
    check(
        "rv64gcv",
        &[
            (&format!("liveins: $v8 | {narrow}"), ""),
            (&format!("liveins: $v8, $v9 | {narrow}"), "early-clobber-overlap"),
        ],
    );
}

#[test]
fn the_old_value_is_tied_to_the_result() {
    check_each(
        "rv64gcv",
        &[
            ("$v8 = PseudoVID_V_M1 $v9, 4, 3, 0", "tied-operands"),
            ("$v8 = PseudoVMACC_VV_M1 $v9, $v10, $v11, 4, 3, 0", "tied-operands"),
            ("$v8 = PseudoVMV_V_V_M1 $v8, $v8(tied-def 0), 4, 3, 0", "tied-operands"),
        ],
    );
    let logged = |old: &str| {
        verdict("rv64gcv", &one_dump("After a", "NoVRegs", &format!("$v8 = PseudoVID_V_M1 {old}, 4, 3, 0")))
    };
    assert_eq!([logged("undef $v8(tied-def 0)"), logged("undef $v8")], ["", "tied-operands"]);
}

#[test]
fn the_state_agrees_with_the_name() {
    check_each(
        "rv64gcv",
        &[
            ("$v1 = PseudoVID_V_M1 $noreg, -2, 3, 0", "rv-v-pseudo-length"),
            ("$v1 = PseudoVID_V_M1 $noreg, $x0, 3, 0", "rv-v-pseudo-length"),
            ("$v1 = PseudoVID_V_M1 $noreg, %0:gpr, 3, 0", "rv-v-pseudo-length"),
            ("$v1 = PseudoVID_V_M1 $noreg, 4, 0, 0", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVID_V_MF8 $noreg, 4, 4, 0", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVID_V_M1 $noreg, 4, 3, -1", "rv-v-pseudo-policy"),
            ("$v1 = PseudoVMCLR_M_B8 4, 3", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVLE16_V_M1 $noreg, $x10, 4, 5, 0", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVLOXEI16_V_M1_M1 $noreg, $x10, $v8, 4, 5, 0", "rv-v-pseudo-sew"),
            ("$v2m2 = PseudoVWADD_WX_M1 $noreg, $v8m2, $x10, 4, 6, 0", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVFSQRT_V_M1_E32 $noreg, $v8, 5, 4, 5, 0", "rv-v-pseudo-rounding"),
            ("$v1 = PseudoVFSQRT_V_M1_E32 $noreg, $v8, 7, 4, 5, 0", "rv-dynamic-rounding-reads-frm"),
            ("$v1 = PseudoVFSQRT_V_M1_E32 $noreg, $v8, 7, 7, 5, 0, implicit $frm", ""),
            ("$v1 = PseudoVSADD_VI_M1 $noreg, $v8, 7, 4, 5, 0", "implicit-operands"),
        ],
    );
}

#[test]
fn the_real_instruction_has_its_say() {
    check_each(
        "rv64gcv_zvkned",
        &[
            ("$v1 = PseudoVSLL_VI_M1 $noreg, $v8, 32, 4, 3, 0", "immediate-range"),
            ("$v8 = PseudoVAESZ_VS_M1_M1 $v8, $v8, 4, 5, 0", "vector-source-overlap"),
            ("$v1 = PseudoVLE8_V_M1 $noreg, $x10, 4, 3, 0 :: (store (s8))", "memory-operand"),
            ("$v1 = PseudoVCLZ_V_M1 $noreg, $v8, 4, 3, 0", "subtarget-predicate"),
            ("$v1 = PseudoVFRSQRT7_V_M1_E16 $noreg, $v8, 4, 4, 0", "subtarget-predicate"),
            ("$v1 = PseudoVFCLASS_V_M1 $noreg, $v8, 4, 4, 0", "rv-v-pseudo-sew"),
            ("$v8 = PseudoVAESEF_VV_M1 $v8, $v9, 4, 6, 0", "rv-v-pseudo-sew"),
            ("$v8 = PseudoVAESEF_VV_MF2 $v8, $v9, 4, 5, 0", ""),
            ("$v1 = PseudoVFCLASS_ALT_V_M1 $noreg, $v8, 4, 4, 0", "subtarget-predicate"),
        ],
    );
    check_each(
        "rv32i_zve32x",
        &[
            ("$v1 = PseudoVID_V_M1 $noreg, 4, 6, 0", "rv-v-pseudo-sew"),
            ("$v1 = PseudoVID_V_MF8 $noreg, 4, 3, 0", "subtarget-predicate"),
            ("$v1 = PseudoVDIV_VV_M1_E64 $noreg, $v8, $v9, 4, 6, 0", "subtarget-predicate"),
        ],
    );
}

#[test]
fn only_llvms_spellings_are_opcodes() {
    let names = "VADD_VV VADD_VV_M3 VADD_VV_M1_E32 VADD_VV_B8 VADD_VV_M1_M1 VADD_VV_M1_TIED VADD_ALT_VV_M1 Vadd_vv_M1 \
                 VDIV_VV_M1 VFADD_VF_M1_E32 VFADD_VV_ALT_M1_E16 VFDIV_ALT_VV_M1_E16 VWADD_VV_M8 VMAND_MM_M1 \
                 VMAND_MM_B8_MASK VMV_X_S_M1 VLSEG3E8_V_M4 VLUXEI8_V_M1 VSPILL9_M1 VSPILL3_M4 VMV1R_V_M1 VSETVL_M1 \
                 VNOT_V_M1 VAESZ_VS_M1_M2 VFPR16ADD_VV_M1_E16 V";
    for name in names.split(' ') {
        check("rv64gcv", &[(&format!("Pseudo{name}"), "known-opcode")]);
    }
    for name in ["VQDOT_VV_M1", "VFWCVTBF16_F_F_V_M1_E8", "SF_VC_X_SE_M1"] {
        check("rv64gcv", &[(&format!("Pseudo{name}"), "unsupported-opcode")]);
    }
}

#[test]
fn the_real_operands_come_first() {
    let text = function("$v1 = PseudoVRSUB_VI_M1 undef $v1, undef $v8, 9, 4, 5, 2");
    let input = isa_mir::Input::parse(&text).unwrap();
    let mut checker = isa_mir::Checker::new(&Riscv, &Target::parse(Riscv::ARCH, "rv64gcv").unwrap());
    let mut seen = Vec::new();
    checker.read(&input.functions().next().unwrap()).unwrap().instructions(Block(0), |inst| {
        assert!(matches!(inst.opcode, Opcode::Derived(real) if real.name() == "vrsub.vi"));
        let show = |it: &isa_core::function::MachineOperand| it.reg().map(|reg| reg.index().into()).or(it.value.int());
        seen.extend(inst.operands.iter().map(show));
    });
    assert_eq!(seen, [Some(1), Some(8), Some(9), None, Some(1), Some(4), Some(5), Some(2)]);
}

#[test]
fn one_that_reads_vtype_is_checked_under_it() {
    let after = |vtype: u8| {
        format!(
            "dead $x0 = PseudoVSETIVLI 4, {vtype}, implicit-def $vl, implicit-def $vtype | \
             $v2m2 = PseudoVID_V_M2 undef $v2m2, 4, 5, 0, implicit $vl, implicit $vtype | PseudoRET"
        )
    };
    let allocated = |vtype| verdict("rv64gcv", &function_with("noVRegs: true", &after(vtype)));
    assert_eq!([allocated(0xd1), allocated(0xd2)], ["", "vector-group-alignment"]);
}
