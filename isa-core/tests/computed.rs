//! Operands whose code is not their value: computed, stored less something, or inverted.
#![cfg(feature = "alloc")]

use isa_core::buffer::{Assemble, CodeBuffer, CodeRules, Patch};
use isa_core::text::NoSymbols;
use isa_core::{
    Choice, DecodeError, Decoder, Encoded, Inst, Instruction, OperandType, RegisterFile, Subtarget, Violation,
    architecture, compound, features, includes, instruction_set, instructions, register_type, stub,
};

features! {
    static FEATURES;

    WIDE = "wide";
}

architecture! {
    struct Toy { name: "toy", byte_order: Little, features: FEATURES, files: { R = RegisterFile::new("r", 16) } }
}

register_type! {
    struct Gpr(Toy, R);
}

impl Assemble for Toy {
    const RULES: CodeRules = CodeRules::new();
}

const ON: Subtarget<Toy> = Subtarget::new();

/// The sign is the lowest bit.
const fn fold(value: i32) -> Option<u64> {
    if -128 <= value && value < 128 { Some((value << 1 ^ value >> 31) as u64) } else { None }
}

const fn unfold(code: u64) -> Option<i32> {
    Some((code >> 1) as i32 ^ -(code as i32 & 1))
}

const fn exponent(value: u64) -> Option<u64> {
    if value.is_power_of_two() { Some(value.trailing_zeros() as u64) } else { None }
}

const fn power(code: u64) -> Option<u64> {
    if code < 64 { Some(1 << code) } else { None }
}

const fn tripled(value: u8) -> Option<u64> {
    Some(3 * value as u64)
}

/// It is wrong for 6 and 9, and must not be asked about a code that does not fit.
const fn third(code: u64) -> Option<u8> {
    assert!(code < 16);
    match code {
        6 => Some(7),
        9 => None,
        _ => Some(code as u8 / 3),
    }
}

const fn to_quarters(value: f64) -> Option<u64> {
    let count = (value * 4.0) as i8;
    if count as f64 == value * 4.0 { Some(count as u8 as u64) } else { None }
}

const fn from_quarters(code: u64) -> Option<f64> {
    Some(code as i8 as f64 / 4.0)
}

const fn to_single(value: f64) -> Option<u64> {
    Some((value as f32).to_bits() as u64)
}

const fn from_single(code: u64) -> Option<f64> {
    Some(f32::from_bits(code as u32) as f64)
}

const INDEX: OperandType = OperandType::new(&[R.range(1, 15), Choice::absent().code(0)]);

/// The first mode fixes fields whose keys are for the second.
#[compound]
#[mode("[]", bits(how(0), rest()), to = Gpr::new(1), count = 1, bit = 1)]
#[mode("[{to}, {count}, {bit}]", bits(how(1), rest(to[3:0] count[3:0]; bit[7:0])))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    #[operand(exclude(Gpr::new(0)))]
    to: Gpr,
    #[operand(range = 1..=16, minus = 1)]
    count: u8,
    #[operand(computed(exponent, power), expected = "one bit")]
    bit: u64,
}

