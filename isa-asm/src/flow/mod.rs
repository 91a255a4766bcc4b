//! The checks across instructions, on a file that has been laid out.

mod graph;
mod record;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock, PoisonError};

use isa_core::flow::{self, At, Check, Report};
use isa_report::flow::Positions;

pub(crate) use self::graph::{Built, Origin};
pub(crate) use self::record::Record;
use crate::layout::{Measures, Placed};
use crate::text::fault::{Diagnostic, Fault, Place};
use crate::unit::Unit;

/// What the checks have found in a file.
#[derive(Debug, Default)]
pub(crate) struct Found {
    /// In the order of the file.
    pub diagnostics: Vec<(Origin, Diagnostic)>,
    pub left_out: usize,
    /// How many instructions that are written as data have no error.
    pub words: usize,
}

/// The checks of one file, which any number of threads can share.
#[derive(Debug)]
pub(crate) struct Flow {
    checks: &'static [Check],
    built: OnceLock<Built>,
    claimed: AtomicUsize,
    reports: Box<[OnceLock<Mutex<Report>>]>,
    found: OnceLock<Found>,
}

impl Flow {
    pub fn new(checks: &'static [Check]) -> Self {
        let (built, claimed, found) = Default::default();
        Self { checks, built, claimed, reports: checks.iter().map(|_| OnceLock::new()).collect(), found }
    }

    pub fn built(&self, placed: Placed<'_>, measures: &Measures) -> &Built {
        self.built.get_or_init(|| graph::build(placed, measures))
    }

    /// Every thread that asks runs the checks that no other has taken.
    pub fn found(&self, placed: Placed<'_>, measures: &Measures) -> &Found {
        let built = self.built(placed, measures);
        let report = |check: usize| self.reports[check].get_or_init(|| self.checks[check].report(&built.graph).into());
        while self.claimed.load(Relaxed) < self.checks.len()
            && let check = self.claimed.fetch_add(1, Relaxed)
            && check < self.checks.len()
        {
            report(check);
        }
        self.found.get_or_init(|| {
            let take = |check| std::mem::take(&mut *report(check).lock().unwrap_or_else(PoisonError::into_inner));
            let (findings, left_out) = built.graph.gather((0..self.checks.len()).map(take).collect());
            let places = Places { unit: placed.unit, built };
            let origins = findings.iter().map(|finding| built.origin(placed.unit, finding.at));
            let mut diagnostics: Vec<_> =
                origins.zip(isa_report::flow::diagnose(&built.graph, &findings, &places)).collect();
            diagnostics.sort_by_key(|(origin, _)| origin.order());
            Found { diagnostics, left_out, words: built.graph.verified_data(&findings) }
        })
    }
}

struct Places<'a> {
    unit: &'a Unit,
    built: &'a Built,
}

impl Positions for Places<'_> {
    type Place = Place;

    fn diagnose(&self, finding: &flow::Finding, at: At) -> Diagnostic {
        let fault = Fault { severity: finding.severity, ..Fault::error(finding.rule.name, &finding.message) };
        self.unit.sources.diagnose(self.built.origin(self.unit, at).span, fault)
    }

    fn name(&self, at: At) -> String {
        format!("line {}", self.unit.sources.place(self.built.origin(self.unit, at).span).1)
    }

    fn allows(&self, finding: &flow::Finding) -> bool {
        self.unit.sources.allows(self.built.origin(self.unit, finding.at).span, finding.rule.name)
    }
}
