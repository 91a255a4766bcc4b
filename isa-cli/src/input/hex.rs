//! A line of hex bytes, as people and tools write it: `13051000`, `13 05 10 00` or `[0x13,0x05,0x10,0x00]`.

use std::ops::Range;

pub struct BadHex {
    pub span: Range<usize>,
    pub message: &'static str,
}

/// The line without its comment.
pub fn content(line: &str) -> &str {
    let end = line.find(['#', ';']).unwrap_or(line.len());
    line[..end].split("//").next().unwrap_or_default().trim_end()
}

/// Replaces `bytes` with those of the line, which are none if it is blank.
pub fn parse(line: &str, bytes: &mut Vec<u8>) -> Result<(), BadHex> {
    bytes.clear();
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '[' | ']' | '{' | '}' | '"');
    for word in content(line).split(is_separator).flat_map(|word| word.split("\\x")).filter(|word| !word.is_empty()) {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        let bad = |message| BadHex { span: start..start + word.len(), message };
        let digits = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(bad("expected hex digits"));
        }
        // `0x5` is plainly one byte; a bare odd digit is more likely to have lost its neighbour.
        if digits.len() % 2 == 1 && (digits.len() > 1 || digits.len() == word.len()) {
            return Err(bad("an odd number of hex digits is not a whole number of bytes"));
        }
        let value = |digit: &u8| char::from(*digit).to_digit(16).unwrap_or(0) as u8;
        bytes.extend(
            digits.as_bytes().chunks(2).map(|pair| pair.iter().fold(0, |byte, digit| byte << 4 | value(digit))),
        );
    }
    Ok(())
}

/// Whether the first line with any content is hex, and could not be a mnemonic such as `fadd`.
pub fn looks_like(text: &str) -> bool {
    let first = text.lines().map(content).find(|line| !line.is_empty()).unwrap_or_default();
    let word = first.split_whitespace().next().unwrap_or_default();
    let is_byte = word.len() == 2 && word.len() < first.trim_start().len();
    (is_byte || word.bytes().any(|byte| byte.is_ascii_digit())) && parse(first, &mut Vec::new()).is_ok()
}
