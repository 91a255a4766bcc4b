//! The way in: a file that has been read.

use std::path::{Path, PathBuf};

use isa_core::Target;
use isa_report::Counts;

use crate::dialect::Dialect;
use crate::emit::Assembly;
use crate::layout::part_count;
use crate::object::Object;
use crate::options::Options;
use crate::text::fault::Diagnostic;
use crate::unit::Unit;
use crate::verify::{Verifier, verify_part};

/// An assembly file with its macros expanded and its symbols collected, ready to [`verify`](Self::verify) or
/// [`assemble`](Self::assemble).
#[derive(Debug)]
pub struct Program {
    unit: Unit,
    verifier: Verifier,
}

impl Program {
    /// Reads `text`, which starts on the subtarget `target`. `name` is what diagnostics call the file.
    ///
    /// Mistakes in the file are kept for `verify` and `assemble` to report. Pass text from a file through
    /// [`decode_text`](crate::decode_text) first.
    ///
    /// # Errors
    /// Only if the file is past one of the [`limits`](crate::limits), or memory runs out.
    pub fn read(
        name: &str,
        text: impl Into<String>,
        target: &Target,
        dialect: &mut dyn Dialect,
        options: &Options,
    ) -> Result<Self, Box<Diagnostic>> {
        let unit = crate::read::read(name, text.into(), *target, dialect, options)?;
        Ok(Self { verifier: Verifier::new(&unit), unit })
    }

    /// How many instructions are written as numbers, as with `.insn`, and so cannot be verified.
    #[must_use]
    pub fn unchecked(&self) -> usize {
        self.unit.unchecked
    }

    /// The files that `.include` and `.incbin` named, each once.
    pub fn included(&self) -> impl Iterator<Item = &Path> {
        self.unit.included.iter().map(PathBuf::as_path)
    }

    /// Reports every error and warning, in the order of the file, and gives the number of instructions without an error.
    ///
    /// It lays the file out as an [object file](Self::object), and leaves outside symbols to the linker.
    pub fn verify(&self, report: &mut dyn FnMut(Diagnostic)) -> usize {
        self.check(report).verified
    }

    /// As [`verify`](Self::verify), with all the counts, such as how many findings were allowed.
    pub fn check(&self, report: &mut dyn FnMut(Diagnostic)) -> Counts {
        let mut counts = Counts::default();
        (0..self.parts()).for_each(|part| counts += self.check_part(part, report));
        counts
    }

    /// How many parts [`verify_part`](Self::verify_part) sees.
    #[must_use]
    pub fn parts(&self) -> usize {
        part_count(&self.unit)
    }

    /// Does one part of the work of [`verify`](Self::verify). The parts can go to different threads. The first calls
    /// share the work that comes before any report, and so take the longest.
    pub fn verify_part(&self, part: usize, report: &mut dyn FnMut(Diagnostic)) -> usize {
        self.check_part(part, report).verified
    }

    /// As [`verify_part`](Self::verify_part), with all the counts.
    pub fn check_part(&self, part: usize, report: &mut dyn FnMut(Diagnostic)) -> Counts {
        if part >= self.parts() {
            return Counts::default();
        }
        crate::describe::start(&self.unit);
        verify_part(self.verifier.placed(&self.unit), self.verifier.found(&self.unit), part, report)
    }

    /// Its graph, if its dialect has checks across instructions.
    pub(crate) fn built(&self) -> Option<(&Unit, &crate::flow::Built)> {
        self.verifier.built(&self.unit).map(|built| (&self.unit, built))
    }

    /// The file as `verify` lays it out: its sections, symbols, relocations and instructions.
    ///
    /// # Errors
    /// If its addresses never settle, or memory runs out.
    pub fn object(&self) -> Result<Object<'_>, Box<Diagnostic>> {
        Object::new(self.verifier.placed(&self.unit))
    }

    /// Verifies and encodes everything, from address 0. Branches to labels are relaxed where they must be, and nothing
    /// is compressed unless the [options](Options::compress) say so.
    #[must_use]
    pub fn assemble(&self) -> Assembly<'_> {
        self.assemble_at(0)
    }

    /// As [`assemble`](Self::assemble), for bytes that will be loaded at `address`. It is an error if that is less
    /// aligned than the program asks.
    #[must_use]
    pub fn assemble_at(&self, address: u64) -> Assembly<'_> {
        Assembly::new(&self.unit, address)
    }
}
