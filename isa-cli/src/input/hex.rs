//! A line of hex, as people and tools write it: `13051000`, `13 05 10 00`, `[0x13,0x05,0x10,0x00]`, `0x00100513`, or a
//! line of a listing such as `1c: 00100513  li a0, 1`.

use std::ops::Range;

use isa_core::InstructionSet;

/// The bytes in a word of either architecture.
const WORD: usize = 4;

/// The comment with which a listing marks bytes that are no instruction.
pub const DATA_COMMENT: &str = "data";

/// Whether a line has that mark.
pub fn is_data(line: &str) -> bool {
    line.split_once('#').is_some_and(|(_, comment)| comment.trim() == DATA_COMMENT)
}

pub struct BadHex {
    pub span: Range<usize>,
    pub message: &'static str,
}

/// How a line gives its bytes, by its widest group of digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// One at a time.
    #[default]
    Bytes,
    /// Bare digits, in memory order.
    Memory,
    /// Bare digits, as words.
    Words,
    /// Numbers with `0x`.
    Values,
}

#[derive(Default)]
pub struct Line {
    /// In memory order. There are none if the line is blank.
    pub bytes: Vec<u8>,
    pub notation: Notation,
    /// The bytes in its widest group, up to a word.
    unit: usize,
}

/// The line without its comment, and without the address and the text of a listing.
pub fn content(line: &str) -> &str {
    let line = &line[..line.find(['#', ';']).unwrap_or(line.len())];
    let line = line.split("//").next().unwrap_or_default().trim_end();
    if line.ends_with(">:") {
        return "";
    }
    let listed = line.split_once(':').and_then(|(address, rest)| {
        let code = rest.trim_start().split('\t').next()?.split("  ").next()?;
        // `1: fadd` is a label and a mnemonic.
        let first = code.split(' ').next().filter(|first| first.bytes().any(|byte| byte.is_ascii_digit()))?;
        (Group::new(address.trim_start()).is_hex() && Group::new(first).is_hex()).then(|| code.trim_end())
    });
    listed.unwrap_or(line)
}

/// Digits between separators.
#[derive(Clone, Copy)]
struct Group<'a> {
    written: &'a str,
    digits: &'a str,
}

impl<'a> Group<'a> {
    fn new(written: &'a str) -> Self {
        let number = written.strip_prefix("0x").or_else(|| written.strip_prefix("0X"));
        Self { written, digits: number.map_or(written, |number| number.trim_end_matches(['u', 'U', 'l', 'L'])) }
    }

    fn is_hex(self) -> bool {
        !self.digits.is_empty() && self.digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    fn is_bare(self) -> bool {
        self.digits.len() == self.written.len()
    }

    /// Its bytes from the last digits to the first.
    fn low_first(self) -> impl DoubleEndedIterator<Item = u8> {
        let value = |digit: &u8| char::from(*digit).to_digit(16).unwrap_or(0) as u8;
        self.digits.as_bytes().rchunks(2).map(move |pair| pair.iter().fold(0, |byte, digit| byte << 4 | value(digit)))
    }
}

impl Line {
    /// Replaces itself with a line of text. `words` is whether bare digits are words.
    pub fn parse(&mut self, text: &str, words: bool) -> Result<(), BadHex> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '[' | ']' | '{' | '}' | '"');
        let written = content(text).split(is_separator).flat_map(|word| word.split("\\x"));
        let groups = written.filter(|word| !word.is_empty()).map(Group::new);
        let widest = groups.clone().max_by_key(|group| group.digits.len()).filter(|group| group.digits.len() > 2);
        self.bytes.clear();
        self.unit = widest.map_or(1, |group| group.digits.len().div_ceil(2).next_power_of_two().min(WORD));
        self.notation = match widest {
            None => Notation::Bytes,
            Some(group) if !group.is_bare() => Notation::Values,
            Some(_) if words => Notation::Words,
            Some(_) => Notation::Memory,
        };
        for group in groups {
            let start = group.written.as_ptr().addr() - text.as_ptr().addr();
            let bad = |message| Err(BadHex { span: start..start + group.written.len(), message });
            let (from, count) = (self.bytes.len(), group.digits.len());
            if !group.is_hex() {
                return bad("expected hex digits");
            } else if !group.is_bare() || self.notation == Notation::Words && count <= 2 * WORD {
                // A number may have lost its leading zeros, and is as wide as its neighbours.
                self.bytes.extend(group.low_first());
                let unit = if self.notation == Notation::Memory && count <= 2 { 1 } else { self.unit };
                self.bytes.resize(from + count.div_ceil(2).next_multiple_of(unit), 0);
            } else if count % 2 == 1 {
                return bad("an odd number of hex digits is not a whole number of bytes");
            } else {
                self.bytes.extend(group.low_first().rev());
                if self.notation == Notation::Words {
                    self.bytes[from..].chunks_mut(WORD).for_each(<[u8]>::reverse);
                }
            }
        }
        Ok(())
    }

    /// If it is one number, gives that the length of its instruction: leading zeros may have been left out or added.
    pub fn fit(&mut self, instructions: &InstructionSet) {
        if matches!(self.notation, Notation::Words | Notation::Values) && self.bytes.len() == self.unit {
            let mut word = [0; WORD];
            word[..self.unit].copy_from_slice(&self.bytes);
            let len = instructions.skip(&word);
            if word[len..].iter().all(|byte| *byte == 0) {
                self.bytes.resize(len, 0);
            }
        }
    }

    /// Its bytes if the digits of each word were meant the other way round.
    pub fn turned(&self) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        bytes.chunks_mut(if self.unit == 1 { WORD } else { self.unit }).for_each(<[u8]>::reverse);
        bytes
    }
}

/// Whether the first line with any content is hex, and could not be a mnemonic such as `fadd`.
pub fn looks_like(text: &str) -> bool {
    let first = text.lines().map(content).find(|line| !line.is_empty()).unwrap_or_default();
    let word = first.split_whitespace().next().unwrap_or_default();
    let is_byte = word.len() == 2 && word.len() < first.trim_start().len();
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    (is_byte || has_digit) && [false, true].into_iter().any(|words| Line::default().parse(first, words).is_ok())
}
