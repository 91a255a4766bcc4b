//! Reading a line as a family's struct would hold it, where no form takes it as it is written.
//!
//! What the text leaves out has the family's default, and the operands go to the first form that is legal. So x86's
//! `[rbp]` is read by the form that has no displacement, and ends up in the one that has.

use super::follow::is_shown;
use super::select::{Candidate, Setback, attempt};
use super::{Cursor, Parsed};
use crate::descriptor::Form;
use crate::typed::family::{Field, in_other_form};
use crate::{Inst, Style};

pub(super) fn attempt_as_family(cursor: &mut Cursor<'_>, parsed: &mut Parsed, candidate: Candidate) -> bool {
    let (fields, form) = (candidate.descriptor.definition.__fields, candidate.descriptor.form());
    let unset = fields.iter().filter_map(|field| stands_in(field, form));
    // What a form fixes without showing it has not been left out: its text means that value.
    let may_be_left_out = |at: &usize| form.operands[*at].default.is_none() && is_shown(form, form.syntax, *at);
    let defaulted = unset.filter(may_be_left_out).fold(0, |bits, at| bits | 1 << at);
    match (!fields.is_empty()).then(|| attempt(cursor, parsed, Candidate { defaulted, ..candidate })) {
        Some(Ok(())) => return true,
        Some(Err(Setback::Illegal(_))) => {}
        _ => return false,
    }
    // The suffix, and each operand that is written, have been asked for.
    let written = || form.operands.iter().enumerate().filter(|(at, _)| parsed.draft.given >> at & 1 != 0);
    let suits =
        |other: &Form| other.suffixes == form.suffixes && written().all(|(_, info)| other.position(info.key).is_some());
    // A value that is written is meant, though a struct would take it for unset and infer another.
    let values = parsed.inst().values();
    let keeps = |other: &Inst| written().all(|(at, info)| other.get(info.name).as_ref() == values.get(at));
    let other = in_other_form(parsed.inst(), cursor.target, &suits).filter(keeps);
    other.inspect(|other| parsed.replace(other)).is_some()
}

/// The operand for which the default of `field` may stand. One that spells its absence, as with `off`, must do so.
fn stands_in(field: &Field, form: &Form) -> Option<usize> {
    let (default, at) = (field.default?, form.position(field.key)?);
    (!default.is_absent() || !matches!(form.operands[at].ty.style, Style::Custom { .. })).then_some(at)
}
