//! Boolean formulas over features.

use core::fmt;

use super::feature::{BASES, Feature, FeatureSet, FeatureTable};
use crate::Target;

const CAPACITY: usize = 14;
const FALSE: u16 = 14;
const TRUE: u16 = 15;

/// A condition on the subtarget.
///
/// In an attribute, write `all(A, not(B))`, `any(A, B)` or `A & !B | C` over features and other predicates.
/// A predicate tests at most 14 features.
#[derive(Clone, Copy, Debug)]
pub struct Predicate {
    /// The bases on which it may hold, and may fail. Where only one is possible, the tests are not run.
    pub(crate) may: u16,
    pub(crate) may_not: u16,
    /// A decision diagram. Each test is a feature (8 bits) and where to go if it is on, and off (4 bits each).
    tests: [u16; CAPACITY],
    len: u8,
    /// Identifies the feature table, or 0 for a constant.
    pub(crate) table: u16,
}

impl Predicate {
    /// Holds on every subtarget.
    pub const ALWAYS: Self = Self { may: !0, may_not: 0, tests: [0; CAPACITY], len: 0, table: 0 };
    /// Holds on none.
    pub const NEVER: Self = Self { may: 0, may_not: !0, tests: [0; CAPACITY], len: 0, table: 0 };

    pub(super) const fn has(feature: Feature) -> Self {
        let mut tests = [0; CAPACITY];
        tests[0] = (feature.index as u16) << 8 | TRUE << 4 | FALSE;
        Self { may: feature.may, may_not: feature.may_not, tests, len: 1, table: feature.table }
    }

    /// [`ALWAYS`](Self::ALWAYS) or [`NEVER`](Self::NEVER), for a format that depends on its parameters.
    pub const fn constant(holds: bool) -> Self {
        if holds { Self::ALWAYS } else { Self::NEVER }
    }

    /// Itself, so that attributes take a predicate wherever they take a feature.
    pub const fn predicate(self) -> Self {
        self
    }

    /// Holds where both hold.
    #[must_use]
    #[track_caller]
    pub const fn and(self, other: Self) -> Self {
        if self.may == 0 || other.may_not == 0 {
            return self;
        }
        if other.may == 0 || self.may_not == 0 {
            return other;
        }
        Self { may: self.may & other.may, may_not: self.may_not | other.may_not, ..self.continue_at(TRUE, other) }
    }

    /// Holds where either holds.
    #[must_use]
    #[track_caller]
    pub const fn or(self, other: Self) -> Self {
        if self.may_not == 0 || other.may == 0 {
            return self;
        }
        if other.may_not == 0 || self.may == 0 {
            return other;
        }
        Self { may: self.may | other.may, may_not: self.may_not & other.may_not, ..self.continue_at(FALSE, other) }
    }

    /// Holds where this does not.
    #[must_use]
    pub const fn not(mut self) -> Self {
        let mut at = 0;
        while at < self.len as usize {
            let test = self.tests[at];
            self.tests[at] ^= ((test >> 4 & 15 >= FALSE) as u16) << 4 | (test & 15 >= FALSE) as u16;
            at += 1;
        }
        Self { may: self.may_not, may_not: self.may, ..self }
    }

    /// Appends the tests of `other`, and goes to them in place of giving `outcome`.
    #[track_caller]
    const fn continue_at(mut self, outcome: u16, other: Self) -> Self {
        assert!(self.table == other.table, "a predicate mixes the features of two architectures");
        assert!(
            (self.len + other.len) as usize <= CAPACITY,
            "a predicate tests at most 14 features; declare a feature for part of it"
        );
        let start = self.len as u16;
        let mut at = 0;
        while at < self.len as usize {
            let test = self.tests[at];
            let on = if test >> 4 & 15 == outcome { start } else { test >> 4 & 15 };
            let off = if test & 15 == outcome { start } else { test & 15 };
            self.tests[at] = test & 0xff00 | on << 4 | off;
            at += 1;
        }
        self.len += other.len;
        while at < self.len as usize {
            let test = other.tests[at - start as usize];
            let on = if test >> 4 & 15 < FALSE { start << 4 } else { 0 };
            self.tests[at] = test + on + if test & 15 < FALSE { start } else { 0 };
            at += 1;
        }
        self
    }

