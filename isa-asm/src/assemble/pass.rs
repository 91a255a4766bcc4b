//! One round of assembling: everything is emitted, with the addresses of the round before.

use std::ops::Range;

use isa_core::buffer::{self, Code, CodeBuffer, ErrorKind, Label, Position};
use isa_core::{Inst, Symbol, SymbolKind, Value};

use super::layout::{Estimate, Layout};
use super::{Assembly, Piece};
use crate::data::{Width, encode_integer};
use crate::diagnostic::Fault;
use crate::program::{Align, Expression, Fill, Item, Origin, PlacedFault, Program};
use crate::scope::{Labels, Scope};
use crate::source::Span;
use crate::symbols::Meaning;
use crate::{limits, rules};

pub(super) struct Pass<'a, 'r> {
    program: &'a Program,
    estimate: Option<Estimate<'r>>,
    /// Where each instruction lay in the last round, once no branch may shrink any more.
    pub least_sizes: &'r [Range<u32>],
    buffer: CodeBuffer,
    /// The buffer's label for each definition that is one.
    labels: Vec<Option<Label>>,
    section_starts: Vec<Position>,
    /// Each instruction that was emitted, with its start and end, in the order of the output.
    emitted: Vec<(usize, Position, Position)>,
    faults: Vec<PlacedFault>,
    /// The first statement that depended on the layout.
    pub dependent: Option<Span>,
    gaps: Vec<Range<Position>>,
    /// The bytes that fills may yet take, unless one has been refused.
    pub room: Option<usize>,
}

impl<'a, 'r> Pass<'a, 'r> {
    pub fn new(program: &'a Program, names: &[&str], layout: Option<&'r Layout>, room: usize) -> Self {
        let mut buffer = CodeBuffer::untyped(&program.targets[0], program.code_rules);
        let labels = program.symbols.meanings.iter().zip(names);
        let labels =
            labels.map(|(meaning, name)| matches!(meaning, Meaning::Label(_)).then(|| buffer.named_label(*name)));
        Self {
            labels: labels.collect(),
            section_starts: vec![Position::default(); program.sections.len()],
            emitted: Vec::with_capacity(program.statements.len()),
            faults: program.faults.clone(),
            dependent: None,
            gaps: Vec::new(),
            least_sizes: &[],
            room: Some(room),
            estimate: layout.map(Estimate::new),
            program,
            buffer,
        }
    }

    pub fn section(&mut self, pieces: &[Piece]) {
        let (program, section) = (self.program, pieces[0].section);
        let items = pieces.iter().flat_map(|piece| &program.items[piece.items.clone()]);
        let alignments =
            items.filter_map(|(_, item)| if let Item::Align(align) = item { Some(align.log2) } else { None });
        if let Some(log2) = alignments.max().filter(|_| program.sections[section].subsection == 0) {
            self.align(log2, Some(&[0]), usize::MAX);
        }
        self.section_starts[section] = self.buffer.position();
        self.estimate.iter_mut().for_each(|estimate| estimate.pass_section(section));
        for piece in pieces {
            let mut next = piece.statements.start;
            for (before, item) in &program.items[piece.items.clone()] {
                (next..*before as usize).for_each(|index| self.instruction(index));
                next = *before as usize;
                if let Err((span, fault)) = self.item(item, section) {
                    self.faults.push((next, span, fault));
                }
            }
            (next..piece.statements.end).for_each(|index| self.instruction(index));
        }
    }

    fn instruction(&mut self, index: usize) {
        let (program, statement) = (self.program, &self.program.statements[index]);
        let labels = Labels::Symbolic(self.estimate.as_ref());
        let mut scope = Scope::new(&program.symbols, &program.sources, statement.epoch, labels);
        scope.externals = Some(Vec::new());
        let mut report = |fault| self.faults.push((index, statement.span, fault));
        let inst = program.check(statement, &mut scope, &mut report, |parsed| *parsed.inst());
        self.dependent = self.dependent.or(scope.needs_layout.then_some(statement.span));
        let Some(mut inst) = inst else { return };
        let externals = scope.externals.unwrap_or_default();
        self.adopt_symbols(&mut inst, &externals);
        self.buffer.set_target(&program.targets[statement.target as usize]);
        let start = self.buffer.position();
        match self.buffer.emit_at_least(&inst, self.least_sizes.get(index).map_or(0, ExactSizeIterator::len)) {
            Ok(()) => self.emitted.push((index, start, self.buffer.position())),
            Err(error) => self.faults.push((index, statement.span, buffer_fault(&error))),
        }
    }

