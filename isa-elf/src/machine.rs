//! What a file says of its subtarget.

use isa_core::{InstructionSet, Target};

use crate::Error;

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
        /// The processor's major version, minor version and stepping, where a note gives them, as in version 2.
        version: Option<[u32; 3]>,
    },
}

/// A subtarget setting that can change within a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode<'a> {
    /// That of the file.
    Default,
    /// The ISA string of a RISC-V mapping symbol.
    Arch(&'a str),
    /// 32 lanes, by the kernel's descriptor. A function that has none follows the file's first kernel.
    Wave32,
    /// 64 lanes, likewise.
    Wave64,
}

impl<'a> Machine<'a> {
    /// The ISA string of RISC-V code in `mode`.
    #[must_use]
    pub fn isa(&self, mode: Mode<'a>) -> Option<&'a str> {
        match (*self, mode) {
            (_, Mode::Arch(own)) => Some(own),
            (Self::Riscv { arch, .. }, _) => arch,
            (Self::Amdgpu { .. }, _) => None,
        }
    }

    /// The name of the GPU, if it is known. That needs the Cargo feature `amdgpu`.
    #[must_use]
    pub fn processor(&self) -> Option<&'static str> {
        match *self {
            #[cfg(feature = "amdgpu")]
            Self::Amdgpu { flags, version, .. } => {
                use isa_amdgpu::subtarget::Processor;
                let by_note =
                    || version.and_then(|[major, minor, step]| Processor::named(&format!("gfx{major}{minor}{step:x}")));
                Processor::from_elf_flags(flags).or_else(by_note).map(|row| row.name)
            }
            _ => None,
        }
    }

    /// What GPU code in `mode` adds to its processor, as in `-xnack,+wavefrontsize64`.
    #[must_use]
    pub fn features(&self, mode: Mode<'_>) -> String {
        let Self::Amdgpu { xnack, sramecc, .. } = *self else { return String::new() };
        let wave = |size| (mode == size).then_some(true);
        let settings = [
            ("xnack", xnack),
            ("sramecc", sramecc),
            ("wavefrontsize32", wave(Mode::Wave32)),
            ("wavefrontsize64", wave(Mode::Wave64)),
        ];
        let words =
            settings.into_iter().filter_map(|(name, on)| Some(format!("{}{name}", if on? { '+' } else { '-' })));
        words.collect::<Vec<_>>().join(",")
    }

    /// The instructions and the subtarget of code in `mode`. Each extension that is left out goes to `unknown`.
    ///
    /// # Errors
    /// If the file names no subtarget or an unknown one, or the Cargo feature of its architecture is off.
    #[cfg_attr(not(feature = "riscv"), expect(unused_variables))]
    pub fn subtarget(
        &self,
        mode: Mode<'a>,
        unknown: impl FnMut(&'a str),
    ) -> Result<(&'static InstructionSet, Target), Error> {
        match *self {
            #[cfg(feature = "riscv")]
            Self::Riscv { .. } => {
                let isa = self.isa(mode).ok_or(Error::NoAttributes)?;
                let bare = Target::new(isa_riscv::INSTRUCTIONS.arch());
                Ok((&isa_riscv::INSTRUCTIONS, isa_riscv::subtarget::with_isa(bare, isa, unknown)?))
            }
            #[cfg(feature = "amdgpu")]
            Self::Amdgpu { flags, .. } => {
                let name = self.processor().ok_or(Error::UnknownProcessor(flags as u8))?;
                let plain = Target::parse(isa_amdgpu::INSTRUCTIONS.arch(), name)?;
                Ok((&isa_amdgpu::INSTRUCTIONS, isa_amdgpu::with_features(plain, &self.features(mode), |_| {})?))
            }
            #[cfg(not(all(feature = "riscv", feature = "amdgpu")))]
            _ => Err(Error::Subtarget("this build of isa-elf leaves out the file's architecture".to_owned())),
        }
    }

    /// The checks across its instructions, if the Cargo feature of its architecture is on.
    #[must_use]
    pub fn checks(&self) -> Option<&'static isa_core::flow::Checks> {
        match *self {
            #[cfg(feature = "riscv")]
            Self::Riscv { .. } => Some(&isa_riscv::flow::CHECKS),
            #[cfg(feature = "amdgpu")]
            Self::Amdgpu { .. } => Some(&isa_amdgpu::flow::CHECKS),
            #[cfg(not(all(feature = "riscv", feature = "amdgpu")))]
            _ => None,
        }
    }

    /// `address` as the program counter would hold it.
    pub(crate) fn wrap(&self, address: u64) -> u64 {
        if matches!(self, Self::Riscv { xlen: 32, .. }) { address & 0xffff_ffff } else { address }
    }
}
