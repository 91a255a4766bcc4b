//! The code buffer, on a big-endian architecture that the core has never heard of.
#![cfg(feature = "alloc")]
#![allow(missing_docs)]

use isa_core::buffer::{Access, Assemble, Base, CodeBuffer, CodeRules, ErrorKind, Part, Relaxation};
use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{
    Inst, Instruction, RegisterFile, Specifier, Subtarget, Symbol, SymbolKind, Target, architecture, register_type,
};

const PAGE: Specifier = Specifier(1);
const REST: Specifier = Specifier(2);
const GOT: Specifier = Specifier(3);

architecture! {
    pub struct Tiny {
        name: "tiny",
        byte_order: Big,
        files: { R = RegisterFile::new("r", 16) },
        notation: Notation::new().specifiers(SpecifierStyle::Percent, &["page", "rest", "got"]),
    }
}
register_type! {
    pub struct Gpr(Tiny, R);
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "br {offset}", encoding(0001_0000 offset[7:0]))]
struct Near {
    #[operand(range = -128..=127, pc_relative(bias = 2, unit = 2))]
    offset: i32,
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "brl {offset}", encoding(0010_0000 0000_0000; offset[15:0]))]
struct Far {
    #[operand(range = -32768..=32767, pc_relative)]
    offset: i32,
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "li {rd}, {imm}", encoding(0011 rd[3:0] imm[7:0]))]
struct Li {
    #[operand(def)]
    rd: Gpr,
    #[operand(range = 0..=255, symbols(PAGE, REST, GOT))]
    imm: i32,
}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "clear {rd}", encoding(0100 rd[3:0]))]
struct Clear {
    #[operand(def)]
    rd: Gpr,
}

impl Assemble for Tiny {
    const RULES: CodeRules =
        CodeRules::new().relaxation(relax).compression(compress).padding(|gap, _| gap.fill(0xee)).specifiers(|it| {
            match it {
                PAGE => Some(Part::new(Base::Instruction(0), |distance, _| Some(distance >> 8))),
                REST => Some(Part::new(Base::Paired, |distance, _| Some(distance & 255))),
                _ => None,
            }
        });
}

fn relax(request: &Relaxation<'_>, emit: &mut dyn FnMut(Inst)) {
    if request.level == 0 && request.inst.descriptor().definition() == Near::DEFINITION {
        emit(Inst::new(Far::DEFINITION.descriptor(), request.inst.values()).unwrap());
    }
}

fn compress(inst: &Inst, _: &Target) -> Option<Inst> {
    inst.to::<Li>().filter(|li| li.imm == 0).map(|li| Clear { rd: li.rd }.into())
}

const BRANCH: Near = Near { offset: 0 };

fn li(imm: i32) -> Li {
    Li { rd: Gpr::new(1), imm }
}

fn buffer() -> CodeBuffer<Tiny> {
    CodeBuffer::new(&Subtarget::new())
}

/// A branch over `gap` bytes.
fn forward(gap: usize) -> CodeBuffer<Tiny> {
    let mut code = buffer();
    let end = code.named_label("end");
    code.emit_to(BRANCH, end).unwrap();
    code.data(&vec![0; gap]);
    code.bind(end).unwrap();
    code
}

#[test]
fn a_distance_follows_the_bias_and_unit_of_its_operand() {
    let mut code = buffer();
    let (top, end) = (code.label(), code.label());
    code.bind(top).unwrap();
    code.emit_to(BRANCH, end).unwrap();
    code.emit(li(7)).unwrap();
    code.emit_to(BRANCH, top).unwrap();
    code.bind(end).unwrap();
    let code = code.finish().unwrap();
    assert_eq!(code.bytes(), [0x10, 2, 0x31, 7, 0x10, 0xfd]);
    assert_eq!(code.label_offset(end), Some(6));
}

#[test]
fn a_branch_is_relaxed_only_past_its_reach() {
    assert_eq!(forward(254).finish().unwrap().bytes()[..2], [0x10, 127]);
    assert_eq!(forward(256).finish().unwrap().bytes()[..4], [0x20, 0, 1, 4]);
}

#[test]
fn errors_name_the_label() {
    let error = forward(40_000).finish().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OutOfReach { value: 40_004, .. }), "{error}");
    assert_eq!(error.symbol(), Some("end"));
    assert!(!error.to_string().contains("set_scratch"), "{error}");
    assert!(matches!(forward(3).finish().unwrap_err().kind(), ErrorKind::OutOfReach { value: 3, .. }));

    let mut code = buffer();
    let (lost, twice) = (code.named_label("lost"), code.named_label("twice"));
    code.emit_to(BRANCH, lost).unwrap();
    code.bind(twice).unwrap();
    assert_eq!(code.bind(twice).unwrap_err().to_string(), "the label `twice` is already bound");
    assert_eq!(code.finish().unwrap_err().to_string(), "the label `lost` is never bound");
}

