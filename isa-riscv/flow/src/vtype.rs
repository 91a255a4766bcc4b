//! Each vector instruction is legal under every `vtype` that can reach it.
//!
//! The state is the set of types that may be in force, each with an instruction that sets it; a call that may have lost
//! the type; and whether it may be unknown. A join is their union. A step checks an instruction under each type, or
//! replaces the set. States flow into the graph's own functions, since helpers often run under their caller's type.
//!
//! It takes every path to be possible, so a fault on only some is a warning. It proves nothing where the type is
//! unknown: at an entry, after `vsetvl`, and after a helper that may set it. Of `vl` it knows only a constant that
//! `vsetivli` gives.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::cell::Cell;

use isa_core::flow::{Analysis, At, Check, Destination, Edge, Finding, Graph, Node, Report, Way, solve};
use isa_core::{Context, Control, Operand, Rule, Violation};

use crate::convention::{is_exit, link};
use base::feature::ZVE32X;
use base::operand::{Lmul, Sew, Vtype};
use base::property::SYSTEM_CALL;
use base::reg::{RA, VTYPE, ZERO};
use vector::rules::{RULES, group_size, least_length, violation_under};

static LOST: Rule = Rule::new(
    "vector-type-lost",
    "After a call or a system call, `vl` and `vtype` are set again before they are used. Neither is preserved.",
)
.warning()
.example(
    "rv64gcv",
    "vsetivli zero, 4, e32, m1, ta, ma\ncall g\nvle32.v v8, (a0)",
    "call g\nvsetivli zero, 4, e32, m1, ta, ma\nvle32.v v8, (a0)",
);

static RATIO: Rule = Rule::new(
    "vector-length-kept",
    "`vsetvli zero, zero` keeps `vl`, so it keeps the ratio of SEW to LMUL. A change is reserved, and may set \
     `vill`.",
)
.warning()
.example(
    "rv64gcv",
    "vsetvli t0, a0, e8, m1, ta, ma\nvsetvli zero, zero, e32, m1, ta, ma",
    "vsetvli t0, a0, e8, m1, ta, ma\nvsetvli zero, zero, e32, m4, ta, ma",
);

static WHOLE_GROUPS: Rule = Rule::new(
    "vector-length-in-groups",
    "For a cryptographic instruction, `vl` is a whole number of element groups. Any other length is reserved.",
)
.warning()
.example(
    "rv64gcv_zvkned",
    "vsetivli zero, 2, e32, m1, ta, ma\nvaesz.vs v1, v2",
    "vsetivli zero, 4, e32, m1, ta, ma\nvaesz.vs v1, v2",
);

static IMPOSSIBLE: Rule = Rule::new(
    "vector-no-type",
    "Some `vtype` of the subtarget allows the instruction. This is checked where the one in force is unknown.",
)
.warning()
.example("rv64i_zve32x", "vzext.vf8 v1, v2", "vzext.vf4 v1, v2");

static ALL_RULES: [&Rule; 4 + RULES.len()] = {
    let (mut all, own) = ([&LOST; 4 + RULES.len()], [&LOST, &RATIO, &WHOLE_GROUPS, &IMPOSSIBLE]);
    let (first, rest) = all.split_at_mut(RULES.len());
    first.copy_from_slice(RULES);
    rest.copy_from_slice(&own);
    all
};

/// Each vector instruction is legal under every `vtype` that can reach it.
pub static VECTOR_TYPE: Check = Check::new(run, &ALL_RULES);

/// A type without its policies, which no rule reads. It is below 32, and one stands for all that are reserved.
#[derive(Clone, Copy, PartialEq)]
struct Shape(Vtype);

impl Shape {
    const RESERVED: Self = Self(Vtype(4));

    fn of(vtype: Vtype) -> Self {
        vtype.shape().map_or(Self::RESERVED, |(sew, lmul)| Self(Vtype::new(sew, lmul)))
    }

    /// The base-two logarithm of SEW over LMUL.
    fn ratio(self) -> Option<i8> {
        self.0.shape().map(|(sew, lmul)| sew.log2() - lmul.log2())
    }

    fn words(self) -> String {
        let name = |(sew, lmul): (Sew, Lmul)| format!("{sew:?}, {lmul:?}").to_lowercase();
        self.0.shape().map_or_else(|| "a reserved type".to_string(), name)
    }
}

/// What an instruction has to do with `vtype`.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    None,
    Reads,
    Sets(Shape),
    SetsKeepingLength(Shape),
    SetsFromRegister,
}

