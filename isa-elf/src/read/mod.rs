//! Reads an ELF image: its header, then its symbols and relocations, which cut its sections into runs.

mod amdgpu;
mod cut;
mod marks;
mod relocations;
pub(crate) mod riscv;

use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, SectionHeader, SectionTable};
use object::{Endianness, LittleEndian};

use crate::padding::Padding;
use crate::{Error, Mode, Object, Run};
use marks::Marks;

/// An image whose header has been read.
struct File<'a, Elf: FileHeader> {
    header: &'a Elf,
    endian: Endianness,
    sections: SectionTable<'a, Elf>,
    bytes: &'a [u8],
}

impl<'a> Object<'a> {
    /// Reads a relocatable, executable or shared ELF image.
    ///
    /// # Errors
    /// If it is damaged, has no section headers, or is for another machine.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        const CLASS: usize = 4;
        if bytes.get(CLASS) == Some(&elf::ELFCLASS32.0) {
            File::<FileHeader32<Endianness>>::open(bytes)?.read()
        } else {
            File::<FileHeader64<Endianness>>::open(bytes)?.read()
        }
    }
}

impl<'a, Elf: FileHeader<Endian = Endianness>> File<'a, Elf> {
    fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let header = Elf::parse(bytes)?;
        let endian = header.endian()?;
        let number = header.e_machine(endian);
        if number != elf::EM_RISCV && number != elf::EM_AMDGPU {
            return Err(Error::OtherMachine(number.0));
        }
        let sections = header.sections(endian, bytes)?;
        if sections.is_empty() { Err(Error::NoSections) } else { Ok(Self { header, endian, sections, bytes }) }
    }

    fn is_gpu(&self) -> bool {
        self.header.e_machine(self.endian) == elf::EM_AMDGPU
    }

    fn is_relocatable(&self) -> bool {
        self.header.e_type(self.endian) == elf::ET_REL
    }

    fn is_code(&self, section: &Elf::SectionHeader) -> bool {
        section.sh_flags(self.endian).0 & elf::SHF_EXECINSTR.0 != 0
    }

    /// The address that the symbols and relocations of a section count from.
    fn base(&self, section: &Elf::SectionHeader) -> u64 {
        if self.is_relocatable() { 0 } else { section.sh_addr(self.endian).into() }
    }

    fn section_name(&self, section: &Elf::SectionHeader) -> Result<&'a str, Error> {
        Ok(name(self.sections.section_name(self.endian, section)?))
    }

    fn read(&self) -> Result<Object<'a>, Error> {
        let flags = self.header.e_flags(self.endian).0;
        let (machine, padding) = match self.is_gpu() {
            true => (self.amdgpu_machine(flags), Padding::Amdgpu),
            false => (self.riscv_machine()?, riscv::padding(flags)),
        };
        let mut marks = self.symbol_marks()?;
        let relocations = self.relocations(&mut marks)?;
        let [runs, data] = self.runs(&mut marks, padding)?;
        let mut by_address: Vec<_> = (0..if self.is_relocatable() { 0 } else { runs.len() }).collect();
        by_address.sort_by_key(|index| runs[*index].address);
        let unflagged_sections = marks.unflagged.into_values().collect();
        // Distributions strip the compiler's name from their libraries, but not its note on the stack.
        let has = |name: &str| self.sections.section_by_name(self.endian, name.as_bytes()).is_some();
        let is_compiled = !self.is_relocatable() || [".comment", ".note.GNU-stack"].into_iter().any(has);
        let (named, descriptors) = (marks.named, marks.descriptors);
        let notes = if self.is_gpu() { self.metadata()? } else { Vec::new() };
        Ok(Object {
            machine,
            runs,
            relocations,
            unflagged_sections,
            by_address,
            data,
            flags,
            named,
            is_compiled,
            descriptors,
            notes,
        })
    }

    /// Those of code, and those of data.
    fn runs(&self, marks: &mut Marks<'a>, padding: Padding) -> Result<[Vec<Run<'a>>; 2], Error> {
        let (mut runs, mut total) = (Default::default(), 0);
        for (index, section) in self.sections.enumerate().filter(|(_, section)| self.is_code(section)) {
            let whole = Run {
                section: self.section_name(section)?,
                section_index: index.0,
                address: self.base(section),
                mode: marks.descriptors.first().map_or(Mode::Default, |first| first.mode),
                padding,
                ..Run::raw(section.data(self.endian, self.bytes)?)
            };
            total += whole.bytes.len();
            if total > self.bytes.len() || whole.address.checked_add(whole.bytes.len() as u64).is_none() {
                return Err(Error::Damaged("its code sections overlap, or run past the last address".into()));
            }
            let mut list = marks.by_section.remove(&index.0).unwrap_or_default();
            if whole.section == ".plt" {
                list.extend(riscv::stubs(&whole, &marks.slots));
            }
            cut::cut(whole, list, &marks.kernels, &mut runs);
        }
        Ok(runs)
    }
}

pub(crate) const NOT_UTF8: &str = "<name is not UTF-8>";

fn name(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or(NOT_UTF8)
}

/// The machine number of a little-endian ELF image, without reading the rest of it.
pub(crate) fn machine_number(bytes: &[u8]) -> Option<elf::Machine> {
    // The field lies at the same offset in both classes.
    let (header, _) = object::from_bytes::<FileHeader32<LittleEndian>>(bytes).ok()?;
    (header.e_ident.data == elf::ELFDATA2LSB && header.e_ident.version == elf::EV_CURRENT)
        .then(|| header.e_machine.get(LittleEndian))
}
