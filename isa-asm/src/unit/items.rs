//! What lies between the instructions.

use std::ops::Range;
use std::path::PathBuf;

use super::Unit;
use crate::text::fault::Fault;
use crate::text::number::Width;
use crate::text::source::Span;

/// An expression that has not been evaluated yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expression {
    pub span: Span,
    /// How many definitions came before it, which tells what its names mean.
    pub epoch: u32,
}

/// The large kinds are rare, and boxed.
#[derive(Debug)]
pub(crate) enum Item {
    /// The definition of a label.
    Label(u32),
    /// What follows goes to this one of [`Unit::chains`].
    Switch(u32),
    /// A part of [`Unit::data`].
    Bytes(Range<u32>),
    Integer(Expression, Width),
    Gap(Box<Gap>),
    Binary(Box<Binary>),
    Omitted(Box<Omitted>),
    /// An expression that writes nothing, and has to be right all the same.
    Check(Expression, Check),
}

/// Data in a section of code, which control may run into.
#[derive(Debug)]
pub(crate) struct Word {
    /// In [`Unit::data`].
    pub bytes: Range<u32>,
    pub span: Span,
    pub mode: u32,
    /// Whether it is an instruction that is written as numbers.
    pub is_instruction: bool,
}

/// Bytes that repeat a pattern, and are never held in memory.
#[derive(Debug)]
pub(crate) struct Gap {
    pub span: Span,
    pub size: Size,
    /// Without one, it is the padding of code in the mode `mode`.
    pub pattern: Option<Box<[u8]>>,
    pub mode: u32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Size {
    Bytes(u64),
    /// So many times the pattern.
    Times(Expression),
    /// Up to an offset in the section, or to a label.
    Origin(Expression),
    /// Up to a multiple of a power of two, unless that takes more than `most` bytes.
    Align {
        log2: u8,
        most: u64,
    },
}

/// A part of another file, which is read when the output is written.
#[derive(Debug)]
pub(crate) struct Binary {
    pub path: PathBuf,
    pub range: Range<u64>,
}

/// Bytes of an object file that raw output has no way to hold.
#[derive(Debug)]
pub(crate) struct Omitted {
    pub span: Span,
    pub size: u64,
    /// What assembling says of it.
    pub fault: Fault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    /// It is the size of the symbol with this number, and so a number, if that is defined.
    SizeOf(u32),
    /// A linker can complete it.
    Relocatable,
}

/// An item or an instruction, by its position among those of its kind.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Entry<'a> {
    Item(usize, &'a Item),
    Instruction(usize),
}

impl Item {
    /// How many bytes it takes, unless that depends on the layout or on the kind of output.
    pub fn fixed_size(&self) -> Option<u64> {
        match self {
            Self::Label(_) | Self::Switch(_) | Self::Check(..) => Some(0),
            Self::Bytes(range) => Some(range.len() as u64),
            Self::Integer(_, Width::Bytes(size)) => Some((*size).into()),
            Self::Gap(gap) => match gap.size {
                Size::Bytes(size) => Some(size),
                _ => None,
            },
            Self::Binary(binary) => Some(binary.range.end - binary.range.start),
            Self::Integer(..) | Self::Omitted(_) => None,
        }
    }
}

impl Unit {
    /// These items and instructions, in the order of the file.
    pub fn entries(&self, mut items: Range<usize>, mut statements: Range<usize>) -> impl Iterator<Item = Entry<'_>> {
        std::iter::from_fn(move || match self.items[items.clone()].first() {
            Some((before, item)) if *before as usize <= statements.start => Some(Entry::Item(items.next()?, item)),
            _ => statements.next().map(Entry::Instruction),
        })
    }
}