#[includes]
instructions! {
    static ALL;

    #[instruction(isa = Toy, syntax = "jump {skip}", encoding(0x01; skip[7:0]))]
    struct Jump {
        #[operand(range = -128..=127, pc_relative(from_end), computed(fold, unfold), expected = "a near distance")]
        skip: i32,
    }

    #[instruction(isa = Toy, syntax = "test {bit}", encoding(0x02; !bit[7:0]))]
    struct Test {
        #[operand(hex, computed(exponent, power), expected = "one bit")]
        bit: u64,
    }

    #[instruction(isa = Toy, syntax = "wrong {count}", encoding(0x03; 0x0 count[3:0]))]
    struct Wrong {
        #[operand(computed(tripled, third), expected = "a count")]
        count: u8,
    }

    #[instruction(isa = Toy, syntax = "scale {by}", encoding(0x04; by[7:0]))]
    struct Scale {
        #[operand(computed(to_quarters, from_quarters), decimals = 3, expected = "whole quarters")]
        by: f64,
    }

    #[instruction(isa = Toy, syntax = "fill {count}, {to}", encoding(0x05; count[3:0] !to[3:2] to[1:0]))]
    struct Fill {
        #[operand(range = 1..=16, minus = 1)]
        count: u8,
        to: Gpr,
    }

    #[instruction(isa = Toy, syntax = "loop {back}", encoding(0x06; !back[7:0]))]
    struct Loop {
        #[operand(range = -128..=127, pc_relative)]
        back: i32,
    }

    #[instruction(isa = Toy, syntax = "load {value}", encoding(0x07; value[31:0]))]
    struct Load {
        #[operand(computed(to_single, from_single), expected = "a single")]
        value: f64,
    }

    /// Almost no code gives a value in its range.
    #[instruction(isa = Toy, syntax = "nudge {by}", encoding(0x08; by[31:0]))]
    struct Nudge {
        #[operand(range = 1..=3, computed(fold, unfold), expected = "a little")]
        by: i32,
    }

    /// It has no bits to take codes from.
    #[instruction(isa = Toy, syntax = "assume {ratio}")]
    struct Assume {
        #[operand(computed(to_quarters, from_quarters), expected = "whole quarters")]
        ratio: f64,
    }

    #[instruction(isa = Toy, syntax = "once {count}", encoding(0x09; count[7:0]))]
    struct Once {
        #[operand(range(WIDE => 1..=256, not(WIDE) => 1..=16), minus = 1, only = 3)]
        count: u16,
    }

    #[instruction(isa = Toy, syntax = "step {by}{?, {to}}", encoding((0xf by[6] to[3] 00)?; 0x0a; 0 by[5:2] to[2:0]))]
    struct Step {
        #[operand(range = 0..=124, align = 4)]
        by: u8,
        #[operand(default = Gpr::new(9))]
        to: Gpr,
    }

    #[instruction(isa = Toy, syntax = "high {lane}", encoding((0xe 000 lane[3])?; 0x0b; 00000 lane[2:0]))]
    struct High {
        #[operand(range = 8..=15)]
        lane: u8,
    }

    #[instruction(isa = Toy, syntax = "pop {all}, {from}", encoding(0x0c; all[3:0] from[3:0]))]
    struct Pop {
        #[operand(def, early_clobber, range = 1..=15, mask = R)]
        all: u8,
        from: Gpr,
    }

    #[instruction(isa = Toy, syntax = "drain {all}, {first}, {sum}, {old}")]
    struct Drain {
        #[operand(def, early_clobber, range = 0..=15, mask = R)]
        all: u8,
        #[operand(def, early_clobber)]
        first: Gpr,
        #[operand(def)]
        sum: Gpr,
        #[operand(tied = sum)]
        old: Gpr,
    }

    #[instruction(isa = Toy, syntax = "peek{? {index}}", encoding(0x0d; 0x0 index[3:0]))]
    #[instruction(alias("top", index = None), alias("second", index = Some(Gpr::new(2))))]
    struct Peek {
        #[operand(class = INDEX)]
        index: Option<Gpr>,
    }

    #[instruction(isa = Toy, syntax = "mark {span}", encoding(0x1 000 span.how; span.rest))]
    struct Marked {
        #[operand(include)]
        span: Span,
    }
}

instruction_set! { static SET: Toy = [..ALL]; }

/// The bytes or the error, on which a struct's own `encode` and the dynamic form agree.
fn agreed(typed: Result<Encoded, Violation>, inst: Inst) -> Result<Vec<u8>, String> {
    assert_eq!(typed, inst.encode(&ON));
    assert_eq!(typed.err(), inst.verify(&ON).err());
    typed.map(|encoded| encoded.as_bytes().to_vec()).map_err(|violation| violation.to_string())
}

/// As [`agreed`], with the struct encoded by the compiler.
macro_rules! encoded {
    ($typed:expr) => {
        agreed(const { $typed.encode(&ON) }, $typed.into())
    };
}

fn read(text: &str) -> Inst {
    *SET.parse(text, &ON, &mut NoSymbols).unwrap().inst()
}

#[test]
fn all_come_back() {
    SET.assert_round_trip();
}

#[test]
fn a_code_is_computed_by_the_compiler_and_at_run_time() {
    assert_eq!(stub!(ON, [Jump { skip: -3 }, Test { bit: 1 << 63 }]), &[0x01, 5, 0x02, !63]);
    assert_eq!(encoded!(Jump { skip: 127 }).unwrap(), [0x01, 254]);
    assert_eq!(encoded!(Test { bit: 8 }).unwrap(), [0x02, !3]);
    assert_eq!(encoded!(Test { bit: 9 }).unwrap_err(), "test: `bit` is 0x9, but must be one bit");
    assert_eq!(encoded!(Jump { skip: 128 }).unwrap_err(), "jump: `skip` is 128, but must be a near distance");
    assert_eq!(SET.decode(&[0x02, !63], &ON).unwrap().inst.to(), Some(Test { bit: 1 << 63 }));
}

