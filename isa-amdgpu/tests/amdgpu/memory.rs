//! Vector memory.

use isa_amdgpu::inst::*;
use isa_amdgpu::operand::{BufferFormat, CachePolicy, DataFormat, Dim, NumberFormat, Swizzle};
use isa_amdgpu::{INSTRUCTIONS, Subtarget, a, s, v};
use isa_core::text::NoSymbols;

use super::{assemble, disassemble, round_trip};

fn on(name: &str) -> Subtarget {
    name.parse().unwrap()
}

/// Asserts that `line` has the shape of an instruction, and breaks `rule`.
#[track_caller]
fn breaks(subtarget: &str, line: &str, rule: &str) {
    let subtarget = on(subtarget);
    let parsed = INSTRUCTIONS.parse(line, &subtarget, &mut NoSymbols).unwrap();
    assert_eq!(parsed.inst().verify(&subtarget).map_err(|violation| violation.rule().name), Err(rule), "{line}");
}

#[test]
fn flat_layouts() {
    round_trip("gfx700", "flat_load_dwordx3 v[4:6], v[2:3] glc slc", "00003fdc02000004");
    round_trip("gfx803", "flat_atomic_cmpswap v1, v[2:3], v[4:5] glc", "000005dd02040001");
    round_trip("gfx900", "global_load_short_d16_hi v1, v2, s[4:5] offset:-4096", "009094dc02000401");
    round_trip("gfx900", "global_load_dword v[2:3], off offset:8 lds", "08a050dc02007f00");
    round_trip("gfx900", "scratch_store_dword off, v1, s3 offset:4", "044070dc00010300");
    round_trip("gfx90a", "global_atomic_add_f64 a[0:1], v[2:3], a[4:5], off glc", "00803ddd0204ff00");
    round_trip("gfx90a", "flat_store_dword v[2:3], a7", "000070dc02078000");
    round_trip("gfx942", "scratch_load_dword v1, v2, s3 sc0 nt sc1", "006053de02000301");
    round_trip("gfx950", "global_load_lds_dwordx4 v2, s[4:5]", "0080f4dd02000400");
    round_trip("gfx1030", "scratch_load_dword v1, off, off offset:-2048 dlc", "005830dc00007f01");
    round_trip("gfx1030", "global_store_dword_addtid v1, s[2:3]", "00805cdc00010200");
    round_trip("gfx1100", "scratch_store_b64 v1, v[2:3], off offset:-1", "ff1f6ddc0102fc00");
    round_trip(
        "gfx1200",
        "flat_atomic_max_num_f32 v1, v[2:3], v4 offset:-8388608 th:TH_ATOMIC_RETURN scope:SCOPE_DEV",
        "7c8014ec0100180202000080",
    );
    round_trip("gfx1200", "global_inv scope:SCOPE_SYS", "7cc00aee00000c0000000000");
}

#[test]
fn ds_layouts() {
    round_trip("gfx600", "ds_cmpst_rtn_b64 v[0:1], v2, v[3:4], v[5:6] offset:65535 gds", "ffffc2d902030500");
    round_trip("gfx803", "ds_write2st64_b32 v1, v2, v3 offset0:1 offset1:255", "01ff1ed801020300");
    round_trip("gfx90a", "ds_wrxchg2_rtn_b32 a[0:1], v2, a3, a4", "00005cda02030400");
    round_trip("gfx90a", "ds_gws_barrier a2 offset:3 gds", "03003bdb02000000");
    round_trip("gfx950", "ds_read_b96_tr_b6 v[1:3], v0", "0000c2d900000001");
    round_trip("gfx1010", "ds_add_src2_u32 v1 offset:4", "040000da01000000");
    round_trip("gfx1100", "ds_bvh_stack_rtn_b32 v1, v2, v3, v[4:7] offset:5", "0500b4da02030401");
    round_trip("gfx1200", "ds_load_2addr_b64 v[0:3], v4 offset1:2", "0002dcd904000000");
}

