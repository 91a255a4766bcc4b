//! Follows the registers that a kernel starts with.
//!
//! The state is the low registers that no path has written yet, and a join keeps those that both sides have. A step
//! reports a read of one that a descriptor could set and this one does not, and a load past the kernel's arguments
//! through the pointer that it started with. It does not follow a copy of that pointer, tell the packed numbers of a
//! work-item apart, or go on after a call or an indexed move.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base::feature::{GFX8_INSTS, GFX11_INSTS, GFX90A_INSTS};
use base::reg::{Scalar, Vector};
use base::{SGPRS, reg};
use isa_core::descriptor::OperandInfo;
use isa_core::flow::{Analysis, Entry, Finding, Graph, Node, Report, solve};
use isa_core::{Flags, Reg};

use super::Starts;
use super::effect::{is_address, is_idle_comparison, makes_address};
use super::usage::{FIRST_VECTOR, Low, Usage, low, registers};
use crate::rules::{ENTRY_REGISTER, KERNARG_SIZE};
use crate::{Descriptor, Field, Kernel};

/// The user registers that the hardware can load, and the system registers after them.
const MOST_SET: u64 = 16 + 5;
/// The arguments are aligned to this, so a load that is wider than they are cannot fault within it.
const KERNARG_ALIGNMENT: u64 = 16;

#[derive(Clone, Copy, Default)]
struct State<'a> {
    kernel: Option<&'a Kernel>,
    /// What the descriptor leaves unset, and no path has written or been blamed for.
    unset: Low,
    /// What still holds the pointer to the arguments.
    pointer: Low,
}

struct Entries<'a> {
    graph: &'a Graph,
    starts: &'a Starts<'a>,
    usages: &'a [Usage],
}

pub(super) fn check(graph: &Graph, starts: &Starts<'_>, usages: &[Usage], report: &mut Report) {
    solve(graph, &Entries { graph, starts, usages }, report);
}

/// The fields that set scalar registers, each with those.
fn layout(descriptor: &Descriptor) -> impl Iterator<Item = (Field, Scalar)> {
    let (mut user, mut system) = (0, descriptor.get(Field::UserSgprCount).unwrap_or(0));
    Field::ALL.iter().filter_map(move |&field| {
        let (count, next) =
            (descriptor.sgprs_of(field), if field.row().user_sgprs > 0 { &mut user } else { &mut system });
        *next += count;
        (count > 0).then(|| (field, Scalar::new((*next - count) as u32, count as u8)))
    })
}

/// Whether all three numbers of a work-item come in `v0`.
fn packs_ids(descriptor: &Descriptor) -> bool {
    descriptor.target().has(GFX90A_INSTS) || descriptor.target().has(GFX11_INSTS)
}

fn start(kernel: &Kernel) -> State<'_> {
    let descriptor = &kernel.descriptor;
    let ids = if packs_ids(descriptor) { 1 } else { descriptor.get(Field::WorkitemId).unwrap_or(2).min(2) as u8 + 1 };
    let all = low(Scalar::new(0, MOST_SET as u8).reg()) | low(Vector::new(0, 3).reg());
    let set = layout(descriptor).fold(low(Vector::new(0, ids).reg()), |set, (_, own)| set | low(own.reg()));
    let pointer = layout(descriptor).find(|(field, _)| *field == Field::KernargSegmentPtr);
    State { kernel: Some(kernel), unset: all & !set, pointer: pointer.map_or(0, |(_, own)| low(own.reg())) }
}

impl<'a> Analysis for Entries<'a> {
    type State = State<'a>;

