//! A file after its directives have been followed.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicU32;

use isa_core::buffer::CodeRules;
use isa_core::{ByteOrder, InstructionSet, Target};
use rustc_hash::FxHashMap;

use crate::data::Width;
use crate::diagnostic::{Diagnostic, Fault};
use crate::dialect::Dialect;
use crate::source::{Sources, Span};
use crate::symbols::SymbolTable;

/// What a file may do besides naming instructions.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub(crate) include_folders: Option<Vec<PathBuf>>,
}

impl Options {
    /// No other file may be read.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `.include` and `.incbin` read files. A relative name is looked for in the working folder, then in these,
    /// then beside the file that has the directive.
    #[must_use]
    pub fn includes(mut self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        self.include_folders = Some(folders.into_iter().collect());
        self
    }
}

/// An instruction that has not been parsed yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Statement {
    pub span: Span,
    /// Its subtarget, in [`Program::targets`].
    pub target: u32,
    pub epoch: u32,
}

/// An expression that has not been evaluated yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expression {
    pub span: Span,
    /// How many definitions came before it, which tells what its names mean.
    pub epoch: u32,
}

/// What lies between the instructions. The large kinds are rare, and boxed.
#[derive(Debug)]
pub(crate) enum Item {
    Label(u32),
    Section(usize),
    /// A part of [`Program::data`].
    Bytes(Range<usize>),
    Integer(Expression, Width),
    Fill(Box<Fill>),
    Origin(Box<Origin>),
    Align(Box<Align>),
    /// What matters only if the file is assembled.
    Fault(Box<(Span, Fault)>),
}

#[derive(Debug)]
pub(crate) struct Fill {
    pub count: Expression,
    pub pattern: Box<[u8]>,
}

#[derive(Debug)]
pub(crate) struct Origin {
    pub offset: Expression,
    /// The label of the start of the gap.
    pub here: u32,
    pub byte: u8,
}

#[derive(Debug)]
pub(crate) struct Align {
    pub log2: u8,
    pub most: u32,
    pub pattern: Option<Box<[u8]>>,
    pub target: u32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Section {
    /// The section that it is a subsection of, or itself.
    pub parent: usize,
    pub subsection: u64,
    pub code: bool,
    /// Whether it is part of the image, as debug information is not.
    pub loaded: bool,
    pub zeroed: bool,
}

/// A fault, after how many instructions it lies, and its statement.
pub(crate) type PlacedFault = (usize, Span, Fault);

/// The nearest mnemonic to a word, on one of the program's subtargets.
type Suggestions = FxHashMap<(String, u32), Option<&'static str>>;

/// An assembly file with its macros expanded and its symbols collected, ready to [`verify`](Self::verify) or
/// [`assemble`](Self::assemble).
#[derive(Debug)]
pub struct Program {
    pub(crate) instructions: &'static InstructionSet,
    pub(crate) code_rules: CodeRules,
    pub(crate) sources: Sources,
    pub(crate) symbols: SymbolTable,
    pub(crate) targets: Vec<Target>,
    pub(crate) statements: Vec<Statement>,
    /// Each with the number of instructions before it.
    pub(crate) items: Vec<(u32, Item)>,
    pub(crate) sections: Vec<Section>,
    pub(crate) data: Vec<u8>,
    pub(crate) faults: Vec<PlacedFault>,
    pub(crate) unchecked: usize,
    pub(crate) suggestions: Mutex<Suggestions>,
    /// By the hash of its text, an instruction that names nothing and was found clean. Compilers repeat more than half of
    /// their lines.
    pub(crate) clean: Box<[AtomicU32]>,
}

impl Program {
    /// Reads `text`, which starts on the subtarget `target`. `name` is what diagnostics call the file.
    ///
    /// Mistakes in the file are kept for `verify` and `assemble` to report. Pass text from a file through
    /// [`decode_text`](crate::decode_text) first.
    ///
    /// # Errors
    /// Only if the file is past one of the [`limits`](crate::limits).
    pub fn read(
        name: &str,
        text: impl Into<String>,
        target: &Target,
        dialect: &mut dyn Dialect,
        options: &Options,
    ) -> Result<Self, Box<Diagnostic>> {
        crate::read::read(name, text.into(), *target, dialect, options)
    }

    pub(crate) fn new(dialect: &dyn Dialect, target: Target) -> Self {
        Self {
            instructions: dialect.instructions(),
            code_rules: dialect.code_rules(),
            sources: Sources::default(),
            symbols: SymbolTable::new(target, dialect.conventions()),
            targets: vec![target],
            statements: Vec::new(),
            items: Vec::new(),
            sections: vec![Section { parent: 0, subsection: 0, code: true, loaded: true, zeroed: false }],
            data: Vec::new(),
            faults: Vec::new(),
            unchecked: 0,
            suggestions: Mutex::default(),
            clean: Box::default(),
        }
    }

    /// Makes room for what a compiler writes in this many bytes, which spares moving the lists as they grow.
    pub(crate) fn reserve_for(&mut self, bytes: usize) {
        let bytes = bytes.min(1 << 20);
        self.statements.reserve(bytes / 24);
        self.items.reserve(bytes / 128);
        self.symbols.reserve(bytes / 256);
    }

    /// How many instructions are written as numbers, as with `.insn`, and so cannot be verified.
    #[must_use]
    pub fn unchecked(&self) -> usize {
        self.unchecked
    }

    pub(crate) fn byte_order(&self) -> ByteOrder {
        self.instructions.arch().byte_order
    }
}
