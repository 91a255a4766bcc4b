//! `--allow`, `--deny` and `--format short`.

use serde_json::{Value, json};

use crate::elf::{Elf, FUNC, TEXT};
use crate::{file, isa};

const UNCHECKED: &str = "nop\n.insn 0x00100513\n";

/// The exit status, then the errors, the warnings and what was allowed.
fn counts(args: &str, input: impl AsRef<[u8]>) -> Value {
    let outcome = isa(&format!("verify --format json {args} -"), input);
    let summary = &outcome.records("summary")[0];
    json!([outcome.status, summary["errors"], summary["warnings"], summary["allowed"]])
}

#[test]
fn a_rule_is_allowed_or_denied_by_the_last_flag() {
    for (flags, expected) in [
        ("", [0, 0, 1, 0]),
        ("--allow unchecked-instruction --deny-warnings", [0, 0, 0, 1]),
        ("--deny limit,unchecked_instruction", [1, 1, 0, 0]),
        ("--deny unchecked-instruction --allow unchecked-instruction", [0, 0, 0, 1]),
        ("--allow unchecked-instruction --deny unchecked-instruction", [1, 1, 0, 0]),
    ] {
        assert_eq!(counts(&format!("--march rv64i {flags}"), UNCHECKED), json!(expected), "{flags}");
    }
    assert!(isa("verify --march rv64i --allow unchecked-instruction -", UNCHECKED).out.ends_with(", 1 allowed\n"));
    isa("verify --march rv64i --deny unchecked -", UNCHECKED).assert_refused("unchecked-instruction");
}

#[test]
fn what_cannot_be_encoded_cannot_be_allowed() {
    let outcome = isa("verify --march rv64i --allow immediate-range -", "addi a0, a0, 2048");
    assert!(outcome.status == 1 && outcome.err.contains("cannot be allowed"), "{}", outcome.err);
    assert_eq!(counts("--march rv64i --allow known-opcode", "63200000"), json!([1, 1, 0, 0]));
    isa("verify --march rv64i --allow unreadable-input missing.s", "").assert_refused("cannot read");
}

#[test]
fn an_error_of_a_function_can_be_allowed() {
    let text = "---\nname: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    $x10 = ADDI $x11, 1\n    PseudoRET\n";
    assert_eq!(counts("--march rv64i", text), json!([1, 1, 0, 0]));
    assert_eq!(counts("--march rv64i --allow physical-register-defined", text), json!([0, 0, 0, 1]));
}

#[test]
#[cfg(feature = "amdgpu-valu")]
fn an_error_in_an_instruction_that_decodes_can_be_allowed() {
    let two_scalars = "0xd1010000 0x00000401";
    let rule = isa("verify --format json --mcpu gfx900 -", two_scalars).column("diagnostic", "rule").remove(0);
    assert_eq!(counts(&format!("--mcpu gfx900 --allow {}", rule.as_str().unwrap()), two_scalars), json!([0, 0, 0, 1]));
}

#[test]
fn a_denied_warning_leaves_the_output_alone() {
    let path = file("denied.bin", "old");
    assert_eq!(isa("encode --march rv64i --deny unchecked-instruction -o denied.bin -", UNCHECKED).status, 1);
    assert_eq!(isa("encode --march rv64i_xacme --deny unknown-feature -o denied.bin -", "nop").status, 1);
    assert_eq!(std::fs::read(path).unwrap(), b"old");
    assert_eq!(isa("encode --march rv64i --deny unchecked-instruction -o - -", UNCHECKED).out, "");
}

#[test]
fn a_vendor_extension_is_a_warning_and_a_slip_is_refused() {
    assert_eq!(counts("--march rv64gc_zba_xtheadba", "sh1add a0, a0, a0"), json!([0, 0, 1, 0]));
    isa("verify --march rv64gc_zbaa_xtheadba -", "nop").assert_refused("zbaa");
}

#[test]
fn a_text_without_instructions_gets_one_warning() {
    for text in [".word 1", "# a comment"] {
        assert_eq!(isa("verify --format json --march rv64i -", text).column("diagnostic", "rule"), ["nothing-checked"]);
    }
}

#[test]
fn the_short_format_has_one_line_for_each_finding() {
    let outcome = isa("verify --format short --march rv64i -", "addi a0, a0, 2048\n".repeat(60) + ".warning \"a\\nb\"");
    let lines: Vec<_> = outcome.err.lines().collect();
    assert!(
        lines[0].starts_with("<stdin>:1:14: error: addi: ") && lines[0].ends_with(" [immediate-range]"),
        "{lines:?}"
    );
    assert!(lines.len() == 61 && lines[60].starts_with("<stdin>:61:1: warning: "), "{lines:?}");
    assert_eq!(outcome.out, "0 instructions verified, 60 errors, 1 warning\n");

    let elf = Elf::riscv("rv64i2p1", &[0x13, 0, 0, 0, 0x63, 0x20, 0, 0]).symbol("f", FUNC, TEXT, 0, 8).bytes();
    assert!(isa("verify --format short -", elf).err.starts_with("<stdin>:.text:0x4: error: cannot decode"));
    let refused = isa("verify --format short -", "nop").err;
    assert!(refused.lines().count() == 1 && refused.starts_with("<stdin>: error: ") && refused.contains("--march"));
}
