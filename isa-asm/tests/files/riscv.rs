use crate::{assembled, diagnostics, hex, read, verified};

#[track_caller]
fn same(text: &str, plain: &str) {
    assert_eq!(hex("rv64gc", text), hex("rv64gc", plain));
}

#[test]
fn comments_labels_and_separators() {
    same("a: b : nop; \"c d\": li a0, '#' # x; nop\n/* 1\n2 */ li /* 3\n */ a1, ';' // 4", "nop\nli a0, 35\nli a1, 59");
    assert_eq!(
        verified("rv64i", "/*\n*/ nop /*\n*/\nbad\n.ascii \"#;/*\" ; worse"),
        [(4, "known-opcode"), (5, "known-opcode")]
    );
}

#[test]
fn numeric_labels_look_in_the_direction_asked() {
    same("1: j 1f\n1: j 1b\nj 1b\nj 2f\n2: j .\nj . + 8", "j 4\nj 0\nj -4\nj 4\nj 0\nj 8");
    assert_eq!(verified("rv64i", "j 1b\n1: j 1f").len(), 2);
}

#[test]
fn a_symbol_has_the_value_that_it_had_at_the_statement() {
    same(
        ".set n, 1\nli a0, n\nn = n + 1\nli a0, n\nli a0, later\n.equ later, last * 2\nlast = 4",
        "li a0, 1\nli a0, 2\nli a0, 8",
    );
    assert_eq!(
        verified("rv64i", ".equiv a, 1\n.equiv a, 2\nb:\nb = 1"),
        [(2, "symbol-redefined"), (4, "symbol-redefined")]
    );
    assert_eq!(verified("rv64i", "a = b\nb = a\nli a0, a"), [1, 2, 3].map(|line| (line, "undefined-symbol")));
}

#[test]
fn distances_between_labels_are_constants() {
    same("li a2, len\n.data\nmsg: .ascii \"hello\"\nlen = . - msg", "li a2, 5\n.ascii \"hello\"");
    same(
        "a: li a0, b - a\nli a1, 0x12345678\nb: .word b - a, . - a\n.uleb128 b - a",
        "li a0, 12\nli a1, 0x12345678\n.word 12, 16\n.byte 12",
    );
}

