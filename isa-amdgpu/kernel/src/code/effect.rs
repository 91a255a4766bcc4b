//! Whether the value of an operand matters, by a short look at the instructions that follow.

use alloc::vec::Vec;

use base::reg::{EXEC, SCC, SRC_SCC, SRC_VCCZ, VCC};
use isa_core::descriptor::OperandInfo;
use isa_core::flow::{At, Graph, Node};
use isa_core::{Control, Flags, Reg};

use super::usage::{FILES, is_access, registers};

/// How many instructions are looked at.
const LOOK_AHEAD: u32 = 64;
/// The operands by which the formats of memory say where an access goes.
const ADDRESSES: [&str; 7] = ["addr", "vaddr", "saddr", "sbase", "srsrc", "soffset", "offset"];

pub(super) fn is_address(node: &Node<'_>, operand: &OperandInfo) -> bool {
    is_access(node.flags) && ADDRESSES.contains(&operand.name)
}

fn following(graph: &Graph, at: At) -> impl Iterator<Item = Node<'_>> {
    (1..=LOOK_AHEAD).map_while(move |step| graph.node(At(at.0 + step)))
}

/// Whether its only result is a condition, and the program ends before anything reads that.
pub(super) fn is_idle_comparison(graph: &Graph, node: Node<'_>) -> bool {
    let has = |node: &Node<'_>, def: bool, wanted: &dyn Fn(Reg) -> bool| {
        let target = node.inst.target();
        let implicit = node.inst.descriptor().implicit().filter(|it| it.def == def && it.when.holds(target));
        let named = registers(&node.inst).filter(|(info, _)| info.def == def).map(|(_, reg)| reg);
        named.chain(implicit.map(|it| it.reg)).any(wanted)
    };
    let is_condition = |reg: Reg| [VCC, SCC, SRC_VCCZ, SRC_SCC].iter().any(|known| known.reg().overlaps(reg));
    let is_last = |it: &Node<'_>| it.flags.control() != Control::Next || has(it, false, &is_condition);
    has(&node, true, &is_condition)
        && !has(&node, true, &|reg| !is_condition(reg))
        && following(graph, node.at).find(is_last).is_some_and(|it| it.flags.control() == Control::Return)
}

/// Whether what `node` reads from `reg` goes into an address before any other path joins.
pub(super) fn makes_address(graph: &Graph, node: Node<'_>, reg: Reg) -> bool {
    let mut holders = Vec::from([reg]);
    for next in [node].into_iter().chain(following(graph, node.at).take_while(|it| !graph.is_branched_to(it.at))) {
        let sources = || registers(&next.inst).filter(|(info, _)| !info.def && info.tied.is_none());
        // It is the high part of a number that a compiler leaves undefined.
        let holds = |reg: Reg| holders.iter().any(|known| known.overlaps(reg.with_width(1)));
        if sources().any(|(info, reg)| is_address(&next, info) && holds(reg)) {
            return true;
        }
        // Masks of lanes are merged under `exec`, and only the defined lanes are used.
        let is_merge = sources().any(|(_, reg)| reg.overlaps(EXEC.reg()));
        let passes_on = !is_access(next.flags) && !is_merge && sources().any(|(_, reg)| holds(reg));
        let mut results = registers(&next.inst).filter(|(info, _)| info.def).map(|(_, reg)| reg);
        let first = results.next();
        first.into_iter().chain(results).for_each(|result| holders.retain(|known| !known.overlaps(result)));
        holders.extend(first.filter(|first| passes_on && FILES.iter().any(|file| first.is_in(*file))));
        if holders.is_empty()
            || !next.flags.falls_through()
            || next.flags.contains(Flags::CALL)
            || graph.runs_off(next.at)
        {
            break;
        }
    }
    false
}