impl Part {
    fn of(inst: &Context<'_>) -> Self {
        let (descriptor, target) = (inst.descriptor(), inst.target());
        // MIR's settings call their input `length`.
        let is_zero = |name: &str| inst.get(name) == ZERO.value();
        if !inst.has(ZVE32X) {
            Self::None
        } else if descriptor.implicit_defs(target).any(|reg| reg == VTYPE) {
            match Vtype::from_value(inst.get("vtype")).map(Shape::of) {
                Some(shape) if is_zero("rd") && (is_zero("rs1") || is_zero("length")) => Self::SetsKeepingLength(shape),
                Some(shape) => Self::Sets(shape),
                None => Self::SetsFromRegister,
            }
        } else if descriptor.implicit_uses(target).any(|reg| reg == VTYPE) {
            Self::Reads
        } else {
            Self::None
        }
    }
}

#[derive(Clone, Default)]
struct State {
    /// No shape is here twice.
    settings: Vec<(Shape, At)>,
    lost: Option<At>,
    may_be_unknown: bool,
}

struct Tracker<'a, F> {
    graph: &'a Graph,
    /// By id, as is the next.
    parts: &'a [Part],
    /// A bit for each shape that the instruction has been found legal under.
    legal: Vec<Cell<u32>>,
    /// The positions that have an exported symbol, in order.
    exported: Vec<At>,
    /// Whether the function at a position may change the type.
    may_change: F,
}

fn run(graph: &Graph, report: &mut Report) {
    let has_vectors = graph.targets().iter().any(|target| target.has(ZVE32X));
    let parts = if has_vectors { graph.table(Part::of) } else { Vec::new() };
    if !parts.iter().any(|part| matches!(part, Part::Reads | Part::SetsKeepingLength(_))) {
        return;
    }
    let may_change = graph.leads_to(|at| {
        graph.node(at).is_none_or(|node| match node.flags.control() {
            Control::Next => !matches!(parts[node.id], Part::None | Part::Reads) || graph.runs_off(at),
            Control::Return => graph.destination(at) == Some(Destination::Outside),
            Control::Stop => false,
            _ => !matches!(graph.destination(at), Some(Destination::Inside(_))),
        })
    });
    let legal = vec![Cell::new(0); parts.len()];
    let exported = graph.symbols().iter().filter(|symbol| symbol.is_exported).map(|symbol| symbol.at).collect();
    solve(graph, &Tracker { graph, parts: &parts, legal, exported, may_change }, report);
}

impl<F: Fn(At) -> bool> Analysis for Tracker<'_, F> {
    type State = State;

    const FOLLOWS_CALLS: bool = true;

    fn unknown(&self) -> State {
        State { may_be_unknown: true, ..State::default() }
    }

    fn join(&self, state: &mut State, other: &State) -> bool {
        let size = |it: &State| (it.settings.len(), it.lost.is_some(), it.may_be_unknown);
        let before = size(state);
        for setting in &other.settings {
            if state.settings.iter().all(|(shape, _)| *shape != setting.0) {
                state.settings.push(*setting);
            }
        }
        state.lost = state.lost.or(other.lost);
        state.may_be_unknown |= other.may_be_unknown;
        size(state) != before
    }

    fn step(&self, state: &mut State, node: Node<'_>, report: &mut Report) {
        let part = self.parts[node.id];
        let finding = match part {
            Part::None => return,
            Part::Reads => self.check_use(state, node).or_else(|| lost(state, node)),
            Part::SetsKeepingLength(shape) => check_ratio(state, node, shape).or_else(|| lost(state, node)),
            Part::Sets(_) | Part::SetsFromRegister => None,
        };
        finding.into_iter().for_each(|finding| report.add(|| finding));
        match part {
            Part::Sets(shape) | Part::SetsKeepingLength(shape) => {
                state.settings.clear();
                state.settings.push((shape, node.at));
                (state.lost, state.may_be_unknown) = (None, false);
            }
            Part::SetsFromRegister => *state = self.unknown(),
            _ => {
                // One warning is enough for a call.
                state.may_be_unknown |= state.lost.take().is_some();
                if state.may_be_unknown {
                    report.leave_out();
                }
            }
        }
    }

    fn follow(&self, state: &mut State, Edge { from, way, .. }: Edge<'_>, _: &mut Report) -> bool {
        if way != Way::Next || from.flags.control() != Control::Call {
            return true;
        } else if is_exit(self.graph, from) {
            return false;
        }
        let (link, lost) = (link(&from.inst), State { lost: Some(from.at), ..State::default() });
        let is_standard = link == Some(RA.reg());
        let helper = match self.graph.destination(from.at) {
            Some(Destination::Inside(to)) if !is_standard || self.exported.binary_search(&to).is_err() => Some(to),
            _ => None,
        };
        match helper {
            Some(helper) if (self.may_change)(helper) => *state = self.unknown(),
            None if is_standard || from.inst.is(SYSTEM_CALL) => *state = lost,
            None if link.is_some() => *state = self.unknown(),
            // A debugger too leaves it as it was.
            _ => {}
        }
        true
    }
}