#[test]
fn buffer_layouts() {
    round_trip("gfx600", "buffer_load_dword v1, v[2:3], s[4:7], 0 addr64 offset:4095 slc", "ff8f30e002014180");
    round_trip("gfx803", "buffer_load_format_d16_xyz v[0:2], off, s[4:7], s1", "000028e000000101");
    round_trip("gfx810", "buffer_load_format_d16_xyz v[0:1], off, s[4:7], s1", "000028e000000101");
    round_trip("gfx900", "buffer_load_dwordx2 v[0:2], v[4:5], s[4:7], 0.5 idxen offen tfe", "003054e0040081f0");
    round_trip("gfx942", "buffer_load_dword v1, s[4:7], m0 offen sc1 lds", "009051e00100017c");
    round_trip("gfx90a", "buffer_atomic_add a1, off, s[4:7], s1 glc", "004008e100018101");
    round_trip(
        "gfx1030",
        "tbuffer_store_format_d16_x v1, off, s[4:7], s1 format:[BUF_FMT_10_11_11_UINT] dlc",
        "008014e900012101",
    );
    round_trip(
        "gfx700",
        "tbuffer_load_format_x v1, off, s[4:7], s1 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM_OGL]",
        "000020eb00010101",
    );
    round_trip(
        "gfx1100",
        "tbuffer_load_format_x v1, v2, s[4:7], s1 format:[BUF_FMT_32_32_32_32_FLOAT] idxen",
        "0000f8e902018101",
    );
    round_trip(
        "gfx1200",
        "buffer_store_b96 v[0:2], v3, ttmp[4:7], null offen offset:8388607 th:TH_STORE_NT",
        "7c0007c400e0904003ffff7f",
    );
}

#[test]
fn image_layouts() {
    round_trip("gfx700", "image_sample_c_d v[0:1], v[4:6], s[8:15], s[16:19] dmask:0x5 r128 da", "00c5a8f004008200");
    round_trip("gfx900", "image_load v[0:2], v4, s[8:15] dmask:0xf a16 tfe d16", "008f01f004000280");
    round_trip("gfx90a", "image_atomic_cmpswap a[0:3], v4, s[8:15] dmask:0xf unorm glc", "003f45f004000200");
    round_trip("gfx1010", "image_load v0, [v4, v5], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D", "0a0100f00400020005000000");
    round_trip(
        "gfx1030",
        "image_sample_d v0, [v9, v8, v7, v6, v5, v4], s[8:15], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D",
        "0c0188f0090002000807060504000000",
    );
    round_trip(
        "gfx1100",
        "image_sample_d v0, [v1, v3, v5, v7, v[9:13]], s[8:15], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_3D",
        "090170f00100020003050709",
    );
    round_trip(
        "gfx1200",
        "image_gather4_b v[0:3], [v1, v3, v5], s[8:15], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D lwe",
        "01408ce40011000001030500",
    );
    round_trip(
        "gfx1200",
        "image_store v0, v1, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_STORE_NT",
        "008041d00010100001000000",
    );
}

#[test]
fn ray_layouts() {
    round_trip("gfx1030", "image_bvh64_intersect_ray v[4:7], v[9:17], s[4:7] a16", "019f9cf109040140");
    round_trip(
        "gfx1030",
        "image_bvh_intersect_ray v[4:7], [v8, v7, v6, v5, v4, v3, v2, v1], s[4:7] a16",
        "059f98f1080401400706050403020100",
    );
    round_trip(
        "gfx1030",
        "image_bvh_intersect_ray v[4:7], [v11, v10, v9, v8, v7, v6, v5, v4, v3, v2, v1], s[4:7]",
        "079f98f10b0401000a0908070605040302010000",
    );
    round_trip(
        "gfx1100",
        "image_bvh_intersect_ray v[4:7], [v1, v2, v[3:5], v[6:8], v[9:11]], s[4:7]",
        "818f64f00104010002030609",
    );
    round_trip(
        "gfx1200",
        "image_bvh64_intersect_ray v[4:7], [v[0:1], v2, v[3:5], v[6:8]], s[4:7] a16",
        "5080c6d30408000000020306",
    );
    round_trip(
        "gfx1200",
        "image_bvh8_intersect_ray v[0:9], [v[0:1], v[2:3], v[4:6], v[7:9], v10], s[4:7]",
        "1040e0d30008000a00020407",
    );
}

