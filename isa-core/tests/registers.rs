//! Views, lists that wrap and masks: their text, their bits, and what overlaps them.
#![cfg(feature = "alloc")]

use isa_core::function::{Machine, MachineFunction, MachineInst, Stage, Verifier};
use isa_core::text::NoSymbols;
use isa_core::{
    Context, Finding, Half, Inst, Operand, OperandType, Reg, RegisterFile, Subtarget, Value, architecture, compound,
    includes, instruction_set, instructions, operand_enum, register_type, register_union, rule,
};

architecture! {
    struct Toy {
        name: "toy",
        byte_order: Big,
        files: {
            X = RegisterFile::new("x", 8),
            W = RegisterFile::new("w", 8).view_of(X),
            LOW = RegisterFile::new("", 2).names(&["al", "bl"]).view_of(X).half(Half::Low),
            HIGH = RegisterFile::new("", 2).names(&["ah", "bh"]).view_of(X).half(Half::High),
            S = RegisterFile::new("s", 8),
            D = RegisterFile::new("d", 4).view_of(S).spanning(2),
        },
    }
}
impl Machine for Toy {}

register_type! {
    struct Long(Toy, X);
    struct Word(Toy, W);
    struct Single(Toy, S);
    struct Double(Toy, D);
}
operand_enum! {
    enum Shape { A = 0 => "a", B = 1 => "b", C = 2 => "c", D = 3 => "d", E = 4 => "e", F = 5 => "f", G = 6 => "g" }
}
register_union! {
    struct Sized(Toy) = OperandType::new(&[LOW.all(), HIGH.all().code(8), W.all().code(16), X.all().code(24)]);
}

const ON: Subtarget<Toy> = Subtarget::new();

#[rule(name = "one-view")]
const fn one_view(rd: Value, rs: Value) -> Option<Finding> {
    let (Some(rd), Some(rs)) = (rd.reg(), rs.reg()) else { return None };
    Finding::new("the views differ")
        .on("rs")
        .when(X.has(rd) != X.has(rs) || W.has(rd) != W.has(rs) || LOW.has(rd) != LOW.has(rs))
}

const fn bytes_of_view(context: &Context<'_>) -> Value {
    Value::from_int(if matches!(context.get("rd").reg(), Some(rd) if X.has(rd)) { 8 } else { 4 })
}

#[rule(name = "whole-step")]
const fn whole_step(context: &Context<'_>, step: Value) -> Option<Finding> {
    Finding::new("the step is the size of the register").on("step").when(!step.same(bytes_of_view(context)))
}

trait Holds {
    type Register;
}

impl Holds for Toy {
    type Register = Word;
}

#[compound]
#[mode("[{base}, {offset}]", bits(how(0 base[2:0] offset[3:0])), offset(range = 0..=15))]
#[mode("[{base}, {offset}]!", bits(how(1 base[2:0] 00 offset[1:0])), offset(range = 0..=3), moves = 1, base(def),
    let old: Long (tied = base))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    base: Long,
    offset: u8,
    #[operand(default)]
    moves: u8,
}

