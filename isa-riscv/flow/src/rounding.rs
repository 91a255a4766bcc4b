//! A reserved rounding mode that reaches `frm` through a register.

use alloc::format;

use isa_core::flow::{Check, Finding, Graph, Report};
use isa_core::{Context, Operand};

use crate::constant::constant_before;
use base::csr::{FCSR, FRM};
use base::property::CLEARS_CSR;
use base::rules::rounding_mode;

/// No register that was just given a constant gives `frm` a reserved mode.
pub static ROUNDING_MODES: Check = Check::new(run, &[rounding_mode::RULE]);

/// The bit at which the mode lies in what an instruction writes.
fn place(inst: &Context<'_>) -> Option<u8> {
    let csr = Some(inst.get("csr")).filter(|csr| !csr.is_absent() && !inst.is(CLEARS_CSR))?;
    [(FRM, 0), (FCSR, 5)].into_iter().find_map(|(own, place)| (own.into_value() == csr).then_some(place))
}

fn run(graph: &Graph, report: &mut Report) {
    let places = graph.table(place);
    for node in graph.nodes_where(|id| places[id].is_some()) {
        let constant = node.inst.get("rs1").reg().and_then(|reg| constant_before(graph, node.at, reg));
        let mode = constant.zip(places[node.id]).map(|((cause, bits), place)| (cause, bits >> place & 0b111));
        if let Some((cause, mode @ 5..)) = mode {
            let message = || format!("the rounding mode {mode} is reserved");
            report.add(|| {
                Finding::new(rounding_mode::RULE, node.at, message()).because(cause, "the mode comes from here")
            });
        }
    }
}
