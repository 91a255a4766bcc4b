//! The least ELF file that Linux runs: a header, and one segment that maps the whole file.

use isa_core::buffer::{Code, Error};

const BASE: u64 = 0x1_0000;
const HEADER_SIZE: u64 = 64;
const SEGMENT_HEADER_SIZE: u64 = 56;
const CODE_OFFSET: u64 = HEADER_SIZE + SEGMENT_HEADER_SIZE;

pub fn executable(code: &Code, compressed: bool) -> Result<Vec<u8>, Error> {
    let size = CODE_OFFSET + code.bytes().len() as u64;
    let fields = [
        (2, 2),                   // e_type: an executable
        (243, 2),                 // e_machine: RISC-V
        (1, 4),                   // e_version
        (BASE + CODE_OFFSET, 8),  // e_entry
        (HEADER_SIZE, 8),         // e_phoff
        (0, 8),                   // e_shoff
        (compressed.into(), 4),   // e_flags: EF_RISCV_RVC
        (HEADER_SIZE, 2),         // e_ehsize
        (SEGMENT_HEADER_SIZE, 2), // e_phentsize
        (1, 2),                   // e_phnum
        (0, 6),                   // e_shentsize, e_shnum, e_shstrndx
        (1, 4),                   // p_type: loaded
        (5, 4),                   // p_flags: read and execute
        (0, 8),                   // p_offset
        (BASE, 8),                // p_vaddr
        (BASE, 8),                // p_paddr
        (size, 8),                // p_filesz
        (size, 8),                // p_memsz
        (0x1000, 8),              // p_align
    ];
    let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    file.extend(fields.into_iter().flat_map(|(value, bytes)| u64::to_le_bytes(value).into_iter().take(bytes)));
    file.resize(size as usize, 0);
    code.link(&mut file[CODE_OFFSET as usize..], BASE + CODE_OFFSET, |_| None)?;
    Ok(file)
}
