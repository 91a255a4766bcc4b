//! Families of branches, and a specifier that needs the place, on an architecture that states nothing else for them.
//! Each program goes through both the assembler and the code buffer.
#![allow(missing_docs)]

use isa_asm::dialect::{Conventions, Plain};
use isa_asm::{Options, Program};
use isa_core::buffer::{Assemble, Base, CodeBuffer, CodeRules, ErrorKind, Part};
use isa_core::text::{Notation, SpecifierStyle, Symbols};
use isa_core::{
    Finding, Format, Inst, Instruction, Specifier, Subtarget, Symbol, SymbolKind, Value, architecture, instruction_set,
    instructions, rule,
};

const LO12: Specifier = Specifier(1);

architecture! {
    pub struct Tiny {
        name: "tiny",
        byte_order: Big,
        notation: Notation::new().specifiers(SpecifierStyle::Colon, &["lo12"]),
    }
}

const PAGES: Part =
    Part::with_place(Base::Instruction(0), |symbol, place, _| Some((symbol >> 12) as i64 - (place >> 12) as i64));

impl Assemble for Tiny {
    const RULES: CodeRules = CodeRules::new()
        .specifiers(|it| (it == LO12).then_some(Part::new(Base::Zero, |address, _| Some(address & 0xfff))))
        .specifiers_in(|inst, _| (inst.descriptor().definition() == Page::DEFINITION).then_some(PAGES));
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "page {pages}", encoding(1110 pages[11:0]))]
struct Page {
    #[operand(range = -2048..=2047, symbols(Specifier::NONE))]
    pages: i32,
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "add {imm}", encoding(1111 imm[11:0]))]
struct Add {
    #[operand(range = 0..=4095, symbols(LO12))]
    imm: i32,
}

/// A short branch by 13 goes astray.
#[rule(name = "unlucky")]
const fn unlucky(offset: Value) -> Option<Finding> {
    Finding::new("13 is unlucky").when(offset.int_or(0) == 13)
}

/// Takes no symbol.
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset}", encoding(0000 opcode[0] offset[2:0]))]
struct Skip {
    #[operand(range = 0..=7)]
    offset: i32,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset}", encoding(0001_000 opcode[0] offset[7:0]), rules(unlucky))]
struct Short {
    #[operand(range = -128..=127, pc_relative(bias = 2))]
    offset: i32,
}

/// As long as `Short`.
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset}", encoding(0010_00 opcode[0] offset[8:0]))]
struct Ahead {
    #[operand(range = 128..=511, pc_relative(bias = 2))]
    offset: i32,
}

/// Its operands are in another order, and it comes before a shorter form.
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset}{? {likely}}", suffixes(".w", ""))]
#[format(encoding(0011_00 likely[0] opcode[0]; offset[15:0]))]
struct Near {
    #[operand(default)]
    likely: bool,
    #[operand(range = -32768..=32767, pc_relative(bias = 3))]
    offset: i32,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, forms(Skip, Short, Near, Ahead))]
struct Branch {
    offset: i32,
    #[operand(default)]
    likely: bool,
}

const fn exponent(offset: i32) -> Option<u64> {
    if offset.count_ones() == 1 { Some(offset.ilog2() as u64) } else { None }
}

const fn power(code: u64) -> Option<i32> {
    Some(1 << code)
}

/// Neither 0 nor an end of its range has a code.
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset}", encoding(0100 opcode[0] offset[2:0]))]
struct Leap {
    #[operand(range = 0..=200, computed(exponent, power), expected = "a power of two", pc_relative(from_end))]
    offset: i32,
}

/// Only the family knows the default of `condition`.
#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{offset} if {condition}", encoding(0101 opcode[0] condition[2:0] offset[7:0]))]
struct Conditional {
    #[operand(range = 0..=7)]
    condition: u8,
    #[operand(range = -128..=127, pc_relative(from_end))]
    offset: i32,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, forms(Leap, Conditional))]
struct Hopping {
    offset: i32,
    #[operand(default = 7)]
    condition: u8,
}

instructions! {
    static BRANCHES;

    #[instruction(name = "jmp", opcode = 0)]
    struct Jmp(Branch);
    #[instruction(name = "hop", opcode = 0)]
    type Hop = Row<Hopping>;
}

instruction_set! {
    static SET: Tiny = [..BRANCHES, Page, Add];
}

