//! The size of the floats that a scalar instruction has in `f` registers, as properties of its row.
//!
//! A row or its table states one size. A conversion between two states the other with `FROM_` or `TO_`.

use isa_core::{Descriptor, Properties};

/// Its floats have 16 bits.
pub const HALF: Properties = Properties::new(32);
/// Its floats have 32 bits.
pub const SINGLE: Properties = Properties::new(33);
/// Its floats have 64 bits.
pub const DOUBLE: Properties = Properties::new(34);
/// Its floats have 128 bits.
pub const QUAD: Properties = Properties::new(35);

/// Its input has 32 bits.
pub const FROM_SINGLE: Properties = Properties::new(36);
/// Its input has 64 bits.
pub const FROM_DOUBLE: Properties = Properties::new(37);
/// Its input has 128 bits.
pub const FROM_QUAD: Properties = Properties::new(38);

/// Its result has 32 bits.
pub const TO_SINGLE: Properties = Properties::new(39);
/// Its result has 64 bits.
pub const TO_DOUBLE: Properties = Properties::new(40);
/// Its result has 128 bits.
pub const TO_QUAD: Properties = Properties::new(41);

/// The size in bits of the float result of `descriptor`, or of its float inputs, if its row states one.
pub fn bits(descriptor: Descriptor, of_result: bool) -> Option<u16> {
    let converted = if of_result { [TO_SINGLE, TO_DOUBLE, TO_QUAD] } else { [FROM_SINGLE, FROM_DOUBLE, FROM_QUAD] };
    let mut sizes =
        converted.into_iter().zip([32, 64, 128]).chain([(HALF, 16), (SINGLE, 32), (DOUBLE, 64), (QUAD, 128)]);
    sizes.find(|(property, _)| descriptor.properties().contains(*property)).map(|(_, bits)| bits)
}