#[includes]
instructions! {
    static ALL, each(isa = Toy);

    #[instruction(name = "zero", encoding(0x00; 00000 rd[2:0]))]
    struct Zero {
        #[operand(def)]
        rd: <Toy as Holds>::Register,
    }
    #[instruction(name = "mov", encoding(0x01; rd[4:3]=rs[4:3] rd[2:0] rs[2:0]), rules(one_view))]
    struct Move {
        #[operand(def)]
        rd: Sized,
        rs: Sized,
    }
    #[instruction(name = "pop", encoding(0x02; 000 rd[4:0]), rules(whole_step))]
    struct Pop {
        #[operand(def)]
        rd: Sized,
        #[operand(range = 4..=8, restore = bytes_of_view)]
        step: u8,
    }
    #[instruction(name = "widen", encoding(0x03; 000 rd[1:0] rs[2:0]))]
    struct Widen {
        #[operand(def, early_clobber)]
        rd: Double,
        rs: Single,
    }
    #[instruction(syntax = "fill {{ {first}.b }}, {rs}", encoding(0x04; 00 first[2:0] rs[2:0]))]
    struct Fill {
        #[operand(def, early_clobber, list = 3)]
        first: Long,
        rs: Word,
    }
    #[instruction(name = "load", encoding(00001 base[2:0]; mask[7:0]))]
    struct Load {
        #[operand(def, early_clobber, range = 1..=0xff, mask = X)]
        mask: u8,
        base: Word,
    }
    #[instruction(name = "save", encoding(0x05; mask[7:0]))]
    struct Save {
        #[operand(range = 1..=0xff, mask = X)]
        mask: u8,
    }
    #[instruction(syntax = "touch {place}", encoding(0x07; place.how))]
    struct Touch {
        #[operand(include)]
        place: Place,
    }
    // These compile only if the check of their texts takes a list's shape once, and not 7 to the 8th times.
    #[instruction(syntax = "spill {{ {first}.{shape} }}", encoding(0x10; 00 first[2:0] shape[2:0]))]
    struct Spill {
        #[operand(list = 8)]
        first: Single,
        shape: Shape,
    }
    #[instruction(name = "spill_down", syntax = "spill {{ {first}.{shape} }}!", encoding(0x11; 00 first[2:0] shape[2:0]))]
    struct SpillDown {
        #[operand(list = 8)]
        first: Single,
        shape: Shape,
    }
    #[instruction(name = "ret", encoding(0x06; 0x00), flags(return))]
    struct Return {}
}
instruction_set! { static SET: Toy = [..ALL]; }

fn read(text: &str) -> Inst {
    *SET.parse(text, &ON, &mut NoSymbols).unwrap().inst()
}

fn broken(text: &str) -> Option<&'static str> {
    read(text).verify(&ON.strict()).err().map(|violation| violation.rule().name)
}

/// The rules that these lines break as a function whose registers are allocated.
fn faults(lines: &[&str]) -> Vec<&'static str> {
    let mut function = MachineFunction::new("f", &ON);
    function.stage = Stage::ALLOCATED;
    let entry = function.add_block();
    for line in lines.iter().chain(&["ret"]) {
        function.emit(entry, read(line));
    }
    Verifier::new(&Toy, &ON).faults(&function).iter().map(|fault| fault.rule.name).collect()
}

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn views_are_one_register_under_several_names() {
    assert!(W.reg(3).overlaps(X.reg(3)) && !W.reg(3).overlaps(X.reg(2)) && !W.reg(3).overlaps(S.reg(3)));
    assert!(HIGH.reg(1).overlaps(W.reg(1)) && !HIGH.reg(1).overlaps(LOW.reg(1)));
    assert_eq!([1, 2, 3, 4].map(|number| D.reg(1).overlaps(S.reg(number))), [false, true, true, false]);
    assert!(W.has(W.virt(9)) && !W.has(X.reg(0)) && !X.has(W.reg(0)) && !X.has(S.reg(0)));
    assert_eq!([X.view(W.reg(3)), W.view(X.virt(9))], [X.reg(3), W.virt(9)]);
    assert_eq!([D.view(S.reg(3)), S.view(D.reg(1))], [D.reg(1), S.reg(2)]);
    assert_eq!(broken("zero x1"), Some("register-class"));
    assert_eq!(Word::from_value(X.reg(1).value()), None);
}

#[test]
fn a_union_has_its_view_in_its_code() {
    let encoded = |text| read(text).encode(&ON).unwrap().as_bytes()[1];
    assert_eq!(["mov al, bl", "mov bh, ah", "mov w1, w2", "mov x7, x0"].map(encoded), [0o001, 0o110, 0o212, 0o370]);
    assert_eq!(read("mov w1, w2").to(), Some(Move { rd: Sized::new(W.reg(1)), rs: Sized::new(W.reg(2)) }));
    assert_eq!(broken("mov w1, x2"), Some("one-view"));
    assert_eq!(broken("mov s1, s2"), Some("register-class"));
}

#[test]
fn an_operand_that_follows_from_a_view_needs_no_bits() {
    let decoded = |code| SET.decode(&[0x02, code], &ON).unwrap().inst.to_string();
    assert_eq!([17, 25].map(decoded), ["pop w1, 4", "pop x1, 8"]);
    assert_eq!(broken("pop x1, 4"), Some("whole-step"));
}

#[test]
fn a_text_that_writes_its_base_back_never_goes_to_a_mode_that_does_not() {
    assert!(read("touch [x1, 3]!").defs(&ON).eq([X.reg(1)]));
    assert_eq!(["touch [x1, 4]", "touch [x1, 4]!"].map(broken), [None, Some("immediate-range")]);
}

