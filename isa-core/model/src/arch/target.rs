//! Subtargets: an architecture with a set of features.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;
use core::str::FromStr;

use super::{Arch, Architecture, Feature, FeatureSet, FeatureTable, NO_BASE};

/// A subtarget whose architecture is known only at run time. [`Subtarget`] derefs to it.
#[derive(Clone, Copy)]
pub struct Target {
    pub(crate) arch: &'static Arch,
    pub(crate) table: &'static FeatureTable,
    pub(crate) features: FeatureSet,
    /// The features that predicates may take to be off, and on.
    pub(crate) could_be: [FeatureSet; 2],
    /// The bit of its base.
    pub(crate) base: u16,
    /// Every predicate that can hold does. For printing an instruction without a subtarget.
    pub(crate) wildcard: bool,
    pub(crate) strict: bool,
}

impl Target {
    /// The subtarget with no features.
    pub const fn new(arch: &'static Arch) -> Self {
        let (features, could_be) = (FeatureSet::EMPTY, [FeatureSet::EMPTY.complement(), FeatureSet::EMPTY]);
        Self { arch, table: arch.features, features, could_be, base: NO_BASE, wildcard: false, strict: false }
    }

    pub(crate) const fn wildcard(arch: &'static Arch) -> Self {
        Self { could_be: [FeatureSet::EMPTY.complement(); 2], base: !0, wildcard: true, ..Self::new(arch) }
    }

    /// Its architecture.
    pub const fn arch(&self) -> &'static Arch {
        self.arch
    }

    /// The features that it could have.
    pub const fn feature_table(&self) -> &'static FeatureTable {
        self.table
    }

    /// The features that it has.
    pub const fn features(&self) -> FeatureSet {
        self.features
    }

    /// Whether it has the feature.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn has(&self, feature: Feature) -> bool {
        self.features.contains(feature)
    }

    /// Adds a feature and those that it implies.
    #[must_use]
    pub const fn with(mut self, feature: Feature) -> Self {
        self.features = self.features.with(feature.index);
        if feature.index() < self.table.infos.len() {
            self.features = self.features.union(self.table.infos[feature.index()].implies);
        }
        self.settle()
    }

    /// Removes a feature and those that imply it.
    #[must_use]
    pub const fn without(mut self, feature: Feature) -> Self {
        self.features = self.features.without(feature.index);
        each!(info in self.table.infos => {
            if info.implies.contains(feature) {
                self.features = self.features.without(info.feature.index);
            }
        });
        self.settle()
    }

    /// Works out what follows from the features.
    const fn settle(mut self) -> Self {
        let (mut found, mut left) = (0_u16, self.table.base_mask & !NO_BASE);
        while left != 0 {
            let bit = left.trailing_zeros();
            left &= left - 1;
            found |= (self.features.has(self.table.bases[bit as usize]) as u16) << bit;
        }
        self.base = if found.count_ones() == 1 { found } else { NO_BASE };
        self.could_be = [self.features.complement(), self.features];
        self
    }

    /// Turns warnings into errors. Recommended for generated code.
    #[must_use]
    pub const fn strict(mut self) -> Self {
        self.strict = true;
        self
    }

    /// Whether warnings are errors.
    pub const fn is_strict(&self) -> bool {
        self.strict
    }

    /// Makes the features of a table that `extends` this architecture's known by name.
    #[must_use]
    pub const fn extended(mut self, table: &'static FeatureTable) -> Self {
        self.table = table;
        self
    }

    /// Applies a list such as `+a,-b`, left to right, and hands each name that is no feature to `unknown`.
    #[must_use]
    pub fn with_list<'a>(mut self, list: &'a str, mut unknown: impl FnMut(&'a str)) -> Self {
        for word in list.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let name = word.strip_prefix(['+', '-']).unwrap_or(word);
            match self.table.find(name) {
                Some(feature) if word.starts_with('-') => self = self.without(feature),
                Some(feature) => self = self.with(feature),
                None => unknown(name),
            }
        }
        self
    }

    /// The names of its features.
    pub fn feature_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let features = self.features;
        self.table.infos.iter().filter(move |info| features.contains(info.feature)).map(|info| info.name)
    }

    /// Itself, if no feature excludes another.
    ///
    /// # Errors
    /// Names two features that cannot go together.
    pub fn consistent(self) -> Result<Self, SubtargetError> {
        let present = || self.table.infos.iter().filter(|info| self.has(info.feature));
        for first in present().filter(|info| info.excludes.meets(self.features)) {
            if let Some(second) = present().find(|info| first.excludes.contains(info.feature)) {
                return Err(SubtargetError::new(format_args!(
                    "`{}` and `{}` exclude each other",
                    first.name, second.name
                )));
            }
        }
        Ok(self)
    }

    /// Reads a subtarget's name in the way of its architecture.
    ///
    /// # Errors
    /// Says what is unknown or contradictory in `text`.
    pub fn parse(arch: &'static Arch, text: &str) -> Result<Self, SubtargetError> {
        if let Some(parse) = arch.parse_subtarget {
            return parse(text);
        }
        let mut unknown = None;
        let target = Self::new(arch).with_list(text, |name| unknown = unknown.or(Some(name)));
        match unknown {
            Some(name) => Err(SubtargetError::new(format_args!("{} has no feature `{name}`", arch.name))),
            None => target.consistent(),
        }
    }
}

