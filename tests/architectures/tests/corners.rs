//! Definitions that join features in ways that no real architecture here does. Each is legal, and must come back.

use architectures::assemble;
use isa_core::{
    Choice, Format, OperandType, RegisterFile, Style, Subtarget, architecture, compound, includes, instruction_set,
    instructions, operand_enum, register_type,
};

architecture! { struct Toy { name: "toy", byte_order: Big, files: { R = RegisterFile::new("r", 16) } } }
register_type! { struct Gpr(Toy, R); }
operand_enum! { enum Test { Always = 0 => "", Eq = 1 => "eq" } }

const TOY: Subtarget<Toy> = Subtarget::new();
const MAYBE: OperandType = OperandType::new(&[R.range(1, 15), Choice::absent()]);
const TERM: OperandType = OperandType::new(&[Choice::signed(64)]).style(Style::TERM);

const fn halves(value: f64) -> Option<u64> {
    Some((value * 2.0) as u64)
}

const fn from_halves(code: u64) -> Option<f64> {
    Some(code as f64 / 2.0)
}

/// A mode that fixes a field is rid of the keys that narrow it in the others.
#[compound]
#[mode("[{ base }]", bits(how(00), by(00)), by = 0)]
#[mode("[{base}, {by}]", bits(how(01), by(!by[3:2])))]
#[mode("[{base}, {by}]!", bits(how(10), by(by[3:2])), moves = true, let next: Gpr (def, only = Gpr::new(0)))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    #[operand(only = Gpr::new(0))]
    base: Gpr,
    #[operand(range = 4..=16, align = 4, minus = 4, default)]
    by: u8,
    #[operand(default)]
    moves: bool,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Toy, encoding((0xf 000 !rd[3])?; opcode[4:0] rd[2:0]))]
struct Prefixed {
    rd: Gpr,
}

#[includes]
instructions! {
    static ALL, each(isa = Toy);
    #[instruction(syntax = "at {place}", encoding(0x01; 0000 place.how place.by))]
    struct At { #[operand(include)] place: Place }
    #[instruction(syntax = "set {flag}", encoding(0x02))]
    struct Set { #[operand(only = true)] flag: bool }
    #[instruction(syntax = "save {saved}, {first}", encoding(0x03; !saved[3:0] first[3:0]))]
    struct Save { #[operand(range = 0..=15, mask = R)] saved: u8, #[operand(list = 16)] first: Gpr }
    #[instruction(syntax = "load {k}", encoding(0x04; !k[7:0]))]
    struct Load { #[operand(computed(halves, from_halves), expected = "halves", decimals = 0, exclude(1.5))] k: f64 }
    #[instruction(syntax = "ret{test}{? {to}}", encoding(0x05; 000 test to[3:0]))]
    struct Ret { test: Test, #[operand(class = MAYBE)] to: Option<Gpr> }
    #[instruction(syntax = "far 0 {by}", encoding(0x06; by[63:0]))]
    struct Far { #[operand(class = TERM)] by: i64 }
    #[instruction(syntax = "bias {k}", encoding(0x07; 0000 k[3:0]))]
    struct Bias { #[operand(range = -8..=7, minus = -8)] k: i8 }
    #[instruction(syntax = "wide {k}, {n}", encoding((0xe k[7:4])?; (0xd 00 n[1:0])?; 0x08; 0000 k[3:0]))]
    struct Wide { #[operand(range = 1..=256, minus = 1)] k: u16, #[operand(range = 0..=3)] n: u8 }
    #[instruction(syntax = "nop{?.{n}}", encoding(0x09; 0000 n[3:0]))]
    struct Nop { #[operand(range = 0..=15, default)] n: u8 }
    #[instruction(name = "inc", opcode = 2, alias("first", rd = Gpr::new(1)), alias("last", rd = Gpr::new(15)))]
    struct Inc(Prefixed);
}
instruction_set! { static SET: Toy = [..ALL]; }

#[test]
fn round_trip() {
    SET.assert_round_trip();
}

#[test]
fn each_key_shows_in_the_bytes() {
    let lines: [(_, &[u8]); 16] = [
        ("at [r0]", &[1, 0]),
        ("at [r0, 8]", &[1, 0b01_10]),
        ("at [r0, 8]!", &[1, 0b10_01]),
        ("set flag", &[2]),
        ("save {}, r1-r0", &[3, 0xf1]),
        ("load 2.5", &[4, !5]),
        ("ret", &[5, 0]),
        ("reteq r3", &[5, 0x13]),
        ("far 0 - 9223372036854775808", &[6, 0x80, 0, 0, 0, 0, 0, 0, 0]),
        ("bias -8", &[7, 0]),
        ("wide 16, 0", &[8, 15]),
        ("wide 17, 2", &[0xe1, 0xd2, 8, 0]),
        ("nop", &[9, 0]),
        ("nop.12", &[9, 12]),
        ("first", &[0x11]),
        ("last", &[0xf0, 0x17]),
    ];
    for (line, bytes) in lines {
        assert_eq!(assemble(&SET, &TOY, line).as_deref(), Ok(bytes), "{line}");
    }
    for line in ["load 1.5", "load 0.3", "load -0.0", "at [r0, 6]", "set", "ret r0", "far 0 + r1", "far 0 5"] {
        assert!(assemble(&SET, &TOY, line).is_err(), "{line}");
    }
}
