//! Scalar registers that the vector ALU has read, which is when their later writes are forwarded wrongly.
//!
//! - The state is the registers that the vector ALU may have read, and the writes to those that may be unsettled.
//! - The join keeps those of either path.
//! - A step checks the reads against the unsettled writes, and notes its own.
//!
//! On GFX12 any read counts, for the pair that it lies in and for ever. On GFX11 in waves of 64, only a read as a mask
//! or a carry counts, until the vector ALU reads another scalar register. What a caller has read is known only in a
//! compiler's functions, which take all to have been.

use alloc::format;
use alloc::vec::Vec;

use base::feature::{GFX11, GFX12, WAVE64};
use isa_core::flow::{Analysis, At, Compiled, Edge, Entry, Finding, Graph, Node, Report, solve};
use isa_core::{Control, InstructionSet, Rule};

use crate::facts::kind::{BUFFER, DEPCTR, ENDPGM, IMAGE, IN_WAVE64, LDS, SALU, SMEM, VALU};
use crate::facts::{Access, FIRST_SGPR, Facts, Generation, Span, Table, file, register_name, role};

rules! {
    MASK_WRITE = "mask-write",
    "On GFX11 in waves of 64, a register that the vector ALU has read as a mask or a carry, and that is then written, \
     is read only after a wait: on `sa_sdst` if the scalar ALU wrote it, and otherwise on `va_sdst` or `va_vcc`.",
    "gfx1100,+wavefrontsize64": "v_cndmask_b32 v0, v1, v2, s[0:1]\ns_mov_b64 s[0:1], 0", "s_waitcnt_depctr depctr_sa_sdst(0)",
    "s_mov_b64 s[2:3], s[0:1]";

    SGPR_SALU_WRITE = "sgpr-salu-write",
    "On GFX12, a register of a pair that the vector ALU has ever read, and that the scalar ALU then writes, is read \
     only after a wait on `sa_sdst`, or a scalar, buffer or image access.",
    "gfx1200": "v_mov_b32 v0, s0\ns_mov_b32 s1, 0", "s_wait_alu depctr_sa_sdst(0)", "s_mov_b32 s2, s1";

    SGPR_VALU_WRITE = "sgpr-valu-write",
    "On GFX12, a register of a pair that the vector ALU has ever read, and then writes, is read by that only after a \
     wait on `va_sdst` or `va_vcc`, a read by the scalar ALU, or a scalar, buffer or image access.",
    "gfx1200": "v_mov_b32 v0, s0\nv_readfirstlane_b32 s1, v1", "s_wait_alu depctr_va_sdst(0)", "v_mov_b32 v2, s1";
}

/// The rules that [`check`] applies.
pub static RULES: &[&Rule] = &[&MASK_WRITE, &SGPR_SALU_WRITE, &SGPR_VALU_WRITE];

/// Checks the scalar registers of a graph. Its cures are instructions of `set`.
pub fn check(graph: &Graph, set: &InstructionSet, report: &mut Report) {
    if graph.targets().iter().any(|target| target.has(GFX12) || target.has(GFX11) && target.has(WAVE64)) {
        let table = Table::new(graph);
        solve(graph, &Scalars { callable: table.callable(), table, set }, report);
    }
}

/// What settles a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counter {
    SaSdst,
    VaSdst,
    VaVcc,
}

const COUNTERS: [(Counter, &str); 3] =
    [(Counter::SaSdst, "sa_sdst"), (Counter::VaSdst, "va_sdst"), (Counter::VaVcc, "va_vcc")];

#[derive(Clone, Debug, Default)]
struct State {
    /// A bit for each scalar register.
    read: u128,
    unsettled: Vec<(Span, Counter, At)>,
}

struct Scalars<'a> {
    table: Table<'a>,
    callable: Vec<At>,
    set: &'a InstructionSet,
}

fn bits(span: Span) -> u128 {
    let below = |half: u16| !u128::MAX.unbounded_shl((u32::from(half) / 2).saturating_sub(FIRST_SGPR));
    below(span.end) & !below(span.start)
}

