use std::io;

use isa_asm::Line;

use crate::{assembled, read, rows};

#[test]
fn sections_come_in_the_order_of_the_file() {
    rows(
        "rv64i",
        &[
            (".section .text.init, \"ax\"|j main|.text|main: ret", "6f00400067800000"),
            ("ebreak|.section .text.init|ecall|.text|nop", "730010001300000073000000"),
            (".section .stack, \"aw\", @nobits|.space 2|.data|.byte 1|.section .rodata|.byte 2", "01020000"),
            (".byte 1|.section .text.next|nop|.data|.balign 64", "0100000013000000"),
            (
                ".section a, \"a\", @progbits, unique, 1|.byte 1|.data|.byte 2|.section a, \"a\", @progbits, unique, 2|.byte 3",
                "010203",
            ),
            (".comm c, 1|.bss|a: .zero 1|.text|.byte a, c", "02030000"),
            (".section x, \"a\"|.byte x, .data|.data|x: .byte 7", "020207"),
        ],
    );
}

#[test]
fn a_listing_has_every_byte_and_one_instruction_a_line() {
    let program =
        read("rv64i", ".data\n.byte 1\n.text\nli a0, 0x12345\n.word 0x700b\n.balign 16\n.bss\n.zero 100000").unwrap();
    let mut lines = Vec::new();
    let listed = program.assemble().lines(&mut |line| {
        lines.push(match line {
            Line::Instruction(bytes, text) => format!("{} {text}", bytes.len()),
            other => format!("{other:?}"),
        });
        Ok(())
    });
    listed.unwrap();
    let code = ["4 lui a0, 18", "4 addi a0, a0, 837", "Data([11, 112, 0, 0])", "4 addi zero, zero, 0"];
    assert_eq!(lines, [&code[..], &["Data([1])", "Padding(100000)"]].concat());
}

/// Counts bytes, and keeps the size of the largest write and the last byte.
#[derive(Default)]
struct Meter {
    total: usize,
    largest: usize,
    last: Option<u8>,
}

impl io::Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self = Self {
            total: self.total + bytes.len(),
            largest: self.largest.max(bytes.len()),
            last: bytes.last().copied().or(self.last),
        };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn padding_is_written_a_little_at_a_time() {
    let program = read("rv64i", "nop\n.p2align 29\n.fill 100000001, 3, 0x70000").unwrap();
    let mut meter = Meter::default();
    program.assemble().write_to(&mut meter).unwrap();
    assert_eq!((meter.total, meter.last), ((1 << 29) + 300_000_003, Some(7)));
    assert!(meter.largest < 1 << 20);
    assert_eq!(assembled("rv64i", "nop\n.p2align 30\nnop"), [(3, "limit")]);
}
