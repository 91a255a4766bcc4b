//! What the caller decides about a file.

use std::path::PathBuf;

use isa_report::Levels;

/// What a file may do besides naming instructions, and how it is judged.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub(crate) include_folders: Option<Vec<PathBuf>>,
    pub(crate) symbols: Vec<(String, i64)>,
    pub(crate) levels: Levels,
    pub(crate) compress: bool,
}

impl Options {
    /// No other file may be read.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `.include` and `.incbin` read files. A relative name is looked for in the working folder, then in these,
    /// then beside the file that has the directive.
    #[must_use]
    pub fn includes(mut self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        self.include_folders = Some(folders.into_iter().collect());
        self
    }

    /// Defines a symbol before the first line, as `.set` would.
    #[must_use]
    pub fn define(mut self, name: impl Into<String>, value: i64) -> Self {
        self.symbols.push((name.into(), value));
        self
    }

    /// Allows or denies rules throughout the file. A comment that allows a rule comes first.
    #[must_use]
    pub fn levels(self, levels: Levels) -> Self {
        Self { levels, ..self }
    }

    /// Gives every instruction its shortest encoding, as `llvm-mc` does: in the bytes, and in the distances that
    /// conditions and repeat counts see. The layout that is verified has those encodings in any case.
    #[must_use]
    pub fn compress(self) -> Self {
        Self { compress: true, ..self }
    }
}
