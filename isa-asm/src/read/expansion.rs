//! The directives that repeat text or bring more in: `.macro`, `.rept`, `.irp`, `.irpc` and `.include`.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::macros::{self, Counters, Macro};
use super::scanner::Kind;
use super::{Frame, FrameKind, Reader};
use crate::diagnostic::{Fault, quote};
use crate::lex::{self, split_word};
use crate::source::{Source, Span};
use crate::{decode_text, limits, rules};

/// Charged for each expansion on top of its text, so that short ones cannot go on for long.
const EXPANSION_OVERHEAD: usize = 32;
/// The same for each file that is opened.
const LOAD_OVERHEAD: usize = 256;

fn too_large(name: &str) -> Fault {
    Fault::limit(format!("this file is past the limit of {} bytes", limits::FILE_BYTES)).at(name)
}

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn expansion_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".macro" => self.define_macro(operands),
            ".purgem" => match self.macros.remove(operands) {
                Some(_) => Ok(()),
                None => Err(Fault::syntax(format!("there is no macro {}", quote(operands))).at(operands)),
            },
            ".exitm" => self.exit_macro(),
            ".rept" | ".rep" => self.repeat(operands),
            ".irp" | ".irpc" => self.iterate(operands, name == ".irpc"),
            ".endm" | ".endmacro" | ".endr" => {
                Err(Fault::error(rules::UNBALANCED_BLOCK, format!("`{name}` closes nothing")))
            }
            ".include" => self.include(operands),
            ".altmacro" => Err(Fault::error(rules::UNSUPPORTED_DIRECTIVE, "`.altmacro` is not supported")
                .help("expand the macros first: `llvm-mc -triple=TRIPLE FILE` prints the result")),
            _ => return None,
        })
    }

    /// Takes the text up to the directive that closes this block.
    fn body(&mut self, openers: &[&str], closers: &[&str]) -> Result<Span, Fault> {
        if let Some(frame) = self.frames.last_mut() {
            let (text, start, mut depth) = (&self.program.sources.get(frame.rest).text, frame.rest, 0usize);
            while let Some(token) = self.scanner.next(text, &mut frame.rest) {
                let word = split_word(&text[token.span.range()]).0;
                let is =
                    |names: &[&str]| token.kind != Kind::Label && names.iter().any(|n| n.eq_ignore_ascii_case(word));
                if is(closers) && depth == 0 {
                    return Ok(Span { end: token.span.start, ..start });
                }
                depth = depth + usize::from(is(openers)) - usize::from(is(closers));
            }
        }
        Err(Fault::error(rules::UNBALANCED_BLOCK, format!("this block has no `{}`", closers[0])))
    }

    fn repeat_body(&mut self) -> Result<Span, Fault> {
        self.body(&[".rept", ".rep", ".irp", ".irpc"], &[".endr"])
    }

    fn define_macro(&mut self, operands: &str) -> Result<(), Fault> {
        let body = self.body(&[".macro"], &[".endm", ".endmacro"])?;
        let (name, parameters) = split_word(operands);
        let (name, parameters) = (lex::name(name)?, macros::parameters(parameters)?);
        if self.macros.contains_key(name) {
            let fault = Fault::error(rules::SYMBOL_REDEFINED, format!("the macro {} is already defined", quote(name)));
            return Err(fault.at(name).help("remove the old one with `.purgem`"));
        }
        self.macros.insert(name.to_owned(), Rc::new(Macro { parameters, body, calls: Cell::new(0) }));
        Ok(())
    }

    pub(super) fn call_macro(&mut self, called: &Macro, name: &str, arguments: &str) -> Result<(), Fault> {
        let counters = Counters { all_calls: Some(self.macro_calls), own_calls: called.calls.get() };
        let text = self.substitute(called.body, &called.bind(name, arguments)?, counters)?;
        self.macro_calls += 1;
        called.calls.set(counters.own_calls + 1);
        let span = self.program.sources.derive(called.body, text, Some(self.statement));
        self.enter(span, FrameKind::Macro)
    }

    fn exit_macro(&mut self) -> Result<(), Fault> {
        let Some(index) = self.frames.iter().rposition(|frame| !matches!(frame.kind, FrameKind::File)) else {
            return Err(Fault::error(rules::UNBALANCED_BLOCK, "`.exitm` is outside every macro"));
        };
        self.conditions.truncate(self.frames[index].conditions);
        self.frames.truncate(index);
        Ok(())
    }

    fn repeat(&mut self, operands: &str) -> Result<(), Fault> {
        let body = self.repeat_body()?;
        let count = usize::try_from(self.count(operands)?).unwrap_or(usize::MAX);
        if self.program.sources.text(body).contains("\\+") {
            self.afford(count.saturating_mul(EXPANSION_OVERHEAD))?;
            return self.unroll(body, "", std::iter::repeat_n("", count));
        }
        self.charge(count.saturating_mul(body.range().len() + 1))?;
        match count {
            0 => Ok(()),
            _ => self.enter(body, FrameKind::Repeat { body, again: count - 1 }),
        }
    }

    fn iterate(&mut self, operands: &str, by_character: bool) -> Result<(), Fault> {
        let body = self.repeat_body()?;
        let (name, rest) = split_word(operands);
        let name = lex::name(name)?;
        let mut rest = rest.strip_prefix(',').unwrap_or(rest).trim_ascii_start();
        let mut values = Vec::new();
        if by_character {
            values.extend(lex::unquote(rest).split_inclusive(|_| true));
        } else {
            while !rest.is_empty() {
                let (value, after) = macros::split_argument(rest);
                values.push(value);
                rest = after;
            }
        }
        // With no values, the body is read once with an empty one.
        values.extend(values.is_empty().then_some(""));
        self.unroll(body, name, values.into_iter())
    }

    fn unroll<'v>(&mut self, body: Span, name: &str, values: impl Iterator<Item = &'v str>) -> Result<(), Fault> {
        let mut copies = Vec::new();
        for (own_calls, value) in values.enumerate() {
            let bound = [(name, value)];
            let counters = Counters { all_calls: (!name.is_empty()).then_some(self.macro_calls), own_calls };
            let text = self.substitute(body, if name.is_empty() { &[] } else { &bound }, counters)?;
            copies.push(self.program.sources.derive(body, text, None));
        }
        let mut copies = copies.into_iter();
        copies.next().map_or(Ok(()), |first| self.enter(first, FrameKind::Sequence(copies)))
    }

    fn substitute(&mut self, body: Span, bound: &[(&str, &str)], counters: Counters) -> Result<String, Fault> {
        let text = macros::substitute(self.program.sources.text(body), bound, counters, self.budget);
        let length = text.as_ref().map_or(usize::MAX, String::len).max(body.range().len());
        self.charge(length.saturating_add(EXPANSION_OVERHEAD))?;
        Ok(text.unwrap_or_default())
    }

    fn include(&mut self, operands: &str) -> Result<(), Fault> {
        let (path, bytes) = self.load(operands)?;
        let text = decode_text(bytes)
            .map_err(|why| Fault::error(rules::INCLUDE, format!("cannot include {operands}: {why}")).at(operands))?;
        if text.len() > limits::FILE_BYTES {
            return Err(too_large(operands));
        }
        let source = Source { text: Arc::new(text), file: path.to_string_lossy().into(), call: None };
        let span = self.program.sources.add(source, 1);
        self.enter(span, FrameKind::File)
    }

    /// Reads the file that a string constant names.
    pub(super) fn load(&mut self, operand: &str) -> Result<(PathBuf, Vec<u8>), Fault> {
        let name = lex::string(operand)?;
        let fault =
            |why: &str| Fault::error(rules::INCLUDE, format!("cannot read {}: {why}", quote(&name))).at(operand);
        let Some(folders) = &self.options.include_folders else {
            return Err(fault("reading other files is turned off"));
        };
        let beside = Path::new(&*self.program.sources.get(self.statement).file).parent();
        let folders = [Path::new("")].into_iter().chain(folders.iter().map(PathBuf::as_path)).chain(beside);
        // Only regular files, as a device or a pipe may never end.
        let Some(path) = folders.map(|folder| folder.join(&name)).find(|path| path.is_file()) else {
            return Err(fault("there is no such file in the working folder, in an include folder or beside this file"));
        };
        if path.metadata().is_ok_and(|file| file.len() > limits::FILE_BYTES as u64) {
            return Err(too_large(operand));
        }
        let bytes = std::fs::read(&path).map_err(|error| fault(&error.to_string()))?;
        if self.included.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            self.allow_for(bytes.len());
        }
        self.charge(bytes.len() + LOAD_OVERHEAD)?;
        Ok((path, bytes))
    }

    pub(super) fn enter(&mut self, rest: Span, kind: FrameKind) -> Result<(), Fault> {
        if self.frames.len() > limits::NESTING {
            let message = format!("macros, repeats and includes nest past the limit of {}", limits::NESTING);
            return Err(Fault::limit(message).help("look for a macro or a file that uses itself without end"));
        }
        self.frames.push(Frame { rest, kind, conditions: self.conditions.len() });
        Ok(())
    }

    /// Raises the budget for a file of this size.
    pub(super) fn allow_for(&mut self, bytes: usize) {
        self.budget =
            self.budget.saturating_add(bytes.saturating_mul(limits::EXPANSION_FACTOR)).min(limits::FILE_BYTES);
    }

    fn afford(&self, bytes: usize) -> Result<(), Fault> {
        if bytes > self.budget {
            let (megabytes, factor) = (limits::EXPANSION_BYTES >> 20, limits::EXPANSION_FACTOR);
            return Err(Fault::limit(format!(
                "macros, repeats and includes expand past the limit of {megabytes} MiB plus {factor} times the input"
            )));
        }
        Ok(())
    }

    fn charge(&mut self, bytes: usize) -> Result<(), Fault> {
        self.afford(bytes)?;
        self.budget -= bytes;
        Ok(())
    }
}
