//! Gives the names in one statement their meanings.

use std::sync::Arc;

use isa_core::text::{Cursor, FixedFunction, Symbols};
use isa_core::{Specifier, Symbol, SymbolKind, Value};

use super::View;
use crate::rules::{RELOCATION, UNDEFINED_SYMBOL};
use crate::text::fault::{Fault, quote};
use crate::text::number::Float;
use crate::unit::{Atom, Meaning, Term};

/// The symbol at address 0. The other outside ids count in [`Scope::open`], from 1.
const ORIGIN: Symbol = Symbol::new(SymbolKind::External, 0);

/// Which numbers stay open, so that only an operand that takes a symbol takes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Numbers {
    None,
    /// Those with a specifier.
    Specified,
    /// Also those that `llvm-mc` does not know where they stand: a later symbol, or a distance between labels.
    Late,
    /// Also every named constant.
    Named,
}

/// What the expressions in a scope have come across.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Met {
    pub name: bool,
    pub constant: bool,
    pub label: bool,
    /// A name that is not defined, or not yet.
    pub unknown: bool,
    /// Something that depends on the layout.
    pub placed: bool,
    pub formula: bool,
    /// The first epoch at which all its constants are defined.
    pub known_from: u32,
}

/// What a symbol of the expression parser stands for, if that is no label.
enum Open {
    Outside(Arc<str>),
    /// The first less the second, without addends.
    Difference(Option<Symbol>, Symbol),
}

