use isa_asm::{Options, Program, dialect};

use crate::{diagnostics, hex, verified};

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
        bytes(".macro def n\n.macro m\\n x\n.byte \\n\\()\\x\\()0\n.endm\n.endm\ndef 1\nm1 2\n.purgem m1\ndef 1"),
        "78"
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
    assert_eq!(read(".include \"loop.inc\"").unwrap_err().rule, "limit");
    assert_eq!(verified("rv64i", &format!(".include {:?}", folder.join("inner.inc"))), [(1, "include")]);
}
