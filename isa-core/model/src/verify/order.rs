//! The one list of the checks, in order.
//!
//! Its first half needs only the descriptor's data, so const code runs it too. Its second half calls the functions that
//! the definition names: here through their pointers, and in generated code by name.

use super::Violation;
use crate::{Context, FEW};

/// In place of the number of operands, where that is not a constant or is more than [`FEW`].
pub(crate) const ANY: usize = usize::MAX;

/// How far the checks of one instruction have come. They go in steps, each of which finds at most one violation.
pub(crate) struct Progress {
    /// The steps that have been taken.
    taken: usize,
    /// The steps of the checks that come before the present one.
    before: usize,
    has_error: bool,
    is_screened: bool,
}

impl Progress {
    pub const START: Self = Self { taken: 0, before: 0, has_error: false, is_screened: false };
    /// For an instruction that the subtarget is known to have, and whose operands to be legal one by one.
    pub const SCREENED: Self = Self { is_screened: true, ..Self::START };
}

/// Takes those steps of a check that have not been taken, and returns from the function at a violation.
macro_rules! check {
    ($progress:ident, $check:expr) => { check!($progress, _at in 1 => $check) };
    ($progress:ident, $at:ident in $steps:expr => $check:expr) => {
        let (mut $at, steps) = ($progress.taken.saturating_sub($progress.before), $steps);
        while $at < steps {
            if let Some(violation) = $check {
                $progress.taken = $progress.before + $at + 1;
                $progress.has_error |= violation.is_error();
                return Some(violation);
            }
            $at += 1;
        }
        $progress.before += steps;
    };
}

impl Context<'_> {
    /// The next violation in the first half of the list.
    ///
    /// For a typed instruction of `N` operands it is the first error, and folds to the compares that one would write
    /// by hand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn check_data<const N: usize>(&self, progress: &mut Progress) -> Option<Violation> {
        macro_rules! run {
            (@typed $check:expr) => {
                if let Some(violation) = $check && violation.is_error() { return Some(violation); }
            };
            (each $at:ident => $check:expr) => {
                if const { N <= FEW } {
                    unrolled!($at in N => { run!(@typed $check) });
                } else {
                    check!(progress, $at in self.values.len() => $check);
                }
            };
            ($check:expr) => { if const { N <= FEW } { run!(@typed $check) } else { check!(progress, $check); } };
        }
        if !progress.is_screened {
            run!(self.check_availability());
            run!(self.check_count());
            if !self.has_right_count() {
                return None;
            }
            run!(each at => self.check_operand::<N>(at));
        }
        if self.has_relations() {
            run!(each at => self.check_relations(at));
        }
        run!(self.check_trailing());
        None
    }

    /// The next violation in the whole list.
    pub(crate) fn next_violation(&self, progress: &mut Progress) -> Option<Violation> {
        let (form, own_rules) = (self.descriptor.form(), self.descriptor.definition.rules);
        progress.before = 0;
        if !self.is_native() {
            check!(progress, Some(self.foreign()));
            return None;
        }
        let found = self.check_data::<ANY>(progress);
        if found.is_some() || !self.has_right_count() {
            return found;
        }
        if form.completed != 0 {
            check!(progress, at in self.values.len() => self.check_width(at));
        }
        if form.has_codes {
            check!(progress, at in self.values.len() => self.check_code(at));
        }
        check!(progress, at in form.rules.len() => self.check_rule(form.rules[at]));
        check!(progress, at in own_rules.len() => self.check_rule(own_rules[at]));
        // An earlier error says better what is wrong.
        if form.must_read_back && !progress.has_error {
            check!(progress, self.check_read_back());
        }
        None
    }

    /// The first error in the first half of the list.
    pub(crate) const fn first_in_data(&self) -> Option<Violation> {
        let mut progress = Progress::START;
        loop {
            progress.before = 0;
            match self.check_data::<ANY>(&mut progress) {
                Some(violation) if !violation.is_error() => {}
                found => return found,
            }
        }
    }
}