pub(crate) struct Scope<'a> {
    view: View<'a>,
    epoch: u32,
    numbers: Numbers,
    /// What a name without a value yet stands for, where that is a number.
    stand_in: Option<i64>,
    labels_are_numbers: bool,
    in_directive: bool,
    open: Vec<Open>,
    pub met: Met,
    /// The formulas that were needed and have no value yet.
    pub blocked: Vec<u32>,
    /// Why a name had no value.
    pub fault: Option<Fault>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub fn new(view: View<'a>, epoch: u32) -> Self {
        let (open, met, blocked, fault) = Default::default();
        let (numbers, stand_in, labels_are_numbers, in_directive) = (Numbers::None, None, false, false);
        Self { view, epoch, numbers, stand_in, labels_are_numbers, in_directive, open, met, blocked, fault }
    }

    #[inline]
    pub fn keeping_open(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    /// Whether it has met a number that `llvm-mc` does not know where it stands.
    pub fn met_late(&self) -> bool {
        self.met.placed || self.met_later()
    }

    pub fn met_later(&self) -> bool {
        self.met.known_from > self.epoch
    }

    /// The value of `text`, all of which must be one expression.
    pub fn evaluate(&mut self, text: &str) -> Result<Term, Fault> {
        match text.as_bytes() {
            // Most expressions are a small number.
            [digit @ b'0'..=b'9'] => return Ok(i64::from(digit - b'0').into()),
            [] => return Err(Fault::syntax("expected an expression").at(text)),
            _ => {}
        }
        self.in_directive = true;
        self.parse(text).map(|value| self.term(value)).or_else(|fault| self.second_thoughts(text, fault))
    }

    #[cold]
    fn second_thoughts(&mut self, text: &str, fault: Fault) -> Result<Term, Fault> {
        // A float is the integer of its bits, and a minus sign applies to that.
        let digits = text.strip_prefix('-').unwrap_or(text);
        let is_float =
            digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') && digits.contains(['.', 'e', 'E', 'p']);
        if let Some(bits) = Float::DOUBLE.parse(digits).filter(|_| is_float) {
            return Ok((if digits.len() < text.len() { bits.wrapping_neg() } else { bits } as i64).into());
        } else if fault.rule == UNDEFINED_SYMBOL || !self.met.label && !self.met.unknown {
            return Err(fault);
        }
        self.met.placed |= self.met.label;
        if self.view.places.has_addresses() {
            self.labels_are_numbers = true;
            if let Ok(value) = self.parse(text) {
                return Ok(self.term(value));
            }
        }
        // If it would do with numbers for its symbols, then what it asks of them is at fault.
        self.stand_in = Some(1);
        let is_well_formed = self.parse(text).is_ok();
        self.stand_in = None;
        Err(if is_well_formed { Fault { rule: RELOCATION, ..fault } } else { fault })
    }

    fn parse(&mut self, text: &str) -> Result<Value, Fault> {
        let mut cursor = Cursor::new(text, &self.view.unit.modes[0].target, self);
        let outcome = cursor.expression().and_then(|value| match cursor.is_done() {
            true => Ok(value),
            false => Err(cursor.expected("an operator, or the end of the expression")),
        });
        outcome.map_err(|error| {
            let part = text.get(error.span().range()).unwrap_or(text);
            self.fault.take().unwrap_or_else(|| Fault::syntax(error.to_string())).at(part)
        })
    }

    /// What a value that was parsed in this scope stands for.
    pub fn term(&self, value: Value) -> Term {
        let Some(symbol) = value.symbol() else { return value.int_or(0).into() };
        let (plus, minus) = self.sides(symbol);
        let atom = |symbol: Symbol| match self.open(symbol) {
            Some(Open::Outside(name)) => Atom::Outside(name.clone()),
            _ => Atom::Label(symbol.id),
        };
        Term { plus: plus.map(atom), minus: minus.map(atom), addend: symbol.addend, specifier: symbol.specifier }
    }

    /// The first name met that is not defined.
    pub fn first_outside(&self) -> Option<&str> {
        self.open.iter().find_map(|open| if let Open::Outside(name) = open { Some(&**name) } else { None })
    }

    fn open(&self, symbol: Symbol) -> Option<&Open> {
        self.open.get((symbol.id as usize).checked_sub(1).filter(|_| symbol.kind == SymbolKind::External)?)
    }

    /// The bare symbols that are added and taken away.
    fn sides(&self, symbol: Symbol) -> (Option<Symbol>, Option<Symbol>) {
        match (self.open(symbol), Symbol::new(symbol.kind, symbol.id)) {
            (Some(Open::Difference(plus, minus)), _) => (*plus, Some(*minus)),
            (_, bare) => (Some(bare).filter(|bare| *bare != ORIGIN), None),
        }
    }

    fn add(&mut self, open: Open) -> Symbol {
        self.open.push(open);
        Symbol::new(SymbolKind::External, self.open.len() as u32)
    }

    fn symbol_for(&mut self, atom: &Atom) -> Symbol {
        let name = match atom {
            Atom::Label(id) => {
                self.met.label = true;
                return Symbol::new(SymbolKind::Label, *id);
            }
            Atom::Outside(name) => name,
        };
        // Only the latest are searched, so that a long expression stays linear.
        let is_it = |open: &Open| matches!(open, Open::Outside(known) if known == name);
        match self.open.iter().rev().take(8).position(is_it) {
            Some(back) => Symbol::new(SymbolKind::External, (self.open.len() - back) as u32),
            None => self.add(Open::Outside(name.clone())),
        }
    }

    fn number(&self, number: i64, is_late: bool) -> Value {
        let is_open = self.numbers >= if is_late { Numbers::Late } else { Numbers::Named };
        if is_open { ORIGIN.with_addend(number).into() } else { number.into() }
    }

    fn value_of(&mut self, term: &Term, is_late: bool) -> Value {
        if let Some(number) = term.number() {
            return self.number(number, is_late);
        } else if let Some(number) = &mut self.stand_in {
            // Different numbers, so that no difference is 0.
            *number = *number % 31 + 2;
            return (*number).into();
        } else if let Some(label) = term.label().filter(|_| self.labels_are_numbers) {
            return self.view.places.address(label).wrapping_add(term.addend).into();
        }
        let plus = term.plus.as_ref().map(|atom| self.symbol_for(atom));
        let symbol = match term.minus.as_ref().map(|atom| self.symbol_for(atom)) {
            Some(minus) => self.add(Open::Difference(plus, minus)),
            None => plus.unwrap_or(ORIGIN),
        };
        symbol.with_addend(term.addend).with_specifier(term.specifier).into()
    }

    fn formula(&mut self, name: &str, id: u32, formula: u32) -> Option<Value> {
        self.met.formula = true;
        let Some(found) = self.view.formulas.get(formula) else {
            self.blocked.push(formula);
            return Some(1.into());
        };
        let known_from = found.known_from.max(id + 1);
        self.met.placed |= found.is_placed;
        self.met.unknown |= found.is_provisional;
        match &found.value {
            Ok(term) => {
                let is_number = term.number().is_some();
                self.met.constant |= is_number;
                self.met.known_from = self.met.known_from.max(if is_number { known_from } else { 0 });
                Some(self.value_of(term, found.is_placed || known_from > self.epoch))
            }
            Err(why) => {
                self.fault = Some(Fault::error(UNDEFINED_SYMBOL, format!("{} has no value: {why}", quote(name))));
                None
            }
        }
    }

    fn undefined(&mut self, name: &str) -> Option<Value> {
        self.met.unknown = true;
        // A pasted no-break space or dash must not pass for a part of a name.
        if name.starts_with(|c: char| c.is_ascii_digit()) && !name.ends_with('f')
            || !name.is_ascii() && name.chars().any(|c| !c.is_ascii() && !c.is_alphanumeric())
        {
            return None;
        }
        Some(self.value_of(&Term { plus: Some(Atom::Outside(name.into())), ..Term::default() }, true))
    }

    /// Adds up bare symbols, as far as distances cancel them.
    fn combine(
        &mut self,
        mut plus: [Option<Symbol>; 2],
        mut minus: [Option<Symbol>; 2],
        mut sum: i64,
    ) -> Option<Symbol> {
        for (left, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (Some(to), Some(from)) = (plus[left], minus[right]) else { continue };
            let are_labels = to.kind == SymbolKind::Label && from.kind == SymbolKind::Label;
            self.met.placed |= are_labels;
            let distance =
                if are_labels { self.view.places.distance(to.id, from.id) } else { (to == from).then_some(0) };
            if let Some(distance) = distance {
                (plus[left], minus[right], sum) = (None, None, sum.wrapping_add(distance));
            }
        }
        for side in &mut minus {
            let label = side.filter(|from| from.kind == SymbolKind::Label && plus == [None; 2]);
            self.met.placed |= label.is_some();
            if let Some(from) = label.filter(|_| self.view.places.has_addresses()) {
                (*side, sum) = (None, sum.wrapping_sub(self.view.places.address(from.id)));
            }
        }
        let only = |[a, b]: [Option<Symbol>; 2]| (a.is_none() || b.is_none()).then_some(a.or(b));
        let symbol = match (only(plus)?, only(minus)?) {
            (plus, Some(minus)) => self.add(Open::Difference(plus, minus)),
            (plus, None) => plus.unwrap_or(ORIGIN),
        };
        Some(symbol.with_addend(sum))
    }

    fn finished(&self, symbol: Symbol, specifier: Specifier) -> Value {
        match symbol.with_addend(0) == ORIGIN && specifier == Specifier::NONE {
            true => self.number(symbol.addend, true),
            false => symbol.with_specifier(specifier).into(),
        }
    }
}

