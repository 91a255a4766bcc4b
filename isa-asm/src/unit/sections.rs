//! Sections, and the subsections that they are put together from.

/// The bits of ELF's `sh_flags`.
pub(crate) mod flag {
    pub const WRITE: u64 = 1;
    pub const ALLOC: u64 = 2;
    pub const CODE: u64 = 4;
    pub const MERGE: u64 = 0x10;
    pub const STRINGS: u64 = 0x20;
    pub const LINK_ORDER: u64 = 0x80;
    pub const GROUP: u64 = 0x200;
    pub const THREAD_LOCAL: u64 = 0x400;
    pub const RETAIN: u64 = 0x20_0000;
    pub const EXCLUDE: u64 = 0x8000_0000;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contents {
    Any,
    /// It takes no room in an object file.
    OnlyZeros,
    /// Its name says that it is for zeros, and so far it has nothing else.
    ZerosSoFar,
}

#[derive(Debug)]
pub(crate) struct Section {
    pub name: String,
    pub flags: u64,
    /// The name of its ELF type, such as `progbits`.
    pub kind: &'static str,
    pub entry_size: u64,
    pub contents: Contents,
    /// Whether it is part of the image, as debug information is not.
    pub is_loaded: bool,
    pub has_instructions: bool,
    /// The greatest alignment that a directive asks for.
    pub alignment_log2: u8,
    /// The definition of the label at its start.
    pub start: u32,
    /// Where it comes among the sections, by when the file first names or fills it.
    pub rank: Option<u32>,
}

impl Section {
    pub fn is_code(&self) -> bool {
        self.flags & flag::CODE != 0
    }

    pub fn is_zeroed(&self) -> bool {
        self.contents != Contents::Any
    }
}

/// A subsection: what is written to it lies together, in the order of the file.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chain {
    pub section: usize,
    pub number: u32,
}
