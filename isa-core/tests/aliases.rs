//! Aliases that compute their operands, in both directions, and what their errors say and point at.
#![cfg(feature = "alloc")]

use isa_core::text::{NoSymbols, Notation, Symbols};
use isa_core::{
    Choice, Inst, Instruction, OperandType, RegisterFile, Style, Subtarget, Symbol, SymbolKind, Value, architecture,
    compound, features, includes, instruction_set, instructions, operand_enum, register_type,
};

features! {
    static FEATURES;

    SHORT = "short";
}

architecture! {
    struct Toy {
        name: "toy",
        byte_order: Big,
        features: FEATURES,
        files: { R = RegisterFile::new("r", 4) },
        notation: Notation::new().optional_hash(),
    }
}
register_type! { struct Gpr(Toy, R); }
operand_enum! { enum Test { Eq = 0 => "eq", Ne = 1 => "ne", Always = 2 => "al" } }

impl Test {
    fn opposite(self) -> Option<Self> {
        [Some(Self::Ne), Some(Self::Eq), None][self as usize]
    }
}

const ON: Subtarget<Toy> = Subtarget::new();

instructions! {
    static ALL, each(isa = Toy);

    #[instruction(syntax = "field {rd}, #{rotate}, #{top}", encoding(rd[1:0] rotate[2:0] top[2:0]; 0x00))]
    #[instruction(alias("shl {rd}, #{places}", rotate = |places| 8 - places, top = |places| 7 - places,
        let places(range = 1..=7) = |top| 7 - top))]
    #[instruction(alias("take {rd}, #{rotate}{?, #{width}}", print_if = |rotate| rotate > 0,
        top = |rotate, width| (rotate + width <= 8).then_some(rotate + width - 1),
        let width(range = 1..=8, default = 1, expected = "within the byte") = |rotate, top| top - rotate + 1))]
    struct Field {
        #[operand(def)]
        rd: Gpr,
        #[operand(range = 0..=7)]
        rotate: u8,
        #[operand(range = 0..=7)]
        top: u8,
    }

    #[instruction(syntax = "pick {rd}, {rs}, {test}", encoding(rd[1:0] rs[1:0] 00 test[1:0]; 0x01))]
    #[instruction(alias("unless {rd}, {other}", rs = rd, test = |other: Test| other.opposite(),
        let other: Test (expected = "a test that can fail") = |test: Test| test.opposite()))]
    #[instruction(alias("down {rd}, {rs}", test = Test::Always, if = |rd: Gpr, rs: Gpr| rd < rs, when = SHORT))]
    struct Pick {
        #[operand(def)]
        rd: Gpr,
        rs: Gpr,
        test: Test,
    }

    #[instruction(syntax = "low #{imm}", encoding(imm[7:0]; 0x02), overrides(High))]
    #[instruction(alias("set #{value}", imm = |value| u8::try_from(value).ok(),
        let value(range = 0..=0xffff) = |imm| imm))]
    struct Low {
        #[operand(range = 0..=255)]
        imm: u8,
    }

    #[instruction(syntax = "high #{imm}", encoding(imm[7:0]; 0x03))]
    #[instruction(alias("set #{value}", imm = |value| (value % 256 == 0).then_some(value / 256),
        print_if = |imm| imm > 0,
        let value(range = 0..=0xffff) = |imm| imm * 256))]
    struct High {
        #[operand(range = 0..=255)]
        imm: u8,
    }

    #[instruction(syntax = "jump #{to}", encoding(to[7:0]; 0x04))]
    struct Jump {
        #[operand(range = -128..=127, pc_relative)]
        to: i8,
    }
}
instruction_set! { static SET: Toy = [..ALL]; }

fn read(text: &str) -> Inst {
    *SET.parse(text, &ON, &mut NoSymbols).unwrap().inst()
}

fn printed(text: &str) -> String {
    read(text).display(&ON).aliases(true).to_string()
}

