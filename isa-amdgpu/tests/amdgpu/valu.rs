//! VOP1, VOP2, VOPC and VOP3.

use isa_amdgpu::inst::*;
use isa_amdgpu::operand::{Dpp8, DppCtrl, Omod, OpSel, Select, abs, sext};
use isa_amdgpu::{INSTRUCTIONS, Subtarget, reg, s, v};
use isa_core::Instruction;
use isa_core::text::NoSymbols;

use crate::{assemble, round_trip};

#[test]
#[rustfmt::skip]
fn each_encoding_of_one_operation() {
    round_trip("gfx700", "v_add_f32_e32 v1, 0x12345678, v3", "ff06020678563412");
    round_trip("gfx700", "v_add_f32_e64 v1, -|v2|, s3 clamp div:2", "010906d202070038");
    round_trip("gfx803", "v_add_f32_e64 v1, -|v2|, s3 clamp div:2", "018101d102070038");
    round_trip("gfx1030", "v_add_f32_e64 v1, s2, 0x40490fdb", "010003d502fe0100db0f4940");
    round_trip("gfx803", "v_add_f32_sdwa v1, -v2, |v3| dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD", "f906020202051226");
    round_trip("gfx900", "v_add_f32_sdwa v1, s2, 0.5 mul:4 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD", "f9e00302028e8486");
    round_trip("gfx900", "v_add_f32_dpp v1, -v2, v3 row_bcast:31 row_mask:0xc bank_mask:0xf bound_ctrl:1", "fa060202024319cf");
    round_trip("gfx1030", "v_add_f32_dpp v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0] fi:1", "ea06020602773905");
    round_trip("gfx1100", "v_add_f32_e64_dpp v1, |v2|, v3 clamp row_xmask:5 row_mask:0xf bank_mask:0x3", "018103d5fa060200026501f3");
    round_trip("gfx1200", "v_add_f32_e64_dpp v1, v2, s3 mul:2 dpp8:[1,0,3,2,5,4,7,6]", "010003d5e906000802c154de");
}

#[test]
#[rustfmt::skip]
fn operations_that_move_or_are_renamed() {
    round_trip("gfx600", "v_add_i32_e32 v1, vcc, v2, v3", "0207024a");
    round_trip("gfx803", "v_add_u32_e32 v1, vcc, v2, v3", "02070232");
    round_trip("gfx900", "v_add_co_u32_e64 v1, s[4:5], v2, v3 clamp", "018419d102070200");
    round_trip("gfx1010", "v_add_co_u32 v1, s4, v2, v3", "01040fd702070200");
    round_trip("gfx900", "v_add_u32_e32 v1, v2, v3", "02070268");
    round_trip("gfx1100", "v_add_nc_u32_e32 v1, v2, v3", "0207024a");
    round_trip("gfx700", "v_ldexp_f32_e32 v1, v2, v3", "02070256");
    round_trip("gfx803", "v_ldexp_f32 v1, v2, v3", "010088d202070200");
    round_trip("gfx908", "v_mul_legacy_f32_e32 v1, v2, v3", "02070208");
    round_trip("gfx90a", "v_mul_legacy_f32 v1, v2, v3", "0100a1d202070200");
    round_trip("gfx1100", "v_max_f64 v[0:1], v[2:3], v[4:5]", "00002ad702090200");
    round_trip("gfx1200", "v_max_num_f64_e32 v[0:1], v[2:3], v[4:5]", "0209001c");
    round_trip("gfx700", "v_readlane_b32 s1, v2, 63", "027f0302");
    round_trip("gfx900", "v_readlane_b32 s1, v2, 63", "010089d2027f0100");
}

