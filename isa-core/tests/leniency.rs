//! Synonyms, inferred operands and what a notation tolerates never make one instruction read as another.
#![cfg(feature = "alloc")]

use isa_core::text::{NoSymbols, Notation};
use isa_core::{
    Choice, Context, Finding, Format, Inst, OperandType, RegisterFile, Subtarget, Value, architecture, features,
    instruction_set, instructions, operand_enum, register_type, rule,
};

features! {
    static FEATURES;

    WIDE = "wide";
}

architecture! {
    struct Loose {
        name: "loose",
        byte_order: Big,
        features: FEATURES,
        files: { R = RegisterFile::new("r", 8).names(&["x"]) },
        notation: Notation::new().loose_commas().negatable_flags(&["fast"]),
    }
}
register_type! { struct Gpr(Loose, R); }
operand_enum! { enum Axis { X = 0 => "x", Y = 1 => "y" } }

const ON: Subtarget<Loose> = Subtarget::new();
const WRAPPED: OperandType =
    OperandType::new(&[Choice::integers(16, 18).code(-2), Choice::integer(-4).code(2).synonym()]);
const SIXTEEN_IS_0: OperandType = OperandType::new(&[Choice::unsigned(4), Choice::integer(16).code(0).synonym()]);
const BYTE: OperandType = OperandType::new(&[Choice::integers(-128, 255).trailing(0, 1).synonym()]);
const FOLDED: OperandType = OperandType::new(&[R.range(0, 3), R.range(4, 7).code(0).synonym()]);
const QUIET: OperandType = OperandType::new(&[Choice::unsigned(2)]).quiet_inferred();
const GATED: OperandType = OperandType::new(&[Choice::unsigned(3), Choice::integers(100, 200).when(WIDE.predicate())]);

const fn same_as_w(context: &Context<'_>) -> Value {
    context.get("w")
}

const fn three(_: &Context<'_>) -> Value {
    Value::from_int(3)
}

const fn top_from_w(context: &Context<'_>) -> Value {
    Value::from_int(context.get("v").int_or(0) & 7 | context.get("w").int_or(0) << 3)
}

#[rule]
const fn top_is_w(v: Value, w: Value) -> Option<Finding> {
    Finding::new("its top bit is not `w`").when(v.int_or(0) >> 3 != w.int_or(0))
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, syntax = "{w}", encoding(1100 00 w[1:0]))]
struct Short {
    #[operand(range = 0..=3)]
    w: u8,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, syntax = "{w}{?, {v}}", encoding(1101 v[1:0] w[1:0]))]
struct Long {
    #[operand(range = 0..=3)]
    w: u8,
    #[operand(class = QUIET, default, infer = same_as_w)]
    v: u8,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, forms(Short, Long))]
struct Either {
    w: u8,
    #[operand(default)]
    v: u8,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, syntax = "{w}", encoding(11110 {BASE}[0:0] w[1:0]))]
struct Scaled<const BASE: u8> {
    #[operand(range = BASE..=BASE + 1)]
    w: u8,
    #[operand(range(WIDE => 8..=8, not(WIDE) => 4..=4), implied)]
    size: u8,
}

/// Its forms share a text, and imply the same size on each subtarget.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, forms(Scaled<0>, Scaled<1>))]
struct BySize {
    w: u8,
    size: u8,
}

#[rule]
const fn only_narrow(context: &Context<'_>) -> Option<Finding> {
    Finding::new("is for narrow machines").when(context.has(WIDE))
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, encoding(11111010), rules(only_narrow))]
struct First {}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, encoding(11111011), suffixes("_wide"))]
struct Second {}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loose, forms(First, Second))]
struct NoFields {}

const fn sign_of_a(context: &Context<'_>) -> Value {
    Value::from_int((context.get("a").int_or(0) < 0) as i64)
}

const MINUS_ONE: OperandType = OperandType::new(&[Choice::unsigned(4), Choice::integer(-1).code(15).synonym()]);

#[derive(isa_core::Instruction)]
#[instruction(isa = Loose, syntax = "sign {a}, {b}", encoding(000 a[3:0] b[1:1]), rules(only_narrow))]
struct Sign {
    #[operand(class = MINUS_ONE)]
    a: i8,
    #[operand(range = 0..=3, restore = sign_of_a)]
    b: u8,
}

