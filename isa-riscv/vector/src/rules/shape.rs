//! Properties that say how a vector instruction lays out its operands. Without any, each has elements of SEW bits in a
//! group of LMUL registers.
//! Others say which widths of element it takes. Without any, it takes each that the subtarget has.

use isa_core::{Context, Properties};

pub use base::property::{
    APART_VS1, APART_VS2, EIGHTH_VS2, FLOAT_ELEMENTS, GROUPS_OF_4, GROUPS_OF_8, HALF_VS2, HIGH_PRODUCT, MASK_RESULT,
    MASK_VS1, MASK_VS2, MASK_VS3, MINIMAL_HALF, NARROW_INTEGERS, ONLY_SEW_16, ONLY_SEW_32, ONLY_SEW_64, QUARTER_VS2,
    SHA2_WORDS, SHORT_VS1, SINGLE_RESULT, SINGLE_VS1, SINGLE_VS2, WIDE_INTEGERS, WIDE_RESULT, WIDE_VS2,
};
pub(crate) use base::property::{INDEXED, STRIDED, UNIT_STRIDE};

/// The result and both inputs are masks.
pub const MASK_LOGIC: Properties = MASK_RESULT.union(MASK_VS1).union(MASK_VS2);
/// It folds `vs2` and the first element of `vs1` into the first element of the result.
pub const REDUCTION: Properties = SINGLE_RESULT.union(SINGLE_VS1);
/// The result never overlaps an input.
pub const APART: Properties = APART_VS1.union(APART_VS2);

/// The part that a vector operand plays.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// The result, its old value, or what is stored.
    Data,
    Vs2,
    Vs1,
    Mask,
}

/// The width of an operand's elements, as base-two logarithms.
#[derive(Clone, Copy)]
pub(crate) enum Width {
    /// SEW, times two to this power.
    Scaled(i8),
    /// Whatever SEW is.
    Fixed(i8),
    /// One bit, in one register.
    Mask,
}

impl Width {
    /// Whether the two differ whatever SEW is.
    pub(crate) const fn always_differs(self, other: Self) -> bool {
        match (self, other) {
            (Self::Scaled(a), Self::Scaled(b)) | (Self::Fixed(a), Self::Fixed(b)) => a != b,
            (Self::Mask, Self::Mask) => false,
            (Self::Mask, _) | (_, Self::Mask) => true,
            _ => false,
        }
    }
}

impl Role {
    pub(crate) const fn width(self, context: &Context<'_>) -> Width {
        match self {
            Self::Mask => Width::Mask,
            Self::Data if context.is(MASK_RESULT) || context.is(MASK_VS3) => Width::Mask,
            Self::Data if context.is(UNIT_STRIDE) || context.is(STRIDED) => memory_width(context),
            Self::Data => Width::Scaled(context.is(WIDE_RESULT) as i8),
            Self::Vs2 if context.is(MASK_VS2) => Width::Mask,
            Self::Vs2 if context.is(INDEXED) => memory_width(context),
            Self::Vs2 if context.is(HALF_VS2) => Width::Scaled(-1),
            Self::Vs2 if context.is(QUARTER_VS2) => Width::Scaled(-2),
            Self::Vs2 if context.is(EIGHTH_VS2) => Width::Scaled(-3),
            Self::Vs2 => Width::Scaled(context.is(WIDE_VS2) as i8),
            Self::Vs1 if context.is(MASK_VS1) => Width::Mask,
            Self::Vs1 if context.is(SHORT_VS1) => Width::Fixed(4),
            Self::Vs1 => Width::Scaled((context.is(SINGLE_VS1) && context.is(WIDE_RESULT)) as i8),
        }
    }

    /// Whether it is one register whatever LMUL is.
    pub(crate) const fn is_single(self, context: &Context<'_>) -> bool {
        match self {
            Self::Data => context.is(SINGLE_RESULT),
            Self::Vs2 => context.is(SINGLE_VS2),
            Self::Vs1 => context.is(SINGLE_VS1),
            Self::Mask => true,
        }
    }

    /// Whether the instruction forbids any overlap of the result with this input.
    pub(crate) const fn is_apart(self, context: &Context<'_>) -> bool {
        match self {
            Self::Data => false,
            Self::Vs2 => context.is(APART_VS2),
            Self::Vs1 => context.is(APART_VS1),
            Self::Mask => context.is(APART_VS2) || !(context.is(MASK_RESULT) || context.is(SINGLE_RESULT)),
        }
    }
}

/// The elements of a load or store, or its offsets if it has those.
const fn memory_width(context: &Context<'_>) -> Width {
    Width::Fixed(match context.opcode_field("width") {
        Some(0b101) => 4,
        Some(0b110) => 5,
        Some(0b111) => 6,
        _ => 3,
    })
}

/// The fields in each segment of a load or store. Other instructions have 1.
pub(crate) const fn fields(context: &Context<'_>) -> u32 {
    if let Some(nf) = context.opcode_field("nf") { 1 + nf as u32 } else { 1 }
}
