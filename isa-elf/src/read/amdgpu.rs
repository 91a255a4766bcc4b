//! The header flags, kernel descriptors, notes and relocations of an AMDGPU code object.

use isa_report::Location;
use object::Endianness;
use object::read::elf::{FileHeader, SectionHeader};

use super::File;
use crate::code::Descriptor;
use crate::relocation::Spelling;
use crate::{Error, Machine, Mode};

/// The size of the `amd_kernel_code_t` header that starts each kernel in a version 2 code object.
pub(super) const KERNEL_HEADER_BYTES: u64 = 256;

impl<'a, Elf: FileHeader<Endian = Endianness>> File<'a, Elf> {
    pub(super) fn amdgpu_machine(&self, flags: u32) -> Machine<'a> {
        // Before code object version 4 each feature has one bit; from then on two, for unsupported, any, off and on.
        let setting = |old_bit: u32, new_bits: u32| match self.header.e_ident().abi_version {
            0 | 1 => (flags >> old_bit & 1 == 1).then_some(true),
            _ => [None, None, Some(false), Some(true)][(flags >> new_bits & 3) as usize],
        };
        Machine::Amdgpu { flags, xnack: setting(8, 8), sramecc: setting(9, 10), version: self.isa_version() }
    }

    /// Reads the note by which the oldest code objects name their processor.
    fn isa_version(&self) -> Option<[u32; 3]> {
        const ISA_VERSION: u32 = 3;
        let mut notes = self.sections.iter().find_map(|section| section.notes(self.endian, self.bytes).ok()?)?;
        let mut notes = std::iter::from_fn(|| notes.next().ok()?);
        let note = notes.find(|note| note.name() == b"AMD" && note.n_type(self.endian).0 == ISA_VERSION)?;
        let [_lengths_of_names, major, minor, stepping] = *note.desc().as_chunks().0.first_chunk()?;
        Some([major, minor, stepping].map(u32::from_le_bytes))
    }

    /// The descriptor that a symbol at `offset` in `section` names, if it is one.
    pub(super) fn descriptor(
        &self,
        name: &'a str,
        section: &Elf::SectionHeader,
        offset: u64,
    ) -> Result<Option<Descriptor<'a>>, Error> {
        let Some(kernel) = name.strip_suffix(".kd") else { return Ok(None) };
        let data = section.data(self.endian, self.bytes)?;
        let location = Location {
            section: Some(self.section_name(section)?),
            address: Some(self.base(section).wrapping_add(offset)),
            symbol: Some((name, 0)),
            ..Location::default()
        };
        let bytes = usize::try_from(offset).ok().and_then(|at| data.get(at..)?.first_chunk());
        Ok(bytes.map(|bytes| Descriptor { kernel, bytes, mode: wave_size(bytes), location }))
    }

    /// The notes that hold the metadata of kernels. A linker keeps one for each object that it joins.
    pub(super) fn metadata(&self) -> Result<Vec<(&'a str, &'a [u8])>, Error> {
        const METADATA: u32 = 32;
        let (mut found, mut total) = (Vec::new(), 0);
        for section in self.sections.iter() {
            let Ok(Some(mut notes)) = section.notes(self.endian, self.bytes) else { continue };
            total += section.data(self.endian, self.bytes)?.len();
            if total > self.bytes.len() {
                return Err(Error::Damaged("its sections of notes overlap".into()));
            }
            while let Some(note) = notes.next()? {
                if note.name() == b"AMDGPU" && note.n_type(self.endian).0 == METADATA {
                    found.push((self.section_name(section)?, note.desc()));
                }
            }
        }
        Ok(found)
    }
}

/// The wave size in a kernel descriptor, which must be known before there is a subtarget to read the rest on.
fn wave_size(descriptor: &[u8; 64]) -> Mode<'static> {
    const WAVE32: usize = 56 * 8 + 10;
    if descriptor[WAVE32 / 8] >> (WAVE32 % 8) & 1 == 0 { Mode::Wave64 } else { Mode::Wave32 }
}

pub(crate) const REL64: u32 = 5;

/// How assembly asks for the relocation of this number.
pub(super) fn spelling(kind: u32) -> Option<Spelling> {
    Some(Spelling::After(match kind {
        0 => return None,
        1 => "abs32@lo",
        2 => "abs32@hi",
        4 => "rel32",
        REL64 => "rel64",
        7 => "gotpcrel",
        8 => "gotpcrel32@lo",
        9 => "gotpcrel32@hi",
        10 => "rel32@lo",
        11 => "rel32@hi",
        _ => return Some(Spelling::Plain),
    }))
}
