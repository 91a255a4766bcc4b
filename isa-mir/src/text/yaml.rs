//! The little of YAML that MIR files use. Nothing recurses, so nesting costs no stack.

use std::borrow::Cow;

use memchr::memmem;

use super::{line_end, lines, offset, unquote};

/// The documents of a file: what follows each `---`, up to the next marker.
pub(crate) fn documents(text: &str) -> Vec<&str> {
    let is_marker = |&at: &usize| text.as_bytes().get(at + 3).is_none_or(u8::is_ascii_whitespace);
    let markers = |marker: &'static str| {
        let first = text.starts_with(&marker[1..]).then_some(0);
        first.into_iter().chain(memmem::find_iter(text.as_bytes(), marker).map(|at| at + 1)).filter(is_marker)
    };
    let mut bounds: Vec<usize> = markers("\n---").chain(markers("\n...")).collect();
    bounds.sort_unstable();
    // The first document needs no marker.
    let starts = std::iter::once(0).chain(bounds.iter().map(|at| at + 3));
    let ends = bounds.iter().copied().chain([text.len()]);
    starts.zip(ends).map(|(start, end)| &text[start..end]).filter(|text| significant(text).next().is_some()).collect()
}

/// The documents of MIR that stand among other output, each from a `---` to a `...`.
pub(crate) fn embedded_documents(text: &str) -> Vec<&str> {
    let is_opened = |document: &&str| text[..offset(text, document)].ends_with("---");
    let is_mir = |document: &&str| scalar(document) == "|" || scalar(document).starts_with("name:");
    documents(text).into_iter().filter(is_opened).filter(is_mir).collect()
}

/// The lines that are neither blank nor comments.
pub(crate) fn significant(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !matches!(line.trim_ascii_start().as_bytes().first(), None | Some(b'#')))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// The entries of a block mapping. A value runs on over the lines that are indented further. A line that is no entry
/// is an error.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Result<(&str, &str), &str>> {
    let mut rest = significant(text).peekable();
    std::iter::from_fn(move || {
        let line = rest.next()?;
        let Some((key, value)) = line.split_once(':') else { return Some(Err(line)) };
        let depth = indentation(line);
        // A sequence's dashes, and a flow collection's last bracket, may stand level with the key.
        let continues = |next: &&str| match next.as_bytes().get(..=depth) {
            Some([before @ .., level]) => {
                before.iter().all(u8::is_ascii_whitespace) && matches!(level, b' ' | b'\t' | b'-' | b']' | b'}')
            }
            _ => false,
        };
        let last = std::iter::from_fn(|| rest.next_if(continues)).last().unwrap_or(line);
        Some(Ok((unquote(key.trim_ascii()), &text[offset(text, value)..offset(text, last) + last.len()])))
    })
}

/// A value that is one word or one quoted string.
pub(crate) fn scalar(value: &str) -> &str {
    let line = significant(value).next().unwrap_or(&value[..0]);
    let whole = line.trim_ascii();
    match unquote(whole) {
        inside if inside.len() < whole.len() => inside,
        _ => unquote(line.split_once(" #").map_or(line, |(value, _)| value).trim_ascii()),
    }
}

/// The bytes that a [`scalar`] stands for.
pub(crate) fn unescaped(value: &str) -> Cow<'_, [u8]> {
    let text = scalar(value);
    match value.trim_ascii_start().as_bytes().first() {
        Some(b'\'') if text.contains("''") => text.replace("''", "'").into_bytes().into(),
        Some(b'"') if text.contains('\\') => {
            let (mut plain, mut rest) = (String::new(), text);
            while let Some((before, (escaped, after))) = rest.split_once('\\').and_then(|(a, b)| Some((a, escape(b)?)))
            {
                plain.extend([before, escaped.encode_utf8(&mut [0; 4])]);
                rest = after;
            }
            (plain + rest).into_bytes().into()
        }
        _ => text.as_bytes().into(),
    }
}

/// The character that the text after a backslash starts with, and the rest.
fn escape(text: &str) -> Option<(char, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    if let Some(at) = "xuU".find(letter) {
        let (digits, rest) = rest.split_at_checked(2 << at)?;
        return Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest));
    }
    let meant = "\0\x07\x08\t\n\x0b\x0c\r\x1b\u{85}\u{a0}\u{2028}\u{2029} \"/\\".chars();
    Some((meant.zip("0abtnvfreN_LP \"/\\".chars()).find(|(_, it)| letter.starts_with(*it))?.0, rest))
}

/// Every `key: scalar` in a value, at any depth and in flow or block style. An item of a sequence has the key of the
/// sequence. The start of an item that is a mapping is given as an empty key.
pub(crate) fn scalars(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut key = "-";
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let first = *bytes.get(at)?;
            at += 1;
            match first {
                b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' | b'}' | b':' => continue,
                b'#' => at = line_end(text, at),
                b'{' => return Some(("", &text[start..at])),
                b'-' if bytes.get(at).is_none_or(u8::is_ascii_whitespace) => return Some(("", &text[start..at])),
                b'\'' | b'"' => {
                    let end = memchr::memchr(first, &bytes[at..]).map_or(bytes.len(), |length| at + length);
                    at = bytes.len().min(end + 1);
                    if bytes.get(at) != Some(&b':') {
                        return Some((key, &text[start + 1..end]));
                    }
                    key = &text[start + 1..end];
                }
                _ => {
                    let ends = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b':' | b']' | b'}');
                    at += bytes[at..].iter().position(ends).unwrap_or(bytes.len() - at);
                    if bytes.get(at) != Some(&b':') {
                        return Some((key, &text[start..at]));
                    }
                    key = &text[start..at];
                }
            }
        }
    })
}