#[test]
fn a_call_that_fails_adds_nothing() {
    let mut code = buffer();
    assert!(matches!(code.emit(li(256)).unwrap_err().kind(), ErrorKind::Illegal(_)));
    assert_eq!(*code.emit_to(BRANCH, Symbol::new(SymbolKind::Label, 9)).unwrap_err().kind(), ErrorKind::Foreign);
    assert!(code.finish().unwrap().bytes().is_empty());
}

/// Each branch spans the next and is at the end of its reach, and the last is past it, so relaxing runs down the chain.
#[test]
fn a_long_chain_of_relaxations_ends_with_every_branch_right() {
    for count in [20, 20_000] {
        let mut code = buffer();
        let labels: Vec<_> = (0..count).map(|_| code.label()).collect();
        let mut starts = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            starts.push(code.position());
            code.emit_to(BRANCH, *label).unwrap();
            if index > 0 {
                code.bind(labels[index - 1]).unwrap();
            }
            code.data(&[0; 252]);
        }
        code.data(&[0; 4]);
        code.bind(labels[count - 1]).unwrap();
        let code = code.finish().unwrap();
        for (start, label) in starts.into_iter().zip(labels) {
            let at = code.offset(start);
            let [high, low] = u16::try_from(code.label_offset(label).unwrap() - at).unwrap().to_be_bytes();
            assert_eq!(code.bytes()[at..at + 4], [0x20, 0, high, low]);
        }
    }
}

#[test]
fn alignment_follows_relaxation() {
    let mut code = forward(256);
    code.align(3);
    code.emit(li(1)).unwrap();
    code.align_with(4, Some(&[1, 2]), 6);
    code.align_with(8, None, 6);
    let code = code.finish().unwrap();
    assert_eq!(code.bytes()[260..], [0xee, 0xee, 0xee, 0xee, 0x31, 1, 1, 2, 1, 2, 1, 2]);
    assert_eq!(*code.link(&mut [0; 512], 0x1010, |_| None).unwrap_err().kind(), ErrorKind::Misaligned(256));
}

#[test]
fn outside_symbols_and_addresses_wait_for_link() {
    let mut code = buffer();
    let (puts, table) = (code.external("puts"), code.label());
    assert_eq!(code.external("puts"), puts);
    code.emit_to(Far { offset: 0 }, puts.with_addend(2)).unwrap();
    code.bind(table).unwrap();
    code.address(table, 2).unwrap();
    code.distance(table.symbol().with_addend(-1), table, 1).unwrap();
    let code = code.finish().unwrap();
    assert_eq!(
        code.relocations().iter().map(|it| (it.range(), it.base())).collect::<Vec<_>>(),
        [(0..4, Some(0)), (4..6, None)]
    );

    let mut memory = [0xaa; 8];
    assert_eq!(code.link(&mut memory, 0x1000, |_| None).unwrap_err().to_string(), "the symbol `puts` is not defined");
    assert!(matches!(
        code.link(&mut memory, 0x10000, |_| Some(0x10100)).unwrap_err().kind(),
        ErrorKind::OutOfReach { .. }
    ));
    assert_eq!(*code.link(&mut memory[..6], 0, |_| Some(0)).unwrap_err().kind(), ErrorKind::MemoryTooSmall(7));
    assert_eq!(memory, [0xaa; 8]);
    code.link(&mut memory, 0x1000, |name| (name == "puts").then_some(0x1100)).unwrap();
    assert_eq!(memory, [0x20, 0, 1, 2, 0x10, 4, 0xff, 0xaa]);
}

#[test]
fn a_paired_operand_takes_the_symbol_and_base_of_the_instruction_at_its_label() {
    let mut code = buffer();
    let (anchor, data) = (code.label(), code.label());
    code.emit_to(li(0), anchor.symbol().with_specifier(REST)).unwrap();
    code.bind(anchor).unwrap();
    code.emit_to(li(0), data.symbol().with_specifier(PAGE)).unwrap();
    code.data(&[0; 0x232]);
    code.bind(data).unwrap();
    assert_eq!(code.clone().finish().unwrap().bytes()[..4], [0x31, 0x34, 0x31, 2]);
    code.emit_to(li(0), data.symbol().with_specifier(REST)).unwrap();
    assert_eq!(*code.finish().unwrap_err().kind(), ErrorKind::Unpaired);
}

#[test]
fn an_unknown_specifier_is_left_to_a_linker() {
    let mut code = buffer();
    let here = code.label();
    code.bind(here).unwrap();
    code.emit_to(li(0), here.symbol().with_specifier(GOT)).unwrap();
    let code = code.finish().unwrap();
    assert_eq!(code.relocations()[0].symbol().specifier, GOT);
    assert_eq!(*code.link(&mut [0; 2], 0, |_| None).unwrap_err().kind(), ErrorKind::NeedsLinker);
}

