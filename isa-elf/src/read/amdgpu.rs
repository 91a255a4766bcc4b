//! The header flags, kernel descriptors and relocations of an AMDGPU code object.

use object::Endianness;
use object::read::elf::{FileHeader, SectionHeader};

use super::File;
use crate::relocation::Spelling;
use crate::{Machine, Mode};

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
}

/// The wave size in a kernel descriptor.
pub(super) fn wave_size(descriptor: &[u8]) -> Option<Mode<'static>> {
    const CODE_PROPERTIES: usize = 56;
    const WAVE32: u16 = 1 << 10;
    let properties = u16::from_le_bytes(*descriptor.get(CODE_PROPERTIES..)?.first_chunk()?);
    Some(if properties & WAVE32 == 0 { Mode::Wave64 } else { Mode::Wave32 })
}

/// How assembly asks for the relocation of this number.
pub(super) fn spelling(kind: u32) -> Option<Spelling> {
    Some(Spelling::After(match kind {
        0 => return None,
        1 => "abs32@lo",
        2 => "abs32@hi",
        4 => "rel32",
        5 => "rel64",
        7 => "gotpcrel",
        8 => "gotpcrel32@lo",
        9 => "gotpcrel32@hi",
        10 => "rel32@lo",
        11 => "rel32@hi",
        _ => return Some(Spelling::Plain),
    }))
}
