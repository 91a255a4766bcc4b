//! What the moves that serve the matrix instructions demand.

use isa_core::{Context, Finding, Value, rule};

use base::feature::GFX90A_INSTS;
use base::{VGPRS, reg};

/// Before gfx90a, an accumulator register is written from a vector register or an inline constant, and not from a
/// scalar register.
#[rule(name = "amd-accvgpr-write", example("gfx908", "v_accvgpr_write_b32 a1, s2", "v_accvgpr_write_b32 a1, v2"))]
pub(crate) const fn scalar_source(context: &Context<'_>, src0: Value) -> Option<Finding> {
    let is_scalar = matches!(src0.reg(), Some(source) if !source.is_in(VGPRS) && !source.same(reg::LDS_DIRECT.reg()));
    Finding::new("a scalar source needs gfx90a").on("src0").when(is_scalar && !context.has(GFX90A_INSTS))
}