    /// Gives the symbols of an instruction the buffer's ids.
    fn adopt_symbols(&mut self, inst: &mut Inst, externals: &[String]) {
        for value in inst.values_mut() {
            let Some(symbol) = value.symbol() else { continue };
            let own = match symbol.kind {
                SymbolKind::Label => self.labels.get(symbol.id as usize).copied().flatten().map(Symbol::from),
                _ => externals.get(symbol.id as usize).map(|name| self.buffer.external(name)),
            };
            let own = own.unwrap_or(symbol).with_specifier(symbol.specifier).with_addend(symbol.addend);
            *value = Value::from(own).marked_like(*value);
        }
    }

    fn item(&mut self, item: &Item, section: usize) -> Result<(), (Span, Fault)> {
        let program = self.program;
        match item {
            Item::Label(id) => {
                // A label is listed once, so it cannot be bound twice.
                _ = self.labels[*id as usize].map(|label| self.buffer.bind(label));
                self.estimate.iter_mut().for_each(|estimate| estimate.pass_label(*id));
            }
            Item::Section(_) => {}
            Item::Bytes(range) => self.buffer.data(&program.data[range.clone()]),
            Item::Integer(expression, width) => {
                let stored =
                    self.number(expression).0.and_then(|value| encode_integer(value, *width, program.byte_order()));
                match (&stored, width) {
                    (Ok(stored), _) => self.buffer.data(stored),
                    // The size is kept, so that one error does not move every label.
                    (Err(_), Width::Bytes(size)) => self.buffer.data(&[0; 8][..usize::from(*size)]),
                    (Err(_), _) => {}
                }
                stored.map_err(|fault| (expression.span, fault))?;
            }
            Item::Fill(fill) => {
                let Fill { count, pattern } = &**fill;
                let (times, needs_layout) = self.number(count);
                // Without addresses, a count that depends on them could come to anything.
                let times = if needs_layout && self.estimate.is_none() { Ok(0) } else { times };
                self.gap(times, pattern).map_err(|fault| (count.span, fault))?;
            }
            Item::Origin(origin) => {
                let Origin { offset, here, byte } = &**origin;
                let size = self.origin(offset, *here, section);
                self.gap(size, &[*byte]).map_err(|fault| (offset.span, fault))?;
            }
            Item::Align(align) => {
                let Align { log2, most, pattern, target } = &**align;
                self.buffer.set_target(&program.targets[*target as usize]);
                self.align(*log2, pattern.as_deref(), *most as usize);
            }
            Item::Fault(fault) => return Err(*fault.clone()),
        }
        Ok(())
    }

    /// The value, and whether it depends on the layout.
    fn evaluate(&self, expression: &Expression, labels: Labels<'_>) -> (Result<Value, Fault>, bool) {
        let program = self.program;
        let mut scope = Scope::new(&program.symbols, &program.sources, expression.epoch, labels).closed();
        (scope.evaluate(program.sources.text(expression.span)), scope.needs_layout)
    }

    fn number(&mut self, expression: &Expression) -> (Result<i64, Fault>, bool) {
        let (value, needs_layout) = self.evaluate(expression, Labels::Absolute(self.estimate.as_ref()));
        self.dependent = self.dependent.or(needs_layout.then_some(expression.span));
        let unlinked = || Fault::error(rules::UNDEFINED_SYMBOL, "only a linker can give this a value");
        (value.and_then(|value| value.int().ok_or_else(unlinked)), needs_layout)
    }

    /// The bytes from the label `here` to the place that `.org` names.
    fn origin(&mut self, offset: &Expression, here: u32, section: usize) -> Result<i64, Fault> {
        self.dependent = self.dependent.or(Some(offset.span));
        let Some(estimate) = &self.estimate else { return Ok(0) };
        let value = self.evaluate(offset, Labels::Symbolic(Some(estimate))).0?;
        let address = match value.symbol() {
            Some(label) => estimate.label(label.id).saturating_add(label.addend),
            None => estimate.section(self.program.sections[section].parent).saturating_add(value.int_or(0)),
        };
        Some(address.saturating_sub(estimate.label(here)))
            .filter(|gap| *gap >= 0)
            .ok_or_else(|| Fault::syntax("`.org` cannot move backwards"))
    }

    fn align(&mut self, log2: u8, pattern: Option<&[u8]>, most: usize) {
        let start = self.buffer.position();
        self.buffer.align_with(log2, pattern, most);
        let padding = |offset: usize| offset.wrapping_neg() % (1 << log2);
        self.end_gap(start, |offset| Some(padding(offset)).filter(|size| *size <= most).unwrap_or(0));
    }