#[test]
fn a_flat_offset_exists_from_gfx9_on() {
    let load = FlatLoadDword::new(v(1), v(2..4));
    for name in ["gfx700", "gfx803"] {
        load.verify(&on(name)).unwrap();
        assert_eq!(load.offset(4).encode(&on(name)).unwrap_err().rule().name, "operand-unavailable");
    }
    load.offset(4095).verify(&on("gfx900")).unwrap();
    assert!(load.offset(2048).verify(&on("gfx1010")).is_err());
    assert!(load.offset(-1).verify(&on("gfx1100")).is_err());
    assert!(load.verify(&on("gfx600")).is_err());
}

#[test]
fn what_llvm_truncates_is_refused() {
    breaks("gfx900", "buffer_load_dword v1, off, s[4:7], s2 offset:4096", "immediate-range");
    breaks("gfx1100", "tbuffer_load_format_x v1, off, s[4:7], s2 offset:65535", "immediate-range");
    breaks("gfx900", "image_load v0, v4, s[8:15] dmask:0x11", "immediate-range");
    breaks("gfx90a", "global_atomic_add_f32 v[2:3], v4, off scc", "amd-cache-policy");
    breaks("gfx1030", "buffer_atomic_add v1, off, s[4:7], s2 dlc", "amd-cache-policy");
    breaks("gfx942", "buffer_wbl2 nt", "immediate-range");
    assert!(assemble("gfx1030", "scratch_load_dword v1, off, null").is_err());
    assert!(assemble("gfx1200", "buffer_load_b32 v1, off, s[4:7], src_scc").is_err());
}

#[test]
fn operands_set_each_others_widths() {
    breaks("gfx900", "global_load_dword v1, v[2:3], s[4:5]", "register-width");
    breaks("gfx900", "scratch_load_dword v1, v2, s3", "register-width");
    breaks("gfx900", "buffer_load_dword v1, v2, s[4:7], s2 idxen offen", "register-width");
    breaks("gfx803", "image_load v[0:1], v4, s[8:15] dmask:0xf d16", "register-width");
    breaks("gfx1030", "image_load v0, v[4:5], s[8:15] dmask:0x1 dim:2D a16", "register-width");
    // A list that fills its last word may still be too short.
    assert!(assemble("gfx1030", "image_sample_d v0, [v1, v3, v5, v7, v9], s[8:15], s[0:3] dim:2D").is_err());
}

#[test]
fn a_sample_with_no_result_has_the_bytes_of_one_into_v0() {
    let line = |result| format!("image_sample {result}, v2, s[8:15], s[4:7] dmask:0xf dim:SQ_RSRC_IMG_1D");
    for (subtarget, hex) in
        [("gfx1010", "000f80f002002200"), ("gfx1100", "000f6cf002000204"), ("gfx1200", "00c0c6e70010000202000000")]
    {
        assert_eq!(assemble(subtarget, &line("off")).as_deref(), Ok(hex));
        round_trip(subtarget, &line("v[0:3]"), hex);
    }
}

