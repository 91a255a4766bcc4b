//! Files that hold ELF images: archives, offload bundles, and host programs with GPU code.

use memchr::memmem;
use object::elf::{ELFMAG, EM_AMDGPU, EM_RISCV};
use object::read::archive::ArchiveFile;

use crate::Error;
use crate::read::machine_number;

const ARCHIVES: [&[u8]; 2] = [b"!<arch>\n", b"!<thin>\n"];
const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_BUNDLE: &[u8] = b"CCOB";
const OFFLOAD_BINARY: &[u8] = b"\x10\xff\x10\xad";
const BITCODE: &[u8] = b"BC\xc0\xde";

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

impl Image<'_> {
    /// What to call it in a file of this name, as in `libm.a(sin.o)` or `app#offset=4096`.
    #[must_use]
    pub fn name(&self, file: &str) -> String {
        let member = self.member.as_ref().map(|member| format!("({member})")).unwrap_or_default();
        format!("{file}{member}{}", self.embedded_at.map(|at| format!("#offset={at}")).unwrap_or_default())
    }
}

/// The parts of a file.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Contents<'a> {
    /// The RISC-V and AMDGPU images. There is at least one, unless the file is an empty archive.
    pub images: Vec<Image<'a>>,
    /// The members of an archive that gave no image and the programs with compressed GPU code, each with the reason.
    pub left_out: Vec<(Image<'a>, Error)>,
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
    let contents = contents(bytes)?;
    if contents.has_compressed() {
        return Err(Error::CompressedBundle);
    }
    if contents.images.is_empty() { Err(Error::NoCode) } else { Ok(contents.images) }
}

/// As [`objects`], but also lists what has no image, and goes on past compressed code.
///
/// # Errors
/// If the file is damaged, or has parts and no image can be had from any.
pub fn contents(bytes: &[u8]) -> Result<Contents<'_>, Error> {
    let mut contents = Contents::default();
    if ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
        let archive = ArchiveFile::parse(bytes)?;
        if archive.is_thin() {
            return Err(Error::ThinArchive);
        }
        for member in archive.members() {
            let member = member?;
            contents.add(member.data(bytes)?, Some(&String::from_utf8_lossy(member.name())));
        }
    } else {
        contents.add(bytes, None);
    }
    match &contents.left_out[..] {
        _ if !contents.images.is_empty() => Ok(contents),
        // A C library keeps these for the sake of old link lines.
        [] => {
            contents.add(bytes, None);
            Ok(contents)
        }
        _ if contents.has_compressed() => Err(Error::CompressedBundle),
        [(_, why), others @ ..] if others.iter().all(|(_, other)| other == why) => Err(why.clone()),
        _ => Err(Error::NoCode),
    }
}

impl<'a> Contents<'a> {
    fn has_compressed(&self) -> bool {
        self.left_out.iter().any(|(_, why)| *why == Error::CompressedBundle)
    }

    fn add(&mut self, bytes: &'a [u8], member: Option<&str>) {
        let image = |embedded_at, bytes| Image { member: member.map(str::to_owned), embedded_at, bytes };
        let (before, machine) = (self.images.len(), bytes.starts_with(&ELFMAG).then(|| machine_number(bytes)));
        // An image whose header cannot be read is listed too, so that parsing it says what is wrong.
        if let Some(number @ (None | Some(EM_RISCV | EM_AMDGPU))) = machine {
            self.images.push(image(None, bytes));
            if number != Some(EM_RISCV) {
                return;
            }
        }
        // Every uncompressed kind of fat binary stores its code objects whole, so one search serves for all.
        let starts = memmem::find_iter(bytes, &ELFMAG).filter(|&at| machine_number(&bytes[at..]) == Some(EM_AMDGPU));
        self.images.extend(starts.map(|at| image(Some(at), &bytes[at..])));
        let is_compressed =
            memmem::find_iter(bytes, COMPRESSED_BUNDLE).any(|at| starts_compressed_bundle(&bytes[at..]));
        let why = match machine.flatten() {
            _ if is_compressed => Error::CompressedBundle,
            _ if self.images.len() > before => return,
            Some(number) => Error::OtherMachine(number.0),
            None if bytes.starts_with(BITCODE) => Error::Bitcode,
            None => Error::NoCode,
        };
        self.left_out.push((image(None, bytes), why));
    }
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
