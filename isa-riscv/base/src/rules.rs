//! The rules across the operands of scalar instructions. [`INSTRUCTIONS`](crate::INSTRUCTIONS) lists all that the shipped
//! instructions have.

use isa_core::{Context, Finding, Value, rule};

use crate::feature::H;
pub use crate::property::PROPERTIES;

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
