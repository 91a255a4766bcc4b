//! The first step: follows the directives, and lists the labels, data and instructions that they leave.

mod conditions;
mod counters;
mod data;
mod debug;
mod dialect;
mod directives;
mod early;
mod expansion;
mod files;
mod macros;
mod padding;
mod scanner;
mod sections;
mod symbols;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use isa_core::Target;
use rustc_hash::{FxHashMap, FxHashSet};

use self::conditions::Condition;
use self::macros::Macro;
use self::scanner::{Kind, Scanner, Token};
use crate::dialect::Dialect;
use crate::options::Options;
use crate::text::fault::{Diagnostic, Fault, addresses_of};
use crate::text::lex;
use crate::text::source::Span;
use crate::unit::{Expression, Finding, Item, Mode, Statement, Unit};
use crate::{limits, memory, rules};

/// How many statements are read between two checks that memory is left.
const STRIDE: usize = 4096;

/// A text that is being read.
struct Frame {
    rest: Span,
    kind: FrameKind,
    /// How many `.if`s were open at its start.
    conditions: usize,
}

enum FrameKind {
    File,
    Macro,
    Repeat {
        body: Span,
        again: usize,
    },
    /// The texts that follow this one.
    Sequence(std::vec::IntoIter<Span>),
}

pub(crate) struct Reader<'a> {
    unit: Unit,
    dialect: &'a mut dyn Dialect,
    options: &'a Options,
    scanner: Scanner,
    frames: Vec<Frame>,
    conditions: Vec<Condition>,
    macros: FxHashMap<String, Rc<Macro>>,
    macro_calls: usize,
    calls_macros: bool,
    alternate_macros: bool,
    included: FxHashSet<PathBuf>,
    /// How many bytes expansions may still add.
    budget: usize,
    /// How many statements there is still room for.
    room: usize,
    sections: sections::State,
    debug: debug::State,
    counters: counters::State,
    early: RefCell<early::State>,
    /// The size of each common symbol, by the number of its name.
    commons: FxHashMap<u32, u64>,
    /// The definitions that the caller gave.
    callers: std::ops::Range<u32>,
    in_block: bool,
    /// The current one of the unit's modes.
    mode: u32,
    statement: Span,
}

pub(crate) fn read(
    name: &str,
    text: String,
    target: Target,
    dialect: &mut dyn Dialect,
    options: &Options,
) -> Result<Unit, Box<Diagnostic>> {
    let mut reader = Reader {
        unit: Unit::new(dialect, target, options),
        scanner: Scanner::new(dialect.conventions(), &dialect.instructions().arch().notation),
        dialect,
        options,
        frames: Vec::new(),
        conditions: Vec::new(),
        macros: FxHashMap::default(),
        macro_calls: 0,
        calls_macros: true,
        alternate_macros: false,
        included: FxHashSet::default(),
        budget: limits::EXPANSION_BYTES,
        room: STRIDE,
        sections: sections::State::default(),
        debug: debug::State::default(),
        counters: counters::State::default(),
        early: RefCell::default(),
        commons: FxHashMap::default(),
        callers: 0..0,
        in_block: false,
        mode: 0,
        statement: Span { line: 1, ..Span::default() },
    };
    match reader.start(name, text).and_then(|()| reader.run()).and_then(|()| reader.finish()) {
        Ok(()) => Ok(reader.unit),
        Err(limit) => {
            // The message needs memory too.
            (reader.unit.statements, reader.unit.items, reader.unit.data) = Default::default();
            Err(Box::new(reader.unit.sources.diagnose(reader.statement, limit)))
        }
    }
}

