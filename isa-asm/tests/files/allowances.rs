use isa_asm::Options;
use isa_report::Levels;

use crate::{read_with, verified};

/// The lines that are reported, and how many findings are allowed.
fn judged(text: &str, levels: Levels) -> (Vec<usize>, usize) {
    let (program, mut lines) = (read_with("rv64i", text, &Options::new().levels(levels)).unwrap(), Vec::new());
    let counts = program.check(&mut |found| lines.push(found.line));
    assert_eq!(counts.errors + counts.warnings, lines.len());
    (lines, counts.allowed)
}

#[test]
fn a_comment_allows_a_rule_on_its_line_or_the_next_or_in_a_region() {
    let text = "j a0 # isa-allow: register-like-symbol, portability because a0 is a function
        j a0
        // isa-allow: register-like-symbol
        j a0
        j a0
        /* isa-allow-begin: register-like-symbol */
        j a0
        .insn 0x13
        j a0
        # isa-allow-end
        j a0; .ascii \"# isa-allow: register-like-symbol\"";
    assert_eq!(judged(text, Levels::new()), (vec![2, 5, 8, 11], 4));
    assert_eq!(judged(text, Levels::new().deny("register-like-symbol")).1, 4);
    assert_eq!(judged(text, Levels::new().allow("register-like-symbol")), (vec![8], 7));
}

#[test]
fn a_comment_in_a_macro_or_at_its_call_will_do() {
    let text =
        ".macro m\nj a0 # isa-allow: register-like-symbol\n.insn 0x13\n.endm\nm\nm # isa-allow: unchecked-instruction";
    assert_eq!(judged(text, Levels::new()), (vec![5], 3));
}

#[test]
fn what_cannot_be_encoded_cannot_be_allowed() {
    assert_eq!(judged("addi a0, a0, 5000 # isa-allow: immediate-range", Levels::new()), (vec![1], 0));
    assert_eq!(judged("j .Lnowhere", Levels::new().allow("undefined-symbol")), (vec![1], 0));
    let bytes = |text, levels| {
        read_with("rv64i", text, &Options::new().levels(levels)).unwrap().assemble().bytes().map(<[u8]>::to_vec)
    };
    assert_eq!(bytes(".zero 1, 257", Levels::new()), None);
    assert_eq!(bytes(".zero 1, 257 # isa-allow: data-range", Levels::new()), Some(vec![1]));
    assert_eq!(bytes(".byte 257 # isa-allow: data-range", Levels::new()), None);
    assert_eq!(bytes(".insn 0x13", Levels::new().deny("unchecked-instruction")), None);
}

#[test]
fn a_comment_that_allows_nothing_is_reported() {
    for comment in
        ["isa-allow: no-such-rule", "isa-allow", "isa-allow-begin: portability", "isa-allow-end", "isa-allow-all"]
    {
        assert_eq!(verified("rv64i", &format!("nop\nnop # {comment}")), [(2, "allow-comment")], "{comment}");
    }
}
