//! Which calls and functions the calling convention binds.

use isa_core::flow::{Graph, Symbol};
use isa_core::{Context, Reg};

use base::reg::X;

/// The register that a call leaves its return address in. A request to the environment has none.
pub fn link(inst: &Context<'_>) -> Option<Reg> {
    inst.get("rd").reg().or_else(|| inst.descriptor().implicit_defs(inst.target()).find(|reg| reg.is_in(X)))
}

/// Whether code outside the graph may call this symbol. One without a type counts if no code runs into it.
pub fn is_exported_function(graph: &Graph, symbol: &Symbol) -> bool {
    symbol.is_exported && symbol.name != "_start" && (symbol.is_function || !graph.has_predecessor(symbol.at))
}
