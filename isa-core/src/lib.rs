//! Declare a machine instruction as a struct, and get its verifier, encoder, decoder, printer and parser.
//!
//! ```
//! use isa_core::text::NoSymbols;
//! use isa_core::{Decoder, Instruction, RegisterFile, Subtarget, architecture, instruction_set, register_type};
//!
//! architecture! {
//!     /// A 16-bit machine.
//!     pub struct Tiny {
//!         name: "tiny",
//!         byte_order: Big,
//!         files: {
//!             /// The general registers.
//!             R = RegisterFile::new("r", 16),
//!         },
//!     }
//! }
//! register_type! {
//!     /// A general register.
//!     pub struct Gpr(Tiny, R);
//! }
//!
//! #[derive(Instruction, Clone, Copy)]
//! #[instruction(isa = Tiny, syntax = "li {rd}, {imm}", encoding(0110 rd[3:0] imm[7:0]))]
//! struct Li {
//!     #[operand(def)]
//!     rd: Gpr,
//!     #[operand(range = -128..=127)]
//!     imm: i32,
//! }
//!
//! instruction_set! {
//!     static SET: Tiny = [Li];
//! }
//!
//! let tiny = Subtarget::<Tiny>::new();
//! assert_eq!(Li { rd: Gpr::new(1), imm: -1 }.encode(&tiny)?.as_bytes(), [0x61, 0xff]);
//! let error = Li { rd: Gpr::new(1), imm: 128 }.verify(&tiny).unwrap_err();
//! assert_eq!(error.to_string(), "li: `imm` is 128, but must be in -128..=127");
//!
//! let mut decoder = Decoder::new(&SET, &tiny);
//! assert_eq!(decoder.decode(&[0x62, 0x07])?, 2);
//! assert_eq!(decoder.inst().to_string(), "li r2, 7");
//! assert_eq!(SET.parse("li r2, 3 + 4", &tiny, &mut NoSymbols)?.inst(), decoder.inst());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | declare an architecture | [`architecture!`], [`features!`], [`properties!`], [`register_type!`], [`operand_enum!`], [`OperandType`] |
//! | declare instructions | [`Instruction`](derive@Instruction), [`Format`](derive@Format), [`rule`], [`instructions!`], [`includes`], [`compound`] |
//! | decode and parse | [`instruction_set!`], [`InstructionSet`], [`Decoder`], [`Inst`] |
//! | match on instructions, and keep many | [`match_inst!`], `CompactInst` |
//! | read a definition | [`Descriptor`] |
//! | emit code with labels | `buffer` |
//! | verify whole functions | [`function`] |
//!
//! The Cargo feature `alloc`, which is on by default, adds the code buffer, `CompactInst`, the function verifier and `instances`.
//! Names that start with two underscores are for generated code, and are no part of the API.
#![no_std]

mod guards;
mod table;

pub use isa_core_model::*;
pub use isa_macros::{Format, Instruction, UncheckedFormat, compound, fields, includes, rule};

/// What generated code calls. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use isa_core_model::__private::*;
    pub use isa_macros::{__include as include, table};
}