#[test]
fn a_list_wraps() {
    let fill = read("fill {x7.b-x1.b}, w3");
    assert_eq!(fill.to_string(), "fill { x7.b, x0.b, x1.b }, w3");
    assert!(fill.defs(&ON).eq([7, 0, 1].map(|number| X.reg(number))));
}

#[test]
fn a_mask_has_a_bit_for_each_register() {
    let save = read("save {x6, x0-x1}");
    assert_eq!((save.to(), save.to_string().as_str()), (Some(Save { mask: 0x43 }), "save {x0, x1, x6}"));
    assert!(save.uses(&ON).eq([0, 1, 6].map(|number| X.reg(number))));
    assert_eq!(broken("save {}"), Some("immediate-range"));
}

#[test]
fn an_error_points_at_the_register() {
    for (text, message, place) in [
        ("fill { x7.b, x1.b, x2.b }, w3", "this is not the register that the list must have here", "x1"),
        ("fill { x7.b, w0.b, x1.b }, w3", "this is not the register that the list must have here", "w0"),
        ("fill { x0.b-x3.b }, w3", "this is not the register that the list must have here", "x3"),
        ("spill { s1.a-s0.b }", "this must repeat the earlier operand", "b"),
        ("save {x0-x2, x1}", "a register is in the list twice", "x1"),
        ("save {x2-x0}", "a range of registers goes from the lower to the higher", "x2-x0"),
        ("save {x0, w1}", "this register cannot be in the list", "w1"),
    ] {
        let error = SET.parse(text, &ON, &mut NoSymbols).unwrap_err();
        assert!(error.to_string().ends_with(message), "{text}: {error}");
        assert_eq!(&text[error.span().range()], place);
    }
}

#[test]
fn an_early_clobber_covers_every_view_and_member() {
    for (apart, overlapping) in [
        ("widen d1, s4", "widen d1, s3"),
        ("fill {x7.b-x1.b}, w2", "fill {x7.b-x1.b}, w1"),
        ("load {x0, x5}, w4", "load {x0, x5}, w5"),
    ] {
        assert_eq!([apart, overlapping].map(broken), [None, Some("early-clobber-overlap")], "{overlapping}");
    }
}

#[test]
fn a_function_defines_a_register_through_any_view_or_member() {
    const UNDEFINED: [&str; 1] = ["physical-register-defined"];
    assert_eq!(faults(&["zero w1", "mov x2, x1", "mov ah, bh"]), [""; 0]);
    assert_eq!(faults(&["zero w1", "mov x2, x3"]), UNDEFINED);
    assert_eq!(faults(&["zero w3", "fill {x7.b-x1.b}, w3", "save {x0, x1, x7}"]), [""; 0]);
    assert_eq!(faults(&["zero w3", "fill {x7.b-x1.b}, w3", "save {x0, x2}"]), UNDEFINED);
    assert_eq!(faults(&["zero w3", "load {x0, x5}, w3", "mov w1, w5"]), [""; 0]);
    assert_eq!(faults(&["zero w3", "load {x0, x5}, w3", "mov w1, w4"]), UNDEFINED);
    assert_eq!(faults(&["zero w1", "fill {x7.b-x1.b}, w1"]), ["early-clobber-overlap"]);
    assert_eq!(faults(&["zero w5", "load {x0, x5}, w5"]), ["early-clobber-overlap"]);
}

#[test]
fn a_virtual_register_has_the_view_of_its_class() {
    let mut function = MachineFunction::new("f", &ON);
    let entry = function.add_block();
    let (word, long): (Word, Long) = (function.virt(), function.virt());
    assert!(W.has(Reg::from(word)) && X.has(Reg::from(long)));
    function.emit(entry, Zero { rd: word });
    function.push(entry, MachineInst::implicit_def(long));
    function.emit(entry, Return {});
    let rules = |function: &MachineFunction| -> Vec<_> {
        Verifier::new(&Toy, &ON).faults(function).iter().map(|fault| fault.rule.name).collect()
    };
    assert_eq!(rules(&function), [""; 0]);
    function[entry].instructions[0].operands[0].value = function.virt::<Long>().value();
    assert_eq!(rules(&function), ["register-class"]);
}
