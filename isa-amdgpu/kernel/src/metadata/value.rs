//! The values at the leaves of the metadata.

/// A value that is no map or list, as far as the checks care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// Nothing is written after the key.
    Absent,
    /// A string.
    Text(&'a str),
    /// An integer that is not negative.
    Number(u64),
    /// One that is.
    Negative,
    /// A truth value.
    Flag,
    /// A float, a nil, or bytes.
    Other,
}

impl<'a> Value<'a> {
    /// What `llvm-mc` takes text without a tag for, whether or not it is quoted.
    pub fn guess(text: &'a str) -> Self {
        let number = unsigned(text).map(Self::Number).or_else(|| match unsigned(text.strip_prefix('-')?)? {
            0 => Some(Self::Number(0)),
            size => (size <= i64::MIN.unsigned_abs()).then_some(Self::Negative),
        });
        number.unwrap_or_else(|| match text {
            "true" | "false" => Self::Flag,
            _ if is_float(text) => Self::Other,
            _ => Self::Text(text),
        })
    }

    pub(super) fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

fn unsigned(text: &str) -> Option<u64> {
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', b'o', ..] => (8, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

/// Whether C's `strtod` leaves nothing of it.
fn is_float(text: &str) -> bool {
    let number = text.trim_ascii_start();
    let is_hex = |rest: &str| {
        let (digits, exponent) = rest.split_once(['p', 'P']).unwrap_or((rest, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut all = whole.bytes().chain(fraction.bytes()).peekable();
        all.peek().is_some() && all.all(|digit| digit.is_ascii_hexdigit()) && exponent.parse::<i32>().is_ok()
    };
    let bare = number.strip_prefix(['+', '-']).unwrap_or(number);
    text.is_empty()
        || number.parse::<f64>().is_ok()
        || bare.strip_prefix("0x").or(bare.strip_prefix("0X")).is_some_and(is_hex)
}
