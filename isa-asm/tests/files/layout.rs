use isa_asm::Options;

use crate::{assembled, diagnostics, hex, pairs, read, read_with, rows, verified};

#[test]
fn local_labels_are_defined_and_in_reach() {
    pairs(
        "rv64i",
        "undefined-symbol",
        &[
            ("j .Lnowhere", "j elsewhere"),
            ("lui a0, %hi(.Ltable)", "lui a0, %hi(table)"),
            (".word .Lx", ".word .Lx|.Lx:"),
            ("j 1f", "j 1f|1:"),
        ],
    );
    pairs(
        "rv64i",
        "label-reach",
        &[
            ("j x|.zero 0xffffc|x:", "j x|.zero 0xffff8|x:"),
            ("jal x|.zero 0x100000|x:", "call x|.zero 0x100000|x:"),
            ("beqz a0, x|.zero 0x100000|x:", "beqz a0, x|.zero 0x100000|.section .text.far|x:"),
            (".option exact|beqz a0, x|.zero 4092|x:", "beqz a0, x|.zero 4092|x:"),
            ("j x|.byte 0|x:", "j x|.word 0|x:"),
        ],
    );
    let [global] = &diagnostics("rv64i", ".globl x\nj x\n.zero 0x100000\nx:")[..] else { panic!() };
    assert_eq!((global.rule, global.is_error()), ("label-reach", false));
}

#[test]
fn specifiers_suit_their_operands_and_labels() {
    pairs(
        "rv64i",
        "symbol-specifier",
        &[
            (
                "1: auipc a0, %pcrel_hi(x)|addi a0, a0, %pcrel_lo(x)|x:",
                "addi a0, a0, %pcrel_lo(1f)|1: auipc a0, %pcrel_hi(x)",
            ),
            ("1: lui a0, %hi(x)|lw a0, %pcrel_lo(1b)(a0)", "1: auipc a0, %got_pcrel_hi(x)|ld a0, %pcrel_lo(1b)(a0)"),
            ("lui a0, %lo(0x12345)", "lui a0, %hi(0x80000000)"),
        ],
    );
    rows(
        "rv64i",
        &[
            ("li a0, %lo(0x12345)|lui a0, %hi(0x7ff) + 1", "1305503437150000"),
            ("ROM = 0x1000|nop|call ROM", "1300000097100000e780c0ff"),
        ],
    );
}

#[test]
fn distances_are_the_true_ones() {
    pairs("rv64i", "immediate-range", &[("a: .zero 2048|b: addi a0, a0, b - a", "a: .zero 2044|b: li a0, b - a")]);
    pairs(
        "rv64i",
        "directive-syntax",
        &[
            ("a: .rept 5|nop|.endr|.space 16 - (. - a)", "a: .rept 4|nop|.endr|.space 16 - (. - a)"),
            ("call f|.org 4", "call f|.org 8"),
            // A branch that is left to the linker has its long form.
            ("beqz a0, outside|.org 4", "x: beqz a0, x|.org 4"),
        ],
    );
}

#[test]
fn verifying_counts_with_compressed_instructions() {
    let text = "a: nop\nret\n.org 4";
    assert_eq!(verified("rv64gc", text), []);
    assert_eq!(assembled("rv64gc", text), [(3, "directive-syntax")]);
    assert_eq!(verified("rv64gc", &format!(".option exact\n{text}")), [(4, "directive-syntax")]);
    let program =
        read_with("rv64gc", "a: nop\nb: j b\n.rept b - a\n.byte 7\n.endr", &Options::new().compress()).unwrap();
    assert_eq!(program.assemble().bytes(), Some(&[1, 0, 1, 0xa0, 7, 7][..]));
}