instructions! {
    static ROWS, each(isa = Loose);

    #[instruction(syntax = "turn {rd}{? {axis}}, {rs}", encoding(0 axis[0:0] rd[2:0] rs[2:0] ; 00000000))]
    struct Turn {
        rd: Gpr,
        #[operand(default = Axis::Y)]
        axis: Axis,
        rs: Gpr,
    }
    #[instruction(syntax = "wrap {k}", encoding(111111 k[1:0]))]
    struct Wrap {
        #[operand(class = WRAPPED)]
        k: i8,
    }
    #[instruction(syntax = "count {k}", encoding(1000 k[3:0]))]
    struct Count {
        #[operand(class = SIXTEEN_IS_0, nonzero)]
        k: u8,
    }
    #[instruction(syntax = "byte {k}", encoding(11111000))]
    struct Byte {
        #[operand(class = BYTE, exclude(255, -2), implied)]
        k: i16,
    }
    #[instruction(syntax = "tie {rd}, {rs}", encoding(11111001 ; 000 rd[1:0] rs[2:0]))]
    struct Tie {
        #[operand(def, class = FOLDED)]
        rd: Gpr,
        #[operand(tied = rd)]
        rs: Gpr,
    }
    #[instruction(syntax = "chain{? v:{v}}{? w:{w}}", encoding(1001 v[1:0] w[1:0]))]
    struct Chain {
        #[operand(class = QUIET, default, infer = same_as_w)]
        v: u8,
        #[operand(class = QUIET, default, infer = three)]
        w: u8,
    }
    #[instruction(name = "one", syntax = "go {k}", encoding(1010 00 k[1:0]))]
    struct One {
        #[operand(range = 0..=3)]
        k: u8,
    }
    #[instruction(name = "two", syntax = "go {k}, {far}", encoding(1010 1 far[0:0] k[1:0]))]
    struct Two {
        #[operand(range = 0..=3)]
        k: u8,
        far: bool,
    }
    #[instruction(syntax = "run{? {fast}}{? {nofast}}", encoding(101001 fast[0:0] nofast[0:0]))]
    struct Run {
        fast: bool,
        nofast: bool,
    }
    #[instruction(syntax = "top {v}, {w}", encoding(1011 v[2:0] w[0:0]), rules(top_is_w))]
    struct Top {
        #[operand(range = 0..=15, restore = top_from_w)]
        v: u8,
        #[operand(range = 0..=1)]
        w: u8,
    }
    #[instruction(syntax = "narrow {k}", encoding(11100 k[2:0]), requires = not(WIDE))]
    struct Narrow {
        #[operand(class = GATED)]
        k: u8,
    }
    #[instruction(name = "pick")]
    struct Pick(Either);
    #[instruction(name = "sized")]
    struct Step(BySize);
    #[instruction(name = "rest")]
    struct Rest(NoFields);
}
instruction_set! { static SET: Loose = [..ROWS]; }

fn parse(text: &str) -> Inst {
    *SET.parse(text, &ON, &mut NoSymbols).unwrap().inst()
}

#[test]
fn each_comes_back() {
    SET.assert_round_trip();
}

#[test]
fn a_group_leaves_the_comma_that_follows_it() {
    assert_eq!(parse("turn r1, x").to(), Some(Turn { rd: Gpr::new(1), axis: Axis::Y, rs: Gpr::new(0) }));
}

#[test]
fn what_is_printed_comes_before_what_is_tolerated() {
    assert_eq!(parse("go 1, ").to(), Some(Two { k: 1, far: false }));
    assert_eq!(parse("run nofast").to(), Some(Run { fast: false, nofast: true }));
    assert_eq!(parse("count 1,").to(), Some(Count { k: 1 }));
}

#[test]
fn a_code_is_decoded_as_the_synonym_that_is_legal() {
    assert_eq!(SET.decode(&[0x80], &ON).unwrap().inst.to(), Some(Count { k: 16 }));
    let bytes = [0xff, 0xfe].map(|word| SET.decode(&[0xf8, word], &ON).unwrap().inst.to());
    assert_eq!(bytes, [Some(Byte { k: -1 }), Some(Byte { k: 254 })]);
    let tie = Tie { rd: Gpr::new(5), rs: Gpr::new(5) };
    assert_eq!(SET.decode(tie.encode(&ON).unwrap().as_bytes(), &ON).unwrap().inst.to(), Some(tie));
}

#[test]
fn an_inferred_operand_is_left_out_only_if_it_comes_back() {
    for chain in (0..16).map(|bits| Chain { v: bits >> 2, w: bits & 3 }) {
        assert_eq!(parse(&chain.to_string()).to(), Some(chain));
    }
    assert_eq!(Chain { v: 0, w: 3 }.to_string(), "chain v:0");
    assert_eq!(Pick::new(2).v(2).to_string(), "pick 2, 2");
}

#[test]
fn a_family_without_fields_chooses_its_form() {
    let wide = ON.with(WIDE);
    let inst = isa_core::Instruction::to_inst(&Rest::new(), &wide).unwrap();
    assert_eq!(inst.encode(&wide).unwrap().as_bytes(), [0xfb]);
}

#[test]
fn restore_sees_a_synonym_as_it_is_decoded() {
    assert!(Sign { a: 15, b: 0 }.verify(&ON).is_ok());
    assert_eq!(Sign { a: -1, b: 1 }.verify(&ON).unwrap_err().rule().name, "reads-back");
}
