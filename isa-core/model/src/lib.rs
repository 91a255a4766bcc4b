//! All of `isa-core` but its derives. It is a crate of its own so that the two compile side by side; use it through
//! `isa-core`, which has the introduction.
#![no_std]
#![allow(clippy::redundant_pattern_matching, reason = "a pattern costs less than a call in const evaluation")]

#[cfg(feature = "alloc")]
extern crate alloc;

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
#[cfg(feature = "alloc")]
mod compact;
pub mod descriptor;
#[cfg(feature = "alloc")]
pub mod flow;
pub mod function;
mod inst;
#[cfg(feature = "alloc")]
pub mod instances;
mod key;
#[cfg(feature = "alloc")]
mod lists;
mod matching;
mod operand;
mod reform;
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
#[cfg(feature = "alloc")]
pub use compact::CompactInst;
pub use descriptor::context::Context;
pub use descriptor::rule::{Example, Finding, Rule, Severity};
pub use descriptor::{Control, Definition, Descriptor, Flags, Properties};
pub use inst::{Inst, MAX_OPERANDS};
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
    pub use crate::arch::{FeatureRow, close_features};
    pub use crate::descriptor::definition::{BLANK_DEFINITION, arch_of};
    pub use crate::descriptor::encoding::Fields;
    pub use crate::key::{crate_of, identity, key};
    pub use crate::matching::{OperandsOf, operands_of, scrutinee};
    pub use crate::typed::plain::Plain;
    pub use crate::typed::row::{Defines, completed};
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
