//! Carries out what a dialect makes of its own directives.

use std::cell::RefCell;

use super::Reader;
use crate::dialect::{Directive, Effect};
use crate::rules;
use crate::text::fault::{Fault, quote};
use crate::text::lex;
use crate::text::source::Span;
use crate::unit::{Binding, Block, Meaning, Mode, Numeric, SymbolKind};

impl Reader<'_> {
    fn ask_dialect(&mut self, name: &str, operands: &str) -> Result<Effect, Fault> {
        let mut target = self.target();
        let evaluate = |text: &str| self.early.borrow_mut().constant(&self.unit, text);
        let directive = Directive { name, operands, evaluate: &evaluate, reported: RefCell::default() };
        let effect = self.dialect.directive(&directive, &mut target);
        let reported = directive.reported.into_inner();
        self.select(target);
        reported.into_iter().try_for_each(|fault| self.report(fault)).and(effect)
    }

    pub(super) fn dialect_directive(&mut self, name: &str, written: &str, operands: &str) -> Result<(), Fault> {
        let effect = self.ask_dialect(name, operands)?;
        self.carry_out(effect, written, operands)
    }

    fn carry_out(&mut self, effect: Effect, written: &str, operands: &str) -> Result<(), Fault> {
        match effect {
            Effect::Done => {}
            Effect::Abi(flags) => self.unit.abi = Some(flags),
            Effect::Unknown => {
                return Err(
                    Fault::error(rules::UNKNOWN_DIRECTIVE, format!("unknown directive {}", quote(written))).at(written)
                );
            }
            Effect::SkipTo(end) => self.skip_lines_to(end).map(drop)?,
            Effect::KeepTo(end) => {
                let lines = self.skip_lines_to(end)?;
                // The text starts right after the directive, unless a comment has made that line a text of its own.
                let own = self.expression(operands).span;
                let is_joined = !operands.is_empty() && own.source == lines.source && own.end <= lines.start;
                let text = if is_joined { Span { end: lines.end, ..own } } else { lines };
                self.unit.texts.push((self.unit.statements.len(), text));
            }
            Effect::Omitted(message) => self.omit(0, Fault::warning(rules::UNSUPPORTED_DIRECTIVE, message))?,
            Effect::Unassembled(message) => self.omit(0, Fault::error(rules::UNSUPPORTED_DIRECTIVE, message))?,
            Effect::Unchecked(bytes) => {
                self.bytes(&bytes)?;
                let own = self.unit.words.last_mut().filter(|word| word.span == self.statement);
                own.into_iter().for_each(|word| word.is_instruction = true);
                self.unchecked(written)?;
            }
            Effect::UncheckedLike { stand_in, difference } => {
                self.unchecked(written)?;
                let written = self.statement;
                self.unit.numeric.insert(self.unit.statements.len(), Numeric { written, difference });
                self.statement = self.unit.sources.derive(written, stand_in, None);
                let outcome = self.instruction();
                self.statement = written;
                outcome?;
            }
            Effect::OpenBlock { symbol, subject, target, size, omission } => {
                self.in_block = true;
                let label = self.label(&symbol)?;
                let (opening, before, fields) = (self.statement, self.unit.statements.len(), Vec::new());
                self.unit.blocks.push(Block { opening, before, target, label, subject, fields, is_closed: false });
                self.omit(size, Fault::warning(rules::UNSUPPORTED_DIRECTIVE, omission))?;
            }
            Effect::Field => {
                let field = (self.expression(written).span, self.expression(operands));
                self.open_block().into_iter().for_each(|block| block.fields.push(field));
            }
            Effect::CloseBlock => {
                self.open_block().into_iter().for_each(|block| block.is_closed = true);
                self.in_block = false;
            }
            Effect::Common(name) => match self.meaning(&name) {
                Some(_) => {
                    return Err(Fault::error(rules::SYMBOL_REDEFINED, format!("{} is already defined", quote(&name))));
                }
                None => {
                    let named = self.unit.symbols.declare(&name).1;
                    (named.kind, named.binding) = (SymbolKind::Common, named.binding.or(Some(Binding::Global)));
                }
            },
            Effect::ResetCounters => self.reset_counters()?,
        }
        Ok(())
    }

    /// There is none if its symbol was refused.
    fn open_block(&mut self) -> Option<&mut Block> {
        self.unit.blocks.last_mut().filter(|block| !block.is_closed)
    }

    /// Handles a statement inside a dialect's block, if it is one of that block's. Any other is reported.
    pub(super) fn field(&mut self, name: Option<&str>, written: &str, operands: &str) -> Result<bool, Fault> {
        match name.map_or(Ok(Effect::Unknown), |name| self.ask_dialect(name, operands))? {
            Effect::Unknown => self.report(Fault::unportable("anything but a field in this block")).map(|()| false),
            effect => self.carry_out(effect, written, operands).map(|()| true),
        }
    }

    fn unchecked(&mut self, written: &str) -> Result<(), Fault> {
        self.unit.unchecked += 1;
        let message = format!("`{written}` writes an instruction that has no definition, so it was not checked");
        self.report(Fault::warning(rules::UNCHECKED_INSTRUCTION, message))
    }

    /// Passes over lines in another language, up to the directive `end`, and gives all that is before that.
    fn skip_lines_to(&mut self, end: &str) -> Result<Span, Fault> {
        if let Some(frame) = self.frames.last_mut() {
            let first = frame.rest;
            for line in self.unit.sources.text(frame.rest).split_inclusive('\n') {
                let words = line.trim_ascii_start();
                if words.get(..end.len()).is_some_and(|start| start.eq_ignore_ascii_case(end))
                    && lex::split_word(words).0.len() == end.len()
                {
                    return Ok(Span { end: frame.rest.start + (line.len() - words.len()) as u32, ..first });
                }
                frame.rest.start += line.len() as u32;
                frame.rest.line += 1;
            }
        }
        Err(Fault::error(rules::UNBALANCED_BLOCK, format!("this block has no `{end}`")))
    }

    /// Gives instructions the subtargets that the dialect has since found to be theirs.
    pub(super) fn revise_modes(&mut self) {
        let (symbols, statements) = (&self.unit.symbols, &self.unit.statements);
        let start_of = |label: &str| {
            let id = symbols.find(label, 0).filter(|id| matches!(symbols.meaning(*id), Meaning::Label { .. }))?;
            Some((id, statements.partition_point(|statement| statement.epoch <= id)))
        };
        let revisions = self.dialect.revisions().into_iter();
        let mut revisions: Vec<_> = revisions.filter_map(|(label, revise)| Some((start_of(&label)?, revise))).collect();
        revisions.sort_by_key(|(start, _)| *start);
        for (at, ((_, start), revise)) in revisions.iter().enumerate() {
            let end = revisions.get(at + 1).map_or(self.unit.statements.len(), |((_, next), _)| *next);
            let mut last = None;
            for statement in if at == 0 { 0 } else { *start }..end {
                let (old, mode) = (self.unit.statements[statement].mode, *self.unit.mode(statement));
                let known = last.filter(|(from, _)| *from == old);
                let new = known.unwrap_or_else(|| (old, self.number_of(Mode { target: revise(mode.target), ..mode })));
                (self.unit.statements[statement].mode, last) = (new.1, Some(new));
            }
        }
    }
}
