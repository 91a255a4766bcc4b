//! Subtargets whose features are only partly decided, by which the compile-time checks reason about all of them.
//!
//! On such a target a predicate [`holds`](crate::Predicate::holds) if it may.

use super::{Arch, BASES, FeatureSet, Target};

impl Target {
    /// Every subtarget that has the base with this number, if there is any.
    pub(crate) const fn any_with_base(arch: &'static Arch, base: usize) -> Option<Self> {
        let any = Self { base: 1 << base, ..Self::wildcard(arch) };
        match arch.features.base_mask & any.base {
            0 => None,
            _ if base == BASES - 1 => Some(any),
            _ => any.assuming(arch.features.bases[base], true),
        }
    }

    /// That one of its subtargets which has no feature that it need not.
    #[cfg(feature = "alloc")]
    pub(crate) const fn least(self) -> Self {
        Self { could_be: [self.features.complement(), self.features], wildcard: false, ..self }
    }

    /// Those of its subtargets that have, or lack, the feature at `index`, if there is any.
    pub(crate) const fn assuming(mut self, index: u8, is_on: bool) -> Option<Self> {
        let alone = FeatureSet::EMPTY.with(index);
        let (on, off) = match is_on {
            false => (FeatureSet::EMPTY, alone),
            true if (index as usize) < self.table.infos.len() => {
                (self.table.infos[index as usize].implies, self.table.infos[index as usize].excludes)
            }
            true => (alone, FeatureSet::EMPTY),
        };
        let [known_on, known_off] = [self.could_be[0].complement().union(on), self.could_be[1].complement().union(off)];
        (self.features, self.could_be) = (known_on, [known_on.complement(), known_off.complement()]);
        if known_on.meets(known_off) { None } else { Some(self) }
    }
}
