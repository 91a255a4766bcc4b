//! The rules across the operands of scalar instructions. [`INSTRUCTIONS`](crate::INSTRUCTIONS) lists all that the shipped
//! instructions have.

use isa_core::{Context, Finding, Value, rule};

use crate::csr::{CYCLE, Csr, FRM, SEED};
use crate::feature::{H, RV64};
pub use crate::property::PROPERTIES;
use crate::property::{CLEARS_CSR, REPLACES_CSR};
use crate::reg::ZERO;

/// The two results of `cm.mvsa01` are different registers, since either could be written last.
#[rule(name = "zcmp-distinct-results", example("rv32i_zcmp", "cm.mvsa01 s1, s1", "cm.mvsa01 s1, s2"))]
pub const fn distinct_results(r1s: Value, r2s: Value) -> Option<Finding> {
    Finding::new("the two results must be different registers").on("r2s").when(r1s.same(r2s))
}

/// The instructions of Svinval that invalidate a guest's translations exist only with the hypervisor extension too.
#[rule(name = "needs-hypervisor", warning, example("rv64i_svinval", "hinval.gvma a0, a1", "sinval.vma a0, a1"))]
pub const fn needs_hypervisor(context: &Context<'_>) -> Option<Finding> {
    Finding::new("needs h as well as svinval").when(!context.has(H))
}

/// A store to a symbol forms the address in its last register first, so that cannot hold what is stored.
#[rule(name = "scratch-is-free", example("rv64i", "sw a0, count, a0", "sw a0, count, t0"))]
pub const fn scratch_is_free(rs2: Value, scratch: Value) -> Option<Finding> {
    let overlap = matches!((rs2.reg(), scratch.reg()), (Some(data), Some(scratch)) if data.overlaps(scratch));
    Finding::new("the address overwrites what is stored").on("scratch").when(overlap)
}

/// An access to a CSR does not always trap. It would if it wrote one that is read-only, read `seed` without writing it,
/// or named on RV64 an upper half that only RV32 has. `unimp` is meant to trap.
#[rule(name = "csr-access", warning, example("rv64i", "csrw mhartid, a0", "csrw mscratch, a0"))]
pub const fn csr_access(
    context: &Context<'_>,
    rd: Value,
    csr: Value,
    rs1: Option<Value>,
    imm: Option<Value>,
) -> Option<Finding> {
    let Some(number @ 0..4096) = csr.int() else { return None };
    let from_zero = matches!(rs1, Some(rs1) if rs1.same(ZERO.value()));
    let writes = context.is(REPLACES_CSR) || !(from_zero || matches!(imm, Some(imm) if imm.int_or(1) == 0));
    let csr = Csr(number as u16);
    let is_unimp = csr.0 == CYCLE.0 && from_zero && rd.same(ZERO.value());
    let message = if context.has(RV64) && csr.is_rv32_only() {
        "only RV32 has this CSR, so the access traps"
    } else if writes && csr.is_read_only() && !is_unimp {
        "this CSR is read-only, so the write traps"
    } else if !writes && csr.0 == SEED.0 {
        "an access to `seed` traps unless it writes too, as `csrrw` does"
    } else {
        return None;
    };
    Some(Finding::new(message).on("csr"))
}

/// `frm` is not given the rounding mode 5, 6 or 7. They are reserved, and what rounds by `frm` may then trap.
#[rule(name = "reserved-rounding-mode", warning, example("rv64g", "fsrmi 5", "fsrmi 4"))]
pub const fn rounding_mode(context: &Context<'_>, csr: Value, imm: Value) -> Option<Finding> {
    let mode = imm.int_or(0) & 0b111;
    let broken = csr.same(FRM.value()) && mode > 4 && !context.is(CLEARS_CSR);
    Finding::new("the rounding mode {} is reserved").with(mode).on("imm").when(broken)
}
