//! The checks across instructions: the Cargo feature `flow`.

#[cfg(feature = "vector")]
pub use ::flow::VECTOR_TYPE;
pub use ::flow::{LANDING_PADS, RESERVATIONS, ROUNDING_MODES, SAVED_REGISTERS};
use isa_core::flow::Checks;

/// All of them. [`Checks::verify`] runs them on a code buffer or a function.
pub static CHECKS: Checks = Checks::new(
    &crate::INSTRUCTIONS,
    &[
        // This one takes most of the time.
        SAVED_REGISTERS.share(0, 4),
        SAVED_REGISTERS.share(1, 4),
        SAVED_REGISTERS.share(2, 4),
        SAVED_REGISTERS.share(3, 4),
        #[cfg(feature = "vector")]
        VECTOR_TYPE,
        RESERVATIONS,
        LANDING_PADS,
        ROUNDING_MODES,
    ],
);
