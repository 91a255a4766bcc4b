//! An exported function gives back `sp`, `ra` and the callee-saved registers as it found them.
//!
//! The state is a [`Frame`]: what each register holds in terms of the values at the entry, and where on the stack those
//! are saved. A join keeps what both paths agree on, and marks the rest as changed. A step follows sums, loads and
//! stores, and checks a return or a tail call.
//!
//! It is silent about a value that comes from outside the frame, as in `longjmp`, and about everything where `sp` or
//! the return address does, or where `sp` has moved by unknown amounts both ways. It gives up a path at a call that
//! links another register than `ra`, and at a computed jump. It does not prove that callees keep the convention, nor
//! that a store through some other pointer spares the saves.

mod effect;
mod frame;

use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};

use isa_core::flow::{
    Analysis, At, Check, Compiled, Destination, Edge, ElfFlags, Entry, Finding, Graph, Node, Report, Way, solve,
};
use isa_core::{Context, Control, Rule};

use crate::convention::{is_exit, is_exported_function};
use base::feature::D;
use effect::{
    ARGUMENT_RESULTS, Action, Address, Effect, FIRST_SAVED, Index, RA, SAVED, SAVED_FLOATS, SP, Set, ZERO, members,
    register, register_bytes,
};
use frame::{Frame, Value};

static STACK: Rule =
    Rule::new("restores-stack-pointer", "An exported function returns with the `sp` that it was given.")
        .warning()
        .example(
            "rv64i",
            ".globl f\nf:\naddi sp, sp, -16\nret",
            ".globl f\nf:\naddi sp, sp, -16\naddi sp, sp, 16\nret",
        );

static RETURN_ADDRESS: Rule = Rule::new(
    "restores-return-address",
    "An exported function returns to the address that it was given in `ra`. A call overwrites that.",
)
.warning()
.example("rv64i", ".globl f\nf:\ncall g\nret", ".globl f\nf:\ntail g");

static INTEGERS: Rule =
    Rule::new("restores-saved-register", "An exported function gives back `s0` to `s11` as it found them.")
        .warning()
        .example("rv64i", ".globl f\nf:\nli s1, 1\nret", ".globl f\nf:\nli t1, 1\nret");

static FLOATS: Rule = Rule::new(
    "restores-saved-float",
    "An exported function gives back `fs0` to `fs11` as it found them. Under a soft-float ABI it need not, but only an \
     ELF file says which ABI it has.",
)
.warning()
.example("rv64g", ".globl f\nf:\nfmv.d fs0, fa0\nret", ".globl f\nf:\nfmv.d ft0, fa0\nret");

/// Each exported function restores `sp`, `ra` and the callee-saved registers.
pub static SAVED_REGISTERS: Check = Check::new(run, &[&STACK, &RETURN_ADDRESS, &INTEGERS, &FLOATS]);

/// The fields of an ELF header's flags that give the ABI.
const FLOAT_ABI: u32 = 0b110;
const EMBEDDED_ABI: u32 = 0b1000;

#[derive(Clone, Copy, PartialEq)]
enum Start {
    None,
    Local,
    Exported,
}

#[derive(Clone)]
struct State {
    /// Nothing, on a path that has been given up.
    frame: Option<Frame>,
    /// Whether it starts in mid-function, where `sp` and `ra` say nothing, to find the path from a cause.
    is_partial: bool,
}

struct Saves<'a> {
    graph: &'a Graph,
    /// By position, whether a function starts there.
    starts: Vec<Start>,
    /// The callee-saved integer registers.
    saved: Set,
    /// How many bytes of a float are callee-saved, if the file says.
    float_bytes: Option<u8>,
    is_compiled: bool,
    /// Whether a compiler's functions and the cases of its jump tables may have lost their names.
    may_hide_entries: bool,
}