impl Reader<'_> {
    fn start(&mut self, name: &str, text: String) -> Result<(), Fault> {
        let size = text.len();
        let whole = self.add_file(name.to_owned(), if size > limits::FILE_BYTES { String::new() } else { text })?;
        if size > limits::FILE_BYTES {
            return Err(Fault::limit(format!("the file is past the limit of {} bytes", limits::FILE_BYTES)));
        }
        self.allow_for(size);
        // What a compiler writes in this many bytes, which spares moving the lists as they grow.
        self.reserve(size.min(1 << 20) / 24, size.min(1 << 20) / 128)?;
        self.start_in_text()?;
        self.predefine()?;
        self.enter(whole, FrameKind::File)
    }

    fn run(&mut self) -> Result<(), Fault> {
        // A handle of our own lets a statement be read while the unit grows.
        let (mut source, mut text) = (self.statement.source, self.unit.sources.get(self.statement).text.clone());
        while let Some(frame) = self.frames.last_mut() {
            if frame.rest.source != source {
                (source, text) = (frame.rest.source, self.unit.sources.get(frame.rest).text.clone());
            }
            let outcome = match self.scanner.next(&text, &mut frame.rest) {
                Some(token) => self.token(token, &text),
                None => self.end_frame(),
            };
            outcome.or_else(|fault| self.report(fault))?;
            self.make_room_now_and_then()?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault> {
        self.dialect.finish().or_else(|fault| self.report(fault))?;
        self.abandon_conditions(0).or_else(|fault| self.report(fault))?;
        self.finish_debug_information()?;
        self.revise_modes();
        self.unit.pinned = self.early.get_mut().measured();
        self.settle_formulas()?;
        let unit = &mut self.unit;
        if let Some(rules) = &unit.object_rules {
            // Code without the short instructions still runs on a processor that has them.
            let alignments = unit.modes.iter().map(|mode| (rules.instruction_alignment)(&mode.target));
            unit.instruction_alignment = alignments.min().unwrap_or(1);
        }
        unit.findings.sort_by_key(|finding| finding.before);
        Ok(())
    }

    #[inline]
    fn make_room_now_and_then(&mut self) -> Result<(), Fault> {
        self.room -= 1;
        if self.room > 0 {
            return Ok(());
        }
        self.room = STRIDE;
        self.reserve(STRIDE, STRIDE)?;
        self.unit.sources.reserve(STRIDE)?;
        self.conditions.try_reserve(STRIDE).map_err(Fault::out_of_memory)?;
        self.early.get_mut().check_work()?;
        memory::probe(memory::SPARE_BYTES).map_err(Fault::out_of_memory)
    }

    fn reserve(&mut self, statements: usize, symbols: usize) -> Result<(), Fault> {
        let unit = &mut self.unit;
        unit.statements.try_reserve(statements).and(unit.items.try_reserve(symbols)).map_err(Fault::out_of_memory)?;
        unit.symbols.reserve(symbols)
    }

    /// Keeps a fault of the current statement for the report, unless it is a limit, which ends the reading.
    fn report(&mut self, fault: Fault) -> Result<(), Fault> {
        self.report_at(self.statement, fault)
    }

    fn report_at(&mut self, span: Span, fault: Fault) -> Result<(), Fault> {
        let findings = &mut self.unit.findings;
        if fault.rule == rules::LIMIT {
            return Err(fault);
        } else if findings.len() >= limits::FAULTS {
            return Err(Fault::limit(format!("the labels and directives have more than {} errors", limits::FAULTS)));
        }
        findings.try_reserve(1).map_err(Fault::out_of_memory)?;
        findings.push(Finding::between(self.unit.statements.len(), span, fault));
        Ok(())
    }

    fn end_frame(&mut self) -> Result<(), Fault> {
        let Some(frame) = self.frames.last_mut() else { return Ok(()) };
        let next = match &mut frame.kind {
            FrameKind::Repeat { body, again } if *again > 0 => {
                *again -= 1;
                Some(*body)
            }
            FrameKind::Sequence(following) => following.next(),
            _ => None,
        };
        if let Some(next) = next {
            frame.rest = next;
            self.watch_for_counters(next);
            return Ok(());
        }
        // A condition may outlive a macro or a repeat, but one that is false would pass over its end.
        match self.frames.pop() {
            Some(ended) if !matches!(ended.kind, FrameKind::File) && self.skipping() => {
                self.abandon_conditions(ended.conditions.min(self.conditions.len() - 1))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn token(&mut self, Token { kind, span }: Token, source: &str) -> Result<(), Fault> {
        let text = &source[span.range()];
        self.statement = span;
        // Only data is ever this long.
        if text.len() > limits::STATEMENT_BYTES && !text.starts_with('.') && kind != Kind::Preprocessor {
            return Err(Fault::limit(format!("this statement is past the limit of {} bytes", limits::STATEMENT_BYTES)));
        }
        match kind {
            Kind::UnclosedComment => Err(Fault::error(rules::UNBALANCED_BLOCK, "this comment has no `*/`")),
            // Text that is passed over goes by its first word, so a label hides a condition after it.
            _ if self.skipping()
                && (!text.starts_with('.') || kind == Kind::Label || scanner::is_labelled(source, span.start)) =>
            {
                Ok(())
            }
            Kind::Plain if self.macros.is_empty() && !self.counters.is_watching && !self.in_block => self.instruction(),
            Kind::Plain => self.read_statement(text, false),
            Kind::Statement { commented: false, here } => self.read_statement(text, here),
            Kind::Statement { commented: true, here } => {
                self.statement = self.unit.sources.uncomment(span, scanner::without_comments(text));
                self.read_statement(&self.unit.sources.get(self.statement).text.clone(), here)
            }
            Kind::Label => self.written_label(text),
            Kind::Preprocessor => Err(Fault::warning(rules::PREPROCESSOR_LINE, "this line was read as a comment")
                .help("run the C preprocessor first: `cc -E FILE.S | isa verify -`")),
        }
    }

    fn read_statement(&mut self, text: &str, mentions_here: bool) -> Result<(), Fault> {
        let (word, operands) = lex::split_token(text);
        let mut lowered = None;
        let directive = word.starts_with('.').then(|| match word.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => lowered.insert(word.to_ascii_lowercase()).as_str(),
            false => word,
        });
        if mentions_here && !self.skipping() {
            self.mark_here()?;
        }
        let mentions_counter = self.mentions_counter(text);
        if mentions_counter {
            self.update_counters()?;
        }
        if self.in_block && !self.skipping() && self.field(directive, word, operands)? {
            return Ok(());
        }
        if let Some(outcome) = directive.and_then(|name| self.condition_directive(name, operands)) {
            return outcome;
        }
        if self.skipping() {
            return Ok(());
        }
        if let Some(value) = operands.strip_prefix('=').filter(|_| !word.is_empty()) {
            return self.assign(word, value.trim_ascii_start(), true);
        }
        if let Some(called) = self.macros.get(word).filter(|_| self.calls_macros).cloned() {
            return self.call_macro(&called, word, operands);
        }
        if let Some(name) = directive {
            return self.directive(name, word, operands, mentions_here);
        }
        self.instruction()?;
        if mentions_counter { self.count_own_registers() } else { Ok(()) }
    }

    #[inline]
    fn instruction(&mut self) -> Result<(), Fault> {
        let outcome = if self.sections.takes_instructions { Ok(()) } else { self.first_instruction() };
        self.unit.statements.push(Statement {
            span: self.statement,
            mode: self.mode,
            epoch: self.unit.symbols.epoch(),
        });
        outcome
    }

    fn target(&self) -> Target {
        self.unit.modes[self.mode as usize].target
    }

    /// The position of `mode` among the unit's, to which it is added if need be.
    fn number_of(&mut self, mode: Mode) -> u32 {
        // `.option push` and `pop` go back and forth between a few.
        const RECENT: usize = 8;
        let modes = &mut self.unit.modes;
        let known = (0..modes.len()).rev().take(RECENT).find(|&index| modes[index] == mode);
        modes.extend(known.is_none().then_some(mode));
        known.unwrap_or(modes.len() - 1) as u32
    }

    fn select(&mut self, target: Target) {
        let mode = Mode { target, settings: self.dialect.settings() };
        if self.unit.modes[self.mode as usize] != mode {
            self.mode = self.number_of(mode);
        }
    }

    fn push(&mut self, item: Item) -> Result<(), Fault> {
        self.unit.items.try_reserve(1).map_err(Fault::out_of_memory)?;
        self.unit.items.push((self.unit.statements.len() as u32, item));
        Ok(())
    }

    /// A slice of the current statement, to be evaluated later with the meanings that its names have now.
    fn expression(&self, text: &str) -> Expression {
        let span = self.unit.sources.narrow(self.statement, addresses_of(text));
        Expression { span, epoch: self.unit.symbols.epoch() }
    }
}
