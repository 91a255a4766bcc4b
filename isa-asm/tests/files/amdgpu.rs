use isa_amdgpu::feature::WAVE64;
use isa_asm::Dialect;
use isa_asm::dialect::Amdgpu;

use crate::{assembled, diagnostics, hex, pairs, read, rows, verified};

#[track_caller]
fn same(text: &str, plain: &str) {
    assert_eq!(hex("gfx900", text), hex("gfx900", plain));
}

#[test]
fn symbols_work_inside_register_ranges() {
    same(".set base, 4\ns_mov_b64 s[base+2:base+3], s[base:base+1] ; s_nop 0", "s_mov_b64 s[6:7], s[4:5]");
}

#[test]
fn expressions_have_functions_and_the_processor_version() {
    same("n = max(3, or(4, 1), later)\nlater = 2\ns_nop n\ns_nop .amdgcn.gfx_generation_number", "s_nop 5\ns_nop 9");
}

#[test]
fn branches_count_words_from_the_next_instruction() {
    assert_eq!(hex("gfx900", "top: s_branch end\ns_branch top\nend: .p2align 4"), "010082bffeff82bf000080bf000080bf");
    assert_eq!(assembled("gfx900", "s_branch end\n.zero 0x20000\nend:"), [(1, "label-reach")]);
}

#[test]
fn a_symbol_in_a_literal_keeps_its_literal() {
    let text = "x: s_add_u32 s4, s4, x@rel32@lo+4\ns_addc_u32 s5, s5, x@rel32@hi+4\ns_mov_b32 s0, x@abs32@lo+1";
    assert_eq!(hex("gfx900", text), "04ff04800000000005ff0582ffffffffff0080be01000000");
}

const KERNEL: &str = "
    .amdgcn_target \"amdgcn-amd-amdhsa--gfx1030\"
k:  s_endpgm
    .section .rodata
    .amdhsa_kernel k
        .amdhsa_wavefront_size32 0
        .amdhsa_next_free_vgpr 1
        .amdhsa_next_free_sgpr 1
    .end_amdhsa_kernel
    .amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 1
    .vgpr_count: 1
    .max_flat_workgroup_size: 64
    .doc: \"/* unclosed\"
...
    .end_amdgpu_metadata
";

#[test]
fn a_kernel_takes_the_wave_size_of_its_descriptor() {
    assert_eq!(Amdgpu::declared(KERNEL), Some("gfx1030"));
    assert_eq!(verified("gfx1030", KERNEL), []);
    let text = format!("{KERNEL}{}", KERNEL.replace("kernel k", "kernel other").replace("size32 0", "size32 1"));
    let mut target = "gfx1030".parse::<isa_amdgpu::Subtarget>().unwrap().into();
    let mut dialect = Amdgpu::new("gfx1030").with_wave_sizes(&text, &mut target);
    assert!(target.has(WAVE64));
    for (label, wide) in [("other", false), ("loop", false), ("k", true)] {
        dialect.label(label, &mut target);
        assert_eq!(target.has(WAVE64), wide, "{label}");
    }
    assert_eq!(assembled("gfx1030", KERNEL), [(5, "unsupported-directive")]);
}

#[test]
fn a_block_left_open_is_an_error() {
    for text in [".amdgpu_metadata\ns_endpgm", ".amdhsa_kernel k", ".amdhsa_next_free_vgpr 1"] {
        assert_eq!(verified("gfx900", text), [(1, "unbalanced-block")], "{text}");
    }
}

#[test]
fn a_late_number_keeps_its_literal() {
    rows(
        "gfx942",
        &[
            ("s_add_u32 s0, s0, b - a|a: s_nop 0|b:", "00ff008004000000000080bf"),
            ("a: s_mov_b32 s0, (a - b) >> 32|b:", "ff0080beffffffff"),
            ("n = 4|s_mov_b32 s0, n", "840080be"),
        ],
    );
    pairs(
        "gfx900",
        "portability",
        &[
            ("a: s_nop 0|b: s_nop b - a", "a: s_nop 0|b: s_mov_b32 s0, b - a"),
            ("s_mov_b64 s[0:1], outside", "s_mov_b32 s0, outside"),
            ("s_branch x + 4|x:", "s_branch x|x:"),
        ],
    );
}