fn run(graph: &Graph, report: &mut Report) {
    if !graph.symbols().iter().any(|symbol| symbol.is_exported) {
        return;
    }
    let mut starts = vec![Start::None; graph.len()];
    graph.symbols().iter().filter(|it| it.is_function).for_each(|it| starts[it.at.index()] = Start::Local);
    for symbol in graph.symbols().iter().filter(|it| is_exported_function(graph, it)) {
        starts[symbol.at.index()] = Start::Exported;
    }
    let flags = graph.attached::<ElfFlags>().map(|flags| flags.0);
    let is_compiled = graph.attached::<Compiled>().is_some();
    let saves = Saves {
        graph,
        starts,
        saved: if flags.is_some_and(|flags| flags & EMBEDDED_ABI != 0) { FIRST_SAVED } else { SAVED },
        float_bytes: flags.map(|flags| [0, 4, 8, 16][(flags & FLOAT_ABI) as usize >> 1]),
        is_compiled,
        may_hide_entries: is_compiled && flags.is_some(),
    };
    solve(graph, &saves, report);
}

impl Analysis for Saves<'_> {
    type State = State;

    fn unknown(&self) -> State {
        State { frame: None, is_partial: false }
    }

    fn enter(&self, entry: &Entry) -> Option<State> {
        let is_checked = self.starts[entry.at.index()] == Start::Exported;
        is_checked.then(|| State { frame: Some(Frame::at_entry()), is_partial: false })
    }

    fn before_cause(&self) -> State {
        State { frame: Some(Frame::at_entry()), is_partial: true }
    }

    /// [`follow`](Self::follow) lets no path come here that has been given up.
    fn join(&self, state: &mut State, other: &State) -> bool {
        match (&mut state.frame, &other.frame) {
            (Some(own), Some(new)) => own.join(new),
            (own @ None, Some(new)) => own.replace(new.clone()).is_none(),
            (_, None) => false,
        }
    }

    fn step(&self, state: &mut State, node: Node<'_>, report: &mut Report) {
        let Some(frame) = &mut state.frame else { return };
        let effect = Effect::of(node);
        if !self.apply(frame, effect, node) {
            state.frame = None;
            return;
        }
        let through = match effect.action {
            Action::Jump(through) => through,
            Action::Pop(..) if node.flags.control() == Control::Return => Some(RA),
            _ => return,
        };
        match (self.graph.destination(node.at), through) {
            (Some(Destination::Outside), _) => self.check_tail_call(state, node, report),
            (None, Some(through)) => self.check_return(state, node, through, report),
            _ => {}
        }
    }

    fn follow(&self, state: &mut State, Edge { from, to, way, .. }: Edge<'_>, report: &mut Report) -> bool {
        match self.starts[to.index()] {
            _ if is_exit(self.graph, from) => false,
            Start::None => state.frame.is_some(),
            // A compiler lets a function run into the next only where it knows that control never comes.
            _ if way == Way::Next && self.is_compiled => false,
            Start::Local => state.frame.is_some(),
            Start::Exported => {
                self.check_tail_call(state, from, report);
                false
            }
        }
    }
}

