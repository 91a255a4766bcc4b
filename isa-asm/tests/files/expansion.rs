use isa_asm::{Options, Program, dialect};

use crate::{diagnostics, hex, pairs, read_with, rows, verified};

fn bytes(text: &str) -> String {
    hex("rv64i", text)
}

#[test]
fn macro_arguments() {
    let definition = ".macro m a, b=7, rest:vararg\n.byte \\a, \\b\n.ifnb \\rest\n.byte \\rest\n.endif\n.endm\n";
    for (call, expected) in [
        ("m 1", "0107"),
        ("m 1 2", "0102"),
        ("m 1 + 2 (3 * 2)", "0306"),
        ("m b=2, a=1", "0102"),
        ("m 1,,3, 4", "01070304"),
        ("m \"1, 2\"", "010207"),
    ] {
        assert_eq!(bytes(&format!("{definition}{call}")), expected, "{call}");
    }
    assert_eq!(verified("rv64i", ".macro m a\n.endm\nm 1, 2\nm c=1"), [(3, "macro-arguments"), (4, "macro-arguments")]);
}

#[test]
fn macros_count_recurse_exit_and_define_others() {
    assert_eq!(bytes(".macro m\nl\\@: .byte l\\@, \\+\n.endm\nm\nm"), "00000201");
    assert_eq!(bytes(".macro down n\n.if \\n == 0\n.exitm\n.endif\n.byte \\n\ndown \\n-1\n.endm\ndown 3"), "030201");
    assert_eq!(
        bytes(".macro def n\n.macro m\\n x\n.byte \\n\\()0 + \\x\n.endm\n.endm\ndef 1\nm1 2\n.purgem m1\ndef 1"),
        "0c"
    );
}

#[test]
fn repeats() {
    assert_eq!(bytes("i = 0\n.rept 2\n.rept 2; .byte i; i = i + 1; .endr\n.endr\n.rept 0\nwrong\n.endr"), "00010203");
    assert_eq!(
        bytes(".irp a, 1, 2\n.irpc b, 34\n.byte 0x\\a\\b\n.endr\n.endr\n.rept 2\n.byte \\+\n.endr"),
        "131423240001"
    );
    assert_eq!(bytes(".rept 2\n1: .byte 1b\n.endr"), "0001");
}

#[test]
fn conditions() {
    assert_eq!(
        bytes(".if 0\n.if nothing\nwrong\n.else\nwrong\n.endif\nx:\n.elseif 2 > 1\n.byte 1\n.else\nwrong\n.endif\nx:"),
        "01"
    );
    for (test, holds) in [
        (".ifdef a", true),
        (".ifndef later", true),
        (".ifc x y, x y", true),
        (".ifnes \"a\", \"a\"", false),
        (".ifb", true),
        (".ifeq a - 1", true),
        (".iflt a", false),
        (".IFGE a", true),
    ] {
        assert_eq!(bytes(&format!("a = 1\n{test}\n.byte 1\n.endif\nlater = 1")).is_empty(), !holds, "{test}");
    }
}

#[test]
fn a_block_left_open_is_an_error() {
    for text in [".if 1\nnop", ".macro m\nnop", ".irp a, 1\nnop", "/* nop", ".endif", ".endr", ".else"] {
        assert_eq!(verified("rv64i", text), [(1, "unbalanced-block")], "{text}");
    }
}

#[test]
fn an_error_in_a_macro_is_at_the_call_and_names_the_body() {
    let [found] = &diagnostics("rv64i", ".macro inc n\nnop\naddi a0, a0, \\n\n.endm\ninc 1\ninc 4096")[..] else {
        panic!()
    };
    assert_eq!((found.line, &*found.excerpt), (6, "addi a0, a0, 4096"));
    assert_eq!(found.notes, ["in the expansion of the macro `inc`, written at test.s:3"]);
    assert_eq!(verified("rv64i", ".irp n, 1, 4096\nnop\naddi a0, a0, \\n\n.endr"), [(3, "immediate-range")]);
}

