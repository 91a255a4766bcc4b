//! Reads one function, verifies it, and points each fault back at the text.

use std::fmt;

use isa_core::function::mir::{Dialect, Selection};
use isa_core::function::{Block, Fault, Function, Opcode, Position, Verifier};
use isa_core::{Severity, Target, rules};
use rustc_hash::FxHashSet;

use crate::diagnostic::{UNSUPPORTED_OPCODE, kind};
use crate::input::Text;
use crate::read::{Body, Note, Reader};
use crate::text::offset;
use crate::{Diagnostic, Error, Place, Source};

/// The result of checking some functions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Checked<'a> {
    /// The instructions that were wholly checked and have no error.
    pub verified: usize,
    /// The instructions whose opcode is not modelled.
    pub unsupported: usize,
    /// The instructions that had a check across instructions left out, since the state before them is unknown.
    pub left_out: usize,
    /// The errors and warnings, in the order of the text.
    pub diagnostics: Vec<Diagnostic<'a>>,
}

/// Checks functions of one file on one subtarget. It keeps its buffers and the names that it has looked up.
pub struct Checker<'a> {
    reader: Reader<'a>,
    verifier: Verifier,
}

impl<'a> Checker<'a> {
    /// A checker for `target`, a subtarget of `dialect`'s architecture.
    pub fn new(dialect: &'static dyn Dialect, target: &Target) -> Self {
        Self { reader: Reader::new(dialect, target), verifier: Verifier::new(dialect, target) }
    }

    /// Its subtarget.
    pub fn target(&self) -> &Target {
        self.verifier.target()
    }

    /// Reads a function without verifying it, for a [`Verifier`] or a [`Listing`](isa_core::function::Listing).
    /// Lines that cannot be read are there as [`Opcode::Unknown`].
    ///
    /// # Errors
    /// If it is past one of the [`limits`](crate::limits).
    pub fn read(&mut self, source: &Source<'a, '_>) -> Result<&(impl Function + use<'a>), Error> {
        self.reader.read(source)?;
        Ok(&self.reader.body)
    }

