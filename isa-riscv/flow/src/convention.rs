//! Which calls and functions the calling convention binds.

use isa_core::flow::{Graph, Node, Symbol};
use isa_core::{Context, Reg};

use crate::constant::constant_before;
use base::property::SYSTEM_CALL;
use base::reg::{A7, X};

/// The numbers of Linux's `exit` and `exit_group`.
const EXITS: [i64; 2] = [93, 94];

/// The register that a call leaves its return address in. A request to the environment has none.
pub fn link(inst: &Context<'_>) -> Option<Reg> {
    inst.get("rd").reg().or_else(|| inst.descriptor().implicit_defs(inst.target()).find(|reg| reg.is_in(X)))
}

/// Whether code outside the graph may call this symbol. One without a type counts if no code runs into it.
pub fn is_exported_function(graph: &Graph, symbol: &Symbol) -> bool {
    symbol.is_exported && symbol.name != "_start" && (symbol.is_function || !graph.has_predecessor(symbol.at))
}

/// Whether this is a system call that ends the thread.
pub fn is_exit(graph: &Graph, call: Node<'_>) -> bool {
    call.inst.is(SYSTEM_CALL) && constant_before(graph, call.at, A7.reg()).is_some_and(|(_, it)| EXITS.contains(&it))
}
