//! An architecture's checks, and one call to run them all.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;

use super::{At, Builder, Cure, Finding, Graph, Report, Source};
use crate::{InstructionSet, Rule, Severity};

/// One analysis, or any other look at a whole graph.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Runs it.
    pub run: fn(&Graph, &mut Report),
    /// The rules that it applies.
    pub rules: &'static [&'static Rule],
    /// The names of the pass of LLVM before which a function need not keep those rules, if there is one.
    pub pass: &'static [&'static str],
    /// Whether a function shows by itself that this pass has run.
    pub shows_pass: fn(&Graph) -> bool,
    /// Which of how many shares it is.
    share: (usize, usize),
}

/// A smaller graph is not worth sharing out.
const SHARED_FROM: usize = 1 << 15;

impl Check {
    /// A check that holds of any allocated code.
    #[inline]
    pub const fn new(run: fn(&Graph, &mut Report), rules: &'static [&'static Rule]) -> Self {
        Self { run, rules, pass: &[], shows_pass: |_| true, share: (0, 1) }
    }

    /// Sets [`pass`](Self::pass) and [`shows_pass`](Self::shows_pass).
    #[must_use]
    #[inline]
    pub const fn after(self, pass: &'static [&'static str], shows_pass: fn(&Graph) -> bool) -> Self {
        Self { pass, shows_pass, ..self }
    }

    /// One of `count` checks that together do this one's work, so that threads can share a large graph. Each
    /// [solves](super::solve) from the entries in its part of the layout, which suits an analysis of single functions.
    #[must_use]
    #[inline]
    pub const fn share(self, index: usize, count: usize) -> Self {
        Self { share: (index, count), ..self }
    }

    /// What it finds in a graph.
    #[inline]
    pub fn report(&self, graph: &Graph) -> Report {
        let (index, count) = self.share;
        let size = graph.len().div_ceil(count.max(1)).max(SHARED_FROM);
        let mut report = Report::from_entries_in(index * size..(index + 1) * size);
        if index == 0 || index * size < graph.len() {
            (self.run)(graph, &mut report);
        }
        report
    }
}

/// The checks across the instructions of a set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Checks {
    /// What bytes are decoded as.
    pub instructions: &'static InstructionSet,
    /// The checks. Cures are inserted in this order, so one that may make another's needless comes first.
    pub all: &'static [Check],
}

impl Checks {
    /// Puts the two together. For a set that adds to a shipped one, take that one's [`all`](Self::all).
    #[inline]
    pub const fn new(instructions: &'static InstructionSet, all: &'static [Check]) -> Self {
        Self { instructions, all }
    }

    /// Every rule that they apply.
    #[inline]
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.all.iter().flat_map(|check| check.rules).copied()
    }

    /// The graph of a source.
    pub fn graph(&self, source: &impl Source) -> Graph {
        let mut builder = Builder::new(self.instructions);
        source.build(&mut builder);
        builder.finish()
    }

    /// Runs them all on a source, such as a code buffer, its finished code, or a function.
    pub fn verify(&self, source: &impl Source) -> Outcome {
        let graph = self.graph(source);
        let reports: Vec<_> = self.all.iter().map(|check| check.report(&graph)).collect();
        Outcome::new(graph, reports)
    }

    /// Hands `insert` the cures of a source that are `wanted`, in order, until it lacks none that can be inserted.
    pub fn cure<S: Source>(
        &self,
        source: &mut S,
        wanted: &dyn Fn(&Finding) -> bool,
        insert: &mut dyn FnMut(&mut S, &Graph, &[Cure]),
    ) -> Outcome {
        for _ in 0..Self::MOST_ROUNDS {
            let graph = self.graph(source);
            match self.next_cures(&graph, wanted) {
                Ok(cures) => insert(source, &graph, &cures),
                Err(reports) => return Outcome::new(graph, reports),
            }
        }
        self.verify(source)
    }

    /// A few rounds of cures settle any real code. This many end the attempt.
    pub const MOST_ROUNDS: usize = 16;

    /// The `wanted` cures of the first check that has any, in order.
    ///
    /// # Errors
    /// If there are none: what each check has found.
    #[inline]
    pub fn next_cures(&self, graph: &Graph, wanted: &dyn Fn(&Finding) -> bool) -> Result<Vec<Cure>, Vec<Report>> {
        let (has_room, mut reports) = (graph.has_room_before(), Vec::new());
        for check in self.all {
            let report = check.report(graph);
            let cures = report.findings.iter().filter(|it| it.cure.is_some() && wanted(it));
            let mut cures: Vec<_> = cures.filter_map(|it| it.cure.clone()).filter(|it| has_room(it.before)).collect();
            if !cures.is_empty() {
                // One may do for the others at its place.
                cures.sort_by_key(|cure| cure.before);
                cures.dedup_by_key(|cure| cure.before);
                return Ok(cures);
            }
            reports.push(report);
        }
        Err(reports)
    }
}

