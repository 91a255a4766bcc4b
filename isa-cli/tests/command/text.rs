//! Assembly and hex, and the reports on them.

use serde_json::json;

use crate::{file, isa};

#[test]
fn json_has_a_record_for_each_line_and_then_the_summary() {
    let outcome = isa("encode --format=json --target=riscv64 -", "li a0, 1\naddi a0, a0, 2048\n");
    assert_eq!(outcome.verdict(), (1, 1, 1));
    let listed =
        json!({"kind": "instruction", "file": "<stdin>", "line": 1, "bytes": "13051000", "text": "addi a0, zero, 1"});
    assert_eq!(outcome.records("instruction"), [listed]);
    let error = &outcome.records("diagnostic")[0];
    assert_eq!(json!([error["severity"], error["rule"], error["line"]]), json!(["error", "immediate-range", 2]));
}

#[test]
fn people_get_the_line_with_the_operand_underlined() {
    let outcome = isa("verify --march rv64gc -", "nop\naddi a0, a0, 2048\n");
    assert!(outcome.err.starts_with("error[immediate-range]: addi: "), "{}", outcome.err);
    assert!(
        outcome.err.contains("<stdin>:2:14\n  |\n2 | addi a0, a0, 2048\n  |              ^^^^\n"),
        "{}",
        outcome.err
    );
    assert_eq!(outcome.out, "1 instruction verified, 1 error, 0 warnings\n");
    assert!(isa("verify --color always --march rv64gc -", "wrong").err.contains('\x1b'));
}

#[test]
fn the_subtarget_comes_from_flags_or_from_the_file() {
    let verdict = |flags: &str, text: &str| isa(&format!("verify --format json {flags} -"), text).verdict();
    let declared = ".attribute 5, \"rv64i2p1_m2p0\"\ndivw a0, a0, a0";
    for flags in ["", "--target riscv64-unknown-linux-gnu", "--march rv64gc", "--mattr +zba"] {
        assert_eq!(verdict(flags, declared), (0, 1, 0), "{flags}");
    }
    for flags in ["--march rv64i", "--mattr -m", "--target riscv32"] {
        assert_eq!(verdict(flags, declared), (1, 0, 1), "{flags}");
    }
    let declared = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900:xnack+\"\ns_cbranch_join s0";
    assert_eq!(verdict("", declared), (0, 1, 0));
    assert_eq!(verdict("--mcpu gfx1030", declared), (1, 0, 1));
    assert_eq!(verdict("--target amdgcn-amd-amdhsa--gfx803", "s_endpgm"), (0, 1, 0));

    isa("verify -", "nop").assert_refused("--march");
    isa("verify --target amdgcn -", "s_endpgm").assert_refused("--mcpu");
    isa("verify --mcpu gfx9999 -", "s_endpgm").assert_refused("gfx90a");
    isa("verify --target x86_64 -", "nop").assert_refused("riscv32");
    isa("verify --target riscv32 --march rv64gc -", "nop").assert_refused("rv32");
}

#[test]
fn warnings_fail_only_when_denied() {
    assert_eq!(isa("verify --format json --march rv64i -", "").column("diagnostic", "rule"), ["empty-input"]);
    let outcome = isa("verify --target riscv64 --mattr +zzz -", "nop");
    assert!(outcome.status == 0 && outcome.err.starts_with("warning[unknown-feature]"), "{}", outcome.err);
    assert_eq!(isa("verify --deny-warnings --target riscv64 --mattr +zzz -", "nop").status, 1);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    file("first.s", "nop");
    file("last.s", "nop\nwrong");
    let outcome = isa("verify --format json --march rv64i first.s missing.s last.s", "");
    assert_eq!(
        (outcome.verdict(), outcome.column("diagnostic", "file")),
        ((2, 2, 2), vec![json!("missing.s"), json!("last.s")])
    );
    outcome.assert_refused("missing.s");
}

#[test]
fn a_listing_with_pseudo_instructions_and_data_reads_back() {
    let listing = isa("encode --march rv64g -", "f: call f\nli a0, 0x12345\n.word 0x700b\n.data\n.ascii \"hi\"").out;
    assert_eq!(listing.lines().count(), 6, "{listing}");
    assert!(listing.ends_with("0b700000          # data\n6869              # data\n"), "{listing}");
    let back = isa("decode --hex --no-aliases --march rv64g -", &listing);
    assert_eq!((back.status, back.out), (0, listing));
}

#[test]
fn a_flag_defines_a_symbol() {
    let text = ".ifdef N\n.fill N, 1, LETTER\n.endif";
    assert_eq!(isa("encode --march rv64i -o - --defsym N=2 --defsym LETTER=0x41 -", text).out, "AA");
    isa("verify --march rv64i --defsym N -", text).assert_refused("NAME=VALUE");
    isa("verify --march rv64i --defsym N=two -", text).assert_refused("integer");
}

#[test]
fn a_condition_sees_compressed_sizes_when_verifying() {
    let text = "a: nop\n.if . - a != 2\n.error\n.endif";
    assert_eq!(["rv64gc", "rv64g"].map(|arch| isa(&format!("verify --march {arch} -"), text).status), [0, 1]);
}

#[test]
fn a_listing_reads_back_as_hex() {
    let listing = isa("encode --march rv64gc -", "ADDI A0, ZERO, 1\nc.nop").out;
    assert_eq!(listing, "13051000          # addi a0, zero, 1\n0100              # c.nop\n");
    assert_eq!(isa("decode --no-aliases --march rv64gc -", &listing).out, listing);
}

#[test]
fn utf16_from_a_windows_shell_is_read() {
    let bytes: Vec<u8> =
        "\u{feff}.attribute arch, \"rv64i\"\r\nnop\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(isa("verify --format json -", bytes).verdict(), (0, 1, 0));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let text = b"bad\x1b[2J \xc2\x9b\x07\xe2\x80\xae\xff\n.error \"\\033[2J\\r\\n\"";
    for format in ["human", "json"] {
        let outcome = isa(&format!("verify --format {format} --march rv64i -"), text);
        let printed = format!("{}{}", outcome.out, outcome.err);
        assert_eq!(outcome.status, 1);
        assert!(printed.is_ascii() && !printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
}

#[test]
fn a_flood_of_errors_is_capped_for_people_alone() {
    let text = "addi a0, a0, 4096\n".repeat(5000);
    let outcome = isa("verify --march rv64i -", &text);
    assert_eq!(outcome.err.matches("error[").count(), 50);
    assert!(outcome.err.contains("4950 more errors not shown"));
    assert_eq!(
        isa("verify --format json --march rv64i -", &text).column("diagnostic", "line"),
        (1..=5000).collect::<Vec<_>>()
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    isa("verify --march rv64i -", "; ModuleID = 'a'\nsource_filename = \"a.c\"\n").assert_refused("LLVM IR");
    isa("verify --march rv64i -", b"\x1f\x8b\x08").assert_refused("compressed");
    isa("decode --march rv64i -", "nop").assert_refused("--hex");
    isa("encode --march rv64i -", "---\nname: f\nbody: |\n  bb.0:\n").assert_refused("this is MIR");
    isa("verify --march rv64i -", ".rept 1 << 40\nnop\n.endr").assert_refused("limit");
    isa("verify --march rv64i .", "").assert_refused("cannot read");
}
