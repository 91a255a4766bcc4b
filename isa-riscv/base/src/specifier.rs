//! The parts of a symbol's address that an operand can take, as `%hi` in `lui a0, %hi(table)`.

use isa_core::Specifier;

macro_rules! specifiers {
    ($($(#[$doc:meta])* $constant:ident = $name:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Row { $($constant),* }
        $($(#[$doc])* pub const $constant: Specifier = Specifier(Row::$constant as u8 + 1);)*
        pub(crate) const NAMES: &[&str] = &[$($name),*];
    };
}

specifiers! {
    /// The low 12 bits of an address, with their sign.
    LO = "lo";
    /// The upper 20 bits, rounded so that adding [`LO`] gives the address.
    HI = "hi";
    /// The low 12 bits of the distance that an `auipc` began.
    PCREL_LO = "pcrel_lo";
    /// The upper 20 bits of the distance to a symbol.
    PCREL_HI = "pcrel_hi";
    /// The upper 20 bits of the distance to a symbol's entry in the global offset table.
    GOT_PCREL_HI = "got_pcrel_hi";
    /// The low 12 bits of an offset from the thread pointer.
    TPREL_LO = "tprel_lo";
    /// The upper 20 bits of an offset from the thread pointer.
    TPREL_HI = "tprel_hi";
    /// Marks the `add` of the thread pointer for the linker.
    TPREL_ADD = "tprel_add";
    /// The upper 20 bits of the distance to the table entry that holds a thread-local offset.
    TLS_IE_PCREL_HI = "tls_ie_pcrel_hi";
    /// The upper 20 bits of the distance to the argument of `__tls_get_addr`.
    TLS_GD_PCREL_HI = "tls_gd_pcrel_hi";
    /// The upper 20 bits of the distance to a TLS descriptor.
    TLSDESC_HI = "tlsdesc_hi";
    /// The low 12 bits, for loading a TLS descriptor's function.
    TLSDESC_LOAD_LO = "tlsdesc_load_lo";
    /// The low 12 bits, for forming a TLS descriptor's address.
    TLSDESC_ADD_LO = "tlsdesc_add_lo";
    /// Marks the call of a TLS descriptor's function for the linker.
    TLSDESC_CALL = "tlsdesc_call";
    /// The `@plt` of `call name@plt`, which means the same as `call name`.
    PLT = "plt";
}

/// `%hi` and `%lo` of a constant.
pub(crate) fn fold(specifier: Specifier, value: i64) -> Option<i64> {
    match specifier {
        HI => Some(value.wrapping_add(0x800) >> 12 & 0xf_ffff),
        LO => Some(value << 52 >> 52),
        _ => None,
    }
}
