//! Which modifiers of a buffer access go together.

use isa_core::{Context, Finding, Value, rule};

/// The address registers of a buffer access are an index, an offset or both, or else one 64-bit address.
#[rule(
    name = "amd-buffer-operands",
    example(
        "gfx700",
        "buffer_load_dword v1, v[2:3], s[4:7], 0 offen addr64",
        "buffer_load_dword v1, v[2:3], s[4:7], 0 addr64"
    )
)]
pub(crate) const fn one_address_mode(idxen: Value, offen: Value, addr64: Value) -> Option<Finding> {
    let finding = Finding::new("`addr64` cannot be joined with `idxen` or `offen`");
    finding.on("addr64").when(addr64.is_set() && (idxen.is_set() || offen.is_set()))
}

/// `tfe` asks for a status in one more result register, so only a load into registers takes it.
#[rule(
    name = "amd-buffer-tfe",
    example("gfx900", "buffer_store_dword v2, off, s[4:7], s2 tfe", "buffer_load_dword v[2:3], off, s[4:7], s2 tfe")
)]
pub(crate) const fn status_needs_load(context: &Context<'_>, tfe: Value) -> Option<Finding> {
    let stores = context.descriptor().flags().contains(isa_core::Flags::STORE);
    Finding::new("only a load into registers takes `tfe`").on("tfe").when(tfe.is_set() && stores)
}