impl PartialEq for Target {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.arch.id == other.arch.id && self.features == other.features && self.strict == other.strict
    }
}

impl Eq for Target {}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.arch.name)?;
        f.debug_set().entries(self.feature_names()).finish()
    }
}

/// A subtarget of the architecture `A`. Parse one from its name, or build it feature by feature.
pub struct Subtarget<A>(Target, PhantomData<fn() -> A>);

impl<A: Architecture> Subtarget<A> {
    /// The subtarget with no features.
    pub const fn new() -> Self {
        Self(Target::new(A::ARCH), PhantomData)
    }

    /// The typed form of `target`, if that is of this architecture.
    pub const fn from_target(target: Target) -> Option<Self> {
        if target.arch.id == A::ARCH.id { Some(Self(target, PhantomData)) } else { None }
    }

    /// The untyped form, for const code, which cannot deref.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn target(&self) -> &Target {
        &self.0
    }

    /// Adds a feature and those that it implies.
    #[must_use]
    pub const fn with(self, feature: Feature) -> Self {
        Self(self.0.with(feature), PhantomData)
    }

    /// Removes a feature and those that imply it.
    #[must_use]
    pub const fn without(self, feature: Feature) -> Self {
        Self(self.0.without(feature), PhantomData)
    }

    /// Turns warnings into errors. Recommended for generated code.
    #[must_use]
    pub const fn strict(self) -> Self {
        Self(self.0.strict(), PhantomData)
    }

    /// Makes the features of a table that `extends` this architecture's known by name.
    #[must_use]
    pub const fn extended(self, table: &'static FeatureTable) -> Self {
        Self(self.0.extended(table), PhantomData)
    }
}

#[cfg(feature = "alloc")]
impl<A> Subtarget<A> {
    /// For a caller that knows `target` to be of this architecture.
    pub(crate) const fn unchecked(target: Target) -> Self {
        Self(target, PhantomData)
    }
}

impl<A> Deref for Subtarget<A> {
    type Target = Target;

    fn deref(&self) -> &Target {
        &self.0
    }
}

impl<A: Architecture> FromStr for Subtarget<A> {
    type Err = SubtargetError;

    fn from_str(text: &str) -> Result<Self, SubtargetError> {
        Target::parse(A::ARCH, text).map(|target| Self(target, PhantomData))
    }
}

impl<A: Architecture> Default for Subtarget<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A> Clone for Subtarget<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Subtarget<A> {}

impl<A> PartialEq for Subtarget<A> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<A> Eq for Subtarget<A> {}

impl<A> fmt::Debug for Subtarget<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<A> From<Subtarget<A>> for Target {
    fn from(subtarget: Subtarget<A>) -> Self {
        subtarget.0
    }
}

/// Why a text names no subtarget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubtargetError {
    #[cfg(feature = "alloc")]
    message: alloc::string::String,
    #[cfg(not(feature = "alloc"))]
    message: &'static str,
}

impl SubtargetError {
    /// An error with this message. Without the `alloc` feature, only a constant message is kept.
    pub fn new(message: fmt::Arguments<'_>) -> Self {
        #[cfg(feature = "alloc")]
        let message = alloc::fmt::format(message);
        #[cfg(not(feature = "alloc"))]
        let message = message.as_str().unwrap_or("unknown or contradictory subtarget");
        Self { message }
    }
}

impl fmt::Display for SubtargetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl core::error::Error for SubtargetError {}
