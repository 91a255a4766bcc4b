//! Four bugs that LLVM has had, each beside its legal twin.

use isa_amdgpu::inst::FlatLoadDword;
use isa_amdgpu::inst::VMfmaF64_16x16x4f64;
use isa_amdgpu::inst::{SCbranchJoin, SMovB32, SMovrelsB32};
use isa_amdgpu::{s, v};
use isa_core::text::NoSymbols;
use isa_core::{Inst, Instruction, Violation};
use isa_riscv::inst::{Addi, CAddi16sp, CLw, Fld};
use isa_riscv::reg::{A0, A1, FA0};

fn gpu(name: &str) -> isa_amdgpu::Subtarget {
    name.parse().unwrap()
}

fn rule<T>(result: Result<T, Violation>) -> Option<&'static str> {
    result.err().map(|violation| violation.rule().name)
}

#[test]
fn an_immediate_is_never_truncated() {
    let on: isa_riscv::Subtarget = "rv64gc".parse().unwrap();
    assert_eq!(Addi::new(A0, A1, 2047).encode(&on).unwrap().as_bytes(), [0x13, 0x85, 0xf5, 0x7f]);
    assert_eq!(rule(Addi::new(A0, A1, 2048).encode(&on)), Some("immediate-range"));

    // LLVM's own fix left out the compressed and floating-point operands.
    assert_eq!(rule(CLw::new(A0, A1, 124).encode(&on)), None);
    assert_eq!(rule(CLw::new(A0, A1, 128).encode(&on)), Some("immediate-range"));
    assert_eq!(rule(CLw::new(A0, A1, 122).encode(&on)), Some("immediate-alignment"));
    assert_eq!(rule(CAddi16sp::new(-512).encode(&on)), None);
    assert_eq!(rule(CAddi16sp::new(0).encode(&on)), Some("immediate-range"));
    assert_eq!(rule(Fld::new(FA0, A1, -2048).encode(&on)), None);
    assert_eq!(rule(Fld::new(FA0, A1, -2049).encode(&on)), Some("immediate-range"));
}

#[test]
fn an_operand_is_refused_where_it_is_not_valid() {
    let load = FlatLoadDword::new(v(1), v(2..4));
    assert_eq!(rule(load.encode(&gpu("gfx803"))), None);
    assert_eq!(rule(load.offset(4).encode(&gpu("gfx803"))), Some("operand-unavailable"));
    assert_eq!(rule(load.offset(4).encode(&gpu("gfx900"))), None);

    let whole = load.to_inst(&gpu("gfx900")).unwrap();
    let short = Inst::new(whole.descriptor(), &whole.values()[1..]).unwrap();
    assert_eq!(rule(short.verify(&gpu("gfx900"))), Some("operand-count"));

    let store = |offset: &str, on: &str| {
        let text = format!("s_store_dword s1, s[2:3], {offset}");
        rule(isa_amdgpu::INSTRUCTIONS.parse(&text, &gpu(on), &mut NoSymbols).unwrap().inst().encode(&gpu(on)))
    };
    assert_eq!(store("m0", "gfx803"), None);
    assert_eq!(store("s4", "gfx803"), Some("amd-scalar-store-offset"));
    assert_eq!(store("s4", "gfx900"), None);
}

#[test]
fn a_definition_is_no_more_generous_than_the_hardware() {
    for on in ["gfx803", "gfx900", "gfx90a", "gfx1030"].map(gpu) {
        // In the typed form a constant does not compile, so the folding pass works on the dynamic one.
        let indexed = SMovrelsB32::new(s(0), s(2)).to_inst(&on).unwrap();
        assert_eq!(rule(indexed.encode(&on)), None);
        assert!(indexed.uses(&on).any(|reg| reg.display(on.arch()).to_string() == "m0"));
        assert_eq!(rule(indexed.with("ssrc0", 7).unwrap().encode(&on)), Some("operand-kind"));
        assert_eq!(rule(SMovB32::new(s(0), 7).encode(&on)), None);
    }
    assert_eq!(rule(SCbranchJoin::new(s(4)).encode(&gpu("gfx900"))), None);
    assert_eq!(rule(SCbranchJoin::new(s(4)).encode(&gpu("gfx1030"))), Some("subtarget-predicate"));
}

/// The function verifier's tests replay the rewrite that lost this flag.
#[test]
fn the_untied_matrix_form_is_early_clobber_and_the_tied_one_is_not() {
    let [tied, untied] = ["mac", "e64"].map(|name| VMfmaF64_16x16x4f64::DEFINITION.form(name).unwrap());
    let tie = |form: isa_core::Descriptor| form.operands()[form.position("src2").unwrap()].tied;
    assert_eq!((tie(tied), tied.is_early_clobber(0)), (Some(0), false));
    assert_eq!((tie(untied), untied.is_early_clobber(0)), (None, true));
}
