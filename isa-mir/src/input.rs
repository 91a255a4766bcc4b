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
    /// What `-print-after-all`, `-print-after` or a verifier failure prints.
    Log,
}

impl Format {
    /// The format of `text`, if it has one.
    pub fn of(text: &str) -> Option<Self> {
        let text = without_mark(text);
        let first = yaml::significant(text).next().unwrap_or_default();
        let opens_yaml = first.split_ascii_whitespace().next() == Some("---") || first.starts_with("%YAML");
        let has_body = || statements(text, "body:").any(|rest| rest.trim_ascii_start().starts_with('|'));
        if (opens_yaml || first.starts_with("name:")) && has_body() {
            Some(Self::Mir)
        } else if memmem::find(text.as_bytes(), log::OPENING.as_bytes()).is_some() {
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
    Document(&'a str),
    Dump(Dump<'a>),
}

/// A MIR file or a pass log.
pub struct Input<'a> {
    pub(crate) text: &'a str,
    module: Module<'a>,
    functions: Vec<Text<'a>>,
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
        let mut module = Module::default();
        let functions: Vec<_> = match Format::of(text).ok_or(Error::NoFunction)? {
            Format::Log => log::dumps(without_mark(text)).into_iter().map(Text::Dump).collect(),
            Format::Mir => {
                let mut documents = yaml::documents(without_mark(text)).into_iter().peekable();
                documents.next_if(|text| text.trim_ascii_start().starts_with("%YAML"));
                let is_module = |text: &&str| yaml::scalar(text).starts_with('|');
                module = documents.next_if(is_module).map(Module::read).unwrap_or_default();
                documents.map(Text::Document).collect()
            }
        };
        if functions.is_empty() { Err(Error::NoFunction) } else { Ok(Self { text, module, functions }) }
    }

    /// The target triple of a MIR file's module.
    pub fn triple(&self) -> Option<&'a str> {
        self.module.triple
    }

    /// Its functions in order. A log has a function once for each dump.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = Source<'a, '_>> {
        self.functions.iter().map(|&text| Source { input: self, text })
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
}

impl<'a> Source<'a, '_> {
    /// The function's name.
    pub fn name(&self) -> &'a str {
        match self.text {
            Text::Dump(dump) => dump.name,
            Text::Document(text) => {
                let name = yaml::entries(text).flatten().find(|(key, _)| *key == "name");
                name.map_or("", |(_, value)| yaml::scalar(value))
            }
        }
    }

    /// In a log, the pass that has just run. A dump from before a pass has `Before` in front of its name.
    pub fn pass(&self) -> Option<&'a str> {
        if let Text::Dump(dump) = self.text { dump.pass } else { None }
    }

    /// An attribute that a MIR file's module gives the function, such as `target-cpu` or `target-features`.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.input.module.attribute(self.name(), name)
    }

    /// The length of its text in bytes, for sharing out work.
    pub fn size(&self) -> usize {
        match self.text {
            Text::Dump(dump) => dump.body.len(),
            Text::Document(text) => text.len(),
        }
    }
}

impl fmt::Debug for Source<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name()).field("pass", &self.pass()).finish_non_exhaustive()
    }
}
