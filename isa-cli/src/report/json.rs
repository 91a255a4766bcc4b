//! JSON Lines.

use std::io::{self, Write};

use isa_report::{Counts, Diagnostic, Location, Named, Place};
use serde_core::{Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;

use super::escape::{all_bytes, is_unsafe};
use super::severity_name;

/// A key and its value. One that has none is left out.
pub type Entry<'a> = (&'static str, Option<Field<'a>>);

/// A value. Text is borrowed, since a listing has a record for each instruction.
pub enum Field<'a> {
    Text(&'a str),
    Bytes(&'a [u8]),
    Number(u64),
    Entries(Vec<Entry<'a>>),
    Other(Box<Value>),
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Bytes(bytes) => serializer.serialize_bytes(bytes),
            Self::Number(number) => serializer.serialize_u64(*number),
            Self::Entries(entries) => {
                serializer.collect_map(entries.iter().filter_map(|(key, it)| Some((key, it.as_ref()?))))
            }
            Self::Other(value) => value.serialize(serializer),
        }
    }
}

pub fn text<'a>(key: &'static str, text: impl Into<Option<&'a str>>) -> Entry<'a> {
    (key, text.into().map(Field::Text))
}

fn number<'a>(key: &'static str, number: Option<impl TryInto<u64>>) -> Entry<'a> {
    (key, number.and_then(|number| number.try_into().ok()).map(Field::Number))
}

pub fn value<'a>(key: &'static str, value: Option<impl Into<Value>>) -> Entry<'a> {
    (key, value.map(|value| Field::Other(Box::new(value.into()))))
}

/// Writes bytes as hex, and escapes more than JSON demands, so that a record is safe on a terminal too.
struct Spelling;

impl Formatter for Spelling {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if all_bytes(text, |byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match character {
            _ if isa_asm::escaped_byte(character).is_some() => write!(out, "\\ufffd"),
            _ if is_unsafe(character) => write!(out, "\\u{:04x}", u32::from(character)),
            _ => write!(out, "{character}"),
        })
    }

    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, bytes: &[u8]) -> io::Result<()> {
        out.write_all(b"\"")?;
        bytes.iter().try_for_each(|byte| out.write_all(&super::digits(*byte)))?;
        out.write_all(b"\"")
    }
}

/// Writes a record, with its keys in the order given.
pub fn record(out: &mut Vec<u8>, kind: &str, entries: &[&[Entry<'_>]]) {
    let kind = [text("kind", kind)];
    let present = kind.iter().chain(entries.iter().copied().flatten());
    let present = present.filter_map(|(key, field)| Some((key, field.as_ref()?)));
    // Text and numbers always serialize, and a vector takes every write.
    let _ = serde_json::Serializer::with_formatter(&mut *out, Spelling).collect_map(present);
    out.push(b'\n');
}

fn place<'a>(place: &Location<'a>) -> [Entry<'a>; 10] {
    [
        text("file", place.file),
        number("line", place.line),
        number("column", place.column),
        text("section", place.section),
        number("address", place.address),
        text("pass", place.pass),
        text("function", place.function),
        value("block", place.block.map(|number| format!("bb.{number}"))),
        match place.symbol {
            Some((name, _)) => text("symbol", name),
            None => value("symbol", place.section.map(|_| Value::Null)),
        },
        number("offset", place.symbol.map(|(_, offset)| offset)),
    ]
}

pub fn diagnostic(out: &mut Vec<u8>, location: &Location<'_>, found: &Diagnostic<impl Place>) {
    let head = [text("severity", severity_name(found.severity)), text("rule", found.rule.name())];
    let notes = value("notes", (!found.notes.is_empty()).then_some(&found.notes[..]));
    let cause = found.cause.as_ref().map(|cause| {
        let entries = place(&super::of_cause(cause, location)).into_iter().chain([text("message", &*cause.message)]);
        Field::Entries(entries.collect())
    });
    let (cause, cure) = (("cause", cause), value("cure", (!found.cure.is_empty()).then_some(&found.cure[..])));
    let tail = [text("message", &*found.message), text("help", found.help.as_deref()), notes, cause, cure];
    record(out, "diagnostic", &[&head, &place(location), &tail]);
}

pub fn instruction(out: &mut Vec<u8>, location: &Location<'_>, bytes: &[u8], assembly: &str, target: Option<&str>) {
    let tail = [("bytes", Some(Field::Bytes(bytes))), text("text", assembly), text("target", target)];
    record(out, "instruction", &[&place(location), &tail]);
}

pub fn summary(out: &mut Vec<u8>, counts: &Counts) {
    let Counts { verified, errors, warnings, unsupported, allowed, left_out, .. } = *counts;
    let all = [
        ("verified", verified),
        ("errors", errors),
        ("warnings", warnings),
        ("unsupported", unsupported),
        ("allowed", allowed),
        ("left_out", left_out),
    ];
    record(out, "summary", &[&all.map(|(key, count)| number(key, Some(count)))]);
}
