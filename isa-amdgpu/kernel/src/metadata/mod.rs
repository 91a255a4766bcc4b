//! The metadata that tells a runtime how to start each kernel. It is YAML in assembly and MessagePack in a code object.
//!
//! A parser of either gives its events to a [`Reader`], which checks them as they come and keeps what other checks
//! need.

mod schema;
mod value;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use isa_core::Severity;

pub(crate) use self::schema::Fact;
use self::schema::{DOCUMENT, Key, Record, Shape};
pub use self::value::Value;
use crate::rules::METADATA;
use crate::{Place, Problem};

/// More problems than this in one document are not listed.
const MOST_PROBLEMS: usize = 1000;

/// What the metadata says of one kernel.
#[derive(Clone, Debug, Default)]
pub(crate) struct Metadata {
    symbol: String,
    /// By [`Fact`], each with its place.
    facts: [Option<(u64, u64)>; Fact::COUNT],
}

impl Metadata {
    pub(crate) fn get(&self, fact: Fact) -> Option<(u64, Place)> {
        self.facts[fact as usize].map(|(value, place)| (value, Place::Metadata(place)))
    }

    pub(crate) fn symbol(&self) -> (&str, Place) {
        (&self.symbol, self.get(Fact::Symbol).map_or(Place::Metadata(0), |(_, place)| place))
    }
}

/// A map or a list that is open.
#[derive(Debug)]
struct Frame {
    /// That of the value that it is, or is an item of.
    key: &'static Key,
    shape: &'static Shape,
    place: u64,
    /// For a map a bit for each of its keys that has come, and for a list a count.
    seen: u64,
    /// The key whose value comes next, if it is a known one.
    next: Option<&'static Key>,
}

/// Takes one document, in order. Each `place` is any number by which the caller can find that part again.
#[derive(Debug, Default)]
pub struct Reader {
    open: Vec<Frame>,
    /// How many maps and lists are open within a value that is not looked into.
    ignored: usize,
    kernel: Metadata,
    kernels: Vec<Metadata>,
    problems: Vec<Problem>,
    takes_new_words: bool,
}

impl Reader {
    /// One for the text of an `.amdgpu_metadata` block.
    pub fn for_assembly() -> Self {
        Self::default()
    }

    /// One for a note. A later compiler may have written that, so an unknown kind of argument is only a warning.
    pub fn for_code_object() -> Self {
        Self { takes_new_words: true, ..Self::default() }
    }

    /// A map starts.
    pub fn map(&mut self, place: u64) {
        self.start(place, |shape| matches!(shape, Shape::Map(..)));
    }

    /// A list starts.
    pub fn list(&mut self, place: u64) {
        self.start(place, |shape| matches!(shape, Shape::List(..)));
    }

    /// The key of the next value of a map.
    pub fn key(&mut self, name: &str) {
        if let (0, Some(Frame { shape: Shape::Map(keys, _), seen, next, .. })) = (self.ignored, self.open.last_mut()) {
            let found = keys.iter().position(|key| key.name == name);
            *seen |= found.map_or(0, |index| 1 << index);
            *next = found.map(|index| &keys[index]);
        }
    }

    /// A value that is no map or list.
    pub fn value(&mut self, value: Value<'_>, place: u64) {
        if value == Value::Absent {
            // That is as good as an empty list.
            self.list(place);
            return self.end();
        }
        let Some((key, shape)) = self.expected() else { return };
        let typed = || if let Value::Text(text) = value { Value::guess(text) } else { value };
        let number = match (shape, value) {
            (Shape::Text, Value::Text(text)) if key.fact == Some(Fact::Symbol) => {
                self.kernel.symbol = text.into();
                Some(0)
            }
            (Shape::Text, Value::Text(_)) => None,
            (Shape::Word(words), Value::Text(text)) => {
                if !words.contains(&text) {
                    let severity = if self.takes_new_words { Severity::Warning } else { Severity::Error };
                    self.add(severity, place, || format!("`{}` must be one of {}", key.name, words.join(", ")));
                }
                None
            }
            (Shape::Flag, _) if typed() == Value::Flag => None,
            (Shape::Number, _) if matches!(typed(), Value::Number(_) | Value::Negative) => typed().number(),
            _ => return self.mismatch(key, shape, place),
        };
        key.fact.into_iter().for_each(|fact| self.kernel.facts[fact as usize] = number.map(|number| (number, place)));
    }

    /// The last map or list that has started ends.
    pub fn end(&mut self) {
        if self.ignored > 0 {
            self.ignored -= 1;
            return;
        }
        let Some(Frame { key, shape, place, seen, .. }) = self.open.pop() else { return };
        match shape {
            Shape::List(_, Some(length)) if seen != *length => self.mismatch(key, shape, place),
            Shape::Map(keys, record) => {
                for (_, lacked) in
                    keys.iter().enumerate().filter(|(index, key)| key.is_required && seen >> index & 1 == 0)
                {
                    self.add(Severity::Error, place, || format!("{} lacks `{}`", record.noun(), lacked.name));
                }
                self.keep(*record, place);
            }
            _ => {}
        }
    }

    /// Adds an error that the parser has found.
    pub fn refuse(&mut self, place: u64, message: impl Into<String>) {
        self.add(Severity::Error, place, || message.into());
    }

    /// Hands over its problems, and gives the kernels unless one is an error.
    pub(crate) fn finish(self, report: impl FnMut(Problem)) -> Option<Vec<Metadata>> {
        let is_sound = self.problems.iter().all(|it| it.severity != Severity::Error);
        self.problems.into_iter().for_each(report);
        is_sound.then_some(self.kernels)
    }

    fn keep(&mut self, record: Record, place: u64) {
        let facts = &mut self.kernel.facts;
        match record {
            Record::Document => {}
            Record::Kernel => self.kernels.push(core::mem::take(&mut self.kernel)),
            Record::Argument => {
                let extent = facts[Fact::Offset as usize].take().zip(facts[Fact::Size as usize].take());
                let end = extent.map(|((offset, _), (size, _))| (offset.saturating_add(size), place));
                facts[Fact::ArgumentsEnd as usize] = facts[Fact::ArgumentsEnd as usize].max(end);
            }
        }
    }

    /// What the value that comes now must be, if anything, and the key that it is under.
    fn expected(&mut self) -> Option<(&'static Key, &'static Shape)> {
        match self.open.last_mut() {
            _ if self.ignored > 0 => None,
            None => Some((&DOCUMENT, &DOCUMENT.shape)),
            Some(Frame { key, shape: Shape::List(item, _), seen, .. }) => {
                *seen += 1;
                Some((key, item))
            }
            Some(frame) => frame.next.take().map(|key| (key, &key.shape)),
        }
    }

    fn start(&mut self, place: u64, fits: fn(&Shape) -> bool) {
        match self.expected() {
            Some((key, shape)) if fits(shape) => {
                return self.open.push(Frame { key, shape, place, seen: 0, next: None });
            }
            Some((key, shape)) => self.mismatch(key, shape, place),
            None => {}
        }
        self.ignored += 1;
    }

    fn mismatch(&mut self, key: &Key, shape: &Shape, place: u64) {
        let each = if core::ptr::eq(shape, &raw const key.shape) { "" } else { "each item of " };
        self.add(Severity::Error, place, || format!("{each}`{}` must be {shape}", key.name));
    }

    fn add(&mut self, severity: Severity, place: u64, message: impl FnOnce() -> String) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(Problem { severity, ..Problem::new(&METADATA, Place::Metadata(place), message()) });
        }
    }
}
