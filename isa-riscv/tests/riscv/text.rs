//! Spellings, aliases and expansions.

use isa_core::text::NoSymbols;
use isa_riscv::INSTRUCTIONS;

use crate::{broken_rule, on, parse};

/// Each row is a subtarget, a line, and how it is printed without and with aliases.
#[test]
fn spellings() {
    for (name, line, plain, short) in [
        ("rv64i", "jalr x0, x1, 0", "jalr zero, 0(ra)", "ret"),
        ("rv64i", "lw a0, (fp)", "lw a0, 0(s0)", "lw a0, 0(s0)"),
        ("rv64i", "bgt a0, zero, 8", "blt zero, a0, 8", "bgtz a0, 8"),
        ("rv64i", "sll a0, a1, 63", "slli a0, a1, 63", "slli a0, a1, 63"),
        ("rv32i", "xori a0, a1, 0xffffffff", "xori a0, a1, -1", "not a0, a1"),
        ("rv32i", "lui a0, %hi(0x12345800)", "lui a0, 74566", "lui a0, 74566"),
        ("rv32i", "li a0, %lo(0x12345800)", "addi a0, zero, -2048", "li a0, -2048"),
        ("rv32i", "csrr a0, 0xc80", "csrrs a0, cycleh, zero", "rdcycleh a0"),
        ("rv64i", "csrr a0, 0xc80", "csrrs a0, 3200, zero", "csrr a0, 3200"),
        ("rv64i", "csrw sptbr, 0", "csrrwi zero, satp, 0", "csrwi satp, 0"),
        ("rv64i_zihintpause", "fence w, 0", "fence w, 0", "pause"),
        ("rv64ia", "lr.w.aq a0, 0(a1)", "lr.w.aq a0, (a1)", "lr.w.aq a0, (a1)"),
        ("rv64ic", "c.addi4spn x8, x2, 4", "c.addi4spn s0, sp, 4", "c.addi4spn s0, sp, 4"),
        ("rv64i_zicfiss_zcmop", "c.sspush x1", "c.sspush ra", "c.sspush ra"),
        ("rv64g_zfa", "fcvtmod.w.d x10, f0, rtz", "fcvtmod.w.d a0, ft0, rtz", "fcvtmod.w.d a0, ft0, rtz"),
        ("rv64ic", "c.addi x0, 5", "c.nop 5", "c.nop 5"),
        ("rv64g", "fadd.d f0, f1, f2", "fadd.d ft0, ft1, ft2, dyn", "fadd.d ft0, ft1, ft2"),
        ("rv64g", "fcvt.d.w f0, a0, rne", "fcvt.d.w ft0, a0", "fcvt.d.w ft0, a0"),
        ("rv32i_zdinx", "fneg.d a0, a2", "fsgnjn.d a0, a2, a2", "fneg.d a0, a2"),
        ("rv64g_zfa", "fli.s f0, 0x1.8p-1", "fli.s ft0, 0.75", "fli.s ft0, 0.75"),
        ("rv64g_zfa", "fli.d f0, 1.52587890625e-5", "fli.d ft0, 1.52587890625e-05", "fli.d ft0, 1.52587890625e-05"),
        ("rv64i_zcmp", "cm.pop {x1, x8-x9, x18}, 48", "cm.pop {ra, s0-s2}, 48", "cm.pop {ra, s0-s2}, 48"),
        ("rv64iv", "vsetvli a0, a1, e32, ma", "vsetvli a0, a1, e32, m1, tu, ma", "vsetvli a0, a1, e32, m1, tu, ma"),
        ("rv64iv", "vsetvli a0, a1, 4", "vsetvli a0, a1, 4", "vsetvli a0, a1, 4"),
        ("rv64iv", "vmsgt.vv v1, v2, v3, v0.t", "vmslt.vv v1, v3, v2, v0.t", "vmslt.vv v1, v3, v2, v0.t"),
        ("rv64iv", "vmclr.m v3", "vmxor.mm v3, v3, v3", "vmclr.m v3"),
    ] {
        let subtarget = on(name);
        let inst = parse(line, &subtarget);
        assert_eq!(inst.verify(&subtarget), Ok(()), "{line}");
        assert_eq!(inst.display(&subtarget).to_string(), plain);
        assert_eq!(inst.display(&subtarget).aliases(true).to_string(), short);
    }
}