#[test]
fn a_wrong_pair_gives_no_bytes() {
    assert_eq!(encoded!(Wrong { count: 5 }).unwrap(), [0x03, 15]);
    let errors = [encoded!(Wrong { count: 2 }), encoded!(Wrong { count: 3 }), encoded!(Wrong { count: 6 })];
    assert_eq!(
        errors.map(Result::unwrap_err),
        [
            "wrong: `count` is 2, but its bits would be decoded as 7",
            "wrong: `count` is 3, but its bits would not be decoded",
            "wrong: `count` is 6, but its code 0x12 does not fit its bits",
        ]
    );
    // What the code 6 gives has no code that fits.
    assert!(matches!(SET.decode(&[0x03, 6], &ON), Err(DecodeError::Illegal(_))));
}

#[test]
fn a_reserved_code_does_not_decode() {
    let (bytes, due) = ([0x02, !64], "test: `bit` has the reserved code 64");
    assert_eq!(SET.decode(&bytes, &ON).unwrap_err().to_string(), due);
    assert_eq!(Decoder::new(&SET, &ON).decode(&bytes).unwrap_err().to_string(), due);
}

#[test]
fn a_float_is_its_value_in_a_struct_and_in_text() {
    assert_eq!(encoded!(Scale { by: -1.25 }).unwrap(), [0x04, 0xfb]);
    assert_eq!(Scale { by: -1.25 }.to_string(), "scale -1.250");
    assert_eq!(read("scale 0.5").encode(&ON).unwrap().as_bytes(), [0x04, 2]);
    assert_eq!(encoded!(Scale { by: 0.3 }).unwrap_err(), "scale: `by` is 0.3, but must be whole quarters");
    // The two zeros are equal, but are not one value.
    let error = encoded!(Scale { by: -0.0 }).unwrap_err();
    assert_eq!(error, "scale: `by` is -0.000, but its bits would be decoded as 0.000");
    assert!(encoded!(Scale { by: f64::NAN }).is_err());
}

#[test]
fn minus_and_inversion_change_only_the_bits() {
    assert_eq!(encoded!(Fill { count: 16, to: Gpr::new(0b0101) }).unwrap(), [0x05, 0b1111_1001]);
    assert_eq!(encoded!(Fill { count: 1, to: Gpr::new(0) }).unwrap(), [0x05, 0b0000_1100]);
    let error = encoded!(Fill { count: 0, to: Gpr::new(0) }).unwrap_err();
    assert_eq!(error, "fill: `count` is 0, but must be in 1..=16");
}

#[test]
fn a_decoder_that_has_learnt_reads_each_word_as_the_set_does() {
    let mut decoder = Decoder::new(&SET, &ON);
    for bytes in (0..2).flat_map(|_| 1..=6).flat_map(|opcode| (0..=255).map(move |code| [opcode, code])) {
        let fast = decoder.decode(&bytes).ok().filter(|_| decoder.verify().is_ok()).map(|_| *decoder.inst());
        assert_eq!(fast, SET.decode(&bytes, &ON).ok().map(|decoded| decoded.inst), "{bytes:x?}");
    }
    assert_eq!(decoder.decode(&[0x05, 0b1111_1001]), Ok(2));
    assert_eq!(decoder.inst().to_string(), "fill 16, r5");
}

#[test]
fn a_label_gets_its_code() {
    let mut buffer = CodeBuffer::new(&ON);
    let (top, end) = (buffer.label(), buffer.label());
    buffer.bind(top).unwrap();
    buffer.emit_to(Jump { skip: 0 }, end).unwrap();
    buffer.emit_to(Jump { skip: 0 }, top).unwrap();
    buffer.emit_to(Loop { back: 0 }, top).unwrap();
    buffer.bind(end).unwrap();
    assert_eq!(buffer.finish().unwrap().bytes(), [0x01, 8, 0x01, 7, 0x06, 3]);

    let mut buffer = CodeBuffer::new(&ON);
    let far = buffer.label();
    buffer.emit_to(Jump { skip: 0 }, far).unwrap();
    buffer.data(&[0; 128]);
    buffer.bind(far).unwrap();
    assert!(buffer.finish().is_err());
}

