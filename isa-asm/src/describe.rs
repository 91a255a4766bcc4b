//! Has the dialect check its blocks, such as kernel descriptors. Only verifying needs that.

use std::sync::atomic::Ordering::Relaxed;

use crate::dialect::blocks::{Block, Known, Spot};
use crate::eval::{Scope, View, undefined};
use crate::rules::RELOCATION;
use crate::text::fault::{Fault, Stage};
use crate::text::lex;
use crate::text::source::Span;
use crate::unit::{Described, Expression, Finding, Unit};

/// The first thread to call this does the work, while the others go on to measure the instructions.
pub(crate) fn start(unit: &Unit) {
    if !unit.is_being_described.swap(true, Relaxed) {
        described(unit);
    }
}

pub(crate) fn described(unit: &Unit) -> &Described {
    unit.described.get_or_init(|| describe(unit).unwrap_or_default())
}

fn describe(unit: &Unit) -> Option<Described> {
    let describe = unit.object_rules?.describe.filter(|_| !unit.blocks.is_empty() || !unit.texts.is_empty())?;
    let written: Vec<_> = unit.blocks.iter().filter(|block| block.is_closed).collect();
    let field = |(name, value): &(Span, Expression)| (unit.sources.text(*name), known(unit, *value));
    let blocks = written.iter().map(|block| Block {
        subject: &block.subject,
        target: &block.target,
        fields: block.fields.iter().map(field).collect(),
    });
    let texts: Vec<_> = unit.texts.iter().map(|(_, span)| unit.sources.text(*span)).collect();
    let (mut findings, mut in_texts) = (Vec::new(), Vec::new());
    let attach = describe(&blocks.collect::<Vec<_>>(), &texts, &mut |spot, fault| {
        let fault = fault.encodable().only(Stage::Verify);
        let (block, span) = match spot {
            Spot::Block(block) => (block, written[block].opening),
            Spot::Name(block, field) => (block, written[block].fields[field].0),
            Spot::Value(block, field) => (block, written[block].fields[field].1.span),
            Spot::Text(text, characters) => return in_texts.push((text, characters, fault)),
        };
        findings.push(Finding::between(written[block].before, span, fault));
    });
    place_in_texts(unit, in_texts, &mut findings);
    findings.sort_by_key(|finding| finding.before);
    let mut subjects: Vec<_> = written.iter().filter_map(|block| unit.symbols.find(&block.subject, 0)).collect();
    subjects.sort_unstable();
    Some(Described { findings, subjects, attach: Some(attach) })
}

fn known(unit: &Unit, Expression { span, epoch }: Expression) -> Known {
    let mut scope = Scope::new(View::unplaced(unit), epoch);
    match scope.evaluate(unit.sources.text(span)).map(|term| term.number()) {
        Err(fault) if fault.rule != RELOCATION && !scope.met.formula => Known::Malformed(fault),
        Ok(Some(_)) if scope.met.placed => Known::Late(None),
        Ok(Some(number)) if scope.met_later() => Known::Late(Some(number)),
        Ok(Some(number)) => Known::Early(number),
        Err(fault) if fault.rule != RELOCATION => Known::Open(fault),
        _ => {
            let linked = || Fault::error(RELOCATION, "this must be a number, but only a linker could give it a value");
            Known::Open(scope.first_outside().map_or_else(linked, undefined))
        }
    }
}

/// Finds the lines of the faults in texts, in one pass over each.
fn place_in_texts(unit: &Unit, mut faults: Vec<(usize, usize, Fault)>, findings: &mut Vec<Finding>) {
    faults.sort_by_key(|(text, characters, _)| (*text, *characters));
    let mut last = None::<(usize, usize, Span)>;
    for (text, characters, fault) in faults {
        let (before, whole) = unit.texts[text];
        let (_, passed, from) = last.filter(|(known, ..)| *known == text).unwrap_or((text, 0, whole));
        let rest = unit.sources.text(from);
        let step = rest.char_indices().nth(characters - passed).map_or(rest.trim_ascii_end().len(), |(at, _)| at);
        let line = from.line + lex::count_lines(&rest.as_bytes()[..step]);
        let rest = Span { start: from.start + step as u32, line, ..from };
        last = Some((text, characters, rest));
        let word = unit.sources.bytes(rest).iter().take(SHOWN).take_while(|it| it.is_ascii_graphic() && **it != b',');
        findings.push(Finding::between(before, Span { end: rest.start + word.count() as u32, ..rest }, fault));
    }
}

/// The most bytes of a text that are underlined.
const SHOWN: usize = 80;
