//! Definitions at the edge of what compiles come back from their bytes and their text, and the test of a set finds
//! those that only a user's function spoils.
#![cfg(feature = "alloc")]

use core::fmt;

use isa_core::text::{NoSymbols, Parser, Printer, SyntaxError};
use isa_core::{
    Choice, Context, Decoder, Finding, Half, Inst, Instruction, OperandType, RegisterFile, Specifier, Style, Subtarget,
    Value, Variadic, architecture, features, instruction_set, instructions, operand_enum, register_type, rule,
};

features! {
    static FEATURES;

    WIDE = "wide";
}

architecture! {
    struct Edge {
        name: "edge",
        byte_order: Little,
        features: FEATURES,
        files: { R = RegisterFile::new("%r", 16), STACK = RegisterFile::new("", 2).names(&["st", "st(1)"]) },
    }
}

register_type! {
    struct Gpr(Edge, R);
    struct Stack(Edge, STACK);
}

operand_enum! {
    enum Relation {
        Less = 0 => "<",
        AtMost = 1 => "<=",
        Any = 2 => "",
    }
}

const ON: Subtarget<Edge> = Subtarget::new();
const HALVES: OperandType = OperandType::new(&[R.all().half(Half::Low), R.all().half(Half::High).code(16)]);
const TUPLE: OperandType = OperandType::new(&[R.all().width(0)]);
const BYTE: OperandType = OperandType::new(&[Choice::integers(-128, 255).trailing(0, 1).synonym()]);

#[rule]
const fn idle() -> Option<Finding> {
    None
}

#[rule]
const fn rising(a: Value, b: Value) -> Option<Finding> {
    Finding::new("needs a < b").when(a.int_or(0) >= b.int_or(0))
}

#[rule]
const fn falling(a: Value, b: Value) -> Option<Finding> {
    Finding::new("needs a >= b").when(a.int_or(0) < b.int_or(0))
}

const fn with_parity(context: &Context<'_>) -> Value {
    Value::from_int(context.get("b").int_or(0) & !1 | context.get("a").int_or(0) & 1)
}

const fn count(context: &Context<'_>) -> u8 {
    context.get("count").int_or(1) as u8
}

const fn same_as_a(context: &Context<'_>) -> Value {
    context.get("a")
}

