//! Wait counters: no register is read or overwritten while its load may be pending.
//!
//! - The state is the operations that may be in flight, each with how many of its own order have started since.
//! - The join keeps those of either path, with the lower of those numbers.
//! - A step retires what the instruction waits for, checks its registers against the rest, and adds its own operation.
//!   After a fault it goes on as if the wait were there, so one missing wait is one finding.
//!
//! It knows no address, so of the order through memory it proves only that LDS is not read before anything can be
//! there. A call leaves nothing pending, unless it is of an idle helper. It does not know which register an index in
//! `m0` names.

mod operation;
mod pending;
mod report;

use alloc::vec::Vec;

use base::property as is;
use isa_core::flow::{self, Analysis, At, Edge, Entry, Graph, Node, Report, solve};
use isa_core::{Control, Flags, Half, InstructionSet, Rule};

use self::operation::{Operation, Operations, operations};
use self::pending::{Hold, InFlight, Key, Order, Pending, Way};
use crate::facts::kind::{BY_M0, CLAUSE, ENDPGM, FLAT, GDS, GETPC, LDS, STORE, VMEM, WAIT};
use crate::facts::{Access, Counter, Facts, Helpers, NO_WAIT, Span, Table, file, role};

static PENDING_READ: Rule = Rule::new(
    "pending-load-read",
    "A loaded register is read only after a wait for the load. A wait for N retires a load if N of its own order have \
     started since; a scalar load, and before GFX10 a flat one, needs 0. It is a warning if only some paths lack the \
     wait.",
)
.example(
    "gfx90a",
    "global_load_dword v0, v[2:3], off\nv_mov_b32 v1, v0",
    "global_load_dword v0, v[2:3], off\ns_waitcnt vmcnt(0)\nv_mov_b32 v1, v0",
);

rules! {
    PENDING_OVERWRITE = "pending-load-overwrite",
    "A loaded register is overwritten only after a wait for the load, or by a load that comes back after that one.",
    "gfx90a": "ds_read_b32 v0, v2", "s_waitcnt lgkmcnt(0)", "v_mov_b32 v0, 1";

    SOURCE_OVERWRITE = "pending-source-overwrite",
    "The sources of an export or a GDS access, and `exec`, are overwritten only after a wait on `expcnt`. On GFX6 the \
     same goes for the data of a store.",
    "gfx900": "exp mrt0 v0, v0, v0, v0", "s_waitcnt expcnt(0)", "v_mov_b32 v0, 1";

    PENDING_SHARED = "pending-load-to-lds",
    "Where loads from memory are all that has filled LDS, it is read only after a wait for the first of them.",
    "gfx942": "global_load_lds_dword v[0:1], off", "s_waitcnt vmcnt(0)", "ds_read_b32 v2, v3";

    PENDING_AT_RETURN = "pending-at-return",
    "A function waits for its loads before it returns through `s[30:31]`, since its caller takes nothing to be in \
     flight.",
    "gfx90a": "ds_read_b32 v0, v2", "s_waitcnt lgkmcnt(0)", "s_setpc_b64 s[30:31]";

    PENDING_AT_ENTRY = "pending-at-entry",
    "A function that a compiler has made waits for all but stores before it uses a register, since its caller need \
     not.",
    "gfx90a": ".ident \"cc\"\n.type f, @function\nf:", "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)", "s_setpc_b64 s[30:31]";
}

/// The rules that [`check`] applies.
pub static RULES: &[&Rule] =
    &[&PENDING_READ, &PENDING_OVERWRITE, &SOURCE_OVERWRITE, &PENDING_SHARED, &PENDING_AT_RETURN, &PENDING_AT_ENTRY];

/// Checks the wait counters of a graph. Its cures are instructions of `set`.
pub fn check(graph: &Graph, set: &InstructionSet, report: &mut Report) {
    let table = Table::new(graph);
    let operations: Vec<_> = graph
        .distinct()
        .zip(&table.facts)
        .map(|(inst, facts)| operations(&inst, facts, !graph.symbols().is_empty()))
        .collect();
    let counts = |node: Node<'_>| table.facts[node.id].counts != [NO_WAIT; 7] || operations[node.id][0].is_some();
    let helpers = Helpers::new(&table, counts);
    solve(graph, &Counters { callable: table.callable(), helpers, table, operations, set }, report);
}

