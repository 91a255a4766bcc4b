//! Turns the bytes of a text file into a string.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// Bytes that are not UTF-8 become private-use characters from here on, so that `.ascii` can give them back.
const ESCAPED_BYTES: u32 = 0x10_fe00;

/// The bytes are not a text file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotText {
    /// There is a zero byte at this offset of the text.
    ZeroByte(usize),
    /// It has the byte order mark of UTF-16, and a character that is cut short.
    Truncated,
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroByte(offset) => write!(
                f,
                "it has a zero byte at offset {offset}; if it is text in UTF-32, or in UTF-16 with no byte order mark, \
                 save it as UTF-8"
            ),
            Self::Truncated => f.write_str("it starts as UTF-16 text, but has a broken character; save it as UTF-8"),
        }
    }
}

impl std::error::Error for NotText {}

/// Decodes UTF-16 if a byte order mark says so, and otherwise UTF-8. Drops the mark, and ends every line with `\n` alone.
///
/// Bytes that are not UTF-8, as in a Latin-1 comment, become characters that [`escaped_byte`] maps back.
///
/// ```
/// assert_eq!(isa_asm::decode_text(b"\xff\xfen\0o\0p\0\r\0\n\0".to_vec()).unwrap(), "nop\n");
/// ```
///
/// # Errors
/// If the bytes are binary data, or text in another wide encoding.
pub fn decode_text(mut bytes: Vec<u8>) -> Result<String, NotText> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => drop(bytes.drain(..mark)),
        Some((encoding, mark)) => {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
            bytes = text.ok_or(NotText::Truncated)?.into_owned().into_bytes();
        }
        None => {}
    }
    // The characters that stand for bytes start with the last of these.
    let is_plain = memchr::memchr3(0, b'\r', 0xf4, &bytes).is_none();
    if !is_plain {
        // Compilers put a lone one in a comment on a byte of debug information.
        let first_line = memchr::memchr(b'\n', &bytes).unwrap_or(bytes.len());
        let is_binary = |at: &usize| *at < first_line || bytes[at + 1..].iter().take(3).any(|byte| *byte == 0);
        memchr::memchr_iter(0, &bytes).find(is_binary).map_or(Ok(()), |offset| Err(NotText::ZeroByte(offset)))?;
        end_lines(&mut bytes, &mut |_, _| {});
    }
    // DOS ended a file with this.
    bytes.pop_if(|last| *last == 0x1a);
    Ok(match String::from_utf8(bytes) {
        Ok(text) if is_plain || !text.contains(|it| escaped_byte(it).is_some()) => text,
        Ok(text) => escape(text.as_bytes()),
        Err(error) => escape(error.as_bytes()),
    })
}

/// A file that [`decode_text`] takes, with its own line ends, to change and to encode again.
pub(crate) struct Original<'a> {
    mark: &'a [u8],
    encoding: &'static Encoding,
    text: Cow<'a, [u8]>,
}

impl<'a> Original<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, rest) = bytes.split_at(mark);
        let decoded = || encoding.decode_without_bom_handling(rest).0.into_owned().into_bytes().into();
        Self { mark, encoding, text: if encoding == UTF_8 { rest.into() } else { decoded() } }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Each line of the text, without its end.
    pub fn lines(&self) -> Vec<Range<usize>> {
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        end_lines(&mut self.text.to_vec(), &mut |byte, at| {
            if byte == b'\n' {
                lines.push(std::mem::replace(&mut start, at + 1)..end);
            }
            end = at + 1;
        });
        lines.push(start..self.text.len());
        lines
    }

    /// A changed text, as the file had it.
    pub fn encode(&self, text: Vec<u8>) -> Vec<u8> {
        if self.encoding == UTF_8 {
            return [self.mark, &text].concat();
        }
        let bytes = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        self.mark.iter().copied().chain(String::from_utf8_lossy(&text).encode_utf16().flat_map(bytes)).collect()
    }
}

/// The byte of the file that [`decode_text`] replaced with this character, if it is such a one.
#[must_use]
pub fn escaped_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(ESCAPED_BYTES)?).ok()
}

/// A carriage return before a line feed goes. Any other ends a line, unless it is a byte of a string.
/// `keeps` hears of each byte that stays, and of where that was.
fn end_lines(bytes: &mut Vec<u8>, keeps: &mut impl FnMut(u8, usize)) {
    // A file without line feeds has no way to tell such a byte from the end of a line.
    let (keeps_strings, mut kept, mut at) = (bytes.contains(&b'\n'), 0, 0);
    let (mut string_end, mut returns_end) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        if byte == b'"' && at >= string_end && keeps_strings {
            string_end = at + closed_string(&bytes[at..]).unwrap_or(0);
        } else if byte == b'\r' && at >= returns_end {
            returns_end = at + bytes[at..].iter().take_while(|byte| **byte == b'\r').count();
        }
        if byte != b'\r' || bytes.get(returns_end) != Some(&b'\n') {
            bytes[kept] = if byte == b'\r' && at >= string_end { b'\n' } else { byte };
            keeps(bytes[kept], at);
            kept += 1;
        }
        // An escaped quote opens no string.
        string_end = string_end.max(if byte == b'\\' && bytes.get(at + 1) == Some(&b'"') { at + 2 } else { 0 });
        at += 1;
    }
    bytes.truncate(kept);
}

/// The length of the string that `bytes` starts with, if it is closed before a line feed.
fn closed_string(bytes: &[u8]) -> Option<usize> {
    let mut is_escaped = true;
    let end = bytes.iter().position(|&byte| {
        let ends = byte == b'\n' || byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })?;
    (bytes[end] == b'"').then_some(end + 1)
}

/// Escapes what is not UTF-8, and any character that would be taken for an escape.
fn escape(bytes: &[u8]) -> String {
    let escaped = |byte: &u8| char::from_u32(ESCAPED_BYTES + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match escaped_byte(character) {
                Some(_) => text.extend(character.encode_utf8(&mut [0; 4]).as_bytes().iter().filter_map(escaped)),
                None => text.push(character),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(escaped));
    }
    text
}
