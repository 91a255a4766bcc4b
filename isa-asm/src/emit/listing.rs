//! The output for people to read: by statement, or by line in the order of the bytes.

use std::io;

use isa_core::{Decoded, InstructionSet, Target};

use super::Assembly;
use super::segment::Segment;

/// The most bytes in a line of data.
const LINE_BYTES: usize = 8;
/// A longer run of padding is summed up.
const LISTED_PADDING: u64 = 1 << 16;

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

/// A line of a listing of all the bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line<'a> {
    /// One real instruction, and its text without aliases.
    Instruction(&'a [u8], &'a str),
    /// A few bytes that are no instruction, or are one that was written as numbers.
    Data(&'a [u8]),
    /// So many bytes of padding, too many to list.
    Padding(u64),
}

/// The bytes and the text of each instruction, unless some bytes are none.
fn decode<'a>(instructions: &InstructionSet, target: &Target, mut bytes: &'a [u8]) -> Option<Vec<(&'a [u8], String)>> {
    let mut all = Vec::new();
    while !bytes.is_empty() {
        let Decoded { inst, len, .. } = instructions.decode(bytes, target).ok()?;
        all.push((bytes.split_off(..len)?, inst.display(target).to_string()));
    }
    Some(all)
}

impl Listed<'_> {
    /// What its bytes decode to, without aliases, and with `; ` between several instructions.
    #[must_use]
    pub fn text(&self) -> String {
        let texts = decode(self.instructions, self.target, self.bytes).map(|all| all.into_iter().map(|(_, text)| text));
        texts.map_or_else(|| self.source.to_owned(), |texts| texts.collect::<Vec<_>>().join("; "))
    }
}

impl Assembly<'_> {
    fn listed(&self, index: usize) -> Option<Listed<'_>> {
        let (unit, encoded) = (self.unit, &self.encoded[index]);
        let (span, bytes) =
            (unit.statements[index].span, &self.held[encoded.held.start as usize..encoded.held.end as usize]);
        let (file, line) = unit.sources.place(span);
        (!bytes.is_empty()).then(|| Listed {
            file,
            line: line as usize,
            offset: encoded.offset as usize,
            bytes,
            source: unit.sources.text(span),
            target: &unit.mode(index).target,
            instructions: unit.instructions,
        })
    }

    /// The instructions that have no error, in the order of the file.
    pub fn listing(&self) -> impl Iterator<Item = Listed<'_>> {
        (0..self.encoded.len())
            .filter(|index| !self.unit.numeric.contains_key(index))
            .filter_map(|index| self.listed(index))
    }

    /// Hands `take` all the bytes in their order, a line at a time. An instruction with an error is left out.
    ///
    /// # Errors
    /// Those of `take`, and of reading a file that `.incbin` names.
    pub fn lines(&self, take: &mut dyn FnMut(Line<'_>) -> io::Result<()>) -> io::Result<()> {
        for segment in &self.segments {
            match *segment {
                Segment::Instructions(ref statements) => {
                    for (index, listed) in statements.clone().filter_map(|index| Some((index, self.listed(index)?))) {
                        match self.unit.numeric.contains_key(&index) {
                            true => take(Line::Data(listed.bytes))?,
                            false => self.code(listed.bytes, listed.target, take)?,
                        }
                    }
                }
                Segment::Repeat(_, size) | Segment::Padding(_, size) if size > LISTED_PADDING => {
                    take(Line::Padding(size))?
                }
                Segment::Padding(target, _) => self.chunks(segment, &mut |chunk| self.code(chunk, target, take))?,
                _ => self.chunks(segment, &mut |chunk| data(chunk, take))?,
            }
        }
        Ok(())
    }

    fn code(&self, bytes: &[u8], target: &Target, take: &mut dyn FnMut(Line<'_>) -> io::Result<()>) -> io::Result<()> {
        match decode(self.unit.instructions, target, bytes) {
            Some(all) => all.iter().try_for_each(|(bytes, text)| take(Line::Instruction(bytes, text))),
            None => data(bytes, take),
        }
    }
}

fn data(bytes: &[u8], take: &mut dyn FnMut(Line<'_>) -> io::Result<()>) -> io::Result<()> {
    bytes.chunks(LINE_BYTES).try_for_each(|line| take(Line::Data(line)))
}