#[test]
#[rustfmt::skip]
fn comparisons() {
    round_trip("gfx803", "v_cmp_lt_f32 vcc, v1, v2 clamp src0_sel:WORD_1 src1_sel:DWORD", "f904827c01200506");
    round_trip("gfx900", "v_cmp_lt_i32_sdwa s[2:3], sext(v1), v2 src0_sel:BYTE_0 src1_sel:DWORD", "f904827d01820806");
    round_trip("gfx900", "v_cmpx_eq_u32_e64 s[2:3], v1, 0", "0200dad001010100");
    round_trip("gfx1030", "v_cmpx_eq_u32_e64 v1, 0", "7e00d2d401010100");
    round_trip("gfx1100", "v_cmp_class_f32 vcc_lo, -v1, v2 row_shl:1 row_mask:0xf bank_mask:0xf", "fa04fc7c010111ff");
}

#[test]
#[rustfmt::skip]
fn halves_and_bytes() {
    round_trip("gfx900", "v_mad_u16 v1, v2, v3, v4 op_sel:[1,0,0,1]", "014804d202071204");
    round_trip("gfx1100", "v_add_f16_e32 v127.h, v2.h, v3.l", "8207fe65");
    round_trip("gfx1100", "v_add_f16_e64 v200.h, v2.l, v3.h op_sel:[0,1,1]", "c85032d502070200");
    round_trip("gfx1100", "v_alignbit_b32 v0, v1, v2, v3.h op_sel:[0,0,1,0]", "002016d601050e04");
    round_trip("gfx1200", "v_add_f16_e64 v200, v2, v3", "c80032d502070200");
    round_trip("gfx942", "v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_3", "f9a8007e01060300");
    round_trip("gfx1200", "v_cvt_f32_fp8_e64 v0, v1 byte_sel:1", "0010ecd501010000");
    round_trip("gfx1200", "v_cvt_sr_bf8_f32 v0, v1, v2 byte_sel:1", "00206cd701050200");
}

#[test]
#[rustfmt::skip]
fn literals_and_lanes() {
    round_trip("gfx900", "v_madak_f32 v1, v2, v3, 0x3f800000", "020702300000803f");
    round_trip("gfx1100", "v_fmamk_f16 v1.l, v2.l, 0x3c00, v3.h", "0207036e003c0000");
    round_trip("gfx1030", "v_permlanex16_b32 v1, v2, s3, s4 op_sel:[1,0]", "010878d702071000");
    round_trip("gfx950", "v_permlane32_swap_b32_e64 v1, v2 bound_ctrl:1", "01109ad102010000");
    round_trip("gfx90a", "v_accvgpr_mov_b32 a1, a2", "02a5027e");
    round_trip("gfx1200", "v_s_rcp_f32 s1, -s2 clamp", "018084d602000020");
}

#[test]
#[rustfmt::skip]
fn irregular_operands() {
    round_trip("gfx950", "v_cvt_pk_f32_fp8_e32 v[2:3], 0x10000", "ffac047e00000100");
    round_trip("gfx1200", "v_cvt_pk_f32_fp8_e32 v[2:3], 0x100", "ffdc047e00010000");
    round_trip("gfx1100", "v_cndmask_b16 v1.h, v2.l, v3.h, s4", "01505dd602071200");
    round_trip("gfx1030", "v_cndmask_b32_e64 v1, v2, v3, src_shared_base", "010001d50207ae03");
    round_trip("gfx900", "v_cmp_eq_u32_e64 src_execz, v1, v2", "fc00cad001050200");
    round_trip("gfx1100", "v_cmp_lt_f16_e64 s0, v1.h, v2.l op_sel:[1,0,0]", "000801d401050200");
    round_trip("gfx1100", "v_fmac_f16_e64 v8.h, v1.l, v2.l op_sel:[0,0,1,1]", "084036d501050200");
}

/// The name of the first rule that `line` breaks.
fn broken_rule(subtarget: &str, line: &str) -> Option<&'static str> {
    let subtarget: Subtarget = subtarget.parse().unwrap();
    match INSTRUCTIONS.parse(line, &subtarget, &mut NoSymbols) {
        Ok(parsed) => parsed.inst().verify(&subtarget).err().map(|violation| violation.rule().name),
        Err(error) => Some(error.rule().name),
    }
}

