//! Files that hold ELF images: archives, offload bundles, and host programs with GPU code.

use memchr::memmem;
use object::elf::{ELFMAG, EM_AMDGPU, EM_RISCV};
use object::read::archive::ArchiveFile;

use crate::{Error, machine_number};

const ARCHIVES: [&[u8]; 2] = [b"!<arch>\n", b"!<thin>\n"];
const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_BUNDLE: &[u8] = b"CCOB";
const OFFLOAD_BINARY: &[u8] = b"\x10\xff\x10\xad";

/// One ELF image within a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Image<'a> {
    /// The archive member that holds it.
    pub member: Option<String>,
    /// Its offset in the host program or bundle that holds it.
    pub embedded_at: Option<usize>,
    /// The image. Other data may follow an embedded one.
    pub bytes: &'a [u8],
}

/// Whether the file starts as an ELF file, an archive, an offload bundle or a Windows program does.
#[must_use]
pub fn is_binary(bytes: &[u8]) -> bool {
    [&ELFMAG, ARCHIVES[0], ARCHIVES[1], BUNDLE, OFFLOAD_BINARY].iter().any(|magic| bytes.starts_with(magic))
        || starts_compressed_bundle(bytes)
        || is_windows_program(bytes)
}

/// Lists the RISC-V and AMDGPU images in a file. The list is never empty.
///
/// # Errors
/// If the file is damaged, has no such image, or keeps one in a form that needs another tool.
pub fn objects(bytes: &[u8]) -> Result<Vec<Image<'_>>, Error> {
    let mut images = Vec::new();
    if ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
        let archive = ArchiveFile::parse(bytes)?;
        if archive.is_thin() {
            return Err(Error::ThinArchive);
        }
        for member in archive.members() {
            let member = member?;
            collect(member.data(bytes)?, Some(&String::from_utf8_lossy(member.name())), &mut images)?;
        }
    } else {
        collect(bytes, None, &mut images)?;
    }
    match machine_number(bytes) {
        _ if !images.is_empty() => Ok(images),
        Some(number) if bytes.starts_with(&ELFMAG) => Err(Error::OtherMachine(number.0)),
        _ => Err(Error::NoCode),
    }
}

fn collect<'a>(bytes: &'a [u8], member: Option<&str>, images: &mut Vec<Image<'a>>) -> Result<(), Error> {
    let image = |embedded_at, bytes| Image { member: member.map(str::to_owned), embedded_at, bytes };
    // An image whose header cannot be read is listed too, so that parsing it says what is wrong.
    if bytes.starts_with(&ELFMAG) && matches!(machine_number(bytes), None | Some(EM_RISCV | EM_AMDGPU)) {
        images.push(image(None, bytes));
        return Ok(());
    }
    if memmem::find_iter(bytes, COMPRESSED_BUNDLE).any(|at| starts_compressed_bundle(&bytes[at..])) {
        return Err(Error::CompressedBundle);
    }
    // Every uncompressed kind of fat binary stores its code objects whole, so one search serves for all.
    let starts = memmem::find_iter(bytes, &ELFMAG).filter(|&at| machine_number(&bytes[at..]) == Some(EM_AMDGPU));
    images.extend(starts.map(|at| image(Some(at), &bytes[at..])));
    Ok(())
}

/// The magic, then a small version and compression method, which tell a bundle from a chance match.
fn starts_compressed_bundle(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(COMPRESSED_BUNDLE), Some([1..=9, 0, 0..=2, 0, ..]))
}

fn is_windows_program(bytes: &[u8]) -> bool {
    const HEADER_POINTER: usize = 0x3c;
    let header = bytes.get(HEADER_POINTER..).and_then(|rest| rest.first_chunk().copied()).map(u32::from_le_bytes);
    bytes.starts_with(b"MZ")
        && header.and_then(|at| bytes.get(at as usize..)).is_some_and(|pe| pe.starts_with(b"PE\0\0"))
}
