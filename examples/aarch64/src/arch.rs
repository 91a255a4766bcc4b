//! The architecture: its extensions, register files and specifiers.

use isa_core::text::{Notation, SpecifierStyle};
use isa_core::{RegisterFile, Specifier, architecture, features};

features! {
    /// The extensions to Armv8.0.
    pub static FEATURES;

    /// Checksums.
    CRC = "crc";
    /// Arithmetic in half precision.
    FP16 = "fullfp16";
    /// Atomic operations on memory.
    LSE = "lse";
    /// Pointer authentication.
    PAUTH = "pauth";
    /// Loads that acquire, and may pass a release.
    RCPC = "rcpc";
}

/// `:lo12:name`, the place of a symbol within its page.
pub const LO12: Specifier = Specifier(1);
/// `:got:name`, the page of its entry in the global offset table.
pub const GOT: Specifier = Specifier(2);
/// `:got_lo12:name`, the place of that entry within its page.
pub const GOT_LO12: Specifier = Specifier(3);

/// The code 31 is the zero register in some operands, and the stack pointer in others. Here those are registers 31
/// and 32, and all go by name, so that there is no `x32`.
macro_rules! general {
    ($prefix:literal, $zero:literal, $stack:literal) => {
        general!($prefix, $zero, $stack: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28
            29 30)
    };
    ($prefix:literal, $zero:literal, $stack:literal: $($number:literal)*) => {
        RegisterFile::new("", 33).names(&[$(concat!($prefix, $number),)* $zero, $stack])
    };
}

architecture! {
    /// The 64-bit instruction set of Armv8.
    pub struct A64 {
        name: "aarch64",
        byte_order: Little,
        features: FEATURES,
        files: {
            /// The general-purpose registers.
            X = general!("x", "xzr", "sp").other_names(&[("fp", 29), ("lr", 30), ("x31", 31)]),
            /// Their low halves.
            W = general!("w", "wzr", "wsp").other_names(&[("w31", 31)]).view_of(X),
            /// The vector registers.
            V = RegisterFile::new("v", 32),
            /// Their low 8 bits.
            B = RegisterFile::new("b", 32).view_of(V),
            /// Their low 16 bits.
            H = RegisterFile::new("h", 32).view_of(V),
            /// Their low 32 bits.
            S = RegisterFile::new("s", 32).view_of(V),
            /// Their low 64 bits.
            D = RegisterFile::new("d", 32).view_of(V),
            /// All their bits, as a scalar.
            Q = RegisterFile::new("q", 32).view_of(V),
            /// The condition flags.
            STATUS = RegisterFile::new("", 1).names(&["nzcv"]),
        },
        notation: Notation::new().specifiers(SpecifierStyle::Colon, &["lo12", "got", "got_lo12"]).optional_hash(),
    }
}