/// The message, and the text that it points at.
fn error<'a>(text: &'a str, on: &Subtarget<Toy>) -> (String, &'a str) {
    let (message, span) = match SET.parse(text, on, &mut NoSymbols) {
        Err(error) => (error.to_string(), error.span()),
        Ok(parsed) => {
            let violation = parsed.inst().encode(on).unwrap_err();
            (violation.to_string(), parsed.span(violation.operand_index()))
        }
    };
    (message, &text[span.range()])
}

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn closures_give_the_operands() {
    let (r1, r2) = (Gpr::new(1), Gpr::new(2));
    assert_eq!(read("shl r1, #3"), Field { rd: r1, rotate: 5, top: 4 }.into());
    assert_eq!(read("take r2, #2, #4"), Field { rd: r2, rotate: 2, top: 5 }.into());
    assert_eq!(read("take r2, #2"), Field { rd: r2, rotate: 2, top: 2 }.into());
    assert_eq!(read("unless r1, eq"), Pick { rd: r1, rs: r1, test: Test::Ne }.into());
}

#[test]
fn an_alias_is_printed_only_where_it_reads_back() {
    assert_eq!(printed("field r1, #5, #4"), "shl r1, #3");
    assert_eq!(printed("field r1, #5, #5"), "take r1, #5");
    assert_eq!(printed("field r1, #5, #3"), "field r1, #5, #3");
    assert_eq!(printed("pick r1, r1, ne"), "unless r1, eq");
    assert_eq!(printed("pick r1, r2, ne"), "pick r1, r2, ne");
    assert_eq!(printed("pick r1, r1, al"), "pick r1, r1, al");
    assert_eq!(printed("take r1, #0, #4"), "field r1, #0, #3", "`print_if` leaves reading alone");
    assert_eq!(
        Inst::from(Field { rd: Gpr::new(1), rotate: 9, top: 9 }).display(&ON).aliases(true).to_string(),
        "field r1, #9, #9"
    );
}

#[test]
fn what_one_alias_cannot_hold_goes_to_the_next() {
    assert_eq!(read("set #255"), Low { imm: 255 }.into());
    assert_eq!(read("set #256"), High { imm: 1 }.into());
    assert_eq!(read("set #0"), Low { imm: 0 }.into());
    assert_eq!(printed("high #0"), "high #0");
    assert_eq!(error("set #257", &ON).1, "257");
}

#[test]
fn an_error_is_in_the_words_of_what_was_written() {
    for (text, message, place) in [
        ("shl r1, #8", "shl: `places` is 8, but must be in 1..=7", "8"),
        ("take r1, #8, #1", "take: `rotate` is 8, but must be in 0..=7", "8"),
        ("take r1, #6, #3", "take: `width` must be within the byte", "3"),
        ("unless r1, al", "unless: `other` must be a test that can fail", "al"),
        ("down r2, r1", "down: this alias does not take these operands together", "down"),
    ] {
        assert_eq!(error(text, &ON.with(SHORT)), (message.to_owned(), place));
    }
    assert_eq!(error("down r1, r2", &ON), ("down: needs short".to_owned(), "down"));
}

#[test]
fn an_operand_keeps_its_place_in_the_text_and_a_computed_one_has_the_mnemonics() {
    let text = "take r2, #2, #4";
    let parsed = SET.parse(text, &ON, &mut NoSymbols).unwrap();
    assert_eq!([0, 1, 2].map(|at| &text[parsed.span(Some(at)).range()]), ["r2", "2", "take"]);
}

#[test]
fn a_hash_may_be_left_out_and_a_symbol_has_none() {
    struct Any;
    impl Symbols for Any {
        fn resolve(&mut self, _: &str) -> Option<Value> {
            Some(Symbol::new(SymbolKind::Label, 7).into())
        }
    }
    assert_eq!(printed("shl r1, 3"), "shl r1, #3");
    assert_eq!(printed("jump -2"), "jump #-2");
    assert_eq!(error("shl r1, 8", &ON).1, "8");
    for text in ["jump out", "jump #out"] {
        assert_eq!(SET.parse(text, &ON, &mut Any).unwrap().inst().to_string(), "jump .L7");
    }
}