#[test]
#[rustfmt::skip]
fn each_fault_beside_its_legal_twin() {
    for (subtarget, rule, bad, good) in [
        ("gfx900", "amd-constant-bus", "v_fma_f32 v1, s2, s3, s2", "v_fma_f32 v1, s2, s2, 4.0"),
        ("gfx900", "amd-constant-bus", "v_ldexp_f64 v[2:3], s[4:5], s4", "v_ldexp_f64 v[2:3], s[4:5], 4"),
        ("gfx900", "amd-constant-bus", "v_cndmask_b32_e32 v1, s2, v3, vcc", "v_cndmask_b32_e32 v1, 7, v3, vcc"),
        ("gfx900", "amd-constant-bus", "v_div_fmas_f32 v1, s2, v3, v4", "v_div_fmas_f32 v1, v2, v3, v4"),
        ("gfx803", "amd-constant-bus", "v_movreld_b32_e32 v1, s2", "v_movreld_b32_e32 v1, 5"),
        ("gfx900", "amd-constant-bus", "v_madak_f32 v1, s2, v3, 0x3456", "v_madak_f32 v1, 0x3456, v3, 0x3456"),
        ("gfx1030", "amd-constant-bus", "v_fma_f32 v1, s2, 0x3456, s4", "v_fma_f32 v1, s2, 0x3456, null"),
        ("gfx1030", "amd-constant-bus", "v_lshlrev_b64 v[2:3], s4, s[6:7]", "v_lshlrev_b64 v[2:3], 4, s[6:7]"),
        ("gfx1030", "literal-count", "v_fma_f32 v1, 0x3456, v3, 0x3457", "v_fma_f32 v1, 0x3456, v3, 0x3456"),
        ("gfx900", "immediate-range", "v_and_b32_e64 v1, 65, v3", "v_and_b32_e64 v1, 64, v3"),
        ("gfx803", "subtarget-predicate", "v_movrels_b32_sdwa v1, v2", "v_mov_b32_sdwa v1, v2"),
        ("gfx803", "subtarget-predicate", "v_movreld_b32_dpp v1, v2 row_shl:1", "v_mov_b32_dpp v1, v2 row_shl:1"),
        ("gfx900", "amd-writelane", "v_writelane_b32 v1, s2, s3", "v_writelane_b32 v1, s2, m0"),
        ("gfx900", "amd-lds-direct", "v_add_f32_e64 v1, v2, src_lds_direct", "v_add_f32_e64 v1, src_lds_direct, v2"),
        ("gfx900", "amd-lds-direct", "v_subrev_f32 v1, src_lds_direct, v2", "v_bfrev_b32 v1, src_lds_direct"),
        ("gfx900", "amd-div-scale-sources", "v_div_scale_f32 v1, vcc, v2, v3, v4", "v_div_scale_f32 v1, vcc, v2, v3, 1.0"),
        ("gfx900", "amd-div-scale-sources", "v_div_scale_f32 v1, vcc, v2, v3, v4", "v_div_scale_f32 v1, vcc, -v4, v3, v4"),
        ("gfx900", "operand-modifier", "v_div_scale_f32 v1, vcc, |v2|, v3, v2", "v_div_scale_f32 v1, vcc, -v2, v3, v2"),
        ("gfx700", "operand-unavailable", "v_mad_u32_u24 v1, v2, v3, v4 clamp", "v_mad_f32 v1, v2, v3, v4 clamp"),
        ("gfx900", "immediate-range", "v_mov_b32_dpp v1, v2 row_shl:1 row_mask:16", "v_mov_b32_dpp v1, v2 row_shl:1 row_mask:15"),
        ("gfx1030", "immediate-range", "v_mov_b32_dpp v1, v2 row_bcast:15", "v_mov_b32_dpp v1, v2 row_share:15"),
        ("gfx90a", "amd-dpp-64bit", "v_ceil_f64_dpp v[2:3], v[4:5] row_shl:1", "v_ceil_f64_dpp v[2:3], v[4:5] row_newbcast:1"),
        ("gfx1030", "register-class", "v_cmp_lt_f32_e32 vcc, v1, v2", "v_cmp_lt_f32_e32 vcc_lo, v1, v2"),
        ("gfx1100", "register-class", "v_add_f16_e32 v128.h, v2.h, v3.l", "v_add_f16_e64 v128.h, v2.h, v3.l"),
        ("gfx1100", "amd-true16", "v_add_f16_e64 v1.l, v2.h, v3.l op_sel:[0,0,0]", "v_add_f16_e64 v1.l, v2.h, v3.l"),
        ("gfx1100", "amd-true16", "v_add_f16_e64 v1.l, v2, v3.l", "v_add_f16_e64 v1, v2, v3"),
        ("gfx1100", "amd-true16", "v_mov_b16 v1, 0.5", "v_mov_b16 v1.l, 0.5"),
        ("gfx1100", "amd-true16", "v_swap_b16 v1, v2", "v_swap_b16 v1.l, v2.h"),
    ] {
        assert_eq!(broken_rule(subtarget, bad), Some(rule), "{bad}");
        assert_eq!(broken_rule(subtarget, good), None, "{good}");
    }
}