fn assemble(text: &str, address: u64) -> Result<Vec<u8>, String> {
    let mut dialect = Plain::new::<Tiny>(&SET, Conventions::new());
    let program = Program::read("tiny.s", text, &Subtarget::<Tiny>::new(), &mut dialect, &Options::new()).unwrap();
    let assembly = program.assemble_at(address);
    let mut verified = Vec::new();
    program.verify(&mut |diagnostic| verified.push(diagnostic.rule));
    assert_eq!(verified, assembly.diagnostics().map(|it| it.rule).collect::<Vec<_>>(), "{text}");
    assembly.bytes().map(<[u8]>::to_vec).ok_or_else(|| verified.join(" "))
}

fn buffer() -> CodeBuffer<Tiny> {
    CodeBuffer::new(&Subtarget::new())
}

/// The bytes of a branch over `gap` bytes, back if that is negative.
fn over(jump: Jmp, gap: isize) -> Option<Vec<u8>> {
    let (mut code, filler) = (buffer(), vec![0; gap.unsigned_abs()]);
    let (label, line) = (code.label(), if jump.0.likely { "jmp there likely" } else { "jmp there" });
    let text = if gap < 0 {
        code.bind(label).unwrap();
        code.data(&filler);
        code.emit_to(jump, label).unwrap();
        format!("there: .zero {}\n{line}", -gap)
    } else {
        code.emit_to(jump, label).unwrap();
        code.data(&filler);
        code.bind(label).unwrap();
        format!("{line}\n.zero {gap}\nthere:")
    };
    let bytes = code.finish().ok().map(|code| code.bytes().to_vec());
    assert_eq!(assemble(&text, 0), bytes.clone().ok_or("label-reach".to_owned()), "{text}");
    bytes.map(|bytes| if gap < 0 { &bytes[filler.len()..] } else { &bytes[..bytes.len() - filler.len()] }.to_vec())
}

#[test]
fn a_branch_takes_the_shortest_form_of_its_family_that_reaches() {
    let rows: [(isize, Option<&[u8]>); 11] = [
        (0, Some(&[0x10, 0])),
        (127, Some(&[0x10, 127])),
        (128, Some(&[0x20, 128])),
        (511, Some(&[0x21, 0xff])),
        (512, Some(&[0x30, 2, 0])),
        (32767, Some(&[0x30, 0x7f, 0xff])),
        (32768, None),
        (-126, Some(&[0x10, 0x80])),
        (-127, Some(&[0x30, 0xff, 0x7e])),
        (-32765, Some(&[0x30, 0x80, 0])),
        (-32766, None),
    ];
    for (gap, bytes) in rows {
        assert_eq!(over(Jmp::new(0), gap).as_deref(), bytes, "{gap}");
    }
}

#[test]
fn a_form_that_refuses_a_distance_within_its_range_is_passed_over() {
    assert_eq!(over(Jmp::new(0), 13).unwrap(), [0x30, 0, 13]);
    assert_eq!(over(Jmp::new(0), 14).unwrap(), [0x10, 14]);
}

#[test]
fn a_distance_without_a_computed_code_takes_a_longer_form_with_the_familys_default() {
    for (gap, bytes) in [(0, &[0x57, 0][..]), (8, &[0x43]), (9, &[0x57, 9]), (128, &[0x47])] {
        let mut code = buffer();
        let end = code.label();
        code.emit_to(Hop::new(0), end).unwrap();
        code.data(&vec![0; gap]);
        code.bind(end).unwrap();
        let due = [bytes, &vec![0; gap]].concat();
        assert_eq!(code.finish().unwrap().bytes(), due, "{gap}");
        assert_eq!(assemble(&format!("hop end\n.zero {gap}\nend:"), 0).unwrap(), due, "{gap}");
    }
    assert_eq!(assemble("hop end if 2\n.zero 8\nend:", 0).unwrap()[..2], [0x52, 8]);
    assert_eq!(assemble("hop end\n.zero 129\nend:", 0).unwrap_err(), "label-reach");
}

#[test]
fn no_form_drops_an_operand_or_a_suffix() {
    assert_eq!(over(Jmp::new(0).likely(true), 1).unwrap(), [0x32, 0, 1]);
    assert_eq!(assemble("jmp.w 1f\n1:", 0).unwrap(), [0x30, 0, 0]);
}

