//! Values that are needed before the end of the file, as by a condition or a repeat count.
//!
//! Instructions are not parsed while a file is read. Only when such a value is the distance between two labels are those
//! so far measured, each once.

use rustc_hash::FxHashMap;

use super::Reader;
use crate::eval::{self, Forms, Instruction, Places, Purpose, Scope, Unplaced, View, size_of_closed};
use crate::limits;
use crate::rules::RELOCATION;
use crate::text::fault::Fault;
use crate::unit::{Entry, Formulas, Item, Meaning, SymbolKind, Unit};

/// A run of one subsection in which every size is known, and an offset in it.
#[derive(Debug, Clone, Copy)]
struct Spot {
    stretch: usize,
    offset: u64,
}

/// Where the labels so far are.
#[derive(Debug, Default)]
struct Tally {
    labels: FxHashMap<u32, Spot>,
    /// The end of each chain.
    ends: FxHashMap<u32, Spot>,
    chain: u32,
    stretches: usize,
    items: usize,
    statements: usize,
}

impl Places for Tally {
    fn distance(&self, to: u32, from: u32) -> Option<i64> {
        let (to, from) = (self.labels.get(&to)?, self.labels.get(&from)?);
        (to.stretch == from.stretch).then(|| to.offset.wrapping_sub(from.offset) as i64)
    }
}

/// The formulas that have been evaluated with one kind of places.
#[derive(Debug, Default)]
pub(super) struct Cache {
    formulas: Formulas,
    work: usize,
}

