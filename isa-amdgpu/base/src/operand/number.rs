//! How an operand reads a constant: which are inline, which fit a literal, and what bits a float has.

use core::fmt::{self, Write};

use isa_core::{Choice, Choices, Predicate, Value};

use crate::feature::INV_2PI_INLINE_IMM;

macro_rules! numbers {
    ($($(#[$meta:meta])* $name:ident,)*) => {
        /// The kind of number in an operand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Number { $($(#[$meta])* $name,)* }

        impl Number {
            /// Each, at the place of its discriminant.
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

numbers! {
    /// A 16-bit integer.
    Int16,
    /// A 32-bit integer.
    Int32,
    /// A 64-bit integer. A literal holds 32 bits of it.
    Int64,
    /// A half-precision float.
    F16,
    /// A bfloat16.
    BF16,
    /// A single-precision float.
    F32,
    /// A double-precision float. A literal holds its high half.
    F64,
    /// Two 16-bit integers.
    PkInt16,
    /// Two half-precision floats. A float constant is the low one.
    PkF16,
    /// Two bfloat16. A float constant is the low one.
    PkBF16,
}

/// The code that says that a literal follows.
pub(super) const LITERAL_CODE: i64 = 255;

/// A binary floating-point format.
#[derive(Clone, Copy)]
struct Float {
    exponent: u32,
    fraction: u32,
    /// The bits that the hardware gives 1/(2π).
    inverse_two_pi: i64,
}

impl Float {
    const fn bias(self) -> i64 {
        (1 << (self.exponent - 1)) - 1
    }

    const fn sign(self) -> i64 {
        1 << (self.exponent + self.fraction)
    }

    /// The bits of 0.5. Those of 1, 2 and 4 follow in steps of the exponent.
    const fn half(self) -> i64 {
        (self.bias() - 1) << self.fraction
    }

    /// Rounds to the nearest, ties to even. `None` if that overflows, or loses bits below the normal range.
    const fn round(self, float: f64) -> Option<i64> {
        let bits = float.to_bits() as i64;
        if self.fraction == 52 {
            return Some(bits);
        }
        let sign = if bits < 0 { self.sign() } else { 0 };
        let infinity = ((1 << self.exponent) - 1) << self.fraction;
        if float == 0.0 || !float.is_finite() {
            let quiet = (float.is_nan() as i64) << (self.fraction - 1);
            return Some(if float == 0.0 { sign } else { sign | infinity | quiet });
        }
        let exponent = (bits >> 52 & 0x7ff) - 1023 + self.bias();
        let significand = bits & ((1 << 52) - 1) | 1 << 52;
        let dropped = 52 - self.fraction as i64 + if exponent < 1 { 1 - exponent } else { 0 };
        if dropped > 53 {
            return None;
        }
        let (kept, rest, tie) = (significand >> dropped, significand & ((1 << dropped) - 1), 1 << (dropped - 1));
        let kept = kept + (rest > tie || rest == tie && kept & 1 == 1) as i64;
        // The leading one of `kept` adds the last 1 to the exponent.
        let magnitude = kept + if exponent < 1 { 0 } else { (exponent - 1) << self.fraction };
        if magnitude >= infinity || magnitude >> self.fraction == 0 && rest != 0 {
            None
        } else {
            Some(sign | magnitude)
        }
    }
}

/// Room for a float in scientific notation.
#[derive(Default)]
struct Digits {
    bytes: [u8; 32],
    len: usize,
}

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes.get_mut(self.len..self.len + text.len()).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

impl Number {
    /// The size of a constant.
    pub const fn bits(self) -> u32 {
        match self {
            Self::Int16 | Self::F16 | Self::BF16 => 16,
            Self::Int64 | Self::F64 => 64,
            _ => 32,
        }
    }

    /// Whether it is a float, or a pair of them.
    pub const fn is_float(self) -> bool {
        !matches!(self, Self::Int16 | Self::Int32 | Self::Int64 | Self::PkInt16)
    }

    /// The format of a float constant. Integers take one too.
    const fn float(self) -> Float {
        match self {
            Self::F16 | Self::PkF16 => Float { exponent: 5, fraction: 10, inverse_two_pi: 0x3118 },
            Self::BF16 | Self::PkBF16 => Float { exponent: 8, fraction: 7, inverse_two_pi: 0x3e22 },
            Self::Int64 | Self::F64 => Float { exponent: 11, fraction: 52, inverse_two_pi: 0x3fc4_5f30_6dc9_c882 },
            _ => Float { exponent: 8, fraction: 23, inverse_two_pi: 0x3e22_f983 },
        }
    }

    /// The constant that stands for `float`, rounded to the nearest. One that overflows or underflows stays a float,
    /// and fails to verify.
    pub const fn constant(self, float: f64) -> Value {
        let format = self.float();
        // 1/(2π) is written with eight digits, and the bfloat16 one is not even the nearest.
        if float as f32 == 0.159_154_94 && (self.bits() < 64 || float == 0.5 * core::f64::consts::FRAC_1_PI) {
            return Value::from_int(format.inverse_two_pi);
        }
        match format.round(float) {
            // The literal of a 64-bit integer is its low half, and that of a 16-bit one is too narrow.
            Some(bits) if matches!(self, Self::Int16 | Self::Int64) && !self.is_inline(bits) => {
                Value::from_float(float)
            }
            Some(bits) => Value::from_int(bits),
            None => Value::from_float(float),
        }
    }

    /// The float of the fewest digits that has these bits, if they are likely to have been written as one.
    pub(super) fn short_float(self, int: i64) -> Option<f64> {
        let (format, bits) = (self.float(), self.unsigned(int));
        let (magnitude, fraction) = (bits & !format.sign(), bits & ((1 << format.fraction) - 1));
        let exponent = magnitude >> format.fraction;
        // Small integers are subnormal, and small negative ones are no number.
        if !(1..=2 * format.bias()).contains(&exponent) {
            return None;
        }
        let widened = (exponent - format.bias() + 1023) << 52 | fraction << (52 - format.fraction);
        let exact = f64::from_bits(widened as u64) * if magnitude == bits { 1.0 } else { -1.0 };
        let rounded = |digits: usize| {
            let mut text = Digits::default();
            write!(text, "{exact:.digits$e}").ok()?;
            str::from_utf8(&text.bytes[..text.len]).ok()?.parse::<f64>().ok()
        };
        let is_likely = |float: &f64| self.is_float() || (1e-6..1e9).contains(&float.abs());
        let digits = 0..if self.is_float() { 17 } else { 5 };
        digits.filter_map(rounded).find(|float| format.round(*float) == Some(bits)).filter(is_likely)
    }

    /// The bit that negation flips.
    pub(super) const fn sign_bit(self) -> i64 {
        self.float().sign()
    }

    /// Whether a constant may be given with its top bit as a sign, or not, to the same effect.
    const fn wraps(self) -> bool {
        !matches!(self, Self::Int16 | Self::Int64 | Self::F64)
    }

    /// `int` without a sign, if it fits.
    pub(super) const fn unsigned(self, int: i64) -> i64 {
        if self.bits() < 64 && int < 0 && int >= -1 << (self.bits() - 1) { int + (1 << self.bits()) } else { int }
    }

    /// The inline integer that has these bits.
    pub(crate) const fn inline_integer(self, int: i64) -> Option<i64> {
        let signed = if self.wraps() && int >> (self.bits() - 1) == 1 { int - (1 << self.bits()) } else { int };
        if -16 <= signed && signed <= 64 { Some(signed) } else { None }
    }

    /// How the inline float that has these bits is written.
    pub(crate) const fn inline_float(self, int: i64) -> Option<&'static str> {
        let (format, bits) = (self.float(), if matches!(self, Self::Int16) { int } else { self.unsigned(int) });
        if bits == format.inverse_two_pi {
            return Some(if self.bits() == 64 { "0.15915494309189532" } else { "0.15915494" });
        }
        let distance = (bits & !format.sign()).wrapping_sub(format.half());
        if distance & !(3 << format.fraction) != 0 {
            return None;
        }
        let names =
            if bits & format.sign() == 0 { ["0.5", "1.0", "2.0", "4.0"] } else { ["-0.5", "-1.0", "-2.0", "-4.0"] };
        Some(names[(distance >> format.fraction) as usize])
    }

    /// Whether these bits are an inline constant, on the processors that have 1/(2π).
    pub const fn is_inline(self, int: i64) -> bool {
        self.inline_integer(int).is_some() || self.inline_float(int).is_some()
    }

    /// Appends the inline constants, whose codes count from `base`.
    pub(super) const fn inline_choices(self, mut list: Choices, base: i64, when: Predicate) -> Choices {
        let format = self.float();
        let negative = format.half() | format.sign();
        list = list.extend(&[
            Choice::integers(0, 64).code(base + 128).when(when),
            Choice::integers(-16, -1).code(base + 193).descending().when(when),
            powers(format, format.half(), base + 240).when(when),
            powers(format, negative, base + 241).when(when),
            Choice::integer(format.inverse_two_pi).code(base + 248).when(when).when(INV_2PI_INLINE_IMM.predicate()),
        ]);
        if self.wraps() {
            let span = 1 << self.bits();
            list = list.push(Choice::integers(span - 16, span - 1).code(base + 193).descending().synonym().when(when));
            if format.sign() == span / 2 {
                list = list.push(powers(format, negative - span, base + 241).synonym().when(when));
            }
        }
        list
    }

    /// Appends the inline constants of a pair of 16-bit floats, for an operation that puts a float in both halves.
    #[doc(hidden)]
    pub const fn repeated_inline_choices(self, mut list: Choices, when: Predicate) -> Choices {
        let format = self.float();
        list = list.extend(&[
            Choice::integers(0, 64).code(128).when(when),
            Choice::integers(-16, -1).code(193).descending().when(when),
            Choice::integers(0xffff_fff0, 0xffff_ffff).code(193).descending().synonym().when(when),
            Choice::integer(format.inverse_two_pi * 0x1_0001).code(248).when(when),
        ]);
        let mut power = 0;
        while power < 4 {
            let (half, code) = (format.half() + (power << format.fraction), 240 + 2 * power);
            let negative = (half | format.sign()) * 0x1_0001;
            list = list.extend(&[
                Choice::integer(half * 0x1_0001).code(code).when(when),
                Choice::integer(negative).code(code + 1).when(when),
                Choice::integer(negative - (1 << 32)).code(code + 1).synonym().when(when),
            ]);
            power += 1;
        }
        list
    }

    /// The constants that fit a literal.
    pub const fn literal(self) -> Choice {
        match self {
            Self::F64 => Choice::integers(i64::MIN, 0x7fff_ffff << 32).align(1 << 32).trailing(LITERAL_CODE, 4).dense(),
            Self::Int16 | Self::F16 | Self::BF16 => {
                Choice::integers(-0x8000, 0xffff).trailing(LITERAL_CODE, 4).synonym()
            }
            _ => Choice::integers(-0x8000_0000, 0xffff_ffff).trailing(LITERAL_CODE, 4).synonym(),
        }
    }
}

/// The four powers of two from the float `first` on. They take every second code, since the signs alternate.
const fn powers(format: Float, first: i64, code: i64) -> Choice {
    let step = 1 << format.fraction;
    Choice::integers(first, first + 3 * step as i64).code(code).align(step / 2).dense().align(step)
}
