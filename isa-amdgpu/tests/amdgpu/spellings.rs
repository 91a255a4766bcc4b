//! The ways to write a line that only a person uses, and what is said of a wrong one.

use isa_amdgpu::{INSTRUCTIONS, Subtarget};
use isa_core::text::NoSymbols;

use crate::{assemble, disassemble};

#[test]
fn short_and_loose_spellings_give_the_bytes_of_llvm() {
    for (subtarget, line, hex) in [
        ("gfx700", "v_cmp_lt_i32 s5, v7", "050e027d"),
        ("gfx803", "v_cmpx_class_f32_e32 v5, v7", "050f227c"),
        ("gfx803", "v_cndmask_b32 v3, 1, v7", "810e0600"),
        ("gfx900", "v_subrev_co_u32 v3, s5, v7", "050e0636"),
        ("gfx1010", "v_sub_co_ci_u32 v3, v5, v7 row_shl:1", "fa0e0652050101ff"),
        ("gfx1030", "v_cndmask_b32 v3, 1, 2", "f904070281168686"),
        ("gfx1100", "v_cmp_lt_f32 v5, v7 row_ror:3", "fa0e227c052301ff"),
        ("gfx1200", "v_cndmask_b32 v3, v5, v7 dpp8:[1,0,3,2,5,4,7,6]", "e90e060205c154de"),
        ("gfx1030", "v_not_b32 v3, v5 row_ror:3 bound_ctrl:0", "fa6e067e052309ff"),
        ("gfx1200", "v_not_b32 v3, v5 row_ror:3 bound_ctrl:0", "fa6e067e052301ff"),
        ("gfx1200", "v_not_b32 v3, v5 row_ror:3 bound_ctrl:1", "fa6e067e052309ff"),
        ("gfx900", "s_add_u32 s3, s5, 7,", "05870380"),
        ("gfx900", "global_load_dword v3, v[4:5], off glc,", "008051dc04007f03"),
        ("gfx803", "ds_gws_init v3, gds", "000033d903000000"),
        ("gfx900", "s_nop_e32 3", "030080bf"),
        ("gfx1100", "ds_load_b32_e32 v3, v5", "0000d8d805000003"),
        ("gfx803", "s_store_dword s3, s[4:5] glc", "c20043c000000000"),
        ("gfx1030", "s_load_dword s3, s[4:5], dlc", "c24000f4000000fa"),
        ("gfx1200", "s_load_b32 s3, s[4:5] scope:SCOPE_DEV", "c20040f4000000f8"),
        ("gfx1200", "s_prefetch_inst s[4:5], s3, 7", "c28104f400000006"),
        ("gfx1200", "s_prefetch_inst_pc_rel s3, 7", "c0a104f400000006"),
        ("gfx900", "global_store_dword v[4:5], v3, off inst_offset:-8", "f89f70dc04037f00"),
        ("gfx900", "v_mul_f32 v3, v5, v7 noclamp", "030005d1050f0200"),
        ("gfx803", "ds_read_b32 v3, v5 nogds", "00006cd805000003"),
        ("gfx900", "v_mul_f32 v3, - 2.0, v7", "f50e060a"),
        ("gfx1100", "v_dual_mov_b32 v2, v5, :: v_dual_mov_b32 v3, v6", "050110ca06010202"),
    ] {
        assert_eq!(assemble(subtarget, line).as_deref(), Ok(hex), "{line}");
    }
}

#[test]
fn they_are_refused_where_llvm_refuses_them() {
    for (subtarget, line) in [
        ("gfx803", "v_add_u32 v3, v5, v7"),
        ("gfx900", "v_addc_co_u32 v3, v5, v7"),
        ("gfx900", "v_cndmask_b32 v3, v5, v7 row_shl:1"),
        ("gfx1030", "v_cmp_lt_f32_e64 v5, v7"),
        ("gfx1030", "v_cmp_lt_f32_sdwa v5, v7"),
        ("gfx1030", "v_add_co_u32 v3, v5, v7"),
        ("gfx1030", "v_add_co_ci_u32 v3, vcc_lo, v5, v7"),
        ("gfx900", "s_barrier,"),
        ("gfx900", "buffer_load_dword v3, off, s[4:7], 0 inst_offset:8"),
        ("gfx900", "buffer_load_dword v3, off, s[4:7], 0 nooffen"),
        ("gfx900", "s_nop 3,,"),
        ("gfx900", "s_nop_e64 3"),
        ("gfx900", "v_fma_f32_e32 v3, v5, v7, v9"),
        ("gfx900", "v_readlane_b32_e64 s3, v5, 7"),
    ] {
        assert!(assemble(subtarget, line).is_err(), "{line}");
    }
}

