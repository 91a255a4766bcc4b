//! Other files: `.include` and `.incbin`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::{FrameKind, Reader};
use crate::text::allowances::Allowances;
use crate::text::encoding::decode_text;
use crate::text::fault::{Fault, quote};
use crate::text::lex;
use crate::text::source::Span;
use crate::unit::{Binary, Item};
use crate::{limits, rules};

/// Charged for each file that is opened, so that short ones cannot be included for long.
const LOAD_OVERHEAD: usize = 256;

fn unreadable(operand: &str, why: impl std::fmt::Display) -> Fault {
    Fault::error(rules::INCLUDE, format!("cannot read {}: {why}", quote(lex::unquote(operand)))).at(operand)
}

impl Reader<'_> {
    /// Adds the text of a file, with its comments that allow rules.
    pub(super) fn add_file(&mut self, name: String, text: String) -> Result<Span, Fault> {
        let (instructions, checks) = (self.unit.instructions, self.unit.checks.unwrap_or_default());
        let names = std::cell::LazyCell::new(|| {
            let all = instructions.rules().chain(rules::ALL).chain(isa_report::RULES.iter().copied());
            let across = checks.iter().flat_map(|check| check.rules).chain(isa_core::flow::RULES).copied();
            all.chain(across).map(|rule| rule.name).collect::<rustc_hash::FxHashSet<_>>()
        });
        let (allowances, complaints) =
            Allowances::find(&text, self.unit.conventions.comment, &|name| names.contains(name));
        let whole = self.unit.sources.add_file(name, text, allowances);
        for (line, range, fault) in complaints {
            self.report_at(Span { start: range.start as u32, end: range.end as u32, line, ..whole }, fault)?;
        }
        Ok(whole)
    }

    /// Opens the file that a string constant names. Gives its path and its size too, and whether it is new.
    fn open(&mut self, operand: &str) -> Result<(File, PathBuf, u64, bool), Fault> {
        let name = lex::string(operand)?;
        let Some(folders) = &self.options.include_folders else {
            return Err(unreadable(operand, "reading other files is turned off"));
        };
        let beside = Path::new(&self.unit.sources.file(self.statement).name).parent();
        let folders = [Path::new("")].into_iter().chain(folders.iter().map(PathBuf::as_path)).chain(beside);
        // Only regular files, as a device or a pipe may never end.
        let Some(path) = folders.map(|folder| folder.join(&name)).find(|path| path.is_file()) else {
            let why = "there is no such file in the working folder, in an include folder or beside this file";
            return Err(unreadable(operand, why));
        };
        let is_new = self.included.insert(path.canonicalize().unwrap_or_else(|_| path.clone()));
        self.unit.included.extend(is_new.then(|| path.clone()));
        self.charge(LOAD_OVERHEAD)?;
        let opened = File::open(&path).and_then(|file| Ok((file.metadata()?.len(), file)));
        opened.map(|(size, file)| (file, path, size, is_new)).map_err(|error| unreadable(operand, error))
    }

    pub(super) fn include(&mut self, operand: &str) -> Result<(), Fault> {
        let too_large =
            || Fault::limit(format!("this file is past the limit of {} bytes", limits::FILE_BYTES)).at(operand);
        let (file, path, size, is_new) = self.open(operand)?;
        let (size, mut bytes) =
            (Some(size).filter(|size| *size <= limits::FILE_BYTES as u64).ok_or_else(too_large)?, Vec::new());
        bytes.try_reserve_exact(size as usize).map_err(Fault::out_of_memory)?;
        file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(operand, error))?;
        if is_new {
            self.allow_for(bytes.len());
        }
        self.charge(bytes.len())?;
        let text = decode_text(bytes).map_err(|why| unreadable(operand, why))?;
        if text.len() > limits::FILE_BYTES {
            return Err(too_large());
        }
        let whole = self.add_file(path.to_string_lossy().into_owned(), text)?;
        self.enter(whole, FrameKind::File)
    }

    pub(super) fn binary_file(&mut self, operands: &str) -> Result<(), Fault> {
        let [name, skip, count] = lex::operands(operands)?;
        let (mut file, path, size, is_new) = self.open(name)?;
        let start = if skip.is_empty() { 0 } else { self.count(skip)? };
        let count = if count.is_empty() { None } else { Some(self.constant(count)?) };
        let end = count.map_or(size, |count| start.saturating_add(count.max(0) as u64));
        if start.max(end) > size || count < Some(0) && count.is_some() {
            self.report(
                Fault::syntax(format!("the file has {size} bytes, so this takes fewer than it asks for")).lenient(),
            )?;
        }
        let range = start.min(size)..end.clamp(start.min(size), size);
        if self.section().is_zeroed() {
            self.charge(if is_new { 0 } else { (range.end - range.start).try_into().unwrap_or(usize::MAX) })?;
            let mut is_nonzero = || {
                file.seek(io::SeekFrom::Start(range.start))?;
                let bytes = io::BufReader::new((&file).take(range.end - range.start)).bytes();
                bytes.into_iter().find(|byte| !matches!(byte, Ok(0))).transpose()
            };
            if is_nonzero().map_err(|error| unreadable(name, error))?.is_some() {
                self.expect_contents()?;
            }
        }
        self.rank_section();
        self.push(Item::Binary(Box::new(Binary { path, range })))
    }
}