#[test]
fn expansions() {
    for (name, line, expected) in [
        ("rv32i", "li a0, 0xfffff801", "addi a0, zero, -2047"),
        ("rv64i", "li a0, 0x7fffffff", "lui a0, 524288; addiw a0, a0, -1"),
        ("rv64i", "la a0, 4096", "lui a0, 1"),
        ("rv64i", "call f@plt", "auipc ra, %pcrel_hi(f); jalr ra, %pcrel_lo(f)(ra)"),
        ("rv64i", "call t0, f", "auipc t0, %pcrel_hi(f); jalr t0, %pcrel_lo(f)(t0)"),
        ("rv64i", "tail f", "auipc t1, %pcrel_hi(f); jalr zero, %pcrel_lo(f)(t1)"),
        ("rv64i_zicfilp", "tail f", "auipc t2, %pcrel_hi(f); jalr zero, %pcrel_lo(f)(t2)"),
        ("rv64i", "jump f, t3", "auipc t3, %pcrel_hi(f); jalr zero, %pcrel_lo(f)(t3)"),
        ("rv64i", "lla a0, f+4", "auipc a0, %pcrel_hi(f+4); addi a0, a0, %pcrel_lo(f+4)"),
        ("rv32i", "lga a0, f", "auipc a0, %got_pcrel_hi(f); lw a0, %pcrel_lo(f)(a0)"),
        ("rv64i", "la.tls.ie a0, f", "auipc a0, %tls_ie_pcrel_hi(f); ld a0, %pcrel_lo(f)(a0)"),
        ("rv32i_zilsd", "ld a0, f", "auipc a0, %pcrel_hi(f); ld a0, %pcrel_lo(f)(a0)"),
        ("rv64i", "sb a0, f, t0", "auipc t0, %pcrel_hi(f); sb a0, %pcrel_lo(f)(t0)"),
        ("rv64g", "fld fa0, f, t0", "auipc t0, %pcrel_hi(f); fld fa0, %pcrel_lo(f)(t0)"),
        ("rv64i", "add a0, a1, tp, %tprel_add(f)", "add a0, a1, tp"),
        ("rv32i", "sext.b a0, a1", "slli a0, a1, 24; srai a0, a0, 24"),
        ("rv64i", "zext.w a0, a1", "slli a0, a1, 32; srli a0, a0, 32"),
        ("rv64i_zba", "zext.w a0, a1", "add.uw a0, a1, zero"),
        ("rv64i_zbkb", "zext.h a0, a1", "packw a0, a1, zero"),
        ("rv64iv", "vmslt.vi v4, v8, 16", "vmsle.vi v4, v8, 15"),
        ("rv64iv", "vmsgeu.vi v4, v8, 0, v0.t", "vmseq.vv v4, v8, v8, v0.t"),
        ("rv64iv", "vmsge.vx v4, v8, a0", "vmslt.vx v4, v8, a0; vmnand.mm v4, v4, v4"),
        ("rv64iv", "vmsgeu.vx v4, v8, a0, v0.t", "vmsltu.vx v4, v8, a0, v0.t; vmxor.mm v4, v4, v0"),
        ("rv64iv", "vmsge.vx v0, v8, a0, v0.t, v2", "vmslt.vx v2, v8, a0; vmandn.mm v0, v0, v2"),
        (
            "rv64iv",
            "vmsge.vx v4, v8, a0, v0.t, v2",
            "vmslt.vx v2, v8, a0; vmandn.mm v2, v0, v2; vmandn.mm v4, v4, v0; vmor.mm v4, v2, v4",
        ),
    ] {
        let (subtarget, mut lines) = (on(name), Vec::new());
        let expanded = parse(line, &subtarget).expand(&subtarget, &mut |inst| {
            assert_eq!(inst.verify(&subtarget), Ok(()), "{line}");
            lines.push(inst.to_string().replace("symbol0", "f"));
        });
        assert_eq!((expanded, lines.join("; ")), (Ok(()), expected.to_owned()));
    }
}

