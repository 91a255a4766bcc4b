//! Cuts text into labels and statements, and leaves out the comments.

use std::ops::Range;

use isa_core::text::{Notation, SpecifierStyle};

use crate::dialect::Conventions;
use crate::text::lex::{continues_name, count_lines, is_name_byte, quoted_len};
use crate::text::search;
use crate::text::source::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, without its colon.
    Label,
    /// A statement that can only be an instruction or the call of a macro, and needs no more care.
    Plain,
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
    /// The first byte of a comment, and the separator. A line feed stands for one that the dialect lacks.
    enders: [u8; 2],
    /// The specifiers, if they are written between colons.
    specifiers: &'static [&'static str],
}

impl Scanner {
    pub fn new(conventions: Conventions, notation: &Notation) -> Self {
        let enders = [conventions.comment.bytes().next(), conventions.separator].map(|byte| byte.unwrap_or(b'\n'));
        let specifiers = if notation.specifier_style == SpecifierStyle::Colon { notation.specifiers } else { &[] };
        Self { conventions, enders, specifiers }
    }

    /// Whether `rest`, which follows a colon, is the rest of a specifier.
    fn ends_specifier(&self, rest: &[u8]) -> bool {
        let is_next = |name: &&str| {
            rest.get(name.len()) == Some(&b':') && rest[..name.len()].eq_ignore_ascii_case(name.as_bytes())
        };
        self.specifiers.iter().any(is_next)
    }

    /// Whether the byte may end a statement or needs a closer look.
    #[inline(always)]
    fn is_special(&self, byte: u8) -> bool {
        let [comment, separator] = self.enders;
        [b'\n', b'"', b'\'', b'/', b'.', comment, separator].iter().fold(false, |any, other| any | (byte == *other))
    }

    fn starts_line_comment(&self, rest: &[u8]) -> bool {
        let comment = self.conventions.comment.as_bytes();
        rest.starts_with(b"//") || (!comment.is_empty() && rest.first() == comment.first() && rest.starts_with(comment))
    }

    /// Takes the next token off the front of `rest`, a span of `text`.
    #[inline(always)]
    pub fn next(&self, text: &str, rest: &mut Span) -> Option<Token> {
        let (bytes, at) = (&text.as_bytes()[..rest.end as usize], rest.start as usize);
        // Most lines are a tab and an instruction, with nothing in it that needs a closer look.
        if let [b'\n', b'\t', b'a'..=b'z', ..] = bytes[at..] {
            let end = search::forward(bytes, at + 2, |byte| self.is_special(byte) | (byte == b':') | (byte == b'='));
            if let [b'!'..=b'~', b'\n', ..] = bytes[end - 1..] {
                (rest.start, rest.line) = (end as u32, rest.line + 1);
                return Some(Token {
                    kind: Kind::Plain,
                    span: Span { start: at as u32 + 2, end: end as u32, ..*rest },
                });
            }
        }
        self.any_token(bytes, rest)
    }

    #[inline(never)]
    fn any_token(&self, bytes: &[u8], rest: &mut Span) -> Option<Token> {
        let mut at = rest.start as usize;
        let (kind, range, next) = loop {
            let Some(&byte) = bytes.get(at) else {
                rest.start = rest.end;
                return None;
            };
            match byte {
                b' ' => at = search::forward(bytes, at, |byte| byte != b' '),
                b'\t' | b'\r' | 0x0c => at += 1,
                b'\n' => (at, rest.line) = (at + 1 + usize::from(bytes.get(at + 1) == Some(&b'\t')), rest.line + 1),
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

    #[inline(always)]
    fn label_or_statement(&self, bytes: &[u8], start: usize) -> (Kind, Range<usize>, usize) {
        let end = match bytes[start] {
            b'"' => start + quoted_len(&bytes[start..]),
            _ => search::forward(bytes, start, |byte| !continues_name(byte) & byte.is_ascii()),
        };
        let next = end + bytes[end..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let after = bytes.get(next).copied().unwrap_or(b'\n');
        // In `push :lo:name`, the colon ends no label.
        if after == b':' && end > start && (next == end || !self.ends_specifier(&bytes[next + 1..])) {
            return (Kind::Label, start..end, next + 1);
        }
        // A word of one byte may be `.`, which `statement` has to see.
        let (mut kind, range, next) = self.statement(bytes, start, if end > start + 1 { next } else { start });
        let may_assign = matches!(after, b'=' | b'\r' | 0x0c);
        if kind == (Kind::Statement { commented: false, here: false }) && bytes[start] != b'.' && !may_assign {
            kind = Kind::Plain;
        }
        (kind, range, next)
    }

    /// Finds the end of the statement at `start`, which is known to go on up to `at`.
    #[inline(always)]
    fn statement(&self, bytes: &[u8], start: usize, mut at: usize) -> (Kind, Range<usize>, usize) {
        let (mut commented, mut here) = (false, false);
        loop {
            at = search::forward(bytes, at, |byte| self.is_special(byte));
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
        let padded = if bytes[..at].ends_with(b" ") { search::backward(&bytes[..at], |byte| byte != b' ') } else { at };
        (Kind::Statement { commented, here }, start..start + bytes[start..padded.max(start)].trim_ascii_end().len(), at)
    }
}

fn line_end(bytes: &[u8], at: usize) -> usize {
    search::forward(bytes, at, |byte| byte == b'\n')
}

fn block_comment_end(bytes: &[u8], at: usize) -> Option<usize> {
    memchr::memmem::find(&bytes[at + 2..], b"*/").map(|length| at + length + 4)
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

/// Whether a label comes right before the statement that starts at `at`.
pub(crate) fn is_labelled(text: &str, at: u32) -> bool {
    text[..at as usize].trim_end_matches([' ', '\t']).ends_with(':')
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
