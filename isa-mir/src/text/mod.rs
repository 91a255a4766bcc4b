//! The text of LLVM's formats, split into borrowed pieces. Nothing here knows an architecture.

pub(crate) mod cursor;
pub(crate) mod header;
pub(crate) mod line;
pub(crate) mod log;
pub(crate) mod module;
pub(crate) mod operand;
pub(crate) mod yaml;

/// Text that could not be read: where, and what was due there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Malformed<'a> {
    pub at: &'a str,
    pub expected: &'static str,
}

/// The lines of `text`, without their endings or trailing blanks.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = match memchr::memchr(b'\n', rest.as_bytes()) {
            Some(end) => (&rest[..end], &rest[end + 1..]),
            None => rest.split_at(rest.len()),
        };
        rest = after;
        Some(line.trim_ascii_end())
    })
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr()).min(whole.len())
}

/// The start of the line that holds byte `at`.
pub(crate) fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |newline| newline + 1)
}

/// The end of the line that holds byte `at`, before its newline.
pub(crate) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// `text` without the quotes round it, if it has any.
pub(crate) fn unquote(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or_else(|| inside('"')).unwrap_or(text)
}
