//! A file, split into functions that can be checked apart.

use std::fmt;

use memchr::memmem;

use crate::text::log::{self, Dump};
use crate::text::module::{Module, statements};
use crate::text::yaml;
use crate::{Error, limits};

/// One of LLVM's formats for machine functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// YAML, as `llc -stop-after` writes it.
    Mir,
    /// What `-print-after-all`, `-print-after`, `-print-changed` or a verifier failure prints, with any MIR beside it.
    Log,
}

impl Format {
    /// The format of `text`, if it has one.
    pub fn of(text: &str) -> Option<Self> {
        let text = without_mark(text);
        let first = yaml::significant(text).next().unwrap_or_default();
        let opens_yaml = first.split_ascii_whitespace().next() == Some("---") || first.starts_with("%YAML");
        let has_body = || statements(text, "body:").any(|rest| rest.trim_ascii_start().starts_with('|'));
        let has_dump = || memmem::find(text.as_bytes(), log::OPENING.as_bytes()).is_some();
        // To YAML, the lines that open a dump are comments.
        let has_whole_dump = || statements(text, log::CLOSING).next().is_some();
        if (opens_yaml || first.starts_with("name:")) && has_body() && !has_whole_dump() {
            Some(Self::Mir)
        } else if has_dump() {
            Some(Self::Log)
        } else {
            (opens_yaml || has_body()).then_some(Self::Mir)
        }
    }
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

#[derive(Clone, Copy)]
pub(crate) enum Text<'a> {
    /// With the position of its module.
    Document(&'a str, usize),
    Dump(Dump<'a>),
}

/// A MIR file or a pass log.
pub struct Input<'a> {
    pub(crate) text: &'a str,
    /// A log may have the MIR of its compilations among its dumps.
    modules: Vec<Module<'a>>,
    pub(crate) functions: Vec<Text<'a>>,
}

impl<'a> Input<'a> {
    /// Finds the functions in `text`, without reading them.
    ///
    /// # Errors
    /// If it has none, or is too long.
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        if text.len() > limits::INPUT_BYTES {
            return Err(Error::Limit { line: 1, what: "the size of the input", limit: limits::INPUT_BYTES });
        }
        let mut input = Self { text, modules: Vec::new(), functions: Vec::new() };
        match Format::of(text).ok_or(Error::NoFunction)? {
            Format::Mir => input.add_documents(yaml::documents(without_mark(text))),
            Format::Log => {
                let (dumps, rest) = log::dumps(without_mark(text));
                for (before, dump) in dumps {
                    input.add_documents(yaml::embedded_documents(before));
                    input.functions.push(Text::Dump(dump));
                }
                input.add_documents(yaml::embedded_documents(rest));
            }
        }
        if input.functions.is_empty() { Err(Error::NoFunction) } else { Ok(input) }
    }

    fn add_documents(&mut self, documents: Vec<&'a str>) {
        let mut module = usize::MAX;
        for text in documents.into_iter().skip_while(|text| text.trim_ascii_start().starts_with("%YAML")) {
            if yaml::scalar(text).starts_with('|') {
                module = self.modules.len();
                self.modules.push(Module::read(text));
            } else {
                self.functions.push(Text::Document(text, module));
            }
        }
    }

    /// The target triple of a MIR file's module.
    pub fn triple(&self) -> Option<&'a str> {
        self.modules.iter().find_map(|module| module.triple)
    }

    /// Its functions in order. A log has a function once for each dump.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = Source<'a, '_>> {
        self.functions.iter().enumerate().map(|(position, &text)| Source { input: self, text, position })
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.functions()).finish()
    }
}

/// The text of one function of an [`Input`].
#[derive(Clone, Copy)]
pub struct Source<'a, 'i> {
    pub(crate) input: &'i Input<'a>,
    pub(crate) text: Text<'a>,
    pub(crate) position: usize,
}

impl<'a> Source<'a, '_> {
    /// The whole dumps of the same function that follow this one at once.
    pub(crate) fn later_dumps(&self) -> impl Iterator<Item = Self> {
        let (input, name) = (self.input, self.name());
        let later = input.functions.iter().enumerate().skip(self.position + 1);
        let same =
            later.take_while(move |(_, text)| matches!(text, Text::Dump(dump) if dump.name == name && dump.complete));
        same.map(move |(position, &text)| Self { input, text, position })
    }

    /// The function's name, as it is written.
    pub fn name(&self) -> &'a str {
        match self.text {
            Text::Dump(dump) => dump.name,
            Text::Document(text, _) => yaml::scalar(name_entry(text)),
        }
    }

    /// In a log, the pass that has just run. A dump from before a pass has `Before` in front of its name.
    pub fn pass(&self) -> Option<&'a str> {
        if let Text::Dump(dump) = self.text { dump.pass } else { None }
    }

    /// An attribute that a MIR file's module gives the function, such as `target-cpu` or `target-features`.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        match self.text {
            Text::Document(text, module) => {
                self.input.modules.get(module)?.attribute(&yaml::unescaped(name_entry(text)), name)
            }
            Text::Dump(dump) => match &self.input.modules[..] {
                [only] => only.attribute(dump.name.as_bytes(), name),
                _ => None,
            },
        }
    }

    /// The length of its text in bytes, for sharing out work.
    pub fn size(&self) -> usize {
        match self.text {
            Text::Dump(dump) => dump.body.len(),
            Text::Document(text, _) => text.len(),
        }
    }
}

fn name_entry(document: &str) -> &str {
    yaml::entries(document).flatten().find(|(key, _)| *key == "name").map_or("", |(_, value)| value)
}

impl fmt::Debug for Source<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name()).field("pass", &self.pass()).finish_non_exhaustive()
    }
}
