use crate::{pairs, rows};

#[test]
fn fills() {
    rows(
        "rv64i",
        &[
            (".fill 1, 8, -1", "ffffffff00000000"),
            (".fill 2, 6, 0x11223344", "443322110000443322110000"),
            (".fill 1, 9, 1|.fill -1, 1, 1|.fill 1, 0, 1", "0100000000000000"),
            (".ds.b 1|.byte 1|.ds 1|.byte 1|.ds.l 1", "000100000100000000"),
            (".dcb 2, 1|.dcb.b 1, 2|.dcb.s 1, 1.0|.dcb.b 2, x|x:", "01000100020000803f0b0b"),
        ],
    );
}

#[test]
fn lists() {
    rows(
        "rv32i",
        &[
            (".dc 1|.dc.b 2|.dc.l 3|.dc.a 4|.value 5", "01000203000000040000000500"),
            (".byte 5 ! 1, [1 + 2] * 2, 0b11, 017", "ff06030f"),
            (".quad 1.5, -0.5", "000000000000f83f00000000000020c0"),
            (".ascii \"\\x4142\\18\"", "420138"),
            ("a: .byte 4 - a + b, (a + 1) - (b - 1)|b:", "0600"),
        ],
    );
}

#[test]
fn floats() {
    rows(
        "rv64i",
        &[
            (".float nan, -nan, inf, - 1", "ffffff7fffffffff0000807f000080bf"),
            (".double nan", "ffffffffffffff7f"),
            (".float 0x1p-2, 0x1.8p1, 0x0p0, 0x1p128", "0000803e00004040000000000000807f"),
            // Ties go to the even neighbour, and any further digit breaks them.
            (".float 0x1.000001p0, 0x1.000003p0, 0x1.0000010000000000000000000000000001p0", "0000803f0200803f0100803f"),
            (".float 0x1p-149, 0x1p-150, 0x1.ffffffp-127", "010000000000000000008000"),
            (".double 0x1.fffffffffffffp1023, -0x.8p-1073", "ffffffffffffef7f0100000000000080"),
        ],
    );
    pairs("rv64i", "directive-syntax", &[(".float 0x10", ".float 0x10p0"), (".float --1", ".float -1")]);
}

#[test]
fn zeroed_sections_hold_only_zeros() {
    pairs(
        "rv64i",
        "zeroed-section",
        &[
            (".bss|.word 5", ".bss|.word 0"),
            (".tbss|.ascii \"a\"", ".tdata|.ascii \"a\""),
            (".section .stack, \"aw\", @nobits|.word x", ".section .stack, \"aw\", @progbits|.word x"),
            (".section .bss.big|.fill 4, 1, 1", ".section .sbss|.fill 4, 1, 1"),
            (".bss|nop", ".data|nop"),
        ],
    );
}

#[test]
fn data_takes_what_a_relocation_can_hold() {
    pairs(
        "rv64i",
        "relocation",
        &[
            (".half x", ".half x - y"),
            (".word x + y", ".word x + 4"),
            ("a: .word a * 2", "a: ret|b: .word (b - a) * 2"),
            ("a: nop|.data|b: .uleb128 b - a", "a: nop|b: .data|.uleb128 b - a"),
            (".quad %pltpcrel(x)", ".word %pltpcrel(x)"),
        ],
    );
    pairs("rv64i", "data-range", &[(".byte b - a|a: .zero 256|b:", ".byte b - a|a: .zero 255|b:")]);
}
