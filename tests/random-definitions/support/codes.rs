//! Pairs of functions for `computed`, right and wrong.

macro_rules! pairs {
    ($($(#[$doc:meta])* $name:ident: $ty:ty = |$value:ident| $to_code:expr, |$code:ident| $to_value:expr;)*) => {$(
        $(#[$doc])*
        pub mod $name {
            pub const fn to_code($value: $ty) -> Option<u64> {
                $to_code
            }

            pub const fn to_value($code: u64) -> Option<$ty> {
                $to_value
            }
        }
    )*};
}

const fn when<T: Copy>(condition: bool, value: T) -> Option<T> {
    if condition { Some(value) } else { None }
}

/// Floats whose text is easy to get wrong.
const AWKWARD: [f64; 10] = [0.1, -0.0, 0.0, 1e-7, 1e21, 1.0 / 3.0, f64::MAX, 5e-324, f64::INFINITY, f64::NEG_INFINITY];

const fn awkward_code(value: f64) -> Option<u64> {
    let mut at = 0;
    while at < AWKWARD.len() && AWKWARD[at].to_bits() != value.to_bits() {
        at += 1;
    }
    when(at < AWKWARD.len(), at as u64)
}

pairs! {
    /// Several codes give one value.
    shifted: u32 = |value| {
        let places = value.trailing_zeros() % 8;
        super::when(value >> places < 8, (places << 3 | value >> places) as u64)
    }, |code| Some((code as u32 & 7) << (code >> 3));
    zigzag: i32 = |value| super::when(-16 <= value && value < 16, (value << 1 ^ value >> 31) as u64),
        |code| Some((code >> 1) as i32 ^ -(code as i32 & 1));
    gray: u8 = |value| Some((value ^ value >> 1) as u64), |code| {
        let code = code ^ code >> 1;
        let code = code ^ code >> 2;
        Some((code ^ code >> 4) as u8)
    };
    power: u64 = |value| super::when(value.is_power_of_two(), value.trailing_zeros() as u64),
        |code| 1_u64.checked_shl(code as u32);
    rotated: i64 = |value| Some(value.rotate_left(7) as u64), |code| Some(code.rotate_right(7) as i64);
    /// It gives codes that the way back refuses.
    reserved: u8 = |value| super::when(value < 8, value as u64 ^ 1), |code| super::when(code % 4 != 1, code as u8 ^ 1);
    quarters: f64 = |value| {
        let count = (value * 4.0) as i8;
        super::when(-8 <= count && count < 8 && count as f64 == value * 4.0, count as u64 & 15)
    }, |code| Some(((code << 4) as i8 >> 4) as f64 / 4.0);
    awkward: f64 = |value| super::awkward_code(value),
        |code| if code < 10 { Some(super::AWKWARD[code as usize]) } else { None };
    single: f64 = |value| Some((value as f32).to_bits() as u64), |code| Some(f32::from_bits(code as u32) as f64);

    too_wide: u8 = |value| Some(3 * value as u64), |code| Some((code / 3) as u8);
    lossy: i32 = |value| Some(value as u64 >> 1 & 15), |code| Some(2 * code as i32);
    skewed: u8 = |value| Some(value as u64 & 15), |code| Some(code as u8 + (code > 2) as u8);
    rounded: f64 = |value| Some(value as u64), |code| Some(code as f64);
}
