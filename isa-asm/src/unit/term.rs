//! The values of expressions.

use std::sync::Arc;

use isa_core::Specifier;

/// Something whose address is not a number yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Atom {
    /// By its definition.
    Label(u32),
    /// A name that the file does not define.
    Outside(Arc<str>),
}

/// `plus - minus + addend`, or the part of that which the specifier picks.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Term {
    pub plus: Option<Atom>,
    pub minus: Option<Atom>,
    pub addend: i64,
    pub specifier: Specifier,
}

impl Term {
    pub fn number(&self) -> Option<i64> {
        (self.atoms().next().is_none() && self.specifier == Specifier::NONE).then_some(self.addend)
    }

    /// The label that it is an offset from, if it is just that.
    pub fn label(&self) -> Option<u32> {
        match (&self.plus, &self.minus) {
            (Some(Atom::Label(id)), None) => Some(*id),
            _ => None,
        }
    }

    pub fn atoms(&self) -> impl Iterator<Item = &Atom> {
        self.plus.iter().chain(&self.minus)
    }

    /// The names in it that the file does not define.
    pub fn outside(&self) -> impl Iterator<Item = &str> {
        self.atoms().filter_map(|atom| if let Atom::Outside(name) = atom { Some(&**name) } else { None })
    }
}

impl From<i64> for Term {
    fn from(addend: i64) -> Self {
        Self { addend, ..Self::default() }
    }
}

/// What a formula came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Evaluated {
    /// Its value, or why it has none.
    pub value: Result<Term, Arc<str>>,
    /// The first epoch at which all the constants in it are defined.
    pub known_from: u32,
    /// Whether it depends on the layout.
    pub is_placed: bool,
    /// Whether it names something that is not defined, or not yet.
    pub is_provisional: bool,
}

/// The values of the symbols that are defined by more than constants.
#[derive(Debug, Clone, Default)]
pub(crate) struct Formulas {
    values: Vec<Option<Evaluated>>,
    /// Those that have a value, each after all that it uses.
    pub order: Vec<u32>,
}

impl Formulas {
    pub fn get(&self, formula: u32) -> Option<&Evaluated> {
        self.values.get(formula as usize)?.as_ref()
    }

    pub fn set(&mut self, formula: u32, value: Evaluated) {
        self.values.resize(self.values.len().max(formula as usize + 1), None);
        if self.values[formula as usize].replace(value).is_none() {
            self.order.push(formula);
        }
    }

    /// Forgets those that a later line may change, from this position of the order on.
    pub fn forget_provisional(&mut self, from: usize) {
        let is_forgotten = |formula: &mut u32| self.values[*formula as usize].take_if(|it| it.is_provisional).is_some();
        self.order.extract_if(from.., is_forgotten).for_each(drop);
    }
}
