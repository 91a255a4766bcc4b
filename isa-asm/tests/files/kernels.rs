//! Descriptors and metadata, against each other and against the code.

use crate::{assembled, diagnostics, verified};

/// The keys that a kernel must have.
pub const ENTRY: &[&str] = &[
    ".name: k",
    ".symbol: k.kd",
    ".kernarg_segment_size: 16",
    ".kernarg_segment_align: 8",
    ".group_segment_fixed_size: 0",
    ".private_segment_fixed_size: 0",
    ".wavefront_size: 64",
    ".sgpr_count: 32",
    ".vgpr_count: 16",
    ".max_flat_workgroup_size: 64",
];

pub fn metadata(entry: &[&str], more: &str) -> String {
    let entry = entry.join("\n    ");
    format!(".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels:\n  - {entry}\n{more}.end_amdgpu_metadata\n")
}

/// The code starts in line 1. Counts that `fields` lacks are 16. `|` ends a line and a field.
fn kernel(name: &str, code: &str, fields: &str) -> String {
    let counts = ["next_free_vgpr", "next_free_sgpr"].into_iter().filter(|count| !fields.contains(count));
    let all = fields.split_terminator('|').map(str::to_owned).chain(counts.map(|count| format!("{count} 16")));
    let fields: String = all.map(|field| format!(".amdhsa_{field}\n")).collect();
    format!("{name}: {}\n.rodata\n.amdhsa_kernel {name}\n{fields}.end_amdhsa_kernel\n.text\n", code.replace('|', "\n"))
}

/// The code breaks `rule` in line `line` with the first fields, and is clean with the second.
#[track_caller]
fn mended(on: &str, code: &str, (line, rule): (usize, &str), bad: &str, good: &str) {
    assert_eq!(verified(on, &kernel("k", code, bad)), [(line, rule)]);
    assert_eq!(verified(on, &kernel("k", code, good)), []);
}

#[test]
fn a_fault_of_a_descriptor_is_on_its_own_line() {
    let found = |on, fields| verified(on, &kernel("k", "s_endpgm", fields));
    assert_eq!(found("gfx900", "ieee_mode 1|ieee_mod 1"), [(5, "descriptor-field")]);
    assert_eq!(found("gfx900", "ieee_mode 1|ieee_mode 1"), [(5, "descriptor-field")]);
    assert_eq!(found("gfx900", "ieee_mode 1|dx10_clamp 2"), [(5, "descriptor-range")]);
    assert_eq!(found("gfx900", "ieee_mode 1|dx10_clamp nowhere"), [(5, "undefined-symbol")]);
    assert_eq!(found("gfx900", "user_sgpr_queue_ptr 1|user_sgpr_count 1"), [(5, "descriptor-conflict")]);
    assert_eq!(found("gfx90a", ""), [(3, "descriptor-field")]);
    assert_eq!(found("gfx900:xnack-", "reserve_xnack_mask 1"), [(4, "descriptor-conflict")]);
    assert_eq!(assembled("gfx900", &kernel("k", "s_endpgm", "ieee_mode 2")), [(3, "unsupported-directive")]);
}

#[test]
fn a_count_may_wait_for_later_symbols() {
    let text = |callee| kernel("k", "v_mov_b32 v9, 0|s_endpgm", "next_free_vgpr max(4, f.count)") + callee;
    assert_eq!(verified("gfx900", &text("f.count = 10")), []);
    assert_eq!(verified("gfx900", &text("f.count = 9")), [(1, "kernel-vgpr-count")]);
    assert_eq!(verified("gfx900", &text("f.count = 300")), [(5, "descriptor-late-value")]);
    assert_eq!(
        verified("gfx900", &kernel("k", "v_mov_b32 v9, 0|s_endpgm", "next_free_vgpr .amdgcn.next_free_vgpr")),
        []
    );
}

#[test]
fn registers_stay_within_their_counts() {
    let (vector, accumulator) = ("v_mov_b32 v3, 0|v_mov_b32 v20, 0|s_endpgm", "v_accvgpr_write_b32 a8, 0|s_endpgm");
    mended("gfx900", vector, (2, "kernel-vgpr-count"), "next_free_vgpr 20", "next_free_vgpr 21");
    let shared = "wavefront_size32 0|shared_vgpr_count 1";
    mended("gfx1030", vector, (2, "kernel-vgpr-count"), "wavefront_size32 0", shared);
    let all = "next_free_vgpr 24|accum_offset";
    mended("gfx942", vector, (2, "kernel-accum-offset"), &format!("{all} 20"), &format!("{all} 24"));
    mended("gfx908", accumulator, (1, "kernel-agpr-count"), "next_free_vgpr 8", "next_free_vgpr 9");
    mended("gfx90a", accumulator, (1, "kernel-agpr-count"), "accum_offset 8", "accum_offset 4");
    mended("gfx900", "s_mov_b64 s[16:17], 0|s_endpgm", (1, "kernel-sgpr-count"), "", "next_free_sgpr 18");
    assert_eq!(verified("gfx1030", &kernel("k", "s_mov_b32 s100, 0|s_endpgm", "")), []);
    let (compare, bare) = ("s_mov_b32 s15, 0|v_cmp_eq_u32 vcc, 0, v0|s_endpgm", "reserve_flat_scratch 0");
    mended("gfx803", compare, (1, "kernel-sgpr-count"), &format!("{bare}|reserve_vcc 0"), bare);
    mended("gfx803", "s_mov_b32 s15, 0|s_mov_b64 flat_scratch, 0|s_endpgm", (1, "kernel-sgpr-count"), bare, "");
}