#[test]
fn data() {
    assert_eq!(hex("rv64i", r#".base64 "aGk=", "AP8Q""#), "686900ff10");
    assert_eq!(hex("rv64i", ".byte -1, 255\n.half 0x1234\n.word 1\n.dword -2"), "ffff341201000000feffffffffffffff");
    assert_eq!(hex("rv64i", r#".asciz "a\n\101\x42", "" "c""#), "610a4142006300");
    assert_eq!(
        hex("rv64i", ".uleb128 300\n.sleb128 -65\n.float 1.5\n.fill 2, 2, 0x102\n.zero 1"),
        "ac02bf7f0000c03f0201020100"
    );
    assert_eq!(hex("rv64i", ".byte 1\n.org 3, 9\n.byte 2\n. = . + 1\n.balign 8, 7"), "0109090200070707");
    assert_eq!(verified("rv64i", ".half 65536\n.byte -129\n.word 1 +\n.word x +\n.ascii \"a").len(), 5);
}

#[test]
fn code_comes_first_and_debug_information_is_left_out() {
    let text = ".data\n.p2align 3\nd: .byte d\n.section .debug_info\n.word nowhere\n.text 1\nebreak\n.text\nnop\n.pushsection .bss\n.zero 1\n.popsection\necall";
    assert_eq!(hex("rv64i", text), "130000007300000073001000000000001000");
}

#[test]
fn padding_is_executable() {
    assert_eq!(hex("rv64gc", "c.ebreak\n.p2align 3\necall"), "029001001300000073000000");
}

#[test]
fn specifiers_and_pseudo_instructions_resolve() {
    let tail = "\n.zero 0x1800\nx:";
    let heads = [
        ("lui a0, %hi(x)\naddi a0, a0, %lo(x)", "lui a0, 2\naddi a0, a0, -2040"),
        ("1: auipc a0, %pcrel_hi(x + 4)\nsw a1, %pcrel_lo(1b)(a0)", "auipc a0, 2\nsw a1, -2036(a0)"),
        ("call x", "auipc ra, 2\njalr ra, -2040(ra)"),
        ("lla a0, x", "auipc a0, 2\naddi a0, a0, -2040"),
    ];
    heads.into_iter().for_each(|(text, plain)| same(&format!("{text}{tail}"), &format!("{plain}{tail}")));
}

#[test]
fn only_branches_to_labels_are_relaxed() {
    same("beq a0, a1, x\n.zero 4088\nx:", "beq a0, a1, 4092\n.zero 4088");
    same("blt a0, a1, x\n.zero 4092\nx:", "bge a0, a1, 8\nj 4096\n.zero 4092");
    same("c.beqz a0, x\n.zero 256\nx:", "beq a0, zero, 260\n.zero 256");
    same("c.j x\n.zero 2048\nx:", "j 2052\n.zero 2048");
    assert_eq!(assembled("rv64i", "beq a0, a1, 4096"), [(1, "immediate-range")]);
}

#[test]
fn only_assembling_needs_a_symbol_to_be_defined() {
    let text = "call puts\nnop\n.word errno";
    assert_eq!(verified("rv64i", text), []);
    assert_eq!(assembled("rv64i", text), [(1, "undefined-symbol"), (3, "undefined-symbol")]);
    let program = read("rv64i", text).unwrap();
    let assembly = program.assemble();
    assert_eq!(
        assembly.listing().map(|it| (it.line, it.text())).collect::<Vec<_>>(),
        [(2, "addi zero, zero, 0".to_owned())]
    );
    assert_eq!(assembly.bytes(), None);
}

#[test]
fn options_and_attributes_change_the_subtarget() {
    let mul = "mul a0, a0, a0";
    let text = format!(
        "{mul}\n.option push\n.option arch, +m\n{mul}\n.option pop\n{mul}\n.attribute arch, \"rv64im\"\n{mul}\n.option pop"
    );
    assert_eq!(
        verified("rv64i", &text),
        [(1, "subtarget-predicate"), (6, "subtarget-predicate"), (9, "unbalanced-block")]
    );
    assert_eq!(verified("rv64gc", ".option norvc\nc.nop\n.option rvc\nc.nop\n.option arch, +zzz").len(), 2);
}

#[test]
fn insn_is_encoded_and_never_counted_as_verified() {
    same(
        ".insn r OP, 0, 0x20, a0, a1, a2\n.insn s 0x23, 2, a0, -4(sp)\n.insn b BRANCH, 1, a0, a1, -6\n.insn 2, 0x4505",
        "sub a0, a1, a2\nsw a0, -4(sp)\nbne a0, a1, -6\nc.li a0, 1",
    );
    same(
        ".insn cr 2, 8, a0, a1\n.insn ci C1, 2, a0, -1\n.insn ca 1, 35, 0, a0, a1",
        "c.mv a0, a1\nc.li a0, -1\nc.sub a0, a1",
    );
    same(".insn ciw 0, 0, a0, 13\n.insn css 2, 6, a0, 13\n.insn cl 0, 2, a0, 13(a1)", ".half 0x01a8, 0xc6aa, 0x4da8");
    same(
        "1: .insn b BRANCH, 1, a0, a1, 2f\n.insn j JAL, ra, 1b\n.insn cb 1, 7, a0, 1b\n.insn cj 1, 5, 2f\n.insn cb 1, 6, a1, -170\n2:",
        "1: bne a0, a1, 2f\njal 1b\nc.bnez a0, 1b\nc.j 2f\nc.beqz a1, -170\n2:",
    );
    same(".insn cj 1, 5, -1366\n.insn cj 1, 5, 0x666", "c.j -1366\nc.j 0x666");
    same(
        ".insn u LUI, a0, %hi(x)\n.insn i LOAD, 2, a1, %lo(x)(a0)\n.insn s STORE, 3, a1, %lo(x)(a0)\n.zero 0x1800\nx:",
        "lui a0, %hi(x)\nlw a1, %lo(x)(a0)\nsd a1, %lo(x)(a0)\n.zero 0x1800\nx:",
    );
    let far = ".insn b BRANCH, 0, a0, a1, x\n.zero 4092\nx:";
    assert_eq!(verified("rv64i", far), [(1, "unchecked-instruction"), (1, "label-reach")]);
    let program = read("rv64i", ".insn 0x13\n.insn j JAL, ra, outside").unwrap();
    assert_eq!((program.verify(&mut drop), program.unchecked()), (0, 2));
    assert_eq!(verified("rv64i", ".insn i 0x13, 0, a0, a0, 2048"), [(1, "immediate-range")]);
}

#[test]
fn an_error_underlines_its_operand_and_says_what_would_do() {
    let [range, mnemonic] = &diagnostics("rv64i", "x:\taddi a0, a0, 4096 # far\naddd a0, a0, a0")[..] else { panic!() };
    assert_eq!((&range.excerpt[range.highlight.clone()], range.column), ("4096", Some(17)));
    assert!(range.message.contains("-2048..=2047"), "{range}");
    assert!(mnemonic.help.as_ref().unwrap().contains("`add"));
}

#[test]
fn faults_stay_in_order_across_parts() {
    let text = format!(".wrong\n{}.wrong\nwrong\n{}.wrong", "nop\n".repeat(2048), "nop\n".repeat(2047));
    assert_eq!(verified("rv64i", &text).iter().map(|(line, _)| *line).collect::<Vec<_>>(), [1, 2050, 2051, 4099]);
}

#[test]
fn a_long_table_of_entries_at_fixed_offsets_settles() {
    let entries = |place: fn(usize) -> String| {
        let text: String =
            (0..200).map(|entry| format!("{}\n.byte 1\n.balign 4, 2\nj end\n", place(entry * 12))).collect();
        hex("rv64i", &format!("start:\n{text}end:"))
    };
    let counted = entries(|offset| format!(".zero {}", offset.min(4)));
    assert_eq!(counted.len(), 2 * (200 * 12 - 4));
    assert_eq!(entries(|offset| format!(".org {offset}")), counted);
    assert_eq!(entries(|offset| format!(".org start + {offset}")), counted);
    assert_eq!(entries(|offset| format!(".zero {offset} - (. - start)")), counted);

    let aligned: String = (0..200).map(|n| format!(".org {}\nnop\n.balign 8, 2\n", n * 20)).collect();
    assert_eq!(hex("rv64i", &aligned).len(), 2 * (199 * 20 + 4));

    let before: String = (0..200).map(|n| format!(".zero 8 - (e{n} - s{n})\ns{n}: nop\ne{n}:\n")).collect();
    assert_eq!(hex("rv64i", &before), "0000000013000000".repeat(200));
}

#[test]
fn padding_up_to_an_address_counts_from_where_the_program_is_loaded() {
    let program = crate::read("rv64i", "nop\n.zero 0x80000008 - .\nnop").unwrap();
    assert_eq!(program.assemble_at(0x8000_0000).bytes(), Some(&[0x13, 0, 0, 0, 0, 0, 0, 0, 0x13, 0, 0, 0][..]));
}

#[test]
fn a_branch_that_just_fails_to_reach_across_an_origin_stays_long() {
    for place in [".org 4096", ".zero 4096 - (. - start)"] {
        let bytes = hex("rv64i", &format!("start: beq a0, a1, end\n{place}\nend: nop"));
        assert_eq!(bytes, format!("6314b5006f00d07f{}13000000", "00".repeat(4088)));
    }
    assert!(hex("rv64i", "beq a0, a1, end\n.org 4092\nend: nop").starts_with("e30eb57e00"));
}
