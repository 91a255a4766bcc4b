//! The size of the floats that a scalar instruction has in `f` registers, as properties of its row.
//!
//! A row or its table states one size. A conversion between two states the other with `FROM_` or `TO_`.

use isa_core::Descriptor;

pub use crate::property::{
    DOUBLE, FROM_DOUBLE, FROM_QUAD, FROM_SINGLE, HALF, QUAD, SINGLE, TO_DOUBLE, TO_QUAD, TO_SINGLE,
};

/// The size in bits of the float result of `descriptor`, or of its float inputs, if its row states one.
pub fn bits(descriptor: Descriptor, of_result: bool) -> Option<u16> {
    let converted = if of_result { [TO_SINGLE, TO_DOUBLE, TO_QUAD] } else { [FROM_SINGLE, FROM_DOUBLE, FROM_QUAD] };
    let mut sizes =
        converted.into_iter().zip([32, 64, 128]).chain([(HALF, 16), (SINGLE, 32), (DOUBLE, 64), (QUAD, 128)]);
    sizes.find(|(property, _)| descriptor.properties().contains(*property)).map(|(_, bits)| bits)
}
