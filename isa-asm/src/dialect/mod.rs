//! What differs between the assembly files of one architecture and another.

#[cfg(feature = "amdgpu")]
mod amdgpu;
pub(crate) mod blocks;
mod object_rules;
#[cfg(feature = "riscv")]
mod riscv;

use std::cell::RefCell;

#[cfg(feature = "amdgpu")]
pub use amdgpu::Amdgpu;
use isa_core::buffer::{Assemble, CodeRules};
use isa_core::flow::Check;
use isa_core::{InstructionSet, Target};
#[cfg(feature = "riscv")]
pub use riscv::Riscv;

#[doc(hidden)]
pub use self::object_rules::ObjectRules;
pub(crate) use self::object_rules::Usage;
use crate::text::fault::Fault;

/// An architecture's instructions, comment characters and directives. A value serves for one file.
pub trait Dialect {
    /// The instructions.
    fn instructions(&self) -> &'static InstructionSet;

    /// Its specifiers, relaxation and padding.
    fn code_rules(&self) -> CodeRules;

    /// Its comment characters and the like.
    fn conventions(&self) -> Conventions {
        Conventions::new()
    }

    /// The checks across its instructions. With any list, data that control runs into is verified too.
    fn checks(&self) -> Option<&'static [Check]> {
        None
    }

    /// Symbols that are defined before the file starts.
    fn constants(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Acts on a directive that is none of the common ones. It may change the subtarget for what follows.
    ///
    /// # Errors
    /// If the directive is known, and wrongly used.
    fn directive(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        let _ = (directive, target);
        Ok(Effect::Unknown)
    }

    /// What `llvm-mc` and the object files of this architecture demand. Without them, a file is verified as raw bytes.
    #[doc(hidden)]
    fn object_rules(&self) -> Option<ObjectRules> {
        None
    }

    /// What its directives have chosen so far, beside the subtarget.
    #[doc(hidden)]
    fn settings(&self) -> Settings {
        Settings::default()
    }

    /// Hears of a label, at which the subtarget may change.
    fn label(&mut self, name: &str, target: &mut Target) {
        let _ = (name, target);
    }

    /// Hears of the end of the file.
    ///
    /// # Errors
    /// If a block of its own is still open.
    fn finish(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Changes of subtarget that the end of the file has shown to be due. Each holds from its label to the next of them,
    /// and the first from the start.
    #[doc(hidden)]
    fn revisions(&self) -> Vec<(String, Revision)> {
        Vec::new()
    }
}

/// Gives the subtarget that an instruction should have had.
#[doc(hidden)]
pub type Revision = fn(Target) -> Target;

/// How the instructions that follow are assembled.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Each keeps the form that is written: none is compressed or relaxed.
    pub exact: bool,
    /// The linker may shorten those that name a symbol, so no distance across one is known.
    pub linker_relaxes: bool,
}

/// How a dialect spells what all have. `//` and `/* */` are always comments, as is `#` at the start of a statement.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// Starts a comment that runs to the end of the line. `#` by default.
    pub comment: &'static str,
    /// The ASCII character between statements on one line. `;` by default.
    pub separator: Option<u8>,
    /// The size of a `.word`, 1 to 8, if there is such a directive. 4 by default.
    pub word_bytes: Option<u8>,
    /// Whether `.align 3` means 8 bytes, as it does by default.
    pub align_is_log2: bool,
    /// Whether expressions may call `max`, `min`, `or` and `alignto`. They may not by default.
    pub functions: bool,
}

impl Conventions {
    /// The defaults, which are RISC-V's.
    #[must_use]
    pub const fn new() -> Self {
        Self { comment: "#", separator: Some(b';'), word_bytes: Some(4), align_is_log2: true, functions: false }
    }

    /// Sets [`comment`](Self::comment). If that starts with the separator, a line holds only one statement.
    #[must_use]
    pub const fn comment(mut self, start: &'static str) -> Self {
        if matches!((start.as_bytes(), self.separator), ([first, ..], Some(separator)) if *first == separator) {
            self.separator = None;
        }
        self.comment = start;
        self
    }

    /// Sets [`word_bytes`](Self::word_bytes).
    #[must_use]
    pub const fn word_bytes(mut self, bytes: u8) -> Self {
        self.word_bytes = Some(bytes);
        self
    }
}

impl Default for Conventions {
    fn default() -> Self {
        Self::new()
    }
}

