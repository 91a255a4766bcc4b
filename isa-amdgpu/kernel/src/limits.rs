//! What a descriptor must keep by itself: the range of each field, and the rules across them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base::feature::*;
use isa_core::{Rule, Severity};

use crate::descriptor::{ACCUM_GRANULE, FIXED_SGPRS, granules};
use crate::rules::{CONFLICT, FIELD, LATE_VALUE, RANGE};
use crate::{Descriptor, Field, Place, Problem, Setting};

const MOST_PRELOADED: u64 = 16;
const MOST_ACCUM_OFFSET: u64 = 256;
/// The most that the granules of the vector registers and of the shared ones may come to.
const MOST_GRANULES: u64 = 63;

struct Limits<'a> {
    descriptor: &'a Descriptor,
    problems: Vec<Problem>,
}

impl Descriptor {
    /// What is wrong with it. The errors are what `llvm-mc` refuses.
    pub fn problems(&self) -> Vec<Problem> {
        let mut limits = Limits { descriptor: self, problems: Vec::new() };
        Field::ALL.iter().for_each(|field| limits.field(*field));
        if limits.problems.iter().all(|problem| problem.severity != Severity::Error) {
            limits.user_sgprs();
            limits.sgprs();
            limits.vgprs();
        }
        limits.problems
    }
}

impl Limits<'_> {
    /// Blames the first of `fields`.
    fn add(&mut self, rule: &'static Rule, fields: &[Field], message: String) {
        let is_late = fields.iter().any(|field| matches!(self.descriptor.setting(*field), Setting::Late(_)));
        let rule = if is_late && rule.name != FIELD.name { &LATE_VALUE } else { rule };
        self.problems.push(Problem::new(rule, Place::Field(fields[0]), message));
    }

    fn field(&mut self, field: Field) {
        let (row, target, name) = (field.row(), self.descriptor.target(), field.name());
        let most = if field == Field::KernargPreloadLength { MOST_PRELOADED } else { (1 << row.bits(target)) - 1 };
        match self.descriptor.setting(field) {
            Setting::Default if row.is_required && field.is_on(target) => {
                self.add(&FIELD, &[field], format!("the descriptor lacks `{name}`"));
            }
            Setting::Default => {}
            _ if !field.is_on(target) => {
                let needs = row.on.display(target.feature_table());
                self.add(&FIELD, &[field], format!("this processor has no `{name}`, which needs {needs}"));
            }
            Setting::Late(_) if row.is_early => {
                let message = format!("`{name}` needs its value here, and cannot wait for a later symbol or a label");
                self.add(&FIELD, &[field], message);
            }
            Setting::Given(value) | Setting::Late(Some(value)) if value > most => {
                let range =
                    if row.is_required { "cannot be negative".into() } else { format!("must be in 0..={most}") };
                self.add(&RANGE, &[field], format!("`{name}` is {}, but {range}", value as i64));
            }
            _ => {}
        }
    }

    fn user_sgprs(&mut self) {
        let descriptor = self.descriptor;
        let value = |field| descriptor.get(field).unwrap_or(0);
        let (enabled, count) = (descriptor.user_sgprs(), value(Field::UserSgprCount));
        let most = (1 << Field::UserSgprCount.row().bits(descriptor.target())) - 1;
        if count < enabled {
            let message = format!("`.amdhsa_user_sgpr_count` is {count}, but {enabled} user registers are enabled");
            self.add(&CONFLICT, &[Field::UserSgprCount], message);
        } else if count > most {
            let message = format!("{count} user registers are enabled, but there can be only {most}");
            self.add(&CONFLICT, &[Field::KernargPreloadLength], message);
        }
        let (length, size) = (value(Field::KernargPreloadLength), value(Field::KernargSize));
        let end = 4 * (length + value(Field::KernargPreloadOffset));
        if length != 0 && size != 0 && end > size {
            let message = format!("the preloaded arguments end at byte {end}, but `.amdhsa_kernarg_size` is {size}");
            self.add(&CONFLICT, &[Field::KernargPreloadLength], message);
        }
    }

    fn sgprs(&mut self) {
        let (descriptor, target) = (self.descriptor, self.descriptor.target());
        let Some((own, all)) = descriptor.get(Field::NextFreeSgpr).zip(descriptor.all_sgprs()) else { return };
        let is_fixed = target.has(SGPR_INIT_BUG);
        let most = if is_fixed { FIXED_SGPRS } else { base::reg::sgpr_count(target).into() };
        let name = Field::NextFreeSgpr.name();
        if descriptor.is_decoded() {
            // Rounding up may well have passed the last register.
        } else if own > most {
            self.add(&RANGE, &[Field::NextFreeSgpr], format!("`{name}` is {own}, but the processor has {most}"));
        } else if all > most && (is_fixed || !target.has(GFX8_INSTS)) {
            let message =
                format!("`{name}` is {own} and {} more are reserved, but the processor has {most}", all - own);
            self.add(&RANGE, &[Field::NextFreeSgpr, Field::ReserveVcc, Field::ReserveFlatScratch], message);
        }
    }

    fn vgprs(&mut self) {
        let descriptor = self.descriptor;
        let (count, most) = (descriptor.get(Field::NextFreeVgpr), descriptor.most_vgprs());
        if let Some(count) = count.filter(|count| *count > most) {
            let message = format!("`.amdhsa_next_free_vgpr` is {count}, but must be in 0..={most}");
            return self.add(&RANGE, &[Field::NextFreeVgpr], message);
        }
        match (descriptor.get(Field::AccumOffset), count) {
            (Some(offset), _) if offset % ACCUM_GRANULE != 0 || !(1..=MOST_ACCUM_OFFSET).contains(&offset) => {
                let message = format!("`.amdhsa_accum_offset` is {offset}, but must be a multiple of 4 in 4..=256");
                self.add(&RANGE, &[Field::AccumOffset], message);
            }
            (Some(offset), Some(count)) if offset > count.max(1).next_multiple_of(ACCUM_GRANULE) => {
                let message = format!("`.amdhsa_accum_offset` is {offset}, past all the {count} vector registers");
                self.add(&CONFLICT, &[Field::AccumOffset, Field::NextFreeVgpr], message);
            }
            _ => {}
        }
        let Some(shared @ 1..) = descriptor.get(Field::SharedVgprCount) else { return };
        if descriptor.lanes() == 32 {
            // `llvm-mc` looks only at a wave size that is written out.
            let is_written = descriptor.setting(Field::WavefrontSize32) != Setting::Default;
            self.add(&CONFLICT, &[Field::SharedVgprCount], "only waves of 64 lanes can share vector registers".into());
            self.problems.last_mut().into_iter().filter(|_| !is_written).for_each(|it| it.severity = Severity::Warning);
        }
        if let Some(count) = count.filter(|it| 2 * shared + granules(*it, descriptor.vgpr_granule()) > MOST_GRANULES) {
            let message = format!("{count} vector registers and {} shared ones are more than {most}", 8 * shared);
            self.add(&CONFLICT, &[Field::SharedVgprCount, Field::NextFreeVgpr], message);
        }
    }
}
