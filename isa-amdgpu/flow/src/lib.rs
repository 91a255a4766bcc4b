//! Wait counters, wait states and the other hazards of AMD GPUs. Use them through `isa-amdgpu`.
//!
//! The numbers are those of LLVM and of AMD's manuals. None was measured on hardware.
#![no_std]

extern crate alloc;

/// Declares warnings, each with an example: what comes first, the cure, and what comes last.
macro_rules! rules {
    ($($rule:ident = $name:literal, $doc:literal, $on:literal: $first:literal, $cure:literal, $last:literal;)*) => {
        $(pub(crate) static $rule: isa_core::Rule = isa_core::Rule::new($name, $doc).warning().example(
            $on,
            concat!($first, "\n", $last),
            concat!($first, "\n", $cure, "\n", $last),
        );)*
    };
}

pub mod counters;
mod cure;
mod facts;
pub mod hazards;
pub mod layout;
pub mod scalars;