    /// Whether it holds on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn holds(&self, target: &Target) -> bool {
        if self.may_not == 0 {
            return true;
        }
        if self.len == 1 {
            return target.could_be[(self.tests[0] >> 4 & 1) as usize].has((self.tests[0] >> 8) as u8);
        }
        self.may & target.base != 0 && (self.may_not & target.base == 0 || self.run(target))
    }

    /// Follows the diagram without a branch. Tests lead only forwards, so one pass finds all that can be reached.
    #[inline]
    const fn run(&self, target: &Target) -> bool {
        let mut reached = 1_u16;
        each!(at, test in self.tests.split_at(self.len as usize).0 => {
            let [off, on] = &target.could_be;
            let (here, index) = (reached >> at & 1, (*test >> 8) as u8);
            reached |= (here & on.has(index) as u16) << (*test >> 4 & 15) | (here & off.has(index) as u16) << (*test & 15);
        });
        reached >> TRUE != 0
    }

    /// Whether it is plain from the formula that it holds everywhere.
    pub const fn is_always(&self) -> bool {
        self.may_not == 0
    }

    /// Whether it can be joined with `other`.
    pub(crate) const fn has_room_for(&self, other: &Self) -> bool {
        (self.len + other.len) as usize <= CAPACITY
    }

    /// Whether it tests no feature.
    pub(crate) const fn is_constant(&self) -> bool {
        self.len == 0
    }

    /// Whether it is plain from the formula that it holds nowhere.
    pub const fn is_never(&self) -> bool {
        self.may == 0
    }

    /// The feature that it comes down to on `base`, if it comes down to one being on.
    pub(crate) const fn deciding_feature(&self, table: &FeatureTable, base: u16) -> Option<u8> {
        let at = self.skip_decided(0, table, base);
        if at >= FALSE {
            return None;
        }
        let test = self.tests[at as usize];
        let decides = self.skip_decided(test >> 4 & 15, table, base) == TRUE
            && self.skip_decided(test & 15, table, base) == FALSE;
        if decides { Some((test >> 8) as u8) } else { None }
    }

    /// A feature on which it depends and which `partial` leaves open, if there is one.
    pub(crate) const fn open_feature(&self, partial: &Target) -> Option<u8> {
        let mut at = if self.may & self.may_not & partial.base == 0 { FALSE } else { 0 };
        while at < FALSE {
            let test = self.tests[at as usize];
            let index = (test >> 8) as u8;
            at = match (partial.could_be[0].has(index), partial.could_be[1].has(index)) {
                (true, true) => return Some(index),
                (true, false) => test & 15,
                (false, _) => test >> 4 & 15,
            };
        }
        None
    }

    /// Follows the tests from `at` for as long as `base` decides them.
    const fn skip_decided(&self, mut at: u16, table: &FeatureTable, base: u16) -> u16 {
        while at < FALSE && ((self.tests[at as usize] >> 8) as usize) < table.infos.len() {
            let test = self.tests[at as usize];
            at = match table.infos[(test >> 8) as usize].feature {
                feature if feature.may_not & base == 0 => test >> 4 & 15,
                feature if feature.may & base == 0 => test & 15,
                _ => break,
            };
        }
        at
    }

    pub(crate) const fn belongs_to(&self, table: &FeatureTable) -> bool {
        self.table == 0 || self.table == table.id()
    }

    /// Whether some subtarget with one of `bases` satisfies all of `all`.
    pub(crate) const fn satisfiable(all: &[&Self], table: &FeatureTable, bases: u16) -> bool {
        let (mut possible, mut doubtful) = (bases & table.base_mask, 0);
        each!(predicate in all => {
            possible &= predicate.may;
            doubtful |= predicate.may_not;
        });
        if possible & !doubtful != 0 {
            return true;
        }
        while possible != 0 {
            let bit = possible.trailing_zeros() as usize;
            possible &= possible - 1;
            let on = if bit == BASES - 1 { FeatureSet::EMPTY } else { table.infos[table.bases[bit] as usize].implies };
            if Self::search(all, 0, table, on, FeatureSet::EMPTY) {
                return true;
            }
        }
        false
    }

    /// Looks for a way from test `at` of the first predicate to the end of the last.
    const fn search(all: &[&Self], at: u16, table: &FeatureTable, on: FeatureSet, off: FeatureSet) -> bool {
        let [first, rest @ ..] = all else { return true };
        if at == TRUE || first.may_not == 0 {
            return Self::search(rest, 0, table, on, off);
        }
        if at == FALSE || first.may == 0 {
            return false;
        }
        let test = first.tests[at as usize];
        let index = (test >> 8) as u8;
        let (implied, excluded) = if (index as usize) < table.infos.len() {
            (table.infos[index as usize].implies, table.infos[index as usize].excludes)
        } else {
            (FeatureSet::EMPTY.with(index), FeatureSet::EMPTY)
        };
        let can_be_on = !implied.meets(off) && !excluded.meets(on);
        can_be_on && Self::search(all, test >> 4 & 15, table, on.union(implied), off)
            || !on.has(index) && Self::search(all, test & 15, table, on, off.with(index))
    }

    /// The features that it tests.
    pub fn features(&self, table: &FeatureTable) -> impl Iterator<Item = Feature> + use<> {
        let tested = self.tested();
        table.infos.iter().map(|info| info.feature).filter(move |feature| tested.contains(*feature))
    }

    pub(crate) fn tested(&self) -> FeatureSet {
        self.tests[..self.len.into()].iter().fold(FeatureSet::EMPTY, |set, test| set.with((test >> 8) as u8))
    }

    /// Shows it in words, such as `zbb or zbkb`.
    pub fn display<'a>(&'a self, table: &'a FeatureTable) -> impl fmt::Display + 'a {
        Words(self, table)
    }

    /// Whether it holds for certain from test `at` on, given these features on and off.
    fn follows_from(&self, at: u16, on: FeatureSet, off: FeatureSet) -> bool {
        let Some(test) = self.tests.get(usize::from(at)) else { return at == TRUE };
        let index = (test >> 8) as u8;
        (off.has(index) || self.follows_from(test >> 4 & 15, on.with(index), off))
            && (on.has(index) || self.follows_from(test & 15, on, off.with(index)))
    }

    /// Visits the ways in which it can hold, each cut down to the features that matter.
    fn ways(&self, at: u16, mut on: FeatureSet, mut off: FeatureSet, visit: &mut dyn FnMut(Way)) {
        if let Some(test) = self.tests.get(usize::from(at)) {
            let index = (test >> 8) as u8;
            if !off.has(index) {
                self.ways(test >> 4 & 15, on.with(index), off, visit);
            }
            if !on.has(index) {
                self.ways(test & 15, on, off.with(index), visit);
            }
        } else if at == TRUE {
            for index in self.tests[..self.len.into()].iter().map(|test| (test >> 8) as u8) {
                if self.follows_from(0, on.without(index), off.without(index)) {
                    (on, off) = (on.without(index), off.without(index));
                }
            }
            visit((on, off));
        }
    }
}

