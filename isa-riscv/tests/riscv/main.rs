//! Tests of the RISC-V definitions.

mod constants;
mod riscv_opcodes;
mod rules;
mod subtargets;
mod text;
mod typed;
mod words;

use isa_core::text::Symbols;
use isa_core::{Inst, Symbol, SymbolKind, Value};
use isa_riscv::{INSTRUCTIONS, Subtarget};

const COMMON: &str = "zba_zbb_zbc_zbs_zk_zks_zcb_zabha_zacas_zalasr_zawrs_zicbom_zicbop_zicboz_zicond_zihintntl_\
    zihintpause_zimop_zcmop_zicfiss_zicfilp_h_svinval_smrnmi_ssctr";
const FLOAT: &str = "qcv_zfa_zfh_zfbfmin_zvbb_zvbc_zvfbfwma_zvkg_zvkned_zvknhb_zvksed_zvksh";

fn on(name: &str) -> Subtarget {
    name.parse().unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Subtargets that between them have every instruction.
fn large_subtargets() -> [Subtarget; 4] {
    [
        on(&format!("rv64g{FLOAT}_{COMMON}")),
        on(&format!("rv32g{FLOAT}_{COMMON}")),
        on(&format!("rv64ima_zdinx_zhinx_zcmp_zcmt_{COMMON}")),
        on(&format!("rv32ima_zdinx_zhinx_zcmp_zcmt_zclsd_{COMMON}")),
    ]
}

/// Takes every name for external symbol 0.
struct AnySymbol;

impl Symbols for AnySymbol {
    fn resolve(&mut self, _: &str) -> Option<Value> {
        Some(Symbol::new(SymbolKind::External, 0).into())
    }
}

fn parse(line: &str, subtarget: &Subtarget) -> Inst {
    *INSTRUCTIONS.parse(line, subtarget, &mut AnySymbol).unwrap_or_else(|error| panic!("{line}: {error}")).inst()
}

/// The name of the first rule that `line` breaks, warnings included.
fn broken_rule(line: &str, subtarget: &Subtarget) -> Option<&'static str> {
    match INSTRUCTIONS.parse(line, subtarget, &mut AnySymbol) {
        Ok(parsed) => {
            let rules = parsed.inst().violations(subtarget).map(|violation| violation.rule());
            rules.min_by_key(|rule| rule.severity != isa_core::Severity::Error).map(|rule| rule.name)
        }
        Err(error) => Some(error.rule().name),
    }
}

/// A fixed stream of well-mixed numbers.
fn seeded(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