#[test]
fn a_branch_that_grows_pushes_another_out_of_reach() {
    let bytes = assemble("top: jmp end\n.zero 124\njmp top\n.zero 600\nend:", 0).unwrap();
    assert_eq!((&bytes[..3], &bytes[127..130]), (&[0x30, 2, 0xd7][..], &[0x30, 0xff, 0x7e][..]));
}

#[test]
fn a_target_that_depends_on_the_layout_is_reached_too() {
    for (gap, bytes) in [(20, &[0x10, 40][..]), (100, &[0x20, 200]), (300, &[0x30, 2, 0x58])] {
        let text = format!("jmp end + (end - start)\nstart: jmp 1f\n1: .zero {gap} - 2\nend:");
        assert!(assemble(&text, 0).unwrap().starts_with(bytes), "{text}");
    }
}

#[test]
fn an_outside_symbol_and_a_patch_get_the_form_that_reaches_furthest() {
    let mut code = buffer();
    let (puts, top) = (code.external("puts"), code.label());
    code.bind(top).unwrap();
    code.emit_to(Jmp::new(0), puts).unwrap();
    let site = code.emit_patchable(&Jmp::new(0).open(top, code.subtarget()).unwrap()).unwrap();
    let (code, mut memory) = (code.finish().unwrap(), [0; 6]);
    code.link(&mut memory, 0x1000, |_| Some(0x2003)).unwrap();
    assert_eq!(memory, [0x30, 0x10, 0, 0x30, 0xff, 0xfa]);

    code.patch(site).point_at(&mut memory, 0x1000, 0x1106).unwrap();
    let error = code.patch(site).point_at(&mut memory, 0x1000, 0x9006).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OutOfReach { value: 0x8000, .. }), "{error}");
    assert_eq!(memory[3..], [0x30, 1, 0]);
}

#[test]
fn a_page_depends_on_where_the_code_lies() {
    let mut code = buffer();
    let data = code.label();
    let site = code.emit_patchable(&Page { pages: 0 }.open(data.symbol().with_addend(2), code.subtarget()).unwrap());
    code.emit_to(Add { imm: 0 }, data.symbol().with_addend(2).with_specifier(LO12)).unwrap();
    code.bind(data).unwrap();
    let (code, mut memory) = (code.finish().unwrap(), [0; 4]);
    for (address, bytes) in [(0x5ff9, [0xe0, 0, 0xff, 0xff]), (0x5ffa, [0xe0, 1, 0xf0, 0])] {
        code.link(&mut memory, address, |_| None).unwrap();
        assert_eq!(memory, bytes);
        assert_eq!(assemble("page data+2\nadd :lo12:data+2\ndata:", address).unwrap(), bytes);
    }

    let patch = code.patch(site.unwrap());
    patch.point_at(&mut memory, 0x5ffa, 0x4fff).unwrap();
    assert!(patch.point_at(&mut memory, 0x5ffa, 0x80_5000).is_err());
    assert_eq!(memory[..2], [0xef, 0xff]);
}

#[test]
fn a_specifier_between_colons_is_printed_and_read() {
    struct Seven;
    impl Symbols for Seven {
        fn resolve(&mut self, _: &str) -> Option<Value> {
            Some(Symbol::new(SymbolKind::External, 7).into())
        }
    }
    let tiny = Subtarget::<Tiny>::new();
    let read = |text| SET.parse(text, &tiny, &mut Seven).map(|parsed| *parsed.inst());
    let inst: Inst =
        Add { imm: 0 }.open(Symbol::new(SymbolKind::External, 7).with_addend(-4).with_specifier(LO12), &tiny).unwrap();
    assert_eq!(inst.to_string(), "add :lo12:symbol7-4");
    for text in ["add :lo12:symbol7-4", "add :LO12:(symbol7 - 4)", "add (:lo12:symbol7-4)"] {
        assert_eq!(read(text).unwrap(), inst, "{text}");
    }
    for text in ["add :lo12 x", "add :hi:x", "add :lo12:", "add :lo12::lo12:x", "add %lo12(x)"] {
        assert!(read(text).is_err(), "{text}");
    }
    assert_eq!(assemble("add : add :lo12:add", 0x123).unwrap(), [0xf1, 0x23]);
}
