//! Checks of an instruction against its format.

use super::Message;
use super::form::{self, bail};
use crate::descriptor::{Alias, Form};
use crate::{Accepts, Arch, Definition, Descriptor, Predicate, Rule};

/// Checks that the opcodes fit, that no subtarget has two, and that some subtarget has the instruction.
pub const fn opcodes(arch: &Arch, definition: &'static Definition) -> Option<Message> {
    let table = arch.features;
    let mut exists = false;
    each!(row_at, row in definition.opcode_rows() => {
        each!(at, earlier in definition.opcodes => {
            if at == row_at {
                break;
            }
            if earlier.when.may & row.when.may & table.base_mask != 0 && Predicate::satisfiable(&[&earlier.when, &row.when], table, !0) {
                return Some(Message::new("a subtarget can have two of these opcodes; make their predicates exclude each other"));
            }
        });
        let (mut forms, mut form_at) = (definition.forms, 0);
        while let [form, rest @ ..] = forms {
            let bases = row.when.may & form.requires.may & table.base_mask;
            let mut encodings = form.encodings;
            if matches!(encodings, []) {
                exists = exists || can_have(arch, Descriptor::new(definition, form_at), &row.when, &Predicate::ALWAYS);
            }
            while let [encoding, rest @ ..] = encodings {
                encodings = rest;
                if encoding.when.may & bases == 0 {
                    continue;
                }
                let stray = (row.number as i64 + encoding.opcode_offset) as u64 & !encoding.opcode_bits;
                let unstated = encoding.opcode_bits != 0 && matches!(definition.opcodes, []);
                if (!exists || stray != 0 || unstated) && can_have(arch, Descriptor::new(definition, form_at), &row.when, &encoding.when) {
                    exists = true;
                    if unstated {
                        return Some(Message::new("the encoding has a place for an opcode; add `opcode = ...`"));
                    } else if stray != 0 {
                        let wide = Message::new("the opcode ").number(row.number as i64).text(" is too wide: its bit ");
                        let wide = wide.number(stray.ilog2() as i64).text(" has no place among the ");
                        return Some(wide.number(encoding.opcode_bits.count_ones() as i64).text(" opcode bits of the encoding"));
                    }
                }
            }
            (forms, form_at) = (rest, form_at + 1);
        }
    });
    // A predicate that cannot hold by itself has its own report.
    if exists || form::predicate(arch, &definition.requires).is_some() {
        return None;
    }
    Some(Message::new(
        "this instruction can never exist: no subtarget meets its predicate, its opcodes' and its format's together",
    ))
}

const fn can_have(arch: &Arch, descriptor: Descriptor, row: &Predicate, encoding: &Predicate) -> bool {
    let [definition, form, narrowed] = descriptor.predicates();
    Predicate::satisfiable(&[definition, row, form, narrowed, encoding], arch.features, !0)
}

pub const fn merged_flags(definition: &Definition) -> Option<Message> {
    each!(form in definition.forms => { bail!(form::flags(definition.flags.union(form.flags))); });
    None
}

pub const fn own_rule(definition: &Definition, rule: &Rule) -> Option<Message> {
    each!(form in definition.forms => { bail!(form::rule(form, rule)); });
    None
}

pub const fn form_name(definition: &Definition, key: u64, name: &str) -> Option<Message> {
    each!(form in definition.forms => {
        if form.key == key {
            return None;
        }
    });
    Some(Message::new("the format has no form ").name(name))
}

pub const fn early_clobber(definition: &Definition, name: &str) -> Option<Message> {
    each!(form in definition.forms => {
        if let Some(at) = form.position(definition.__early_clobber) {
            let info = &form.operands[at];
            if info.def && info.ty.takes_kind(Accepts::Registers) {
                return None;
            }
        }
    });
    Some(Message::new("").name(name).text(" is no register result of the format, so it cannot be `early_clobber`"))
}

/// Checks that the alias at `at` is a whole and legal instance of some form.
pub const fn alias(definition: &Definition, at: usize) -> Option<Message> {
    let mut problem = None;
    each!(form in definition.forms => {
        match alias_of(&definition.aliases[at], form) {
            None => return None,
            found => problem = found,
        }
    });
    problem
}

const fn alias_of(alias: &Alias, form: &Form) -> Option<Message> {
    if let Some(name) = alias.stranger(form) {
        return Some(Message::new("the alias names ").name(name).text(", which is no operand of the instruction"));
    }
    let (mentioned, shown) = (alias.mentions(form), shown(form));
    each!(at, info in form.operands => {
        if (shown & !mentioned) >> at & 1 != 0 && info.default.is_none() && info.tied.is_none() && !has_one_value(info.ty.choices) {
            let message = Message::new("the alias neither shows nor fixes ").name(info.name);
            return Some(message.text("; add `").text(info.name).text(" = ...`"));
        }
        each!(preset in alias.presets => {
            if preset.key != info.key || preset.copy_of.is_some() {
                continue;
            }
            let mut taken = false;
            each!(choice in info.ty.choices => { taken |= choice.covers(preset.value); });
            if !taken || info.excludes(preset.value) {
                return Some(Message::new("the alias gives ").name(info.name).text(" a value that it does not take"));
            }
        });
    });
    None
}

const fn shown(form: &Form) -> u32 {
    let mut shown = 0;
    each!(piece in form.syntax => {
        if let Some(at) = piece.operand(form) {
            shown |= 1 << at;
        }
    });
    shown
}

const fn has_one_value(choices: &[crate::Choice]) -> bool {
    matches!(choices, [only] if only.min == only.last())
}
