//! The architecture: its register files and notation.

use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{Arch, Architecture, InstructionSet, RegisterFile, architecture};

use crate::{feature, reg, specifier, subtarget};

architecture! {
    /// What is known of it before any instruction is.
    pub struct Facts {
        name: "amdgcn",
        byte_order: Little,
        features: feature::FEATURES,
        files: {
            /// The vector registers.
            VGPRS = RegisterFile::new("v", 256),
            /// The accumulator registers of the matrix instructions.
            AGPRS = RegisterFile::new("a", 256),
            /// The scalar registers.
            SGPRS = RegisterFile::new("s", reg::MOST_SGPRS as u16),
            /// The scalar registers of the trap handler.
            TTMPS = RegisterFile::new("ttmp", 16),
            /// The registers that go by name; [`reg`] has a constant for each.
            SPECIAL = RegisterFile::new("", reg::NAMES.len() as u16).names(reg::NAMES),
        },
        notation: Notation::new()
            .specifiers(SpecifierStyle::At, specifier::NAMES)
            .loose_commas()
            .idle_suffix("_e32")
            .negatable_flags(&["a16", "clamp", "d16", "da", "gds", "high", "lwe", "r128", "tfe", "unorm"])
            .registers(reg::text::print, reg::text::parse),
        length: |_| 4,
        parse_subtarget: subtarget::parse_subtarget,
    }
}

/// The GCN, CDNA and RDNA architectures.
///
/// The constant of the same name is its value.
#[derive(Clone, Copy, Debug)]
pub struct Amdgpu {
    /// The instructions that MIR may name. They are built on this type, so only its value can refer to them.
    pub(crate) pseudo: &'static InstructionSet,
    pub(crate) real: &'static InstructionSet,
    #[cfg(feature = "alloc")]
    pub(crate) checks: Option<&'static isa_core::flow::Checks>,
}

impl Amdgpu {
    #[doc(hidden)]
    pub const fn with_sets(pseudo: &'static InstructionSet, real: &'static InstructionSet) -> Self {
        Self {
            pseudo,
            real,
            #[cfg(feature = "alloc")]
            checks: None,
        }
    }

    #[doc(hidden)]
    #[cfg(feature = "alloc")]
    #[must_use]
    pub const fn with_checks(self, checks: &'static isa_core::flow::Checks) -> Self {
        Self { checks: Some(checks), ..self }
    }
}

impl Architecture for Amdgpu {
    const ARCH: &'static Arch = Facts::ARCH;
}

impl PartialEq for Amdgpu {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Amdgpu {}
