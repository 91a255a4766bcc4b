//! Features, with implication and exclusion.
//!
//! An architecture may name some features as its *bases* (RV32 and RV64; GPU generations), of which a subtarget
//! has exactly one. Most predicates are decided by the base alone, and each base gets its own decoding table.

use crate::Predicate;
use crate::check::{Message, report};
use crate::key::{Seen, identity, key, same_text};

/// How many base masks there are: 15 bases, and one for a subtarget without a base.
pub(crate) const BASES: usize = 16;
pub(crate) const NO_BASE: u16 = 1 << (BASES - 1);

/// One feature of an architecture, declared by [`features!`](crate::features).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub(super) index: u8,
    pub(super) table: u16,
    /// The bases on which it can be on.
    pub(super) may: u16,
    /// The bases on which it can be off.
    pub(super) may_not: u16,
}

impl Feature {
    /// The predicate that holds where this feature is on.
    pub const fn predicate(self) -> Predicate {
        Predicate::has(self)
    }

    /// Its position in its [`FeatureTable`].
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// A set of up to 256 features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FeatureSet([u64; 4]);

impl FeatureSet {
    /// No features.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether the feature is in the set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn contains(&self, feature: Feature) -> bool {
        self.has(feature.index)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn has(&self, index: u8) -> bool {
        self.0[index as usize / 64] >> (index % 64) & 1 != 0
    }

    pub(crate) const fn with(mut self, index: u8) -> Self {
        self.0[index as usize / 64] |= 1 << (index % 64);
        self
    }

    pub(crate) const fn without(mut self, index: u8) -> Self {
        self.0[index as usize / 64] &= !(1 << (index % 64));
        self
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }

    pub(crate) const fn complement(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2], !self.0[3]])
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        let (a, b) = (self.0, other.0);
        a[0] & b[0] | a[1] & b[1] | a[2] & b[2] | a[3] & b[3] != 0
    }
}

/// What a [`FeatureTable`] knows of a feature.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FeatureInfo {
    /// The name in a subtarget string.
    pub name: &'static str,
    /// The feature itself.
    pub feature: Feature,
    /// Every feature that comes with it, itself included.
    pub implies: FeatureSet,
    /// The features that it, or something that it implies, excludes.
    pub excludes: FeatureSet,
    /// Its bit in a base mask, or 0 if it is no base.
    pub(crate) base: u16,
}

/// The features of an architecture.
#[derive(Debug)]
pub struct FeatureTable {
    pub(crate) infos: &'static [FeatureInfo],
    /// The features that are bases, in the order of their bits.
    pub(crate) bases: [u8; BASES],
    /// The bases that a subtarget can have.
    pub(crate) base_mask: u16,
}

impl FeatureTable {
    /// The table of an architecture without features.
    pub const EMPTY: Self = Self::__new(&[]);

    #[doc(hidden)]
    pub const fn __new(infos: &'static [FeatureInfo]) -> Self {
        let (mut bases, mut base_mask) = ([0; BASES], 0);
        each!(info in infos => {
            if info.base != 0 {
                bases[info.base.trailing_zeros() as usize] = info.feature.index;
                base_mask |= info.base;
            }
        });
        Self { infos, bases, base_mask: if base_mask == 0 { NO_BASE } else { base_mask } }
    }

    /// What its features, and predicates of them, are marked with.
    pub(crate) const fn id(&self) -> u16 {
        if let [first, ..] = self.infos { first.feature.table } else { 0 }
    }

    /// Every feature, in the order declared.
    pub const fn all(&self) -> &'static [FeatureInfo] {
        self.infos
    }

    /// The feature of this name.
    pub fn find(&self, name: &str) -> Option<Feature> {
        self.infos.iter().find(|info| info.name == name).map(|info| info.feature)
    }

    /// The name of a feature of this table.
    pub const fn name(&self, feature: Feature) -> &'static str {
        self.name_at(feature.index)
    }

    pub(crate) const fn name_at(&self, index: u8) -> &'static str {
        if (index as usize) < self.infos.len() { self.infos[index as usize].name } else { "an added feature" }
    }
}

/// One row of `features!`, with other features as indices.
#[doc(hidden)]
#[derive(Debug)]
pub struct FeatureRow {
    pub name: &'static str,
    pub implies: &'static [usize],
    pub excludes: &'static [usize],
}