const TERM: OperandType = OperandType::new(&[Choice::signed(8)]).style(Style::TERM);

#[compound]
#[mode("[{base}]", bits(how(00 base[1:0]), tail()), base(exclude(Gpr::new(3))))]
#[mode("[{base}]!", bits(how(01 base[1:0]), tail()), step = 1)]
#[mode("[{base}, {index}]", bits(how(10 base[1:0]), tail(000000 index[1:0])))]
#[mode("[{base} {offset}]", bits(how(11 base[1:0]), tail(offset[7:0])), offset(class = TERM))]
#[derive(Clone, Copy)]
struct Place {
    base: Gpr,
    index: Option<Gpr>,
    #[operand(default)]
    step: u8,
    #[operand(default)]
    offset: i8,
}

#[includes]
#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Toy, syntax = "touch {at}", encoding(0x1 at.how; at.tail))]
#[instruction(alias("via {at_base}"), alias("top", at_base = Gpr::new(3)))]
struct Touch {
    #[operand(include)]
    at: Place,
}

const fn exponent(size: u8) -> Option<u64> {
    if size.is_power_of_two() { Some(size.ilog2() as u64) } else { None }
}

const fn power(code: u64) -> Option<u8> {
    Some(1 << code)
}

#[derive(Instruction)]
#[instruction(isa = Toy, syntax = "align {size}", encoding(0x2 0 size[2:0]))]
#[instruction(alias("p2align {log}", size = |log| 1_i64 << log, let log(range = 0..=7) = |size| i64::from(size.ilog2())))]
struct Align {
    #[operand(computed(exponent, power), expected = "a power of two")]
    size: u8,
}

instruction_set! { static MORE: Toy = [Touch, Align]; }

fn read_more(text: &str) -> Inst {
    *MORE.parse(text, &ON, &mut NoSymbols).unwrap().inst()
}

#[test]
fn what_an_alias_leaves_out_has_the_default_of_the_family() {
    assert_eq!(read_more("via r1").to_string(), "touch [r1]");
    assert_eq!(read_more("via r3").to_string(), "touch [r3 + 0]");
    assert_eq!(read_more("top"), read_more("via r3"));
    for text in ["touch [r1]!", "touch [r1, r0]", "touch [r1 - 128]", "via r1", "via r3"] {
        assert_eq!(read_more(text).display(&ON).aliases(true).to_string(), text);
    }
    MORE.assert_round_trip();
}

#[test]
fn a_closure_never_sees_a_value_that_has_no_code() {
    let shown = |size| Inst::from(Align { size }).display(&ON).aliases(true).to_string();
    assert_eq!([shown(8), shown(0)], ["p2align 3", "align 0"]);
}

#[test]
fn the_minus_of_a_term_subtracts() {
    for (written, due) in [("6 & 3", "2"), ("8 >> 1", "4"), ("8 + 2", "6")] {
        assert_eq!(read_more(&format!("touch [r1 - {written}]")).to_string(), format!("touch [r1 - {due}]"));
    }
}

/// Only its mode says which way it goes.
#[compound]
#[mode("up", bits(how(0)), way = 0)]
#[mode("down", bits(how(1)), way = 1)]
#[derive(Clone, Copy)]
struct Heading {
    way: u8,
}

#[includes]
#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Toy, syntax = "walk {to}", encoding(0x3 000 to.how), checked_if(any()))]
#[instruction(alias("wander"), alias("climb", to_way = 0))]
struct Walk {
    #[operand(include)]
    to: Heading,
}

#[test]
fn an_alias_must_settle_a_field_on_which_the_forms_differ() {
    let check = |at| isa_core::__private::check::alias(ON.arch(), Walk::DEFINITION, at);
    assert!(check(0).is_some() && check(1).is_none());
}
