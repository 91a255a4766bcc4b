//! AMD GPU instructions from GFX6 to GFX12, in LLVM's syntax.
//!
//! ```
//! # #[cfg(feature = "valu")] {
//! use isa_amdgpu::inst::VAddF32;
//! use isa_amdgpu::{INSTRUCTIONS, Subtarget, s, v};
//! use isa_core::text::NoSymbols;
//!
//! let gfx900: Subtarget = "gfx900".parse()?;
//! let bytes = VAddF32::new(v(0), s(1), v(2)).encode(&gfx900)?;
//! assert_eq!(bytes.as_bytes(), [0x01, 0x04, 0x00, 0x02]);
//! assert!(VAddF32::new(v(0), s(1), s(2)).encode(&gfx900).is_err()); // two scalars on the constant bus
//!
//! let decoded = INSTRUCTIONS.decode(bytes.as_bytes(), &gfx900)?.inst;
//! assert_eq!(decoded.display(&gfx900).to_string(), "v_add_f32_e32 v0, s1, v2");
//! assert_eq!(*INSTRUCTIONS.parse("v_add_f32 v0, s1, v2", &gfx900, &mut NoSymbols)?.inst(), decoded);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | instructions | [`inst`] |
//! | operands | [`v`], [`s`], [`a`], [`reg`], [`operand`], [`specifier`] |
//! | subtargets | [`subtarget`], [`feature`] |
//! | whole functions | [`mir`] |
//! | your own instructions | [`mod@format`], [`operand`], [`rules`] |
//!
//! The Cargo features `scalar`, `valu`, `packed` (with matrix and graphics) and `memory` each add a family of
//! instructions. All are on by default.
#![no_std]
#![allow(ambiguous_glob_reexports, reason = "tables of one name have modules of one name, which nothing needs")]

/// Declares a table. Its rows are checked by this crate's tests, and not again in each build that uses them.
#[cfg(not(feature = "check-definitions"))]
macro_rules! instructions {
    ($(#[$meta:meta])* $vis:vis static $group:ident $(, each($($each:tt)*))?; $($rows:tt)*) => {
        isa_core::instructions! {
            $(#[$meta])* $vis static $group, each(checked_if(false), $($($each)*)?);
            $($rows)*
        }
    };
}
/// Declares a table. Its rows are checked by this crate's tests, and not again in each build that uses them.
#[cfg(feature = "check-definitions")]
macro_rules! instructions {
    ($(#[$meta:meta])* $vis:vis static $group:ident $(, each($($each:tt)*))?; $($rows:tt)*) => {
        isa_core::instructions! {
            $(#[$meta])* $vis static $group, each(checked_if(feature = "check-definitions"), $($($each)*)?);
            $($rows)*
        }
    };
}

#[cfg(feature = "alloc")]
mod buffer;
pub mod feature;
pub mod format;
#[cfg(feature = "packed")]
mod graphics;
pub mod inst;
#[cfg(feature = "memory")]
mod memory;
pub mod mir;
pub mod operand;
#[cfg(feature = "packed")]
mod packed;
mod property;
pub mod reg;
pub mod rules;
mod scalar;
pub mod specifier;
pub mod subtarget;
mod valu;

pub use inst::INSTRUCTIONS;
use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{RegisterFile, architecture};
pub use reg::{a, s, v};
pub use subtarget::with_features;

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

/// A processor with its features.
///
/// It parses from a name (`gfx90a`) or a target id (`gfx90a:xnack+`), with any features after a comma
/// (`gfx1100,+wavefrontsize64`).
pub type Subtarget = isa_core::Subtarget<Amdgpu>;

#[cfg(all(doctest, feature = "scalar", feature = "valu", feature = "packed", feature = "memory"))]
#[doc = include_str!("../../docs/amdgpu.md")]
struct Manual;
