//! RISC-V's checks across instructions. Use them through `isa-riscv`.
#![no_std]

extern crate alloc;

mod constant;
mod convention;
mod landing_pad;
mod reservation;
mod rounding;
mod saved;
#[cfg(feature = "vector")]
mod vtype;

pub use landing_pad::LANDING_PADS;
pub use reservation::RESERVATIONS;
pub use rounding::ROUNDING_MODES;
pub use saved::SAVED_REGISTERS;
#[cfg(feature = "vector")]
pub use vtype::VECTOR_TYPE;