#[test]
fn includes() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("includes");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("outer.inc"), ".include \"inner.inc\"\r\n.incbin \"inner.inc\", 1, 2").unwrap();
    std::fs::write(folder.join("inner.inc"), ".byte N").unwrap();
    std::fs::write(folder.join("loop.inc"), ".include \"loop.inc\"").unwrap();
    let (rv64, options) = ("rv64i".parse::<isa_riscv::Subtarget>().unwrap(), Options::new().includes([folder.clone()]));
    let read = |text: &str| Program::read("test.s", text, &rv64, &mut dialect::Riscv::new(), &options);

    assert_eq!(read("N = 9\n.include \"outer.inc\"").unwrap().assemble().bytes(), Some(&b"\x09by"[..]));
    let error = read("N = 256\n.include \"outer.inc\"").unwrap().assemble().diagnostics().next().unwrap();
    assert!(error.file.ends_with("inner.inc") && error.line == 1, "{error}");
    let included: Vec<_> = read("N = 9\n.include \"outer.inc\"").unwrap().included().map(ToOwned::to_owned).collect();
    assert_eq!(included, [folder.join("outer.inc"), folder.join("inner.inc")]);
    assert_eq!(read(".include \"loop.inc\"").unwrap_err().rule, "limit");
    assert_eq!(verified("rv64i", &format!(".include {:?}", folder.join("inner.inc"))), [(1, "include")]);
}

#[test]
fn arguments_are_cut_as_llvm_cuts_them() {
    for (call, text) in [
        ("1 + 2  3", "1+2/3"),
        ("( 1 + 2 ) 3", "( 1 + 2 )/3"),
        ("[1,2]", "[1/2]"),
        ("x\"y\"z, \"a b\"", "xyz/a b"),
        ("\"\"", "/7"),
        ("1,", "1/7"),
        ("x == y", "x==y/7"),
    ] {
        let expected = bytes(&format!(".ascii {text:?}"));
        assert_eq!(bytes(&format!(".macro m a=5 b=7\n.ascii \"\\a/\\b\"\n.endm\nm {call}")), expected, "{call}");
    }
    pairs(
        "rv64i",
        "macro-arguments",
        &[
            (".macro m a b|.endm|m a=1, 2", ".macro m a b|.endm|m 1, b=2"),
            (".macro m a|.endm|m (1", ".macro m a|.endm|m (1)"),
            (".macro m a b|.endm|m 1, 2,", ".macro m a b|.endm|m 1,"),
        ],
    );
    rows("rv64i", &[(".irp a,|.byte 1|.endr", ""), (".irp a, 1,,2,|.byte 1\\a|.endr", "0b010c")]);
}

#[test]
fn alternate_macros() {
    rows(
        "rv64i",
        &[
            (".altmacro|.macro m a, b|.byte a, \\b, a&1|.endm|k = 2|m %k + 1, %-1", "03ff1f"),
            (".altmacro|.macro m a|.ascii \"a ab\"|.endm|m <1, !>>", "312c203e206162"),
            (".altmacro|.irp n, %1+1, <3>|.byte n|.endr", "0203"),
            (".altmacro|.noaltmacro|a = 9|.macro m a|.byte a|.endm|m 1", "09"),
        ],
    );
}

#[test]
fn a_condition_may_outlive_its_macro() {
    rows("rv64i", &[(".macro open|.if 1|.endm|open|.byte 1|.else|.byte 2|.endif", "01")]);
    assert_eq!(verified("rv64i", ".macro open\n.if 0\n.endm\nopen\nnop"), [(4, "unbalanced-block")]);
}

#[test]
fn the_caller_defines_symbols() {
    let options = Options::new().define("N", 2).define("MINUS", isa_asm::parse_integer("-0x10").unwrap());
    let program = read_with("rv64i", ".ifdef N\n.fill N, 1, MINUS\n.endif", &options).unwrap();
    assert_eq!(program.assemble().bytes(), Some(&[0xf0, 0xf0][..]));
}

#[test]
fn line_markers_give_the_place() {
    let text =
        "# 10 \"macros.h\" 1\n.macro bad\naddi a0, a0, 5000\n.endm\n# 40 \"source.S\" 2\n\nbad\n# 0 \"\" 2\nwrong";
    let [marked, plain] = &diagnostics("rv64i", text)[..] else { panic!() };
    assert_eq!((&*marked.file, marked.line, &*plain.file, plain.line), ("source.S", 41, "test.s", 9));
    assert!(marked.notes[0].ends_with("macros.h:11") && marked.notes[1].ends_with("test.s:7"), "{:?}", marked.notes);
}
