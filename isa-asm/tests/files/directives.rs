//! The directives that write nothing. `llvm-mc` refuses the first of each pair, and takes the second.

use crate::{assembled, diagnostics, pairs, verified};

#[test]
fn symbols() {
    pairs(
        "rv64i",
        "directive-syntax",
        &[
            (".type f, @funtion", ".type f @function"),
            (".type f", ".type f, STT_OBJECT"),
            (".globl a b", ".globl a, \"b c\""),
            (".size f", ".size f, 4"),
            (".comm a, 4, 3", ".comm a, 4, 4|.comm a, 4, 4"),
            (".symver a, b", ".symver a, b@V1"),
            (".ident x", ".ident \"x\""),
            ("1a: nop", "0x1: j 1b"),
            (".reloc ., R_RISCV_BOGUS, x", ".reloc ., R_RISCV_CALL_PLT, x"),
        ],
    );
    pairs(
        "rv64i",
        "undefined-symbol",
        &[
            ("f: .size f, .Lend - f", "f: .size f, .Lend - f|.Lend:"),
            ("a = b * 2", "a = b + 2"),
            ("a = a + 1", "a = 0|a = a + 1"),
        ],
    );
    pairs("rv64i", "symbol-redefined", &[(".comm a, 4|.comm a, 8", "a = 1|a:")]);
}

#[test]
fn sections() {
    pairs(
        "rv64i",
        "directive-syntax",
        &[
            (".section a, \"q\"", ".section a, \"aweRT\""),
            (".section a, \"a\", @bogus", ".section a, \"a\", %note"),
            (".section a, \"aM\", @progbits", ".section a, \"aMG\", @progbits, 4, group, comdat"),
            (".section a, \"a\", @progbits, 4", ".section a, \"a\", @progbits, unique, 4"),
            (".section a b", ".pushsection a, 1, \"a\""),
        ],
    );
}

#[test]
fn frames_and_lines() {
    let framed = |line: &str| format!(".cfi_startproc|{line}|.cfi_endproc");
    for (bad, good) in [
        (".cfi_offset nosuch, 8", ".cfi_offset fs0, 8"),
        (".cfi_offset ra", ".cfi_offset 1, -8"),
        (".cfi_restore ra, s0", ".cfi_register ra, s0"),
        (".cfi_personality 5, f", ".cfi_personality 155, f"),
    ] {
        pairs("rv64i", "directive-syntax", &[(&framed(bad), &framed(good))]);
    }
    pairs("rv64i", "unknown-directive", &[(&framed(".cfi_bogus"), ".cfi_sections .debug_frame")]);
    pairs(
        "rv64i",
        "unbalanced-block",
        &[
            (".cfi_startproc", ".cfi_startproc simple|.cfi_endproc"),
            (".cfi_def_cfa_offset 4", &framed(".cfi_def_cfa_offset 4")),
            (".cfi_startproc|.cfi_startproc|.cfi_endproc", &framed(".data|.cfi_startproc|.cfi_endproc")),
        ],
    );
    pairs(
        "rv64i",
        "directive-syntax",
        &[
            (".loc 1 1", ".file 1 \"a\"|.loc 1 2 3 prologue_end is_stmt 0 discriminator 4"),
            (".file 1 \"a\"|.loc 1 1 1 is_stmt 2", ".file 0 \"d\" \"a\" md5 0x12 source \"\"|.loc 0 1"),
            (".file 1 \"a\"|.file 1 \"b\"", ".file \"a\""),
            (".file 2 \"a\"", ".file 2 \"a\"|.file 1 \"b\""),
        ],
    );
}

#[test]
fn options_and_attributes() {
    pairs(
        "rv64g",
        "directive-syntax",
        &[
            (".attribute bogus, 16", ".attribute Tag_stack_align, 16"),
            (".attribute 4, \"a\"", ".attribute 7, \"a\""),
            (".attribute arch, rv64i", ".attribute arch, \"rv64i\""),
            (".option arch, +v0p7", ".option arch, +v"),
            (".option arch, +zbb0p93", ".option arch, + zbb"),
            (".option arch, +xbogus", ".option arch, -xtheadba"),
            (".option push, 1", ".option push"),
        ],
    );
    for text in [".option arch, +xtheadba", ".option arch, rv64g_xtheadba", ".attribute arch, \"rv64g_zvkgs0p7\""] {
        let [found] = &diagnostics("rv64g", &format!("{text}\nadd a0, a0, a1"))[..] else { panic!("{text}") };
        assert_eq!((found.rule, found.is_error()), ("unknown-feature", false));
    }
}

#[test]
fn what_only_llvm_refuses_is_still_assembled() {
    let rows = [
        ("addi a0, a0, n|n = 4", "n = 4|addi a0, a0, n"),
        ("a: nop|b: slli a0, a0, b - a", "a: nop|b: li a0, b - a"),
        (".weak a|.globl a", ".globl a|.weak a"),
        (".section a, \"a\"|.section a, \"aw\"", ".section a, \"a\"|.section a"),
        (".TEXT", ".WORD 1"),
        (".macro m|x: .endm", ".macro m|x:|.endm"),
        (".list", ".ascii \"\\\\v\""),
        (".ascii \"\\v\"", ".ascii \"a\" \"b\""),
        (".option arch, -f", ".option arch, -d, -f"),
        ("beq a0, a1, a2|a2:", "jal a2|a2:"),
    ];
    pairs("rv64g", "portability", &rows);
    rows.iter().for_each(|(text, _)| assert_eq!(assembled("rv64g", &text.replace('|', "\n")), [], "{text}"));
}

#[test]
fn a_file_without_an_instruction_is_not_silently_clean() {
    let rules = |text| diagnostics("rv64i", text).iter().map(|it| it.rule).collect::<Vec<_>>();
    assert_eq!(rules(".ifdef FAST\nnop\n.endif\n.word 0x13"), ["nothing-checked"]);
    assert_eq!(rules(".insn 0x13"), ["unchecked-instruction"]);
    assert_eq!(verified("rv64i", "nop"), []);
}
