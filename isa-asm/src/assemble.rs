//! Lays a program out as raw bytes.

use std::fmt::Write;
use std::ops::Range;

use isa_core::buffer::{self, Code, CodeBuffer, ErrorKind, Label, Position};
use isa_core::{Decoded, Inst, InstructionSet, Severity, Symbol, SymbolKind, Target, Value};

use crate::data::{Width, encode_integer};
use crate::diagnostic::{Diagnostic, Fault};
use crate::program::{Align, Expression, Fill, Item, Origin, PlacedFault, Program};
use crate::scope::{Labels, Scope};
use crate::source::Span;
use crate::symbols::Meaning;
use crate::{limits, rules};

/// A program as raw bytes: its code sections, then its data, then its zeroed data.
#[derive(Debug)]
pub struct Assembly<'a> {
    program: &'a Program,
    bytes: Vec<u8>,
    faults: Vec<PlacedFault>,
    /// The bytes of each instruction. One with an error has none.
    ranges: Vec<Range<u32>>,
}

/// One instruction of the file, with the bytes that it came to.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Listed<'a> {
    /// The name of the file.
    pub file: &'a str,
    /// The line, from 1. For text that a macro produced, that of the outermost call.
    pub line: usize,
    /// Where its bytes start.
    pub offset: usize,
    /// Its bytes, which are several instructions for a pseudo-instruction or a relaxed branch.
    pub bytes: &'a [u8],
    /// The statement as it was written.
    pub source: &'a str,
    target: &'a Target,
    instructions: &'static InstructionSet,
}

impl Listed<'_> {
    /// What its bytes decode to, without aliases, and with `; ` between several instructions.
    #[must_use]
    pub fn text(&self) -> String {
        let (mut text, mut rest) = (String::new(), self.bytes);
        while !rest.is_empty() {
            let Ok(Decoded { inst, len, .. }) = self.instructions.decode(rest, self.target) else {
                return self.source.to_owned();
            };
            let _ = write!(text, "{}{}", if text.is_empty() { "" } else { "; " }, inst.display(self.target));
            rest = &rest[len..];
        }
        text
    }
}

impl Assembly<'_> {
    /// The bytes, unless there is an error.
    #[must_use]
    pub fn bytes(&self) -> Option<&[u8]> {
        self.faults.iter().all(|(.., fault)| fault.severity != Severity::Error).then_some(&self.bytes)
    }

    /// Every error and warning, in the order of the file.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.faults.iter().map(|(_, span, fault)| self.program.sources.diagnose(*span, fault.clone()))
    }

    /// The instructions that have no error, in the order of the file.
    pub fn listing(&self) -> impl Iterator<Item = Listed<'_>> {
        let program = self.program;
        program.statements.iter().zip(&self.ranges).filter_map(|(statement, range)| {
            let (file, line) = program.sources.place(statement.span);
            Some(Listed {
                file,
                line: line as usize,
                offset: range.start as usize,
                bytes: self.bytes.get(range.start as usize..range.end as usize).filter(|bytes| !bytes.is_empty())?,
                source: program.sources.text(statement.span),
                target: &program.targets[statement.target as usize],
                instructions: program.instructions,
            })
        })
    }
}

/// The addresses that a round of assembling arrived at.
#[derive(Debug, PartialEq, Eq)]
struct Layout {
    /// By definition.
    labels: Vec<i64>,
    sections: Vec<i64>,
}

/// Consecutive items and instructions of one section.
struct Piece {
    section: usize,
    items: Range<usize>,
    statements: Range<usize>,
}

