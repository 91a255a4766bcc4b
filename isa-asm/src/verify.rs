//! Reports all that is wrong with a file, part by part.

use std::sync::OnceLock;

use isa_report::Counts;
use isa_report::NOTHING_CHECKED;

use crate::flow::{Built, Flow, Found, Origin};
use crate::layout::{Goal, Layout, Measures, Placed, part_range};
use crate::text::fault::{Diagnostic, Fault, Stage};
use crate::unit::{Finding, Item, Unit};

/// The layout that verifying needs, made when the first part is asked for.
#[derive(Debug)]
pub(crate) struct Verifier {
    measures: Measures,
    layout: OnceLock<Layout>,
    flow: Option<Flow>,
}

impl Verifier {
    pub fn new(unit: &Unit) -> Self {
        let goal = if unit.object_rules.is_some() { Goal::Object } else { Goal::Draft };
        Self { measures: Measures::new(unit, goal), layout: OnceLock::new(), flow: unit.checks.map(Flow::new) }
    }

    /// Every thread that asks helps to measure, and then one lays the file out.
    pub fn placed<'a>(&'a self, unit: &'a Unit) -> Placed<'a> {
        self.measures.help(unit);
        Placed { unit, layout: self.layout.get_or_init(|| Layout::new(unit, &self.measures)) }
    }

    /// The graph, if the dialect has checks across instructions.
    pub fn built(&self, unit: &Unit) -> Option<&Built> {
        self.flow.as_ref().map(|flow| flow.built(self.placed(unit), &self.measures))
    }

    /// What those checks find.
    pub fn found(&self, unit: &Unit) -> Option<&Found> {
        self.flow.as_ref().map(|flow| flow.found(self.placed(unit), &self.measures))
    }
}

/// Those of `findings`, which are in the order of the file, that come before or at these instructions.
fn among<'a>(findings: &'a [Finding], statements: &std::ops::Range<usize>) -> &'a [Finding] {
    let at = |statement: usize| findings.partition_point(|finding| finding.before < statement);
    &findings[at(statements.start)..at(statements.end)]
}

pub(crate) fn verify_part(
    placed: Placed<'_>,
    across: Option<&Found>,
    part: usize,
    report: &mut dyn FnMut(Diagnostic),
) -> Counts {
    let (Placed { unit, layout }, mut counts) = (placed, Counts::default());
    let range = part_range(unit, part);
    let mut findings = among(&unit.findings, &range).to_vec();
    findings.extend_from_slice(among(&crate::describe::described(unit).findings, &range));
    let words = across.filter(|_| part == 0).map_or(0, |found| found.words);
    let has_words = across.is_some_and(|found| found.words > 0 || !found.diagnostics.is_empty());
    let across = across.map_or(&[][..], |Found { diagnostics, left_out, .. }| {
        counts.left_out = if part == 0 { *left_out } else { 0 };
        let at = |statement: usize| diagnostics.partition_point(|(origin, _)| origin.before < statement);
        &diagnostics[at(range.start)..at(range.end)]
    });
    let mut statements = range.start.min(unit.statements.len())..range.end.min(unit.statements.len());
    match &layout.failure {
        Some(failure) => {
            findings.extend((part == 0).then(|| failure.clone()));
            statements = 0..0;
        }
        None => {
            findings.extend_from_slice(among(&layout.findings, &range));
            check_instructions(placed, statements.clone(), &mut findings);
            check_items(placed, range, &mut findings);
        }
    }
    if part == 0 {
        counts.unsupported = unit.unchecked;
        findings.extend((!has_words && is_silently_empty(unit, &findings)).then(|| {
            Finding::between(
                0,
                unit.start(),
                Fault::warning(NOTHING_CHECKED.name, "nothing was checked: the file has no instructions"),
            )
        }));
    }
    unit.sort(&mut findings);
    counts.verified = statements.clone().filter(|it| unit.numeric.is_empty() || !unit.numeric.contains_key(it)).count();
    counts.verified += words;
    let mut blamed = None;
    let (mut findings, mut across) = (findings.into_iter().peekable(), across.iter().peekable());
    loop {
        let is_first =
            |it: &Finding| across.peek().is_none_or(|(next, _)| (it.before, it.is_instruction) <= next.order());
        let ((before, is_instruction), found) = match findings.next_if(is_first).ok_or_else(|| across.next()) {
            Ok(it) => ((it.before, it.is_instruction), unit.judge(it, Stage::Verify, &mut counts)),
            Err(Some((origin, found))) => (Origin::order(origin), unit.level(origin.span, found.clone(), &mut counts)),
            Err(None) => break,
        };
        let statement = Some(before).filter(|it| is_instruction && !unit.numeric.contains_key(it));
        let Some(found) = found else { continue };
        if found.is_error() && statement.is_some() && std::mem::replace(&mut blamed, statement) != statement {
            counts.verified -= 1;
        }
        report(found);
    }
    counts
}