    fn unknown(&self) -> State<'a> {
        State::default()
    }

    fn enter(&self, entry: &Entry) -> Option<State<'a>> {
        Some(self.starts.at(entry.at).filter(|kernel| kernel.is_sound).map(start).unwrap_or_default())
    }

    fn join(&self, state: &mut State<'a>, other: &State<'a>) -> bool {
        let is_same = state.kernel.zip(other.kernel).is_some_and(|(own, other)| core::ptr::eq(own, other));
        let (unset, pointer) =
            if is_same { (state.unset & other.unset, state.pointer & other.pointer) } else { (0, 0) };
        (core::mem::replace(&mut state.unset, unset), core::mem::replace(&mut state.pointer, pointer))
            != (unset, pointer)
    }

    #[inline]
    fn step(&self, state: &mut State<'a>, node: Node<'_>, report: &mut Report) {
        let (usage, Some(kernel)) = (&self.usages[node.id], state.kernel) else { return };
        if usage.reads & state.unset != 0
            && let Some(reg) = needed(self.graph, node, state.unset, kernel)
        {
            report.add(|| unset_read(kernel, node, reg, state.unset));
            state.unset &= !low(reg);
        }
        if usage.reads & state.pointer != 0 {
            argument_load(kernel, node, state.pointer, report);
        }
        state.unset &= !usage.writes;
        state.pointer &= !usage.writes;
    }
}

/// An operand with an `unset` register, whose value matters as far as can be told.
fn needed(graph: &Graph, node: Node<'_>, unset: Low, kernel: &Kernel) -> Option<Reg> {
    let sources = || registers(&node.inst).filter(|(info, _)| !info.def && info.tied.is_none());
    let matters = |&(info, reg): &(&OperandInfo, Reg)| match (low(reg) & unset).count_ones() {
        0 => false,
        _ if is_address(&node, info) && reg.is_in(SGPRS) => true,
        // Anyone may clear a register against itself.
        count if count < reg.width().into() || sources().filter(|it| it.1 == reg).count() > 1 => false,
        // A compiler copies, merges and stores values that are undefined.
        _ if kernel.is_compiled() => makes_address(graph, node, reg),
        _ => !is_idle_comparison(graph, node),
    };
    sources().find(matters).map(|(_, reg)| reg)
}

fn unset_read(kernel: &Kernel, node: Node<'_>, operand: Reg, unset: Low) -> Finding {
    let (descriptor, first) = (&kernel.descriptor, (low(operand) & unset).trailing_zeros());
    let (name, help) = match first.checked_sub(FIRST_VECTOR) {
        Some(id) if packs_ids(descriptor) => {
            (format!("v{id}"), "on this processor the work-item's x, y and z are all in v0, 10 bits each".into())
        }
        Some(id) => {
            (format!("v{id}"), format!("for the work-item's number there, set `{}` to {id}", Field::WorkitemId.name()))
        }
        None => {
            let set: Vec<String> =
                layout(descriptor).map(|(field, own)| format!("{own} by `{}`", field.name())).collect();
            let set = if set.is_empty() { "no scalar register".into() } else { set.join(", ") };
            (format!("{}", reg::s(first)), format!("it sets {set}"))
        }
    };
    let message =
        format!("this reads {name}, which nothing has written and the descriptor of `{}` does not set", kernel.name);
    Finding::new(&ENTRY_REGISTER, node.at, message).help(help)
}

fn argument_load(kernel: &Kernel, node: Node<'_>, pointer: Low, report: &mut Report) -> Option<()> {
    let operand = |name| node.inst.descriptor().position(name).map(|at| node.inst.values()[at]);
    let (base, data) = (operand("sbase")?.reg()?, operand("sdata")?.reg()?);
    let unit = if node.inst.has(GFX8_INSTS) { 1 } else { 4 };
    let first = u64::try_from(operand("offset")?.int()?).ok()?.checked_mul(unit)?;
    let (end, size) = (first.checked_add(4 * u64::from(data.width()))?, kernel.kernarg_size()?);
    let is_past = first >= size || end > size.checked_next_multiple_of(KERNARG_ALIGNMENT)?;
    (is_past && base.width() == 2 && low(base) == pointer && node.flags.contains(Flags::LOAD)).then(|| {
        let message =
            || format!("this loads up to byte {end} of the arguments of `{}`, which have {size}", kernel.name);
        report.add(|| Finding::new(&KERNARG_SIZE, node.at, message()));
    })
}
