//! Finds the machine functions in the output of `-print-after-all`, `-print-after` or a verifier failure.

use memchr::memmem;

use super::{line_end, line_start};

pub(crate) const OPENING: &str = "# Machine code for function ";
const CLOSING: &str = "# End machine code for function";

/// One function, as one pass left it.
#[derive(Clone, Copy)]
pub(crate) struct Dump<'a> {
    pub name: &'a str,
    pub properties: &'a str,
    /// What stands before each line, in a log that went through another program.
    pub prefix: &'a str,
    pub pass: Option<&'a str>,
    pub body: &'a str,
    /// Whether the closing line is there.
    pub complete: bool,
}

pub(crate) fn dumps(text: &str) -> Vec<Dump<'_>> {
    let bytes = text.as_bytes();
    let (opening, closing) = (memmem::Finder::new(OPENING), memmem::Finder::new(CLOSING));
    let mut dumps = Vec::new();
    let mut between = 0;
    let mut next = opening.find(bytes);
    while let Some(at) = next {
        let (start, end) = (line_start(text, at), line_end(text, at));
        next = opening.find(&bytes[end..]).map(|found| end + found);
        let limit = next.map_or(text.len(), |next| line_start(text, next));
        let close = closing.find(&bytes[end..limit]).map(|found| line_start(text, end + found).max(end));
        let title = text[at + OPENING.len()..end].trim_ascii_end();
        let (name, properties) = title.rsplit_once(':').unwrap_or((title, ""));
        let pass = pass(&text[between.min(start)..start], name);
        let body = &text[end..close.unwrap_or(limit)];
        dumps.push(Dump { name, properties, prefix: &text[start..at], pass, body, complete: close.is_some() });
        between = close.unwrap_or(end);
    }
    dumps
}

/// The pass named by the last banner in `before`.
fn pass<'a>(before: &'a str, function: &str) -> Option<&'a str> {
    before.rsplit('\n').find_map(|line| {
        let Some((_, banner)) = line.split_once("*** IR Dump ") else {
            return line.split_once("# After ").map(|(_, pass)| pass.trim_ascii());
        };
        // A dump from before a pass keeps the word, so that the pass is not blamed.
        let banner = banner.strip_prefix("After ").unwrap_or(banner);
        let banner = banner.split_once(" ***").map_or(banner, |(pass, _)| pass).trim_ascii();
        Some(banner.strip_suffix(function).and_then(|rest| rest.strip_suffix(" on ")).unwrap_or(banner))
    })
}

/// `line` without `prefix`. Numbers and runs of blanks match loosely, as timestamps and line numbers change.
pub(crate) fn strip<'a>(line: &'a str, prefix: &str) -> &'a str {
    if let Some(rest) = line.strip_prefix(prefix) {
        return rest;
    }
    let (mut rest, mut pattern) = (line, prefix.trim_ascii());
    while let Some(expected) = pattern.chars().next() {
        rest = rest.trim_ascii_start();
        let is_digit = |c: char| c.is_ascii_digit();
        if is_digit(expected) && rest.starts_with(is_digit) {
            (rest, pattern) = (rest.trim_start_matches(is_digit), pattern.trim_start_matches(is_digit));
        } else if let Some(after) = rest.strip_prefix(expected) {
            (rest, pattern) = (after, &pattern[expected.len_utf8()..]);
        } else {
            return if rest.is_empty() { rest } else { line };
        }
        pattern = pattern.trim_ascii_start();
    }
    rest
}
