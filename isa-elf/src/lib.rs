//! Finds the RISC-V and AMDGPU code in a binary file, and what the file says of its subtarget.
//!
//! [`objects`] lists the ELF images in a file: the file itself, the members of an archive, or the GPU code objects
//! inside a host program. [`Object::parse`] cuts one image into [`Run`]s of instructions, leaving out data.
//!
//! ```no_run
//! let bytes = std::fs::read("libc.so.6")?;
//! for image in isa_elf::objects(&bytes)? {
//!     let object = isa_elf::Object::parse(image.bytes)?;
//!     println!("{:?}", object.machine);
//!     for run in &object.runs {
//!         println!("{} bytes of code at {:#x}", run.bytes.len(), run.address);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amdgpu;
mod container;
mod error;
mod riscv;
mod runs;

use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::FileHeader;
use object::{Endianness, LittleEndian};

pub use container::{Image, is_binary, objects};
pub use error::Error;
pub use runs::{Mode, Run, Symbol};

type Sections<'a, Elf> = object::read::elf::SectionTable<'a, Elf>;

/// The code of one ELF image.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Object<'a> {
    /// What the header and the attributes say of the subtarget.
    pub machine: Machine<'a>,
    /// The instructions, by section and then by address.
    pub runs: Vec<Run<'a>>,
}

/// The subtarget that an ELF image names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Machine<'a> {
    /// RISC-V.
    #[non_exhaustive]
    Riscv {
        /// 32 or 64.
        xlen: u32,
        /// The ISA string, unless the attributes were stripped.
        arch: Option<&'a str>,
    },
    /// An AMD GPU. Each kernel states its own wave size: see [`Mode::Wave32`].
    #[non_exhaustive]
    Amdgpu {
        /// The header's `e_flags`, from which `isa_amdgpu::subtarget::Processor::from_elf_flags` finds the processor.
        flags: u32,
        /// Whether the code needs XNACK on or off; `None` if either will do.
        xnack: Option<bool>,
        /// Whether the code needs SRAM ECC on or off; `None` if either will do.
        sramecc: Option<bool>,
    },
}

impl<'a> Object<'a> {
    /// Reads a relocatable, executable or shared ELF image.
    ///
    /// # Errors
    /// If it is damaged, has no section headers, or is for another machine.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        const CLASS: usize = 4;
        if bytes.get(CLASS) == Some(&elf::ELFCLASS32.0) {
            Self::parse_as::<FileHeader32<Endianness>>(bytes)
        } else {
            Self::parse_as::<FileHeader64<Endianness>>(bytes)
        }
    }

    fn parse_as<Elf: FileHeader<Endian = Endianness>>(bytes: &'a [u8]) -> Result<Self, Error> {
        let header = Elf::parse(bytes)?;
        let endian = header.endian()?;
        let number = header.e_machine(endian);
        if number != elf::EM_RISCV && number != elf::EM_AMDGPU {
            return Err(Error::OtherMachine(number.0));
        }
        let sections = header.sections(endian, bytes)?;
        if sections.is_empty() {
            return Err(Error::NoSections);
        }
        let machine = match number {
            elf::EM_RISCV => riscv::machine(header, endian, &sections, bytes)?,
            _ => amdgpu::machine(header.e_ident().abi_version, header.e_flags(endian).0),
        };
        Ok(Self { machine, runs: runs::find(header, endian, &sections, bytes)? })
    }
}

/// The machine number of a little-endian ELF image, without reading the rest of it.
fn machine_number(bytes: &[u8]) -> Option<elf::Machine> {
    // The field lies at the same offset in both classes.
    let (header, _) = object::from_bytes::<FileHeader32<LittleEndian>>(bytes).ok()?;
    (header.e_ident.data == elf::ELFDATA2LSB && header.e_ident.version == elf::EV_CURRENT)
        .then(|| header.e_machine.get(LittleEndian))
}