impl Program {
    /// Verifies and encodes everything, from address 0. Branches to labels are relaxed where they must be, and nothing
    /// is compressed.
    #[must_use]
    pub fn assemble(&self) -> Assembly<'_> {
        self.assemble_at(0)
    }

    /// As [`assemble`](Self::assemble), for bytes that will be loaded at `address`. It is an error if that is less
    /// aligned than the program asks.
    #[must_use]
    pub fn assemble_at(&self, address: u64) -> Assembly<'_> {
        let (pieces, names, mut layout) = (self.pieces(), self.symbols.names(), None);
        // Operands may depend on distances, and distances on operands, so this goes round until they agree.
        let mut round = 0;
        loop {
            round += 1;
            let mut pass = Pass::new(self, &names, layout.as_ref());
            pieces.chunk_by(|a, b| a.section == b.section).for_each(|section| pass.section(section));
            let dependent = pass.dependent;
            let (mut assembly, next) = pass.finish(address);
            let unsettled = dependent.filter(|_| layout.as_ref() != Some(&next));
            match unsettled {
                Some(_) if round < limits::LAYOUT_ROUNDS => layout = Some(next),
                Some(span) => {
                    let message = "the addresses never settle: sizes depend on distances that depend on those sizes";
                    assembly.faults.push((self.statements.len(), span, Fault::limit(message)));
                    return assembly;
                }
                None => return assembly,
            }
        }
    }

    /// The loaded parts of the program, in the order of the output.
    fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let (mut section, mut item, mut statement) = (0, 0, 0);
        let switches = self.items.iter().enumerate().filter_map(|(index, (before, item))| match item {
            Item::Section(next) => Some((*next, index, *before as usize)),
            _ => None,
        });
        for next in switches.chain([(0, self.items.len(), self.statements.len())]) {
            let piece = Piece { section, items: item..next.1, statements: statement..next.2 };
            pieces.extend(self.sections[section].loaded.then_some(piece));
            (section, item, statement) = next;
        }
        pieces.sort_by_key(|piece| {
            let section = self.sections[piece.section];
            (!section.code, section.zeroed, section.parent, section.subsection)
        });
        pieces
    }
}

/// One round of assembling.
struct Pass<'a, 'r> {
    program: &'a Program,
    layout: Option<&'r Layout>,
    buffer: CodeBuffer,
    /// The buffer's label for each definition that is one.
    labels: Vec<Option<Label>>,
    section_starts: Vec<Position>,
    /// Each instruction that was emitted, with its start and end, in the order of the output.
    emitted: Vec<(usize, Position, Position)>,
    faults: Vec<PlacedFault>,
    /// The first statement that depended on the layout.
    dependent: Option<Span>,
    filled: usize,
}