instructions! {
    static ALL, each(isa = Edge);

    #[instruction(syntax = "ld [{offset} + {base}]", encoding(00000000; offset[3:0] base[3:0]))]
    struct Load {
        #[operand(range = -8..=7, symbols(Specifier::NONE))]
        offset: i8,
        base: Gpr,
    }
    #[instruction(syntax = "cmp {a}.w{relation}{b}k, {st}{? {quiet}}{loud}", encoding(00000001; a[3:0] b[3:0]; 000 quiet loud st relation[1:0]))]
    struct Compare {
        a: Gpr,
        relation: Relation,
        #[operand(range = 0..=15)]
        b: u8,
        st: Stack,
        quiet: bool,
        loud: bool,
    }
    #[instruction(syntax = "opt {half}{?, {number}}{?, {register}}", encoding(00000010; 000 half[4:0]; number[3:0] register[3:0]))]
    struct Optional {
        #[operand(class = HALVES)]
        half: Gpr,
        #[operand(range = 0..=15, default)]
        number: u8,
        #[operand(default = Gpr::new(0))]
        register: Gpr,
    }
    #[instruction(name = "whole", encoding(00000011; bits[63:0]))]
    struct Whole {
        #[operand(range = 0..=u64::MAX, hex, exclude(u64::MAX - 1))]
        bits: u64,
    }
    #[instruction(name = "below", encoding(00000100; bits[39:0]))]
    struct Below {
        #[operand(range(WIDE => 0..=999_999_999_999_i64, !WIDE => 0..=99))]
        bits: i64,
    }
    #[instruction(name = "above", encoding(00000100; bits[39:0]))]
    struct Above {
        #[operand(range(WIDE => 1_000_000_000_000_i64..1_i64 << 40, !WIDE => 100..=200))]
        bits: i64,
    }
    #[instruction(name = "fall", rules(falling), encoding(00000101; a[3:0] b[3:0]))]
    struct Fall {
        #[operand(range = 0..=15)]
        a: u8,
        #[operand(range = 0..=15)]
        b: u8,
    }
    #[instruction(name = "rise", rules(rising), overrides(Fall), encoding(00000101; a[3:0] b[3:0]))]
    struct Rise {
        #[operand(range = 0..=15)]
        a: u8,
        #[operand(range = 0..=15)]
        b: u8,
    }
    #[instruction(name = "share", rules(idle), encoding(00000110; 0 a[3]=b[3] a[2:0] b[2:0]))]
    struct Share {
        a: Gpr,
        b: Gpr,
    }
    #[instruction(name = "restore", rules(idle), encoding(00000111; 0 a[3:0] b[3:1]))]
    struct Restore {
        #[operand(range = 0..=15)]
        a: u8,
        #[operand(range = 0..=15, restore = with_parity)]
        b: u8,
    }
    #[instruction(syntax = "run {first}, {count}, {byte}", suffixes("w"), encoding(00001000; 00 count[1:0] first[3:0]))]
    struct Run {
        #[operand(class = TUPLE, width = count)]
        first: Gpr,
        #[operand(range = 1..=3)]
        count: u8,
        #[operand(class = BYTE, implied)]
        byte: i32,
    }
    #[instruction(syntax = "infer {a}{?, {b}}", encoding(00001001; a[3:0] b[3:0]))]
    struct Infer {
        #[operand(range = 0..=15)]
        a: u8,
        #[operand(range = 0..=15, default, infer = same_as_a)]
        b: u8,
    }
    #[instruction(syntax = "push {{{list}}}")]
    struct Push {
        list: Variadic<Gpr>,
    }
}

instruction_set! { static SET: Edge = [..ALL]; }

#[test]
fn each_comes_back() {
    SET.assert_round_trip();
}

#[test]
fn every_u64_is_a_value() {
    let most = Whole { bits: u64::MAX };
    assert_eq!(most.encode(&ON).unwrap().as_bytes()[1..], [0xff; 8]);
    assert_eq!(most.to_string(), "whole 0xffffffffffffffff");
    assert!(Whole { bits: u64::MAX - 1 }.verify(&ON).is_err());
    assert!(SET.parse("whole -1", &ON, &mut NoSymbols).unwrap().inst().verify(&ON).is_err());
}

#[test]
fn a_word_that_a_rule_refuses_goes_to_the_overridden_instruction() {
    let mut decoder = Decoder::new(&SET, &ON);
    for (byte, text) in [(0x12, "rise 1, 2"), (0x21, "fall 2, 1"), (0x22, "fall 2, 2")] {
        assert_eq!(SET.decode(&[5, byte], &ON).unwrap().inst.to_string(), text);
        assert_eq!((decoder.decode(&[5, byte]), decoder.inst().to_string()), (Ok(2), text.to_owned()));
    }
}

#[test]
fn verify_refuses_what_would_not_come_back_in_const_context_too() {
    const APART: Share = Share { a: Gpr::new(9), b: Gpr::new(1) };
    const ODD: Restore = Restore { a: 2, b: 5 };
    const { assert!(APART.verify(&ON).is_err() && ODD.verify(&ON).is_err() && Restore { a: 3, ..ODD }.verify(&ON).is_ok()) };

    let errors = [Inst::from(APART), ODD.into()].map(|inst| inst.encode(&ON).unwrap_err());
    assert_eq!(errors, [APART.verify(&ON).unwrap_err(), ODD.encode(&ON).unwrap_err()]);
    assert_eq!(errors.map(|error| error.rule().name), ["reads-back"; 2]);
    assert_eq!(errors[1].to_string(), "restore: `b` is 5, but with the other operands its bits would be decoded as 4");
    assert_eq!(ODD.violations(&ON).count(), 1);
}