#[test]
fn a_patch_is_verified_and_its_site_is_never_compressed() {
    let mut code = forward(256);
    assert!(!code.set_compression(true));
    code.emit(li(0)).unwrap();
    let site = code.emit_patchable(&li(0).into()).unwrap();
    let code = code.finish().unwrap();
    let (patch, mut memory) = (code.patch(site), code.bytes().to_vec());
    assert_eq!(memory[260..], [0x41, 0x31, 0]);

    patch.set(&mut memory, "imm", 200).unwrap();
    patch.set(&mut memory, "rd", Gpr::new(5).value()).unwrap();
    assert!(matches!(patch.set(&mut memory, "imm", 256).unwrap_err().kind(), ErrorKind::Illegal(_)));
    assert_eq!(*patch.set(&mut memory, "offset", 1).unwrap_err().kind(), ErrorKind::NoSuchOperand);
    assert_eq!(memory[260..], [0x41, 0x35, 200]);
    assert_eq!(patch.get(&memory).unwrap().to_string(), "li r5, 200");
    memory[261] = 0x10;
    assert_eq!(*patch.set(&mut memory, "imm", 1).unwrap_err().kind(), ErrorKind::Overwritten);
}

#[test]
fn a_patchable_branch_is_not_relaxed() {
    let mut code = buffer();
    let end = code.label();
    code.emit_patchable(&BRANCH.open(end, code.subtarget()).unwrap()).unwrap();
    code.data(&[0; 256]);
    code.bind(end).unwrap();
    assert!(matches!(code.finish().unwrap_err().kind(), ErrorKind::OutOfReach { .. }));
}

#[test]
fn an_absurd_alignment_allocates_nothing() {
    let mut code = buffer();
    code.data(&[0]);
    code.align(200);
    assert_eq!(*code.finish().unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn what_another_buffer_made_is_foreign() {
    let (mut own, mut other) = (buffer(), buffer());
    let (label, _malloc) = (own.label(), own.external("malloc"));
    let (strange, free) = (other.label(), other.external("free"));
    let mut twin = own.clone();
    let (later, twins) = (own.label(), twin.label());

    let errors = [
        own.emit_to(BRANCH, free),
        own.emit_to(BRANCH, strange),
        own.bind(strange),
        own.address(free, 4),
        own.distance(label, strange, 4),
        own.bind(twins),
        twin.bind(later),
    ];
    assert_eq!(errors.map(|error| *error.unwrap_err().kind()), [ErrorKind::Foreign; 7]);
    assert!(own.bind(label).is_ok() && twin.bind(label).is_ok());
    assert!(own.finish().unwrap().bytes().is_empty());
}

#[test]
fn an_alignment_in_bytes_is_a_power_of_two() {
    let mut code = buffer();
    code.data(&[0]);
    for bytes in [0, 12] {
        assert_eq!(*code.align_to(bytes).unwrap_err().kind(), ErrorKind::BadAlignment(bytes));
    }
    code.align_to(4).unwrap();
    code.align_to_with(16, None, 11).unwrap();
    code.align_to_with(8, Some(&[7]), 4).unwrap();
    assert_eq!(code.finish().unwrap().bytes(), [0, 0xee, 0xee, 0xee, 7, 7, 7, 7]);
}

#[test]
fn constants_are_aligned_and_shared_within_a_pool() {
    let mut code = forward(256);
    code.data(&[9]);
    let first = [&[1][..], &[2; 3], &[3; 8], &[4; 3], &[1]].map(|bytes| code.constant(bytes));
    code.emit_pool();
    let second = code.constant(&[1]);
    let code = code.finish().unwrap();
    assert_eq!(first.map(|label| code.label_offset(label).unwrap()), [279, 272, 264, 276, 279]);
    assert_eq!(code.bytes()[260..], [9, 0, 0, 0, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 0, 4, 4, 4, 1, 1]);
    assert_eq!((code.label_offset(second), code.alignment()), (Some(280), 8));
}

#[test]
fn a_call_through_the_pool_is_the_architectures_sequence_or_nothing() {
    assert_eq!(*buffer().call(0x1234).unwrap_err().kind(), ErrorKind::Unsupported);

    let rules = Tiny::RULES.address_size(|_| 2).pool_access(|request, emit| {
        emit(Inst::from(Far { offset: 0 }).with("offset", request.entry).unwrap());
        emit(li(if request.access == Access::Call { 1 } else { 256 }).into());
    });
    let mut code = CodeBuffer::untyped(&Subtarget::<Tiny>::new(), rules);
    assert!(matches!(code.load_constant(Gpr::new(1), 7).unwrap_err().kind(), ErrorKind::Illegal(_)));
    let site = code.patchable_call(0x1234).unwrap();
    let code = code.finish().unwrap();
    let (slot, mut memory) = (code.slot(site).unwrap(), code.bytes().to_vec());
    assert_eq!((&memory[..], slot.get(&memory)), (&[0x20, 0, 0, 6, 0x31, 1, 0x12, 0x34][..], Ok(0x1234)));
    slot.set(&mut memory, 0xabcd).unwrap();
    assert!(matches!(slot.set(&mut memory, 0x10000).unwrap_err().kind(), ErrorKind::BadNumber { size: 2, .. }));
    assert_eq!(memory[6..], [0xab, 0xcd]);
}
