//! Labels and symbols. Every definition is kept, so that a statement can be read later, or on another thread, with the
//! meanings that its names had.

use isa_core::{Symbol, SymbolKind, Target, Value};
use rustc_hash::FxHashMap;

use crate::diagnostic::{Fault, quote};
use crate::dialect::Conventions;
use crate::names::Names;
use crate::program::Expression;
use crate::rules::SYMBOL_REDEFINED;
use crate::scope::{Labels, Scope};
use crate::source::{Sources, Span};

/// Where a label is, as far as that is known while reading: the distance between two in one stretch of data is.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Position {
    pub stretch: u32,
    pub offset: u64,
}

impl Position {
    pub fn advance(&mut self, bytes: u64) {
        self.offset = self.offset.wrapping_add(bytes);
    }

    /// Passes something whose size is not known yet.
    pub fn lose_count(&mut self) {
        self.stretch = self.stretch.wrapping_add(1);
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Meaning {
    Label(Position),
    /// A constant, or a label with an addend.
    Value(Value),
    /// It depends on a later symbol, an outside one or the layout.
    Formula(Expression),
}

/// A name's first definition.
#[derive(Debug, Clone, Copy)]
struct First {
    id: u32,
    redefinable: bool,
}

#[derive(Debug)]
pub(crate) struct SymbolTable {
    pub meanings: Vec<Meaning>,
    names: Names,
    /// By the number of a name.
    firsts: Vec<First>,
    /// The other definitions of each name that has any, by its first.
    later: FxHashMap<u32, Vec<u32>>,
    /// Gives the notation of expressions.
    pub target: Target,
    pub conventions: Conventions,
}

fn is_numeric(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

impl SymbolTable {
    pub fn new(target: Target, conventions: Conventions) -> Self {
        let (meanings, names, firsts, later) = Default::default();
        Self { meanings, names, firsts, later, target, conventions }
    }

    pub fn reserve(&mut self, symbols: usize) {
        self.meanings.reserve(symbols);
        self.names.reserve(symbols);
    }

    /// How many definitions there have been.
    pub fn epoch(&self) -> u32 {
        self.meanings.len() as u32
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.names.find(name).is_some()
    }

    /// The definition that `name` means at `epoch`: the last one before, or else the first.
    pub fn find(&self, name: &str, epoch: u32) -> Option<u32> {
        let numeric = name.strip_suffix(['f', 'b']).filter(|number| is_numeric(number));
        let first = self.firsts[self.names.find(numeric.unwrap_or(name))?].id;
        let later = self.later(first);
        let passed = later.partition_point(|&id| id < epoch);
        let before = passed.checked_sub(1).map_or(first, |last| later[last]);
        match numeric {
            None => Some(before),
            Some(_) if name.ends_with('b') => (before < epoch).then_some(before),
            Some(_) if first >= epoch => Some(first),
            Some(_) => later.get(passed).copied(),
        }
    }

    fn later(&self, first: u32) -> &[u32] {
        self.later.get(&first).map_or(&[], Vec::as_slice)
    }

    /// The name of each definition.
    pub fn names(&self) -> Vec<&str> {
        let mut names = vec![""; self.meanings.len()];
        for (name, first) in self.names.iter().zip(&self.firsts) {
            self.later(first.id).iter().chain([&first.id]).for_each(|&id| names[id as usize] = name);
        }
        names
    }

    fn define(&mut self, name: &str, meaning: Meaning, redefinable: bool) -> Result<u32, Fault> {
        let id = self.epoch();
        match self.firsts.get(self.names.number(name)) {
            Some(first) if first.redefinable && redefinable => self.later.entry(first.id).or_default().push(id),
            Some(_) => {
                return Err(Fault::error(SYMBOL_REDEFINED, format!("{} is already defined", quote(name))).at(name));
            }
            None => self.firsts.push(First { id, redefinable }),
        }
        self.meanings.push(meaning);
        Ok(id)
    }

    pub fn predefine(&mut self, name: &str, value: i64) {
        let _ = self.define(name, Meaning::Value(value.into()), true);
    }

    pub fn define_label(&mut self, name: &str, position: Position) -> Result<u32, Fault> {
        self.define(name, Meaning::Label(position), name == "." || is_numeric(name))
    }

    pub fn assign(&mut self, sources: &Sources, name: &str, span: Span, redefinable: bool) -> Result<(), Fault> {
        let expression = Expression { span, epoch: self.epoch() };
        let value = self.value_or_later(sources, sources.text(span), expression.epoch)?;
        self.define(name, value.map_or(Meaning::Formula(expression), Meaning::Value), redefinable).map(drop)
    }

    /// The value of an expression, or `None` if it has to wait for a later symbol or for the layout.
    fn value_or_later(&self, sources: &Sources, text: &str, epoch: u32) -> Result<Option<Value>, Fault> {
        let mut scope = Scope::new(self, sources, epoch, Labels::Symbolic(None));
        let outcome = scope.evaluate(text);
        match outcome {
            Ok(value) => Ok((!scope.met_unknown && !scope.needs_layout).then_some(value)),
            // Specifiers and functions that only a linker knows are left for whatever uses the value to complain of.
            Err(_) if text.starts_with('%') || scope.met_symbol && text.contains(['@', '%', '(']) => Ok(None),
            Err(_) if scope.met_symbol => {
                Scope::new(self, sources, epoch, Labels::Anything).evaluate(text).map(|_| None)
            }
            Err(fault) => Err(fault),
        }
    }

    pub fn constant_or_later(&self, sources: &Sources, text: &str) -> Result<Option<i64>, Fault> {
        Ok(self.value_or_later(sources, text, self.epoch())?.and_then(Value::int))
    }

    pub fn constant_now(&self, sources: &Sources, text: &str) -> Result<i64, Fault> {
        let mut scope = Scope::new(self, sources, self.epoch(), Labels::Symbolic(None)).closed();
        let constant = scope.evaluate(text)?.int().filter(|_| !scope.needs_layout);
        constant.ok_or_else(|| {
            Fault::syntax("this must be a constant here, but it depends on the addresses of labels").at(text)
        })
    }

    /// Evaluates the formulas that only waited for later symbols, so that long chains of them cost nothing to use.
    pub fn settle(&mut self, sources: &Sources) {
        let all = 0..self.meanings.len();
        for id in all.clone().chain(all.rev()) {
            if let Meaning::Formula(Expression { span, epoch }) = self.meanings[id] {
                let mut scope = Scope::new(self, sources, epoch, Labels::Symbolic(None));
                if let Ok(value) = scope.evaluate(sources.text(span))
                    && !scope.met_unknown
                    && !scope.needs_layout
                {
                    self.meanings[id] = Meaning::Value(value);
                }
            }
        }
    }
}

/// What stands for the label that is the definition `id`.
pub(crate) fn label_symbol(id: u32) -> Symbol {
    Symbol::new(SymbolKind::Label, id)
}