/// Whether a function shows that the compiler has inserted its waits: it has some, and lacks no more than it has.
pub fn shows_waits(graph: &Graph, set: &InstructionSet) -> bool {
    let table = Table::new(graph);
    let (waits, mut report) = (graph.nodes().filter(|node| table.facts[node.id].is(WAIT)).count(), Report::default());
    if waits > 0 {
        check(graph, set, &mut report);
    }
    waits > 0 && report.findings().len() <= waits
}

struct Counters<'a> {
    table: Table<'a>,
    /// By id.
    operations: Vec<Operations>,
    callable: Vec<At>,
    helpers: Helpers,
    set: &'a InstructionSet,
}

/// The worst of what is in the way of an instruction.
#[derive(Clone, Copy)]
struct Conflict<'a> {
    pending: Pending,
    /// Nothing if the instruction returns.
    access: Option<&'a Access>,
}

impl Conflict<'_> {
    fn is_read(&self) -> bool {
        self.access.is_some_and(|access| access.role & role::READ != 0)
            && matches!(self.pending.key.hold, Hold::Result(_))
    }

    fn is_certain(&self) -> bool {
        self.pending.most != NO_WAIT
    }
}

impl Analysis for Counters<'_> {
    type State = InFlight;

    const FOLLOWS_CALLS: bool = true;

    fn unknown(&self) -> InFlight {
        InFlight::default()
    }

    fn enter(&self, entry: &Entry) -> Option<InFlight> {
        let is_start = !entry.is_called && !entry.is_named && (entry.is_exported || entry.at == At(0));
        let mut state = InFlight { is_blank: is_start, ..InFlight::default() };
        if let Some(facts) = self.table.at(entry.at).filter(|_| self.callable.binary_search(&entry.at).is_ok()) {
            state.is_blank = false;
            for counter in
                Counter::ALL.into_iter().filter(|it| *it != Counter::Stores).map(|it| it.on(facts.generation))
            {
                state.add(Key { span: Span::ARGUMENTS, counter, order: Order::None, hold: Hold::Caller }, entry.at);
            }
        }
        Some(state)
    }

    fn join(&self, state: &mut InFlight, other: &InFlight) -> bool {
        state.join(other)
    }

    #[inline]
    fn step(&self, state: &mut InFlight, node: Node<'_>, report: &mut Report) {
        let facts = &self.table.facts[node.id];
        if !state.all.is_empty() {
            if facts.counts != [NO_WAIT; 7] {
                state.wait(&facts.counts);
            } else if node.inst.is(is::AWAITS_BARRIER) {
                state.all.retain(|it| self.table.at(it.cause).is_none_or(|cause| cause.files[1] != file::SCC));
            }
            self.check(state, node, facts, report);
        }
        for operation in self.operations[node.id].iter().flatten() {
            state.start(operation.counter, operation.order, operation.limit);
            let (roles, files) = match operation.hold {
                Hold::Source if facts.is(VMEM) => (role::DATA, file::VECTOR),
                Hold::Source => (role::READ, file::VECTOR | file::EXEC),
                _ => (role::WRITTEN, !0),
            };
            for &Access { span, .. } in self.table.accesses(facts).iter().filter(|it| it.is(roles, files)) {
                state.add(
                    Key { span, counter: operation.counter, order: operation.order, hold: operation.hold },
                    node.at,
                );
            }
        }
        if state.is_blank && node.inst.is(is::AWAITS_BARRIER) {
            // Another wave may have filled it.
            state.is_blank = false;
        } else if facts.is(STORE) && facts.is(LDS | FLAT | BY_M0) {
            self.fill_shared(state, node, facts);
        }
    }

    fn follow(&self, state: &mut InFlight, edge: Edge<'_>, _: &mut Report) -> bool {
        if edge.way == flow::Way::Call {
            state.is_in_helper = true;
        } else if edge.from.flags.control() == Control::Call && !self.helpers.are_called_at(edge.from.at) {
            *state = InFlight { is_in_helper: state.is_in_helper, ..InFlight::default() };
        }
        true
    }
}

