//! Which calls and functions the calling convention binds.

use isa_core::flow::{At, Graph, Node, Symbol};
use isa_core::{Context, Reg};

use base::property::{ADDS, SYSTEM_CALL};
use base::reg::{A7, X, ZERO};

/// The numbers of Linux's `exit` and `exit_group`, and how many instructions before the call one is looked for.
const EXITS: [i64; 2] = [93, 94];
const EXIT_REACH: u32 = 4;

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
    if !call.inst.is(SYSTEM_CALL) {
        return false;
    }
    let straight =
        (call.at.0.saturating_sub(EXIT_REACH)..call.at.0).rev().take_while(|at| !graph.is_branched_to(At(at + 1)));
    let mut before = straight.map_while(|at| graph.node(At(at))).map(|node| node.inst);
    before.find(|inst| inst.get("rd").reg() == Some(A7.reg())).is_some_and(|inst| {
        let is_constant = inst.is(ADDS) && inst.get("rs1").reg() == Some(ZERO.reg());
        is_constant && inst.get("imm").int().is_some_and(|number| EXITS.contains(&number))
    })
}
