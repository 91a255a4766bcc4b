//! The hazards that follow from what lies together, whatever path leads there.

use alloc::format;

use base::feature::{GFX10_INSTS, GFX90A_INSTS, GFX940_INSTS};
use base::property as is;
use base::{AGPRS, VGPRS};
use isa_core::flow::{At, Finding, Graph, Node, Report};
use isa_core::{Control, Properties, Rule};

use crate::facts::clause_length;

static HARD_CLAUSE: Rule = Rule::new(
    "hard-clause",
    "The instructions that `s_clause` counts are of one unit, with no wait on a counter and no branch among them.",
)
.warning()
.example(
    "gfx1030",
    "s_clause 1\ns_load_dword s4, s[0:1], 0\nglobal_load_dword v0, v[2:3], off",
    "s_clause 1\ns_load_dword s4, s[0:1], 0\ns_load_dword s5, s[0:1], 4",
);

static SHIFT_BY_LAST: Rule = Rule::new(
    "shift64-last-register",
    "On gfx90a, a shift of 64 bits reads the register after that of its amount too, so the amount is not in the last \
     of a block of 8 unless the function uses a higher one.",
)
.warning()
.example("gfx90a", "v_lshlrev_b64 v[0:1], v7, v[0:1]\ns_endpgm", "v_lshlrev_b64 v[0:1], v6, v[0:1]\ns_endpgm");

/// The rules that [`check`] applies.
pub static RULES: &[&Rule] = &[&HARD_CLAUSE, &SHIFT_BY_LAST];

/// Checks the clauses and the shifts of a graph.
pub fn check(graph: &Graph, report: &mut Report) {
    if graph.targets().iter().any(|target| target.has(GFX10_INSTS)) {
        graph.nodes().filter(|node| node.inst.is(is::STARTS_CLAUSE)).for_each(|head| clause(graph, head, report));
    }
    if graph.targets().iter().any(|target| target.has(GFX90A_INSTS) && !target.has(GFX940_INSTS)) {
        let starts = graph.symbols().iter().filter(|symbol| symbol.is_function).map(|symbol| symbol.at.0);
        let ends = starts.clone().chain([graph.len() as u32]);
        for (start, end) in [0].into_iter().chain(starts).zip(ends) {
            shifts((start..end).filter_map(|at| graph.node(At(at))), report);
        }
    }
}

fn clause(graph: &Graph, head: Node<'_>, report: &mut Report) {
    const VECTOR_MEMORY: Properties = is::ON_BUFFER.union(is::IMAGE).union(is::SEGMENT).union(is::FLAT);
    const UNITS: [Properties; 4] = [is::SCALAR_MEMORY, VECTOR_MEMORY, is::LOCAL, is::VECTOR];
    let unit = |node: &Node<'_>| UNITS.iter().position(|unit| node.inst.descriptor().properties().intersects(*unit));
    let members = (1..=clause_length(&head.inst)).map_while(|step| graph.node(At(head.at.0 + step)));
    let mut members =
        members.filter(|it| !it.inst.is(is::IDLES) && !it.inst.is(is::DELAYS) && !it.inst.is(is::AWAITS_ALUS));
    let first = members.clone().next().and_then(|first| unit(&first));
    if let Some(stranger) = members.find(|it| first.is_none() || unit(it) != first) {
        let name = stranger.inst.descriptor().mnemonic(stranger.inst.target());
        let found = Finding::new(&HARD_CLAUSE, stranger.at, format!("{name} cannot be part of this clause")).common();
        report.add(|| {
            found.because(head.at, "the clause starts here").help("shorten the clause, or move this out of it")
        });
    }
}

/// A function that returns has its caller's registers too, so only what ends the program is judged.
fn shifts<'a>(function: impl Iterator<Item = Node<'a>> + Clone, report: &mut Report) {
    let amount = |node: &Node<'_>| {
        let reg = node.inst.is(is::SHIFT64).then(|| node.inst.get("src0").reg())??;
        (reg.is_in(VGPRS) && reg.index() % 8 == 7).then_some(reg.index())
    };
    let leaves = |node: &Node<'_>| node.flags.control() != Control::Next && !node.inst.is(is::PROGRAM_CONTROL);
    let ends = |node: Node<'_>| node.flags.control() == Control::Return;
    if !function.clone().any(|node| amount(&node).is_some())
        || function.clone().any(|node| leaves(&node))
        || !function.clone().any(ends)
    {
        return;
    }
    let registers = function.clone().flat_map(|node| node.inst.values()).filter_map(|value| value.reg());
    let last = |reg: isa_core::Reg| match () {
        () if reg.is_in(AGPRS) => u32::MAX,
        () if reg.is_in(VGPRS) => reg.index() + u32::from(reg.width()) - 1,
        () => 0,
    };
    let highest = registers.map(last).max();
    for node in function.filter(|node| amount(node).is_some_and(|amount| Some(amount) == highest)) {
        let name = node.inst.descriptor().mnemonic(node.inst.target());
        let found = Finding::new(
            &SHIFT_BY_LAST,
            node.at,
            format!("{name} has its amount in the last register that is allocated"),
        );
        report.add(|| found.common().help("put the amount in another register, or use one more"));
    }
}
