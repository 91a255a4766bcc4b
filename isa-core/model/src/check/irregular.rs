//! Checks of the texts that have an operand in their first word, or no mnemonic in front.
//!
//! No table of names finds what such a text could be taken for, so it is held against every other, from its first byte.

use super::Message;
use super::outline::Outlines;
use super::reading::{Reading, Template, reads};
use super::search::Question;
use super::set::{Checker, Name, on_one_subtarget, one_text};
use crate::descriptor::Layout;
use crate::key::after;
use crate::{Arch, Definition, Descriptor, Target};

/// One way to write one form.
#[derive(Clone, Copy)]
struct Way {
    name: Name,
    descriptor: Descriptor,
    template: Template,
    /// The parser tries those with a lower rank first.
    rank: u64,
}

/// Runs `$body` for each way to write the definition at `$at`.
macro_rules! each_way {
    ($way:ident in $all:ident[$at:expr] => $body:block) => {
        let (definition, mut number) = ($all[$at], 0);
        while let Some(name) = Name::of(definition, number) {
            each!(form_at, form in definition.forms => {
                let Some(template) = name.template(form) else { continue };
                let place = ((definition.__overrides.is_empty() as usize) << 16 | $at) << 16 | form_at << 8 | number;
                let rank = (stage(&template) as u64) << 40 | place as u64;
                let $way = &Way { name, descriptor: Descriptor::new(definition, form_at), template, rank };
                $body
            });
            number += 1;
        }
    };
}

#[inline]
const fn stage(template: &Template) -> u16 {
    match Layout::of(template.pieces) {
        Layout::Plain => 0,
        Layout::Joined(_) => u16::MAX - 1 - template.mnemonic.len() as u8 as u16,
        Layout::Free => u16::MAX,
    }
}

/// Holds each such text of the definition at `at` against all that the parser tries before it.
#[inline]
pub(super) const fn check(
    arch: &'static Arch,
    all: &[&'static Definition],
    at: usize,
    checker: Checker,
    outlines: &mut Outlines,
) -> Option<Message> {
    let (mut has_free, mut has_joined) = (false, false);
    each_way!(printer in all[at] => {
        match Layout::of(printer.template.pieces) {
            Layout::Plain => {}
            Layout::Joined(_) => has_joined = true,
            Layout::Free => has_free = true,
        }
    });
    each!(other_at, other in if has_free || has_joined { all } else { &[] } => {
        let is_settled = other_at != at && (checker.trusts(other, all[at]) || other.overrides(all[at]));
        if is_settled || has_free && !outlines.get(arch, all, other_at).may_read_whole(arch, &outlines.get(arch, all, at)) {
            continue;
        }
        each_way!(printer in all[at] => {
            match Layout::of(printer.template.pieces) {
                Layout::Free => {}
                Layout::Joined(_) if may_start_alike(other, printer.template.mnemonic) => {}
                _ => continue,
            }
            each_way!(reader in all[other_at] => {
                if reader.rank < printer.rank && let Some(reading) = misreads(arch, reader, printer) {
                    return Some(one_text(&reader.name, &printer.name, matches!(reading, Reading::Loose)));
                }
            });
        });
    });
    None
}

#[inline]
const fn may_start_alike(definition: &Definition, stem: &str) -> bool {
    #[inline]
    const fn is_alike(a: &str, b: &str) -> bool {
        after(a.as_bytes(), b.as_bytes()).is_some() || after(b.as_bytes(), a.as_bytes()).is_some()
    }
    let mut found = is_alike(definition.mnemonic, stem);
    each!(spelling in definition.spellings => { found |= is_alike(spelling.mnemonic, stem); });
    each!(alias in definition.aliases => { found |= is_alike(alias.mnemonic, stem); });
    found
}

#[inline]
const fn misreads(arch: &'static Arch, reader: &Way, printer: &Way) -> Option<Reading> {
    let has_words = !matches!(Layout::of(printer.template.pieces), Layout::Free);
    let text = Template { lead: Some(("", has_words)), ..printer.template };
    let goal = reader.name.goal(&printer.name);
    each!(suffix in reader.template.form.suffixes => {
        let read = Template { lead: Some((suffix, has_words)), ..reader.template };
        let Some(reading) = reads(&text, &read, goal, &Target::wildcard(arch)) else { continue };
        let (both, question) = ([reader.descriptor, printer.descriptor], Question::Text { printer: text, reader: read, goal });
        if on_one_subtarget(arch, both, [&reader.name.when, &printer.name.when], &question) {
            return Some(reading);
        }
    });
    None
}
