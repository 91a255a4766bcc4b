//! AArch64, in the text that LLVM prints and reads.
//!
//! ```
//! use aarch64::inst::{LdrX, Ubfm};
//! use aarch64::operand::{Address, Writeback};
//! use aarch64::reg::{SP, w, x};
//!
//! let armv8 = aarch64::Subtarget::new();
//! let shift = isa_core::Inst::from(Ubfm::new(w(0), w(1), 29, 28));
//! assert_eq!(shift.display(&armv8).aliases(true).to_string(), "lsl w0, w1, #3");
//!
//! let pop = |from| LdrX::new(x(0), Address::new(from).offset(16).writeback(Writeback::After));
//! assert_eq!(pop(SP).encode(&armv8)?.as_bytes(), 0xf841_07e0_u32.to_le_bytes());
//! assert!(pop(x(0)).verify(&armv8).is_err());
//! # Ok::<(), isa_core::Violation>(())
//! ```
#![no_std]
#![allow(clippy::unusual_byte_groupings, reason = "the bits of an opcode are grouped by its fields")]

pub mod arch;
mod buffer;
#[rustfmt::skip] // It would give each field two lines.
pub mod format;
pub mod operand;
pub mod reg;
pub mod rules;
mod table;

/// The instructions.
pub mod inst {
    pub use crate::table::{control::*, float::*, integer::*, memory::*, vector::*};
}

pub use arch::A64;

/// A choice of extensions, such as `"lse,crc".parse()`.
pub type Subtarget = isa_core::Subtarget<A64>;

/// The subtarget with every extension.
pub const FULL: Subtarget =
    Subtarget::new().with(arch::CRC).with(arch::FP16).with(arch::LSE).with(arch::PAUTH).with(arch::RCPC);

isa_core::instruction_set! {
    /// Every instruction.
    pub static INSTRUCTIONS: A64 = [..inst::INTEGER, ..inst::CONTROL, ..inst::MEMORY, ..inst::FLOAT, ..inst::VECTOR];
}
