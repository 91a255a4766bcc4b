//! Reads the relocations that bear on code.

use object::read::elf::{Crel, FileHeader, SectionHeader, Sym, SymbolTable};
use object::{Endianness, SectionIndex, SymbolIndex, elf};

use super::marks::{Mark, Marks};
use super::{File, amdgpu, name, riscv};
use crate::{Error, Relocation};

/// A symbol's name, and its section and value if it has them.
type Named<'a> = (&'a str, Option<(usize, u64)>);

impl<'a, Elf: FileHeader<Endian = Endianness>> File<'a, Elf> {
    /// Gives those that name a symbol in a relocatable file. Alignments, and the slots of a linked file, go to `marks`.
    pub(super) fn relocations(&self, marks: &mut Marks<'a>) -> Result<Vec<Relocation<'a>>, Error> {
        let (endian, mut found, mut total) = (self.endian, Vec::new(), 0);
        let wanted = if self.is_relocatable() { elf::SHT_SYMTAB } else { elf::SHT_DYNSYM };
        let symbols = self.sections.symbols(endian, self.bytes, wanted)?;
        for table in self.sections.iter().filter(|table| table.link(endian) == symbols.section()) {
            let changed = table.info_link(endian);
            let changes_code = self.sections.section(changed).is_ok_and(|section| self.is_code(section));
            let name = self.sections.section(changed).ok().and_then(|section| self.section_name(section).ok());
            let changes_data =
                name.is_some_and(|name| [".rodata", ".data", ".sdata"].iter().any(|it| name.starts_with(it)));
            if if self.is_relocatable() { !changes_code && !changes_data } else { self.is_gpu() } {
                continue;
            }
            let entries = self.entries(table)?;
            total += entries.len();
            if total > self.bytes.len() {
                return Err(Error::Damaged("its tables of relocations overlap".into()));
            }
            for entry in entries {
                let (address, kind, addend) = (entry.r_offset, entry.r_type, entry.r_addend);
                if self.is_relocatable() && !changes_code {
                    // That of a kernel's descriptor counts from the descriptor's start, and names only the kernel.
                    let symbol = entry.symbol().filter(|_| !self.is_gpu() || kind.0 != amdgpu::REL64);
                    let place = symbol.and_then(|index| self.symbol(&symbols, index).ok()?.1);
                    marks.named.extend(place.map(|(section, offset)| (section, offset.wrapping_add_signed(addend))));
                    continue;
                } else if !self.is_gpu() && self.is_relocatable() && kind == elf::R_RISCV_ALIGN {
                    let end = address.saturating_add_signed(addend);
                    let list = marks.by_section.entry(changed.0).or_default();
                    list.extend([(address, Mark::Alignment { end }), (end, Mark::End)]);
                }
                let Some(index) = entry.symbol() else { continue };
                if self.is_relocatable() {
                    let spelling = if self.is_gpu() { amdgpu::spelling(kind.0) } else { riscv::spelling(kind) };
                    let Some(spelling) = spelling else { continue };
                    let (symbol, definition) = self.symbol(&symbols, index)?;
                    let (section_index, kind) = (changed.0, kind.0);
                    found.push(Relocation { section_index, address, kind, symbol, addend, definition, spelling });
                } else if kind == elf::R_RISCV_JUMP_SLOT {
                    marks.slots.insert(address, self.symbol(&symbols, index)?.0);
                }
            }
        }
        found.sort_by_key(|it| (it.section_index, it.address));
        Ok(found)
    }

    /// The entries of a section, if it is a table of relocations in any of the three formats.
    fn entries(&self, table: &Elf::SectionHeader) -> Result<Vec<Crel>, Error> {
        let &Self { endian, bytes, .. } = self;
        Ok(if let Some((entries, _)) = table.rela(endian, bytes)? {
            entries.iter().map(|entry| Crel::from_rela(entry, endian, false)).collect()
        } else if let Some((entries, _)) = table.rel(endian, bytes)? {
            entries.iter().map(|entry| Crel::from_rel(entry, endian)).collect()
        } else if let Some((entries, _)) = table.crel(endian, bytes)? {
            entries.collect::<Result<_, _>>()?
        } else {
            Vec::new()
        })
    }

    fn symbol(&self, symbols: &SymbolTable<'a, Elf>, index: SymbolIndex) -> Result<Named<'a>, Error> {
        let symbol = symbols.symbol(index)?;
        let section = symbols.symbol_section(self.endian, symbol, index)?;
        let name = match section {
            Some(section) if symbol.st_type() == elf::STT_SECTION => {
                self.section_name(self.sections.section(section)?)?
            }
            _ => name(symbols.symbol_name(self.endian, symbol)?),
        };
        Ok((name, section.map(|SectionIndex(section)| (section, symbol.st_value(self.endian).into()))))
    }
}