#[test]
fn a_branch_by_0x3f_words_is_padded_where_it_would_go_astray() {
    let text = "s_cbranch_execz x\ns_branch y\n.zero 248\nx: s_nop 0\ny:";
    assert!(hex("gfx1010", text).starts_with("410088bf000080bf400082bf000080bf00"));
    assert!(hex("gfx1030", text).starts_with("3f0088bf3f0082bf00"));
}

#[test]
fn counters_follow_the_registers() {
    rows(
        "gfx90a",
        &[
            (
                "s_mov_b64 s[4:5], vcc|v_mov_b32 v3, ttmp9|.byte .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr",
                "6a0184be7502067e0406",
            ),
            ("v_mov_b32 v3, .amdgcn.next_free_vgpr", "8402067e"),
            (
                "v_mov_b32 v9, 0|.set .amdgcn.next_free_vgpr, 0|v_mov_b32 v1, 0|.byte .amdgcn.next_free_vgpr",
                "8002127e8002027e02",
            ),
            (
                ".amdgcn_target \"amdgcn-amd-mesa3d--gfx90a\"|v_accvgpr_write_b32 a5, v2|.byte .kernel.agpr_count, .kernel.vgpr_count",
                "0540d9d302010018060a",
            ),
            (
                ".byte extrasgprs(1, 0, 0), extrasgprs(0, 1, 0), totalnumvgprs(9, 5), occupancy(10, 4, 256, 8, 9, 90, 40)",
                "02061106",
            ),
        ],
    );
}

#[test]
fn the_system_decides_what_is_predefined() {
    let defined = |system: &str, name: &str| {
        !hex("gfx900", &format!(".amdgcn_target \"amdgcn-amd-{system}--gfx900\"\n.ifdef {name}\n.byte 1\n.endif"))
            .is_empty()
    };
    for (name, is_hsa) in [
        (".amdgcn.gfx_generation_minor", true),
        (".option.machine_version_major", false),
        (".kernel.sgpr_count", false),
    ] {
        assert_eq!((defined("amdhsa", name), defined("amdpal", name)), (is_hsa, !is_hsa), "{name}");
    }
    assert_eq!(hex("gfx10-3-generic", ".byte .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor"), "0a03");
    pairs(
        "gfx900",
        "unknown-directive",
        &[
            (".hsa_code_object_version 2, 1", ".amdhsa_code_object_version 5"),
            (".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"|.amdgpu_hsa_kernel k", ".amdgpu_hsa_kernel k"),
            (".end_amdgpu_metadata", ".section .rodata, #alloc"),
        ],
    );
}

#[test]
fn a_wave_size_may_come_from_a_macro() {
    let kernel = |wave32| {
        let descriptor = ".macro describe w|.amdhsa_kernel k|.amdhsa_wavefront_size32 \\w|.amdhsa_next_free_vgpr 1|\
            .amdhsa_next_free_sgpr 0|.end_amdhsa_kernel|.endm";
        format!("{descriptor}|k: v_cmp_eq_u32_e32 vcc, 0, v0|s_endpgm|.rodata|W = {wave32}|describe W")
            .replace('|', "\n")
    };
    assert_eq!(verified("gfx1030", &kernel(0)), []);
    let [found] = &diagnostics("gfx1030", &kernel(1))[..] else { panic!() };
    assert!(found.help.as_ref().unwrap().contains("+wavefrontsize64"), "{found}");
    let program = read("gfx1030", &kernel(1)).unwrap();
    let blocks: Vec<_> = program.object().unwrap().blocks().map(|block| (block.symbol, block.fields[0])).collect();
    assert_eq!(blocks, [("k.kd", (".amdhsa_wavefront_size32", 12, Some(1)))]);
}

#[test]
fn what_a_linker_cannot_complete() {
    pairs("gfx900", "undefined-symbol", &[("s_branch outside", "s_branch x|.section .text.cold|x:")]);
    pairs("gfx900", "label-reach", &[("s_branch x|.zero 131072|x:", "s_branch x|.zero 131068|x:")]);
    pairs(
        "gfx900",
        "relocation",
        &[(".long x - y", "y: .long x - y"), ("s_mov_b32 s0, x - y", "y: s_mov_b32 s0, x - y")],
    );
    pairs(
        "gfx900",
        "register-like-symbol",
        &[
            ("v_mov_b32 v0, exec_low", "v_mov_b32 v0, table"),
            ("v_mov_b32 v0, V1", ".extern V1|v_mov_b32 v0, V1"),
            ("s_mov_b32 s0, exec_high", "s_mov_b32 s0, s1x@abs32@lo"),
        ],
    );
}
