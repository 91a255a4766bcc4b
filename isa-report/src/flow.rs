//! Makes diagnostics of what the checks across instructions find.

use std::collections::HashMap;

use isa_core::flow::{At, Finding, Graph};

use crate::{Cause, Diagnostic, Place};

/// How many of a path's branches are named.
const SHOWN_BRANCHES: usize = 6;

/// What a reader knows of the positions in its graph.
pub trait Positions {
    /// Its places.
    type Place: Place;

    /// A diagnostic with the rule, severity and message of `finding`, at a position.
    fn diagnose(&self, finding: &Finding, at: At) -> Diagnostic<Self::Place>;

    /// A position in a few words, such as `line 7`.
    fn name(&self, at: At) -> String;

    /// Whether the input itself allows a finding, which then stands for no others.
    fn allows(&self, _finding: &Finding) -> bool {
        false
    }
}

/// A diagnostic for each finding, in the same order, with its cause, path and cure.
pub fn diagnose<P: Positions>(graph: &Graph, findings: &[Finding], positions: &P) -> Vec<Diagnostic<P::Place>> {
    let group = |finding: &Finding| {
        let is_grouped = finding.is_common && !positions.allows(finding);
        is_grouped.then(|| (finding.rule.name, graph.function(finding.at).map(|symbol| symbol.at)))
    };
    let mut sizes = HashMap::<_, usize>::new();
    findings.iter().filter_map(group).for_each(|group| *sizes.entry(group).or_default() += 1);
    let diagnose = |finding: &Finding| {
        let mut found = positions.diagnose(finding, finding.at).allowable_if(true).with_help(finding.help.clone());
        if let Some(cause) = &finding.cause {
            let place = positions.diagnose(finding, cause.at).place;
            found.cause = Some(Box::new(Cause { place, message: cause.message.clone() }));
            let mut branches: Vec<_> =
                cause.branches.iter().take(SHOWN_BRANCHES).map(|at| positions.name(*at)).collect();
            branches.extend((cause.branches.len() > SHOWN_BRANCHES).then(|| "more".to_owned()));
            let noun = if branches.len() == 1 { "branch" } else { "branches" };
            let path = || format!("the path between them takes the {noun} at {}", branches.join(", "));
            found.notes.extend((!branches.is_empty()).then(path));
        }
        if let Some((cure, victim)) = finding.cure.as_ref().zip(graph.node(finding.at)) {
            let text = |inst: &isa_core::CompactInst| inst.inst().display(victim.inst.target()).to_string();
            found.cure = cure.instructions.iter().map(text).collect();
        }
        match group(finding).map(|group| sizes.remove(&group)) {
            Some(None) => found.is_repeat = true,
            Some(Some(size @ 2..)) => {
                let within = graph.function(finding.at).map_or("this code".to_owned(), |it| format!("`{}`", it.name));
                found.notes.push(format!("this is the first of {size} such places in {within}"));
            }
            _ => {}
        }
        found
    };
    findings.iter().map(diagnose).collect()
}
