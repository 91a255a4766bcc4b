//! Holds the highest registers of a kernel against the counts that it declares.

use alloc::format;
use alloc::string::String;

use isa_core::Rule;
use isa_core::flow::{At, Finding, Report};

use super::usage::Usage;
use crate::descriptor::ACCUM_GRANULE;
use crate::metadata::Fact;
use crate::rules::{ACCUM_OFFSET, AGPR_COUNT, METADATA_COUNT, SGPR_COUNT, VGPR_COUNT};
use crate::{Field, Kernel};

/// How many registers `.amdhsa_shared_vgpr_count` counts as one.
const SHARED_GRANULE: u64 = 8;

/// How many registers of a kind are used, and the first instruction that shows it.
#[derive(Clone, Copy, Default)]
struct Peak {
    count: u64,
    at: u32,
}

/// In the order of [`Usage::ends`].
#[derive(Default)]
pub(super) struct Peaks([Peak; 4]);

impl Peaks {
    #[inline]
    pub fn add(&mut self, usage: &Usage, at: At) {
        for (peak, count) in self.0.iter_mut().zip(usage.ends.map(u64::from)) {
            if count > peak.count || count == peak.count && at.0 < peak.at {
                *peak = Peak { count, at: at.0 };
            }
        }
    }

    pub fn check(&self, kernel: &Kernel, report: &mut Report) {
        let mut budget = Budget { kernel, report };
        let [vectors, accumulators, scalars, reserved] = self.0;
        // One count that is too low is enough to say of a register.
        if budget.vectors(vectors, accumulators) {
            budget.listed(vectors, Fact::Vgprs, 'v');
        }
        if budget.scalars(scalars, reserved) {
            budget.listed(scalars, Fact::Sgprs, 's');
        }
    }
}

struct Budget<'a> {
    kernel: &'a Kernel,
    report: &'a mut Report,
}

fn raise(field: Field, to: u64) -> String {
    format!("make `{}` at least {to}", field.name())
}

impl Budget<'_> {
    /// Tells whether the registers called `prefix` stay below `limit`.
    fn hold(
        &mut self,
        rule: &'static Rule,
        (prefix, peak): (char, Peak),
        limit: Option<u64>,
        help: impl Fn() -> String,
    ) -> bool {
        let Some(limit) = limit.filter(|limit| peak.count > *limit) else { return true };
        let noun = if rule.name == METADATA_COUNT.name { "metadata" } else { "descriptor" };
        let has = limit.checked_sub(1).map_or("none".into(), |last| format!("none after {prefix}{last}"));
        let message =
            format!("this uses {prefix}{}, but the {noun} of `{}` has {has}", peak.count - 1, self.kernel.name);
        self.report.add(|| Finding::new(rule, At(peak.at), message).help(help()));
        false
    }

    fn vectors(&mut self, vectors: Peak, accumulators: Peak) -> bool {
        let descriptor = &self.kernel.descriptor;
        let (all, offset) = (descriptor.get(Field::NextFreeVgpr), descriptor.get(Field::AccumOffset));
        let first = if Field::AccumOffset.is_on(descriptor.target()) { offset } else { Some(0) };
        if let Some((all, first)) = all.zip(first) {
            let help = || raise(Field::NextFreeVgpr, first.saturating_add(accumulators.count));
            self.hold(&AGPR_COUNT, ('a', accumulators), Some(all.saturating_sub(first)), help);
        }
        let own = match descriptor.get(Field::SharedVgprCount) {
            Some(shared @ 1..) => all.and_then(|all| {
                all.checked_next_multiple_of(descriptor.vgpr_granule())?.checked_add(shared * SHARED_GRANULE)
            }),
            _ => all,
        };
        let fits = self.hold(&VGPR_COUNT, ('v', vectors), own, || raise(Field::NextFreeVgpr, vectors.count));
        self.hold(&ACCUM_OFFSET, ('v', vectors), offset.filter(|_| fits), || {
            let harm = if accumulators.count == 0 { "which it does not name" } else { "which it uses too" };
            let cure = raise(Field::AccumOffset, vectors.count.next_multiple_of(ACCUM_GRANULE));
            format!("the rest are its accumulators, {harm}: {cure}")
        });
        fits
    }

    fn scalars(&mut self, scalars: Peak, reserved: Peak) -> bool {
        let descriptor = &self.kernel.descriptor;
        let Some(all) = descriptor.all_sgprs() else { return true };
        // The reserved registers are the last of a wave's share, whether the descriptor has counted them or not.
        let help = || format!("its last {} hold `vcc` and the like: reserve those, or ask for more", reserved.count);
        let declared = descriptor.own_sgprs();
        self.hold(&SGPR_COUNT, ('s', scalars), declared, || raise(Field::NextFreeSgpr, scalars.count))
            && self.hold(&SGPR_COUNT, ('s', scalars), Some(all.saturating_sub(reserved.count)), help)
    }

    fn listed(&mut self, peak: Peak, fact: Fact, prefix: char) {
        let count = self.kernel.fact(fact).map(|(count, _)| count).filter(|count| *count != 0);
        self.hold(&METADATA_COUNT, (prefix, peak), count, || {
            format!("make `.{prefix}gpr_count` at least {}", peak.count)
        });
    }
}
