//! Checks of a family against its forms.

use super::Message;
use super::form::has_custom_text;
use super::reading::{Goal, Template};
use super::search::{self, Question};
use super::siblings::{Kinship, kinship};
use super::values::{Likeness, covers, overlap, varies};
use crate::descriptor::{Form, Layout, OperandInfo};
use crate::key::same_caseless;
use crate::text::follow::is_shown;
use crate::typed::family::Field;
use crate::{Arch, OperandType, Target};

/// Checks that each field, which has one of `types`, reaches a form, and that each form can be built from the fields.
#[inline]
pub const fn family(
    arch: &'static Arch,
    forms: &[&'static Form],
    fields: &[Field],
    types: &[&'static OperandType],
) -> Option<Message> {
    let (anywhere, mut reached) = (&Target::wildcard(arch), 0_u32);
    each!(number, form in forms => {
        if form.arch != arch.id {
            return Some(called(Message::new(""), form, number).text(" is of another architecture than ").text(arch.name));
        }
        if matches!(Layout::of(form.syntax), Layout::Free) != matches!(Layout::of(forms[0].syntax), Layout::Free) {
            let mixed = called(Message::new("of the first form and "), form, number).text(", only one starts with the mnemonic");
            return Some(mixed.text("; make them instructions of their own"));
        }
        let mut given = 0_u32;
        each!(index, field in fields => {
            let position = form.position(field.key);
            reached |= (matches!(position, Some(_)) as u32) << index;
            let complaint = match (position, field.default) {
                _ if form.requires.may == 0 => continue,
                (None, Some(_)) => continue,
                (None, None) => " lacks, so that form is never used; give the field a `default`, or remove the form",
                (Some(at), default) => {
                    let info = &form.operands[at];
                    given |= 1 << at;
                    match (default, info.default) {
                        (Some(unset), Some(own)) if unset.same(own) || matches!(info.infer, Some(_)) => continue,
                        (Some(unset), Some(_)) if covers(info, unset) => {
                            " gives another default, so the field's would silently become that; make the two agree"
                        }
                        (Some(_), Some(_)) => continue,
                        (Some(unset), None) if covers(info, unset) => continue,
                        // A type may have a value, not among its choices, that stands for none.
                        _ if info.ty.is_nil() => continue,
                        // An operand that always needs its optional word has no value in the form without.
                        _ if matches!(info.ty.choices, [first, ..] if first.when.is_never()) => continue,
                        _ if overlap(&OperandInfo::__new("", 0, types[index]), info, Likeness::Same, anywhere) => continue,
                        _ => " takes no value of; give the field a type that holds the form's values",
                    }
                }
            };
            return Some(called(Message::new("the family has a field ").name(field.name).text(" that "), form, number).text(complaint));
        });
        each!(at, info in if form.requires.may == 0 { &[] } else { form.operands } => {
            if given >> at & 1 == 0 && matches!((info.default, info.tied), (None, None)) && varies(arch, info, [&form.requires; 2]) {
                let lacking = called(Message::new(""), form, number).text(" has an operand ").name(info.name);
                return Some(lacking.text(" that the family cannot give; add that field, or give the operand a `default`"));
            }
        });
        each!(earlier_number, earlier in if form.__is_shortened { &[] } else { forms.split_at(number).0 } => {
            if !earlier.__is_shortened && earlier.requires.may & form.requires.may != 0 && misreads(arch, earlier, form, fields) {
                let text = called(Message::new("the text of "), form, number).text(" can be read as ");
                let text = called(text, earlier, earlier_number).text(" with other operands");
                return Some(text.text("; give them different `suffixes` or syntax"));
            }
        });
    });
    each!(index, field in fields => {
        if reached >> index & 1 == 0 {
            return Some(Message::new("no form has an operand ").name(field.name));
        }
    });
    None
}

/// A form by its name, or else by its place in `forms(...)`.
#[inline]
pub(super) const fn called(message: Message, form: &Form, at: usize) -> Message {
    if form.name.is_empty() {
        message.text("form ").number(at as i128 + 1)
    } else {
        message.text("the form ").name(form.name)
    }
}

#[inline]
const fn misreads(arch: &'static Arch, reader: &'static Form, printer: &'static Form, fields: &[Field]) -> bool {
    each!(suffix in reader.suffixes => {
        let is_idle = matches!(reader.suffixes, [only] if only.is_empty()) && same_caseless(arch.notation.idle_suffix, printer.suffix());
        if is_idle || same_caseless(suffix, printer.suffix()) {
            let kinship = kinship(arch, reader, printer);
            if matches!(kinship, Kinship::Apart) {
                return false;
            }
            let goal = if hides_field(reader, printer, fields) || hides_field(printer, reader, fields) { Goal::Whole } else { Goal::Other };
            if matches!((kinship, goal), (Kinship::Same, Goal::Other)) {
                return false;
            }
            let question = Question::Text { printer: Template::of(printer), reader: Template::of(reader), goal };
            return search::somewhere(arch, !0, &[&reader.requires, &printer.requires], &question);
        }
    });
    false
}

/// Whether `form` gives a field that `other` lacks something else than its default, and its text does not show that.
#[inline]
const fn hides_field(form: &Form, other: &Form, fields: &[Field]) -> bool {
    each!(field in fields => {
        let (Some(at), None, Some(unset)) = (form.position(field.key), other.position(field.key), field.default) else { continue };
        let info = &form.operands[at];
        if info.is_missing() || info.default.is_some() || is_shown(form, form.syntax, at) || has_custom_text(form) {
            continue;
        }
        each!(choice in info.ty.choices => {
            if info.tied.is_some() || !choice.covers(unset) {
                return true;
            }
        });
    });
    false
}
