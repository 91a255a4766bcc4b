//! The subtargets that make a difference to an instruction.

use alloc::vec::Vec;

use super::Random;
use crate::{Descriptor, FeatureSet, Predicate, Target};

/// Up to this many features are tried in every combination, and more in as many seeded ones.
const EXHAUSTIVE: usize = 6;

/// Every predicate that bears on `descriptor`.
#[inline]
fn predicates(descriptor: Descriptor) -> impl Iterator<Item = &'static Predicate> {
    let (definition, form) = (descriptor.definition(), descriptor.form());
    let of_operands =
        form.operands.iter().flat_map(|info| info.ty.choices.iter().map(|it| &it.when).chain([&info.requires]));
    (descriptor.predicates().into_iter())
        .chain(definition.opcodes.iter().map(|it| &it.when))
        .chain(definition.spellings.iter().map(|it| &it.when))
        .chain(definition.aliases.iter().map(|it| &it.when))
        .chain(form.encodings.iter().map(|it| &it.when))
        .chain(of_operands)
}

/// What `target` makes of the operands and encodings of `descriptor`. Two that agree have the same boundaries.
#[inline]
pub(super) fn signature(descriptor: Descriptor, target: &Target) -> Vec<bool> {
    let own = descriptor.definition().aliases.len() + descriptor.definition().spellings.len();
    let shared = predicates(descriptor).skip(3 + descriptor.definition().opcodes.len() + own);
    shared.map(|predicate| predicate.holds(target)).collect()
}

/// For each base, the combinations of the features that `descriptor` tests, by themselves and with the others too,
/// since a rule or a printer may read any.
#[inline]
pub(super) fn relevant(descriptor: Descriptor, random: &mut Random) -> Vec<Target> {
    let (arch, mut all) = (descriptor.arch(), Vec::new());
    let tested = predicates(descriptor).fold(FeatureSet::EMPTY, |set, predicate| set.union(predicate.tested()));
    let is_small = arch.features.all().len() <= EXHAUSTIVE;
    for base in (0..crate::arch::BASES).filter_map(|base| Target::any_with_base(arch, base)) {
        let is_open = |index: &u8| base.could_be.iter().all(|side| side.has(*index));
        let is_known = |index: &u8| usize::from(*index) < arch.features.all().len();
        let (open, others): (Vec<u8>, Vec<u8>) = (0..=u8::MAX)
            .filter(|index| is_open(index) && (tested.has(*index) || is_known(index)))
            .partition(|index| is_small || tested.has(*index));
        let add = |partial: Target, index: &u8| partial.assuming(*index, true).unwrap_or(partial);
        for number in 0..1_u64 << open.len().min(EXHAUSTIVE) {
            let is_on = |at: usize, random: &mut Random| match open.len() <= EXHAUSTIVE {
                true => number >> at & 1 != 0,
                false => number > 0 && random.below(2) == 0,
            };
            let chosen: Vec<u8> =
                open.iter().enumerate().filter(|(at, _)| is_on(*at, random)).map(|(_, it)| *it).collect();
            let least = chosen.iter().fold(base, add);
            let held = open.iter().fold(least, |partial, index| partial.assuming(*index, false).unwrap_or(partial));
            for target in [least, others.iter().fold(held, add)].map(Target::least) {
                if descriptor.is_available(&target) && !all.contains(&target) {
                    all.push(target);
                }
            }
        }
    }
    all
}
