//! The verifier, the assembler and the disassembler, against the architecture's table of words.

use chip8::isa::{Add, Chip8, Cls, I, INSTRUCTIONS, SUPER, Sys, V, VF};
use chip8::{assemble, disassemble};
use isa_core::{Inst, Subtarget};

const ORIGINAL: Subtarget<Chip8> = Subtarget::new();
const SUPER_CHIP: Subtarget<Chip8> = Subtarget::new().with(SUPER);

fn words(text: &str, on: &Subtarget<Chip8>) -> String {
    let (bytes, diagnostics) = assemble("test.s", text, on);
    let bytes = bytes.unwrap_or_else(|| panic!("{diagnostics:?}"));
    bytes
        .chunks(2)
        .map(|word| word.iter().map(|byte| format!("{byte:02x}")).collect())
        .collect::<Vec<String>>()
        .join(" ")
}

fn decode(word: u16, on: &Subtarget<Chip8>) -> Option<Inst> {
    INSTRUCTIONS.decode(&word.to_be_bytes(), on).ok().map(|decoded| decoded.inst)
}

#[test]
fn each_instruction_has_its_word() {
    let table = "0123 sys 0x123|00e0 cls|00ee ret|1abc jp 0xabc|2abc call 0xabc|3a12 se va, 18|4a12 sne va, 18|\
        5ab0 se va, vb|6aff ld va, 255|7a01 add va, 1|8ab0 ld va, vb|8ab1 or va, vb|8ab2 and va, vb|8ab3 xor va, vb|\
        8ab4 add va, vb|8ab5 sub va, vb|8ab6 shr va, vb|8ab7 subn va, vb|8abe shl va, vb|9ab0 sne va, vb|\
        aabc ld i, 0xabc|babc jp v0, 0xabc|ca0f rnd va, 15|dab5 drw va, vb, 5|ea9e skp va|eaa1 sknp va|fa07 ld va, dt|\
        fa0a ld va, k|fa15 ld dt, va|fa18 ld st, va|fa1e add i, va|fa29 ld f, va|fa33 ld b, va|fa55 ld [i], va|\
        fa65 ld va, [i]|00c3 scd 3|00fb scr|00fc scl|00fe low|00ff high";
    assert_eq!(table.split('|').count(), INSTRUCTIONS.definitions().len());
    for (word, text) in table.split('|').filter_map(|row| row.split_once(' ')) {
        assert_eq!(words(text, &SUPER_CHIP), word);
        assert_eq!(words(&text.to_uppercase(), &SUPER_CHIP), word);
        assert_eq!(decode(u16::from_str_radix(word, 16).unwrap(), &SUPER_CHIP).unwrap().to_string(), text);
    }
    assert_eq!(words("shr v3", &ORIGINAL), "8336");
}

#[test]
fn the_overlap_goes_to_the_instruction_that_claims_it() {
    assert_eq!(decode(0x00e0, &ORIGINAL), Some(Cls::new().into()));
    assert_eq!(decode(0x00e1, &ORIGINAL), Some(Sys::new(0xe1).into()));
    assert_eq!(decode(0x00ff, &ORIGINAL), Some(Sys::new(0xff).into()));
    assert_eq!(decode(0x00ff, &SUPER_CHIP).unwrap().to_string(), "high");
}

#[test]
fn every_word_that_decodes_encodes_back() {
    let legal = (0..=u16::MAX).filter_map(|word| Some((word, decode(word, &ORIGINAL)?)));
    let checked =
        legal.inspect(|(word, inst)| assert_eq!(inst.encode(&ORIGINAL).unwrap().as_bytes(), word.to_be_bytes()));
    // Ten whole first digits, 11 operations on two registers, 15 heights of sprite, and 11 on one register.
    assert_eq!(checked.count(), 10 * 4096 + 11 * 256 + 15 * 256 + 11 * 16);
}

#[test]
fn labels_count_from_0x200() {
    let expected = "611e 620c 6312 f00a 00e0 220e 1206 f029 d125 a218 d131 00ee f0";
    assert_eq!(words(include_str!("../digits.s"), &ORIGINAL), expected);
    assert_eq!(words("here: .word here, there\nthere: jp here + 2", &ORIGINAL), "0200 0204 1202");
    assert_eq!(assemble("test.s", "cls\n.balign 0x400", &ORIGINAL).0, None);
}

#[test]
fn a_listing_assembles_to_the_same_bytes() {
    let mut rom: Vec<u8> = (0..=u16::MAX).step_by(41).flat_map(u16::to_be_bytes).collect();
    rom.push(0x12);
    assert_eq!(assemble("test.s", &disassemble(&rom, &ORIGINAL), &ORIGINAL).0, Some(rom));
    assert_eq!(
        disassemble(&[0x00, 0xe0, 0x51, 0x21], &ORIGINAL),
        "    cls                 ; 200\n    .byte 0x51, 0x21    ; 202\n"
    );
}

#[test]
fn mistakes_are_named_and_give_no_bytes() {
    for (text, rule, words) in [
        ("ld v0, 256", "immediate-range", "0..=255"),
        ("jp 0x1000", "immediate-range", "`address`"),
        ("drw v0, v1, 0", "immediate-range", "1..=15"),
        ("high", "subtarget-predicate", "needs super"),
        ("call nowhere", "undefined-symbol", "`nowhere`"),
        ("jp far\n.zero 0xe00\nfar:", "label-reach", "`far`"),
    ] {
        let (bytes, diagnostics) = assemble("test.s", text, &ORIGINAL);
        let [only] = &diagnostics[..] else { panic!("{text}: {diagnostics:?}") };
        assert_eq!((bytes, only.rule, only.line), (None, rule, 1));
        assert!(only.message.contains(words), "{only}");
    }
    assert_eq!(words("drw v0, v1, 0", &SUPER_CHIP), "d010");
}

#[test]
fn a_result_in_the_flag_is_a_warning() {
    let (bytes, diagnostics) = assemble("test.s", "add vf, v1", &ORIGINAL);
    assert_eq!((bytes, diagnostics[0].rule), (Some(vec![0x8f, 0x14]), "chip8-result-in-flag"));
    assert!(Add::new(VF, V::new(1)).verify(&ORIGINAL.strict()).is_err());
}

#[test]
fn hidden_registers_are_listed() {
    let draw = decode(0xd125, &ORIGINAL).unwrap();
    assert_eq!(draw.uses(&ORIGINAL).collect::<Vec<_>>(), [V::new(1).reg(), V::new(2).reg(), I]);
    assert_eq!(draw.defs(&ORIGINAL).collect::<Vec<_>>(), [VF.reg()]);
}

#[test]
fn round_trip() {
    INSTRUCTIONS.assert_round_trip();
}
