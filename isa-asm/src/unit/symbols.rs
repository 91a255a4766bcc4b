//! Labels and symbols. Every definition is kept, so that a statement can be read later, or on another thread, with the
//! meanings that its names had.

use rustc_hash::FxHashMap;

use super::items::Expression;
use crate::rules::SYMBOL_REDEFINED;
use crate::text::fault::{Fault, quote};
use crate::text::names::Names;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Meaning {
    Label {
        chain: u32,
    },
    Constant(i64),
    /// By its position in [`SymbolTable::formulas`]. It depends on a label, a later symbol or an outside one.
    Formula(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    Local,
    Global,
    Weak,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum SymbolKind {
    #[default]
    Other,
    Function,
    /// The linker gives it room.
    Common,
    /// It stands for the start of the section of its name.
    Section,
}

/// What is known of a name that has been defined or declared.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Named {
    first: Option<u32>,
    has_later: bool,
    is_redefinable: bool,
    pub binding: Option<Binding>,
    pub kind: SymbolKind,
}

#[derive(Debug, Default)]
pub(crate) struct SymbolTable {
    /// By definition, with the number of its name.
    meanings: Vec<(Meaning, u32)>,
    /// Each with its definition.
    pub formulas: Vec<(u32, Expression)>,
    names: Names,
    /// By the number of a name.
    named: Vec<Named>,
    /// The other definitions of each name that has any, by its first.
    later: FxHashMap<u32, Vec<u32>>,
}

fn is_numeric(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a name is left out of an object file, so that no linker can define it.
pub(crate) fn is_temporary(name: &str) -> bool {
    name.starts_with(".L") || name == "." || name.starts_with(|c: char| c.is_ascii_digit())
}

impl SymbolTable {
    pub fn reserve(&mut self, symbols: usize) -> Result<(), Fault> {
        let lists = self.meanings.try_reserve(symbols).and(self.named.try_reserve(symbols));
        lists.and(self.formulas.try_reserve(symbols)).map_err(Fault::out_of_memory)?;
        self.names.reserve(symbols)
    }

    /// How many definitions there have been.
    pub fn epoch(&self) -> u32 {
        self.meanings.len() as u32
    }

    pub fn meaning(&self, id: u32) -> Meaning {
        self.meanings[id as usize].0
    }

    /// The name of the definition `id`, and what is known of that.
    pub fn name_of(&self, id: u32) -> (&str, &Named) {
        let number = self.meanings[id as usize].1 as usize;
        (self.names.get(number), &self.named[number])
    }

    /// Whether a linker may put another definition in place of this one.
    pub fn is_preemptible(&self, id: u32) -> bool {
        self.named[self.meanings[id as usize].1 as usize].binding.is_some_and(|binding| binding != Binding::Local)
    }

    pub fn get(&self, name: &str) -> Option<&Named> {
        self.names.find(name).map(|number| &self.named[number])
    }

    /// The number of `name`, and what is known of it. It counts as declared from now on.
    pub fn declare(&mut self, name: &str) -> (u32, &mut Named) {
        let number = self.names.number(name);
        self.named.resize(self.named.len().max(number + 1), Named::default());
        (number as u32, &mut self.named[number])
    }

    /// The name of this number, and its last definition.
    pub fn by_number(&self, number: usize) -> (&str, &Named, Option<u32>) {
        let named = &self.named[number];
        (self.names.get(number), named, self.later(named).last().copied().or(named.first))
    }

    pub fn name_count(&self) -> usize {
        self.named.len()
    }

    /// The definition that `name` means at `epoch`: the last one before, or else the first.
    pub fn find(&self, name: &str, epoch: u32) -> Option<u32> {
        let numeric = name.strip_suffix(['f', 'b']).filter(|number| is_numeric(number));
        let named = self.get(numeric.unwrap_or(name))?;
        let (first, later) = (named.first?, self.later(named));
        let passed = later.partition_point(|&id| id < epoch);
        let before = passed.checked_sub(1).map_or(first, |last| later[last]);
        match numeric {
            None => Some(before),
            Some(_) if name.ends_with('b') => (before < epoch).then_some(before),
            Some(_) if first >= epoch => Some(first),
            Some(_) => later.get(passed).copied(),
        }
    }

    fn later(&self, named: &Named) -> &[u32] {
        named.first.filter(|_| named.has_later).and_then(|first| self.later.get(&first)).map_or(&[], Vec::as_slice)
    }

    /// `replaces` is whether it may follow a redefinable definition, and `is_redefinable` whether another may follow it.
    fn add(&mut self, name: &str, meaning: Meaning, replaces: bool, is_redefinable: bool) -> Result<u32, Fault> {
        let (id, number) = (self.epoch(), self.declare(name).0);
        let named = &mut self.named[number as usize];
        // A symbol of the file's own takes its name from a section, also for the lines before it.
        match named.first.filter(|_| named.kind != SymbolKind::Section) {
            Some(first) if named.is_redefinable && replaces => {
                let later = self.later.entry(first).or_default();
                later.try_reserve(1).map_err(Fault::out_of_memory)?;
                later.push(id);
                named.has_later = true;
            }
            Some(_) => {
                return Err(Fault::error(SYMBOL_REDEFINED, format!("{} is already defined", quote(name))).at(name));
            }
            None => named.first = Some(id),
        }
        named.is_redefinable = is_redefinable;
        if named.kind == SymbolKind::Section {
            named.kind = SymbolKind::Other;
        }
        self.meanings.push((meaning, number));
        Ok(id)
    }

    pub fn define_label(&mut self, name: &str, chain: u32) -> Result<u32, Fault> {
        self.add(name, Meaning::Label { chain }, true, name == "." || is_numeric(name))
    }

    /// Defines the label at the start of a section. It has the section's name, unless that is taken.
    pub fn define_section(&mut self, name: &str, chain: u32) -> Result<u32, Fault> {
        if self.get(name).is_some_and(|named| named.first.is_some()) || is_numeric(name) {
            return self.add("", Meaning::Label { chain }, true, true);
        }
        let id = self.add(name, Meaning::Label { chain }, false, false)?;
        self.declare(name).1.kind = SymbolKind::Section;
        Ok(id)
    }

    pub fn define_constant(&mut self, name: &str, value: i64, is_redefinable: bool) -> Result<u32, Fault> {
        self.add(name, Meaning::Constant(value), is_redefinable, is_redefinable)
    }

    pub fn define_formula(&mut self, name: &str, expression: Expression, is_redefinable: bool) -> Result<u32, Fault> {
        let id = self.add(name, Meaning::Formula(self.formulas.len() as u32), is_redefinable, is_redefinable)?;
        self.formulas.push((id, expression));
        Ok(id)
    }
}