impl<'a, 'r> Pass<'a, 'r> {
    fn new(program: &'a Program, names: &[&str], layout: Option<&'r Layout>) -> Self {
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
            filled: 0,
            program,
            layout,
            buffer,
        }
    }

    fn section(&mut self, pieces: &[Piece]) {
        let (program, section) = (self.program, pieces[0].section);
        let items = pieces.iter().flat_map(|piece| &program.items[piece.items.clone()]);
        let alignments =
            items.filter_map(|(_, item)| if let Item::Align(align) = item { Some(align.log2) } else { None });
        if let Some(log2) = alignments.max().filter(|_| program.sections[section].subsection == 0) {
            self.buffer.align_with(log2, Some(&[0]), usize::MAX);
        }
        self.section_starts[section] = self.buffer.position();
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
        let labels = Labels::Symbolic(self.layout.map(|layout| &layout.labels[..]));
        let mut scope = Scope::new(&program.symbols, &program.sources, statement.epoch, labels);
        scope.externals = Some(Vec::new());
        let mut report = |fault| self.faults.push((index, statement.span, fault));
        let inst = program.check(statement, &mut scope, &mut report, |parsed| *parsed.inst());
        self.dependent = self.dependent.or(scope.needs_layout.then_some(statement.span));
        let Some(mut inst) = inst else { return };
        self.adopt_symbols(&mut inst, &scope.externals.unwrap_or_default());
        self.buffer.set_target(&program.targets[statement.target as usize]);
        let start = self.buffer.position();
        match self.buffer.emit_inst(&inst) {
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
            // A label is listed once, so it cannot be bound twice.
            Item::Label(id) => drop(self.labels[*id as usize].map(|label| self.buffer.bind(label))),
            Item::Section(_) => {}
            Item::Bytes(range) => self.buffer.data(&program.data[range.clone()]),
            Item::Integer(expression, width) => {
                let stored =
                    self.number(expression).and_then(|value| encode_integer(value, *width, program.byte_order()));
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
                self.number(count).and_then(|times| self.fill(times, pattern)).map_err(|fault| (count.span, fault))?;
            }
            Item::Origin(origin) => {
                let Origin { offset, here, byte } = &**origin;
                self.origin(offset, *here, section)
                    .and_then(|gap| self.fill(gap, &[*byte]))
                    .map_err(|fault| (offset.span, fault))?;
            }
            Item::Align(align) => {
                let Align { log2, most, pattern, target } = &**align;
                self.buffer.set_target(&program.targets[*target as usize]);
                self.buffer.align_with(*log2, pattern.as_deref(), *most as usize);
            }
            Item::Fault(fault) => return Err(*fault.clone()),
        }
        Ok(())
    }

    fn evaluate(&mut self, expression: &Expression, labels: Labels<'_>) -> Result<Value, Fault> {
        let program = self.program;
        let mut scope = Scope::new(&program.symbols, &program.sources, expression.epoch, labels).closed();
        let value = scope.evaluate(program.sources.text(expression.span));
        self.dependent = self.dependent.or(scope.needs_layout.then_some(expression.span));
        value
    }

    fn number(&mut self, expression: &Expression) -> Result<i64, Fault> {
        let value = self.evaluate(expression, Labels::Absolute(self.layout.map_or(&[], |layout| &layout.labels)))?;
        value.int().ok_or_else(|| Fault::error(rules::UNDEFINED_SYMBOL, "only a linker can give this a value"))
    }

    /// The bytes from the label `here` to the place that `.org` names.
    fn origin(&mut self, offset: &Expression, here: u32, section: usize) -> Result<i64, Fault> {
        self.dependent = self.dependent.or(Some(offset.span));
        let Some(layout) = self.layout else { return Ok(0) };
        let value = self.evaluate(offset, Labels::Symbolic(Some(&layout.labels)))?;
        let address = match value.symbol() {
            Some(label) => layout.labels[label.id as usize].saturating_add(label.addend),
            None => layout.sections[self.program.sections[section].parent].saturating_add(value.int_or(0)),
        };
        Some(address.saturating_sub(layout.labels[here as usize]))
            .filter(|gap| *gap >= 0)
            .ok_or_else(|| Fault::syntax("`.org` cannot move backwards"))
    }

    fn fill(&mut self, times: i64, pattern: &[u8]) -> Result<(), Fault> {
        const BLOCK: usize = 4096;
        let mut times =
            usize::try_from(times).map_err(|_| Fault::syntax(format!("this is {times}, but cannot be negative")))?;
        let total = times.saturating_mul(pattern.len()).saturating_add(self.filled);
        if total > limits::FILE_BYTES {
            return Err(Fault::limit(format!("the output would be past the limit of {} bytes", limits::FILE_BYTES)));
        }
        self.filled = total;
        let block = pattern.repeat(times.min(BLOCK));
        while times > 0 {
            self.buffer.data(&block[..times.min(BLOCK) * pattern.len()]);
            times -= times.min(BLOCK);
        }
        Ok(())
    }

    fn finish(self, address: u64) -> (Assembly<'a>, Layout) {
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
        (Assembly { program, bytes, faults, ranges }, layout_of(&code, address, &self.labels, &self.section_starts))
    }
}

fn layout_of(code: &Code, address: u64, labels: &[Option<Label>], section_starts: &[Position]) -> Layout {
    let at = |offset: usize| address.wrapping_add(offset as u64) as i64;
    Layout {
        labels: labels.iter().map(|label| at(label.and_then(|label| code.label_offset(label)).unwrap_or(0))).collect(),
        sections: section_starts.iter().map(|start| at(code.offset(*start))).collect(),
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
