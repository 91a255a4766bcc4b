//! What assemblers and linkers add to code: padding, relocations and stubs.

use crate::elf::{Elf, FUNC, NOTYPE, TEXT, UNDEFINED};
use crate::isa;

const RET: &[u8] = &[0x67, 0x80, 0, 0];
const C_NOP: &[u8] = &[1, 0];
const JUMP: &[u8] = &[0x6f, 0, 0, 0];
const CALL: &[u8] = &[0x97, 0, 0, 0, 0xe7, 0x80, 0, 0];
const LUI: &[u8] = &[0x37, 0x05, 0, 0];

const R_JAL: u64 = 17;
const R_CALL_PLT: u64 = 19;
const R_HI20: u64 = 26;
const R_ALIGN: u64 = 43;
const R_RELAX: u64 = 51;

fn code(parts: &[&[u8]]) -> Elf {
    Elf::riscv("rv64i2p1", &parts.concat())
}

/// The instructions verified, and the errors.
fn tally(elf: &Elf) -> (u64, u64) {
    let (_, verified, errors) = isa("verify --format json -", elf.bytes()).verdict();
    (verified, errors)
}

#[test]
fn zeros_between_functions_are_padding() {
    for gap in [2, 4, 12, 14] {
        assert_eq!(tally(&code(&[RET, &vec![0; gap], RET]).symbol("g", NOTYPE, TEXT, 4 + gap as u64, 0)), (2, 0));
        assert_eq!(tally(&code(&[RET, &vec![0; gap]]).symbol("f", FUNC, TEXT, 0, 4)), (1, 0));
    }
    assert_eq!(tally(&code(&[RET, &[0x13, 0], RET]).symbol("g", FUNC, TEXT, 6, 4)), (2, 0));
    // With no symbols, a gap is known by its length or by where it ends.
    assert_eq!(tally(&code(&[RET, &[0; 4], RET, &[0; 24], RET])), (3, 0));
    assert_eq!(tally(&code(&[RET, RET, &[0; 4], RET])).1, 1);
}

#[test]
fn zeros_and_compressed_nops_in_a_function_are_errors() {
    for filler in [&[0; 12][..], &[1, 0, 1, 0]] {
        let size = 8 + filler.len() as u64;
        assert_eq!(tally(&code(&[RET, filler, RET]).symbol("f", FUNC, TEXT, 0, size)), (2, filler.len() as u64 / 2));
    }
}

#[test]
fn filler_that_a_linker_will_trim_is_padding() {
    let elf = || code(&[RET, C_NOP, RET]).symbol("f", FUNC, TEXT, 0, 10);
    assert_eq!((tally(&elf()), tally(&elf().relocation(4, R_ALIGN, 0, 2))), ((2, 1), (2, 0)));
    assert_eq!(tally(&code(&[RET, &[0x05, 0x45], RET]).relocation(4, R_ALIGN, 0, 2)), (2, 1));
}

#[test]
fn a_compressed_nop_may_lead_into_code_that_is_not_compressed() {
    let mut elf = Elf::riscv("rv64i2p1_c2p0", &[C_NOP, RET, C_NOP, RET].concat())
        .symbol("f", FUNC, TEXT, 0, 12)
        .symbol("$xrv64i2p1", NOTYPE, TEXT, 2, 0);
    elf.flags = 1;
    assert_eq!(tally(&elf), (3, 0));
}

#[test]
fn relocations_name_the_targets() {
    let elf = code(&[JUMP, CALL, LUI, JUMP, RET, RET])
        .symbol("f", FUNC, TEXT, 0, 20)
        .symbol("far\x1b", NOTYPE, UNDEFINED, 0, 0)
        .symbol("g", FUNC, TEXT, 20, 8)
        .symbol(".L1", NOTYPE, TEXT, 24, 0)
        .relocation(16, R_JAL, 4, 0)
        .relocation(0, R_JAL, 2, 0)
        .relocation(4, R_RELAX, 0, 0)
        .relocation(4, R_CALL_PLT, 2, 0)
        .relocation(12, R_HI20, 3, -8)
        .bytes();
    let listing = isa("decode -", &elf).out;
    let comments: Vec<_> = listing.lines().filter_map(|line| Some(line.split_once("  // ")?.1)).collect();
    assert_eq!(comments, ["<far\\u{1b}>", "far\\u{1b}", "<far\\u{1b}>", "%hi(g-0x8)", "0x18 <g+0x4>"], "{listing}");
    assert!(isa("decode --no-aliases -", &elf).out.contains("jal zero, 0  // <far"));
    let targets = isa("decode --format json -", &elf).column("instruction", "target");
    assert_eq!(targets[2..5], ["far\x1b", "%hi(g-0x8)", "g+0x4"]);

    let object = isa_elf::Object::parse(&elf).unwrap();
    let functions: Vec<_> = object.functions().map(|(symbol, runs)| (symbol.name, runs[0].bytes.len())).collect();
    assert_eq!(functions, [("f", 20), ("g", 8)]);
}

#[test]
fn a_gpu_literal_is_named_by_its_relocation() {
    let elf = Elf::amdgpu(0x2c, &[0x04, 0xff, 0x04, 0x80, 0, 0, 0, 0]).symbol("table", NOTYPE, UNDEFINED, 0, 0);
    assert!(isa("decode -", elf.relocation(4, 10, 1, 4).bytes()).out.ends_with("  // table@rel32@lo+0x4\n"));
}

#[test]
fn a_linked_call_is_followed_through_its_pair() {
    let mut elf = code(&[RET, &[0x97, 0, 0, 0, 0xe7, 0x80, 0xc0, 0xff]])
        .symbol("f", FUNC, TEXT, 0, 4)
        .symbol("g", FUNC, TEXT, 4, 8);
    elf.address = 0x1000;
    assert!(isa("decode -", elf.bytes()).out.ends_with("  // 0x1000 <f>\n"));
}
