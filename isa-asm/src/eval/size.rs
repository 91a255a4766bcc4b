//! The forms that an instruction can take, and their sizes.

use isa_core::buffer::{Hole, Open, Shape};
use isa_core::{Encoded, Inst, Symbol, SymbolKind, Value, Violation};

use super::Instruction;
use crate::text::fault::Fault;
use crate::unit::Unit;

/// Whether `statement` is neither compressed nor relaxed.
pub(crate) fn is_exact(unit: &Unit, statement: usize) -> bool {
    unit.mode(statement).settings.exact || !unit.numeric.is_empty() && unit.numeric.contains_key(&statement)
}

fn violated(violation: Violation) -> Fault {
    Fault::error(violation.rule().name, violation.to_string())
}

/// Hands `take` the real instructions that one without a symbol stands for.
#[inline]
fn expand(
    unit: &Unit,
    statement: usize,
    compress: bool,
    it: &Instruction<'_>,
    mut take: impl FnMut(&Inst),
) -> Result<(), Violation> {
    let (target, compress) = (&unit.mode(statement).target, compress && !it.is_late && !is_exact(unit, statement));
    let mut shortest = |real: &Inst| match compress {
        true => take(unit.code_rules.compress(real, target).as_ref().unwrap_or(real)),
        false => take(real),
    };
    if it.inst.descriptor().definition().expand.is_some() {
        return it.inst.expand(target, &mut |real| shortest(&real));
    }
    shortest(it.inst);
    Ok(())
}

/// The size of an instruction without a symbol, if it has an encoding.
#[inline]
pub(crate) fn size_of_closed(unit: &Unit, statement: usize, compress: bool, it: &Instruction<'_>) -> Option<usize> {
    let (target, mut size) = (&unit.mode(statement).target, Some(0));
    expand(unit, statement, compress, it, |real| size = size.zip(real.size(target)).map(|(sum, more)| sum + more))
        .ok()?;
    size
}

/// Hands `take` each real instruction of one without a symbol, with its bytes.
pub(crate) fn encode_closed(
    unit: &Unit,
    statement: usize,
    compress: bool,
    it: &Instruction<'_>,
    mut take: impl FnMut(&Inst, Encoded),
) -> Result<(), Fault> {
    let (target, mut outcome) = (&unit.mode(statement).target, Ok(()));
    let encode = |real: &Inst| outcome = outcome.and(real.encode(target).map(|encoded| take(real, encoded)));
    expand(unit, statement, compress, it, encode).and(outcome).map_err(violated)
}

/// An instruction with a symbol, and the ever longer forms that it may take.
pub(crate) struct Forms<'a> {
    unit: &'a Unit,
    open: Open,
    is_exact: bool,
}

impl<'a> Forms<'a> {
    pub fn new(unit: &'a Unit, statement: usize, compress: bool, it: &Instruction<'_>) -> Result<Self, Fault> {
        let (mut inst, is_exact) = (*it.inst, is_exact(unit, statement));
        // Only a branch to a label has other forms, and whether this one may take them is decided here.
        for value in inst.values_mut() {
            if let Some(mut symbol) = value.symbol() {
                symbol = Symbol::new(SymbolKind::Label, symbol.id)
                    .with_specifier(symbol.specifier)
                    .with_addend(symbol.addend);
                *value = Value::from(symbol).marked_like(*value);
            }
        }
        let open = Open::new(&inst, &unit.mode(statement).target, &unit.code_rules, compress && !is_exact);
        let open = open.map_err(|error| Fault::error(isa_core::rules::ENCODABLE.name, error.to_string()))?;
        Ok(Self { unit, open, is_exact })
    }

    /// From the shortest on.
    pub fn all(&self) -> impl Iterator<Item = Shape> {
        self.open.shapes(&self.unit.code_rules).take(if self.is_exact { 1 } else { usize::MAX })
    }

    /// The first, and those after it that still branch to the bare symbol. `llvm-mc` has no others.
    pub fn near(&self) -> impl Iterator<Item = Shape> {
        self.all().enumerate().take_while(|(at, shape)| *at == 0 || shape.reach().is_some()).map(|(_, shape)| shape)
    }

    /// The first form of at least `least` bytes that reaches `distance`, or else the last. Nothing unless it is a branch.
    pub fn reaching(&self, distance: i64, least: usize) -> Option<Shape> {
        self.all().next()?.reach()?;
        self.all().find(|shape| shape.size() >= least && shape.reaches(distance)).or_else(|| self.all().last())
    }

    /// If `shape` has no encoding for a label at `distance`, the first later form that has one.
    pub fn replacement(&self, shape: Shape, distance: i64) -> Option<Shape> {
        self.open.replacement(shape, distance, &self.unit.code_rules).filter(|_| !self.is_exact)
    }

    /// Hands `take` each real instruction of `shape`, with its hole.
    pub fn instructions(&self, shape: Shape, mut take: impl FnMut(&Inst, Option<Hole>)) {
        let rules = &self.unit.code_rules;
        self.open.instructions(shape, rules, &mut |real| take(&real, Hole::of(&real, rules)));
    }
}
