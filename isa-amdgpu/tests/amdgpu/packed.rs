//! Packed arithmetic, matrices, dual issue and gfx950's conversions.

use isa_amdgpu::inst::*;
use isa_amdgpu::operand::{PerOperand, VReg};
use isa_amdgpu::{INSTRUCTIONS, Subtarget, a, s, v};
use isa_core::text::NoSymbols;
use isa_core::{Inst, Instruction, Severity};

use crate::{assemble, disassemble, round_trip};

/// The rule and severity of the first violation in `line`.
pub fn broken(subtarget: &str, line: &str) -> Option<(&'static str, Severity)> {
    let subtarget: Subtarget = subtarget.parse().unwrap();
    match INSTRUCTIONS.parse(line, &subtarget, &mut NoSymbols) {
        Ok(parsed) => {
            let worst = parsed.inst().violations(&subtarget).min_by_key(|violation| !violation.is_error());
            worst.map(|violation| (violation.rule().name, violation.severity()))
        }
        Err(error) => Some((error.rule().name, Severity::Error)),
    }
}

#[test]
fn packed_arithmetic_has_a_bit_of_each_list_for_each_source() {
    round_trip("gfx900", "v_pk_add_f16 v1, v2, v3", "01408fd302070218");
    round_trip(
        "gfx900",
        "v_pk_mad_i16 v1, s2, 3, v4 op_sel:[1,0,1] op_sel_hi:[0,1,0] neg_lo:[0,0,1] neg_hi:[1,1,0] clamp",
        "01ab80d302061194",
    );
    round_trip("gfx90a", "v_pk_fma_f32 v[0:1], v[2:3], s[4:5], 1.0 op_sel_hi:[1,1,0]", "0000b0d30209c81b");
    round_trip("gfx1030", "v_pk_add_u16 v1, 0x3456, v3", "01400accff06021856340000");
    round_trip("gfx1200", "v_pk_max_num_f16 v1, 0.5, v3", "01401cccf0060218");
    round_trip("gfx900", "v_mad_mixhi_f16 v1, -|v2|, s3, v4 op_sel:[0,1,0] op_sel_hi:[0,1,1]", "0151a2d302071034");
    round_trip(
        "gfx1100",
        "v_fma_mix_f32_e64_dpp v1, -v2, |v3|, v4 clamp row_shl:1 row_mask:0x1 bank_mask:0x2 bound_ctrl:1 fi:1",
        "018220ccfa06122402010d12",
    );
    round_trip(
        "gfx1200",
        "v_dot2_f32_f16_e64_dpp v1, v2, s3, v4 neg_lo:[1,0,0] dpp8:[7,6,5,4,3,2,1,0] fi:1",
        "014013ccea06103c02773905",
    );
    round_trip("gfx906", "v_dot8_i32_i4 v1, v2, v3, v4 clamp", "01c0aad30207121c");
    round_trip("gfx1200", "v_dot4_f32_fp8_bf8 v1, v2, v3, v4 neg_hi:[0,0,1]", "014424cc0207121c");
}

