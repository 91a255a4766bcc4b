//! The first pass: follows the directives, and lists the labels, data and instructions that they leave.

mod conditions;
mod data;
mod directives;
mod expansion;
mod macros;
mod scanner;
mod sections;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use isa_core::Target;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Diagnostic, Fault};
use crate::dialect::{Conventions, Dialect};
use crate::program::{Item, Options, Program, Statement};
use crate::source::{Source, Span};
use crate::symbols::Position;
use crate::{lex, limits, rules};
use conditions::Condition;
use macros::Macro;
use scanner::{Kind, Scanner, Token};
use sections::SectionState;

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
    program: Program,
    dialect: &'a mut dyn Dialect,
    conventions: Conventions,
    options: &'a Options,
    scanner: Scanner,
    frames: Vec<Frame>,
    conditions: Vec<Condition>,
    macros: FxHashMap<String, Rc<Macro>>,
    macro_calls: usize,
    included: FxHashSet<PathBuf>,
    /// How many bytes expansions may still add.
    budget: usize,
    sections: SectionState,
    position: Position,
    /// The current subtarget, in the program's list.
    target: u32,
    statement: Span,
}

pub(crate) fn read(
    name: &str,
    text: String,
    target: Target,
    dialect: &mut dyn Dialect,
    options: &Options,
) -> Result<Program, Box<Diagnostic>> {
    let conventions = dialect.conventions();
    let mut reader = Reader {
        program: Program::new(dialect, target),
        scanner: Scanner::new(conventions),
        dialect,
        conventions,
        options,
        frames: Vec::new(),
        conditions: Vec::new(),
        macros: FxHashMap::default(),
        macro_calls: 0,
        included: FxHashSet::default(),
        budget: limits::EXPANSION_BYTES,
        sections: SectionState::default(),
        position: Position::default(),
        target: 0,
        statement: Span::default(),
    };
    match reader.run(name, text) {
        Ok(()) => Ok(reader.program),
        Err(limit) => Err(Box::new(reader.program.sources.diagnose(reader.statement, limit))),
    }
}

