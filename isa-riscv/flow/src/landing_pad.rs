//! Under Zicfilp, a function that may be called through a pointer starts with an aligned `lpad`.
//!
//! This looks at symbols and addresses, and needs no state. It does not prove that a pad has the label that its callers
//! expect, that the targets of a jump table have pads, or that a pad stays aligned when a linker shortens what is
//! before.

use alloc::format;

use isa_core::flow::{At, Check, Compiled, Finding, Graph, Report};
use isa_core::{Context, Flags, Rule};

use crate::convention::is_exported_function;
use base::feature::ZICFILP;
use base::property::UPPER_ADDRESS;
use base::reg::ZERO;

static MISSING: Rule = Rule::new(
    "landing-pad-missing",
    "Under Zicfilp, a function that is exported or has its address taken starts with `lpad`. A call through a pointer \
     traps at anything else.",
)
.warning()
.example("rv64i_zicfilp", ".globl f\nf:\nret", ".globl f\nf:\nlpad 0\nret");

static MISALIGNED: Rule =
    Rule::new("landing-pad-alignment", "An `lpad` is at a multiple of 4 bytes. A jump to one that is not traps.")
        .warning()
        .example("rv64ic_zicfilp", "c.nop\nlpad 0", "c.nop\n.p2align 2\nlpad 0");

/// Under Zicfilp, the landing pads are there and are aligned.
pub static LANDING_PADS: Check = Check::new(run, &[&MISSING, &MISALIGNED]);

fn is_pad(inst: &Context<'_>) -> bool {
    inst.has(ZICFILP) && inst.is(UPPER_ADDRESS) && inst.get("rd") == ZERO.value()
}

fn run(graph: &Graph, report: &mut Report) {
    // A function of machine instructions has no addresses yet, and does not say who may call it.
    if graph.address(At(0)).is_none() || !graph.targets().iter().any(|target| target.has(ZICFILP)) {
        return;
    }
    let mut has_pads = false;
    for pad in graph.nodes().filter(|node| is_pad(&node.inst)) {
        has_pads = true;
        if let Some(bytes @ 1..) = graph.misalignment(pad.at, 4) {
            let message = || format!("this landing pad is {bytes} bytes past a multiple of 4");
            report
                .add(|| Finding::new(&MISALIGNED, pad.at, message()).help("put `.p2align 2` before it and its label"));
        }
    }
    // A compiler writes pads only if it is asked to, whatever the subtarget has.
    if !has_pads && graph.attached::<Compiled>().is_some() {
        return;
    }
    // Only a trap enters a handler, and that expects no pad.
    let leaves_trap = Flags::RETURN.union(Flags::SIDE_EFFECTS);
    let is_handler = graph.leads_to(|at| graph.node(at).is_some_and(|node| node.flags.contains(leaves_trap)));
    for entry in graph.entries().iter().filter(|entry| !is_handler(entry.at)) {
        let mut symbols = graph.symbols_at(entry.at).iter();
        let function = symbols.find(|it| is_exported_function(graph, it) || it.is_function && entry.is_named);
        if let Some(function) = function
            && graph.node(entry.at).is_some_and(|node| node.inst.has(ZICFILP) && !is_pad(&node.inst))
        {
            let message = || format!("`{}` may be called through a pointer, but has no landing pad", function.name);
            report.add(|| Finding::new(&MISSING, entry.at, message()).help("start it with `lpad 0`"));
        }
    }
}