/// Closes implication and exclusion over `inherited` followed by `rows`.
#[doc(hidden)]
#[track_caller]
pub const fn close_features<const N: usize>(
    inherited: &[FeatureInfo],
    rows: &[FeatureRow],
    bases: &[usize],
    place: &str,
) -> [FeatureInfo; N] {
    assert!(N <= 256, "an architecture has at most 256 features");
    assert!(bases.len() < BASES, "`one_of` takes at most 15 features");
    let table = if let [first, ..] = inherited { first.feature.table } else { identity(place) as u16 };
    let feature = Feature { index: 0, table, may: NO_BASE, may_not: NO_BASE };
    let blank = FeatureInfo { name: "", feature, implies: FeatureSet::EMPTY, excludes: FeatureSet::EMPTY, base: 0 };
    let mut infos = [blank; N];
    each!(at, info in inherited => { infos[at] = *info; });
    let first = inherited.len();
    each!(row_at, row in rows => {
        let at = first + row_at;
        infos[at].name = row.name;
        infos[at].feature.index = at as u8;
        infos[at].implies = FeatureSet::EMPTY.with(at as u8);
        each!(other in row.excludes => { exclude(&mut infos, at, *other); });
    });
    each!(bit, base in bases => {
        infos[*base].base = 1 << bit;
        each!(other in bases => {
            if *other != *base {
                exclude(&mut infos, *base, *other);
            }
        });
    });

    let mut changed = true;
    while changed {
        changed = false;
        each!(row_at, row in rows => {
            each!(other in row.implies => {
                let (other, info) = (infos[*other], &mut infos[first + row_at]);
                let before = (info.implies.0, info.excludes.0);
                info.implies = info.implies.union(other.implies);
                info.excludes = info.excludes.union(other.excludes);
                changed |= differ(before.0, info.implies.0) || differ(before.1, info.excludes.0);
            });
        });
    }

    let closed = infos;
    each!(base in &closed => {
        if base.base == 0 {
            continue;
        }
        each!(at, info in &closed => {
            if !info.implies.meets(base.excludes) && !base.implies.meets(info.excludes) {
                infos[at].feature.may |= base.base;
            }
            if !base.implies.has(at as u8) {
                infos[at].feature.may_not |= base.base;
            }
        });
    });
    let mut seen = Seen::NONE;
    each!(at, info in &closed => {
        if info.implies.meets(info.excludes) {
            report(Some(Message::new("feature ").name(info.name).text(" implies a feature that it also excludes")));
        }
        each!(earlier in if seen.insert(key(info.name)) { closed.split_at(at).0 } else { &[] } => {
            if same_text(earlier.name, info.name) {
                report(Some(Message::new("two features are named ").name(info.name).text("; rename one")));
            }
        });
    });
    infos
}

const fn exclude(infos: &mut [FeatureInfo], a: usize, b: usize) {
    infos[a].excludes = infos[a].excludes.with(b as u8);
    infos[b].excludes = infos[b].excludes.with(a as u8);
}

const fn differ(a: [u64; 4], b: [u64; 4]) -> bool {
    a[0] != b[0] || a[1] != b[1] || a[2] != b[2] || a[3] != b[3]
}

/// Declares a [`FeatureTable`], and a [`Feature`] constant for each row. Use it once in a module.
///
/// `one_of` names the bases, of which every subtarget has exactly one.
///
/// ```
/// isa_core::features! {
///     /// The features of a small machine.
///     pub static FEATURES, one_of(NARROW, WIDE);
///
///     /// 32-bit registers.
///     NARROW = "narrow";
///     /// 64-bit registers.
///     WIDE = "wide";
///     /// Multiplication.
///     MUL = "mul";
///     /// Division.
///     DIV = "div", implies(MUL), excludes(NARROW);
/// }
/// assert_eq!(FEATURES.find("div"), Some(DIV));
/// ```
///
/// `pub static MINE, extends(other::FEATURES, uses(A, B));` adds features to another crate's table; `uses` lists the
/// features of that table that the new rows name. [`Subtarget::extended`](crate::Subtarget::extended) switches to it.
#[macro_export]
macro_rules! features {
    (
        $(#[$meta:meta])*
        $vis:vis static $table:ident
            $(, one_of($($base:ident),+ $(,)?))?
            $(, extends($parent:path $(, uses($($used:ident),* $(,)?))?))?;
        $(
            $(#[$feature_meta:meta])*
            $feature:ident = $name:literal
                $(, implies($($implied:ident),* $(,)?))?
                $(, excludes($($excluded:ident),* $(,)?))?;
        )+
    ) => {
        const __INHERITED: &[$crate::FeatureInfo] = {
            let [.., last] = [&$crate::FeatureTable::EMPTY $(, &$parent)?];
            last.all()
        };

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum __Row { $($feature),+ }

        // Rows name each other by position, since the constants themselves are computed from the finished table.
        struct __Index;
        #[allow(dead_code)]
        impl __Index {
            $(const $feature: usize = __INHERITED.len() + __Row::$feature as usize;)+
            $($($(const $used: usize = $used.index();)*)?)?
        }

        static __INFOS: [$crate::FeatureInfo; __INHERITED.len() + [$($name),+].len()] =
            $crate::__private::close_features(
                __INHERITED,
                &[$($crate::__private::FeatureRow {
                    name: $name,
                    implies: &[$($(__Index::$implied),*)?],
                    excludes: &[$($(__Index::$excluded),*)?],
                }),+],
                &[$($(__Index::$base),+)?],
                ::core::concat!(::core::module_path!(), ::core::line!()),
            );

        $(#[$meta])*
        $vis static $table: $crate::FeatureTable = $crate::FeatureTable::__new(&__INFOS);

        $(
            $(#[$feature_meta])*
            $vis const $feature: $crate::Feature = __INFOS[__Index::$feature].feature;
        )+
    };
}
