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
//! | declare instructions | [`Instruction`](derive@Instruction), [`Format`](derive@Format), [`rule`], [`instructions!`], [`includes`] |
//! | decode and parse | [`instruction_set!`], [`InstructionSet`], [`Decoder`], [`Inst`] |
//! | read a definition | [`Descriptor`] |
//! | emit code with labels | `buffer` |
//! | verify whole functions | [`function`] |
//!
//! The Cargo feature `alloc`, which is on by default, adds the code buffer, the function verifier and `instances`.
//! Names that start with two underscores are for generated code, and are no part of the API.
#![no_std]
#![allow(clippy::redundant_pattern_matching, reason = "a pattern costs less than a call in const evaluation")]

#[cfg(feature = "alloc")]
extern crate alloc;
// The derives name this crate by its path.
extern crate self as isa_core;

/// A `for` loop over a slice, which const code does not have. It calls nothing, since calls are what const evaluation
/// spends most of its time on.
macro_rules! each {
    ($item:pat in $slice:expr => $body:block) => {{
        let mut items: &[_] = $slice;
        while let [item, rest @ ..] = items {
            items = rest;
            let $item = item;
            $body
        }
    }};
    ($index:ident, $item:pat in $slice:expr => $body:block) => {{
        let mut next = 0_usize;
        each!($item in $slice => {
            let $index = next;
            next += 1;
            $body
        })
    }};
}

/// The most operands that `unrolled!` goes through.
const FEW: usize = 8;

/// `for at in 0..count`, written out for a constant `count`, so that each turn folds over a const descriptor.
macro_rules! unrolled {
    ($at:ident in $count:expr => $body:block) => { unrolled!($at, $count, $body, 0 1 2 3 4 5 6 7) };
    ($at:ident, $count:expr, $body:block, $($position:literal)*) => {
        $(if const { $position < $count } { let $at: usize = $position; $body })*
    };
}

mod arch;
#[cfg(feature = "alloc")]
pub mod buffer;
mod check;
mod codec;
pub mod descriptor;
pub mod function;
mod inst;
#[cfg(feature = "alloc")]
pub mod instances;
mod key;
mod operand;
mod set;
pub mod text;
mod typed;
mod verified;
mod verify;

pub use arch::{
    Arch, Architecture, ByteOrder, Feature, FeatureInfo, FeatureSet, FeatureTable, Predicate, Subtarget,
    SubtargetError, Target,
};
pub use codec::{DecodeError, Decoded, Encoded, MAX_LENGTH};
pub use descriptor::context::Context;
pub use descriptor::rule::{Example, Finding, Rule, Severity};
pub use descriptor::{Definition, Descriptor, Flags, Properties};
pub use inst::{Inst, MAX_OPERANDS};
pub use isa_macros::{Format, Instruction, UncheckedFormat, fields, includes, rule};
pub use operand::{
    Accepts, Choice, Choices, File, Half, Kind, Mark, Nil, Operand, OperandType, PcRelative, Reg, RegisterFile,
    ShowBits, Specifier, Style, Symbol, SymbolKind, Value, Variadic,
};
pub use set::{Decoder, Group, InstructionSet};
pub use typed::{Format, Instruction, SingleForm};
pub use verified::Verified;
pub use verify::{Allowed, Violation, rules};

/// What generated code calls. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use isa_macros::{__include as include, table};

    pub use crate::arch::{FeatureRow, close_features};
    pub use crate::descriptor::definition::{BLANK_DEFINITION, arch_of};
    pub use crate::descriptor::encoding::Fields;
    pub use crate::key::{crate_of, identity, key};
    pub use crate::typed::row::Defines;
    pub use crate::typed::support::*;
    pub use crate::verified::{stub_bytes, stub_len};

    pub mod check {
        pub use crate::check::{architecture::*, definition::*, family::*, form::*, report, syntax::*, ty::*};
    }
    pub mod set {
        pub use crate::check::set::*;
        pub use crate::set::{names::*, trie::*};
    }
}

mod guards {
    use static_assertions::{assert_eq_size, assert_impl_all, const_assert};

    use crate::*;

    assert_eq_size!(Reg, u64);
    assert_eq_size!(Value, [u64; 2]);
    assert_eq_size!(Descriptor, [usize; 2]);
    const_assert!(size_of::<Encoded>() <= 32);
    const_assert!(size_of::<Violation>() <= 112);
    const_assert!(size_of::<Inst>() <= 512);

    assert_impl_all!(Reg: Copy, Send, Sync);
    assert_impl_all!(Value: Copy, Send, Sync);
    assert_impl_all!(Descriptor: Copy, Send, Sync);
    assert_impl_all!(Inst: Copy, Send, Sync);
    assert_impl_all!(Encoded: Copy, Send, Sync);
    assert_impl_all!(Target: Copy, Send, Sync);
    assert_impl_all!(Violation: Copy, Send, Sync, core::error::Error);
    assert_impl_all!(DecodeError: Copy, Send, Sync, core::error::Error);
    assert_impl_all!(InstructionSet: Send, Sync);
}
