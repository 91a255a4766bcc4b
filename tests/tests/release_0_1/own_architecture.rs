//! An architecture from scratch: every macro, a family, a rule, an alias and an operand with its own spelling.

use std::fmt;

use isa_core::text::{NoSymbols, Notation, Parser, Printer, SpecifierStyle, SyntaxError};
use isa_core::{
    Choice, Context, DecodeError, Decoder, Finding, Flags, Format, Inst, Instruction, OperandType, Properties,
    RegisterFile, Severity, Style, Subtarget, Value, Variadic, architecture, features, group, instances,
    instruction_set, instructions, operand_enum, register_type, rule, stub,
};

use crate::Outcome;

features! {
    static FEATURES, one_of(OLD, NEW);

    OLD = "old";
    NEW = "new";
    SHIFTS = "shifts", excludes(OLD);
}

architecture! {
    struct Loom {
        name: "loom",
        byte_order: Big,
        features: FEATURES,
        files: { R = RegisterFile::new("r", 8).other_names(&[("link", 7)]) },
        notation: Notation::new().specifiers(SpecifierStyle::At, &["hi"]),
        length: |_| 2,
    }
}

register_type! { struct Gpr(Loom, R); }

operand_enum! {
    enum Size {
        Word = 0 => "word",
        Byte = 1 => "byte" if NEW,
    }
}

const KEEPS_INPUT: Properties = Properties::new(0);

fn print_hash(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.write_str("#")?;
    out.plain(value)
}

fn parse_hash(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    input.expect("#")?;
    input.plain()
}

const HASH: Style = Style::Custom { print: print_hash, parse: parse_hash };
const SMALL: OperandType = OperandType::new(&[Choice::unsigned(3)]).style(HASH);
const LARGE: OperandType = OperandType::new(&[Choice::signed(16).trailing(0, 2)]).style(HASH);

/// The result does not go over an input that is still needed.
#[rule(name = "loom-keeps-input", warning)]
const fn keeps_input(context: &Context<'_>, rd: Value, rs: Value) -> Option<Finding> {
    Finding::new("overwrites its input").on("rd").when(context.is(KEEPS_INPUT) && rd.same(rs))
}

#[derive(Format, Clone, Copy)]
#[format(isa = Loom, name = "short", syntax = "{rd}, {rs}, {imm}{? {size}}", rules(keeps_input))]
#[format(encoding(0 opcode[4:0] size rd[2:0] rs[2:0] imm[2:0]))]
struct Short {
    #[operand(def)]
    rd: Gpr,
    rs: Gpr,
    #[operand(class = SMALL)]
    imm: i32,
    #[operand(default)]
    size: Size,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Loom, name = "long", syntax = "{rd}, {rs}, {imm}", rules(keeps_input))]
#[format(encoding(1 opcode[4:0] 0 rd[2:0] rs[2:0] ???))]
struct Long {
    #[operand(def)]
    rd: Gpr,
    rs: Gpr,
    #[operand(class = LARGE, implied)]
    imm: i32,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Loom, forms(Short, Long))]
struct Immediate {
    rd: Gpr,
    rs: Gpr,
    imm: i32,
    #[operand(default)]
    size: Size,
}

instructions! {
    static ARITHMETIC;

    /// Adds a constant.
    #[instruction(name = "add", opcode(OLD => 1, NEW => 2), alias("mov {rd}, {rs}", imm = 0))]
    struct Add(Immediate);
    /// Shifts left.
    #[instruction(name = "shl", opcode = 3, requires = SHIFTS, properties(KEEPS_INPUT))]
    struct Shl(Immediate);
}

#[derive(Instruction)]
#[instruction(isa = Loom, name = "return", flags(return), reads(Gpr::new(7)))]
struct Return {
    results: Variadic<Gpr>,
}

group! { static ALL = [ARITHMETIC]; }
instruction_set! { static SET: Loom = [Return, ..ALL]; }

const ON: Subtarget<Loom> = Subtarget::new().with(NEW).with(SHIFTS);
const R1: Gpr = Gpr::new(1);
const R2: Gpr = Gpr::new(2);

#[test]
fn it_encodes_in_the_first_form_that_fits() -> Outcome {
    assert_eq!(stub!(ON, [Add::new(R1, R2, 3), Add::new(R1, R2, -2)]), &[0x08, 0x53, 0x88, 0x50, 0xff, 0xfe]);
    assert_eq!(Add::new(R1, R2, 3).size(Size::Byte).verified(&ON)?.encoded().as_bytes(), [0x0a, 0x53]);
    assert_eq!(Add::new(R1, R2, 3).encode(&"old".parse()?)?.as_bytes(), [0x04, 0x53]);
    assert!(Shl::new(R1, R2, 1).verify(&ON.without(SHIFTS)).unwrap_err().is_unavailable());
    assert!(Return::DEFINITION.descriptor().flags().contains(Flags::RETURN));
    Ok(())
}

#[test]
fn it_reports_as_data() {
    let error = Add::new(R1, Gpr::new(8), 0).verify(&ON).unwrap_err();
    assert_eq!((error.rule().name, error.descriptor().name()), ("register-class", "add"));
    let warnings: Vec<_> = Shl::new(R1, R1, 1).violations(&ON).map(|it| (it.rule().name, it.severity())).collect();
    assert_eq!(warnings, [("loom-keeps-input", Severity::Warning)]);
    assert!(Shl::new(R1, R1, 1).verify(&ON.strict()).is_err());
}

#[test]
fn it_decodes_prints_and_parses() -> Outcome {
    let inst: Inst = *SET.parse("mov r1, link", &ON, &mut NoSymbols)?.inst();
    assert_eq!(inst.to::<Add>(), Some(Add::new(R1, Gpr::new(7), 0)));
    assert_eq!(inst.display(&ON).to_string(), "add r1, r7, #0");
    assert_eq!(inst.display(&ON).aliases(true).to_string(), "mov r1, r7");
    assert_eq!(SET.decode(&[0x88, 0x50, 0xff], &ON), Err(DecodeError::Truncated));

    let mut decoder = Decoder::new(&SET, &ON);
    for descriptor in SET.available(&ON).filter(|descriptor| !descriptor.is_pseudo()) {
        for instance in instances::of(descriptor, &ON).iter().filter(|instance| instance.is_legal()) {
            let bytes = instance.inst.encode(&ON)?;
            assert_eq!(decoder.decode(bytes.as_bytes())?, bytes.len());
            assert_eq!(decoder.inst().encode(&ON)?, bytes);
        }
    }
    Ok(())
}