/// All that the checks have found in a graph. It displays as a report for people.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Outcome {
    /// What the positions refer to.
    pub graph: Graph,
    /// The errors and warnings, in the order of their victims. On a strict subtarget each is an error.
    pub findings: Vec<Finding>,
    /// How many instructions had a check left out, since the state before them is unknown.
    pub left_out: usize,
}

impl Outcome {
    /// Gathers what some checks have found in `graph`.
    #[inline]
    pub fn new(graph: Graph, reports: Vec<Report>) -> Self {
        let (findings, left_out) = graph.gather(reports);
        Self { graph, findings, left_out }
    }

    /// Whether some finding is more than a warning.
    #[inline]
    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// Makes any finding an `Err`.
    ///
    /// # Errors
    /// Itself, if it has an error or a warning.
    #[inline]
    pub fn clean(self) -> Result<(), alloc::boxed::Box<Self>> {
        if self.findings.is_empty() { Ok(()) } else { Err(self.into()) }
    }

    #[inline]
    fn write_place(&self, at: At, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.graph.position(at), self.graph.address(at)) {
            (Some(position), _) => write!(f, "bb.{}[{}]", position.block.0, position.index),
            (None, address) => write!(f, "{:#x}", address.unwrap_or(0)),
        }
    }

    #[inline]
    fn write_inst(&self, at: At, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n  ")?;
        self.write_place(at, f)?;
        self.graph.node(at).map_or(Ok(()), |node| write!(f, ": {}", node.inst.display()))
    }
}

impl Graph {
    /// The findings of `reports` and its own, as an [`Outcome`] has them, and how many instructions were left out.
    #[inline]
    pub fn gather(&self, reports: Vec<Report>) -> (Vec<Finding>, usize) {
        let left_out = reports.iter().map(|report| report.left_out).sum();
        let mut findings = self.findings.clone();
        reports.into_iter().for_each(|mut report| findings.append(&mut report.findings));
        findings.sort_by_key(|finding| finding.at);
        // Several shares of a check may come to one place.
        let mut said = BTreeSet::new();
        findings.retain(|it| said.insert((it.at, it.rule.name, it.message.clone())));
        let is_strict = |at| self.node(at).is_some_and(|node| node.inst.target().is_strict());
        findings.iter_mut().filter(|it| is_strict(it.at)).for_each(|it| it.severity = Severity::Error);
        (findings, left_out)
    }
}

impl fmt::Display for Outcome {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, finding) in self.findings.iter().enumerate() {
            let severity = if finding.severity == Severity::Error { "error" } else { "warning" };
            write!(f, "{}{severity}[{}]: {}", if index == 0 { "" } else { "\n" }, finding.rule.name, finding.message)?;
            if let Some(cause) = &finding.cause {
                self.write_inst(cause.at, f)?;
                write!(f, "  <- {}", cause.message)?;
                for branch in &cause.branches {
                    self.write_inst(*branch, f).and_then(|()| f.write_str("  <- taken"))?;
                }
            }
            self.write_inst(finding.at, f)?;
            finding.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))?;
        }
        Ok(())
    }
}

impl core::error::Error for Outcome {}
