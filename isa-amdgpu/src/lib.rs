//! AMD GPU instructions from GFX6 to GFX12, in LLVM's syntax.
//!
//! | To | See |
//! |---|---|
//! | name a processor | [`Subtarget`], [`PROCESSORS`], [`with_features`] |
//! | name a register | [`v`], [`s`], [`a`], [`reg`] |
//! | decode and parse | [`INSTRUCTIONS`] |
//! | define an instruction of your own | [`operand`], [`feature`] |
#![no_std]

#[cfg(feature = "alloc")]
mod buffer;
pub mod feature;
#[cfg(feature = "packed")]
pub mod graphics;
#[cfg(feature = "memory")]
pub mod memory;
pub mod mir;
pub mod operand;
#[cfg(feature = "packed")]
pub mod packed;
mod processor;
pub mod reg;
pub mod scalar;
pub mod specifier;
pub mod valu;

use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{RegisterFile, architecture, group, instruction_set};
pub use processor::{PROCESSORS, Processor, with_features};
pub use reg::{a, s, v};

architecture! {
    /// The GCN, CDNA and RDNA architectures.
    pub struct Amdgpu {
        name: "amdgcn",
        byte_order: Little,
        features: feature::FEATURES,
        files: {
            /// The vector registers.
            VGPRS = RegisterFile::new("v", 256),
            /// The accumulator registers of the matrix instructions.
            AGPRS = RegisterFile::new("a", 256),
            /// The scalar registers.
            SGPRS = RegisterFile::new("s", 106),
            /// The scalar registers of the trap handler.
            TTMPS = RegisterFile::new("ttmp", 16),
            /// The registers that go by name; [`reg`] has a constant for each.
            SPECIAL = RegisterFile::new("", reg::NAMES.len() as u16).names(reg::NAMES),
        },
        notation: Notation::new()
            .specifiers(SpecifierStyle::At, specifier::NAMES)
            .loose_commas()
            .registers(reg::text::print, reg::text::parse),
        length: |_| 4,
        parse_subtarget: processor::parse_subtarget,
    }
}

/// A processor with its features.
///
/// It parses from a name (`gfx90a`) or a target id (`gfx90a:xnack+`), with any features after a comma
/// (`gfx1100,+wavefrontsize64`).
pub type Subtarget = isa_core::Subtarget<Amdgpu>;

group! {
    static FAMILIES = [
        // The scalar unit.
        scalar::INSTRUCTIONS,
        // The vector unit.
        #[cfg(feature = "valu")]
        valu::INSTRUCTIONS,

        // Packed and matrix arithmetic, and graphics.
        #[cfg(feature = "packed")]
        packed::INSTRUCTIONS,
        #[cfg(feature = "packed")]
        graphics::INSTRUCTIONS,

        // Vector memory.
        #[cfg(feature = "memory")]
        memory::INSTRUCTIONS,
    ];
}

instruction_set! {
    /// Every instruction of every processor.
    pub static INSTRUCTIONS: Amdgpu = [..FAMILIES];
}

#[cfg(all(doctest, feature = "scalar", feature = "valu", feature = "packed", feature = "memory"))]
#[doc = include_str!("../../docs/amdgpu.md")]
struct Manual;
