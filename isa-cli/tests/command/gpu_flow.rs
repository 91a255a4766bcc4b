//! AMDGPU's counters and hazards. In each case `|` ends a line.

use serde_json::{Value, json};

use crate::{Outcome, isa};

const LOAD: &str = "global_load_dword v0, v[8:9], off";
const OTHER: &str = "global_load_dword v1, v[8:9], off";
const USE: &str = "v_mov_b32 v2, v0";

fn verify(cpu: &str, body: &str) -> Outcome {
    isa(&format!("verify --format json --mcpu {cpu} -"), body.replace('|', "\n"))
}

/// The rules that are broken, each error with a `!`, and each with its cure.
fn findings(outcome: &Outcome) -> String {
    let name = |record: &Value| {
        let cure = record["cure"].as_array().into_iter().flatten().map(|it| format!(": {}", it.as_str().unwrap()));
        let mark = if record["severity"] == "error" { "!" } else { "" };
        format!("{}{mark}{}", record["rule"].as_str().unwrap(), cure.collect::<String>())
    };
    outcome.records("diagnostic").iter().map(name).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn check(cpu: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|(body, expected)| (body, findings(&verify(cpu, body)), expected));
    let wrong: Vec<_> = wrong.filter(|(_, found, expected)| found != *expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wait_retires_by_count_and_order() {
    check(
        "gfx90a",
        &[
            (&format!("{LOAD}|{OTHER}|{USE}"), "pending-load-read!: s_waitcnt vmcnt(1)"),
            (&format!("{LOAD}|{OTHER}|s_waitcnt vmcnt(2)|{USE}"), "pending-load-read!: s_waitcnt vmcnt(1)"),
            (&format!("{LOAD}|{OTHER}|s_waitcnt vmcnt(1)|{USE}"), ""),
            (&format!("{LOAD}|global_store_dword v[8:9], v7, off|s_waitcnt vmcnt(1)|{USE}"), ""),
            (&format!("{LOAD}|s_waitcnt lgkmcnt(0)|{USE}|{USE}"), "pending-load-read!: s_waitcnt vmcnt(0)"),
            (&format!("{LOAD}|{LOAD}"), ""),
            (&format!("{LOAD}|v_mov_b32 v0, 0"), "pending-load-overwrite: s_waitcnt vmcnt(0)"),
            (
                "s_load_dword s0, s[4:5], 0|s_load_dword s1, s[4:5], 4|s_waitcnt lgkmcnt(1)|s_mov_b32 s2, s0",
                "pending-load-read!: s_waitcnt lgkmcnt(0)",
            ),
        ],
    );
    let store = format!("{LOAD}|global_store_dword v[8:9], v7, off|s_waitcnt vmcnt(1)|{USE}");
    check("gfx1030", &[(&store, "pending-load-read!: s_waitcnt vmcnt(0)")]);
    check(
        "gfx1200",
        &[
            (&format!("{LOAD}|{OTHER}|{USE}"), "pending-load-read!: s_wait_loadcnt 0x1"),
            (
                &format!("{LOAD}|ds_load_b32 v1, v7|v_add_f32 v2, v0, v1"),
                "pending-load-read!: s_wait_loadcnt_dscnt 0x0",
            ),
        ],
    );
}

#[test]
fn a_missing_wait_is_an_error_only_on_every_path() {
    check(
        "gfx90a",
        &[
            (&format!("{LOAD}|s_cbranch_scc0 1f|s_nop 0|1: {USE}"), "pending-load-read!: s_waitcnt vmcnt(0)"),
            (&format!("{LOAD}|s_cbranch_scc0 1f|s_waitcnt vmcnt(0)|1: {USE}"), "pending-load-read: s_waitcnt vmcnt(0)"),
            (&format!("1: {USE}|{LOAD}|{OTHER}|s_cbranch_scc0 1b"), "pending-load-read: s_waitcnt vmcnt(1)"),
            (&format!("{LOAD}|s_endpgm|{USE}"), ""),
            (&format!("{LOAD}|s_swappc_b64 s[30:31], s[4:5]|{USE}"), ""),
            // The same use, encoded by hand.
            (&format!("{LOAD}|.long 0x7e040300"), "pending-load-read!: s_waitcnt vmcnt(0)"),
        ],
    );
}

#[test]
fn a_helper_that_never_waits_leaves_a_load_pending() {
    const MISSING: &str = "pending-load-read!: s_waitcnt vmcnt(0)";
    let around = |call: &str, helper: &str| format!("{LOAD}|{call}|{USE}|s_endpgm|h: {helper}|s_setpc_b64 s[4:5]");
    let (direct, computed) = ("s_call_b64 s[4:5], h", "s_swappc_b64 s[4:5], s[6:7]");
    check(
        "gfx90a",
        &[
            (&around(direct, "s_nop 0"), MISSING),
            (&around(computed, "s_nop 0"), MISSING),
            (&around(computed, "s_setpc_b64 s[4:5]|s_waitcnt 0|s_getpc_b64 s[4:5]"), MISSING),
            (&around(direct, "s_waitcnt vmcnt(0)"), ""),
            (&around(direct, "s_nop 0").replace("[4:5]", "[30:31]"), MISSING),
            (&around(computed, "s_waitcnt vmcnt(0)"), ""),
            (&around("s_swappc_b64 s[2:3], s[6:7]", "s_nop 0"), ""),
            (&around(direct, &format!("{USE}|s_waitcnt 0")), MISSING),
        ],
    );
}

#[test]
fn a_warning_hides_no_error() {
    let body = format!("{LOAD}|s_cbranch_scc0 1f|{OTHER}|1: v_mov_b32 v3, v1|{USE}");
    check("gfx90a", &[(&body, "pending-load-read: s_waitcnt vmcnt(0); pending-load-read!")]);
}

#[test]
fn words_are_code_where_their_own_branches_or_the_next_instruction_show_it() {
    const MISSING: &str = "pending-load-read!: s_waitcnt vmcnt(0)";
    let (load, step_over) = (".long 0xdc508000, 0x007f0008", ".long 0xbf820001, 0xffffffff");
    check(
        "gfx90a",
        &[
            (&format!("k: {load}|{USE}"), MISSING),
            (&format!("s_nop 0|{step_over}|{load}|{USE}"), MISSING),
            (&format!("s_endpgm|table: {load}|k: {USE}"), ""),
            (&format!("table: {load}|.long 0xffffffff|{USE}"), ""),
        ],
    );
    let words = verify("gfx90a", &format!(".type k, @function|k: {load}|.long 0xbf810000"));
    assert_eq!((findings(&words), words.verdict()), (String::new(), (0, 2, 0)));
}

#[test]
fn lds_is_read_too_soon_only_if_nothing_else_can_be_there() {
    let (fill, read) = ("global_load_lds_dword v[0:1], off", "ds_read_b32 v2, v3");
    check(
        "gfx942",
        &[
            (&format!("{fill}|{fill}|s_barrier|{read}"), "pending-load-to-lds: s_waitcnt vmcnt(0)"),
            (&format!("{fill}|{fill}|s_waitcnt vmcnt(1)|{read}"), ""),
            (&format!("{fill}|s_waitcnt vmcnt(0)|{fill}|{read}"), ""),
            (&format!("ds_write_b32 v3, v4|{fill}|{read}"), ""),
            (&format!("s_barrier|{fill}|{read}"), ""),
        ],
    );
}

#[test]
fn wait_states_count_along_the_shortest_path() {
    let (write, read) = ("v_readfirstlane_b32 s4, v0", "buffer_load_dword v1, off, s[0:3], s4");
    check(
        "gfx900",
        &[
            (&format!("{write}|{read}"), "valu-sgpr-vmem: s_nop 4"),
            (&format!("{write}|s_nop 2|s_mov_b32 s9, 0|{read}"), "valu-sgpr-vmem: s_nop 0"),
            (&format!("{write}|s_nop 3|s_mov_b32 s9, 0|{read}"), ""),
            (&format!("{write}|s_cbranch_scc0 1f|s_nop 7|1: {read}"), "valu-sgpr-vmem: s_nop 3"),
        ],
    );
    check("gfx1030", &[(&format!("{write}|{read}"), "")]);
}

#[test]
fn an_mfma_in_between_takes_its_passes() {
    let mfma = |first: u32| format!("v_mfma_f32_32x32x8f16 v[{first}:{}], v[60:61], v[62:63], 0", first + 15);
    check(
        "gfx90a",
        &[
            (&format!("{}|v_mov_b32 v50, v0", mfma(0)), "mfma-valu-read: s_nop 15: s_nop 2"),
            (&format!("{}|{}|{}|v_mov_b32 v50, v0", mfma(0), mfma(16), mfma(32)), ""),
        ],
    );
}

#[test]
fn a_forward_is_partial_only_within_its_windows() {
    let body = |between: usize| {
        let others = "v_cmp_eq_u32 vcc, v7, v8|".repeat(between);
        format!("v_mov_b32 v0, 1|s_mov_b64 exec, -1|{others}v_mov_b32 v1, 2|v_add_f32 v2, v0, v1")
    };
    let cases = [(&body(2)[..], "partial-forward: s_waitcnt_depctr depctr_va_vdst(0)"), (&body(3), "")];
    check("gfx1100 --mattr +wavefrontsize64", &cases);
}

#[test]
fn a_report_has_the_cause_and_people_see_a_family_once_for_each_function() {
    let record = verify("gfx90a", &format!("{LOAD}|s_nop 0|{USE}")).records("diagnostic").remove(0);
    assert_eq!((&record["line"], &record["cause"]["line"]), (&json!(3), &json!(1)));
    let record = verify("gfx942", "v_rcp_f32 v1, v0|v_add_f32 v4, v1, v1").records("diagnostic").remove(0);
    assert_eq!(record["cause"]["message"], "this writes v1");

    let thrice = "v_mov_b32 v0, 0|v_mov_b32 v1, v0 row_shr:1|".repeat(3);
    let text = format!(".globl f|f:|{thrice}s_endpgm|.globl g|g:|{thrice}s_endpgm");
    assert_eq!(verify("gfx900", &text).records("diagnostic").len(), 6);
    let shown = isa("verify --mcpu gfx900 -", text.replace('|', "\n"));
    assert_eq!(shown.err.matches("warning[valu-vgpr-dpp]").count(), 2, "{}", shown.err);
    assert!(shown.out.contains("6 warnings"), "{}", shown.out);
}

#[test]
fn raw_bytes_have_paths_and_hex_has_none() {
    let bytes = [0x00, 0x80, 0x50, 0xdc, 0x08, 0x00, 0x7f, 0x00, 0x00, 0x03, 0x04, 0x7e];
    let raw = isa("verify --format json --mcpu gfx90a --raw -", bytes);
    assert_eq!((findings(&raw), raw.verdict()), ("pending-load-read!: s_waitcnt vmcnt(0)".into(), (1, 1, 1)));
    assert_eq!(isa("verify --format json --mcpu gfx90a --hex -", "008050dc08007f00\n0003047e").verdict(), (0, 2, 0));
}

#[test]
fn mir_is_checked_once_it_has_its_waits() {
    let mir = |wait: &str| {
        let load = |to| format!("    $vgpr{to} = DS_READ_B32_gfx9 $vgpr4, 0, 0, implicit $exec\n");
        let body =
            format!("{}{}{wait}    $vgpr2 = V_MOV_B32_e32 $vgpr1, implicit $exec\n    S_ENDPGM 0\n", load(0), load(1));
        let text = format!("---\nname: f\nbody: |\n  bb.0:\n{body}...\n");
        findings(&isa("verify --format json --mcpu gfx90a -", text))
    };
    assert_eq!(mir(""), "");
    assert_eq!(mir("    S_WAITCNT 49279\n"), "");
    assert_eq!(mir("    S_WAITCNT 49535\n"), "pending-load-read!: s_waitcnt lgkmcnt(0)");
}
