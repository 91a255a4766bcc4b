//! Finds a path from a cause to its victim on which the analysis makes the same finding again.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;

use super::solve::{merge, run};
use super::{Analysis, At, Finding, Graph, Report, Way};

/// How many instructions one search may step through.
const MOST_STEPS: usize = 1 << 13;

/// Gives findings their paths, until the searches have cost as much as going through the graph a few times.
pub(super) fn trace<A: Analysis>(graph: &Graph, analysis: &A, findings: &mut [Finding]) {
    let mut budget = 2 * graph.len() + 16 * MOST_STEPS;
    for finding in findings {
        let Some(cause) = finding.cause.as_ref().map(|cause| cause.at) else { continue };
        if cause < finding.at && graph.block(cause) == graph.block(finding.at) {
            continue;
        }
        let mut steps = budget.min(MOST_STEPS);
        budget -= steps;
        let branches = search(graph, analysis, finding, cause, &mut steps);
        budget += steps;
        finding.cause.iter_mut().for_each(|cause| cause.branches = branches.clone().unwrap_or_default());
    }
}

fn search<A: Analysis>(graph: &Graph, analysis: &A, wanted: &Finding, cause: At, steps: &mut usize) -> Option<Vec<At>> {
    let first = graph.block(cause);
    let mut queue = VecDeque::from([(first, cause.0, Box::new(analysis.before_cause()), Vec::new())]);
    let mut seen = BTreeMap::new();
    while let Some((block, start, state, branches)) = queue.pop_front() {
        let (positions, mut report) = (start..graph.positions(block).end, Report::default());
        *steps = steps.checked_sub(positions.len() + branches.len())?;
        let last = At(positions.end - 1);
        run(graph, analysis, positions, block, state, &mut report, |to, way, state| {
            if merge(analysis, seen.entry(to).or_default(), state.clone()) {
                let taken = branches.iter().copied().chain((way != Way::Next).then_some(last));
                queue.push_back((to, graph.starts[to as usize], state, taken.collect()));
            }
        });
        let is_same = |it: &Finding| it.at == wanted.at && it.cause.as_ref().is_some_and(|own| own.at == cause);
        if report.findings.iter().any(is_same) {
            return Some(branches);
        }
    }
    None
}