#[test]
fn a_patch_reads_and_keeps_inverted_bits() {
    let (patch, mut memory) = (Patch::new(0, Fill::DEFINITION.descriptor(), &ON), [0x05, 0b1111_1001]);
    assert_eq!(patch.get(&memory).unwrap().to_string(), "fill 16, r5");
    patch.set(&mut memory, "count", 2).unwrap();
    assert_eq!(memory, [0x05, 0b0001_1001]);

    let (patch, mut memory) = (Patch::new(0, Test::DEFINITION.descriptor(), &ON), [0x02, !3]);
    patch.set(&mut memory, "bit", 32).unwrap();
    assert!(patch.set(&mut memory, "bit", 33).is_err());
    assert_eq!(memory, [0x02, !5]);
}

#[test]
fn a_float_that_is_not_finite_is_written_as_its_bits() {
    for (value, text) in [(f64::NEG_INFINITY, "load 0xfff0000000000000"), (f64::INFINITY, "load 0x7ff0000000000000")] {
        assert_eq!(Load { value }.to_string(), text);
        assert_eq!(read(text), Load { value }.into());
    }
    assert_eq!(read("load 0x7ff8000020000000").to_string(), "load 0x7ff8000020000000");
    assert_eq!(read("load 0x10"), Load { value: 16.0 }.into());
}

#[test]
fn a_float_is_not_rounded_or_wrapped_as_an_integer() {
    for (text, value) in [("-0", -0.0), ("- 0x10", -16.0), ("+3", 3.0), ("9223372036854775808", 2_f64.powi(63))] {
        assert_eq!(read(&format!("load {text}")), Load { value }.into(), "{text}");
    }
    assert_eq!(read("load 0X7FF0000000000000"), Load { value: f64::INFINITY }.into());
    for text in ["1/2", "(1/2)", "-1+1", "1e999", "0xc000000000000000", "-0xffffffffffffffff", "-"] {
        assert!(SET.parse(&format!("load {text}"), &ON, &mut NoSymbols).is_err(), "{text}");
    }
}

#[test]
fn only_holds_on_each_subtarget_that_has_the_value() {
    for on in [ON, "wide".parse().unwrap()] {
        assert_eq!(Once { count: 3 }.encode(&on).unwrap().as_bytes(), [0x09, 2]);
        assert!(Once { count: 4 }.verify(&on).is_err());
    }
}

#[test]
fn an_optional_word_goes_with_alignment_and_with_values_that_need_it() {
    assert_eq!(stub!(ON, [Step { by: 60, to: Gpr::new(7) }]), &[0x0a, 0x7f]);
    assert_eq!(stub!(ON, [Step { by: 64, to: Gpr::new(7) }]), &[0xf8, 0x0a, 0x07]);
    assert_eq!(stub!(ON, [Step { by: 4, to: Gpr::new(9) }]), &[0xf4, 0x0a, 0x09]);
    assert_eq!(read("step 4").encode(&ON).unwrap().as_bytes(), [0xf4, 0x0a, 0x09]);
    assert_eq!(stub!(ON, [High { lane: 9 }]), &[0xe1, 0x0b, 0x01]);
    assert!(SET.decode(&[0x0b, 0x01], &ON).is_err());
}

#[test]
fn a_mask_may_be_written_early() {
    let warnings = |from| Pop { all: 0b0110, from: Gpr::new(from) }.violations(&ON).count();
    assert_eq!([0, 1, 2, 3].map(warnings), [0, 1, 1, 0]);
}

#[test]
fn an_alias_fixes_an_option() {
    assert_eq!(read("top"), Peek { index: None }.into());
    assert_eq!(read("second"), Peek { index: Some(Gpr::new(2)) }.into());
}

#[test]
fn a_mode_fixes_fields_that_have_codes_in_another() {
    assert_eq!(stub!(ON, [Marked { span: Span::new(Gpr::new(1), 1, 1) }]), &[0x10]);
    assert_eq!(stub!(ON, [Marked { span: Span::new(Gpr::new(1), 2, 8) }]), &[0x11, 0x11, 3]);
}

#[test]
fn a_warning_of_overlap_does_not_hide_a_broken_tie() {
    const fn drain(all: u8, first: u32) -> Drain {
        Drain { all, first: Gpr::new(first), sum: Gpr::new(4), old: Gpr::new(1) }
    }
    for error in [encoded!(drain(0b10, 9)), encoded!(drain(0, 1))] {
        assert_eq!(error.unwrap_err(), "drain: `old` is r1, but is tied to `sum`, which is r4");
    }
}