#[test]
fn malformed_operands() {
    let subtarget = on("rv64imafdv_zfa_zcmp");
    for line in [
        "fence wr, w",
        "fence 3, 3",
        "csrr a0, cycleh",
        "csrr a0, mstatuz",
        "lr.w a0, 4(a1)",
        "fli.s f0, 1",
        "fli.s f0, 0.3",
        "fli.s f0, 0x1p99999",
        "cm.push {ra, s0-s10}, -96",
        "cm.push {ra, s1}, -16",
        "cm.push {x1, x8-x18}, -32",
        "cm.push {ra, s0-s2}, -16",
        "cm.push {ra}, -0x8000000000000000",
        "cm.pop {ra}, -16",
        "vsetvli a0, a1, e8, m1, ma, ta",
        "vsetivli a0, 1, 1024",
        "vadd.vv v1, v2, v3, v0",
        "vmerge.vvm v1, v2, v3, v0.t",
        "vmsge.vx v0, v2, a0, v0.t",
        "add a0, a1, gp, %tprel_add(f)",
        "call 8",
    ] {
        assert!(broken_rule(line, &subtarget).is_some(), "{line}");
    }
}

/// Of the definitions and aliases that share a mnemonic, an error speaks of the one that was meant.
#[test]
fn errors_name_the_likely_instruction() {
    let rv32 = on("rv32gc");
    for (line, start) in [
        ("add a0, a1", "add: too few operands"),
        ("add a0, a1, 4096", "addi: `imm` is 4096, but must be in -2048..=2047"),
        ("li a0, 0x100000000", "li: `imm` is 4294967296, but must be in -2147483648..=4294967295"),
        ("c.lw a6, 0(a0)", "c.lw: `rd` is a6, but must be one of x8 to x15"),
    ] {
        let message = match INSTRUCTIONS.parse(line, &rv32, &mut NoSymbols) {
            Ok(parsed) => parsed.inst().verify(&rv32).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(message.starts_with(start), "{line}: {message}");
    }
}

#[test]
fn the_nearest_mnemonic_is_within_a_few_edits_and_on_the_subtarget() {
    let near = |isa: &str, word: &str| isa_riscv::INSTRUCTIONS.nearest_mnemonic(word, &crate::on(isa));
    assert_eq!(near("rv64gc", "ECAL"), Some("ecall"));
    assert_eq!(near("rv64gc", "ebraek"), Some("ebreak"));
    assert_eq!(near("rv64gc", "amoswp.w.aqlr"), Some("amoswap.w.aqrl"));
    assert_eq!(near("rv64i", "amoswp.w"), None);
    assert_eq!(near("rv64gc", "nothing.like.it"), None);
    assert_eq!(near("rv64gc", &"a".repeat(1000)), None);
}

#[test]
fn an_alias_that_the_subtarget_lacks_names_its_extension() {
    for (line, message) in [
        ("ntl.all", "ntl.all: needs zihintntl"),
        ("fsrm a0, a1", "fsrm: needs f or zfinx"),
        ("rdtimeh a0", "rdtimeh: needs 32bit"),
        ("mv a0", "mv: too few operands"),
    ] {
        let error = INSTRUCTIONS.parse(line, &crate::on("rv64i_zicsr"), &mut NoSymbols).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn an_e_base_moves_only_two_saved_registers() {
    for line in ["cm.mva01s s0, s7", "cm.mvsa01 s1, s2"] {
        assert_eq!(crate::broken_rule(line, &crate::on("rv32e_zcmp")), Some("register-class"));
        assert_eq!(crate::broken_rule(line, &crate::on("rv32i_zcmp")), None);
    }
    assert_eq!(crate::broken_rule("cm.mva01s s1, s0", &crate::on("rv64e_zcmp")), None);
}

#[test]
fn each_scalar_float_row_states_its_precision() {
    let is_float = |it: &isa_core::Choice| {
        it.first().and_then(|first| first.reg()).is_some_and(|reg| reg.is_in(isa_riscv::reg::F))
    };
    let forms = INSTRUCTIONS.definitions().iter().flat_map(|definition| definition.descriptors());
    for descriptor in forms.filter(|it| !it.is_pseudo() && !it.name().starts_with('v')) {
        for operand in descriptor.operands().iter().filter(|operand| operand.ty.choices().iter().any(is_float)) {
            assert!(isa_riscv::precision::bits(descriptor, operand.def).is_some(), "{descriptor}");
        }
    }
    let narrowing = crate::parse("fcvt.s.d fa0, fa1", &crate::on("rv64gc")).descriptor();
    assert_eq!([true, false].map(|of_result| isa_riscv::precision::bits(narrowing, of_result)), [Some(32), Some(64)]);
}
