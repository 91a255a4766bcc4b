//! Cuts text into labels and statements, and leaves out the comments.

use std::ops::Range;

use crate::dialect::Conventions;
use crate::lex::{is_name_byte, quoted_len};
use crate::source::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, without its colon.
    Label,
    Statement {
        /// A `/* */` comment lies inside it.
        commented: bool,
        /// It mentions `.`, the current address.
        here: bool,
    },
    /// A comment that the C preprocessor would have acted on.
    Preprocessor,
    UnclosedComment,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub(crate) struct Scanner {
    conventions: Conventions,
    /// The bytes that may end a statement or need a closer look.
    special: [bool; 256],
}

impl Scanner {
    pub fn new(conventions: Conventions) -> Self {
        let mut special = [false; 256];
        for byte in b"\n\"'/.".iter().chain(conventions.comment.as_bytes().first()).chain(&conventions.separator) {
            special[usize::from(*byte)] = true;
        }
        Self { conventions, special }
    }

    fn starts_line_comment(&self, rest: &[u8]) -> bool {
        let comment = self.conventions.comment.as_bytes();
        rest.starts_with(b"//") || (!comment.is_empty() && rest.first() == comment.first() && rest.starts_with(comment))
    }

    /// Takes the next token off the front of `rest`, a span of `text`.
    pub fn next(&self, text: &str, rest: &mut Span) -> Option<Token> {
        let bytes = &text.as_bytes()[..rest.end as usize];
        let mut at = rest.start as usize;
        let (kind, range, next) = loop {
            // Most lines start with a tab and a letter, and are not worth the jump that the match below takes.
            if let [b'\n', b'\t', first @ b'a'..=b'z', ..] = bytes[at..]
                && !self.special[usize::from(first)]
            {
                rest.line += 1;
                break self.label_or_statement(bytes, at + 2);
            }
            let Some(&byte) = bytes.get(at) else {
                rest.start = rest.end;
                return None;
            };
            match byte {
                b' ' => at += bytes[at..].iter().take_while(|byte| **byte == b' ').count(),
                b'\t' | b'\r' | 0x0c => at += 1,
                b'\n' => (at, rest.line) = (at + 1, rest.line + 1),
                _ if byte == b'#' || self.starts_line_comment(&bytes[at..]) => {
                    let end = line_end(bytes, at);
                    if is_preprocessor(&bytes[at..end]) {
                        break (Kind::Preprocessor, at..end, end);
                    }
                    at = end;
                }
                _ if Some(byte) == self.conventions.separator => at += 1,
                // Joining files leaves their byte order marks at the starts of lines.
                0xef if bytes[at..].starts_with("\u{feff}".as_bytes()) => at += 3,
                _ if bytes[at..].starts_with(b"/*") => match block_comment_end(bytes, at) {
                    Some(end) => (rest.line, at) = (rest.line + count_lines(&bytes[at..end]), end),
                    None => break (Kind::UnclosedComment, at..at + 2, bytes.len()),
                },
                _ => break self.label_or_statement(bytes, at),
            }
        };
        let span = Span { start: range.start as u32, end: range.end as u32, ..*rest };
        if matches!(kind, Kind::Statement { commented: true, .. }) {
            rest.line += count_lines(&bytes[range.start..next]);
        }
        rest.start = next as u32;
        Some(Token { kind, span })
    }

    fn label_or_statement(&self, bytes: &[u8], start: usize) -> (Kind, Range<usize>, usize) {
        let rest = &bytes[start..];
        let length = match rest[0] {
            b'"' => quoted_len(rest),
            _ => rest.iter().take_while(|&&byte| is_name_byte(byte) || !byte.is_ascii()).count(),
        };
        let next = start + length + rest[length..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        match bytes.get(next) {
            Some(b':') if length > 0 => (Kind::Label, start..start + length, next + 1),
            // A word of one byte may be `.`, which `statement` has to see.
            _ => self.statement(bytes, start, if length > 1 { next } else { start }),
        }
    }

    /// Finds the end of the statement at `start`, which is known to go on up to `at`.
    fn statement(&self, bytes: &[u8], start: usize, mut at: usize) -> (Kind, Range<usize>, usize) {
        let (mut commented, mut here) = (false, false);
        loop {
            at += bytes[at..].iter().position(|&byte| self.special[usize::from(byte)]).unwrap_or(bytes.len() - at);
            if bytes.get(at).is_none_or(|byte| *byte == b'\n') {
                break;
            }
            match bytes[at..] {
                [b'.', ..] => {
                    let joined = |at: usize| bytes.get(at).copied().is_some_and(is_name_byte);
                    here |= !joined(at + 1) && !joined(at.wrapping_sub(1));
                    at += 1;
                }
                [b'/', b'*', ..] => match block_comment_end(bytes, at) {
                    Some(end) => (at, commented) = (end, true),
                    None => break,
                },
                [byte, ..] if Some(byte) == self.conventions.separator || self.starts_line_comment(&bytes[at..]) => {
                    break;
                }
                _ => at += quoted_len(&bytes[at..]),
            }
        }
        (Kind::Statement { commented, here }, start..start + bytes[start..at].trim_ascii_end().len(), at)
    }
}

fn line_end(bytes: &[u8], at: usize) -> usize {
    memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |length| at + length)
}

fn block_comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    memchr::memmem::find(&bytes[at + 2..], b"*/").map(|length| at + length + 4)
}

fn count_lines(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

fn is_preprocessor(comment: &[u8]) -> bool {
    // `#if` and `#define` also start sentences, so the word after them must look like a macro's name.
    let names_macro = |rest: &[u8]| {
        let word = rest.trim_ascii_start().split(|&byte| !is_name_byte(byte)).next().unwrap_or_default();
        word == b"defined" || word.contains(&b'_') || !word.iter().any(u8::is_ascii_lowercase)
    };
    let Some(line) = comment.strip_prefix(b"#") else { return false };
    let (word, rest) = line.split_at(line.iter().take_while(|byte| byte.is_ascii_lowercase()).count());
    match word {
        b"ifdef" | b"ifndef" => true,
        b"include" => matches!(rest.trim_ascii_start(), [b'"' | b'<', ..]),
        b"if" | b"define" => names_macro(rest),
        _ => false,
    }
}

/// A statement with a space in place of each `/* */` comment.
pub(crate) fn without_comments(mut statement: &str) -> String {
    let mut clean = String::with_capacity(statement.len());
    while let Some(at) = statement.find(['"', '\'', '/']) {
        let bytes = statement.as_bytes();
        let comment_end = bytes[at..].starts_with(b"/*").then(|| block_comment_end(bytes, at)).flatten();
        let end = comment_end.unwrap_or_else(|| at + quoted_len(&bytes[at..]));
        clean.extend([&statement[..at], if comment_end.is_some() { " " } else { &statement[at..end] }]);
        statement = &statement[end..];
    }
    clean.push_str(statement);
    clean.truncate(clean.trim_ascii_end().len());
    clean
}
