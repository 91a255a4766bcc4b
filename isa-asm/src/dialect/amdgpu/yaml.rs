//! Reads the text of an `.amdgpu_metadata` block, as the part of YAML that `llvm-mc` takes.

use std::borrow::Cow;

use isa_amdgpu::kernel::metadata::{Reader, Value};
use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Tag};

use crate::text::fault::quote;
use crate::text::lex;

/// The places that it gives the reader are `base` and so many characters.
pub(super) fn read(text: &str, base: u64) -> Reader {
    let text = without_comments(text);
    // LLVM lets the lines within brackets have any indentation, and YAML does not.
    let read = parse(&text, base).or_else(|error| parse(&joined(&text), base).map_err(|_| error));
    let refusal = match read {
        Ok(reader) => match tab_after_value(&text) {
            Some(at) => (text[..at].chars().count(), "a tab cannot indent YAML, not even in an empty line".to_owned()),
            None => return reader,
        },
        Err(error) => (error.marker().index(), format!("the metadata is not valid YAML: {}", error.info())),
    };
    let mut reader = Reader::for_assembly();
    reader.refuse(base + refusal.0 as u64, refusal.1);
    reader
}

/// A map or a list that is open.
struct Level {
    /// For a map, where its keys start among all the open ones.
    keys: Option<usize>,
    awaits_value: bool,
}

fn parse(text: &str, base: u64) -> Result<Reader, ScanError> {
    let (mut reader, mut levels, mut keys) = (Reader::for_assembly(), Vec::<Level>::new(), Vec::new());
    // A value that is left out has no place of its own.
    let mut key_place = base;
    for event in Parser::new_from_str(text) {
        let (event, span) = event?;
        let place = base + span.start.index() as u64;
        let refusal = |why| Err(ScanError::new_str(span.start, why));
        let is_node = matches!(event, Event::Scalar(..) | Event::SequenceStart(..) | Event::MappingStart(..));
        let map = levels.last_mut().filter(|level| is_node && level.keys.is_some());
        let is_key = map.is_some_and(|map| {
            map.awaits_value ^= true;
            map.awaits_value
        });
        match event {
            Event::Alias(_) => return refusal("llvm-mc takes no alias"),
            Event::Scalar(name, ..) if is_key => {
                reader.key(&name);
                keys.push((name, place));
                key_place = place;
            }
            _ if is_key => return refusal("a key cannot be a list or a map"),
            // An empty document is passed over.
            Event::Scalar(text, ScalarStyle::Plain, _, None) if is_absent(&text, span.len()) => match levels.is_empty()
            {
                true => continue,
                false => reader.value(Value::Absent, key_place),
            },
            Event::Scalar(text, _, _, tag) => match value(&text, tag.as_deref()) {
                Some(value) => reader.value(value, place),
                None => return refusal("this value is not of the type of its tag"),
            },
            Event::SequenceStart(..) => {
                levels.push(Level { keys: None, awaits_value: false });
                reader.list(place);
            }
            Event::MappingStart(..) => {
                levels.push(Level { keys: Some(keys.len()), awaits_value: false });
                reader.map(place);
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let first = levels.pop().and_then(|level| level.keys).unwrap_or(keys.len());
                keys[first..].sort_unstable();
                for pair in keys[first..].windows(2).filter(|pair| pair[0].0 == pair[1].0) {
                    reader.refuse(pair[1].1, format!("the key {} is given twice", quote(&pair[1].0)));
                }
                keys.truncate(first);
                reader.end();
            }
            _ => continue,
        }
        // Nothing after the first document is read.
        if levels.is_empty() {
            return Ok(reader);
        }
    }
    reader.refuse(base, "the metadata is empty");
    Ok(reader)
}

/// The parser stands `~` or nothing in for a value that is left out.
fn is_absent(text: &str, length: usize) -> bool {
    text.is_empty() || text == "~" && length == 0
}

fn value<'a>(text: &'a str, tag: Option<&Tag>) -> Option<Value<'a>> {
    let guess = Value::guess(text);
    match (tag.map(|tag| (tag.is_yaml_core_schema(), tag.suffix.as_str())), guess) {
        (None | Some((true, "str")), _)
        | (Some((false, "int")), Value::Number(_) | Value::Negative)
        | (Some((false, "bool")), Value::Flag) => Some(guess),
        (Some((false, "nil")), _) | (Some((false, "float")), Value::Number(_) | Value::Negative | Value::Other) => {
            Some(Value::Other)
        }
        (Some((false, "int" | "bool" | "float")), _) => None,
        _ => Some(Value::Text(text)),
    }
}

/// The assembler takes its own comments out before YAML sees the text. Each character of one becomes a space.
fn without_comments(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let (mut kept, mut copied, mut at) = (String::new(), 0, 0);
    while let Some(step) = memchr::memchr3(b';', b'/', b'"', &bytes[at..]) {
        at += step;
        if let [b';', ..] | [b'/', b'/', ..] = bytes[at..] {
            let end = memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |length| at + length);
            kept.push_str(&text[copied..at]);
            kept.extend(text[at..end].chars().map(|_| ' '));
            (copied, at) = (end, end);
        } else {
            at += lex::quoted_len(&bytes[at..]);
        }
    }
    if copied == 0 { text.into() } else { (kept + &text[copied..]).into() }
}

/// The text with all that is within brackets on one line, and each character where it was.
fn joined(text: &str) -> String {
    let (mut depth, mut last, mut mark, mut within) = (0_usize, '\n', '\n', None);
    let join = |c: char| {
        let starts_value = matches!(mark, '\n' | '[' | '{' | ',') || matches!(mark, ':' | '-') && last.is_whitespace();
        match (within, c) {
            (Some(end), _) if c == end => within = None,
            (Some(_), _) => {}
            (None, '#') if last.is_whitespace() => within = Some('\n'),
            (None, '"' | '\'') if starts_value => within = Some(c),
            (None, '[' | '{') if depth > 0 || starts_value => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        (last, mark) = (c, if c == ' ' || c == '\t' { mark } else { c });
        if depth > 0 && (matches!(c, '\r' | '\n') || within == Some('\n')) { ' ' } else { c }
    };
    text.chars().map(join).collect()
}

/// Where an empty line starts with a tab, after a value that has no quotes or brackets to end it.
fn tab_after_value(text: &str) -> Option<usize> {
    let text = &text[..memchr::memmem::find(text.as_bytes(), b"\n...").unwrap_or(text.len())];
    let mut looked_at = 0;
    memchr::memmem::find_iter(text.as_bytes(), "\n\t").map(|at| at + 1).find(|&at| {
        let before = text[std::mem::replace(&mut looked_at, at)..at].trim_ascii_end();
        let line = before.rsplit('\n').next().unwrap_or(before);
        let is_empty = text[at..].split('\n').next().is_some_and(|own| own.trim_ascii().is_empty());
        is_empty && line.ends_with(char::is_alphanumeric) && !line.contains('#')
    })
}