/// Whether nothing else would tell that a file with some text in it has no instruction.
fn is_silently_empty(unit: &Unit, findings: &[Finding]) -> bool {
    unit.statements.is_empty()
        && unit.unchecked == 0
        && findings.iter().all(|it| it.fault.severity != isa_core::Severity::Error)
        && !unit.sources.get(unit.start()).text.trim_start().is_empty()
}

/// Measuring has found the others clean.
fn check_instructions(placed: Placed<'_>, statements: std::ops::Range<usize>, findings: &mut Vec<Finding>) {
    for (note, spot) in placed.layout.notes_in(statements) {
        let (statement, address) = (note.statement as usize, placed.layout.address(*spot));
        if !note.is_routine || !placed.is_fulfilled(&note.role, address) {
            placed.instruction(
                statement,
                address,
                &mut |fault| findings.push(placed.unit.finding(statement, fault)),
                &mut |_| {},
            );
        }
    }
}

fn check_items(placed: Placed<'_>, statements: std::ops::Range<usize>, findings: &mut Vec<Finding>) {
    let unit = placed.unit;
    let at = |statement: usize| unit.items.partition_point(|(before, _)| (*before as usize) < statement);
    let mut section = statements.start.checked_sub(1).map_or(0, |last| unit.section_at(last));
    for (before, item) in &unit.items[at(statements.start)..at(statements.end)] {
        let (outcome, expression) = match item {
            Item::Integer(expression, width) => (placed.integer(*expression, *width, section).map(drop), expression),
            Item::Check(expression, check) => (placed.check(*expression, *check), expression),
            Item::Switch(chain) => {
                section = unit.chains[*chain as usize].section;
                continue;
            }
            _ => continue,
        };
        if let Err(fault) = outcome
            && findings.len() < crate::limits::FAULTS
        {
            findings.push(Finding::between(*before as usize, expression.span, fault));
        }
    }
}

#[cfg(all(test, feature = "riscv"))]
mod tests {
    use super::*;
    use crate::unit::Entry;

    #[test]
    fn passing_over_repeated_and_routine_lines_changes_no_fault_and_no_size() {
        let (mut clean, mut faulty) = (0, 0);
        for (text, unit) in (0..500).map(crate::sample::unit) {
            let verifier = Verifier::new(&unit);
            let placed = verifier.placed(&unit);
            for (entry, addresses) in placed.layout.extents.iter().flat_map(|extent| placed.contents(extent)) {
                let Entry::Instruction(statement) = entry else { continue };
                let (mut found, mut expected, mut end) = (Vec::new(), Vec::new(), addresses.start);
                check_instructions(placed, statement..statement + 1, &mut found);
                let is_whole = placed.instruction(
                    statement,
                    addresses.start,
                    &mut |fault| expected.push(unit.finding(statement, fault)),
                    &mut |real| end += real.encoded.len() as u64,
                );
                let (_, line) = unit.sources.place(unit.statements[statement].span);
                assert_eq!(format!("{found:?}"), format!("{expected:?}"), "line {line} of\n{text}");
                assert!(!is_whole || end == addresses.end, "line {line} of\n{text}");
                *if found.is_empty() { &mut clean } else { &mut faulty } += 1;
            }
        }
        assert!(clean > 5000 && faulty > 2000, "{clean} are clean and {faulty} faulty");
    }
}