impl Reader<'_> {
    fn run(&mut self, name: &str, text: String) -> Result<(), Fault> {
        let size = text.len();
        let text = if size > limits::FILE_BYTES { String::new() } else { text };
        self.statement = self.program.sources.add(Source { text: Arc::new(text), file: name.into(), call: None }, 1);
        if size > limits::FILE_BYTES {
            return Err(Fault::limit(format!("the file is past the limit of {} bytes", limits::FILE_BYTES)));
        }
        self.allow_for(size);
        self.program.reserve_for(size);
        for (name, value) in self.dialect.constants() {
            self.program.symbols.predefine(name, value);
        }
        self.enter(self.statement, FrameKind::File)?;
        // A handle of our own lets a statement be read while the program grows.
        let (mut source, mut text) = (self.statement.source, self.program.sources.get(self.statement).text.clone());
        while let Some(frame) = self.frames.last_mut() {
            if frame.rest.source != source {
                (source, text) = (frame.rest.source, self.program.sources.get(frame.rest).text.clone());
            }
            let outcome = match self.scanner.next(&text, &mut frame.rest) {
                Some(token) => self.token(token, &text[token.span.range()]),
                None => self.end_frame(),
            };
            if outcome.is_err() {
                self.record(outcome)?;
            }
        }
        let outcome = self.dialect.finish();
        self.record(outcome)?;
        self.program.symbols.settle(&self.program.sources);
        self.program.clean = crate::verify::no_clean_lines(self.program.statements.len());
        Ok(())
    }

    /// Keeps a fault for the report, unless it is a limit, which ends the reading.
    fn record(&mut self, outcome: Result<(), Fault>) -> Result<(), Fault> {
        match outcome {
            Err(fault) if fault.rule == rules::LIMIT => Err(fault),
            Err(_) if self.program.faults.len() >= limits::FAULTS => {
                Err(Fault::limit(format!("the labels and directives have more than {} errors", limits::FAULTS)))
            }
            Err(fault) => {
                self.program.faults.push((self.program.statements.len(), self.statement, fault));
                Ok(())
            }
            Ok(()) => Ok(()),
        }
    }

    fn end_frame(&mut self) -> Result<(), Fault> {
        let Some(frame) = self.frames.last_mut() else { return Ok(()) };
        let unclosed = self.conditions.drain(frame.conditions..).next();
        let next = match &mut frame.kind {
            FrameKind::Repeat { body, again } if *again > 0 => {
                *again -= 1;
                Some(*body)
            }
            FrameKind::Sequence(following) => following.next(),
            _ => None,
        };
        match next {
            Some(next) => frame.rest = next,
            None => drop(self.frames.pop()),
        }
        let Some(unclosed) = unclosed else { return Ok(()) };
        self.statement = unclosed.opened;
        Err(Fault::error(rules::UNBALANCED_BLOCK, "this block has no `.endif`"))
    }

    fn token(&mut self, Token { kind, span }: Token, text: &str) -> Result<(), Fault> {
        self.statement = span;
        // Only data is ever this long.
        if text.len() > limits::STATEMENT_BYTES && !text.starts_with('.') && kind != Kind::Preprocessor {
            return Err(Fault::limit(format!("this statement is past the limit of {} bytes", limits::STATEMENT_BYTES)));
        }
        match kind {
            Kind::Plain if self.macros.is_empty() && !self.skipping() => {
                self.instruction();
                Ok(())
            }
            Kind::Plain => self.read_statement(text, false),
            Kind::Statement { commented: false, here } => self.read_statement(text, here),
            Kind::Statement { commented: true, here } => {
                self.statement = self.program.sources.derive(span, scanner::without_comments(text), None);
                self.read_statement(&self.program.sources.get(self.statement).text.clone(), here)
            }
            Kind::UnclosedComment => Err(Fault::error(rules::UNBALANCED_BLOCK, "this comment has no `*/`")),
            _ if self.skipping() => Ok(()),
            Kind::Label => self.label(lex::unquote(text)),
            Kind::Preprocessor => Err(Fault::warning(rules::PREPROCESSOR_LINE, "this line was read as a comment")
                .help("run the C preprocessor first: `cc -E FILE.S | isa verify -`")),
        }
    }

    fn read_statement(&mut self, text: &str, mentions_here: bool) -> Result<(), Fault> {
        let (word, operands) = lex::split_word(text);
        let mut lowered = None;
        let directive = word.starts_with('.').then(|| match word.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => lowered.insert(word.to_ascii_lowercase()).as_str(),
            false => word,
        });
        if mentions_here && !self.skipping() {
            self.mark_here();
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
        if let Some(called) = self.macros.get(word).cloned() {
            return self.call_macro(&called, word, operands);
        }
        if let Some(name) = directive {
            return self.directive(name, word, operands, mentions_here);
        }
        self.instruction();
        Ok(())
    }

    #[inline]
    fn instruction(&mut self) {
        let statement = Statement { span: self.statement, target: self.target, epoch: self.program.symbols.epoch() };
        self.program.statements.push(statement);
        self.program.sections[self.sections.current].loaded = true;
        self.position.lose_count();
    }

    fn label(&mut self, name: &str) -> Result<(), Fault> {
        let id = self.program.symbols.define_label(name, self.position)?;
        self.push(Item::Label(id));
        let mut target = self.program.targets[self.target as usize];
        self.dialect.label(name, &mut target);
        self.select(target);
        Ok(())
    }

    /// Gives `.` the current address.
    fn mark_here(&mut self) {
        if let Ok(id) = self.program.symbols.define_label(".", self.position) {
            self.push(Item::Label(id));
        }
    }

    fn assign(&mut self, name: &str, value: &str, redefinable: bool) -> Result<(), Fault> {
        if name == "." {
            return self.origin(value, "");
        }
        let value = self.part(value);
        self.program.symbols.assign(&self.program.sources, lex::name(name)?, value, redefinable)
    }

    fn select(&mut self, target: Target) {
        // `.option push` and `pop` go back and forth between a few.
        const RECENT: usize = 8;
        let targets = &mut self.program.targets;
        if targets[self.target as usize] != target {
            let known = (0..targets.len()).rev().take(RECENT).find(|&index| targets[index] == target);
            self.target = known.unwrap_or(targets.len()) as u32;
            targets.extend(known.is_none().then_some(target));
        }
    }

    fn push(&mut self, item: Item) {
        self.program.items.push((self.program.statements.len() as u32, item));
    }

    /// The span of a slice of the current statement.
    fn part(&self, text: &str) -> Span {
        self.program.sources.narrow(self.statement, crate::source::addresses_of(text))
    }

    /// The value of an expression that must be known by now.
    fn constant(&self, text: &str) -> Result<i64, Fault> {
        self.program.symbols.constant_now(&self.program.sources, text)
    }

    fn count(&self, text: &str) -> Result<u64, Fault> {
        let count = self.constant(text)?;
        u64::try_from(count).map_err(|_| Fault::syntax(format!("this is {count}, but cannot be negative")).at(text))
    }
}
