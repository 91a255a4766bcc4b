//! Whether something is so on some subtarget.
//!
//! The search starts from each base with every other feature open, and decides a feature only when the answer depends
//! on it. A question is answered generously while features are open, so a "no" holds for all that lies below.

use super::reading::{Goal, Template, reads};
use super::values::{Likeness, has_value, meet};
use super::words::{self, Side};
use crate::arch::BASES;
use crate::descriptor::{Form, OperandInfo};
use crate::{Arch, Definition, Predicate, Target};

pub(super) enum Question<'a> {
    /// Has each of the first so many operands of the form a value?
    Instance(&'static Form, usize),
    /// Do both match some word?
    Word(&'a Side, &'a Side),
    /// Has it a word that none of those definitions takes?
    Visible(&'a Side, &'a [&'static Definition]),
    /// Does the one read some text that the other prints?
    Text { printer: Template, reader: Template, goal: Goal },
}

enum Answer {
    No,
    Yes,
    DependsOn(u8),
}

/// Returns the feature that an answer depends on, if there is one.
macro_rules! depends {
    ($open:expr) => {
        if let Some(feature) = $open {
            return Answer::DependsOn(feature);
        }
    };
}

/// Whether the answer is yes on some subtarget that has one of `bases` and passes all the `gates`.
#[inline]
pub(super) const fn somewhere(arch: &'static Arch, bases: u16, gates: &[&Predicate], question: &Question<'_>) -> bool {
    // Text seldom depends on the base, and mostly differs at once.
    if let Question::Text { printer, reader, goal } = question
        && reads(printer, reader, *goal, &Target::wildcard(arch)).is_none()
    {
        return false;
    }
    let mut bases = bases & arch.features.base_mask;
    each!(gate in gates => { bases &= gate.may; });
    while bases != 0 {
        if let Some(partial) = Target::any_with_base(arch, bases.trailing_zeros() as usize % BASES)
            && below(&partial, gates, question)
        {
            return true;
        }
        bases &= bases - 1;
    }
    false
}

#[inline]
const fn below(partial: &Target, gates: &[&Predicate], question: &Question<'_>) -> bool {
    let feature = match answer(partial, gates, question) {
        Answer::No => return false,
        Answer::Yes => return true,
        Answer::DependsOn(feature) => feature,
    };
    each!(is_on in &[false, true] => {
        if let Some(narrower) = partial.assuming(feature, *is_on) && below(&narrower, gates, question) {
            return true;
        }
    });
    false
}

#[inline]
const fn answer(on: &Target, gates: &[&Predicate], question: &Question<'_>) -> Answer {
    each!(gate in gates => {
        if !gate.holds(on) {
            return Answer::No;
        }
    });
    each!(gate in gates => { depends!(gate.open_feature(on)); });
    let forms = match *question {
        Question::Instance(form, count) => return instance(form, count, on),
        Question::Visible(side, rivals) => {
            each!(rival in rivals => { depends!(open_in_definition(rival, on)); });
            depends!(open_in_form(side.form, on));
            return if words::is_visible(side, rivals, on) { Answer::Yes } else { Answer::No };
        }
        Question::Word(a, b) if words::overlap(a, b, on) => [a.form, b.form],
        Question::Text { ref printer, ref reader, goal } if reads(printer, reader, goal, on).is_some() => {
            [printer.form, reader.form]
        }
        Question::Word(..) | Question::Text { .. } => return Answer::No,
    };
    each!(form in &forms => { depends!(open_in_form(form, on)); });
    Answer::Yes
}

#[inline]
const fn instance(form: &Form, count: usize, on: &Target) -> Answer {
    each!(info in form.operands.split_at(count).0 => {
        let is_plain = matches!((info.exclude, info.tied), ([], None)) && info.requires.may_not == 0;
        if !(info.variadic || is_plain && info.ty.index.sure_on & on.base != 0) {
            match value(form, info, on) {
                Answer::Yes => {}
                other => return other,
            }
        }
    });
    Answer::Yes
}

#[inline]
const fn value(form: &Form, info: &OperandInfo, on: &Target) -> Answer {
    depends!(info.requires.open_feature(on));
    each!(choice in info.ty.choices => {
        let is_usable = match info.default {
            _ if !choice.when.holds(on) => false,
            Some(default) if !info.requires.holds(on) => choice.covers(default),
            _ => has_value(info, choice),
        };
        if !is_usable {
            continue;
        }
        depends!(choice.when.open_feature(on));
        let (Some(def), false) = (info.tied, info.ty.is_nil()) else { return Answer::Yes };
        let result = &form.operands[def as usize];
        each!(other in result.ty.choices => {
            if other.when.holds(on) && meet([choice, other], [info.exclude, result.exclude], Likeness::Same) {
                depends!(other.when.open_feature(on));
                return Answer::Yes;
            }
        });
    });
    Answer::No
}

/// Returns the first open feature of these predicates.
macro_rules! open {
    ($predicate:expr, $on:expr) => {
        if $predicate.may_not != 0
            && let found @ Some(_) = $predicate.open_feature($on)
        {
            return found;
        }
    };
}

#[inline]
const fn open_in_form(form: &Form, on: &Target) -> Option<u8> {
    open!(form.requires, on);
    each!(encoding in form.encodings => { open!(encoding.when, on); });
    each!(info in form.operands => {
        open!(info.requires, on);
        each!(choice in info.ty.choices => { open!(choice.when, on); });
    });
    None
}

#[inline]
const fn open_in_definition(definition: &Definition, on: &Target) -> Option<u8> {
    open!(definition.requires, on);
    each!(row in definition.opcodes => { open!(row.when, on); });
    each!((_, narrowed) in definition.__form_predicates => { open!(narrowed, on); });
    if !definition.requires.holds(on) || definition.opcode(on).is_none() {
        return None;
    }
    each!(form in definition.forms => {
        if let found @ Some(_) = open_in_form(form, on) {
            return found;
        }
    });
    None
}