    /// Reads and verifies a function. A fault that instruction selection leaves in a correct compilation is a warning.
    ///
    /// # Errors
    /// If it is past one of the [`limits`](crate::limits).
    pub fn check(&mut self, source: &Source<'a, '_>) -> Result<Checked<'a>, Error> {
        let mut checked = self.check_alone(source)?;
        if !checked.diagnostics.iter().any(Diagnostic::is_error) || self.target().is_strict() {
            return Ok(checked);
        }
        let (dialect, target) = (self.reader.body.dialect, *self.target());
        let tolerates = |selection, found: &Diagnostic<'_>| {
            found.opcode.is_some_and(|opcode| dialect.tolerates(selection, found.rule, opcode, &target))
        };
        if self.reader.is_global {
            let why = "GlobalISel leaves this in a correct compilation";
            excuse(&mut checked, why, |found| tolerates(Selection::Global, found));
        }
        if is_selecting(source, dialect) {
            match source.later_dumps().find(|later| !is_selecting(later, dialect)) {
                Some(selected) => {
                    let left: FxHashSet<_> = self.check_alone(&selected)?.diagnostics.iter().map(kind).collect();
                    let is_read = |found: &Diagnostic<'_>| {
                        ![&rules::SYNTAX, &rules::KNOWN_OPCODE].iter().any(|it| it.name == found.rule.name)
                    };
                    let why = "it is gone by the end of instruction selection";
                    excuse(&mut checked, why, |found| is_read(found) && !left.contains(&kind(found)));
                }
                None => {
                    let why = "instruction selection has not ended, and its last passes may mend this";
                    excuse(&mut checked, why, |found| tolerates(Selection::Unfinished, found));
                }
            }
        }
        Ok(checked)
    }

    fn check_alone(&mut self, source: &Source<'a, '_>) -> Result<Checked<'a>, Error> {
        self.reader.read(source)?;
        let body = &self.reader.body;
        // What spans instructions cannot be judged while some are missing.
        let faults = if body.is_whole { self.verifier.faults(body) } else { single_faults(&mut self.verifier, body) };
        let mut notes = std::mem::take(&mut self.reader.notes);
        notes.extend(faults.into_iter().map(|fault| body.locate(fault)));

        let mut failed: Vec<usize> =
            notes.iter().filter(|note| note.severity == Severity::Error).filter_map(|note| note.instruction).collect();
        // An operand that is wrong would mislead them.
        let (across, left_out) = if failed.is_empty() {
            crate::flow::check(source, body, self.verifier.target())
        } else {
            Default::default()
        };
        failed.extend(across.iter().filter(|(_, found)| found.is_error()).map(|(index, _)| index));
        failed.sort_unstable();
        failed.dedup();
        failed.retain(|&index| body.instructions.get(index).is_some_and(|inst| inst.opcode != Opcode::Unknown));
        let modelled = body.instructions.iter().filter(|inst| inst.opcode != Opcode::Unknown).count();

        let diagnostic = |note: Note<'a>| {
            let start = offset(source.input.text, note.at);
            let inst = note.instruction.and_then(|index| body.instructions.get(index));
            let strict = self.verifier.target().is_strict() && note.rule.name != UNSUPPORTED_OPCODE.name;
            let place = Place {
                text: source.input.text,
                span: start..start + note.at.find(['\r', '\n']).unwrap_or(note.at.len()),
                line: 0,
                column: 0,
                function: body.name,
                block: note.block,
                pass: source.pass(),
                written_opcode: inst.map_or("", |inst| inst.written_opcode.text(body.lines)),
                opcode: inst.map(|inst| inst.opcode),
                operand: note.operand,
            };
            // The encoder makes the checks of a single instruction, and no others.
            let stops_encoder = note.rule.check.is_some() || rules::ALL.iter().any(|rule| rule.name == note.rule.name);
            let mut found = Diagnostic::new(note.severity, note.rule, note.message, place).allowable_if(!stops_encoder);
            found.severity = if strict { Severity::Error } else { note.severity };
            found
        };
        let mut diagnostics: Vec<_> =
            notes.into_iter().map(diagnostic).chain(across.into_iter().map(|it| it.1)).collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        Ok(Checked { verified: modelled - failed.len(), unsupported: self.reader.unsupported, left_out, diagnostics })
    }
}

/// Whether it is a dump from among SelectionDAG's passes, of which LLVM verifies only what the last one leaves.
fn is_selecting(source: &Source<'_, '_>, dialect: &dyn Dialect) -> bool {
    let Text::Dump(dump) = source.text else { return false };
    dump.is_after(&["DAG->DAG", "DAGToDAG"])
        || dump.is_before(&["finalize-isel", "FinalizeISel"])
        || dump.pass.is_some_and(|pass| dialect.continues_selection(pass))
}

/// Makes the errors that a correct compilation may have warnings.
fn excuse<'a>(checked: &mut Checked<'a>, why: &str, is_excused: impl Fn(&Diagnostic<'a>) -> bool) {
    for found in checked.diagnostics.iter_mut().filter(|found| found.is_error() && is_excused(found)) {
        (found.severity, found.is_allowable) = (Severity::Warning, true);
        found.notes.push(why.to_owned());
    }
}

fn single_faults(verifier: &mut Verifier, body: &Body<'_>) -> Vec<Fault> {
    let mut faults = Vec::new();
    for block in (0..body.block_count() as u32).map(Block) {
        let mut index = 0;
        body.instructions(block, |inst| {
            faults.extend(verifier.check(body, Position { block, index }, &inst).err());
            index += 1;
        });
    }
    faults
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker").field("target", self.target()).finish_non_exhaustive()
    }
}
