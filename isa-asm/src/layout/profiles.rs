//! Remembers the forms of instructions with symbols. Working them out costs several times as much as parsing, and a file
//! has few such instructions that differ in more than the symbol.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use hashbrown::HashTable;
use isa_core::buffer::{Base, Shape};
use isa_core::{Descriptor, Specifier, Symbol, SymbolKind, Value};
use rustc_hash::FxHasher;

use crate::eval::{Forms, Instruction, is_exact};
use crate::unit::Unit;

const MOST_PROFILES: usize = 1 << 13;

/// What a layout needs to know of an instruction's forms, among those that branch to the bare symbol.
#[derive(Debug, Clone)]
pub(super) struct Profile {
    pub first: Arc<Shape>,
    pub second: Option<Arc<Shape>>,
    pub longest: Arc<Shape>,
    /// What the first hole of the first form is measured from, and its specifier.
    pub hole: Option<(Base, Specifier)>,
}

#[derive(Debug)]
struct Known {
    hash: u64,
    /// The instruction, its mode, and whether it keeps its form.
    kind: (Descriptor, u32, bool),
    values: Box<[Value]>,
    profile: Option<Profile>,
}

#[derive(Debug, Default)]
pub(super) struct Profiles(HashTable<Known>);

/// An operand without what tells one symbol from another.
fn anonymous(value: &Value) -> Value {
    let any = |symbol: Symbol| Symbol::new(SymbolKind::Label, 0).with_specifier(symbol.specifier);
    value.symbol().map_or(*value, |symbol| Value::from(any(symbol)).marked_like(*value))
}

impl Profiles {
    /// `compress` must be the same in every call.
    pub fn get(&mut self, unit: &Unit, statement: usize, compress: bool, it: &Instruction<'_>) -> Option<Profile> {
        let kind = (it.inst.descriptor(), unit.statements[statement].mode, is_exact(unit, statement));
        let (values, mut hasher) = (it.inst.values().iter().map(anonymous), FxHasher::default());
        kind.hash(&mut hasher);
        values.clone().for_each(|value| value.hash(&mut hasher));
        let (hash, has_one_symbol) =
            (hasher.finish(), it.inst.values().iter().filter_map(|it| it.symbol()).count() == 1);
        let is_same =
            |known: &Known| has_one_symbol && known.kind == kind && known.values.iter().copied().eq(values.clone());
        if let Some(known) = self.0.find(hash, is_same) {
            return known.profile.clone();
        }
        let profile = Forms::new(unit, statement, compress, it).ok().and_then(|forms| {
            let (mut shapes, mut hole) = (forms.near(), None);
            let (first, second) = (shapes.next()?, shapes.next());
            forms.instructions(first, |_, next| hole = hole.or(next));
            let longest = second.map_or(first, |second| shapes.last().unwrap_or(second));
            let (first, second, longest) = (first.into(), second.map(Arc::new), longest.into());
            Some(Profile { first, second, longest, hole: hole.map(|hole| (hole.base(), hole.symbol().specifier)) })
        });
        if has_one_symbol && self.0.len() < MOST_PROFILES {
            self.0.insert_unique(
                hash,
                Known { hash, kind, values: values.collect(), profile: profile.clone() },
                |known| known.hash,
            );
        }
        profile
    }
}

#[cfg(all(test, feature = "riscv"))]
mod tests {
    use super::*;
    use crate::eval::{Purpose, View};

    #[test]
    fn a_remembered_profile_is_the_one_worked_out_anew() {
        let (mut asked, mut kept) = (0, 0);
        for seed in 0..300 {
            let ((text, unit), compress, mut profiles) =
                (crate::sample::unit(seed), seed % 2 == 0, Profiles::default());
            for statement in 0..unit.statements.len() {
                View::unplaced(&unit).instruction(statement, Purpose::Measure, &mut drop, |it| {
                    if it.term.is_some() {
                        let get =
                            |profiles: &mut Profiles| format!("{:?}", profiles.get(&unit, statement, compress, &it));
                        assert_eq!(get(&mut profiles), get(&mut Profiles::default()), "{} in\n{text}", it.inst);
                        asked += 1;
                    }
                });
            }
            kept += profiles.0.len();
        }
        assert!(asked > kept + 1000, "{kept} were kept of {asked}");
    }
}