impl<F> Tracker<'_, F> {
    fn violation(&self, node: Node<'_>, Shape(vtype): Shape) -> Option<Violation> {
        let (legal, bit) = (&self.legal[node.id], 1 << vtype.0);
        if legal.get() & bit != 0 {
            return None;
        }
        let violation = violation_under(&node.inst, vtype);
        legal.set(legal.get() | if violation.is_none() { bit } else { 0 });
        violation
    }

    fn check_use(&self, state: &State, node: Node<'_>) -> Option<Finding> {
        let faults =
            || state.settings.iter().filter_map(|&(shape, at)| Some((self.violation(node, shape)?, shape, at)));
        let Some((violation, shape, setter)) = faults().min_by_key(|(violation, ..)| !violation.is_error()) else {
            return match state.settings.is_empty() {
                true => self.check_any_type(node),
                false => state.settings.iter().find_map(|setting| self.check_length(node, *setting)),
            };
        };
        let traps = faults().filter(|(violation, ..)| violation.is_error()).count();
        let always_traps = traps == state.settings.len() && state.lost.is_none() && !state.may_be_unknown;
        // What is wrong under every type has been said of the instruction itself.
        if node.inst.violations().any(|own| own.is_error() || !always_traps) {
            return None;
        }
        let is_only_one = state.settings.len() == 1 && state.lost.is_none() && !state.may_be_unknown;
        let cause = format!("this sets {}{}", shape.words(), if is_only_one { "" } else { ", on one path" });
        let finding = Finding::new(violation.rule(), node.at, violation.to_string());
        Some(finding.because(setter, cause).warning_unless(always_traps))
    }

    fn check_any_type(&self, node: Node<'_>) -> Option<Finding> {
        let allows = |bits: u16| self.violation(node, Shape(Vtype(bits))).is_none_or(|it| !it.is_error());
        let is_possible = self.legal[node.id].get() != 0 || (0..32).any(allows);
        if is_possible || node.inst.violations().next().is_some() {
            return None;
        }
        let sample = Shape(Vtype::new(Sew::E32, Lmul::M1));
        let help = format!("under {}: {}", sample.words(), self.violation(node, sample)?);
        Some(Finding::new(&IMPOSSIBLE, node.at, "no vtype of the subtarget allows this instruction").help(help))
    }

    fn check_length(&self, node: Node<'_>, (shape, setter): (Shape, At)) -> Option<Finding> {
        let size = Some(group_size(&node.inst)).filter(|size| *size > 1)?;
        let length = u32::try_from(self.graph.node(setter)?.inst.get("length").int()?).ok()?;
        let (sew, lmul) = shape.0.shape()?;
        let is_granted = length <= least_length(&node.inst, sew.log2(), lmul.log2());
        (is_granted && length % size != 0).then(|| {
            Finding::new(&WHOLE_GROUPS, node.at, format!("this needs a length that is a multiple of {size}"))
                .because(setter, format!("this sets a length of {length}"))
        })
    }
}

fn lost(state: &State, node: Node<'_>) -> Option<Finding> {
    let finding = |call| {
        Finding::new(&LOST, node.at, "this depends on a vtype that a call may have changed")
            .because(call, "this need not preserve vl and vtype")
    };
    state.lost.map(|call| finding(call).help("set both again after the call"))
}

fn check_ratio(state: &State, node: Node<'_>, new: Shape) -> Option<Finding> {
    let ratio = new.ratio()?;
    let (old, setter) = state.settings.iter().find(|(old, _)| old.ratio() != Some(ratio))?;
    let message = format!("this keeps the length, but {} changes the ratio of SEW to LMUL", new.words());
    let finding = Finding::new(&RATIO, node.at, message).because(*setter, format!("this sets {}", old.words()));
    Some(finding.help("give the length again, or change SEW and LMUL by the same factor"))
}
