//! A position in a line of assembly, and the tokens there.

use super::error::Complaint;
use super::follow::Bytes;
use super::{Span, Symbols, SyntaxError};
use crate::key::after;
use crate::{Reg, Target, rules};

/// Reads tokens and expressions from one statement. Every method skips spaces first.
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    pub(super) target: &'a Target,
    pub(super) symbols: &'a mut dyn Symbols,
    /// Whether it takes a trailing comma, a negated flag and a missing `#`, where the notation has those.
    pub(super) is_lenient: bool,
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_word_byte(byte: u8) -> bool {
    // A table, because a word mixes these kinds in a way that defeats branch prediction.
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

impl<'a> Cursor<'a> {
    /// A cursor at the start of `text`, whose names `symbols` resolves.
    pub fn new(text: &'a str, target: &'a Target, symbols: &'a mut dyn Symbols) -> Self {
        Self { text, at: 0, target, symbols, is_lenient: true }
    }

    /// The subtarget.
    pub fn target(&self) -> &'a Target {
        self.target
    }

    /// The offset of the next token.
    #[inline]
    pub fn position(&mut self) -> usize {
        let (bytes, mut at) = (self.text.as_bytes(), self.at);
        while bytes.get(at).is_some_and(|byte| *byte <= b' ' && byte.is_ascii_whitespace()) {
            at += 1;
        }
        self.at = at;
        at
    }

    /// Goes back to an offset that [`position`](Self::position) gave.
    #[inline]
    pub fn rewind(&mut self, position: usize) {
        if self.text.is_char_boundary(position) {
            self.at = position;
        }
    }

    /// The text from the next token on.
    #[inline]
    pub fn rest(&mut self) -> &'a str {
        let at = self.position();
        &self.text[at..]
    }

    /// The text right after the last token, spaces included.
    #[inline]
    pub fn adjacent(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Steps over `bytes` bytes, without skipping spaces.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.rewind(self.at + bytes);
    }

    /// The first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        let at = self.position();
        self.text.as_bytes().get(at).copied()
    }

    /// Whether only spaces are left.
    #[inline]
    pub fn is_done(&mut self) -> bool {
        self.peek().is_none()
    }

    /// Takes `token` if it is next. Case does not matter, and a word must end where `token` does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn eat(&mut self, token: &str) -> bool {
        let next = self.peek();
        match *token.as_bytes() {
            [mark] if !mark.is_ascii_alphanumeric() => {
                self.at += usize::from(next == Some(mark));
                next == Some(mark)
            }
            [first, ..] if next.is_none_or(|next| next | 0x20 != first | 0x20) => false,
            _ => self.eat_word(token),
        }
    }

    fn eat_word(&mut self, token: &str) -> bool {
        let at = self.at;
        let (rest, token) = (&self.text.as_bytes()[at..], token.as_bytes());
        let found = rest.get(..token.len()).is_some_and(|start| start.eq_ignore_ascii_case(token))
            && !(token.last().is_some_and(|last| last.is_ascii_alphanumeric())
                && rest.get(token.len()).is_some_and(|next| is_word_byte(*next)));
        self.at += if found { token.len() } else { 0 };
        found
    }

    /// Takes `token`.
    ///
    /// # Errors
    /// If something else is next.
    #[inline]
    pub fn expect(&mut self, token: &'static str) -> Result<(), SyntaxError> {
        if self.eat(token) { Ok(()) } else { Err(self.complain(Complaint::Token(token))) }
    }

    /// The next word, if there is one: letters, digits, `_`, `.` and `$`, not starting with a digit.
    #[inline]
    pub fn peek_word(&mut self) -> Option<&'a str> {
        self.peek().is_some_and(|first| is_word_byte(first) && !first.is_ascii_digit()).then(|| self.peek_token())
    }

    /// Takes the next word, if there is one.
    #[inline]
    pub fn word(&mut self) -> Option<&'a str> {
        self.peek_word().inspect(|word| self.at += word.len())
    }

    /// The run of word bytes that is next, which may be empty or a number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn peek_token(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(rest.len())]
    }

    /// Takes the longest of `names` that is next, and gives its number. Case does not matter.
    pub fn name(&mut self, names: &[(i64, &str)]) -> Option<i64> {
        self.name_before(names, Bytes::NONE)
    }

    /// As [`name`](Self::name), where one of `adjacent` may follow within the same word.
    pub(super) fn name_before(&mut self, names: &[(i64, &str)], adjacent: Bytes) -> Option<i64> {
        let (rest, mut longest) = (self.rest().as_bytes(), None::<(usize, i64)>);
        for (number, name) in names {
            let name = name.trim_ascii().as_bytes();
            let (Some(last), Some(left)) = (name.last(), after(rest, name)) else { continue };
            let is_cut = left.first().is_some_and(|next| is_word_byte(*next) && !adjacent.has(*next));
            if !(is_cut && last.is_ascii_alphanumeric()) && longest.is_none_or(|(len, _)| len < name.len()) {
                longest = Some((name.len(), *number));
            }
        }
        longest.inspect(|(len, _)| self.at += len).map(|(_, number)| number)
    }

    /// Runs `read` on the text before the first of `stops` that is neither its first byte nor in brackets.
    pub(super) fn before<T>(&mut self, stops: Bytes, read: impl FnOnce(&mut Self) -> T) -> T {
        let (whole, start, mut depth) = (self.text, self.position(), 0_usize);
        let end = whole.bytes().enumerate().skip(start).find(|(at, byte)| {
            depth =
                (depth + usize::from(matches!(byte, b'(' | b'['))).saturating_sub(matches!(byte, b')' | b']').into());
            *at > start && depth == 0 && stops.has(*byte) && whole.is_char_boundary(*at)
        });
        self.text = end.map_or(whole, |(end, _)| &whole[..end]);
        let outcome = read(self);
        self.text = whole;
        outcome
    }

    /// Hides all after the word that the cursor is in, and gives the whole text for [`uncut`](Self::uncut).
    pub(super) fn cut_at_word_end(&mut self) -> &'a str {
        let (whole, len) = (self.text, self.adjacent().bytes().take_while(|byte| is_word_byte(*byte)).count());
        self.text = &whole[..self.at + len];
        whole
    }

    pub(super) fn uncut(&mut self, whole: &'a str) {
        self.text = whole;
    }

    /// Takes a register if one is next.
    ///
    /// # Errors
    /// If what is next starts like a register, and is malformed.
    #[inline]
    pub fn register(&mut self) -> Result<Option<Reg>, SyntaxError> {
        let (start, arch) = (self.position(), self.target.arch);
        let found = match arch.notation.parse_register {
            Some(parse) => parse(self)?,
            None if arch.register_names.is_odd => self.longest_register().filter(|reg| !reg.is_unnamed_half()),
            None => self.word().and_then(|word| arch.register_named(word)),
        };
        if found.is_none() {
            self.at = start;
        }
        Ok(found)
    }

    /// Takes the longest text that names a register, or a half of one, in the files.
    pub(super) fn longest_register(&mut self) -> Option<Reg> {
        let (rest, arch) = (self.rest(), self.target.arch);
        (1..=rest.len().min(arch.register_names.longest + ".h".len())).rev().find_map(|len| {
            let (name, left) = rest.split_at_checked(len)?;
            let is_cut = left.bytes().next().is_some_and(is_word_byte) && name.bytes().last().is_some_and(is_word_byte);
            arch.register_spelled(name).filter(|_| !is_cut).inspect(|_| self.at += len)
        })
    }

    /// Takes a register if one is next under a listed name in lower case, as nearly all are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn listed_register(&mut self) -> Option<Reg> {
        let (reg, len) = self.target.arch.register_names.at_start(self.text.as_bytes().get(self.at..)?)?;
        self.at += len;
        Some(reg)
    }

    /// Takes a decimal float such as `-1.5` or `2e-3`, if one is next. An integer is not one.
    pub fn float(&mut self) -> Option<f64> {
        let rest = self.rest();
        let bytes = rest.as_bytes();
        let digits =
            |from: usize| from + bytes[from.min(bytes.len())..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let sign = usize::from(matches!(bytes.first(), Some(b'-' | b'+')));
        let whole = digits(sign);
        let mut end = if bytes.get(whole) == Some(&b'.') { digits(whole + 1) } else { whole };
        if matches!(bytes.get(end), Some(b'e' | b'E')) {
            end = digits(end + 1 + usize::from(matches!(bytes.get(end + 1), Some(b'-' | b'+'))));
        }
        if end == whole || bytes.get(end).is_some_and(|next| is_word_byte(*next)) {
            return None;
        }
        rest.get(..end)?.parse().ok().inspect(|_| self.at += end)
    }

    /// The span from `start` to the end of the last token taken.
    #[inline]
    pub fn span_from(&self, start: usize) -> Span {
        Span::new(start..self.text.as_bytes()[..self.at].trim_ascii_end().len().max(start))
    }

    /// An error at the next token that says what was due there, such as `"a counter name"`.
    pub fn expected(&mut self, what: &'static str) -> SyntaxError {
        self.complain(Complaint::Expected(what))
    }

    /// An error that spans from `start` to the end of the last token taken.
    pub fn error_from(&self, start: usize, message: &'static str) -> SyntaxError {
        SyntaxError::new(self.span_from(start), message)
    }

    pub(super) fn complain(&mut self, complaint: Complaint) -> SyntaxError {
        let first = self.rest().chars().next().map_or(0, char::len_utf8);
        let len = self.peek_token().len().max(first);
        SyntaxError { span: Span::new(self.at..self.at + len), complaint, rule: &rules::SYNTAX }
    }
}

impl core::fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Cursor").field(&self.adjacent()).finish()
    }
}
