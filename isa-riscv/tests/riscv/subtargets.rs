//! ISA strings, profiles, processors and feature lists.

use isa_core::{Architecture, Target};
use isa_riscv::feature::*;
use isa_riscv::subtarget::with_isa;
use isa_riscv::{Riscv, Subtarget, with_features};

use crate::on;

#[test]
fn spellings_of_one_subtarget() {
    for name in [
        "RV64GC",
        "rv64imafdc_zicsr_zifencei",
        "rv64i_m_a_f_d_czifencei",
        "rv64i2p1_m2p0_a2p1_f2p2_d2p2_c2p0_zicsr2p0_zifencei2p0_zmmul1p0_zaamo1p0_zalrsc1p0_zca1p0_zcd1p0",
        "rv64i2m2a2d2c2_zifencei2",
        "sifive-u74",
    ] {
        assert_eq!(on(name), on("rv64gc"), "{name}");
    }
    assert_eq!(on("generic-rv64"), Subtarget::new().with(RV64));
    assert_eq!(on("rv32i_zve32x1p0_zvl128b1p0"), Subtarget::new().with(RV32).with(ZVE32X).with(ZVL128B));
}

#[test]
fn implications() {
    assert!(on("rv32ifc").has(ZCF) && on("rv32if_zce").has(ZCF) && !on("rv64ifc").has(ZCF));
    assert!([D, ZVE32X, ZVL32B].into_iter().all(|feature| on("rv64iv").has(feature)));
    assert!(!on("rva20u64").has(ZBB) && on("rva22u64").has(ZBB) && !on("rva22u64").has(V));
    assert!(on("rva22u64_v").has(V) && on("rva23u64").has(ZVKB) && !on("rva23u64").has(H) && on("rva23s64").has(H));
}

#[test]
fn errors_say_why() {
    for (name, why) in [
        ("", "starts with `rv32` or `rv64`"),
        ("rv128i", "starts with `rv32` or `rv64`"),
        ("rv64", "needs `i`, `e` or `g`"),
        ("rv64mac", "needs `i`, `e` or `g`"),
        ("rv64ie", "is a base"),
        ("rv64gc_", "lacks an extension"),
        ("rv64gc_2p0", "follows no extension"),
        ("rv64g\u{e9}\n", "no RISC-V processor"),
        ("rv64gc_zbq", "`zbq` is no ratified"),
        ("rv64gcv0p7", "draft"),
        ("rv64im99999999999", "the newest is 2"),
        ("rv64id_zdinx", "in the x registers"),
        ("rv64gc_zcmt", "same encodings"),
        ("rv32ifc_zclsd", "same encodings"),
        ("rv64if_zcf", "`c.ld`"),
        ("rv64i_zilsd", "its own `ld`"),
        ("rv64i_zvl256b", "needs `v`"),
    ] {
        let error = name.parse::<Subtarget>().unwrap_err().to_string();
        assert!(error.contains(why), "{name}: {error}");
    }
}

#[test]
fn feature_lists() {
    let apply = |start: &str, list| {
        let mut unknown = Vec::new();
        with_features(*on(start), list, |name| unknown.push(name)).map(|target| (target, unknown))
    };
    let clang = "+64bit,+c,+d,+i,+relax,-e,-experimental-p,-xtheadba,+reserve-x18,+lui-addi-fusion";
    assert_eq!(apply("rv64i", clang), Ok((*on("rv64idc"), vec![])));
    assert_eq!(apply("rv64i", "+rva22u64,-zbb"), Ok((*on("rva22u64").without(ZBB), vec![])));
    assert_eq!(apply("rv64i", "+experimental-zicfiss"), Ok((*on("rv64i_zicfiss"), vec![])));
    assert_eq!(apply("rv32i", "+e,+zbq,+xtheadba"), Ok((*on("rv32e"), vec!["zbq", "xtheadba"])));
    assert!(apply("rv64gc", "+zfinx").is_err() && apply("rv32i", "+64bit").is_err());
}

#[test]
fn unknown_extensions_can_be_passed_over() {
    let mut unknown = Vec::new();
    let target = with_isa(Target::new(Riscv::ARCH), "rv64i2p1_xtheadba1p0_zba1p0", |name| unknown.push(name));
    assert_eq!((target, unknown), (Ok(*on("rv64i_zba")), vec!["xtheadba"]));
}
