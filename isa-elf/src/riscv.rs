//! The RISC-V attributes section.

use object::Endianness;
use object::elf;
use object::read::elf::{FileHeader, SectionHeader};

use crate::{Error, Machine, Sections};

const TAG_ARCH: u64 = 5;

pub(crate) fn machine<'a, Elf: FileHeader<Endian = Endianness>>(
    header: &Elf,
    endian: Endianness,
    sections: &Sections<'a, Elf>,
    bytes: &'a [u8],
) -> Result<Machine<'a>, Error> {
    let mut arch = None;
    for section in sections.iter().filter(|section| section.sh_type(endian) == elf::SHT_RISCV_ATTRIBUTES) {
        let mut vendors = section.attributes(endian, bytes)?.subsections()?;
        while let Some(vendor) = vendors.next()? {
            let mut scopes = vendor.subsubsections();
            while vendor.vendor() == b"riscv"
                && let Some(scope) = scopes.next()?
            {
                let mut attributes = scope.attributes();
                while let Some(tag) = attributes.read_tag()? {
                    // Odd tags have strings and even ones numbers, which is how unknown tags are skipped.
                    match tag {
                        TAG_ARCH => arch = Some(attributes.read_string()?),
                        _ if tag % 2 == 1 => drop(attributes.read_string()?),
                        _ => drop(attributes.read_integer()?),
                    }
                }
            }
        }
    }
    let arch = arch.map(str::from_utf8).transpose().map_err(|_| Error::Damaged("the ISA string is not text".into()))?;
    Ok(Machine::Riscv { xlen: if header.is_type_64() { 64 } else { 32 }, arch })
}
