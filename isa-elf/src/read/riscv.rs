//! What RISC-V's ABI adds to ELF: attributes, relocations, and the code that linkers write.

use std::collections::HashMap;

use object::read::elf::{FileHeader, SectionHeader};
use object::{Endianness, elf};

use super::File;
use super::marks::Mark;
use crate::padding::Padding;
use crate::relocation::Spelling;
use crate::{Error, Machine, Run};

const TAG_ARCH: u64 = 5;
const STUB_BYTES: usize = 16;
const AUIPC: u32 = 0x17;
const JALR: u32 = 0x67;
const LOAD: u32 = 0x03;

impl<'a, Elf: FileHeader<Endian = Endianness>> File<'a, Elf> {
    pub(super) fn riscv_machine(&self) -> Result<Machine<'a>, Error> {
        let &Self { header, endian, ref sections, bytes } = self;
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
        let arch =
            arch.map(str::from_utf8).transpose().map_err(|_| Error::Damaged("the ISA string is not text".into()))?;
        Ok(Machine::Riscv { xlen: if header.is_type_64() { 64 } else { 32 }, arch })
    }
}

pub(super) fn padding(flags: u32) -> Padding {
    Padding::Riscv { has_compressed: flags & elf::EF_RISCV_RVC.0 != 0 }
}

/// How assembly asks for a relocation, unless it names no target.
pub(super) fn spelling(kind: elf::RelocationType) -> Option<Spelling> {
    const VENDOR: elf::RelocationType = elf::RelocationType(191);
    Some(Spelling::Around(match kind {
        elf::R_RISCV_NONE | elf::R_RISCV_RELAX | elf::R_RISCV_ALIGN | VENDOR => return None,
        elf::R_RISCV_HI20 => "hi",
        elf::R_RISCV_LO12_I | elf::R_RISCV_LO12_S => "lo",
        elf::R_RISCV_PCREL_HI20 => "pcrel_hi",
        elf::R_RISCV_PCREL_LO12_I | elf::R_RISCV_PCREL_LO12_S => "pcrel_lo",
        elf::R_RISCV_GOT_HI20 => "got_pcrel_hi",
        elf::R_RISCV_TPREL_HI20 => "tprel_hi",
        elf::R_RISCV_TPREL_LO12_I | elf::R_RISCV_TPREL_LO12_S => "tprel_lo",
        elf::R_RISCV_TPREL_ADD => "tprel_add",
        elf::R_RISCV_TLS_GOT_HI20 => "tls_ie_pcrel_hi",
        elf::R_RISCV_TLS_GD_HI20 => "tls_gd_pcrel_hi",
        elf::R_RISCV_TLSDESC_HI20 => "tlsdesc_hi",
        elf::R_RISCV_TLSDESC_LOAD_LO12 => "tlsdesc_load_lo",
        elf::R_RISCV_TLSDESC_ADD_LO12 => "tlsdesc_add_lo",
        elf::R_RISCV_TLSDESC_CALL => "tlsdesc_call",
        _ => return Some(Spelling::Plain),
    }))
}

/// The distance that `code` jumps, if it starts with the pair of `call` or `tail`.
#[inline]
pub(crate) fn far_jump(code: &[u8]) -> Option<i64> {
    pair(code, JALR)
}

/// Names the entries of a procedure linkage table, by the slot that each loads.
pub(super) fn stubs<'a>(table: &Run<'a>, slots: &HashMap<u64, &'a str>) -> impl Iterator<Item = (u64, Mark<'a>)> {
    (0..).step_by(STUB_BYTES).zip(table.bytes.chunks(STUB_BYTES)).filter_map(|(offset, stub)| {
        // An entry may start with a landing pad.
        let (at, distance) = [0, 4].into_iter().find_map(|at| Some((at as u64, pair(stub.get(at..)?, LOAD)?)))?;
        Some((offset, Mark::Stub(slots.get(&(table.address + offset + at).wrapping_add_signed(distance))?)))
    })
}

/// The distance that an `auipc` makes with the instruction after it, if that has this major opcode and uses its result.
#[inline]
fn pair(code: &[u8], opcode: u32) -> Option<i64> {
    let both = u64::from_le_bytes(*code.first_chunk()?);
    let (high, low) = (both as u32, (both >> 32) as u32);
    let (result, base) = (high >> 7 & 31, low >> 15 & 31);
    (high & 0x7f == AUIPC && low & 0x7f == opcode && result == base && base != 0)
        .then(|| i64::from((high & !0xfff) as i32) + i64::from(low as i32 >> 20))
}
