//! A file after its directives have been followed: what reading makes, and every later step looks at.

mod items;
mod sections;
mod symbols;
mod term;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use isa_core::buffer::CodeRules;
use isa_core::{ByteOrder, InstructionSet, Target};
use isa_report::{Counts, Levels};
use rustc_hash::FxHashMap;

pub(crate) use self::items::{Binary, Check, Entry, Expression, Gap, Item, Omitted, Size, Word};
pub(crate) use self::sections::{Chain, Contents, Section, flag};
pub(crate) use self::symbols::{Binding, Meaning, SymbolKind, SymbolTable, is_temporary};
pub(crate) use self::term::{Atom, Evaluated, Formulas, Term};
use crate::dialect::blocks::Attach;
use crate::dialect::{Conventions, Dialect, ObjectRules, Settings};
use crate::options::Options;
use crate::text::fault::{Diagnostic, Fault, Stage};
use crate::text::source::{Sources, Span};

/// An instruction that has not been parsed yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Statement {
    pub span: Span,
    /// In [`Unit::modes`].
    pub mode: u32,
    /// How many definitions came before it, which tells what its names mean.
    pub epoch: u32,
}

/// What the directives before an instruction have chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mode {
    pub target: Target,
    pub settings: Settings,
}

/// An instruction that is written as numbers and has a symbol. Its statement is a stand-in with the same hole.
#[derive(Debug)]
pub(crate) struct Numeric {
    pub written: Span,
    /// The bits in which it differs from the stand-in.
    pub difference: Vec<u8>,
}

/// A dialect's block of fields, such as a kernel descriptor.
#[derive(Debug)]
pub(crate) struct Block {
    pub opening: Span,
    /// How many instructions come before it.
    pub before: usize,
    pub target: Target,
    /// The definition of the label at its start.
    pub label: u32,
    /// The symbol of the code that it describes.
    pub subject: String,
    pub fields: Vec<(Span, Expression)>,
    pub is_closed: bool,
}

/// What the dialect makes of its blocks and texts.
#[derive(Default)]
pub(crate) struct Described {
    /// In the order of the file.
    pub findings: Vec<Finding>,
    /// The definitions of the labels that the blocks describe, ascending.
    pub subjects: Vec<u32>,
    pub attach: Option<Attach>,
}

impl std::fmt::Debug for Described {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Described").field("findings", &self.findings).finish_non_exhaustive()
    }
}

/// A fault with its statement, and how many instructions come before that.
#[derive(Debug, Clone)]
pub(crate) struct Finding {
    pub before: usize,
    /// Whether the statement is the next instruction.
    pub is_instruction: bool,
    pub span: Span,
    pub fault: Fault,
}

impl Finding {
    pub fn between(before: usize, span: Span, fault: Fault) -> Self {
        Self { before, is_instruction: false, span, fault }
    }
}

#[derive(Debug)]
pub(crate) struct Unit {
    pub instructions: &'static InstructionSet,
    pub code_rules: CodeRules,
    pub conventions: Conventions,
    pub object_rules: Option<ObjectRules>,
    pub checks: Option<&'static [isa_core::flow::Check]>,
    /// Whether the file names the compiler that wrote it, or the source that it was compiled from.
    pub is_compiled: bool,
    /// The ABI, as the flags of an ELF header give it, if a directive shows it.
    pub abi: Option<u32>,
    pub levels: Levels,
    pub compress: bool,
    pub sources: Sources,
    pub included: Vec<PathBuf>,
    pub symbols: SymbolTable,
    /// Each formula's value, as far as it is known without a layout.
    pub formulas: Formulas,
    pub sections: Vec<Section>,
    pub chains: Vec<Chain>,
    pub modes: Vec<Mode>,
    pub statements: Vec<Statement>,
    /// Each with the number of instructions before it.
    pub items: Vec<(u32, Item)>,
    /// The same for each change of chain, which is among the items too.
    pub switches: Vec<(u32, u32)>,
    pub data: Vec<u8>,
    pub words: Vec<Word>,
    pub blocks: Vec<Block>,
    /// The lines in another language that the dialect checks, each with the number of instructions before them.
    pub texts: Vec<(usize, Span)>,
    pub described: OnceLock<Described>,
    pub is_being_described: AtomicBool,
    /// By statement.
    pub numeric: FxHashMap<usize, Numeric>,
    pub unchecked: usize,
    /// So many instructions keep their sizes, since a condition or a count may have relied on them.
    pub pinned: usize,
    /// The bytes to which every instruction is aligned.
    pub instruction_alignment: u8,
    /// In the order of the file.
    pub findings: Vec<Finding>,
}

