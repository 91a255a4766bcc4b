//! The stretches that the output is made of.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;

use isa_core::Target;

use super::Assembly;
use crate::unit::Binary;

/// How many times a pattern is repeated in memory, and how many bytes of a file are read at once.
const BLOCK: usize = 1 << 16;

#[derive(Debug)]
pub(super) enum Segment<'a> {
    /// By statement.
    Instructions(Range<usize>),
    /// A part of [`Assembly::held`].
    Held(Range<usize>),
    Data(&'a [u8]),
    /// So many bytes of a pattern, which ends where they do.
    Repeat(&'a [u8], u64),
    /// So many bytes of instructions that do nothing.
    Padding(&'a Target, u64),
    File(&'a Binary),
}

type Take<'t> = &'t mut dyn FnMut(&[u8]) -> io::Result<()>;

impl Assembly<'_> {
    /// Hands `take` the bytes of a segment, in chunks of a bounded size unless they are in memory already.
    pub(super) fn chunks(&self, segment: &Segment<'_>, take: Take<'_>) -> io::Result<()> {
        match *segment {
            Segment::Instructions(ref statements) => {
                let (first, last) = (&self.encoded[statements.start], &self.encoded[statements.end - 1]);
                take(&self.held[first.held.start as usize..last.held.end as usize])
            }
            Segment::Held(ref range) => take(&self.held[range.clone()]),
            Segment::Data(bytes) => take(bytes),
            Segment::Repeat(pattern, size) => {
                let block = pattern.repeat(BLOCK.min((size as usize).div_ceil(pattern.len())));
                take(&block[block.len() - size as usize % block.len()..])?;
                (0..size as usize / block.len()).try_for_each(|_| take(&block))
            }
            Segment::Padding(target, size) => {
                let padding = |size| {
                    let mut gap = vec![0; size];
                    self.unit.code_rules.pad(&mut gap, target);
                    gap
                };
                let (blocks, rest) = (size as usize / BLOCK, size as usize % BLOCK);
                take(&padding(rest))?;
                let block = padding(if blocks > 0 { BLOCK } else { 0 });
                (0..blocks).try_for_each(|_| take(&block))
            }
            Segment::File(Binary { path, range }) => {
                let named = |error: io::Error| {
                    io::Error::new(error.kind(), format!("cannot read `{}`: {error}", path.display()))
                };
                let mut file = File::open(path).map_err(named)?;
                file.seek(io::SeekFrom::Start(range.start)).map_err(named)?;
                let mut block = vec![0; BLOCK.min((range.end - range.start) as usize)];
                range.clone().step_by(BLOCK).try_for_each(|at| {
                    let block = &mut block[..BLOCK.min((range.end - at) as usize)];
                    file.read_exact(block).map_err(named).and_then(|()| take(block))
                })
            }
        }
    }
}