#[test]
fn matrix_instructions_round_trip() {
    round_trip("gfx908", "v_mfma_f32_16x16x1f32 a[0:15], a1, v2, a[0:15] cbsz:1 abid:2 blgp:3", "0011c1d30105026c");
    round_trip("gfx90a", "v_mfma_f32_16x16x1f32 v[0:15], v17, a2, v[32:47]", "0000c1d311058214");
    round_trip("gfx90a", "v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], 1.0 blgp:5", "0080eed30005caa3");
    round_trip("gfx942", "v_mfma_f64_16x16x4_f64 a[0:7], v[0:1], v[2:3], 1.0 neg:[1,0,1]", "0080eed30005caa3");
    round_trip("gfx942", "v_smfmac_i32_16x16x64_i8 a[0:3], v[2:3], a[4:7], v1 cbsz:1 abid:3", "0099ead302090614");
    round_trip(
        "gfx950",
        "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:11], v[16:21], v[0:3] cbsz:4 blgp:2",
        "0004add308210244",
    );
    round_trip(
        "gfx950",
        "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], a[8:13], v[16:19], a[0:3], v40, v41 op_sel:[1,0,0] op_sel_hi:[0,1,0] cbsz:2 blgp:4",
        "0008acd328530210008aadd30821028c",
    );
    round_trip("gfx90a", "v_accvgpr_write_b32 a1, s2", "0140d9d302000018");
    round_trip("gfx908", "v_accvgpr_read_b32 v1, a2", "0140d8d302010018");
    round_trip(
        "gfx1100",
        "v_wmma_f16_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23] op_sel:[0,0,1]",
        "106042cc0011421c",
    );
    round_trip(
        "gfx1100,+wavefrontsize64",
        "v_wmma_f32_16x16x16_f16 v[16:19], v[0:7], v[8:15], 1.0",
        "104040cc0011ca1b",
    );
    round_trip(
        "gfx1200",
        "v_wmma_i32_16x16x16_iu8 v[16:23], v[0:1], v[2:3], v[24:31] neg_lo:[1,1,0] clamp",
        "10c044cc0005627c",
    );
    round_trip(
        "gfx1200,+wavefrontsize64",
        "v_swmmac_f32_16x16x32_f16 v[16:19], v[0:1], v[4:7], v8 index_key:3",
        "105850cc0009221c",
    );
}

#[test]
fn each_shape_of_dual_half_round_trips_on_either_side() {
    round_trip("gfx1100", "v_dual_mul_f32 v0, v4, v5 :: v_dual_and_b32 v3, s6, v7", "040be4c8060e0200");
    round_trip("gfx1100", "v_dual_mov_b32 v1, 1.0 :: v_dual_cndmask_b32 v2, v6, v7", "f20012ca060f0201");
    round_trip("gfx1100", "v_dual_cndmask_b32 v1, v2, v3 :: v_dual_mov_b32 v2, 0x1234", "020750caff00020134120000");
    round_trip(
        "gfx1100",
        "v_dual_fmamk_f32 v0, v4, 0x3456, v5 :: v_dual_fmaak_f32 v1, v6, v9, 0x3456",
        "040b82c80613000056340000",
    );
    round_trip(
        "gfx1100",
        "v_dual_fmaak_f32 v0, v4, v5, 0x3456 :: v_dual_fmamk_f32 v1, v6, 0x3456, v9",
        "040b44c80613000056340000",
    );
    round_trip("gfx1100", "v_dual_fmac_f32 v0, v4, v5 :: v_dual_dot2acc_f32_f16 v1, 0.5, v6", "040b18c8f00c0000");
    round_trip("gfx1200", "v_dual_dot2acc_f32_bf16 v0, 0.5, v5 :: v_dual_fmac_f32 v1, v7, v6", "f00a40cb070d0000");
    round_trip("gfx1200", "v_dual_max_num_f32 v0, v4, v5 :: v_dual_min_num_f32 v1, v7, v6", "040b96ca070d0000");
    round_trip("gfx1200", "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v4", "040110ca04010000");
}

#[test]
fn conversions_and_truth_tables_round_trip() {
    round_trip("gfx950", "v_cvt_scalef32_f16_fp8 v0, v1, -|s2| op_sel:[1,0,1]", "004a4ad201050040");
    round_trip("gfx950", "v_cvt_scalef32_pk_fp4_f16 v0, v1, v2 op_sel:[0,0,1,1]", "00604cd201050200");
    round_trip("gfx950", "v_cvt_scalef32_sr_pk32_fp6_f32 v[0:5], v[16:47], v8, 1.0", "000054d21011ca03");
    round_trip("gfx950", "v_bitop3_b16 v1, v2, v3, v4 bitop3:0xca op_sel:[1,0,0,1]", "014933d20207125c");
    round_trip("gfx950", "v_bitop3_b32 v1, v2, v3, v4 bitop3:10", "010134d202071244");
}