impl Cache {
    /// Calls `attempt` until it has had every formula that it needs, which it gives beside its result.
    fn run<T>(
        &mut self,
        unit: &Unit,
        places: &dyn Places,
        is_guess: bool,
        mut attempt: impl FnMut(View<'_>) -> (T, Vec<u32>),
    ) -> T {
        let known = self.formulas.order.len();
        loop {
            let (result, blocked) = attempt(View { unit, formulas: &self.formulas, places });
            if blocked.is_empty() || self.work > limits::EARLY_EVALUATIONS {
                self.formulas.forget_provisional(known);
                return result;
            }
            self.work += eval::settle(unit, places, is_guess, &mut self.formulas, blocked);
        }
    }

    /// What `legal` makes of an instruction, as far as it can be parsed yet.
    pub fn instruction<T>(&mut self, unit: &Unit, statement: usize, legal: impl Fn(Instruction<'_>) -> T) -> Option<T> {
        self.run(unit, &Unplaced, true, |view| {
            let outcome = view.instruction(statement, Purpose::Early, &mut drop, &legal);
            (outcome.value, outcome.blocked)
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct State {
    pub unplaced: Cache,
    placed: Cache,
    tally: Tally,
    /// How many items have been searched for a label.
    searched: usize,
}

impl State {
    /// How many instructions have been measured.
    pub fn measured(&self) -> usize {
        self.tally.statements
    }

    pub fn check_work(&self) -> Result<(), Fault> {
        if self.unplaced.work.max(self.placed.work) > limits::EARLY_EVALUATIONS {
            let most = limits::EARLY_EVALUATIONS;
            return Err(Fault::limit(format!(
                "symbols that wait for later ones were evaluated more than {most} times"
            )));
        }
        Ok(())
    }

    /// Measures all that comes before the last label. What follows it may yet grow.
    fn catch_up(&mut self, unit: &Unit) {
        let Self { unplaced, tally, searched, .. } = self;
        let new = &unit.items[std::mem::replace(searched, unit.items.len())..];
        let Some(last) = new.iter().rposition(|(_, item)| matches!(item, Item::Label(_))) else { return };
        let (items, statements) = (unit.items.len() - new.len() + last + 1, new[last].0 as usize);
        for entry in unit.entries(tally.items..items, tally.statements..statements) {
            tally.stretches += 1;
            let fresh = Spot { stretch: tally.stretches, offset: 0 };
            let end = tally.ends.entry(tally.chain).or_insert(fresh);
            let size = match entry {
                Entry::Instruction(statement) => {
                    unplaced.instruction(unit, statement, |it| fixed_size(unit, statement, &it)).flatten()
                }
                Entry::Item(_, item) => {
                    match item {
                        Item::Label(id) => drop(tally.labels.insert(*id, *end)),
                        Item::Switch(chain) => tally.chain = *chain,
                        _ => {}
                    }
                    item.fixed_size()
                }
            };
            tally.stretches += 1;
            let fresh = Spot { stretch: tally.stretches, offset: 0 };
            *end = size.map_or(fresh, |size| Spot { offset: end.offset.wrapping_add(size), ..*end });
        }
        (tally.items, tally.statements) = (items, statements);
    }

    /// The value of an expression that must be known by now.
    pub fn constant(&mut self, unit: &Unit, text: &str) -> Result<i64, Fault> {
        let attempt = |view: View<'_>| {
            let mut scope = Scope::new(view, unit.symbols.epoch());
            let value = match scope.evaluate(text).map(|term| term.number()) {
                Ok(Some(number)) => Ok(number),
                Err(fault) if fault.rule != RELOCATION => Err(fault),
                _ => Err(scope.first_outside().map_or_else(not_known_yet, eval::undefined).at(text)),
            };
            ((value, scope.met.placed), scope.blocked)
        };
        let (mut value, is_placed) = self.unplaced.run(unit, &Unplaced, true, attempt);
        if is_placed {
            self.catch_up(unit);
            value = self.placed.run(unit, &self.tally, false, attempt).0;
        }
        self.check_work().and(value)
    }
}

fn not_known_yet() -> Fault {
    Fault::syntax("this must be a constant here, but it depends on the addresses of labels")
        .help("a distance is known only back to a label with no alignment, `.org` or relaxable branch since")
}

/// The size of an instruction, unless the layout or the linker may change it.
fn fixed_size(unit: &Unit, statement: usize, it: &Instruction<'_>) -> Option<u64> {
    if it.is_late {
        return None;
    } else if it.term.is_none() {
        return size_of_closed(unit, statement, unit.compress, it).map(|size| size as u64);
    }
    let forms = Forms::new(unit, statement, unit.compress, it).ok()?;
    let mut shapes = forms.near();
    let shape = shapes.next().filter(|_| shapes.next().is_none() && !unit.mode(statement).settings.linker_relaxes)?;
    Some(shape.size() as u64)
}

impl Reader<'_> {
    /// The value of an expression that must be known by now.
    pub(super) fn constant(&self, text: &str) -> Result<i64, Fault> {
        self.early.borrow_mut().constant(&self.unit, text)
    }

    pub(super) fn count(&self, text: &str) -> Result<u64, Fault> {
        let count = self.constant(text)?;
        u64::try_from(count).map_err(|_| Fault::syntax(format!("this is {count}, but cannot be negative")).at(text))
    }

    /// The value of an expression of constants, or `None` if it has other symbols and is left for the end of the file.
    pub(super) fn constant_or_later(&self, text: &str) -> Result<Option<i64>, Fault> {
        // Compilers write thousands of these, and none is a constant.
        if text.starts_with(".L")
            && !matches!(self.meaning(crate::text::lex::split_word(text).0), Some(Meaning::Constant(_)))
        {
            return Ok(None);
        }
        let mut scope = Scope::new(View::unplaced(&self.unit), self.unit.symbols.epoch());
        let value = scope.evaluate(text);
        match value {
            _ if scope.met.label || scope.met.formula => Ok(None),
            Err(fault) if fault.rule != RELOCATION => Err(fault),
            _ if scope.met.unknown => Ok(None),
            value => value.map(|term| term.number()),
        }
    }

    pub(super) fn meaning(&self, name: &str) -> Option<Meaning> {
        let symbols = &self.unit.symbols;
        symbols.find(name, symbols.epoch()).map(|id| symbols.meaning(id))
    }

    /// What `.ifdef` asks.
    pub(super) fn is_defined(&self, name: &str) -> bool {
        match self.meaning(name) {
            Some(Meaning::Formula(formula)) => {
                self.early.borrow_mut().unplaced.run(&self.unit, &Unplaced, true, |view| {
                    view.formulas
                        .get(formula)
                        .map_or((false, vec![formula]), |found| (!found.is_provisional, Vec::new()))
                })
            }
            Some(_) => self.unit.symbols.get(name).is_some_and(|named| named.kind != SymbolKind::Common),
            None => false,
        }
    }
}
