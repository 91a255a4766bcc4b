//! Integers as data.

use std::ops::Deref;

use isa_core::ByteOrder;

use crate::diagnostic::Fault;
use crate::rules::DATA_RANGE;

/// How a directive stores an integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    /// 1 to 8.
    Bytes(u8),
    Uleb,
    Sleb,
}

#[derive(Default)]
pub(crate) struct Stored {
    bytes: [u8; 10],
    len: usize,
}

impl Deref for Stored {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

pub(crate) fn encode_integer(value: i64, width: Width, order: ByteOrder) -> Result<Stored, Fault> {
    let mut stored = Stored::default();
    if let Width::Bytes(size) = width {
        let bits = 8 * u32::from(size);
        let (min, max) = (-1_i128 << (bits - 1), (1_i128 << bits) - 1);
        if !(min..=max).contains(&value.into()) {
            return Err(Fault::error(
                DATA_RANGE,
                format!("{value} does not fit in {bits} bits, which hold {min}..={max}"),
            ));
        }
        stored.len = size.into();
        stored.bytes[..8].copy_from_slice(&value.to_le_bytes());
        if order == ByteOrder::Big {
            stored.bytes[..stored.len].reverse();
        }
        return Ok(stored);
    }
    let mut rest = if width == Width::Sleb { i128::from(value) } else { i128::from(value as u64) };
    loop {
        let last = if width == Width::Sleb { (-64..64).contains(&rest) } else { rest < 128 };
        stored.bytes[stored.len] = rest as u8 & 0x7f | u8::from(!last) << 7;
        (stored.len, rest) = (stored.len + 1, rest >> 7);
        if last {
            return Ok(stored);
        }
    }
}
