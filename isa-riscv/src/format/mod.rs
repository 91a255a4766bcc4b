//! The formats: operands, syntax and bit layouts that instructions share. Your own instructions can use them.
//!
//! An instruction's `opcode` is all the bits that its format leaves to it, high bit first, grouped by field:
//! `0b0100000_000_0110011` is the `funct7`, `funct3` and major opcode of `sub`. Each format says which those are.

mod atomic;
mod base;
mod compressed;
mod compressed_memory;
mod float;
mod system;
#[cfg(feature = "vector")]
mod vector;
#[cfg(feature = "vector")]
mod vector_config;
#[cfg(feature = "vector")]
mod vector_crypto;
#[cfg(feature = "vector")]
mod vector_memory;

pub use atomic::*;
pub use base::*;
pub use compressed::*;
pub use compressed_memory::*;
pub use float::*;
pub use system::*;
#[cfg(feature = "vector")]
pub use vector::*;
#[cfg(feature = "vector")]
pub use vector_config::*;
#[cfg(feature = "vector")]
pub use vector_crypto::*;
#[cfg(feature = "vector")]
pub use vector_memory::*;

/// Declares formats of RISC-V. They may gain operands, so they are built with `new`.
macro_rules! formats {
    ($($(#[$($attribute:tt)*])+ pub struct $name:ident $(<$($parameter:ident: $bound:path $(= $default:ty)?),+>)? { $($fields:tt)* })*) => {$(
        #[derive(isa_core::Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = $crate::Riscv)]
        $(#[$($attribute)*])+
        #[non_exhaustive]
        pub struct $name $(<$($parameter: $bound $(= $default)?),+>)? { $($fields)* }
    )*};
}
pub(crate) use formats;