#[test]
fn each_caller_answers_for_a_function_and_none_for_dead_code() {
    let call = "s_call_b64 s[4:5], f|s_endpgm";
    let callee = ".type f, @function\nf: v_mov_b32 v20, 0\ns_setpc_b64 s[4:5]\n";
    let text = [callee, &kernel("a", call, "next_free_vgpr 21"), &kernel("b", call, "")].concat();
    let [found] = &diagnostics("gfx900", &text)[..] else { panic!() };
    assert!(found.line == 2 && found.message.contains("`b`"), "{found}");
    assert_eq!(verified("gfx900", &kernel("k", "s_endpgm|v_mov_b32 v20, 0", "")), []);
    let far = "s_getpc_b64 s[4:5]|s_setpc_b64 s[4:5]|v_mov_b32 v20, 0|s_endpgm";
    mended("gfx900", far, (3, "kernel-vgpr-count"), "", "next_free_vgpr 21");
}

#[test]
fn every_path_ends() {
    let found = |on, code| verified(on, &kernel("k", code, ""));
    assert_eq!(found("gfx900", "s_cbranch_execz 1f|s_endpgm|1: s_nop 0"), [(3, "kernel-runs-off")]);
    assert_eq!(found("gfx900", "s_cbranch_execz 1f|s_endpgm|1:"), [(1, "kernel-runs-off")]);
    assert_eq!(found("gfx1030", "s_nop 0|s_code_end"), [(1, "kernel-runs-off")]);
    assert_eq!(found("gfx1030", "s_nop 0|.fill 48, 4, 0xbf9f0000"), [(1, "kernel-runs-off")]);
    for ended in [
        "s_trap 2",
        "1: s_branch 1b",
        "s_endpgm|s_nop 0",
        ".long 0xbf810000",
        ".long 0xbf880001, 0xbf810000, 0xbf810000",
    ] {
        assert_eq!(found("gfx900", ended), [], "{ended}");
    }
    assert_eq!(found("gfx900", "s_nop 0|.type f, @function|f: s_setpc_b64 s[30:31]"), [(1, "kernel-runs-off")]);
    let two = kernel("a", "s_nop 0|.p2align 8", "") + &kernel("b", "v_mov_b32 v20, 0|s_endpgm", "next_free_vgpr 21");
    let [found] = &diagnostics("gfx900", &two)[..] else { panic!() };
    assert!(found.line == 1 && found.message.contains("into `b`"), "{found}");
}

#[test]
fn entry_registers_are_those_that_are_enabled() {
    let (rule, pointer) = ((1, "kernel-entry-register"), "user_sgpr_kernarg_segment_ptr 1");
    mended("gfx900", "s_load_dword s4, s[0:1], 0|s_endpgm", rule, "", pointer);
    let with_y = format!("{pointer}|system_sgpr_workgroup_id_y 1");
    mended("gfx900", "v_mov_b32 v4, s3|s_endpgm", rule, pointer, &with_y);
    mended("gfx900", "v_mov_b32 v4, v2|s_endpgm", rule, "system_vgpr_workitem_id 1", "system_vgpr_workitem_id 2");
    let preload = format!("accum_offset 8|{pointer}|user_sgpr_kernarg_preload_length");
    mended("gfx942", "s_mov_b32 s9, s6|s_endpgm", rule, &format!("{preload} 3"), &format!("{preload} 4"));
    let branch = "v_cmp_eq_u32 vcc, v0, v1|s_cbranch_vccz 1f|1: s_endpgm";
    mended("gfx900", branch, rule, "", "system_vgpr_workitem_id 1");
    assert_eq!(verified("gfx1100", &kernel("k", "v_mov_b32 v4, v1|s_endpgm", "system_vgpr_workitem_id 2")), [rule]);
    for harmless in [
        "s_cbranch_execz 1f|v_mov_b32 v1, 0|1: v_mov_b32 v4, v1",
        "1: v_mov_b32 v4, v1|v_mov_b32 v1, 0|s_cbranch_execz 1b",
        "v_xor_b32 v1, v1, v1",
        "v_writelane_b32 v1, s0, 0",
        "v_cmp_eq_u32 vcc, v0, v1",
        "s_mov_b32 m0, 1|s_nop 0|s_movreld_b32 s1, s0|v_mov_b32 v4, s2",
    ] {
        assert_eq!(verified("gfx900", &kernel("k", &format!("{harmless}|s_endpgm"), "")), [], "{harmless}");
    }
}