#[test]
fn a_constant_that_is_no_other_source_of_div_scale_is_a_warning() {
    let gfx900: Subtarget = "gfx900".parse().unwrap();
    let parsed = INSTRUCTIONS.parse("v_div_scale_f32 v1, vcc, 1.0, v3, v4", &gfx900, &mut NoSymbols).unwrap();
    let found: Vec<_> = parsed.inst().violations(&gfx900).map(|it| (it.rule().name, it.is_error())).collect();
    assert_eq!(found, [("amd-div-scale-sources", false)]);
}

/// Asserts that `instruction` has the bytes of `line`.
#[track_caller]
fn builds(subtarget: &str, instruction: impl Instruction<Isa = isa_amdgpu::Amdgpu>, line: &str) {
    let bytes = instruction.encode(&subtarget.parse().unwrap()).unwrap();
    assert_eq!(Ok(format!("{bytes:x}")), assemble(subtarget, line));
}

#[test]
fn a_struct_takes_the_shortest_legal_form() {
    let add = VAddF32::new(v(0), v(1), v(2));
    builds("gfx900", add, "v_add_f32_e32 v0, v1, v2");
    builds("gfx900", VAddF32::new(v(0), v(1), 1.0), "v_add_f32_e64 v0, v1, 1.0");
    builds("gfx900", VAddF32::new(v(0), -abs(v(1)), v(2)), "v_add_f32_e64 v0, -|v1|, v2");
    builds("gfx900", add.clamp(true).omod(Omod::DIV2), "v_add_f32_e64 v0, v1, v2 clamp div:2");
    builds("gfx900", add.src1_sel(Select::Word1), "v_add_f32_sdwa v0, v1, v2 src1_sel:WORD_1");
    builds("gfx900", VAndB32::new(v(0), sext(v(1)), v(2)), "v_and_b32_sdwa v0, sext(v1), v2");
    builds("gfx900", add.dpp_ctrl(DppCtrl::quad_perm([1, 0, 3, 2])), "v_add_f32_dpp v0, v1, v2 quad_perm:[1,0,3,2]");
    let swapped = add.clamp(true).dpp8(Dpp8::new([1, 0, 3, 2, 5, 4, 7, 6]));
    builds("gfx1100", swapped, "v_add_f32_e64_dpp v0, v1, v2 clamp dpp8:[1,0,3,2,5,4,7,6]");
    builds("gfx900", VCmpLtU32::new(reg::VCC, 3, v(1)), "v_cmp_lt_u32_e32 vcc, 3, v1");
    builds("gfx900", VCmpLtU32::new(s(2..4), 3, v(1)), "v_cmp_lt_u32_e64 s[2:3], 3, v1");
    builds("gfx900", VCmpxLtU32::new(3, v(1)).sdst(reg::VCC), "v_cmpx_lt_u32_e32 vcc, 3, v1");
    builds("gfx1030", VCmpxLtU32::new(3, v(1)), "v_cmpx_lt_u32_e32 3, v1");
    let halves = VAddF16::new(v(200).high(), v(1).low(), v(2).high());
    builds("gfx1100", halves, "v_add_f16_e64 v200.h, v1.l, v2.h op_sel:[0,1,1]");
}