#[test]
fn a_condition_knows_the_distance_to_an_earlier_label() {
    rows(
        "rv64i",
        &[
            ("a: li a0, 0x12345|.data|.byte 9|.text|.if . - a == 8|.byte 1|.endif", "37250100130555340109"),
            ("a: j z|size = . - a|.rept size|.byte 1|.endr|z:", "6f00800001010101"),
        ],
    );
    pairs(
        "rv64i",
        "directive-syntax",
        &[
            ("a: beqz a0, a|.if . - a|.endif", "a: call a|.if . - a|.endif"),
            ("a: nop|.balign 8|.if . - a|.endif", ".balign 8|a: nop|.if . - a|.endif"),
            (".option relax|a: call f|.if . - a|.endif", ".option relax|a: nop|.if . - a|.endif"),
        ],
    );
    // Once its size has been relied on, a jump cannot become a longer one.
    assert_eq!(assembled("rv64i", "a: jal z\n.if . - a == 4\n.zero 0x100000\n.endif\nz:"), [(1, "label-reach")]);
}

#[test]
fn instructions_and_targets_are_aligned() {
    pairs(
        "rv64i",
        "instruction-alignment",
        &[
            (".half 0|nop|nop", ".half 0|.balign 4|nop"),
            ("j 6", "j 8"),
            ("j x|.half 0|x:", ".option rvc|.option norvc|j x|.half 0|x: nop"),
        ],
    );
}

#[test]
fn a_chain_of_branches_that_push_each_other_out_of_reach_settles() {
    let links = 200;
    let link = |n: usize| format!("beqz a0, l{n}\nl{}: .zero 4084\n", n.wrapping_sub(1));
    let text = format!("{}.zero 8\nl{}:", (0..links).map(link).collect::<String>(), links - 1);
    assert_eq!(hex("rv64i", &text).len() / 2, links * 4092 + 8);
    assert_eq!(verified("rv64i", &text), []);
}

#[test]
fn an_object_has_sections_symbols_and_relocations() {
    let text =
        ".data\n.balign 8\ntable: .word 1, puts + 4\n.text\n.globl f\n.type f, @function\nnop\nf: lla a0, table\nN = 3";
    let program = read("rv64i", text).unwrap();
    let object = program.object().unwrap();
    let [code, data] = &object.sections().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(
        [code, data].map(|it| (it.name, it.size, it.alignment, it.is_code)),
        [(".text", 12, 4, true), (".data", 8, 8, false)]
    );
    let symbols: Vec<_> =
        object.symbols().map(|it| (it.name, it.section, it.value, it.is_global && it.is_function)).collect();
    let expected = [
        ("table", Some(data.index), Some(0), false),
        ("f", Some(code.index), Some(4), true),
        ("N", None, Some(3), false),
    ];
    assert_eq!(symbols, expected);
    let relocations: Vec<_> = data.relocations().map(|it| (it.offset, it.symbol.unwrap(), it.addend)).collect();
    assert_eq!(relocations, [(4, "puts".to_owned(), 4)]);
    let instructions: Vec<_> =
        code.instructions().map(|it| (it.offset, it.line, it.destination, it.relocation.is_some())).collect();
    let table = Some((data.index, 0));
    assert_eq!(instructions, [(0, 7, None, false), (4, 8, table, true), (8, 8, table, true)]);
}

#[test]
fn threads_find_what_one_does() {
    let text = format!("j .Lend\n{}.Lend: j .Lgone", "nop\nbeqz a0, .Lend\naddi a0, a0, 5000\n".repeat(2000));
    let (program, alone) = (read("rv64i", &text).unwrap(), diagnostics("rv64i", &text));
    let part = |part| {
        let mut found = Vec::new();
        program.verify_part(part, &mut |diagnostic| found.push(diagnostic));
        found
    };
    let shared: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..program.parts()).map(|number| scope.spawn(move || part(number))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(shared == alone && alone.len() == 2001);
}

#[test]
fn a_number_of_varying_length_that_measures_across_an_alignment_settles() {
    let table = ".uleb128 end - start\nstart: .zero 125\n.balign 4, 0\n.byte 0\nend:";
    assert_eq!(hex("rv64i", table), format!("ff{}", "00".repeat(128)));
}