impl Symbols for Scope<'_> {
    fn resolve(&mut self, name: &str) -> Option<Value> {
        self.met.name = true;
        let symbols = &self.view.unit.symbols;
        let Some(id) = symbols.find(name, self.epoch) else { return self.undefined(name) };
        match symbols.meaning(id) {
            Meaning::Constant(number) => {
                (self.met.constant, self.met.known_from) = (true, self.met.known_from.max(id + 1));
                Some(self.number(number, id >= self.epoch))
            }
            Meaning::Label { .. } => {
                Some(self.value_of(&Term { plus: Some(Atom::Label(id)), ..Term::default() }, true))
            }
            Meaning::Formula(formula) => self.formula(name, id, formula),
        }
    }

    fn difference(&mut self, left: Symbol, right: Symbol) -> Option<Value> {
        let ((a, b), (c, d)) = (self.sides(left), self.sides(right));
        let symbol = self.combine([a, d], [b, c], left.addend.wrapping_sub(right.addend))?;
        (right.specifier == Specifier::NONE).then(|| self.finished(symbol, left.specifier))
    }

    fn sum(&mut self, left: Symbol, right: Symbol) -> Option<Value> {
        let ((a, b), (c, d)) = (self.sides(left), self.sides(right));
        let symbol = self.combine([a, c], [b, d], left.addend.wrapping_add(right.addend))?;
        (right.specifier == Specifier::NONE).then(|| self.finished(symbol, left.specifier))
    }

    fn negation(&mut self, symbol: Symbol) -> Option<Value> {
        self.difference(ORIGIN, symbol)
    }

    fn origin(&self) -> Option<Symbol> {
        (self.numbers != Numbers::None).then_some(ORIGIN)
    }

    fn groups_with_brackets(&self) -> bool {
        self.in_directive
    }

    fn function(&mut self, name: &str) -> Option<fn(i64, i64) -> i64> {
        let align_to =
            |value: i64, step: i64| (value as u64).checked_next_multiple_of(step as u64).map_or(value, |up| up as i64);
        match name {
            _ if !self.view.unit.conventions.functions => None,
            "max" => Some(i64::max),
            "min" => Some(i64::min),
            "or" => Some(|a, b| a | b),
            "alignto" => Some(align_to),
            _ => None,
        }
    }

    fn fixed_function(&mut self, name: &str) -> Option<(usize, FixedFunction)> {
        let functions = self.view.unit.object_rules.as_ref()?.functions;
        functions.iter().find(|(known, ..)| *known == name).map(|(_, count, function)| (*count, *function))
    }
}