#[test]
fn compiled_code_may_read_what_is_undefined_but_not_for_an_address() {
    let found =
        |code: &str| verified("gfx900", &(kernel("k", code, "") + &metadata(ENTRY, "    .sgpr_spill_count: 0\n")));
    let rule = (1, "kernel-entry-register");
    assert_eq!(found("v_add_u32 v3, v0, v1|v_lshlrev_b32 v4, 2, v3|ds_write_b32 v4, v0|s_endpgm"), [rule]);
    assert_eq!(found("s_load_dword s4, s[0:1], 0|s_endpgm"), [rule]);
    for harmless in [
        "v_add_u32 v3, v0, v1|ds_write_b32 v0, v3|s_endpgm",
        "v_mov_b32 v3, v1|v_mov_b32 v3, 0|ds_write_b32 v3, v0|s_endpgm",
        "v_mov_b32 v3, 0|s_cbranch_execz 1f|v_mov_b32 v3, v1|1: ds_write_b32 v3, v0|s_endpgm",
        "s_andn2_b64 s[4:5], s[4:5], exec|v_cndmask_b32 v3, 0, v0, s[4:5]|ds_write_b32 v3, v0|s_endpgm",
        "s_cbranch_execz 1f|s_endpgm|1: v_mov_b32 v0, 0",
    ] {
        assert_eq!(found(harmless), [], "{harmless}");
    }
    assert_eq!(found("v_mov_b32 v0, 0"), [(1, "kernel-runs-off")]);
}

#[test]
fn loads_stay_within_the_arguments() {
    let size = |size| format!("user_sgpr_kernarg_segment_ptr 1|kernarg_size {size}");
    let rule = (1, "kernarg-size");
    mended("gfx900", "s_load_dword s4, s[0:1], 12|s_endpgm", rule, &size(12), &size(16));
    mended("gfx700", "s_load_dword s4, s[0:1], 3|s_endpgm", rule, &size(12), &size(16));
    mended("gfx900", "s_load_dwordx8 s[4:11], s[0:1], 0|s_endpgm", rule, &size(16), &size(20));
    let moved = "s_add_u32 s0, s0, -8|s_load_dword s4, s[0:1], 12|s_endpgm";
    assert_eq!(verified("gfx900", &kernel("k", moved, &size(12))), []);
}

#[test]
fn metadata_agrees_with_the_descriptor_and_the_code() {
    let file = |code, fields, more| verified("gfx900", &(kernel("k", code, fields) + &metadata(ENTRY, more)));
    let argument = "    .args:\n    - { .offset: 16, .size: 4, .value_kind: by_value }\n";
    assert_eq!(file("s_endpgm", "", ""), []);
    assert_eq!(file("s_endpgm", "", argument), [(22, "kernarg-size")]);
    assert_eq!(file("s_endpgm", "kernarg_size 8", ""), [(4, "kernarg-size")]);
    assert_eq!(file("s_endpgm", "group_segment_fixed_size 8", ""), [(16, "kernel-segment-size")]);
    assert_eq!(file("v_mov_b32 v16, 0|s_endpgm", "next_free_vgpr 17", ""), [(1, "metadata-register-count")]);
    let text = kernel("k", "s_endpgm", "") + &metadata(ENTRY, "");
    assert_eq!(verified("gfx1030", &text), [(17, "kernel-wave-size")]);
    assert_eq!(verified("gfx900", &text.replace("k.kd", "j.kd")), [(3, "metadata-symbol"), (12, "metadata-symbol")]);
}

#[test]
fn a_fault_of_metadata_is_on_its_own_line_however_the_file_was_saved() {
    for (more, lines) in [
        ("", &[][..]),
        ("    .own: \u{e9}t\u{e9} ; \u{e9}t\u{e9}\n    .language: C\n    .args: 1\n", &[15, 16]),
        ("    .own: 1\n    .sgpr_spill_count:\n", &[15]),
        ("    .own: 1\n    .own: 2\n", &[15]),
        ("    .own: &a 1\n    .other: *a\n", &[15]),
        ("    .own: 1\n   .other: 2\n", &[15]),
    ] {
        let text = metadata(ENTRY, more);
        for text in [text.replace('\n', "\r\n"), text] {
            let expected: Vec<_> = lines.iter().map(|line| (*line, "kernel-metadata")).collect();
            assert_eq!(verified("gfx900", &text), expected, "{text:?}");
        }
    }
}

#[test]
fn deep_metadata_is_refused() {
    for open in ["[", "{a: ", "- "] {
        let text = metadata(ENTRY, &format!("own:\n  {}\n", open.repeat(100_000)));
        assert_eq!(verified("gfx900", &text), [(15, "kernel-metadata")], "{open}");
    }
}