impl Counters<'_> {
    /// Notes an instruction that may write LDS.
    fn fill_shared(&self, state: &mut InFlight, node: Node<'_>, facts: &Facts) {
        let was_blank = core::mem::take(&mut state.is_blank);
        match self.operations[node.id][0].filter(|_| facts.is(VMEM) && facts.is(BY_M0)) {
            Some(Operation { counter, order, .. }) if was_blank => {
                state.add(Key { span: Span::NONE, counter, order, hold: Hold::Shared }, node.at);
            }
            Some(_) => {}
            None => state.all.retain(|it| it.key.hold != Hold::Shared),
        }
    }

    /// Checks an instruction, and with it those that no wait can be put among.
    fn check(&self, state: &mut InFlight, node: Node<'_>, facts: &Facts, report: &mut Report) {
        let bound = if facts.is(CLAUSE | GETPC) { self.table.bound_to(node) } else { 0 };
        let rest = (1..=bound).filter_map(|step| self.table.graph.node(At(node.at.0 + step)));
        let rest = rest.take_while(|it| !self.table.facts[it.id].is(WAIT));
        let (mut needed, mut worst) = ([NO_WAIT; 7], None::<(Node<'_>, Conflict<'_>)>);
        let mut at_fault = Vec::new();
        for victim in [node].into_iter().chain(rest) {
            self.conflicts(state, victim, |conflict| {
                if conflict.pending.is_covered && !(conflict.is_read() && conflict.is_certain()) {
                    return;
                }
                at_fault.push(conflict.pending);
                let count = &mut needed[conflict.pending.key.counter as usize];
                *count = conflict.pending.fewest.min(*count);
                let rank = |it: &Conflict<'_>| (it.is_read() && it.is_certain(), it.is_read(), !it.pending.fewest);
                if worst.is_none_or(|(_, worst)| rank(&conflict) > rank(&worst)) {
                    worst = Some((victim, conflict));
                }
            });
        }
        if let Some((victim, conflict)) = worst {
            // A cure holds wherever a flat load has gone.
            if needed[Counter::Loads as usize] != NO_WAIT
                && state.all.iter().any(|it| it.key.hold == Hold::Result(Way::Flat))
            {
                (needed[Counter::Loads as usize], needed[Counter::Local as usize]) = (0, 0);
            }
            report.add(|| {
                let mut found = self.finding(node, victim, conflict, &needed);
                // The earlier cure comes first, and may well do for both.
                found.cure.take_if(|_| at_fault.iter().all(|it| it.is_covered));
                found
            });
            match conflict.is_read() && conflict.is_certain() {
                true => state.wait(&needed),
                false => state.cover(&needed, |it| at_fault.contains(it)),
            }
        }
    }

    #[inline]
    fn conflicts<'a>(&'a self, state: &InFlight, node: Node<'_>, mut found: impl FnMut(Conflict<'a>)) {
        let facts = &self.table.facts[node.id];
        if node.flags.contains(Flags::RETURN)
            && !node.flags.contains(Flags::CALL)
            && !facts.is(ENDPGM)
            && !state.is_in_helper
        {
            state.all.iter().for_each(|&pending| found(Conflict { pending, access: None }));
        }
        if facts.is(LDS) && !facts.is(GDS) && node.flags.contains(Flags::LOAD) {
            // Any of the later loads may be the one that is meant, so the cure waits for all.
            let first = state.all.iter().filter(|it| it.key.hold == Hold::Shared);
            first.for_each(|it| found(Conflict { pending: Pending { fewest: 0, ..*it }, access: None }));
        }
        let follows = |earlier: Way| match (earlier, self.operations[node.id][0].map(|own| own.hold)) {
            (Way::Load | Way::Flat, Some(Hold::Result(Way::Flat))) | (Way::Flat, Some(Hold::Result(Way::Load))) => true,
            (_, own) => earlier != Way::Own && own == Some(Hold::Result(earlier)) && !facts.is(FLAT),
        };
        for access in self.table.accesses(facts) {
            let span = if access.role & role::NARROW != 0 && access.span.end - access.span.start == 2 {
                access.span.half(Half::Low)
            } else {
                access.span
            };
            for &pending in state.all.iter().take_while(|it| it.key.span.start < span.end) {
                let is_fault = match pending.key.hold {
                    _ if pending.key.span.end <= span.start => false,
                    Hold::Result(way) => access.role & role::READ != 0 || !follows(way),
                    Hold::Source => access.role & role::WRITTEN != 0,
                    Hold::Caller => true,
                    Hold::Shared => false,
                };
                if is_fault {
                    found(Conflict { pending, access: Some(access) });
                }
            }
        }
    }
}
