//! Lays a program out as raw bytes.

mod layout;
mod pass;

use std::fmt::Write;
use std::ops::Range;

use isa_core::{Decoded, InstructionSet, Severity, Target};

pub(crate) use self::layout::Estimate;
use self::pass::Pass;
use crate::diagnostic::{Diagnostic, Fault};
use crate::limits;
use crate::program::{Item, PlacedFault, Program};

/// After this many rounds no branch shrinks. One that only just fails to reach across an `.org` would else go back and
/// forth: the gap gives up what the branch gains, and then the short form seems to reach.
const FREE_ROUNDS: usize = 4;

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
        let (mut round, mut room, mut ranges) = (0, limits::REFILLED_BYTES, Vec::new());
        loop {
            round += 1;
            let mut pass = Pass::new(self, &names, layout.as_ref(), if round == 1 { limits::FILE_BYTES } else { room });
            if round > FREE_ROUNDS {
                pass.least_sizes = &ranges;
            }
            pieces.chunk_by(|a, b| a.section == b.section).for_each(|section| pass.section(section));
            let dependent = pass.dependent.filter(|_| pass.room.is_some());
            if round > 1 {
                room = pass.room.unwrap_or(0);
            }
            let (mut assembly, next) = pass.finish(address);
            let unsettled = dependent.filter(|_| layout.as_ref() != Some(&next));
            match unsettled {
                Some(_) if round < limits::LAYOUT_ROUNDS => (layout, ranges) = (Some(next), assembly.ranges),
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
