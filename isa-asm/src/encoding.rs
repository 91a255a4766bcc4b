//! Turns the bytes of a text file into a string, however an editor or a shell saved it.

use std::fmt;

/// Bytes that are not UTF-8 become private-use characters from here on, so that `.ascii` can give them back.
const ESCAPED_BYTES: u32 = 0x10_fe00;

/// The bytes are not a text file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotText {
    /// There is a zero byte at this offset.
    ZeroByte(usize),
    /// It starts as UTF-16 or UTF-32 does, and ends within a character.
    Truncated,
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroByte(offset) => write!(f, "it is not text: there is a zero byte at offset {offset}"),
            Self::Truncated => f.write_str("it starts as UTF-16 or UTF-32 text, but ends within a character"),
        }
    }
}

impl std::error::Error for NotText {}

/// Decodes UTF-8, UTF-16 or UTF-32, drops a byte order mark, and ends every line with `\n` alone.
///
/// Bytes that are not UTF-8, as in a Latin-1 comment, become characters that [`escaped_byte`] maps back.
///
/// ```
/// assert_eq!(isa_asm::decode_text(b"\xff\xfen\0o\0p\0\r\0\n\0".to_vec()).unwrap(), "nop\n");
/// ```
///
/// # Errors
/// If the bytes are binary data.
pub fn decode_text(mut bytes: Vec<u8>) -> Result<String, NotText> {
    match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] => bytes = utf32(&bytes, u32::from_le_bytes)?,
        [0, 0, 0xfe, 0xff, ..] => bytes = utf32(&bytes, u32::from_be_bytes)?,
        [0xff, 0xfe, ..] => bytes = utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => bytes = utf16(&bytes, u16::from_be_bytes)?,
        _ if is_unmarked_utf16(&bytes, u16::from_le_bytes) => bytes = utf16(&bytes, u16::from_le_bytes)?,
        _ if is_unmarked_utf16(&bytes, u16::from_be_bytes) => bytes = utf16(&bytes, u16::from_be_bytes)?,
        _ => {}
    }
    let mark = "\u{feff}".as_bytes();
    let marks = bytes.chunks_exact(mark.len()).take_while(|chunk| *chunk == mark).count();
    bytes.drain(..marks * mark.len());
    if memchr::memchr2(0, b'\r', &bytes).is_some() {
        if let Some(offset) = memchr::memchr(0, &bytes) {
            return Err(NotText::ZeroByte(offset));
        }
        normalize_line_ends(&mut bytes);
    }
    // DOS ended a file with this.
    bytes.pop_if(|last| *last == 0x1a);
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| escape_invalid(error.as_bytes())))
}

/// The byte of the file that [`decode_text`] replaced with this character, if it is such a one.
#[must_use]
pub fn escaped_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(ESCAPED_BYTES)?).ok()
}

fn is_unmarked_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let start = bytes.as_chunks().0.iter().take(32);
    let ascii = start.clone().filter(|pair| matches!(unit(**pair), 9..=13 | 32..=126)).count();
    ascii >= 3 && ascii * 4 >= start.len() * 3
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, NotText> {
    let (pairs, []) = bytes.as_chunks() else { return Err(NotText::Truncated) };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    Ok(characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into_bytes())
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<Vec<u8>, NotText> {
    let (words, []) = bytes.as_chunks() else { return Err(NotText::Truncated) };
    let characters = words.iter().map(|word| char::from_u32(unit(*word)).unwrap_or(char::REPLACEMENT_CHARACTER));
    Ok(characters.collect::<String>().into_bytes())
}

/// Any number of carriage returns before a line feed go; one that stands alone ends a line.
fn normalize_line_ends(bytes: &mut Vec<u8>) {
    let (mut kept, mut returns) = (0, 0);
    for at in 0..bytes.len() {
        let byte = bytes[at];
        if byte == b'\r' {
            returns += 1;
            continue;
        }
        if returns > 0 && byte != b'\n' {
            bytes[kept..kept + returns].fill(b'\n');
            kept += returns;
        }
        bytes[kept] = byte;
        (kept, returns) = (kept + 1, 0);
    }
    bytes.truncate(kept);
    bytes.extend((returns > 0).then_some(b'\n'));
}

fn escape_invalid(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(ESCAPED_BYTES + u32::from(byte))));
    }
    text
}
