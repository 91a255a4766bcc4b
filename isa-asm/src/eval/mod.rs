//! Gives expressions and instructions their values, with as much of a layout as there is.

mod explain;
mod formulas;
mod instruction;
mod scope;
mod size;
mod slips;

use isa_core::Specifier;

pub(crate) use self::explain::undefined;
pub(crate) use self::formulas::{evaluate_formula, settle};
pub(crate) use self::instruction::{Instruction, Purpose};
pub(crate) use self::scope::Scope;
pub(crate) use self::size::{Forms, encode_closed, is_exact, size_of_closed};
use crate::rules::RELOCATION;
use crate::text::fault::Fault;
use crate::unit::{Expression, Formulas, Term, Unit};

/// What is known of where the labels are. They go by their definitions.
pub(crate) trait Places {
    /// The bytes from one label to another, unless that is not a number.
    fn distance(&self, to: u32, from: u32) -> Option<i64>;

    /// Whether every label has an address that is a number.
    fn has_addresses(&self) -> bool {
        false
    }

    fn address(&self, _label: u32) -> i64 {
        0
    }
}

/// No layout. Whatever asks for a distance is evaluated again once there is one.
pub(crate) struct Unplaced;

/// Small, aligned and not zero, so that an expression goes on to its end.
const ANY_DISTANCE: i64 = 16;

impl Places for Unplaced {
    fn distance(&self, _: u32, _: u32) -> Option<i64> {
        Some(ANY_DISTANCE)
    }
}

/// All that the value of a name can depend on.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub unit: &'a Unit,
    pub formulas: &'a Formulas,
    pub places: &'a dyn Places,
}

impl<'a> View<'a> {
    pub fn unplaced(unit: &'a Unit) -> Self {
        Self { unit, formulas: &unit.formulas, places: &Unplaced }
    }

    /// The value of an expression. If labels have addresses, any operator takes them.
    pub fn evaluate(self, Expression { span, epoch }: Expression) -> Result<Term, Fault> {
        Scope::new(self, epoch).evaluate(self.unit.sources.text(span))
    }

    /// The value of an expression that has to be a number.
    pub fn number(self, expression: Expression) -> Result<i64, Fault> {
        let term = self.evaluate(expression)?;
        let label = term.label().filter(|_| self.places.has_addresses() && term.specifier == Specifier::NONE);
        let unknown = || Fault::error(RELOCATION, "this must be a number, but only a linker could give it a value");
        (term.number().or(label.map(|label| self.places.address(label).wrapping_add(term.addend))))
            .ok_or_else(|| term.outside().next().map_or_else(unknown, undefined))
    }
}