/// A directive for a [`Dialect`] to act on.
#[non_exhaustive]
pub struct Directive<'a> {
    /// Its name in lower case, with the dot.
    pub name: &'a str,
    /// The rest of the statement.
    pub operands: &'a str,
    pub(crate) evaluate: &'a dyn Fn(&str) -> Result<i64, Fault>,
    pub(crate) reported: RefCell<Vec<Fault>>,
}

impl<'a> Directive<'a> {
    /// The operands, split at the commas outside brackets and strings.
    pub fn list(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        crate::text::lex::split_list(self.operands)
    }

    /// The value of a constant expression.
    ///
    /// # Errors
    /// If it is malformed, or not known at this point of the file.
    pub fn constant(&self, expression: &str) -> Result<i64, Fault> {
        (self.evaluate)(expression)
    }

    /// Reports a fault that does not keep the directive from having its effect.
    pub fn report(&self, fault: Fault) {
        self.reported.borrow_mut().push(fault);
    }
}

impl std::fmt::Debug for Directive<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Directive({} {})", self.name, self.operands)
    }
}

/// What the reader is to do about a dialect's directive.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Report that there is no such directive.
    Unknown,
    /// Nothing more.
    Done,
    /// Note that the code is for the ABI that these flags of an ELF header give.
    #[doc(hidden)]
    Abi(u32),
    /// Pass over the lines up to this directive, since they are in another language. The dialect then gets that one.
    SkipTo(&'static str),
    /// Give this warning if the file is assembled: the directive's data is left out.
    Omitted(&'static str),
    /// Give this error if the file is assembled.
    Unassembled(&'static str),
    /// Write these bytes, and count them as an instruction that was not checked.
    Unchecked(Vec<u8>),
    /// As `Unchecked`, for an instruction with a symbol.
    #[doc(hidden)]
    UncheckedLike {
        /// An instruction that has the symbol in the same bits.
        stand_in: String,
        /// The bits in which the bytes differ from the stand-in's.
        difference: Vec<u8>,
    },
    /// Start a block of fields, whose bytes only an object file holds.
    #[doc(hidden)]
    OpenBlock {
        /// The symbol that it defines.
        symbol: String,
        /// The symbol of the code that it describes.
        subject: String,
        /// The subtarget that its defaults go by.
        target: Target,
        /// Its size in bytes.
        size: u64,
        /// The warning to give if the file is assembled.
        omission: &'static str,
    },
    /// As `SkipTo`, but keep the lines for the dialect to check.
    #[doc(hidden)]
    KeepTo(&'static str),
    /// Keep this directive as a field of the open block.
    #[doc(hidden)]
    Field,
    /// End the block.
    #[doc(hidden)]
    CloseBlock,
    /// Define a symbol that the linker gives room to.
    #[doc(hidden)]
    Common(String),
    /// Start to count registers afresh.
    #[doc(hidden)]
    ResetCounters,
}

/// A dialect with the common directives and no others.
#[derive(Debug, Clone, Copy)]
pub struct Plain {
    instructions: &'static InstructionSet,
    code_rules: CodeRules,
    conventions: Conventions,
    checks: Option<&'static [Check]>,
}

impl Plain {
    /// The dialect of these instructions of the architecture `A`.
    #[must_use]
    pub const fn new<A: Assemble>(instructions: &'static InstructionSet, conventions: Conventions) -> Self {
        Self { instructions, code_rules: A::RULES, conventions, checks: None }
    }

    /// Has files verified with these checks across instructions too.
    #[must_use]
    pub const fn with_checks(self, checks: &'static [Check]) -> Self {
        Self { checks: Some(checks), ..self }
    }
}

impl Dialect for Plain {
    fn instructions(&self) -> &'static InstructionSet {
        self.instructions
    }

    fn code_rules(&self) -> CodeRules {
        self.code_rules
    }

    fn conventions(&self) -> Conventions {
        self.conventions
    }

    fn checks(&self) -> Option<&'static [Check]> {
        self.checks
    }
}

/// The operands of each use of the directive `name` that starts a line, and where the line starts.
#[cfg(any(feature = "riscv", feature = "amdgpu"))]
fn uses<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    memchr::memmem::find_iter(text.as_bytes(), name).filter_map(move |at| {
        let indented = text[..at].trim_end_matches([' ', '\t']);
        let rest = text[at + name.len()..]
            .strip_prefix([' ', '\t'])
            .filter(|_| indented.is_empty() || indented.ends_with('\n'))?;
        Some((at, rest.lines().next()?.trim_ascii()))
    })
}

/// The text between the first two quotes.
#[cfg(any(feature = "riscv", feature = "amdgpu"))]
fn first_string(operands: &str) -> Option<&str> {
    operands.split('"').nth(1)
}
