//! The ratified RISC-V instructions for RV32 and RV64, written with the public API of [`isa_core`].
//!
//! ```
//! use isa_core::text::NoSymbols;
//! use isa_riscv::inst::Addi;
//! use isa_riscv::reg::{A0, A1};
//! use isa_riscv::{INSTRUCTIONS, Subtarget};
//!
//! let rv64: Subtarget = "rv64gc".parse()?;
//! let bytes = Addi::new(A0, A1, 7).encode(&rv64)?;
//! assert_eq!(bytes.as_bytes(), [0x13, 0x85, 0x75, 0x00]);
//! assert!(Addi::new(A0, A1, 2048).encode(&rv64).is_err());
//!
//! let decoded = INSTRUCTIONS.decode(bytes.as_bytes(), &rv64)?.inst;
//! assert_eq!(decoded.to_string(), "addi a0, a1, 7");
//! assert_eq!(*INSTRUCTIONS.parse("addi x10, x11, 3 + 4", &rv64, &mut NoSymbols)?.inst(), decoded);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | instructions | [`inst`], and [`pseudo`] for those that stand for several |
//! | operands | [`reg`], [`csr`], [`operand`], [`specifier`] |
//! | subtargets | [`subtarget`], [`feature`] |
//! | vector register groups under a known `vtype` | [`vector`] |
//! | whole functions | [`mir`] |
//! | your own instructions | [`mod@format`], [`operand`], [`rules`] |
//!
//! RV64GC and RV32GC are always here, with Zba, Zbb, Zbs, Zbkb, Zcb, Zilsd and Zclsd. The Cargo feature `vector` adds
//! the vector extensions, and `extra` all the others. Both are on by default.
#![no_std]
// Opcodes are grouped by field, as in the manual.
#![allow(clippy::unusual_byte_groupings)]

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

mod arch;
#[cfg(feature = "alloc")]
mod buffer;
pub mod csr;
pub mod feature;
pub mod format;
pub mod inst;
pub mod mir;
pub mod operand;
pub mod precision;
mod property;
pub mod pseudo;
pub mod reg;
pub mod rules;
pub mod specifier;
pub mod subtarget;
#[cfg(feature = "vector")]
pub mod vector;

pub use arch::Riscv;
pub use inst::INSTRUCTIONS;
#[cfg(feature = "check-definitions")]
use isa_core::Format;
#[cfg(not(feature = "check-definitions"))]
use isa_core::UncheckedFormat as Format;
pub use reg::{Fpr, Gpr, GprPair, Vr};
pub use subtarget::with_features;

/// A RISC-V subtarget. It parses from an ISA string, a profile or a processor's name: see [`subtarget`].
pub type Subtarget = isa_core::Subtarget<Riscv>;
