//! `isa fix`.

use std::fs;

use crate::{file, isa};

const LOAD: &str = "s_load_dword s0, s[2:3], 0";
const WAIT: &str = "s_waitcnt lgkmcnt(0)";
const USE: &str = "s_mov_b32 s1, s0";

/// The exit status and the file, which a second run must leave alone.
#[track_caller]
fn fix(flags: &str, text: &str) -> (i32, String) {
    let args = format!("fix --mcpu gfx900 {flags} -");
    let first = isa(&args, text);
    assert_eq!(isa(&args, &first.out).out, first.out);
    (first.status, first.out)
}

#[test]
fn a_cure_goes_before_its_victim_and_after_the_labels_of_that() {
    for (before, after) in [
        (format!("\t{LOAD} ; a\n\n\t{USE} ; b\n"), format!("\t{LOAD} ; a\n\n\t{WAIT}\n\t{USE} ; b\n")),
        (format!("{LOAD}\nl: {USE}"), format!("{LOAD}\nl: {WAIT}\n   {USE}")),
        (format!("{LOAD}\r\n{USE}"), format!("{LOAD}\r\n{WAIT}\r\n{USE}")),
        (format!("\u{feff}{LOAD} ; é\r{USE}\r"), format!("\u{feff}{LOAD} ; é\r{WAIT}\r{USE}\r")),
    ] {
        assert_eq!(fix("", &before), (0, after));
    }
}

#[test]
fn what_has_no_place_is_only_reported() {
    for text in [
        format!(".macro m\n{LOAD}\n{USE}\n.endm\nm\n"),
        format!("s_getpc_b64 s[2:3]\n{LOAD}\n{USE}\n"),
        format!(".rept 2\n{LOAD}\n{USE}\n.endr\n"),
        format!("{LOAD}\ns_cbranch_scc0 1\n{USE}\ns_endpgm\n"),
    ] {
        assert_eq!(fix("", &text), (1, text));
    }
}

#[test]
fn an_address_that_counts_from_the_program_counter_is_kept() {
    let (start, sum) = ("s_getpc_b64 s[4:5]", "s_add_u32 s6, s4, f@rel32@lo+8\ns_addc_u32 s7, s5, f@rel32@hi+16");
    assert_eq!(
        fix("", &format!("{LOAD}\n{start}\n{USE}\n{sum}\n")),
        (0, format!("{LOAD}\n{WAIT}\n{start}\n{USE}\n{sum}\n"))
    );

    let jump = |distance: &str, wait: &str| {
        let sum = format!("p: s_add_u32 s4, s4, {distance}\ns_addc_u32 s5, s5, 0");
        format!(
            "{LOAD}\n{start}\n{sum}\ns_cbranch_scc0 a\ns_setpc_b64 s[4:5]\na:\n{wait}{USE}\ns_endpgm\nb: s_endpgm\n"
        )
    };
    assert_eq!(fix("", &jump("s9", "")), (1, jump("s9", "")));
    assert_eq!(fix("", &jump("24", "")), (1, jump("24", "")));
    assert_eq!(fix("", &jump("b - p", "")), (0, jump("b - p", &format!("{WAIT}\n"))));
}

#[test]
fn an_allowed_rule_is_not_cured() {
    let text = format!("{LOAD}\n{USE}\n");
    assert_eq!(fix("--allow pending-load-read", &text), (0, text));
    let text = format!("{LOAD}\n{USE} ; isa-allow: pending-load-read\n");
    assert_eq!(fix("", &text), (0, text));
}

#[test]
fn a_wait_counts_among_the_wait_states() {
    let (write, read) = ("v_readfirstlane_b32 s4, v0", "buffer_load_dword v1, off, s[0:3], s4");
    let expected = format!("{LOAD}\n{write}\n{WAIT}\ns_nop 3\n{read}\n");
    assert_eq!(fix("", &format!("{LOAD}\n{write}\n{read}\n")), (0, expected));
}

#[test]
fn a_file_is_fixed_in_place_in_its_own_encoding() {
    let wide = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let stray = |text: String| [b"; \xe9\n", text.as_bytes()].concat();
    for (start, encode) in [("\u{feff}", &wide as &dyn Fn(String) -> Vec<u8>), ("", &stray)] {
        let path = file("in-place.s", encode(format!("{start}{LOAD}\n{USE}\n")));
        let outcome = isa("fix --mcpu gfx900 --format json -o in-place.s in-place.s", "");
        assert_eq!((outcome.verdict(), outcome.column("fixed", "inserted")), ((0, 3, 0), vec![1.into()]));
        assert_eq!(fs::read(path).unwrap(), encode(format!("{start}{LOAD}\n{WAIT}\n{USE}\n")));
    }
}

#[test]
fn other_kinds_of_file_are_refused() {
    isa("fix --mcpu gfx900 -", "---\nname: f\nbody: |\n  bb.0:\n").assert_refused("does not read");
    isa("fix --mcpu gfx900 --format json -", USE).assert_refused("standard output");
}
