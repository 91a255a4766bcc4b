//! Puts a hazard into words, with its cure.

use alloc::format;
use alloc::string::String;

use isa_core::flow::{Finding, Node};

use super::row::Cure;
use super::{Hazards, Hit};
use crate::cure;
use crate::facts::kind::TRANS;
use crate::facts::{Access, file, register_name, role};

impl Hazards<'_> {
    pub(super) fn finding(&self, hit: &Hit<'_>, node: Node<'_>) -> Finding {
        let Hit { row, producer, needed, registers: [from, to], .. } = *hit;
        let (target, facts) = (node.inst.target(), &self.table.facts[node.id]);
        let first = &self.table.facts[producer.id as usize];
        let does = |access: Option<&Access>, by: Node<'_>| {
            let verb = |it: &Access| if it.role & role::WRITTEN != 0 { "writes" } else { "reads" };
            access.map(|it| format!("{} {}", verb(it), register_name(it, &by.inst)))
        };
        let (name, cause) = (facts.descriptor.mnemonic(target), first.descriptor.mnemonic(target));
        let (action, found) = (does(to, node).unwrap_or_else(|| "comes".into()), producer.since[0]);
        let message = match needed {
            0 => format!("{name} {action} after {cause}, and nothing between them ends the hazard"),
            _ => {
                let plural = if found == 1 { "" } else { "s" };
                format!("{name} {action} {found} wait state{plural} after {cause}, but needs {needed}")
            }
        };
        let text = match row.cure {
            Cure::States(_) | Cure::StatesBy(_) => cure::no_ops(hit.missing(), facts.generation),
            Cure::Insert(text) => {
                let source = self.table.accesses(facts).iter().find(|it| it.is(role::SOURCE, file::VGPR));
                let text = text.replace("{}", &source.map_or_else(String::new, |it| register_name(it, &node.inst)));
                // The first of two steps may have been taken already.
                let has_waited = producer.passed & hit.bit != 0 && !row.needs_through;
                text.lines().skip(has_waited.into()).flat_map(|line| [line, "\n"]).collect()
            }
            Cure::CountedVdst => {
                // A transcendental overtakes the others, so that no count but 0 is sure.
                let count = if first.is(TRANS) || producer.since[2] > 0 { 0 } else { producer.since[1] };
                format!("s_waitcnt_depctr depctr_va_vdst({count})")
            }
        };
        let found = Finding::new(row.rule, node.at, message).common();
        let start = self.table.graph.node(producer.at).and_then(|by| does(from, by));
        let found = found
            .because(producer.at, start.map_or_else(|| "the hazard starts here".into(), |it| format!("this {it}")));
        cure::insert(found, &text, self.table.place(node.at, producer.at), self.set, target)
    }
}