#[test]
fn rules_across_operands() {
    breaks("gfx90a", "global_atomic_add a1, v[2:3], v4, off glc", "amd-agpr-same-file");
    breaks("gfx900", "flat_atomic_add v[2:3], v4 glc", "amd-atomic-return");
    breaks("gfx1200", "flat_atomic_add_u32 v1, v[2:3], v4", "amd-atomic-return");
    breaks(
        "gfx1200",
        "buffer_atomic_or_b32 v1, off, s[0:3], s4 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SYS",
        "amd-cache-policy",
    );
    breaks("gfx700", "buffer_load_dword v1, v[2:3], s[4:7], 0 offen addr64", "amd-buffer-operands");
    breaks("gfx900", "buffer_store_dword v2, off, s[4:7], s2 tfe", "amd-buffer-tfe");
    breaks("gfx900", "image_atomic_add v0, v4, s[8:15] dmask:0x2", "amd-image-dmask");
    breaks("gfx1100", "image_msaa_load v[0:3], v[4:6], s[8:15] dmask:0x1 dim:3D", "amd-image-modifiers");
    breaks("gfx1030", "image_load_mip v0, v[4:8], s[8:15] dim:2D_MSAA_ARRAY", "amd-image-address-size");
    assert!(assemble("gfx908", "global_atomic_add_f32 v1, v[2:3], v4, off glc").is_err());
}

#[test]
fn every_swizzle_prints_as_text_that_gives_it_back() {
    for name in ["gfx803", "gfx900"] {
        let subtarget = on(name);
        for bits in (0..=u16::MAX).step_by(29) {
            let bytes = DsSwizzleB32::new(v(1), v(2)).offset(Swizzle(bits)).encode(&subtarget).unwrap();
            let hex = format!("{bytes:x}");
            assert_eq!(assemble(name, &disassemble(name, &hex)), Ok(hex));
        }
    }
    assert_eq!(Swizzle::quad([3, 2, 1, 0]), Some(Swizzle(0x801b)));
    assert_eq!(Swizzle::broadcast(8, 8), None);
    assert!(assemble("gfx803", "ds_swizzle_b32 v1, v2 offset:swizzle(FFT,3)").is_err());
}

#[test]
fn buffer_formats_follow_the_generation() {
    let code = |name| BufferFormat::new(DataFormat::Bits32x4, NumberFormat::Float, &on(name)).map(|format| format.0);
    assert_eq!([code("gfx900"), code("gfx1030"), code("gfx1100")], [Some(126), Some(77), Some(63)]);
    assert_eq!(BufferFormat::new(DataFormat::Bits8, NumberFormat::Float, &on("gfx1030")), None);
    let older = assemble("gfx900", "tbuffer_load_format_x v0, off, s[4:7], dfmt:3, nfmt:2, s1");
    assert_eq!(older.as_deref(), Ok("000018e900000101"));
    assert!(assemble("gfx900", "tbuffer_load_format_x v0, off, s[4:7], dfmt:3, s1 format:4").is_err());
}

#[test]
fn structs_choose_their_form() {
    let same = |name: &str, bytes: Result<isa_core::Encoded, isa_core::Violation>, line: &str| {
        assert_eq!(disassemble(name, &format!("{:x}", bytes.unwrap())), line);
    };
    let lds = GlobalLoadLdsDword::new(v(2)).saddr(s(4..6));
    same("gfx90a", lds.encode(&on("gfx90a")), "global_load_dword v2, s[4:5] lds");
    same("gfx942", lds.encode(&on("gfx942")), "global_load_lds_dword v2, s[4:5]");
    let add = FlatAtomicAdd::new(v(2..4), a(4)).vdst(a(1)).cache(CachePolicy::GLC);
    same("gfx90a", add.encode(&on("gfx90a")), "flat_atomic_add a1, v[2:3], a4 glc");
    same("gfx1030", ScratchLoadDword::new(v(1)).encode(&on("gfx1030")), "scratch_load_dword v1, off, off");
    let swap = BufferAtomicSwap::new(v(1), s(4..8), s(2)).vaddr(v(0)).offen(true).cache(CachePolicy::GLC);
    same("gfx900", swap.encode(&on("gfx900")), "buffer_atomic_swap v1, v0, s[4:7], s2 offen glc");
    let sample = ImageSample::new(v(0), v(9), s(8..16), s(0..4)).vaddr1(v(4)).dmask(1).dim(Dim::D2);
    let line = "image_sample v0, [v9, v4], s[8:15], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D";
    same("gfx1100", sample.encode(&on("gfx1100")), line);
}
