//! The instructions, a module for each extension. Each is also here by its own name.
//!
//! A struct is named after its mnemonic: `fcvt.w.s` is [`FcvtWS`]. Where one mnemonic has several definitions, the
//! name goes on with what tells them apart: `Inx` for floats in integer registers, `Pair` for register pairs, or `Rv32`.
#![allow(ambiguous_glob_reexports, reason = "each module has an `INSTRUCTIONS`, and the one here hides them")]

#[cfg(feature = "extra")]
mod extra;
#[cfg(feature = "vector")]
mod vector;

pub mod d;
pub mod f;
pub mod i;
pub mod m;
pub mod zaamo;
pub mod zalrsc;
pub mod zba;
pub mod zbb;
pub mod zbkb;
pub mod zbs;
pub mod zca;
pub mod zcb;
pub mod zcd;
pub mod zcf;
pub mod zclsd;
pub mod zicsr;
pub mod zifencei;
pub mod zilsd;

pub use d::*;
#[cfg(feature = "extra")]
pub use extra::*;
pub use f::*;
pub use i::*;
pub use m::*;
#[cfg(feature = "vector")]
pub use vector::*;
pub use zaamo::*;
pub use zalrsc::*;
pub use zba::*;
pub use zbb::*;
pub use zbkb::*;
pub use zbs::*;
pub use zca::*;
pub use zcb::*;
pub use zcd::*;
pub use zcf::*;
pub use zclsd::*;
pub use zicsr::*;
pub use zifencei::*;
pub use zilsd::*;

isa_core::group! {
    static ALL = [
        i::INSTRUCTIONS,
        zifencei::INSTRUCTIONS,
        zicsr::INSTRUCTIONS,
        m::INSTRUCTIONS,
        zalrsc::INSTRUCTIONS,
        zaamo::INSTRUCTIONS,
        f::INSTRUCTIONS,
        d::INSTRUCTIONS,
        zca::INSTRUCTIONS,
        zcf::INSTRUCTIONS,
        zcd::INSTRUCTIONS,
        zcb::INSTRUCTIONS,
        zilsd::INSTRUCTIONS,
        zclsd::INSTRUCTIONS,
        zba::INSTRUCTIONS,
        zbb::INSTRUCTIONS,
        zbs::INSTRUCTIONS,
        zbkb::INSTRUCTIONS,
        #[cfg(feature = "extra")]
        extra::GROUP,
        #[cfg(feature = "vector")]
        vector::GROUP,
        crate::pseudo::SCALAR,
        #[cfg(feature = "extra")]
        crate::pseudo::EXTRA,
        #[cfg(feature = "vector")]
        crate::pseudo::VECTOR,
    ];
}

isa_core::instruction_set! {
    /// Every instruction and pseudo-instruction, for decoding and parsing.
    pub static INSTRUCTIONS: crate::Riscv = [..ALL];
}
