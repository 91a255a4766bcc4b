//! Which part of a symbol's address a literal holds, as in `table@rel32@lo`.

use isa_core::Specifier;

pub(crate) const NAMES: &[&str] = &[
    "rel32@lo",
    "rel32@hi",
    "abs32@lo",
    "abs32@hi",
    "gotpcrel32@lo",
    "gotpcrel32@hi",
    "gotpcrel",
    "rel32",
    "rel64",
    "abs64",
];

/// The low half of the distance from the literal to the symbol.
pub const REL32_LO: Specifier = Specifier(1);
/// The high half of that distance.
pub const REL32_HI: Specifier = Specifier(2);
/// The low half of the address.
pub const ABS32_LO: Specifier = Specifier(3);
/// The high half of the address.
pub const ABS32_HI: Specifier = Specifier(4);
/// The low half of the distance to the symbol's entry in the global offset table.
pub const GOTPCREL32_LO: Specifier = Specifier(5);
/// The high half of that distance.
pub const GOTPCREL32_HI: Specifier = Specifier(6);
/// All of that distance.
pub const GOTPCREL: Specifier = Specifier(7);
/// The distance to the symbol, in 32 bits.
pub const REL32: Specifier = Specifier(8);
/// The distance to the symbol, in 64 bits. For data: no literal is that wide.
pub const REL64: Specifier = Specifier(9);
/// The address, in 64 bits. For data too.
pub const ABS64: Specifier = Specifier(10);

/// Those that a literal takes.
pub const IN_LITERALS: &[Specifier] =
    &[Specifier::NONE, REL32_LO, REL32_HI, ABS32_LO, ABS32_HI, GOTPCREL32_LO, GOTPCREL32_HI, GOTPCREL, REL32];
