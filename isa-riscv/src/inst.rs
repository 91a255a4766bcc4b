//! The instructions, a module for each extension. Each is also here by its own name.
//!
//! A struct is named after its mnemonic: `fcvt.w.s` is [`FcvtWS`]. Where one mnemonic has several definitions, the
//! name goes on with what tells them apart: `Inx` for floats in integer registers, `Pair` for register pairs, or `Rv32`.
#![allow(ambiguous_glob_reexports, reason = "each table has an `INSTRUCTIONS`, and the set of them all hides those")]

#[cfg(feature = "extra")]
pub use extra::table::*;
pub use scalar::table::*;
#[cfg(feature = "vector")]
pub use vector::table::*;

isa_core::group! {
    static ALL = [
        scalar::table::GROUP,
        #[cfg(feature = "extra")]
        extra::table::GROUP,
        #[cfg(feature = "vector")]
        vector::table::GROUP,
        scalar::pseudo::SCALAR,
        #[cfg(feature = "extra")]
        extra::pseudo::EXTRA,
        #[cfg(feature = "vector")]
        vector::pseudo::VECTOR,
    ];
}

isa_core::instruction_set! {
    /// Every instruction and pseudo-instruction, for decoding and parsing.
    pub static INSTRUCTIONS: crate::Riscv = [..ALL];
}
