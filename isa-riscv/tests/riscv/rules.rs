//! The rules across operands, with and without a known `vtype`.

use isa_core::instances;
use isa_riscv::INSTRUCTIONS;
use isa_riscv::feature::ZVL256B;
use isa_riscv::operand::{Lmul, Sew, Vtype};
use isa_riscv::reg::{V, VL};
use isa_riscv::vector::verify_under;

use crate::{broken_rule, large_subtargets, on, parse, seeded};

#[test]
fn each_rule_has_an_example_on_both_sides() {
    let own: Vec<_> = INSTRUCTIONS.rules().filter(|rule| rule.check.is_some()).collect();
    assert!(own.len() >= 7);
    for rule in own {
        let example = rule.example.unwrap_or_else(|| panic!("{} has no example", rule.name));
        assert_eq!(broken_rule(example.bad, &on(example.on)), Some(rule.name));
        assert_eq!(broken_rule(example.good, &on(example.on)), None, "{}", example.good);
    }
}

#[test]
fn what_llvm_takes_but_the_manual_reserves_is_a_warning() {
    let rv64 = on("rv64gcv");
    for line in [
        "vzext.vf2 v8, v8",
        "vluxseg2ei32.v v8, (a1), v9",
        "vsseg2e32.v v31, (a0)",
        "vmerge.vvm v8, v16, v0, v0",
        "vse8.v v0, (a0), v0.t",
        "vnsrl.wv v4, v8, v8",
    ] {
        assert!(parse(line, &rv64).verify(&rv64).is_ok(), "{line}");
        assert!(parse(line, &rv64).verify(&rv64.strict()).is_err(), "{line}");
    }
}

#[test]
fn a_load_or_store_has_the_fields_and_the_width_that_its_name_says() {
    let rv64 = on("rv64gcv");
    let fits = |line: String| verify_under(&parse(&line, &rv64), &rv64, Vtype::new(Sew::E8, Lmul::M1)).is_ok();
    for (start, end, rest) in
        [("vl", "", ""), ("vl", "ff", ""), ("vs", "", ""), ("vls", "", ", a1"), ("vss", "", ", a1")]
    {
        for fields in 2..=8 {
            let line = |first: u32| format!("{start}seg{fields}e8{end}.v v{first}, (a0){rest}");
            assert_eq!(broken_rule(&line(32 - fields), &rv64), None);
            assert_eq!(broken_rule(&line(33 - fields), &rv64), Some("vector-segment-fits"));
        }
        for group in [2, 4, 8] {
            let line = |first: u32| format!("{start}e{}{end}.v v{first}, (a0){rest}", 8 * group);
            assert!(fits(line(group)) && !fits(line(group / 2)), "{}", line(group));
        }
    }
    for start in ["vlux", "vlox", "vsux", "vsox"] {
        for (fields, group) in (2..=8).zip([2, 4, 8].into_iter().cycle()) {
            let line =
                |first: u32, offsets: u32| format!("{start}seg{fields}ei{}.v v{first}, (a0), v{offsets}", 8 * group);
            assert!(fits(line(32 - fields, group)) && !fits(line(32 - fields, group / 2)), "{}", line(8, group));
            assert_eq!(broken_rule(&line(33 - fields, group), &rv64), Some("vector-segment-fits"));
        }
    }
}

#[test]
fn groups_under_a_known_vtype() {
    use {Lmul::*, Sew::*};
    const TYPE: Option<&str> = Some("vector-type");
    const ALIGNMENT: Option<&str> = Some("vector-group-alignment");
    const OVERLAP: Option<&str> = Some("vector-group-overlap");
    let rv64 = on("rv64gcv");
    for (line, sew, lmul, expected) in [
        ("vadd.vv v2, v4, v6", E8, M2, None),
        ("vadd.vv v2, v4, v7", E8, M2, ALIGNMENT),
        ("vwadd.vv v8, v16, v24", E64, M1, TYPE),
        ("vwadd.vv v0, v16, v24", E8, M8, TYPE),
        ("vwadd.vv v2, v3, v4", E8, M1, None),
        ("vwmacc.vv v2, v3, v4", E8, M1, OVERLAP),
        ("vnsrl.wi v0, v0, 3", E8, M1, None),
        ("vnsrl.wi v1, v0, 3", E8, M1, OVERLAP),
        ("vzext.vf4 v0, v6", E32, M8, None),
        ("vzext.vf4 v0, v4", E32, M8, OVERLAP),
        ("vzext.vf4 v0, v8", E16, M1, TYPE),
        ("vmseq.vv v8, v8, v16", E8, M4, None),
        ("vmseq.vv v9, v8, v16", E8, M4, OVERLAP),
        ("vredsum.vs v9, v8, v3, v0.t", E8, M4, None),
        ("vwredsum.vs v1, v8, v9", E8, M2, OVERLAP),
        ("vmand.mm v1, v2, v3", E8, M8, None),
        ("vmv.x.s a0, v3", E8, M8, None),
        ("viota.m v4, v5", E8, M2, OVERLAP),
        ("vrgatherei16.vv v1, v2, v5", E8, M1, ALIGNMENT),
        ("vle64.v v4, (a0)", E8, M1, ALIGNMENT),
        ("vle64.v v8, (a0)", E8, M2, TYPE),
        ("vlseg3e8.v v8, (a0)", E8, M4, ALIGNMENT),
        ("vssseg4e8.v v24, (a0), a1", E8, M2, None),
        ("vssseg4e8.v v26, (a0), a1", E8, M2, ALIGNMENT),
        ("vluxei8.v v8, (a0), v8", E8, M1, None),
        ("vluxei8.v v8, (a0), v8", E16, M1, OVERLAP),
        ("vluxseg2ei8.v v8, (a0), v10", E8, M2, OVERLAP),
        ("vmsge.vx v1, v3, a0", E8, M2, ALIGNMENT),
        ("vl1re8.v v1, (a0)", E8, M8, None),
    ] {
        let outcome = verify_under(&parse(line, &rv64), &rv64, Vtype::new(sew, lmul));
        assert_eq!(outcome.err().map(|violation| violation.rule().name), expected, "{line} at {sew:?}, {lmul:?}");
    }
    let (add, small) = (parse("vadd.vv v1, v2, v3", &rv64), on("rv32i_zve32x"));
    assert!(verify_under(&add, &rv64, Vtype(4)).is_err());
    assert!(verify_under(&add, &small, Vtype::new(E32, M1)).is_ok());
    assert!(verify_under(&add, &small, Vtype::new(E64, M1)).is_err());
}

#[test]
fn verify_reports_exactly_what_no_vtype_allows() {
    let ([rv64, ..], mut random) = (large_subtargets(), seeded(3));
    // One register then holds any element group.
    let rv64 = rv64.with(ZVL256B);
    for descriptor in INSTRUCTIONS.available(&rv64).filter(|it| it.implicit_uses(&rv64).any(|reg| reg == VL)) {
        for seed in 1..12 {
            let mut inst = instances::legal(descriptor, &rv64, seed).unwrap();
            let mask = descriptor.position("vm");
            let picks = [(); 5].map(|()| [0, 1, 8, 9, 31][random() as usize % 5]);
            inst.visit_registers(|at, reg| {
                if reg.is_in(V) && Some(at) != mask {
                    *reg = V.reg(picks[if descriptor.operands()[at].tied.is_some() { 0 } else { at }]);
                }
            });
            let possible = (0..32).any(|bits| verify_under(&inst, &rv64, Vtype(bits)).is_ok());
            assert_eq!(inst.violations(&rv64).next().is_none(), possible, "{inst}");
        }
    }
}
