//! The rules of the scalar unit.

use isa_core::{Context, Finding, Flags, Value, rule};

use base::feature::GFX8;
use base::reg::{M0, NULL};

/// On GFX8, the register that holds the offset of a scalar store is `m0`.
#[rule(
    name = "amd-scalar-store-offset",
    example("gfx803", "s_store_dword s1, s[2:3], s4", "s_store_dword s1, s[2:3], m0")
)]
pub(crate) const fn store_offset(context: &Context<'_>, offset: Value) -> Option<Finding> {
    let applies = context.has(GFX8) && context.descriptor().flags().contains(Flags::STORE);
    Finding::new("on GFX8 a store's register offset must be m0").on("offset").when(applies && !offset.same(M0.value()))
}

/// The offsets of a scalar memory access must not add up to less than 0. Without a register, the constant is that sum.
#[rule(
    name = "amd-scalar-negative-offset",
    warning,
    example("gfx1100", "s_load_b32 s1, s[2:3], -8", "s_load_b32 s1, s[2:3], s4 offset:-8")
)]
pub(crate) const fn negative_offset(offset: Value, imm_offset: Option<Value>) -> Option<Finding> {
    let finding = Finding::new("a negative offset with no register to add to it is undefined");
    match imm_offset {
        Some(constant) => finding.on("imm_offset").when(offset.same(NULL.value()) && constant.int_or(0) < 0),
        None => finding.on("offset").when(offset.int_or(0) < 0),
    }
}
