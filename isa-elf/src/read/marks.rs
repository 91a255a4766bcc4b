//! What the symbols say starts and ends in each section.

use std::collections::{BTreeMap, HashMap};

use object::read::elf::{FileHeader, SectionHeader, Sym};
use object::{Endianness, elf};

use super::{File, amdgpu, name};
use crate::code::Descriptor;
use crate::{Error, Mode};

/// What starts at an offset.
#[derive(Clone, Copy)]
pub(super) enum Mark<'a> {
    /// A function, an object or an alignment may end here.
    End,
    Label {
        name: &'a str,
        local: bool,
    },
    /// The entry of the procedure linkage table for this function.
    Stub(&'a str),
    Data,
    Code(Mode<'a>),
    Alignment {
        end: u64,
    },
    Object {
        end: u64,
    },
    Function {
        name: &'a str,
        end: u64,
        local: bool,
    },
}

#[derive(Default)]
pub(super) struct Marks<'a> {
    pub by_section: HashMap<usize, Vec<(u64, Mark<'a>)>>,
    pub kernels: HashMap<&'a str, Mode<'a>>,
    pub descriptors: Vec<Descriptor<'a>>,
    /// By address, the slots of the global offset table that stubs jump through, and their functions.
    pub slots: HashMap<u64, &'a str>,
    /// By index, the names of the sections that have code and are not executable.
    pub unflagged: BTreeMap<usize, &'a str>,
    /// The sections and offsets that data has the addresses of.
    pub named: Vec<(usize, u64)>,
}

impl<'a, Elf: FileHeader<Endian = Endianness>> File<'a, Elf> {
    pub(super) fn symbol_marks(&self) -> Result<Marks<'a>, Error> {
        let &Self { endian, bytes, ref sections, .. } = self;
        let mut table = sections.symbols(endian, bytes, elf::SHT_SYMTAB)?;
        if table.is_empty() {
            table = sections.symbols(endian, bytes, elf::SHT_DYNSYM)?;
        }
        let mut marks = Marks::default();
        for (index, symbol) in table.enumerate() {
            let Some(section_index) = table.symbol_section(endian, symbol, index)? else { continue };
            let section = sections.section(section_index)?;
            let Some(offset) = symbol.st_value(endian).into().checked_sub(self.base(section)) else { continue };
            let name = name(table.symbol_name(endian, symbol)?);
            if self.is_gpu()
                && let Some(descriptor) = self.descriptor(name, section, offset)?
            {
                marks.kernels.insert(descriptor.kernel, descriptor.mode);
                marks.descriptors.push(descriptor);
            }
            let end = offset.saturating_add(symbol.st_size(endian).into());
            let mark = match symbol.st_type() {
                elf::STT_FUNC | elf::STT_GNU_IFUNC => {
                    Some(Mark::Function { name, end, local: symbol.st_bind() == elf::STB_LOCAL })
                }
                elf::STT_OBJECT => Some(Mark::Object { end }),
                elf::STT_NOTYPE => untyped(name, symbol.st_bind() == elf::STB_LOCAL),
                _ => None,
            };
            let Some(mark) = mark else { continue };
            if !self.is_code(section) {
                let has_bytes = section.file_range(endian).is_some_and(|(_, size)| offset < size);
                if has_bytes && matches!(mark, Mark::Code(_) | Mark::Function { .. }) {
                    marks.unflagged.insert(section_index.0, self.section_name(section)?);
                }
                continue;
            }
            let list = marks.by_section.entry(section_index.0).or_default();
            list.push((offset, mark));
            if let Mark::Function { end, .. } | Mark::Object { end } = mark {
                list.push((end, Mark::End));
            }
            // AMDGPU gives this symbol type to a kernel that starts with a header.
            if self.is_gpu() && symbol.st_type() == elf::STT_GNU_IFUNC {
                let end = offset.saturating_add(amdgpu::KERNEL_HEADER_BYTES);
                list.extend([(offset, Mark::Object { end }), (end, Mark::End)]);
            }
        }
        Ok(marks)
    }
}

/// Reads a mapping symbol or a label.
fn untyped(name: &str, local: bool) -> Option<Mark<'_>> {
    match name.split('.').next()? {
        "" => None,
        "$d" => Some(Mark::Data),
        "$x" => Some(Mark::Code(Mode::Default)),
        stem if stem.starts_with("$xrv") => Some(Mark::Code(Mode::Arch(&stem[2..]))),
        _ => Some(Mark::Label { name, local }),
    }
}
