//! The code of one ELF image.

use std::fmt;

use isa_report::Location;

use crate::padding::Padding;
use crate::{Machine, Mode, Relocation};

/// The code of one ELF image.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Object<'a> {
    /// What the header and the attributes say of the subtarget.
    pub machine: Machine<'a>,
    /// The instructions, by section and then by address.
    pub runs: Vec<Run<'a>>,
    /// What a linker has yet to fill in among them, in the same order. A linked file has none.
    pub relocations: Vec<Relocation<'a>>,
    /// The sections that are not executable, although a symbol says that they hold instructions. They have no runs.
    pub unflagged_sections: Vec<&'a str>,
    /// In a linked file, whose sections share one address space, the indices of the runs by address.
    pub(crate) by_address: Vec<usize>,
    /// What a mapping symbol calls data, in the order of the runs.
    pub(crate) data: Vec<Run<'a>>,
    /// The sections and offsets in code that the data of a relocatable file has the addresses of.
    pub(crate) named: Vec<(usize, u64)>,
    /// Whether it is linked, or has a section that compilers add.
    pub(crate) is_compiled: bool,
    /// The header's `e_flags`.
    pub(crate) flags: u32,
    #[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
    pub(crate) descriptors: Vec<Descriptor<'a>>,
    /// The metadata of AMDGPU's kernels, each document with the name of its section.
    #[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
    pub(crate) notes: Vec<(&'a str, &'a [u8])>,
}

/// The `NAME.kd` of an AMDGPU kernel.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
pub(crate) struct Descriptor<'a> {
    pub kernel: &'a str,
    pub bytes: &'a [u8; 64],
    pub mode: Mode<'a>,
    pub location: Location<'a>,
}

/// Consecutive instructions under one symbol.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The name of the section, which is empty for [raw](Self::raw) code.
    pub section: &'a str,
    /// The index of the section. Several may have one name.
    pub section_index: usize,
    /// The address of the first byte. In a relocatable file it counts from the start of the section.
    pub address: u64,
    /// The code.
    pub bytes: &'a [u8],
    /// The function or label that the run is part of.
    pub symbol: Option<Symbol<'a>>,
    /// Whether zeros between instructions may be padding, as they may outside every function.
    pub zeros_are_padding: bool,
    /// How its subtarget differs from the file's.
    pub mode: Mode<'a>,
    pub(crate) padding: Padding,
}

/// A name for an address.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// The name, not demangled.
    pub name: &'a str,
    /// Where it starts.
    pub address: u64,
    /// Whether it starts a function, and is no mere label.
    pub is_function: bool,
    /// Whether this is only the entry of the procedure linkage table that leads to the function of that name.
    pub is_stub: bool,
    /// Whether other files can name it.
    pub is_exported: bool,
}

impl fmt::Display for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.suffix())
    }
}

impl Symbol<'_> {
    pub(crate) fn suffix(&self) -> &'static str {
        if self.is_stub { "@plt" } else { "" }
    }
}

impl<'a> Run<'a> {
    /// Nothing but instructions, from address 0.
    #[must_use]
    pub const fn raw(bytes: &'a [u8]) -> Self {
        Self {
            section: "",
            section_index: 0,
            address: 0,
            bytes,
            symbol: None,
            zeros_are_padding: false,
            mode: Mode::Default,
            padding: Padding::None,
        }
    }

    /// The place of an address in it.
    #[must_use]
    #[inline]
    pub fn location(&self, address: u64) -> Location<'a> {
        Location {
            section: (self.section_index != 0).then_some(self.section),
            address: Some(address),
            symbol: self.symbol.map(|symbol| (symbol.name, address.wrapping_sub(symbol.address))),
            ..Location::default()
        }
    }

    pub(crate) fn end(&self) -> u64 {
        self.address + self.bytes.len() as u64
    }

    pub(crate) fn contains(&self, address: u64) -> bool {
        address.checked_sub(self.address).is_some_and(|offset| offset < self.bytes.len() as u64)
    }
}

impl<'a> Object<'a> {
    /// Each function that has a symbol, with its runs. Data and local labels cut a function into several.
    pub fn functions(&self) -> impl Iterator<Item = (Symbol<'a>, &[Run<'a>])> {
        let groups = self.runs.chunk_by(|a, b| (a.section_index, a.symbol) == (b.section_index, b.symbol));
        groups.filter_map(|runs| Some((runs[0].symbol.filter(|symbol| symbol.is_function)?, runs)))
    }

    /// The number of the address space that a section lies in. Those of a linked file share one.
    pub(crate) fn space(&self, section_index: usize) -> u32 {
        if self.by_address.is_empty() { section_index as u32 } else { 0 }
    }

    /// The run that has `address`. The section counts only in a relocatable file, where each starts at 0.
    #[must_use]
    pub fn run_at(&self, section_index: usize, address: u64) -> Option<&Run<'a>> {
        let run = if self.by_address.is_empty() {
            let after = self.runs.partition_point(|run| (run.section_index, run.address) <= (section_index, address));
            Some(&self.runs[after.checked_sub(1)?]).filter(|run| run.section_index == section_index)
        } else {
            let starts_before = |index: &usize| self.runs.get(*index).is_some_and(|run| run.address <= address);
            self.runs.get(self.by_address[self.by_address.partition_point(starts_before).checked_sub(1)?])
        };
        run.filter(|run| run.contains(address))
    }

    /// The first relocation in the `len` bytes at `address` in `run`.
    #[must_use]
    #[inline]
    pub fn relocation(&self, run: &Run<'a>, address: u64, len: usize) -> Option<&Relocation<'a>> {
        let first =
            self.relocations.partition_point(|it| (it.section_index, it.address) < (run.section_index, address));
        self.relocations
            .get(first)
            .filter(|it| it.section_index == run.section_index && it.address - address < len as u64)
    }
}