impl Unit {
    pub fn new(dialect: &dyn Dialect, target: Target, options: &Options) -> Self {
        Self {
            instructions: dialect.instructions(),
            code_rules: dialect.code_rules(),
            conventions: dialect.conventions(),
            object_rules: dialect.object_rules(),
            checks: dialect.checks(),
            is_compiled: false,
            abi: None,
            levels: options.levels.clone(),
            compress: options.compress,
            sources: Sources::default(),
            included: Vec::new(),
            symbols: SymbolTable::default(),
            formulas: Formulas::default(),
            sections: Vec::new(),
            chains: Vec::new(),
            modes: vec![Mode { target, settings: dialect.settings() }],
            statements: Vec::new(),
            items: Vec::new(),
            switches: Vec::new(),
            data: Vec::new(),
            words: Vec::new(),
            blocks: Vec::new(),
            texts: Vec::new(),
            described: OnceLock::new(),
            is_being_described: AtomicBool::new(false),
            numeric: FxHashMap::default(),
            unchecked: 0,
            pinned: 0,
            instruction_alignment: 1,
            findings: Vec::new(),
        }
    }

    pub fn byte_order(&self) -> ByteOrder {
        self.instructions.arch().byte_order
    }

    pub fn mode(&self, statement: usize) -> &Mode {
        &self.modes[self.statements[statement].mode as usize]
    }

    /// The section of the definition `id`, if that is a label.
    pub fn section_of(&self, id: u32) -> Option<usize> {
        match self.symbols.meaning(id) {
            Meaning::Label { chain } => Some(self.chains[chain as usize].section),
            _ => None,
        }
    }

    /// The section of an instruction.
    pub fn section_at(&self, statement: usize) -> usize {
        let passed = self.switches.partition_point(|(before, _)| *before as usize <= statement);
        self.chains[passed.checked_sub(1).map_or(0, |last| self.switches[last].1 as usize)].section
    }

    /// If `statement` stands in for an instruction that is written as numbers, turns its bytes into that one's.
    pub fn finish_numeric(&self, statement: usize, bytes: &mut [u8]) {
        let difference = self.numeric.get(&statement).into_iter().flat_map(|numeric| &numeric.difference);
        bytes.iter_mut().zip(difference).for_each(|(byte, bits)| *byte ^= bits);
    }

    /// The first line of the file, for what concerns all of it.
    pub fn start(&self) -> Span {
        Span { line: 1, ..Span::default() }
    }

    /// A fault of the instruction `statement`.
    pub fn finding(&self, statement: usize, fault: Fault) -> Finding {
        Finding { before: statement, is_instruction: true, span: self.span_of(statement), fault }
    }

    /// Where an instruction was written.
    pub fn span_of(&self, statement: usize) -> Span {
        self.numeric.get(&statement).map_or(self.statements[statement].span, |it| it.written)
    }

    /// Puts findings in the order of the file.
    pub fn sort(&self, findings: &mut [Finding]) {
        findings.sort_by_cached_key(|it| (it.before, it.is_instruction, self.sources.outermost(it.span).line));
    }

    /// Counts a finding, and gives it as it is to be reported, unless it is allowed or does not matter to `stage`.
    pub fn judge(&self, Finding { span, fault, .. }: Finding, stage: Stage, counts: &mut Counts) -> Option<Diagnostic> {
        let is_about_llvm = fault.rule == crate::rules::PORTABILITY;
        if fault.only.is_some_and(|only| only != stage) || is_about_llvm && self.object_rules.is_none() {
            return None;
        }
        self.level(span, self.sources.diagnose(span, fault), counts)
    }

    /// Counts what was found at `span`, and gives it as it is to be reported, unless it is allowed.
    pub fn level(&self, span: Span, found: Diagnostic, counts: &mut Counts) -> Option<Diagnostic> {
        match self.sources.allows(span, found.rule) {
            true => Levels::new().allow(found.rule).apply(found, counts),
            false => self.levels.apply(found, counts),
        }
    }
}