impl Saves<'_> {
    /// Tells whether the path can be followed further.
    fn apply(&self, frame: &mut Frame, Effect { action, reads, writes }: Effect, node: Node<'_>) -> bool {
        let at = node.at;
        match action {
            // An address that is being formed in `ra` is meant to be gone to.
            Action::NearAddress if writes == 1 << RA => frame.set(RA, Value::Foreign, at),
            Action::Sum { .. } | Action::Other if writes & reads == 1 << RA && frame.get(RA) == Value::Foreign => {}
            Action::Sum { left, right, constant, subtracts, is_word } => {
                let sum = sum(frame.get(left), frame.get(right), constant, subtracts);
                let sum = sum.filter(|sum| !is_word || matches!(sum, Value::Entry(ZERO, _)));
                members(writes).for_each(|to| frame.set(to, sum.unwrap_or(Value::Changed), at));
            }
            Action::Load(address, bytes) => load(frame, address, bytes, writes, at),
            Action::Store(address, bytes, registers) => {
                return self.store(frame, address, bytes, registers, &node.inst);
            }
            Action::Push(registers, bytes, size) => {
                let has_room = self.store(frame, below_stack(registers, bytes), bytes, registers, &node.inst);
                move_stack(frame, -size, at);
                return has_room;
            }
            Action::Pop(registers, bytes, size) => {
                move_stack(frame, size, at);
                load(frame, below_stack(registers, bytes), bytes, registers, at);
            }
            Action::OtherLoad => members(writes).for_each(|to| frame.set(to, Value::Foreign, at)),
            Action::Call(None) => members(ARGUMENT_RESULTS).for_each(|to| frame.set(to, Value::Changed, at)),
            Action::Call(Some(RA)) => self.call(frame, at),
            Action::Call(Some(_)) => return false,
            // A loop that compares `sp`, as one that probes the stack does, leaves it anywhere.
            Action::Jump(None) if reads & 1 << SP != 0 => frame.set(SP, Value::Changed, at),
            Action::Jump(_) => {}
            Action::NearAddress | Action::Other => {
                members(writes).for_each(|to| frame.change(to, at));
                frame.stash(reads & !writes);
            }
        }
        true
    }

    fn store(&self, frame: &mut Frame, address: Address, bytes: u8, registers: Set, inst: &Context<'_>) -> bool {
        if registers == 0 {
            return frame.store(address, bytes, None, false);
        }
        let usual = if inst.has(D) && !self.is_compiled { 8 } else { 4 };
        let whole =
            if registers & SAVED_FLOATS == 0 { register_bytes(inst) } else { self.float_bytes.unwrap_or(usual) };
        in_turn(address, bytes, registers)
            .all(|(from, address)| frame.store(address, bytes, Some(from), bytes >= whole))
    }

    fn call(&self, frame: &mut Frame, at: At) {
        // A function in the same file may be known to spare a temporary.
        let is_inside = matches!(self.graph.destination(at), Some(Destination::Inside(_)));
        for index in members(0xffff_ffff & !(SAVED | 1 << ZERO | 1 << SP)) {
            let may_be_spared =
                is_inside && (ARGUMENT_RESULTS | 1 << RA) >> index & 1 == 0 && frame.get(index).is_worth_saving();
            frame.set(index, if may_be_spared { Value::Foreign } else { Value::Changed }, at);
        }
        if !is_inside {
            frame.drop_below_stack();
        }
    }

    fn check_return(&self, state: &State, node: Node<'_>, through: Index, report: &mut Report) {
        let Some(frame) = &state.frame else { return };
        if through != RA && frame.get(through) != Value::Entry(RA, 0) {
            return;
        }
        // This is what code looks like that merely lies after a call that never returns.
        if self.may_hide_entries && !state.is_partial && frame.get(SP) != Value::Entry(SP, 0) && frame.has_lost(RA) {
            return;
        }
        let goes_elsewhere = frame.get(through) == Value::Foreign;
        match frame.get(SP) {
            Value::Uneven => report.add(|| stack_finding(frame, node, "returns with an `sp` that depends on the path")),
            Value::Lowered if !self.is_compiled => {
                report.add(|| stack_finding(frame, node, "returns without adding back what it took from `sp`"))
            }
            Value::Entry(SP, offset) if offset != 0 && (!goes_elsewhere || state.is_partial) => {
                report.add(|| stack_is_off(frame, node, "returns", offset));
            }
            _ => {}
        }
        if state.is_partial || frame.get(SP).is_on_stack() && !goes_elsewhere {
            self.check_registers(frame, node, "returns", through == RA, report);
        }
    }

    fn check_tail_call(&self, state: &State, node: Node<'_>, report: &mut Report) {
        const LEAVES: &str = "goes on to another function";
        let Some(frame) = state.frame.as_ref().filter(|_| !self.graph.jumps_for_good(node.at)) else { return };
        let has_reloaded_ra = || {
            let effect = self.graph.node(frame.writer(RA)).map(Effect::of);
            frame.get(RA) == Value::Entry(RA, 0)
                && effect.is_some_and(|it| it.writes >> RA & 1 != 0)
                && frame.has_saved(1 << RA)
        };
        match frame.get(SP) {
            _ if state.is_partial => self.check_registers(frame, node, LEAVES, true, report),
            Value::Entry(SP, 0) if frame.get(RA) != Value::Foreign => {
                self.check_registers(frame, node, LEAVES, true, report)
            }
            // A jump may hand its frame on by some convention of its own, but not after an epilogue has begun.
            Value::Entry(SP, offset) if has_reloaded_ra() => report.add(|| stack_is_off(frame, node, LEAVES, offset)),
            _ => {}
        }
    }

    fn check_registers(&self, frame: &Frame, node: Node<'_>, leaves: &str, needs_ra: bool, report: &mut Report) {
        // Only under a hard-float ABI does a compiler save any float.
        let saves_floats =
            self.float_bytes.map_or_else(|| !self.is_compiled || frame.has_saved(SAVED_FLOATS), |bytes| bytes > 0);
        let floats = if saves_floats { SAVED_FLOATS } else { 0 };
        for (rule, registers) in
            [(&RETURN_ADDRESS, Set::from(needs_ra) << RA), (&INTEGERS, self.saved), (&FLOATS, floats)]
        {
            let lost = || members(registers).filter(|index| frame.has_lost(*index));
            let Some(first) = lost().next() else { continue };
            report.add(|| {
                let name = |index| register(index).display(node.inst.target().arch()).to_string();
                let names = lost().map(name).collect::<Vec<_>>().join("`, `");
                Finding::new(rule, node.at, format!("{leaves} without restoring `{names}`"))
                    .because(frame.writer(first), format!("this leaves another value in `{}`", name(first)))
            });
        }
    }
}

