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
//! | instructions | [`inst`], [`alias`] for `ret`, `mv` and the like, and [`pseudo`] for those that stand for several |
//! | operands | [`reg`], [`csr`], [`operand`], [`specifier`] |
//! | subtargets | [`subtarget`], [`feature`] |
//! | vector register groups under a known `vtype` | [`vector`] |
//! | whole functions | [`mir`], and the module `flow` for the checks across instructions |
//! | your own instructions | [`mod@format`], [`operand`], [`rules`], [`property`], [`control`] |
//!
//! RV64GC and RV32GC are always here, with Zba, Zbb, Zbs, Zbkb, Zcb, Zilsd and Zclsd. The Cargo feature `vector` adds
//! the vector extensions, and `extra` all the others. Both are on by default.
#![no_std]

pub mod alias;
#[cfg(feature = "flow")]
pub mod flow;
pub mod format;
pub mod inst;
pub mod mir;
pub mod pseudo;

#[cfg(feature = "vector")]
pub use ::vector::rules as vector;
pub use base::reg::{Fpr, Gpr, GprPair, Vr};
pub use base::subtarget::with_features;
pub use base::{
    Riscv, Subtarget, control, csr, feature, operand, precision, property, reg, rules, specifier, subtarget,
};
pub use inst::INSTRUCTIONS;

/// The architecture as a value, for the function verifier and the reader of MIR.
#[allow(non_upper_case_globals, reason = "it stands where a unit struct would")]
pub const Riscv: Riscv = {
    let machine = Riscv::with_sets(&mir::pseudo::INSTRUCTIONS, &INSTRUCTIONS);
    #[cfg(feature = "vector")]
    let machine = machine.with_vector_pseudos(::vector::mir::derive);
    #[cfg(feature = "flow")]
    let machine = machine.with_checks(&flow::CHECKS);
    machine
};
