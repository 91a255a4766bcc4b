//! A loop of `lr` and `sc` is one of those that are sure to make progress.
//!
//! The state is the first instruction since the `lr` that voids the guarantee, if there is one. A step notes that, and
//! paths are not joined: a position is visited once with such an instruction and once without. The walks start at each
//! `lr` and stay in its loop, so other code costs nothing. Every path to the `sc` must be clean, and one path back.
//!
//! It does not prove that both have the same address, nor that the clean way back is the one that a failure takes.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use alloc::{format, vec};

use isa_core::flow::{At, Check, Destination, Finding, Graph, Node, Report};
use isa_core::{Control, Flags, Rule};

use base::Subtarget;
use base::feature::{RV32, RV64, ZCA, ZCB};
use base::property::{DOUBLEWORD, NEEDS_RESERVATION, RESERVES};

static PROGRESS: Rule = Rule::new(
    "lr-sc-progress",
    "A loop of `lr` and `sc` lies within 16 instructions, and both have one size. The rest are base integer \
     instructions: no load, store, fence, call or system instruction, and no backward branch before the `sc`. On some \
     cores any other loop fails for ever.",
)
.warning()
.example(
    "rv64g",
    "1:\nlr.d t0, (a0)\nld t1, 0(a1)\nsc.d t2, t1, (a0)\nbnez t2, 1b",
    "ld t1, 0(a1)\n1:\nlr.d t0, (a0)\nsc.d t2, t1, (a0)\nbnez t2, 1b",
);

/// Each loop of `lr` and `sc` is sure to make progress.
pub static RESERVATIONS: Check = Check::new(run, &[&PROGRESS]);

const MOST_INSTRUCTIONS: u32 = 16;
/// How many positions the search for the way back may visit.
const MOST_VISITS: usize = 8 * MOST_INSTRUCTIONS as usize;

/// An instruction that voids the guarantee, and what it is.
type Spoiler = (At, &'static str);

fn run(graph: &Graph, report: &mut Report) {
    let reserves = graph.table(|inst| inst.is(RESERVES));
    if !reserves.contains(&true) {
        return;
    }
    // By position: whether a clean path has come there, and a spoilt one.
    let mut seen = vec![[false; 2]; graph.len()];
    for load in graph.nodes_where(|id| reserves[id]).filter(|node| graph.share_a_loop(node.at, node.at)) {
        let mut stores = stores_after(graph, load, &mut seen);
        stores.sort_by_key(|(store, spoiler)| (store.at, spoiler.is_none()));
        stores.dedup_by_key(|(store, _)| store.at);
        for finding in stores.into_iter().filter_map(|(store, spoiler)| judge(graph, load, store, spoiler)) {
            report.add(|| finding);
        }
    }
}

/// The conditional stores in the loop of `load` that its reservation comes to.
fn stores_after<'a>(graph: &'a Graph, load: Node<'a>, seen: &mut [[bool; 2]]) -> Vec<(Node<'a>, Option<Spoiler>)> {
    let mut stack: Vec<(_, Option<Spoiler>)> = successors(graph, load).map(|next| (next, None)).collect();
    let mut stores = Vec::new();
    while let Some((node, spoiler)) = stack.pop() {
        let was_seen = core::mem::replace(&mut seen[node.at.index()][usize::from(spoiler.is_some())], true);
        if was_seen || node.inst.is(RESERVES) {
            continue;
        } else if node.inst.is(NEEDS_RESERVATION) {
            stores.push((node, spoiler));
            continue;
        }
        let spoiler = spoiler.or_else(|| spoils(node));
        let backward = |next: Node<'_>| (next.at <= node.at).then_some((node.at, "this goes backward"));
        stack.extend(successors(graph, node).map(|next| (next, spoiler.or(backward(next)))));
    }
    stores.retain(|(store, _)| graph.share_a_loop(load.at, store.at));
    stores
}

fn judge(graph: &Graph, load: Node<'_>, store: Node<'_>, spoiler: Option<Spoiler>) -> Option<Finding> {
    let finding = |why: &str| Finding::new(&PROGRESS, store.at, format!("this may fail for ever, {why}"));
    if let Some((at, what)) = spoiler {
        return Some(finding("because of an instruction between the `lr` and it").because(at, what));
    } else if load.inst.is(DOUBLEWORD) != store.inst.is(DOUBLEWORD) {
        return Some(finding("since its size is not that of the `lr`").because(load.at, "the reservation"));
    }
    // Each path back has its first and last position in the layout.
    let mut queue = VecDeque::from([(store, None::<Spoiler>, load.at, store.at)]);
    let (mut seen, mut found) = (Vec::new(), None);
    while let Some((node, spoiler, first, last)) = queue.pop_front().filter(|_| seen.len() < MOST_VISITS) {
        // What follows an instruction that could not be read is unknown.
        if node.flags.falls_through() && node.at.index() + 1 < graph.len() && graph.node(At(node.at.0 + 1)).is_none() {
            return None;
        }
        for next in successors(graph, node) {
            let (first, last) = (first.min(next.at), last.max(next.at));
            match spoiler {
                None if next.at == load.at && last.0 - first.0 < MOST_INSTRUCTIONS => return None,
                _ if next.at == load.at => found = found.or(spoiler),
                _ if seen.contains(&(next.at, spoiler.is_some())) => {}
                _ => {
                    seen.push((next.at, spoiler.is_some()));
                    queue.push_back((next, spoiler.or_else(|| spoils(next)), first, last));
                }
            }
        }
    }
    Some(match found {
        Some((at, what)) if store.at.0 - load.at.0 < MOST_INSTRUCTIONS => {
            finding("because of an instruction on the way back to the `lr`").because(at, what)
        }
        _ => finding("since its loop does not lie within 16 instructions").because(load.at, "the reservation"),
    })
}

/// Where control goes from `node`, without the branches that leave its loop.
fn successors<'a>(graph: &'a Graph, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let control = node.flags.control();
    let jumps = !matches!(control, Control::Next | Control::Call);
    let taken = match jumps.then(|| graph.destination(node.at)).flatten() {
        Some(Destination::Inside(to)) => Some(to),
        _ => None,
    };
    let both = [node.flags.falls_through().then_some(At(node.at.0 + 1)), taken];
    let nodes = both.into_iter().flatten().filter_map(|at| graph.node(at));
    nodes.filter(move |next| control == Control::Next || graph.share_a_loop(node.at, next.at))
}

fn spoils(node: Node<'_>) -> Option<Spoiler> {
    // With no other extension, Zca and Zcb have only short forms of base instructions.
    const COMPRESSED: Subtarget = Subtarget::new().with(ZCA).with(ZCB);
    const BASES: [Subtarget; 2] = [COMPRESSED.with(RV32), COMPRESSED.with(RV64)];
    let what = match node.flags.control() {
        _ if node.flags.contains(Flags::LOAD) => "this loads",
        _ if node.flags.contains(Flags::STORE) => "this stores",
        _ if node.flags.contains(Flags::SIDE_EFFECTS) => "this is a fence or a system instruction",
        Control::Call => "this calls",
        Control::Return | Control::Indirect => "this jumps through a register",
        _ if node.inst.descriptor().is_available(&BASES[usize::from(node.inst.has(RV64))]) => return None,
        _ => "this is not a base integer instruction",
    };
    Some((node.at, what))
}
