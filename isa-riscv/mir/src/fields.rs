//! The runs of fields that several rows have.

use isa_core::fields;

/// An address in a register of this class.
#[fields]
pub(super) struct Target<const CLASS: OperandType> {
    /// The address.
    #[operand(class = CLASS)]
    pub base: Gpr,
    /// Added to it.
    #[operand(range = -2048..=2047, symbols(LO, PCREL_LO))]
    pub offset: i32,
}

/// The results of an atomic loop.
#[fields]
pub(super) struct Results {
    /// The old value.
    #[operand(def, early_clobber)]
    pub rd: Gpr,
    /// Used by the loop.
    #[operand(def, early_clobber)]
    pub scratch: Gpr,
}

/// What a loop updates, if that is part of a word.
#[fields]
pub(super) struct MaskedUpdate {
    /// The address.
    pub address: Gpr,
    /// The operand.
    pub value: Gpr,
    /// The part.
    pub mask: Gpr,
}

/// What a loop exchanges.
#[fields]
pub(super) struct Exchange {
    /// The address.
    pub address: Gpr,
    /// What it must hold.
    pub expected: Gpr,
    /// What it gets.
    pub value: Gpr,
}

/// The two words of a result.
#[fields]
pub(super) struct Words {
    /// The low word.
    #[operand(def)]
    pub low: Gpr,
    /// The high word.
    #[operand(def)]
    pub high: Gpr,
}

/// The inputs of `vsetvli`, with a length of this class.
#[fields]
pub(super) struct Setting<const CLASS: OperandType> {
    /// The length asked for, or `zero` where the instruction asks for none.
    #[operand(class = CLASS)]
    pub length: Gpr,
    /// The vector type.
    #[operand(range = 0..=2047)]
    pub vtype: u16,
}