#[test]
fn a_message_is_about_what_was_written() {
    for (subtarget, line, start) in [
        ("gfx1100", "v_mul_f32 v3, v5", "v_mul_f32: too few operands"),
        ("gfx1100", "v_not_b32 v3, v5, v7", "v_not_b32: too many operands"),
        ("gfx900", "ds_read_b32 v3, v5, v7", "ds_read_b32: too many operands"),
        ("gfx900", "v_cmp_lt_f32 vcc, v5", "v_cmp_lt_f32: too few operands"),
        ("gfx900", "v_mul_f32 v3, v5, v7 clmap", "v_mul_f32: this is no operand or modifier"),
        ("gfx900", "v_mul_f32 v3, s5, s7", "v_mul_f32_e64: reads 2 scalar values"),
        ("gfx900", "v_mul_f32 v3, s5, s7 dst_sel:WORD_1", "v_mul_f32_sdwa: reads 2 scalar values"),
        ("gfx1100", "v_not_b32 v3, v5 row_ror:16", "v_not_b32: a row moves by 1 to 15 lanes"),
        ("gfx1100", "v_not_b32_dpp v3, v5", "v_not_b32_dpp: expected a lane pattern"),
        ("gfx1100", "s_load_b32 s3, s[5:6], 0", "s_load_b32: `sbase` is s[5:6]"),
        ("gfx1100", "global_load_dword v3, v[4:5]", "global_load_dword: too few operands"),
        ("gfx900", "v_mul_f64 v[2:3], -0.3, v[4:5]", "v_mul_f64: `src0` is -0.3 (0xbfd3333333333333)"),
        ("gfx900", "v_fma_f16 v3, 0.3, v5, v7", "v_fma_f16: `src0` is 0.3 (0x34cd)"),
        ("gfx900", "s_and_b32 s3, 100, 2.5", "s_and_b32: `ssrc1` is 0x40200000 (the float 2.5)"),
        ("gfx900", "s_and_b32 s3, 100, -200", "s_and_b32: `ssrc1` is -200,"),
        ("gfx900", "ds_store_b32 v3, v5", "ds_store_b32: this subtarget calls it `ds_write_b32`"),
        ("gfx900", "v_sub_u32 v3, vcc, v5, v7", "v_sub_u32: this subtarget calls it `v_sub_co_u32`"),
        ("gfx1030", "v_sub_u32 v3, v5, v7", "v_sub_u32: this subtarget calls it `v_sub_nc_u32`"),
        ("gfx950", "flat_load_dword v3, v[4:5] sc0 slc", "flat_load_dword: on this processor `slc` is written `nt`"),
        ("gfx90a", "flat_load_dword v3, v[4:5] sc1", "flat_load_dword: on this processor `sc1` is written `scc`"),
        ("gfx1200", "flat_load_b32 v3, v[4:5] glc", "flat_load_b32: from GFX12 a cache policy is written with `th:`"),
    ] {
        let message = assemble(subtarget, line).unwrap_err();
        assert!(message.starts_with(start), "{line}: {message}");
    }
}

#[test]
fn a_value_with_two_codes_is_named_once() {
    let gfx1030: Subtarget = "gfx1030".parse().unwrap();
    for operand in INSTRUCTIONS.available(&gfx1030).flat_map(|descriptor| descriptor.operands()) {
        let allowed = isa_core::Allowed::new(operand, &gfx1030).to_string();
        assert!(allowed.matches("left out").count() < 2, "{allowed}");
    }
}

#[test]
fn a_negative_scalar_offset_needs_a_register() {
    let warns = |subtarget: &str, line| {
        let subtarget: Subtarget = subtarget.parse().unwrap();
        let inst = *INSTRUCTIONS.parse(line, &subtarget, &mut NoSymbols).unwrap().inst();
        inst.verify(&subtarget).unwrap();
        inst.violations(&subtarget).any(|violation| violation.rule().name == "amd-scalar-negative-offset")
    };
    assert!(warns("gfx900", "s_store_dword s3, s[4:5], -4"));
    assert!(warns("gfx1200", "s_load_b64 s[2:3], s[4:5], null offset:-4"));
    assert!(!warns("gfx1200", "s_load_b64 s[2:3], s[4:5], s7 offset:-4"));
    assert!(!warns("gfx900", "s_load_dword s3, s[4:5], 0"));
}

#[test]
fn the_unused_bits_of_the_scales_of_an_mfma_are_ignored() {
    let line = "v_mfma_scale_f32_32x32x64_f8f6f4 v[0:15], v[16:23], v[24:31], v[0:15], v32, v33 op_sel_hi:[0,0,0]";
    let hex = assemble("gfx950", line).unwrap();
    assert_eq!(disassemble("gfx950", &format!("0040{}", &hex[4..])), line);
}

#[test]
fn a_load_to_the_data_share_with_a_data_register_is_blamed_for_that() {
    let gfx900: Subtarget = "gfx900".parse().unwrap();
    let error = INSTRUCTIONS.decode(&[0x00, 0x00, 0x51, 0xe0, 0x00, 0x07, 0x01, 0x80], &gfx900).unwrap_err();
    assert!(error.to_string().ends_with("it has no `vdata`, but the field for that holds 7"), "{error}");
}