fn stack_finding(frame: &Frame, node: Node<'_>, message: &str) -> Finding {
    Finding::new(&STACK, node.at, message).because(frame.writer(SP), "this moves it")
}

fn stack_is_off(frame: &Frame, node: Node<'_>, leaves: &str, offset: i32) -> Finding {
    let side = if offset < 0 { "low" } else { "high" };
    stack_finding(frame, node, &format!("{leaves} with `sp` {} bytes too {side}", offset.unsigned_abs()))
}

fn sum(left: Value, right: Value, constant: i32, subtracts: bool) -> Option<Value> {
    let (base, added) = match (left, right) {
        (base, Value::Entry(ZERO, added)) => (base, if subtracts { added.checked_neg()? } else { added }),
        (Value::Entry(ZERO, added), base) if !subtracts => (base, added),
        (Value::Entry(SP, ..=0), Value::Changed) if subtracts => return Some(Value::Lowered),
        _ => return None,
    };
    match (base, added.checked_add(constant)?) {
        (Value::Entry(first, offset), added) => Some(Value::Entry(first, offset.checked_add(added)?)),
        (Value::Uneven | Value::Lowered, _) | (_, 0) => Some(base),
        _ => None,
    }
}

fn move_stack(frame: &mut Frame, by: i32, at: At) {
    frame.set(SP, sum(frame.get(SP), frame.get(ZERO), by, false).unwrap_or(Value::Changed), at);
}

/// Where a list of registers starts, that ends at `sp`.
fn below_stack(registers: Set, bytes: u8) -> Address {
    (SP, -(registers.count_ones() as i32) * i32::from(bytes))
}

/// Each register with its address, from the lowest of both.
fn in_turn((base, first): Address, bytes: u8, registers: Set) -> impl Iterator<Item = (Index, Address)> {
    members(registers).zip(0..).map(move |(index, nth)| (index, (base, first.saturating_add(nth * i32::from(bytes)))))
}

fn load(frame: &mut Frame, address: Address, bytes: u8, registers: Set, at: At) {
    for (to, address) in in_turn(address, bytes, registers) {
        match frame.load(address, bytes, to) {
            Some(value) => frame.set(to, value, at),
            None => frame.change(to, at),
        }
    }
}
