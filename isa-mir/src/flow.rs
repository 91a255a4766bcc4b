//! The checks across instructions, on a function whose registers are allocated.

use isa_core::Target;
use isa_core::flow::{At, Checks, Finding, Graph, InFunction};
use isa_core::function::Function;
use isa_report::flow::Positions;

use crate::input::Text;
use crate::read::Body;
use crate::text::offset;
use crate::{Diagnostic, Place, Source};

/// How many dumps of a log lie between two of LLVM's passes on allocated code, at most.
const MOST_PASSES: usize = 128;

/// What the checks find, each with the position of its victim among the body's instructions.
pub(crate) fn check<'a>(
    source: &Source<'a, '_>,
    body: &Body<'a>,
    target: &Target,
) -> (Vec<(usize, Diagnostic<'a>)>, usize) {
    let is_allocated = body.stage.no_virtual_registers || body.virtual_register_count() == 0;
    let Some(checks) = body.dialect.checks().filter(|_| is_allocated && body.is_whole) else {
        return Default::default();
    };
    let due: Vec<_> = checks.all.iter().map(|check| (check, has_run(source, check.pass))).collect();
    if due.iter().all(|(_, has_run)| *has_run == Some(false)) {
        return Default::default();
    }
    let graph = Checks::graph(checks, &InFunction(body, target));
    let due = due.into_iter().filter(|(check, has_run)| has_run.unwrap_or_else(|| (check.shows_pass)(&graph)));
    let (findings, left_out) = graph.gather(due.map(|(check, _)| check.report(&graph)).collect());
    let diagnostics = isa_report::flow::diagnose(&graph, &findings, &Places { source, body, graph: &graph });
    (findings.iter().map(|it| graph.origin(it.at) as usize).zip(diagnostics).collect(), left_out)
}

/// Whether a pass has run on a function, if the neighbouring dumps of a log tell.
fn has_run(source: &Source<'_, '_>, pass: &[&str]) -> Option<bool> {
    let Text::Dump(own) = source.text else { return pass.is_empty().then_some(true) };
    let (earlier, later) = source.input.functions.split_at(source.position + 1);
    let dumps = |text: &Text<'_>| match text {
        Text::Dump(dump) if dump.name == own.name => Some((dump.is_after(pass), dump.is_before(pass))),
        _ => None,
    };
    let mut earlier = earlier.iter().rev().take(MOST_PASSES).map_while(dumps).enumerate();
    if pass.is_empty() || earlier.any(|(back, (is_after, is_before))| is_after || is_before && back > 0) {
        return Some(true);
    }
    let is_to_come = later.iter().take(MOST_PASSES).map_while(dumps).any(|(is_after, is_before)| is_after || is_before);
    (is_to_come || own.is_before(pass)).then_some(false)
}

struct Places<'a, 'r> {
    source: &'r Source<'a, 'r>,
    body: &'r Body<'a>,
    graph: &'r Graph,
}

impl Places<'_, '_> {
    fn block(&self, at: At) -> Option<u32> {
        self.graph.position(at).map(|position| self.body.blocks[position.block.index()].number)
    }
}

impl<'a> Positions for Places<'a, '_> {
    type Place = Place<'a>;

    fn diagnose(&self, finding: &Finding, at: At) -> Diagnostic<'a> {
        let (text, inst) = (self.source.input.text, &self.body.instructions[self.graph.origin(at) as usize]);
        let written_opcode = inst.written_opcode.text(self.body.lines);
        let place = Place {
            text,
            span: offset(text, written_opcode)..offset(text, written_opcode) + written_opcode.len(),
            line: 0,
            column: 0,
            function: self.body.name,
            block: self.block(at),
            pass: self.source.pass(),
            written_opcode,
            opcode: Some(inst.opcode),
            operand: None,
        };
        Diagnostic::new(finding.severity, finding.rule, &finding.message, place)
    }

    fn name(&self, at: At) -> String {
        format!("the end of bb.{}", self.block(at).unwrap_or_default())
    }
}