#[test]
fn each_fault_is_filed_under_its_rule() {
    for (subtarget, rule, line) in [
        ("gfx900", "amd-constant-bus", "v_pk_add_f16 v1, s2, s3"),
        ("gfx900", "immediate-range", "v_pk_add_f16 v1, v2, v3 op_sel:[0,0,1]"),
        ("gfx900", "amd-lds-direct", "v_pk_lshlrev_b16 v1, src_lds_direct, v3"),
        ("gfx942", "operand-unavailable", "v_dot2_f32_f16 v1, v2, v3, v4 op_sel:[1,0,0]"),
        ("gfx908", "amd-accvgpr-write", "v_accvgpr_write_b32 a1, s2"),
        ("gfx908", "register-class", "v_mfma_f32_4x4x1f32 v[4:7], v1, v2, v[4:7]"),
        ("gfx90a", "amd-mfma-operands", "v_mfma_f32_16x16x1f32 a[0:15], v1, v2, v[16:31]"),
        ("gfx90a", "amd-mfma-overlap", "v_mfma_f32_16x16x1f32 a[0:15], v1, v2, a[14:29]"),
        ("gfx950", "register-width", "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:15], v[16:23], v[0:3] cbsz:4"),
        ("gfx950", "immediate-range", "v_bitop3_b32 v1, v2, v3, v4 bitop3:256"),
        ("gfx1200", "immediate-range", "v_swmmac_f32_16x16x32_f16 v[16:23], v[0:3], v[4:11], v12 index_key:2"),
        ("gfx1100", "amd-vopd-destinations", "v_dual_fmac_f32 v0, v4, v5 :: v_dual_fmac_f32 v2, v6, v7"),
        ("gfx1100", "amd-vopd-banks", "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v4"),
        ("gfx1200", "amd-vopd-banks", "v_dual_mul_f32 v0, v4, v5 :: v_dual_add_f32 v1, v6, v9"),
        ("gfx1200", "amd-vopd-banks", "v_dual_fmamk_f32 v0, v1, 0x100, v3 :: v_dual_fmac_f32 v1, v2, v4"),
        ("gfx1100", "amd-constant-bus", "v_dual_cndmask_b32 v0, s4, v5 :: v_dual_add_f32 v1, s6, v7"),
        ("gfx1100", "literal-count", "v_dual_mul_f32 v0, 0x3456, v5 :: v_dual_fmaak_f32 v1, v6, v7, 0x3457"),
        ("gfx1100,+wavefrontsize64", "subtarget-predicate", "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v5"),
    ] {
        assert_eq!(broken(subtarget, line), Some((rule, Severity::Error)), "{line}");
    }
}

#[test]
fn a_wide_result_may_be_its_addend_but_not_its_factor() {
    let warning = Some(("early-clobber-overlap", Severity::Warning));
    assert_eq!(broken("gfx90a", "v_mfma_f64_16x16x4f64 v[0:7], v[8:9], v[10:11], v[0:7]"), None);
    assert_eq!(broken("gfx90a", "v_mfma_f64_16x16x4f64 v[0:7], v[0:1], v[10:11], v[16:23]"), warning);
    assert_eq!(broken("gfx90a", "v_mfma_f32_4x4x1f32 v[0:3], v0, v1, v[2:5]"), None);
    assert_eq!(broken("gfx1100", "v_wmma_f32_16x16x16_f16 v[0:7], v[0:7], v[8:15], v[0:7]"), warning);
}

