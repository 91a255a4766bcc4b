use isa_amdgpu::feature::WAVE64;
use isa_asm::Dialect;
use isa_asm::dialect::Amdgpu;

use crate::{assembled, hex, verified};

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
    .end_amdhsa_kernel
    .amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .doc: \"/* unclosed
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
