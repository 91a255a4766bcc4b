//! Checks of an instruction against its format.

use super::Message;
use super::form;
use super::reading::Template;
use super::search::{self, Question};
use super::set::Name;
use super::values::{Likeness, covers, overlap, varies};
use crate::descriptor::{Alias, Form, Layout, SpellingRole};
use crate::key::{key, same_caseless};
use crate::text::follow::{Bytes, is_shown};
use crate::{Accepts, Arch, Definition, Descriptor, Predicate, Rule, Target};

/// Checks that the opcodes fit, that no subtarget has two, and that some subtarget has a legal instance.
#[inline]
pub const fn opcodes(arch: &'static Arch, definition: &'static Definition) -> Option<Message> {
    let table = arch.features;
    let (mut exists, mut barren) = (false, None);
    each!(row_at, row in definition.opcode_rows() => {
        if !row.when.belongs_to(table) {
            return form::predicate(arch, &row.when);
        }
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
            if let [(_, from, len), ..] = form.opcode_fields && row.number as u128 >> (*from + *len) != 0 {
                let wide = Message::new("the opcode ").number(row.number as i128).text(" is too wide for the ");
                return Some(wide.number((*from + *len) as i128).text(" bits of `opcode_fields`; correct one of them"));
            }
            let bases = row.when.may & form.requires.may & table.base_mask;
            let mut encodings = form.encodings;
            if matches!(encodings, []) {
                exists = exists || has_instance(arch, Descriptor::new(definition, form_at), [&row.when, &Predicate::ALWAYS], &mut barren);
            }
            while let [encoding, rest @ ..] = encodings {
                encodings = rest;
                if encoding.when.may & bases == 0 {
                    continue;
                }
                let stray = (row.number as i128 + encoding.opcode_offset as i128) as u128 & !(encoding.opcode_bits as u128);
                let unstated = encoding.opcode_bits != 0 && matches!(definition.opcodes, []);
                let descriptor = Descriptor::new(definition, form_at);
                exists = exists || has_instance(arch, descriptor, [&row.when, &encoding.when], &mut barren);
                if (stray != 0 || unstated) && can_have(arch, descriptor, &row.when, &encoding.when) {
                    if unstated {
                        return Some(Message::new("the encoding has a place for an opcode; add `opcode = ...`"));
                    } else {
                        let wide = Message::new("the opcode ").number(row.number as i128).text(" is too wide: its bit ");
                        let wide = wide.number(stray.ilog2() as i128).text(" has no place among the ");
                        return Some(wide.number(encoding.opcode_bits.count_ones() as i128).text(" opcode bits of the encoding"));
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
    if let Some(name) = barren {
        let none = Message::new("this instruction has no legal instance: on the subtargets that have it, ").name(name);
        return Some(none.text(" has no value; correct the predicates or what it excludes"));
    }
    Some(Message::new(
        "this instruction can never exist: no subtarget meets its predicate, its opcodes' and its format's together",
    ))
}

#[inline]
const fn can_have(arch: &Arch, descriptor: Descriptor, row: &Predicate, encoding: &Predicate) -> bool {
    let [definition, form, narrowed] = descriptor.predicates();
    Predicate::satisfiable(&[definition, row, form, narrowed, encoding], arch.features, !0)
}

/// Whether a subtarget that passes `gates` has a legal instance. If it has only illegal ones, `barren` gets the operand
/// that is to blame.
#[inline]
const fn has_instance(
    arch: &'static Arch,
    descriptor: Descriptor,
    gates: [&Predicate; 2],
    barren: &mut Option<&str>,
) -> bool {
    let ([p0, p1, p2], form) = (descriptor.predicates(), descriptor.form());
    let (gates, mut count) = ([p0, gates[0], p1, p2, gates[1]], form.operands.len());
    if Predicate::satisfiable(&gates, arch.features, form.sure_on) {
        return true;
    } else if !Predicate::satisfiable(&gates, arch.features, !0) {
        return false;
    }
    while count > 0 && !search::somewhere(arch, !0, &gates, &Question::Instance(form, count)) {
        count -= 1;
        *barren = Some(form.operands[count].name);
    }
    count == form.operands.len()
}

/// Checks that the definition at `other` does not override this one in turn.
#[inline]
pub const fn overrides(definition: &Definition, other: &Definition) -> Option<Message> {
    if definition.__id == other.__id {
        Some(Message::new("an instruction cannot override itself; name the one whose words it takes"))
    } else if other.overrides(definition) {
        let both = Message::new("").name(definition.type_name).text(" and ").name(other.type_name);
        Some(both.text(" override each other; keep `overrides` only on the one that gets the word"))
    } else {
        None
    }
}

/// Why `text` cannot be a mnemonic of `definition`, if it cannot.
#[inline]
const fn misspelling(definition: &Definition, text: &str) -> Option<&'static str> {
    match (Layout::of(definition.forms[0].syntax), text.trim_ascii().as_bytes()) {
        (Layout::Free, [first, ..]) if !first.is_ascii_digit() && text.is_ascii() => None,
        (Layout::Free, _) => Some(" stands among operands, so it must be ASCII that starts with a letter or a mark"),
        (_, [_, ..]) if Bytes::WORD.has_all(text) && text.is_ascii() => None,
        _ => Some(" must be one word of letters, digits, `_`, `.` and `$`"),
    }
}

/// Checks a mnemonic that is no word.
#[inline]
pub const fn mnemonic(definition: &Definition) -> Option<Message> {
    let Some(complaint) = misspelling(definition, definition.mnemonic) else { return None };
    Some(Message::new("the mnemonic ").name(definition.mnemonic).text(complaint))
}

/// Checks the other mnemonic at `at`.
#[inline]
pub const fn spelling(arch: &Arch, definition: &Definition, at: usize) -> Option<Message> {
    let (spelling, mut is_replaced) = (&definition.spellings[at], false);
    bail!(form::gate(arch, &spelling.when, &definition.requires));
    each!(other in definition.spellings => { is_replaced |= matches!(other.role, SpellingRole::Replaced); });
    let complaint = if let Some(complaint) = misspelling(definition, spelling.mnemonic) {
        complaint
    } else if matches!(spelling.role, SpellingRole::Also)
        && !is_replaced
        && same_caseless(spelling.mnemonic, definition.mnemonic)
    {
        " is the instruction's own, since case does not matter; remove it"
    } else {
        return None;
    };
    Some(Message::new("the mnemonic ").name(spelling.mnemonic).text(complaint))
}

#[inline]
pub const fn merged_flags(definition: &Definition) -> Option<Message> {
    each!(form in definition.forms => { bail!(form::flags(definition.flags.union(form.flags))); });
    None
}

#[inline]
pub const fn own_rule(definition: &Definition, rule: &Rule) -> Option<Message> {
    each!(form in definition.forms => { bail!(form::rule(form, rule)); });
    None
}

/// Checks that the forms called `name`, which has this key, exist and can meet the predicate that narrows them.
#[inline]
pub const fn form_name(
    arch: &Arch,
    definition: &Definition,
    key: u64,
    name: &str,
    when: &Predicate,
) -> Option<Message> {
    let mut never = None;
    each!(form in definition.forms => {
        if form.key == key {
            never = form::gate(arch, when, &form.requires);
            // A predicate that cannot hold by itself has its own report.
            if never.is_none() || form::predicate(arch, when).is_some() {
                return None;
            }
        }
    });
    bail!(never);
    Some(Message::new("the format has no form ").name(name))
}

#[inline]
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

/// Checks that the alias at `at` is a whole and legal instance of some form, and that its text reads back.
#[inline]
pub const fn alias(arch: &'static Arch, definition: &'static Definition, at: usize) -> Option<Message> {
    let (alias, mut problem, mut fits) = (&definition.aliases[at], None, false);
    bail!(form::gate(arch, &alias.when, &definition.requires));
    if let Some(computed) = alias.computed {
        bail!(super::formulas::check(arch, definition, computed));
    }
    each!(form in definition.forms => {
        match alias_of(arch, definition, alias, form) {
            None => fits = true,
            found => problem = found,
        }
        if alias.stranger(form).is_none() {
            bail!(super::syntax::template(arch, &Template::of_alias(form, alias)));
            bail!(unsettled_field(arch, definition, alias, form));
        }
    });
    let (Some(own), true) = (Name::of(definition, 1 + definition.spellings.len() + at), fits) else { return problem };
    let mut number = 0;
    while let Some(other) = Name::of(definition, number)
        && !matches!(other.alias, Some(other) if other == at)
    {
        if same_caseless(other.text, own.text) && other.misreads(arch, &own, "").is_some() {
            let other = if other.alias.is_some() { "an earlier alias" } else { "the instruction's own syntax" };
            let same = Message::new("a text of this alias would be read as ").text(other);
            return Some(same.text(", with other operands; change its mnemonic or its syntax"));
        }
        number += 1;
    }
    None
}

#[inline]
const fn unsettled(name: &'static str) -> Message {
    Message::new("the alias neither shows nor fixes ").name(name).text("; add `").text(name).text(" = ...`")
}

/// Checks that each field which the alias leaves out, and which has no default, has one value in the whole family.
#[inline]
const fn unsettled_field(arch: &'static Arch, definition: &Definition, alias: &Alias, form: &Form) -> Option<Message> {
    each!(field in definition.__fields => {
        let (None, Some(at)) = (field.default, form.position(field.key)) else { continue };
        let (info, any) = (&form.operands[at], &Target::wildcard(arch));
        if alias.mentions(form) >> at & 1 != 0 || info.default.is_some() || info.tied.is_some() || info.ty.is_nil() {
            continue;
        }
        each!(other in definition.forms => {
            if let (None, Some(there)) = (alias.stranger(other), other.position(field.key))
                && Predicate::satisfiable(&[&alias.when, &form.requires, &other.requires], arch.features, !0)
                && (varies(arch, info, [&alias.when, &form.requires]) || !covers(&other.operands[there], info.implied(any)))
            {
                return Some(unsettled(info.name));
            }
        });
    });
    None
}

#[inline]
const fn alias_of(arch: &'static Arch, definition: &Definition, alias: &Alias, form: &Form) -> Option<Message> {
    if let Some(name) = alias.stranger(form) {
        return Some(Message::new("the alias names ").name(name).text(", which is no operand of the instruction"));
    }
    let mentioned = alias.mentions(form);
    each!(at, info in form.operands => {
        let is_open = mentioned >> at & 1 == 0 && matches!((info.default, info.tied), (None, None));
        if is_open && match definition.family_default(info) {
            Some(default) => !covers(info, default),
            None => is_shown(form, form.syntax, at) && varies(arch, info, [&alias.when, &form.requires]),
        } {
            return Some(unsettled(info.name));
        }
        each!(preset in alias.presets => {
            let Some(source) = (if preset.key == info.key { preset.copy_of } else { continue }) else {
                if covers(info, preset.value) {
                    continue;
                }
                return Some(Message::new("the alias gives ").name(info.name).text(" a value that it does not take"));
            };
            if let Some(from) = form.position(key(source)) && !overlap(&form.operands[from], info, Likeness::Same, &Target::wildcard(arch)) {
                let copies = Message::new("the alias copies ").name(source).text(" into ").name(info.name);
                return Some(copies.text(", which takes none of its values; show both, or give a value"));
            }
        });
    });
    None
}
