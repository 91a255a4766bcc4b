//! Lines of hex.

use crate::{Outcome, isa};

fn decode(flags: &str, text: &str) -> Outcome {
    isa(&format!("decode --format json {flags} -"), text)
}

#[track_caller]
fn assert_reads(flags: &str, text: &str, bytes: &str) {
    let outcome = decode(flags, text);
    assert!(
        outcome.column("instruction", "bytes") == [bytes] && outcome.records("diagnostic").is_empty(),
        "{text}: {}{}",
        outcome.out,
        outcome.err
    );
}

#[test]
fn bytes_and_bare_digits_are_in_memory_order() {
    for text in [
        "13051000\r\n\r\n",
        "13 05 10 00 ; note",
        "[0x13,0x05,0X10,0x0]",
        "1305 1000",
        "00000004:  13051000    li a0, 1",
    ] {
        assert_reads("--march rv64gc", text, "13051000");
    }
    assert_reads("--hex --march rv64gc", "\\x13\\x05\\x10\\x00", "13051000");
}

#[test]
fn a_number_is_a_value_whatever_its_leading_zeros() {
    for (text, bytes) in [
        ("0x00100513", "13051000"),
        ("0x100513u,", "13051000"),
        ("0x0513 0x0010", "13051000"),
        ("0x8067", "67800000"),
        ("0x513", "13050000"),
        ("0x4501", "0145"),
        ("0x00004501", "0145"),
    ] {
        assert_reads("--march rv64gc", text, bytes);
    }
    for text in ["0xbe8000ff, 0x41", "0xBE8000FF 0x00000041", "0x00000041be8000ff"] {
        assert_reads("--mcpu gfx900", text, "ff0080be41000000");
    }
}

#[test]
fn a_flag_makes_bare_digits_words() {
    for text in ["00100513", "100513", "13 05 10 00", "00010080 <f>:\n   10080: 00100513     \tli\ta0, 0x1"] {
        assert_reads("--words --march rv64gc", text, "13051000");
    }
    for text in ["BE8000FF 00000041", "BE8000FF00000041", "000000000010: BE8000FF 00000041"] {
        assert_reads("--words --mcpu gfx900", text, "ff0080be41000000");
    }
}

#[test]
fn a_line_that_is_not_one_instruction_is_an_error() {
    let outcome = decode("--hex --march rv64gc", "130\nzz\n1305\n01000100\n0x13");
    let rules = ["hex-syntax", "hex-syntax", "truncated-instruction", "hex-syntax", "truncated-instruction"];
    assert_eq!(outcome.column("diagnostic", "rule"), rules);
    assert_eq!(decode("--mcpu gfx900", "0xbe8000ff").column("diagnostic", "rule"), ["truncated-instruction"]);
    assert_eq!(decode("--mcpu gfx900", "0xbf810000 0x00000000").column("diagnostic", "rule"), ["hex-syntax"]);
}

#[test]
fn an_error_that_the_other_order_would_cure_says_so() {
    for (flags, text, advice) in [
        ("", "00100513", "add --words"),
        ("", "00 10 05 13", "the lowest first"),
        ("", "0x13051000", "leave out the `0x`"),
        ("--words", "13051000", "leave out --words"),
    ] {
        let outcome = decode(&format!("{flags} --march rv64gc"), text);
        assert!(outcome.status == 1 && outcome.out.contains(advice), "{text}: {}", outcome.out);
    }
}

#[test]
#[cfg(feature = "amdgpu-valu")]
fn reversed_words_that_verify_get_one_warning() {
    for (flags, text, advice) in [
        ("", "BF810000", "add --words"),
        ("", "7e000280\nbf8c0000\nbf810000", "add --words"),
        ("", "0x000081bf", "leave out the `0x`"),
        ("--words", "8002007e\n000081bf", "leave out --words"),
    ] {
        let outcome = decode(&format!("{flags} --mcpu gfx900"), text);
        assert_eq!(outcome.column("diagnostic", "rule"), ["hex-order"], "{text}");
        assert!(outcome.status == 0 && outcome.out.contains(advice), "{text}: {}", outcome.out);
    }
    assert!(decode("--mcpu gfx900", "8002007e\n00008cbf\n000081bf").records("diagnostic").is_empty());
}

#[test]
fn hex_is_told_from_assembly_that_is_made_of_hex_digits() {
    for text in ["addd a0, a1, a2", "1: fadd f1, f2"] {
        assert_eq!(isa("verify --format json --march rv64i -", text).column("diagnostic", "rule"), ["known-opcode"]);
    }
    assert_eq!(isa("verify --format json --march rv64i -", "ef 00 00 00\n13051000").verdict(), (0, 2, 0));
}
