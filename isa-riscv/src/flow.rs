//! The checks across instructions: the Cargo feature `flow`.

#[cfg(feature = "vector")]
pub use ::flow::VECTOR_TYPE;
pub use ::flow::{LANDING_PADS, RESERVATIONS, SAVED_REGISTERS};
use isa_core::flow::Checks;

/// All of them. [`Checks::verify`] runs them on a code buffer or a function.
pub static CHECKS: Checks = Checks::new(
    &crate::INSTRUCTIONS,
    &[
        SAVED_REGISTERS.share(0, 2),
        SAVED_REGISTERS.share(1, 2),
        #[cfg(feature = "vector")]
        VECTOR_TYPE,
        RESERVATIONS,
        LANDING_PADS,
    ],
);