    /// Repeats `pattern`. After a fault the gap is empty.
    fn gap(&mut self, times: Result<i64, Fault>, pattern: &[u8]) -> Result<(), Fault> {
        let start = self.buffer.position();
        let outcome = times.and_then(|times| self.fill(times, pattern));
        self.end_gap(start, |_| *outcome.as_ref().unwrap_or(&0));
        outcome.map(drop)
    }

    fn end_gap(&mut self, start: Position, size: impl FnOnce(usize) -> usize) {
        if let Some(estimate) = &mut self.estimate {
            estimate.pass_gap(self.gaps.len(), size);
        }
        self.gaps.push(start..self.buffer.position());
    }

    fn fill(&mut self, times: i64, pattern: &[u8]) -> Result<usize, Fault> {
        const BLOCK: usize = 4096;
        let mut times =
            usize::try_from(times).map_err(|_| Fault::syntax(format!("this is {times}, but cannot be negative")))?;
        let size = times.saturating_mul(pattern.len());
        // One refusal is enough.
        let Some(room) = self.room else { return Ok(0) };
        self.room = room.checked_sub(size);
        if self.room.is_none() {
            return Err(Fault::limit(match self.estimate {
                None => format!("the output would be past the limit of {} bytes", limits::FILE_BYTES),
                Some(_) => format!(
                    "the addresses do not settle within the limit of {} bytes of padding",
                    limits::REFILLED_BYTES
                ),
            }));
        }
        let block = pattern.repeat(times.min(BLOCK));
        while times > 0 {
            self.buffer.data(&block[..times.min(BLOCK) * pattern.len()]);
            times -= times.min(BLOCK);
        }
        Ok(size)
    }

    pub fn finish(self, address: u64) -> (Assembly<'a>, Layout) {
        let Self { program, mut faults, emitted, .. } = self;
        let mut errors = Vec::new();
        let code = self.buffer.finish_reporting(|error| errors.push(error));
        if !address.is_multiple_of(code.alignment()) {
            errors.push(ErrorKind::Misaligned(code.alignment()).into());
        }
        let mut bytes = code.bytes().to_vec();
        errors.extend(
            code.relocations().iter().filter_map(|relocation| relocation.apply(&mut bytes, address, |_| None).err()),
        );

        let mut ranges = vec![0..0; program.statements.len()];
        for &(index, start, end) in &emitted {
            ranges[index] = code.offset(start) as u32..code.offset(end) as u32;
        }
        for error in errors {
            let found = error.position().and_then(|at| emitted.binary_search_by_key(&at, |(_, start, _)| *start).ok());
            match found.map(|found| emitted[found].0) {
                // Both halves of a pair fail for the one reason.
                Some(index) if std::mem::take(&mut ranges[index]).is_empty() => {}
                Some(index) => faults.push((index, program.statements[index].span, buffer_fault(&error))),
                None => faults.push((0, Span { line: 1, ..Span::default() }, buffer_fault(&error))),
            }
        }
        faults.sort_by_key(|(before, span, _)| (*before, program.sources.place(*span).1));
        let layout = layout_of(&code, address, &self.labels, &self.section_starts, &self.gaps);
        (Assembly { program, bytes, faults, ranges }, layout)
    }
}

fn layout_of(
    code: &Code,
    address: u64,
    labels: &[Option<Label>],
    section_starts: &[Position],
    gaps: &[Range<Position>],
) -> Layout {
    let at = |offset: usize| address.wrapping_add(offset as u64) as i64;
    Layout {
        labels: labels.iter().map(|label| at(label.and_then(|label| code.label_offset(label)).unwrap_or(0))).collect(),
        sections: section_starts.iter().map(|start| at(code.offset(*start))).collect(),
        gaps: gaps.iter().map(|gap| code.offset(gap.start)..code.offset(gap.end)).collect(),
    }
}

fn buffer_fault(error: &buffer::Error) -> Fault {
    let fault = |rule| Fault::error(rule, error.to_string());
    match error.kind() {
        ErrorKind::Illegal(violation) => fault(violation.rule().name),
        ErrorKind::OutOfReach { .. } => fault(rules::LABEL_REACH),
        ErrorKind::Undefined | ErrorKind::NeedsLinker => {
            fault(rules::UNDEFINED_SYMBOL).help("the output is raw bytes, which no linker will complete")
        }
        ErrorKind::Unbound => fault(rules::UNDEFINED_SYMBOL).help("it lies in a section that is not loaded"),
        ErrorKind::Unpaired => fault(isa_core::rules::SYMBOL_SPECIFIER.name),
        ErrorKind::TooLarge => fault(rules::LIMIT),
        _ => fault(isa_core::rules::ENCODABLE.name),
    }
}