impl From<Feature> for Predicate {
    fn from(feature: Feature) -> Self {
        feature.predicate()
    }
}

/// Features that are on, and features that are off.
type Way = (FeatureSet, FeatureSet);

struct Words<'a>(&'a Predicate, &'a FeatureTable);

impl fmt::Display for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Words(predicate, table) = *self;
        if predicate.is_always() || predicate.is_never() {
            return f.write_str(if predicate.is_always() { "any subtarget" } else { "no subtarget" });
        }
        let mut shown = [None; 32];
        let (mut count, mut result) = (0, Ok(()));
        predicate.ways(0, FeatureSet::EMPTY, FeatureSet::EMPTY, &mut |way| {
            if result.is_ok() && !shown.contains(&Some(way)) {
                shown[count % shown.len()] = Some(way);
                result = write_way(f, way, table, if count == 0 { "" } else { " or " });
                count += 1;
            }
        });
        result
    }
}

fn write_way(f: &mut fmt::Formatter<'_>, (on, off): Way, table: &FeatureTable, lead: &str) -> fmt::Result {
    f.write_str(lead)?;
    let mut first = true;
    for (set, alone, joined) in [(on, "", " with "), (off, "anything but ", " without ")] {
        for index in (0..=u8::MAX).filter(|index| set.has(*index)) {
            write!(f, "{}{}", if first { alone } else { joined }, table.name_at(index))?;
            first = false;
        }
    }
    Ok(())
}