#[test]
fn a_modifier_is_never_dropped() {
    let (gfx900, gfx1100): (Subtarget, Subtarget) = ("gfx900".parse().unwrap(), "gfx1100".parse().unwrap());
    let add = VAddF32::new(v(0), v(1), v(2));
    assert!(add.row_mask(3).verify(&gfx900).is_err());
    assert!(add.dpp_ctrl(DppCtrl::row_shl(17)).verify(&gfx900).is_err());
    assert!(add.dpp_ctrl(DppCtrl::quad_perm([4, 0, 0, 0])).verify(&gfx900).is_err());
    assert!(add.dpp_ctrl(DppCtrl::row_shl(1)).clamp(true).verify(&gfx900).is_err());
    assert!(add.dst_sel(Select::Byte0).verify(&gfx1100).is_err());
    assert!(add.op_sel(OpSel::DST).verify(&gfx1100).is_err());
    assert!(VAndB32::new(v(0), v(1), v(2)).omod(Omod::MUL2).verify(&gfx900).is_err());
    let two_scalars = VAddF32::new(v(0), s(1), s(2)).verify(&gfx900).unwrap_err();
    assert_eq!(two_scalars.rule().name, "amd-constant-bus");
}

#[test]
fn an_inline_float_of_v_pk_fmac_f16_fills_both_halves_from_gfx11() {
    let hex = |processor: &str, source: &str| {
        let gpu: isa_amdgpu::Subtarget = processor.parse().unwrap();
        let line = format!("v_pk_fmac_f16 v1, {source}, v2");
        let parsed = isa_amdgpu::INSTRUCTIONS.parse(&line, &gpu, &mut isa_core::text::NoSymbols).unwrap();
        format!("{:x}", parsed.inst().encode(&gpu).unwrap())
    };
    assert_eq!(hex("gfx1030", "1.0"), "f2040278");
    assert_eq!(hex("gfx1030", "0x3c003c00"), "ff040278003c003c");
    assert_eq!(hex("gfx1100", "1.0"), "ff040278003c0000");
    assert_eq!(hex("gfx1100", "0x3c003c00"), "f2040278");
    assert_eq!(hex("gfx1200", "0xc400c400"), "f7040278");
}

#[test]
fn the_text_of_a_16_bit_literal_with_a_sign_keeps_the_half_that_is_read() {
    let gpu: Subtarget = "gfx950".parse().unwrap();
    let inst = INSTRUCTIONS.decode(&[0xff, 0x66, 0x6c, 0x61, 0xff, 0xff, 0xff, 0xff], &gpu).unwrap().inst;
    assert_eq!(format!("{:x}", inst.encode(&gpu).unwrap()), "ff666c61ffffffff");
    let text = inst.display(&gpu).to_string();
    let parsed = INSTRUCTIONS.parse(&text, &gpu, &mut isa_core::text::NoSymbols).unwrap();
    assert_eq!(format!("{:x}", parsed.inst().encode(&gpu).unwrap()), "ff666c61ffff0000");
}

#[test]
fn a_small_high_half_of_a_double_is_not_printed_as_an_inline_integer() {
    round_trip("gfx90a", "v_fmac_f64_e32 v[0:1], lit(0x1), v[130:131]", "ff04010801000000");
    round_trip("gfx1200", "v_add_f64_e32 v[127:128], lit(0x40), v[128:129]", "ff00ff0440000000");
    round_trip("gfx1200", "v_add_f64_e32 v[127:128], 0x41, v[128:129]", "ff00ff0441000000");
    round_trip("gfx1100", "v_cmpx_le_f64_e64 s[72:73], neg(lit(0x1))", "7e00a3d448fe014001000000");
}