impl Analysis for Scalars<'_> {
    type State = State;

    fn unknown(&self) -> State {
        State::default()
    }

    fn enter(&self, entry: &Entry) -> Option<State> {
        let is_new = self.table.at(entry.at).is_some_and(|facts| facts.generation == Generation::Gfx1200);
        let is_called = is_new && self.callable.binary_search(&entry.at).is_ok();
        Some(State { read: if is_called { !0 } else { 0 }, ..State::default() })
    }

    fn join(&self, state: &mut State, other: &State) -> bool {
        let before = (state.read, state.unsettled.len());
        state.read |= other.read;
        for theirs in &other.unsettled {
            if !state.unsettled.iter().any(|ours| (ours.0, ours.1) == (theirs.0, theirs.1)) {
                state.unsettled.push(*theirs);
            }
        }
        before != (state.read, state.unsettled.len())
    }

    fn step(&self, state: &mut State, node: Node<'_>, report: &mut Report) {
        let facts = &self.table.facts[node.id];
        let is_new = facts.generation == Generation::Gfx1200;
        if !is_new && (facts.generation < Generation::Gfx1100 || !facts.is(IN_WAVE64)) {
            return;
        } else if facts.is(DEPCTR) {
            let counts = [facts.alus.sa_sdst, facts.alus.va_sdst, facts.alus.va_vcc];
            return state.unsettled.retain(|(_, counter, _)| counts[*counter as usize] != 0);
        } else if is_new && facts.is(SMEM | BUFFER | IMAGE) {
            return state.unsettled.clear();
        } else if !facts.is(VALU | SALU) {
            // A run of `ds_nop` makes the hardware forget.
            state.read *= u128::from(!facts.is(LDS) || !node.inst.values().is_empty());
            return;
        }
        let scalars = |roles| self.table.accesses(facts).iter().filter(move |it| it.is(roles, file::SGPR | file::VCC));
        self.check(state, node, facts, report);
        if facts.is(VALU) && is_new {
            const EVEN: u128 = u128::MAX / 3;
            let own = scalars(role::READ).fold(0, |all, it| all | bits(it.span));
            state.read |= ((own | own >> 1) & EVEN) * 3;
        }
        for access in scalars(role::WRITTEN).filter(|it| bits(it.span) & state.read != 0) {
            let by_valu = if access.file == file::VCC { Counter::VaVcc } else { Counter::VaSdst };
            let counter = if facts.is(SALU) { Counter::SaSdst } else { by_valu };
            // The last write of `vcc` is the only one that counts.
            let is_replaced = |span: Span, own| {
                span == access.span && own == counter || access.file == file::VCC && span.overlaps(access.span)
            };
            state.unsettled.retain(|&(span, own, _)| !is_replaced(span, own));
            state.unsettled.push((access.span, counter, node.at));
        }
        if !is_new && facts.is(VALU) && scalars(role::READ).next().is_some() {
            state.read = scalars(role::MASK).fold(0, |all, it| all | bits(it.span));
        } else if !is_new {
            state.read &= !scalars(role::WRITTEN).fold(0, |all, it| all | bits(it.span));
        }
    }

    fn follow(&self, state: &mut State, edge: Edge<'_>, _: &mut Report) -> bool {
        if edge.from.flags.control() == Control::Call {
            let is_new = self.table.facts[edge.from.id].generation == Generation::Gfx1200;
            state.unsettled.clear();
            state.read = if is_new && self.table.graph.attached::<Compiled>().is_some() { !0 } else { state.read };
        }
        true
    }
}

impl Scalars<'_> {
    fn check(&self, state: &mut State, node: Node<'_>, facts: &Facts, report: &mut Report) {
        if state.unsettled.is_empty() {
            return;
        }
        let reads = || self.table.accesses(facts).iter().filter(|it| it.is(role::READ, file::SGPR | file::VCC));
        // The scalar ALU waits by itself for what the vector ALU writes.
        for access in reads()
            .filter(|it| facts.is(SALU) && (facts.generation != Generation::Gfx1200 || bits(it.span) & state.read != 0))
        {
            let settled = if access.file == file::VCC { Counter::VaVcc } else { Counter::VaSdst };
            if facts.generation == Generation::Gfx1200 || state.unsettled.iter().any(|it| it.0.overlaps(access.span)) {
                state.unsettled.retain(|(_, counter, _)| *counter != settled);
            }
        }
        // Neither a callee nor a caller knows what is unsettled here.
        let leaves = matches!(node.flags.control(), Control::Call | Control::Return)
            && !facts.is(ENDPGM)
            && facts.generation == Generation::Gfx1200
            && self.table.graph.attached::<Compiled>().is_some();
        let reader = |span: Span| reads().find(|it| it.span.overlaps(span));
        let (mut awaited, mut first) = ([false; 3], None::<(Option<&Access>, Counter, At)>);
        for &(span, counter, cause) in state.unsettled.iter().filter(|it| leaves || reader(it.0).is_some()) {
            awaited[counter as usize] = true;
            first = first.or(Some((reader(span), counter, cause)));
        }
        let Some((access, counter, cause)) = first else { return };
        report.add(|| {
            let (rule, unit) = match counter {
                _ if facts.generation != Generation::Gfx1200 => (&MASK_WRITE, "as a mask"),
                Counter::SaSdst => (&SGPR_SALU_WRITE, "before"),
                _ => (&SGPR_VALU_WRITE, "before"),
            };
            let action =
                access.map_or("leaves the function".into(), |it| format!("reads {}", register_name(it, &node.inst)));
            let name = facts.descriptor.mnemonic(node.inst.target());
            let found = Finding::new(rule, node.at, format!("{name} {action} before a write has settled")).common();
            let found = found.because(cause, format!("this writes a register that the vector ALU has read {unit}"));
            let counts =
                COUNTERS.iter().filter(|(it, _)| awaited[*it as usize]).map(|(_, name)| format!(" depctr_{name}(0)"));
            let text: alloc::string::String = ["s_waitcnt_depctr".into()].into_iter().chain(counts).collect();
            crate::cure::insert(found, &text, self.table.place(node.at, cause), self.set, node.inst.target())
        });
        state.unsettled.retain(|(_, counter, _)| !awaited[*counter as usize]);
    }
}
