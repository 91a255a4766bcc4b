//! Keeps the input from driving the terminal.

use std::borrow::Cow;
use std::fmt::Write;

/// Control characters, and the invisible ones that hide or reorder text.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// As `all`, but with no early exit, so that many bytes are tested at once.
#[inline]
pub fn all_bytes(text: &str, test: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(true, |all, byte| all & test(byte))
}

/// The text with each unsafe character spelled out. Tabs are kept.
pub fn printable(text: &str) -> Cow<'_, str> {
    if all_bytes(text, |byte| matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let _ = match isa_asm::escaped_byte(character) {
            Some(byte) => write!(shown, "\\x{byte:02x}"),
            None if character != '\t' && is_unsafe(character) => write!(shown, "{}", character.escape_default()),
            None => shown.write_char(character),
        };
    }
    Cow::Owned(shown)
}

/// Appends two lower-case digits for each byte.
#[inline]
pub fn hex(out: &mut Vec<u8>, bytes: &[u8]) {
    for byte in bytes {
        out.extend_from_slice(&digits(*byte));
    }
}

/// The two hex digits of `byte`.
#[inline]
pub fn digits(byte: u8) -> [u8; 2] {
    static TABLE: [[u8; 2]; 256] = {
        let (mut table, digit, mut at) = ([[0; 2]; 256], b"0123456789abcdef", 0);
        while at < table.len() {
            table[at] = [digit[at >> 4], digit[at & 15]];
            at += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
