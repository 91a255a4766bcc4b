//! JSON Lines.

use std::io::Write;

use isa_core::Severity;
use isa_report::{Counts, Diagnostic, Location, Named, Place};

use super::escape::{all_bytes, hex, is_unsafe};

/// An object that is being written.
#[must_use = "a record is not complete until `end`"]
pub struct Record<'a> {
    out: &'a mut Vec<u8>,
    first: bool,
}

impl<'a> Record<'a> {
    pub fn new(out: &'a mut Vec<u8>, kind: &str) -> Self {
        Self::open(out).text("kind", kind)
    }

    fn open(out: &'a mut Vec<u8>) -> Self {
        out.push(b'{');
        Self { out, first: true }
    }

    fn field(self, key: &str, value: impl FnOnce(&mut Vec<u8>)) -> Self {
        self.out.extend_from_slice(if self.first { b"\"" } else { b",\"" });
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
        value(self.out);
        Self { first: false, ..self }
    }

    pub fn text(self, key: &str, value: &str) -> Self {
        self.field(key, |out| string(out, value))
    }

    pub fn optional(self, key: &str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.text(key, value),
            None => self,
        }
    }

    pub fn number(self, key: &str, value: Option<u64>) -> Self {
        match value {
            Some(value) => self.field(key, |out| drop(write!(out, "{value}"))),
            None => self,
        }
    }

    pub fn texts(self, key: &str, values: &[impl AsRef<str>]) -> Self {
        self.field(key, |out| array(out, values, |out, value| string(out, value.as_ref())))
    }

    /// An array of objects, whose fields `fill` adds.
    pub fn objects<T>(self, key: &str, values: &[T], fill: impl for<'r> Fn(Record<'r>, &T) -> Record<'r>) -> Self {
        self.field(key, |out| array(out, values, |out, value| fill(Record::open(out), value).out.push(b'}')))
    }

    fn place(self, place: &Location<'_>) -> Self {
        let record = self
            .optional("file", place.file)
            .number("line", place.line.map(|line| line as u64))
            .number("column", place.column.map(|column| column as u64))
            .optional("section", place.section)
            .number("address", place.address)
            .optional("pass", place.pass)
            .optional("function", place.function)
            .optional("block", place.block.map(|number| format!("bb.{number}")).as_deref());
        match place.symbol {
            Some((name, offset)) => record.text("symbol", name).number("offset", Some(offset)),
            None if place.section.is_some() => record.field("symbol", |out| out.extend_from_slice(b"null")),
            None => record,
        }
    }

    pub fn end(self) {
        self.out.extend_from_slice(b"}\n");
    }
}

fn array<T>(out: &mut Vec<u8>, values: &[T], write: impl Fn(&mut Vec<u8>, &T)) {
    out.push(b'[');
    for (index, value) in values.iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        write(out, value);
    }
    out.push(b']');
}

fn string(out: &mut Vec<u8>, text: &str) {
    out.push(b'"');
    if all_bytes(text, |byte| matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')) {
        out.extend_from_slice(text.as_bytes());
    } else {
        for character in text.chars() {
            let _ = match character {
                '"' | '\\' | '\n' | '\t' => write!(out, "{}", character.escape_default()),
                _ if isa_asm::escaped_byte(character).is_some() => write!(out, "\\ufffd"),
                _ if is_unsafe(character) => write!(out, "\\u{:04x}", u32::from(character)),
                _ => write!(out, "{character}"),
            };
        }
    }
    out.push(b'"');
}

pub fn diagnostic(out: &mut Vec<u8>, place: &Location<'_>, diagnostic: &Diagnostic<impl Place>) {
    let record = Record::new(out, "diagnostic")
        .text("severity", if diagnostic.severity == Severity::Error { "error" } else { "warning" })
        .text("rule", diagnostic.rule.name())
        .place(place)
        .text("message", &diagnostic.message)
        .optional("help", diagnostic.help.as_deref());
    if diagnostic.notes.is_empty() { record } else { record.texts("notes", &diagnostic.notes) }.end();
}

pub fn instruction(out: &mut Vec<u8>, place: &Location<'_>, bytes: &[u8], text: &str) {
    let digits = |out: &mut Vec<u8>| {
        out.push(b'"');
        hex(out, bytes);
        out.push(b'"');
    };
    Record::new(out, "instruction").place(place).field("bytes", digits).text("text", text).end();
}

pub fn summary(out: &mut Vec<u8>, counts: &Counts) {
    let Counts { verified, errors, warnings, unsupported, .. } = *counts;
    [("verified", verified), ("errors", errors), ("warnings", warnings), ("unsupported", unsupported)]
        .into_iter()
        .fold(Record::new(out, "summary"), |record, (key, count)| record.number(key, Some(count as u64)))
        .end();
}
