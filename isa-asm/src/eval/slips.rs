//! What can be wrong with a symbol or a branch target, wherever the instruction comes to lie.

use isa_core::text::{Cursor, NoSymbols, Parsed};
use isa_core::{Accepts, Flags, Inst, Specifier, Target};

use super::explain::undefined;
use crate::rules::{INSTRUCTION_ALIGNMENT, REGISTER_LIKE_SYMBOL};
use crate::text::fault::{Fault, quote};
use crate::unit::{Term, Unit, is_temporary};

/// No register has a longer name, even misspelt.
const LONGEST_REGISTER: usize = 32;

/// Whether the operand at `at` is measured from the instruction.
pub(super) fn is_relative(inst: &Inst, at: usize) -> bool {
    inst.descriptor().operand(at).is_some_and(|operand| operand.ty.pc_relative.is_some())
}

/// Tells whether the instruction can still be encoded. `open` is the position and the meaning of its symbol.
#[inline]
pub(super) fn check(
    unit: &Unit,
    text: &str,
    target: &Target,
    parsed: &Parsed,
    open: Option<(usize, &Term)>,
    report: &mut dyn FnMut(Fault),
) -> bool {
    match open {
        Some((at, term)) => {
            let written = text.get(parsed.span(Some(at)).range()).unwrap_or(text);
            return check_symbol(unit, target, parsed.inst(), at, written, term, report);
        }
        None if unit.instruction_alignment > 1 => check_offset(unit, text, parsed, report),
        None => {}
    }
    true
}

fn check_offset(unit: &Unit, text: &str, parsed: &Parsed, report: &mut dyn FnMut(Fault)) {
    let (inst, alignment) = (parsed.inst(), i64::from(unit.instruction_alignment));
    for (at, (operand, value)) in inst.descriptor().operands().iter().zip(inst.values()).enumerate() {
        if let Some((relative, steps)) = operand.ty.pc_relative.zip(value.int())
            && let distance = steps.wrapping_mul(relative.unit.into()).wrapping_add(relative.bias.into())
            && distance % alignment != 0
        {
            let message = format!("this goes {distance} bytes on, but instructions lie at multiples of {alignment}");
            report(
                Fault::warning(INSTRUCTION_ALIGNMENT, message)
                    .at(text.get(parsed.span(Some(at)).range()).unwrap_or(text)),
            );
        }
    }
}

fn check_symbol(
    unit: &Unit,
    target: &Target,
    inst: &Inst,
    at: usize,
    written: &str,
    term: &Term,
    report: &mut dyn FnMut(Fault),
) -> bool {
    let is_branch = is_relative(inst, at) && term.specifier == Specifier::NONE;
    let is_confined = is_branch && unit.object_rules.as_ref().is_some_and(|rules| !rules.branches_anywhere);
    let is_numeric = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
    if let Some(name) = term.outside().find(|name| is_confined || is_temporary(name)) {
        let help = if is_temporary(name) { "a label that starts with `.L`" } else { "the target of this branch" };
        let fault = undefined(name).at(written);
        report(if is_numeric(name) { fault } else { fault.help(format!("{help} must be in this file")) });
        return false;
    }
    if is_confined && term.addend != 0 && written.contains(['+', '-']) {
        report(Fault::unportable("a branch to anything but a bare label or a number").at(written));
    }
    if let Some((rules, operand)) = unit.object_rules.as_ref().zip(inst.descriptor().operand(at))
        && !is_branch
        && !(rules.takes_symbol)(operand.ty)
    {
        report(Fault::unportable("anything but a constant in this operand").at(written));
    }
    let is_conditional = inst.descriptor().flags().contains(Flags::CONDITIONAL);
    if is_branch && is_conditional && target.arch().register_named(written).is_some() {
        report(Fault::unportable("the name of a register as the target of a branch").at(written));
    } else if let Some(name) = term.outside().find(|name| *name == written && unit.symbols.get(name).is_none()) {
        let takes_registers = inst.descriptor().operand(at).is_some_and(|it| it.ty.takes_kind(Accepts::Registers));
        let near = match (takes_registers, is_branch) {
            (true, _) => nearest_register(name, target),
            (false, true) => target.arch().register_named(name).map(|_| name.to_owned()),
            (false, false) => None,
        };
        if let Some(near) = near {
            let message = format!("{} is taken for an outside symbol, not for the register `{near}`", quote(name));
            let help = format!("if the symbol is meant, declare it with `.extern {name}`");
            report(Fault::warning(REGISTER_LIKE_SYMBOL, message).at(written).help(help));
        }
    }
    true
}

/// The register that `name` is but for its case or a letter, or for two if it is long.
fn nearest_register(name: &str, target: &Target) -> Option<String> {
    let name = Some(name.to_ascii_lowercase()).filter(|name| name.is_ascii() && name.len() <= LONGEST_REGISTER)?;
    let is_register = |text: &String| {
        let mut symbols = NoSymbols;
        let mut cursor = Cursor::new(text, target, &mut symbols);
        matches!(cursor.register(), Ok(Some(_))) && cursor.is_done()
    };
    let shortened = (0..name.len()).rev().map(|at| [&name[..at], &name[at + 1..]].concat());
    let listed = target.arch().files.iter().flat_map(|file| file.names).filter(|listed| listed.len() > 3);
    let listed = listed.map(|listed| (strsim::osa_distance(listed, &name), listed));
    let listed = listed.filter(|(distance, _)| *distance <= 1 + name.len() / 8).min().map(|(_, it)| (*it).to_owned());
    [name.clone()].into_iter().chain(shortened).chain(listed).find(is_register)
}
