//! A position in one line of a function's body.

use super::Malformed;

const REGISTER: u8 = 1;
const WORD: u8 = 2;

/// Which kinds of name each byte may be part of. A register's name ends at the dot of a sub-register index.
static KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        if byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'$') {
            kinds[byte as usize] = REGISTER | WORD;
        }
        byte += 1;
    }
    kinds[b'.' as usize] = WORD;
    kinds
};

/// Only ever stops next to an ASCII byte, so its slices fall on character boundaries.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text from `start`, an earlier copy of this cursor, to here.
    pub fn since(&self, start: Self) -> &'a str {
        self.text[start.at..self.at].trim_ascii_end()
    }

    /// The next byte. The end of the line reads as the start of a comment.
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(b';')
    }

    pub fn at_end(&self) -> bool {
        self.peek() == b';'
    }

    pub fn starts_with(&self, prefix: &str) -> bool {
        self.text.as_bytes()[self.at..].starts_with(prefix.as_bytes())
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.text.as_bytes().get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    pub fn eat_str(&mut self, prefix: &str) -> bool {
        let found = self.starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    pub fn expected(&self, expected: &'static str) -> Malformed<'a> {
        Malformed { at: self.rest(), expected }
    }

    /// Skips blanks and `/* */` comments.
    pub fn blanks(&mut self) {
        loop {
            match self.peek() {
                b' ' | b'\t' => self.at += 1,
                b'/' if self.starts_with("/*") => {
                    self.at = self.rest().find("*/").map_or(self.text.len(), |end| self.at + end + 2);
                }
                _ => return,
            }
        }
    }

    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        while keep(self.peek()) {
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    pub fn word(&mut self) -> &'a str {
        self.take_while(|byte| KINDS[usize::from(byte)] & WORD != 0)
    }

    pub fn register_name(&mut self) -> &'a str {
        self.take_while(|byte| KINDS[usize::from(byte)] & REGISTER != 0)
    }

    pub fn digits(&mut self) -> &'a str {
        self.take_while(|byte| byte.is_ascii_digit())
    }

    /// A decimal number. One too large for the type reads as its maximum, which is past every limit.
    pub fn number(&mut self) -> Option<u32> {
        let digits = self.digits();
        let push = |number: u32, digit: u8| number.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        (!digits.is_empty()).then(|| digits.bytes().fold(0, push))
    }

    /// A bare or quoted name, without its quotes.
    pub fn name(&mut self) -> Result<&'a str, Malformed<'a>> {
        if !self.eat(b'"') {
            return Ok(self.word());
        }
        let rest = self.rest();
        let end = rest.find('"').ok_or(self.expected("a closing quote"))?;
        self.at += end + 1;
        Ok(&rest[..end])
    }

    /// Reads the bracketed group that opens here, and gives what is inside it.
    pub fn group(&mut self) -> Result<&'a str, Malformed<'a>> {
        let start = *self;
        let mut depth = 0usize;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if byte == b'"' {
                self.name()?;
                continue;
            }
            self.at += 1;
            match byte {
                b'(' | b'<' | b'[' | b'{' => depth += 1,
                b')' | b'>' | b']' | b'}' if depth == 1 => return Ok(&self.text[start.at + 1..self.at - 1]),
                b')' | b'>' | b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        Err(start.expected("a closing bracket"))
    }

    /// Skips to the end of the operand that this is in.
    pub fn skip_operand(&mut self) -> Result<(), Malformed<'a>> {
        loop {
            match self.peek() {
                b',' | b';' | b'{' | b'}' => return Ok(()),
                b':' if self.starts_with("::") => return Ok(()),
                b'(' | b'<' | b'[' => drop(self.group()?),
                b'"' => drop(self.name()?),
                b'/' if self.starts_with("/*") => self.blanks(),
                _ => self.at += self.rest().chars().next().map_or(1, char::len_utf8),
            }
        }
    }
}
