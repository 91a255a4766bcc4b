//! Checks of an alias that has closures: each names operands that are there, with types that can hold them.

use super::Message;
use super::form::{self, Declared};
use super::values::{Likeness, covers, overlap};
use crate::descriptor::{Computed, Form, Formula, OperandInfo};
use crate::key::{key, same_text};
use crate::{Accepts, Arch, Definition, Style, Target};

#[inline]
pub(super) const fn check(arch: &'static Arch, definition: &Definition, computed: &Computed) -> Option<Message> {
    let ([real], written) = (definition.forms, computed.written.forms[0]) else {
        return Some(Message::new(
            "an alias with closures is for an instruction of one form; make it an instruction that `expands`",
        ));
    };
    each!(at, info in written.operands => {
        let mut is_own = false;
        each!(formula in computed.backward => { is_own |= same_text(formula.name, info.name); });
        match (is_own, real.position(info.key)) {
            (false, Some(_)) => {}
            (false, None) => return Some(stranger(info.name).text("; correct it, or declare it with `let`")),
            (true, None) => bail!(form::operand(arch, written, at, Declared::Whole)),
            (true, Some(_)) => return Some(Message::new("the instruction has an operand ").name(info.name).text(" already; rename the alias's")),
        }
    });
    each!(formula in computed.forward => {
        if real.position(key(formula.name)).is_none() {
            return Some(stranger(formula.name));
        }
        bail!(parameters(arch, formula, written));
    });
    each!(formula in computed.backward => { bail!(parameters(arch, formula, real)); });
    each!(condition in &[computed.condition, computed.preference] => {
        if let Some(formula) = condition {
            bail!(parameters(arch, formula, real));
        }
    });
    None
}

#[inline]
const fn stranger(name: &str) -> Message {
    Message::new("the alias names ").name(name).text(", which is no operand of the instruction")
}

#[inline]
const fn parameters(arch: &'static Arch, formula: &Formula, form: &Form) -> Option<Message> {
    each!((name, ty) in formula.reads => {
        let Some(at) = form.position(key(name)) else { return Some(stranger(name)) };
        let (operand, parameter) = (&form.operands[at], &OperandInfo::__new(name, 0, ty));
        let mut holds = overlap(parameter, operand, Likeness::Same, &Target::wildcard(arch))
            && matches!(ty.style, Style::Float { .. }) == matches!(operand.ty.style, Style::Float { .. });
        each!(choice in operand.ty.choices => {
            if let (Accepts::Integers, Some(first), Some(last)) = (choice.accepts, choice.first(), choice.value_at(choice.last())) {
                holds &= covers(parameter, first) && covers(parameter, last);
            }
        });
        if !holds {
            let narrow = Message::new("the closure's parameter ").name(name).text(" cannot hold that operand");
            return Some(narrow.text("; give it the operand's type, as in `|").text(name).text(": Type|`"));
        }
    });
    None
}
