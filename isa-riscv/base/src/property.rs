//! The properties that rows state and rules read.

use isa_core::properties;

properties! {
    /// How a vector instruction lays out its operands.
    const SHAPES;

    /// The result has elements of twice SEW.
    pub WIDE_RESULT;
    /// `vs2` has elements of twice SEW.
    pub WIDE_VS2;
    /// `vs2` has elements of half SEW.
    pub HALF_VS2;
    /// `vs2` has elements of a quarter of SEW.
    pub QUARTER_VS2;
    /// `vs2` has elements of an eighth of SEW.
    pub EIGHTH_VS2;
    /// `vs1` has elements of 16 bits.
    pub SHORT_VS1;

    /// The result is a mask.
    pub MASK_RESULT;
    /// `vs1` is a mask.
    pub MASK_VS1;
    /// `vs2` is a mask.
    pub MASK_VS2;
    /// What is stored is a mask.
    pub MASK_VS3;

    /// Only the start of the result's register is written, and it may overlap any input.
    pub SINGLE_RESULT;
    /// Only the start of `vs1` is read, and its elements are as wide as the result's.
    pub SINGLE_VS1;
    /// Only the start of `vs2` is read.
    pub SINGLE_VS2;

    /// The result never overlaps `vs1`.
    pub APART_VS1;
    /// The result never overlaps `vs2`, nor the mask.
    pub APART_VS2;

    /// Its elements lie next to each other in memory.
    pub UNIT_STRIDE;
    /// They lie a stride apart.
    pub STRIDED;
    /// `vs2` says where each lies.
    pub INDEXED;
}

properties! {
    /// Those, and how wide a scalar instruction's floats are.
    const WIDTHS, extends(SHAPES), from(32);

    /// Its floats have 16 bits.
    pub HALF;
    /// Its floats have 32 bits.
    pub SINGLE;
    /// Its floats have 64 bits.
    pub DOUBLE;
    /// Its floats have 128 bits.
    pub QUAD;

    /// Its input has 32 bits.
    pub FROM_SINGLE;
    /// Its input has 64 bits.
    pub FROM_DOUBLE;
    /// Its input has 128 bits.
    pub FROM_QUAD;

    /// Its result has 32 bits.
    pub TO_SINGLE;
    /// Its result has 64 bits.
    pub TO_DOUBLE;
    /// Its result has 128 bits.
    pub TO_QUAD;
}

properties! {
    /// Every property of this crate, for a table of your own to extend.
    pub const PROPERTIES, extends(WIDTHS), from(64);

    /// It calls the execution environment, which need not keep the vector state.
    pub SYSTEM_CALL;
    /// It replaces the value of a CSR, and so writes that even with zero.
    pub REPLACES_CSR;
    /// It clears bits of a CSR.
    pub CLEARS_CSR;

    /// `rd` gets the sum of those of `rs1`, `rs2` and `imm` that it has.
    pub ADDS;
    /// The same, cut to 32 bits.
    pub ADDS_WORDS;
    /// `rd` gets `rs1` less `rs2`.
    pub SUBTRACTS;
    /// `rd` gets `imm` as bits 31 to 12.
    pub UPPER_CONSTANT;
    /// `rd` gets an address near the instruction's own. With `zero` for `rd` it is a landing pad.
    pub UPPER_ADDRESS;

    /// It loads or stores 32 bits of an integer.
    pub WORD;
    /// It loads or stores 64 bits of an integer, or of a pair.
    pub DOUBLEWORD;
    /// It stores the registers of `list` below `sp`, and lowers that.
    pub PUSHES;
    /// It raises `sp`, and loads the registers of `list` from below that.
    pub POPS;
    /// It reserves what it loads.
    pub RESERVES;
    /// It stores only if it holds a reservation.
    pub NEEDS_RESERVATION;

    /// Its vector elements are floats.
    pub FLOAT_ELEMENTS;
    /// But those of SEW bits are integers.
    pub NARROW_INTEGERS;
    /// But those of twice SEW are integers.
    pub WIDE_INTEGERS;
    /// Zvfhmin is enough for it to take half precision.
    pub MINIMAL_HALF;
    /// SEW must be 16.
    pub ONLY_SEW_16;
    /// SEW must be 32.
    pub ONLY_SEW_32;
    /// SEW must be 64.
    pub ONLY_SEW_64;
    /// SEW must be 32, or with Zvknhb 64.
    pub SHA2_WORDS;
    /// It needs the upper half of a product, which at SEW 64 only V itself has.
    pub HIGH_PRODUCT;
    /// It works on groups of four elements.
    pub GROUPS_OF_4;
    /// It works on groups of eight elements.
    pub GROUPS_OF_8;

    /// It rounds a fixed-point result as `vxrm` says.
    pub ROUNDS_FIXED_POINT;
    /// It sets `vxsat` if a result does not fit.
    pub SATURATES;
}