#[test]
fn an_instruction_is_illegal_on_another_architecture() {
    architecture! { struct Other { name: "edge", byte_order: Little } }

    let (inst, other) = (Inst::from(Fall { a: 2, b: 1 }), Subtarget::<Other>::new());
    assert_eq!(inst.verify(&other).unwrap_err().to_string(), "fall: belongs to another architecture");
    assert!(inst.encode(&other).is_err() && inst.violations(&other).count() == 1);
    assert!(SET.decode(&[5, 0x21], &other).is_err());
    assert!(!SET.parse("fall 2, 1", &other, &mut NoSymbols).unwrap().is_clean());
    let mut decoder = Decoder::new(&SET, &other);
    assert!(decoder.decode(&[5, 0x21]).is_err() || decoder.verify().is_err());
}

#[test]
#[should_panic(expected = "scale (Scale) { by: 3 }: its text `scale 1` is read as scale (Scale) { by: 2 }")]
fn the_test_of_a_set_names_what_a_printer_loses() {
    fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
        write!(out, "{}", value.int_or(0) / 2)
    }

    fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
        Ok(Value::from_int(2 * input.integer()?))
    }

    const HALVED: OperandType = OperandType::new(&[Choice::integers(2, 3)]).style(Style::Custom { print, parse });

    #[derive(Instruction)]
    #[instruction(isa = Edge, name = "scale")]
    struct Scale {
        #[operand(class = HALVED)]
        by: u8,
    }

    instruction_set! { static LOSSY: Edge = [Scale]; }
    LOSSY.assert_round_trip();
}

#[test]
fn an_enum_may_have_many_variants() {
    macro_rules! many {
        ($($variant:ident $code:literal $text:literal)*) => { operand_enum! { enum Many { $($variant = $code => $text),* } } };
    }
    many! {
        V0 0 "v0" V1 1 "v1" V2 2 "v2" V3 3 "v3" V4 4 "v4" V5 5 "v5" V6 6 "v6"
        V7 7 "v7" V8 8 "v8" V9 9 "v9" V10 10 "v10" V11 11 "v11" V12 12 "v12" V13 13 "v13"
        V14 14 "v14" V15 15 "v15" V16 16 "v16" V17 17 "v17" V18 18 "v18" V19 19 "v19" V20 20 "v20"
        V21 21 "v21" V22 22 "v22" V23 23 "v23" V24 24 "v24" V25 25 "v25" V26 26 "v26" V27 27 "v27"
        V28 28 "v28" V29 29 "v29" V30 30 "v30" V31 31 "v31" V32 32 "v32" V33 33 "v33" V34 34 "v34"
        V35 35 "v35" V36 36 "v36" V37 37 "v37" V38 38 "v38" V39 39 "v39" V40 40 "v40" V41 41 "v41"
        V42 42 "v42" V43 43 "v43" V44 44 "v44" V45 45 "v45" V46 46 "v46" V47 47 "v47" V48 48 "v48"
        V49 49 "v49" V50 50 "v50" V51 51 "v51" V52 52 "v52" V53 53 "v53" V54 54 "v54" V55 55 "v55"
        V56 56 "v56" V57 57 "v57" V58 58 "v58" V59 59 "v59" V60 60 "v60" V61 61 "v61" V62 62 "v62"
        V63 63 "v63" V64 64 "v64" V65 65 "v65" V66 66 "v66" V67 67 "v67" V68 68 "v68" V69 69 "v69"
    }

    #[derive(Instruction)]
    #[instruction(isa = Edge, name = "pick", encoding(0 one[6:0]))]
    struct Pick {
        one: Many,
    }

    instruction_set! { static MANY: Edge = [Pick]; }
    MANY.assert_round_trip();
    assert_eq!(MANY.decode(&[69], &ON).unwrap().inst.to_string(), "pick v69");
    assert!(MANY.decode(&[70], &ON).is_err());
}
