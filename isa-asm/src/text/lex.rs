//! The small pieces that directives are made of: names, lists and strings.

use super::encoding::escaped_byte;
use super::fault::Fault;

/// As [`is_name_byte`], by arithmetic, for a [`search`](super::search).
#[inline(always)]
pub(crate) const fn continues_name(byte: u8) -> bool {
    let (letter, digit) = ((byte | 0x20).wrapping_sub(b'a') < 26, byte.wrapping_sub(b'0') < 10);
    letter | digit | (byte == b'_') | (byte == b'.') | (byte == b'$')
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    // A table, because a name mixes these kinds in a way that defeats branch prediction.
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = continues_name(byte);
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// Splits off the leading name or number, and drops the space after it.
pub(crate) fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.bytes().position(|byte| !is_name_byte(byte)).unwrap_or(text.len()));
    (word, rest.trim_ascii_start())
}

/// The length of the string or character constant that `bytes` starts with. An unclosed string ends with its line.
/// Anything else has length 1.
#[inline]
pub(crate) fn quoted_len(bytes: &[u8]) -> usize {
    if matches!(bytes, [b'"' | b'\'', ..]) { constant_len(bytes) } else { 1 }
}

fn constant_len(bytes: &[u8]) -> usize {
    match bytes {
        [b'\'', b'\\', c, b'\'', ..] if *c != b'\n' => 4,
        [b'\'', c, b'\'', ..] if *c != b'\n' => 3,
        [b'"', ..] => {
            let mut at = 1;
            while let Some(step) = memchr::memchr3(b'"', b'\\', b'\n', &bytes[at..]) {
                at += step;
                match bytes[at..] {
                    [b'"', ..] => return at + 1,
                    [b'\n', ..] => return at,
                    [_] | [_, b'\n', ..] => at += 1,
                    _ => at += 2,
                }
            }
            bytes.len()
        }
        _ => 1,
    }
}

/// The items of a list, split at the commas outside brackets and strings. An empty text has none.
pub(crate) fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text).filter(|text| !text.is_empty());
    std::iter::from_fn(move || {
        let text = rest?;
        let (mut at, mut depth) = (0, 0usize);
        while let Some(byte) = text.as_bytes().get(at) {
            match byte {
                b',' if depth == 0 => break,
                b'(' | b'[' => depth += 1,
                b')' | b']' => depth = depth.saturating_sub(1),
                _ => {}
            }
            at += quoted_len(&text.as_bytes()[at..]);
        }
        rest = text.get(at + 1..);
        Some(text[..at].trim_ascii())
    })
}

/// A list of at most `N` items, padded with empty ones.
pub(crate) fn operands<const N: usize>(text: &str) -> Result<[&str; N], Fault> {
    let mut list = split_list(text);
    let items = std::array::from_fn(|_| list.next().unwrap_or(&text[text.len()..]));
    match list.next() {
        Some(extra) => Err(Fault::syntax(format!("this directive takes at most {N} operands")).at(extra)),
        None if text.ends_with(',') => {
            Err(Fault::syntax("expected an operand after the comma").at(&text[text.len() - 1..]))
        }
        None => Ok(items),
    }
}

/// Refuses any operand.
pub(crate) fn nothing(operands: &str) -> Result<(), Fault> {
    if operands.is_empty() { Ok(()) } else { Err(Fault::syntax("expected the end of the statement").at(operands)) }
}

/// Splits off a leading string constant or else a word, and drops the space after it.
pub(crate) fn split_token(text: &str) -> (&str, &str) {
    let length = match text.starts_with('"') {
        true => quoted_len(text.as_bytes()),
        false => text.bytes().position(|byte| byte.is_ascii() && !is_name_byte(byte)).unwrap_or(text.len()),
    };
    (&text[..length], text[length..].trim_ascii_start())
}

pub(crate) fn count_lines(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

/// The text inside the quotes, if it has them.
pub(crate) fn unquote(text: &str) -> &str {
    text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(text)
}

/// A symbol's name, which may be quoted.
pub(crate) fn name(text: &str) -> Result<&str, Fault> {
    let is_letter = |c: char| if c.is_ascii() { is_name_byte(c as u8) } else { c.is_alphanumeric() };
    let plain = text.starts_with(|c: char| !c.is_ascii_digit()) && text != "." && text.chars().all(is_letter);
    if plain || unquote(text).len() < text.len() && quoted_len(text.as_bytes()) == text.len() {
        return Ok(unquote(text));
    }
    Err(Fault::syntax("expected a name").at(text))
}

/// Appends the bytes of one or more adjacent string constants. Gives an escape that only the GNU assembler has, if any.
pub(crate) fn unescape<'a>(mut text: &'a str, bytes: &mut Vec<u8>) -> Result<Option<&'a str>, Fault> {
    bytes.try_reserve(text.len()).map_err(Fault::out_of_memory)?;
    let mut unusual = None;
    loop {
        let Some(body) = text.strip_prefix('"') else {
            return Err(Fault::syntax("expected a string in double quotes").at(text));
        };
        let mut characters = body.chars();
        loop {
            match characters.next() {
                None => return Err(Fault::syntax("this string has no closing quote").at(text)),
                Some('"') => break,
                Some('\\') => {
                    let (byte, rest) = escape(characters.as_str())?;
                    unusual = unusual.or(characters.as_str().get(..1).filter(|it| matches!(*it, "v" | "'")));
                    bytes.push(byte);
                    characters = rest.chars();
                }
                Some(other) => match escaped_byte(other) {
                    Some(byte) => bytes.push(byte),
                    None => bytes.extend_from_slice(other.encode_utf8(&mut [0; 4]).as_bytes()),
                },
            }
        }
        text = characters.as_str().trim_ascii_start();
        if text.is_empty() {
            return Ok(unusual);
        }
    }
}

/// A string constant as text.
pub(crate) fn string(text: &str) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    unescape(text, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Reads what follows a backslash.
fn escape(text: &str) -> Result<(u8, &str), Fault> {
    let number = |skip: usize, radix: u32, most: usize| {
        let end = skip + text[skip..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
        // Of hexadecimal digits, the last two count.
        let start = if radix == 16 { end.saturating_sub(2).max(skip) } else { skip };
        match u8::from_str_radix(&text[start..end], radix) {
            Ok(byte) => Ok((byte, &text[end..])),
            Err(_) => Err(Fault::syntax("this escape is not a byte, 0 to 255").at(&text[..end])),
        }
    };
    let byte = match text.bytes().next() {
        Some(b'x' | b'X') => return number(1, 16, usize::MAX),
        Some(b'0'..=b'7') => return number(0, 8, 3),
        Some(b'b') => 8,
        Some(b't') => b'\t',
        Some(b'n') => b'\n',
        Some(b'v') => 11,
        Some(b'f') => 12,
        Some(b'r') => b'\r',
        Some(plain @ (b'"' | b'\'' | b'\\')) => plain,
        _ => {
            let unknown = &text[..text.chars().next().map_or(0, char::len_utf8)];
            return Err(Fault::syntax(r#"unknown escape; there are \b \t \n \v \f \r \" \\, octal and \x"#).at(unknown));
        }
    };
    Ok((byte, &text[1..]))
}
