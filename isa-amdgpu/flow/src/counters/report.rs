//! Puts a missing wait into words, with its cure.

use alloc::format;
use alloc::string::String;

use isa_core::Flags;
use isa_core::flow::{Finding, Node};

use super::pending::{Hold, Order};
use super::{
    Conflict, Counters, PENDING_AT_ENTRY, PENDING_AT_RETURN, PENDING_OVERWRITE, PENDING_READ, PENDING_SHARED,
    SOURCE_OVERWRITE,
};
use crate::facts::kind::FLAT;
use crate::facts::{Counter, Counts, Generation, NO_WAIT, register_name};

impl Counters<'_> {
    pub(super) fn finding(&self, head: Node<'_>, victim: Node<'_>, conflict: Conflict<'_>, needed: &Counts) -> Finding {
        let (Conflict { pending, access }, generation) = (conflict, self.table.facts[victim.id].generation);
        let (name, counter) =
            (victim.inst.descriptor().mnemonic(victim.inst.target()), pending.key.counter.name(generation));
        let register = access.map_or_else(String::new, |access| register_name(access, &victim.inst));
        let is = if conflict.is_certain() { "is" } else { "may be" };
        let (rule, message) = match (pending.key.hold, access) {
            (Hold::Caller, _) => (
                &PENDING_AT_ENTRY,
                format!("{name} runs before the function has waited for what its caller left in flight"),
            ),
            (Hold::Shared, _) if !victim.flags.contains(Flags::RETURN) => {
                (&PENDING_SHARED, format!("{name} reads LDS while every load to that {is} pending on `{counter}`"))
            }
            (_, None) => (&PENDING_AT_RETURN, format!("{name} returns while an operation {is} pending on `{counter}`")),
            (Hold::Source, _) => {
                (&SOURCE_OVERWRITE, format!("{name} overwrites {register}, which {is} still to be read"))
            }
            _ if conflict.is_read() => {
                (&PENDING_READ, format!("{name} reads {register} while its load {is} pending on `{counter}`"))
            }
            _ => {
                (&PENDING_OVERWRITE, format!("{name} overwrites {register} while its load {is} pending on `{counter}`"))
            }
        };
        // Before GFX9, a flat load that goes to memory needs less.
        let is_flat = generation < Generation::Gfx900
            && pending.key.order == Order::None
            && self.table.at(pending.cause).is_some_and(|it| it.is(FLAT));
        let since = match (pending.key.order, pending.fewest) {
            (Order::None, _) => "which finishes out of order".into(),
            (_, 0) => "with none of its order after it".into(),
            (_, count) => format!("with {count} of its order after it"),
        };
        let found = Finding::new(rule, victim.at, message).warning_unless(conflict.is_certain() && !is_flat);
        let found = match pending.key.hold {
            Hold::Caller => found,
            Hold::Shared => found.because(pending.cause, "the first load to LDS"),
            Hold::Source => found.because(pending.cause, format!("this reads it later, {since}")),
            Hold::Result(_) => found.because(pending.cause, format!("the load, {since}")),
        };
        // What is found at a later instruction of a group has its cause within the group, where no wait may stand.
        let before = self.table.place(head.at, head.at).filter(|place| *place == head.at);
        crate::cure::insert(found, &waits(needed, generation), before, self.set, victim.inst.target())
    }
}

/// The instructions that wait for these counts.
fn waits(counts: &Counts, generation: Generation) -> String {
    let mut counts = *counts;
    let mut text = String::new();
    let both = [Counter::Loads, Counter::Local].map(|it| counts[it as usize]);
    if generation == Generation::Gfx1200 && !both.contains(&NO_WAIT) {
        text = format!("s_wait_loadcnt_dscnt {}\n", u16::from_be_bytes(both));
        [Counter::Loads, Counter::Local].into_iter().for_each(|it| counts[it as usize] = NO_WAIT);
    }
    let awaited = Counter::ALL.into_iter().zip(counts).filter(|(_, count)| *count != NO_WAIT);
    let awaited = awaited.map(|(counter, count)| (counter.name(generation), count));
    if generation == Generation::Gfx1200 {
        text.extend(awaited.map(|(name, count)| format!("s_wait_{name} {count}\n")));
    } else {
        text.extend(["s_waitcnt".into()].into_iter().chain(awaited.map(|(name, count)| format!(" {name}({count})"))));
    }
    text
}
