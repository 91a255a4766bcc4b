//! Gives the names in one statement their meanings.

use std::hash::BuildHasher;

use isa_core::text::{Cursor, Symbols};
use isa_core::{Specifier, Symbol, SymbolKind, Value};
use rustc_hash::FxBuildHasher;

use crate::assemble::Estimate;
use crate::diagnostic::{Fault, quote};
use crate::program::Expression;
use crate::rules::UNDEFINED_SYMBOL;
use crate::source::Sources;
use crate::symbols::{Meaning, SymbolTable, label_symbol};

/// How deeply, and how often, the formulas behind one name may use other formulas.
const FORMULA_DEPTH: u32 = 16;
const FORMULA_USES: u32 = 256;
/// Stands for a distance that is not known yet. It is small, aligned and not zero, so nearly any operand takes it.
const SOME_DISTANCE: i64 = 16;

/// What a label evaluates to.
#[derive(Clone, Copy)]
pub(crate) enum Labels<'a> {
    /// A symbol. The addresses give the distances between them.
    Symbolic(Option<&'a Estimate<'a>>),
    /// Its address, or 0 before there are any.
    Absolute(Option<&'a Estimate<'a>>),
    /// Like every other name, some number. This checks syntax alone.
    Anything,
}

pub(crate) struct Scope<'a> {
    table: &'a SymbolTable,
    sources: &'a Sources,
    epoch: u32,
    labels: Labels<'a>,
    /// Whether an undefined name is an outside symbol, not an error.
    open: bool,
    depth: u32,
    uses: u32,
    /// If this is set it collects the names of outside symbols, whose ids count in it.
    pub externals: Option<Vec<String>>,
    pub met_name: bool,
    /// A name stood for something other than a constant.
    pub met_symbol: bool,
    pub met_unknown: bool,
    pub needs_layout: bool,
    /// Why a name had no value.
    pub fault: Option<Fault>,
}

impl<'a> Scope<'a> {
    pub fn new(table: &'a SymbolTable, sources: &'a Sources, epoch: u32, labels: Labels<'a>) -> Self {
        Self {
            table,
            sources,
            epoch,
            labels,
            open: true,
            depth: 0,
            uses: 0,
            externals: None,
            met_name: false,
            met_symbol: false,
            met_unknown: false,
            needs_layout: false,
            fault: None,
        }
    }

    /// Makes an undefined name an error.
    pub fn closed(self) -> Self {
        Self { open: false, ..self }
    }

    /// The value of `text`, all of which must be one expression.
    pub fn evaluate(&mut self, text: &str) -> Result<Value, Fault> {
        // Most expressions are a small number.
        if let [digit @ b'0'..=b'9'] = text.as_bytes() {
            return Ok(i64::from(digit - b'0').into());
        }
        let table = self.table;
        let mut cursor = Cursor::new(text, &table.target, self);
        let outcome = cursor.expression().and_then(|value| match cursor.is_done() {
            true => Ok(value),
            false => Err(cursor.expected("an operator, or the end of the expression")),
        });
        outcome.map_err(|error| {
            let part = text.get(error.span().range()).unwrap_or(text);
            self.fault.take().unwrap_or_else(|| Fault::syntax(error.to_string())).at(part)
        })
    }

    fn formula(&mut self, name: &str, Expression { span, epoch }: Expression) -> Option<Value> {
        self.uses = if self.depth == 0 { 0 } else { self.uses + 1 };
        if self.depth == FORMULA_DEPTH || self.uses >= FORMULA_USES {
            let message = format!("{} is defined by itself, or through too many other symbols", quote(name));
            self.fault = Some(Fault::error(UNDEFINED_SYMBOL, message));
            return None;
        }
        let outer = std::mem::replace(&mut self.epoch, epoch);
        self.depth += 1;
        let outcome = self.evaluate(self.sources.text(span));
        self.depth -= 1;
        self.epoch = outer;
        let explained = |fault: Fault| match fault.rule {
            UNDEFINED_SYMBOL => fault,
            _ => Fault::error(UNDEFINED_SYMBOL, format!("{} has no value: {}", quote(name), fault.message)),
        };
        outcome.map_err(|fault| self.fault = Some(explained(fault))).ok()
    }

    fn undefined(&mut self, name: &str) -> Option<Value> {
        self.met_unknown = true;
        // A pasted no-break space or dash must not pass for a part of a name.
        if name.starts_with(|c: char| c.is_ascii_digit()) || name.chars().any(|c| !c.is_ascii() && !c.is_alphanumeric())
        {
            return None;
        } else if !self.open {
            self.fault = Some(Fault::error(UNDEFINED_SYMBOL, format!("the symbol {} is not defined", quote(name))));
            return None;
        }
        let id = match &mut self.externals {
            Some(names) => names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.to_owned());
                names.len() - 1
            }) as u32,
            None => FxBuildHasher.hash_one(name) as u32,
        };
        Some(Symbol::new(SymbolKind::External, id).into())
    }
}

impl Symbols for Scope<'_> {
    fn resolve(&mut self, name: &str) -> Option<Value> {
        self.met_name = true;
        let found = self.table.find(name, self.epoch).map(|id| (id, self.table.meanings[id as usize]));
        if let Some((_, Meaning::Value(value))) = found
            && value.int().is_some()
        {
            return Some(value);
        }
        self.met_symbol = true;
        let value = match (found, self.labels) {
            (_, Labels::Anything) => return Some(((FxBuildHasher.hash_one(name) % 31) as i64 + 1).into()),
            (None, _) => return self.undefined(name),
            (Some((id, Meaning::Label(_))), _) => label_symbol(id).into(),
            (Some((_, Meaning::Value(value))), _) => value,
            (Some((_, Meaning::Formula(expression))), _) => self.formula(name, expression)?,
        };
        match (value.symbol(), self.labels) {
            (Some(label), Labels::Absolute(addresses)) if label.with_addend(0) == label_symbol(label.id) => {
                self.needs_layout = true;
                Some(addresses.map_or(0, |addresses| addresses.label(label.id).wrapping_add(label.addend)).into())
            }
            _ => Some(value),
        }
    }

    fn function(&mut self, name: &str) -> Option<fn(i64, i64) -> i64> {
        let align_to =
            |value: i64, step: i64| (value as u64).checked_next_multiple_of(step as u64).map_or(value, |up| up as i64);
        match name {
            _ if !self.table.conventions.functions => None,
            "max" => Some(i64::max),
            "min" => Some(i64::min),
            "or" => Some(|a, b| a | b),
            "alignto" => Some(align_to),
            _ => None,
        }
    }

    fn difference(&mut self, left: Symbol, right: Symbol) -> Option<Value> {
        let position = |symbol: Symbol| match self.table.meanings.get(symbol.id as usize) {
            Some(Meaning::Label(at)) if symbol.kind == SymbolKind::Label && symbol.specifier == Specifier::NONE => {
                Some(*at)
            }
            _ => None,
        };
        let (to, from) = (position(left)?, position(right)?);
        self.needs_layout |= to.stretch != from.stretch;
        let distance = match self.labels {
            _ if to.stretch == from.stretch => to.offset.wrapping_sub(from.offset) as i64,
            Labels::Symbolic(Some(addresses)) => addresses.label(left.id).wrapping_sub(addresses.label(right.id)),
            _ => SOME_DISTANCE,
        };
        Some(distance.wrapping_add(left.addend).wrapping_sub(right.addend).into())
    }
}
