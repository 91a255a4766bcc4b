use isa_asm::{NotText, decode_text};

use crate::{assembled, diagnostics, hex, read, verified};

#[test]
fn text_is_the_same_however_it_was_saved() {
    let text = "nop # é\nret\n";
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
    ] {
        assert_eq!(decode_text(bytes).unwrap(), text);
    }
    for wide in [utf16(u16::to_le_bytes, text), marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()] {
        assert!(decode_text(wide).unwrap_err().to_string().contains("save it as UTF-8"));
    }
    assert_eq!(decode_text(b"\xff\xfen\0o".to_vec()), Err(NotText::Truncated));
    assert_eq!(decode_text(vec![0x13, 0, 0, 0]), Err(NotText::ZeroByte(1)));
}

#[test]
fn bytes_that_are_not_utf8_survive_in_strings() {
    assert_eq!(hex("rv64i", &decode_text(b".ascii \"\xe9\xc3\xa9\" # \xff".to_vec()).unwrap()), "e9c3a9");
    // The characters that stand for such bytes, and a carriage return.
    let text = b".ascii \"\xf4\x8f\xb9\x81\r\"\r\n.byte 1 # \"\r.byte 2\r\r\n".to_vec();
    assert_eq!(hex("rv64i", &decode_text(text).unwrap()), "f48fb9810d0102");
}

#[test]
fn a_lone_zero_byte_may_stand_in_a_comment_or_a_string() {
    let text = |bytes: &[u8]| decode_text([b"nop\n", bytes].concat());
    assert_eq!(hex("rv64i", &text(b".byte 1 # \0\n.ascii \"a\0\"").unwrap()), "13000000016100");
    assert_eq!(verified("rv64i", &text(b"\0nop").unwrap()), [(2, "syntax")]);
    assert_eq!(text(b"# lost \0\0\0\0"), Err(NotText::ZeroByte(11)));
}

#[test]
fn a_pasted_character_is_named() {
    for (text, code) in [("addi\u{a0}a0, a0, 1", "U+00A0"), ("j \u{2212}4", "U+2212")] {
        assert!(diagnostics("rv64i", text)[0].help.as_ref().unwrap().contains(code), "{text}");
    }
}

#[test]
fn runaway_files_are_refused() {
    let doubling: String = (1..40).map(|n| format!(".macro m{n} x\nm{0} \\x\nm{0} \\x\n.endm\n", n - 1)).collect();
    for text in [
        ".rept 4000000000\nnop\n.endr".to_owned(),
        ".rept 0x7fffffffffffffff\n.endr".to_owned(),
        ".macro m x\nm \\x\\x\\x\\x\n.endm\nm a".to_owned(),
        format!(".macro m0 x\n.endm\n{doubling}m39 {}", "x".repeat(2000)),
        ".zero 1 << 60".to_owned(),
        "a".repeat(100_000),
        format!(".macro m {}\n.endm", (0..300).map(|n| format!("p{n} ")).collect::<String>()),
        "a: .zero 1 - (b - a)\nb:".to_owned(),
    ] {
        assert_eq!(assembled("rv64i", &text).last().unwrap().1, "limit", "{text:.40}");
    }
    assert_eq!(verified("rv64i", &format!(".word {}1", "(".repeat(50_000))), [(1, "directive-syntax")]);
}

#[test]
fn a_seeded_jumble_never_panics() {
    #[rustfmt::skip]
    const WORDS: &[&str] = &[
        "\n", "\n", "\n", "\n", " ", " ", ",", ";", ":", "\"", "'", "\\", "\\a", "\\()", "\\@", "(", ")", "/*", "*/", "#", "=", ".", "-",
        "é", "a", "b", "1", "1f", "1b", "3", "a0", "%lo", "%pcrel_lo", "nop", "j ", "li a0,", ".macro ", ".endm", ".exitm", ".rept ",
        ".irp ", ".irpc ", ".endr", ".if ", ".ifc ", ".else", ".endif", ".set ", ".word ", ".ascii ", ".fill ", ".org ", ".align ",
        ".section ", ".popsection", ".text ", ".comm ", ".option ", ".insn ", "r ", ".uleb128 ", ".amdgpu_metadata", "s_branch ",
        ".altmacro", "%", "<", ">", "&", ".cfi_startproc", ".loc ", ".file ", ".size ", ".bss", ".zero ", ".dcb ", "+", "b ", "isa-allow",
    ];
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    for round in 0..4000 {
        let text: String = (0..next() % 40).map(|_| WORDS[next() % WORDS.len()]).collect();
        let Ok(program) = read(["rv64gc", "gfx900"][round % 2], &text) else { continue };
        let mut errors = 0;
        program.verify(&mut |found| {
            assert!(found.excerpt.get(found.highlight.clone()).is_some(), "{text:?}");
            errors += usize::from(found.is_error() && found.rule.starts_with("operand"));
        });
        let assembly = program.assemble();
        assembly.lines(&mut |_| Ok(())).unwrap();
        program.object().iter().flat_map(|it| it.sections()).flat_map(|it| it.relocations()).for_each(drop);
        assert!(errors == 0 || assembly.bytes().is_none(), "{text:?}");
    }
}

#[test]
fn padding_that_feeds_on_its_own_size_is_refused() {
    for text in ["nop\n.zero x\n.zero x\nx:", "a: nop\n.rept 100\n.zero x - a\n.endr\nx:", ".org x + 4\nx:"] {
        assert!(matches!(assembled("rv64i", text)[..], [(_, "limit")]), "{text}");
    }
}

#[test]
fn long_chains_of_symbols_have_values() {
    let forward: String = (0..20_000).map(|n| format!("s{n} = s{} + 1\n", n + 1)).collect();
    assert_eq!(hex("rv64i", &format!(".half s0\n{forward}s20000 = 0")), "204e");
    let sums = "a: nop\nb: total = 0\n.rept 1000\ntotal = total + (b - a)\n.endr\n.half total";
    assert_eq!(hex("rv64i", sums), "13000000a00f");
}
