//! Evaluates symbols that are defined by other symbols, in chains of any length.

use rustc_hash::FxHashSet;

use super::{ANY_DISTANCE, Places, Scope, View};
use crate::unit::{Evaluated, Formulas, Unit};

/// The value of one formula, or those that it has to wait for.
pub(crate) fn evaluate_formula(view: View<'_>, formula: u32) -> Result<Evaluated, Vec<u32>> {
    let (_, expression) = view.unit.symbols.formulas[formula as usize];
    let mut scope = Scope::new(view, expression.epoch);
    let value = scope.evaluate(view.unit.sources.text(expression.span));
    if !scope.blocked.is_empty() {
        return Err(scope.blocked);
    }
    // A chain gives the reason at its end, and not every link.
    let value = value.map_err(|fault| fault.message.rsplit("has no value: ").next().unwrap_or_default().into());
    Ok(Evaluated {
        value,
        known_from: scope.met.known_from,
        is_placed: scope.met.placed,
        is_provisional: scope.met.unknown,
    })
}

/// Evaluates the formulas `wanted` and all that they use. Gives how many evaluations that took.
///
/// With `is_guess`, one that fails and depends on the layout gets some number, so that what uses it is tried again.
pub(crate) fn settle(
    unit: &Unit,
    places: &dyn Places,
    is_guess: bool,
    formulas: &mut Formulas,
    mut wanted: Vec<u32>,
) -> usize {
    let (mut waiting, mut work) = (FxHashSet::default(), 0);
    while let Some(&formula) = wanted.last() {
        if formulas.get(formula).is_some() {
            wanted.pop();
            continue;
        }
        work += 1;
        let evaluated = match evaluate_formula(View { unit, formulas, places }, formula) {
            Ok(found) if is_guess && found.is_placed && found.value.is_err() => {
                Evaluated { value: Ok(ANY_DISTANCE.into()), ..found }
            }
            Ok(found) => found,
            Err(blocked) => {
                waiting.insert(formula);
                if !blocked.iter().any(|other| waiting.contains(other)) {
                    wanted.extend(blocked);
                    continue;
                }
                let value = Err("it is defined by itself".into());
                Evaluated { value, known_from: 0, is_placed: false, is_provisional: false }
            }
        };
        waiting.remove(&formula);
        formulas.set(formula, evaluated);
    }
    work
}
