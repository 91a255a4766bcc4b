//! Why a file cannot be read.

use std::fmt;

/// Why no code could be read from a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A header or table is cut short or points outside the file.
    Damaged(String),
    /// Without section headers, code cannot be told from data.
    NoSections,
    /// An ELF file for the machine with this number, with no GPU code inside.
    OtherMachine(u16),
    /// A program or archive with no RISC-V or AMDGPU code inside.
    NoCode,
    /// The GPU code is in a compressed offload bundle.
    CompressedBundle,
    /// An archive that holds only the names of its members.
    ThinArchive,
    /// LLVM bitcode, as link-time optimisation leaves in an archive.
    Bitcode,
    /// A RISC-V file whose attributes were stripped.
    NoAttributes,
    /// Code for the GPU of this number, which has no definition here.
    UnknownProcessor(u8),
    /// The subtarget that the file names cannot be had, for this reason.
    Subtarget(String),
}

impl From<isa_core::SubtargetError> for Error {
    fn from(error: isa_core::SubtargetError) -> Self {
        Self::Subtarget(error.to_string())
    }
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(what) => write!(f, "the file is damaged or truncated: {what}"),
            Self::NoSections => {
                f.write_str("the file has no section headers, so its code cannot be told from its data")
            }
            Self::OtherMachine(number) => {
                match number {
                    3 => f.write_str("this is an ELF file for x86"),
                    21 => f.write_str("this is an ELF file for PowerPC"),
                    40 => f.write_str("this is an ELF file for Arm"),
                    62 => f.write_str("this is an ELF file for x86-64"),
                    183 => f.write_str("this is an ELF file for AArch64"),
                    190 => f.write_str("this is an ELF file for an NVIDIA GPU"),
                    _ => write!(f, "this is an ELF file for machine {number}"),
                }?;
                f.write_str(", with no RISC-V or AMDGPU code inside")
            }
            Self::NoCode => f.write_str("there is no RISC-V or AMDGPU code object inside this file"),
            Self::CompressedBundle => f.write_str(
                "the GPU code in this file is compressed; extract it with `llvm-objdump --offloading FILE` or \
                 `clang-offload-bundler --unbundle`",
            ),
            Self::ThinArchive => f.write_str("a thin archive holds no code; `ar t FILE` lists the files that do"),
            Self::Bitcode => f.write_str("this is LLVM bitcode, which has no machine code until it is linked"),
            Self::NoAttributes => f.write_str("the file has no attributes to say which extensions it uses"),
            Self::UnknownProcessor(number) => write!(f, "the file is for an unknown processor, number {number:#04x}"),
            Self::Subtarget(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}