#[test]
fn an_mfma_is_tied_exactly_when_its_addend_is_its_result() {
    let gfx90a: Subtarget = "gfx90a".parse().unwrap();
    let [tied, untied] = ["mac", "e64"].map(|form| VMfmaF64_16x16x4f64::DEFINITION.form(form).unwrap());
    assert!(!tied.is_early_clobber(0) && untied.is_early_clobber(0));
    for (addend, form) in [(a(0..8), tied), (a(8..16), untied)] {
        let bytes = VMfmaF64_16x16x4f64::new(a(0..8), v(0..2), v(2..4), addend).encode(&gfx90a).unwrap();
        assert_eq!(INSTRUCTIONS.decode(bytes.as_bytes(), &gfx90a).unwrap().inst.descriptor(), form);
    }
}

#[test]
fn old_names_are_read_and_new_ones_printed() {
    let bytes = assemble("gfx942", "v_mfma_f32_32x32x4bf16_1k a[0:31], v[0:1], v[2:3], 0").unwrap();
    assert_eq!(disassemble("gfx942", &bytes), "v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], 0");
    assert!(assemble("gfx90a", "v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], 0").is_err());
}

#[test]
fn the_unused_bit_of_op_sel_hi_is_ignored_when_read() {
    assert_eq!(disassemble("gfx900", "01008fd302070218"), "v_pk_add_f16 v1, v2, v3");
}

#[test]
fn structs_encode_as_their_text_does() {
    let on = |name: &str| name.parse::<Subtarget>().unwrap();
    let (gfx942, gfx1100) = (on("gfx942"), on("gfx1100"));
    for (subtarget, encoded, line) in [
        (
            "gfx942",
            VPkFmaF16::new(v(0), v(1), s(2), 1.0).neg_hi([false, true]).encode(&gfx942),
            "v_pk_fma_f16 v0, v1, s2, 1.0 neg_hi:[0,1,0]",
        ),
        ("gfx942", VPkMulF32::new(v(0..2), v(2..4), 0.5).encode(&gfx942), "v_pk_mul_f32 v[0:1], v[2:3], 0.5"),
        ("gfx942", VDot4I32I8::new(v(0), v(1), v(2), 0).encode(&gfx942), "v_dot4_i32_i8 v0, v1, v2, 0"),
        (
            "gfx1100",
            VFmaMixloF16::new(v(0), -v(1), v(2), v(3)).dpp8([1, 0, 3, 2, 5, 4, 7, 6]).encode(&gfx1100),
            "v_fma_mixlo_f16 v0, -v1, v2, v3 dpp8:[1,0,3,2,5,4,7,6]",
        ),
        (
            "gfx1100",
            VDualMovB32::new(v(1), 7, VReg::OFF, DualOp::FmaakF32, v(2), v(3), v(4)).addend_y(1.5).encode(&gfx1100),
            "v_dual_mov_b32 v1, 7 :: v_dual_fmaak_f32 v2, v3, v4, 1.5",
        ),
        (
            "gfx1100",
            VWmmaF32_16x16x16F16::new(v(16..24), v(0..8), v(8..16), 0).encode(&gfx1100),
            "v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], 0",
        ),
    ] {
        assert_eq!(format!("{:x}", encoded.unwrap()), assemble(subtarget, line).unwrap(), "{line}");
    }
}

#[test]
fn a_mix_into_a_half_expands_to_the_instruction_that_writes_it() {
    let gfx1100: Subtarget = "gfx1100".parse().unwrap();
    for (half, real) in [(v(5).low(), "v_fma_mixlo_f16"), (v(5).high(), "v_fma_mixhi_f16")] {
        let mix = VFmaMixF16 {
            vdst: half.into(),
            src0: (-v(1)).into(),
            src1: s(2).into(),
            src2: v(3).into(),
            op_sel: PerOperand::DEFAULT,
            op_sel_hi: [true].into(),
            clamp: true,
        };
        let mut lines = Vec::new();
        Inst::from(mix).expand(&gfx1100, &mut |inst| lines.push(inst.display(&gfx1100).to_string())).unwrap();
        assert_eq!(lines, [format!("{real} v5, -v1, s2, v3 op_sel_hi:[1,0,0] clamp")]);
    }
}
