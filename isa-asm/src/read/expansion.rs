//! The directives that repeat text: `.macro`, `.rept`, `.irp` and `.irpc`.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

use super::macros::{Arguments, Counters, Macro, Substitution};
use super::scanner::{self, Kind};
use super::{Frame, FrameKind, Reader};
use crate::text::fault::{Fault, quote};
use crate::text::lex::{self, split_word};
use crate::text::source::Span;
use crate::{limits, rules};

/// Charged for each expansion on top of its text, so that short ones cannot go on for long.
const EXPANSION_OVERHEAD: usize = 32;

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn expansion_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".macro" => self.define_macro(operands),
            ".purgem" => match self.macros.remove(lex::unquote(operands)) {
                Some(_) => Ok(()),
                None => Err(Fault::syntax(format!("there is no macro {}", quote(operands))).at(operands)),
            },
            ".exitm" => lex::nothing(operands).and_then(|()| self.exit_macro()),
            ".rept" | ".rep" => self.repeat(operands),
            ".irp" | ".irpc" => self.iterate(operands, name == ".irpc"),
            ".endm" | ".endmacro" | ".endr" => {
                Err(Fault::error(rules::UNBALANCED_BLOCK, format!("`{name}` closes nothing")))
            }
            ".altmacro" | ".noaltmacro" => lex::nothing(operands).map(|()| self.alternate_macros = name == ".altmacro"),
            ".macros_on" | ".macros_off" => lex::nothing(operands).map(|()| self.calls_macros = name == ".macros_on"),
            _ => return None,
        })
    }

    /// Takes the text up to the directive that closes this block.
    fn body(&mut self, openers: &[&str], closers: &[&str]) -> Result<Span, Fault> {
        let unclosed = || Fault::error(rules::UNBALANCED_BLOCK, format!("this block has no `{}`", closers[0]));
        let start = self.frames.last().ok_or_else(unclosed)?.rest;
        let (text, mut depth) = (self.unit.sources.get(start).text.clone(), 0_usize);
        while let Some(token) = self.frames.last_mut().and_then(|frame| self.scanner.next(&text, &mut frame.rest)) {
            if matches!(token.kind, Kind::Label | Kind::Plain) {
                continue;
            }
            let (word, rest) = split_word(&text[token.span.range()]);
            let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
            let (opens, closes) = (is(openers), is(closers));
            if (opens || closes) && (scanner::is_labelled(&text, token.span.start) || word.contains(char::is_uppercase))
            {
                self.report_at(token.span, Fault::unportable(format!("`{word}` after a label or in upper case here")))?;
            }
            if closes && depth == 0 {
                if let (Err(fault), Kind::Statement { commented: false, .. }) = (lex::nothing(rest), token.kind) {
                    self.report_at(token.span, fault)?;
                }
                return Ok(Span { end: token.span.start, ..start });
            }
            depth = depth + usize::from(opens) - usize::from(closes);
        }
        Err(unclosed())
    }

    fn repeat_body(&mut self) -> Result<Span, Fault> {
        self.body(&[".rept", ".rep", ".irp", ".irpc"], &[".endr"])
    }

    fn define_macro(&mut self, operands: &str) -> Result<(), Fault> {
        let body = self.body(&[".macro"], &[".endm", ".endmacro"])?;
        let (name, parameters) = lex::split_token(operands);
        let (name, parameters) = (lex::name(name)?, self.with_arguments(|reader| reader.parameters(parameters))?);
        if self.macros.contains_key(name) {
            let fault = Fault::error(rules::SYMBOL_REDEFINED, format!("the macro {} is already defined", quote(name)));
            return Err(fault.at(name).help("remove the old one with `.purgem`"));
        }
        self.macros.insert(name.to_owned(), Rc::new(Macro { parameters, body, calls: Cell::new(0) }));
        Ok(())
    }

    pub(super) fn call_macro(&mut self, called: &Macro, name: &str, arguments: &str) -> Result<(), Fault> {
        let counters = Counters { all_calls: Some(self.macro_calls), own_calls: called.calls.get() };
        let bound = self.with_arguments(|reader| reader.bind(called, name, arguments))?;
        let text = self.substitute(called.body, &bound, counters)?;
        self.macro_calls += 1;
        called.calls.set(counters.own_calls + 1);
        let span = self.unit.sources.derive(called.body, text, Some(self.statement));
        self.enter(span, FrameKind::Macro)
    }

    fn with_arguments<T>(&self, read: impl FnOnce(Arguments<'_>) -> T) -> T {
        let evaluate = |text: &str| self.constant(text);
        read(Arguments { evaluate: self.alternate_macros.then_some(&evaluate) })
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
        if self.unit.sources.text(body).contains("\\+") {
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
        let list = rest.strip_prefix(',').unwrap_or(rest).trim_ascii_start();
        let mut values = match by_character {
            true => lex::unquote(list).split_inclusive(|_| true).map(Cow::from).collect(),
            false => self.with_arguments(|reader| reader.list(list))?,
        };
        if !rest.starts_with(',') {
            self.report(Fault::unportable("this without a comma after the name"))?;
            values.extend(values.is_empty().then_some("".into()));
        } else if by_character && (list.is_empty() || !lex::split_token(list).1.is_empty()) {
            self.report(Fault::unportable("anything here but one word or string").at(list))?;
        }
        self.unroll(body, name, values.iter().map(|value| &**value))
    }

    fn unroll<'v>(&mut self, body: Span, name: &str, values: impl Iterator<Item = &'v str>) -> Result<(), Fault> {
        let mut copies = Vec::new();
        for (own_calls, value) in values.enumerate() {
            let bound = [(name, Cow::from(value))];
            let counters = Counters { all_calls: (!name.is_empty()).then_some(self.macro_calls), own_calls };
            let text = self.substitute(body, if name.is_empty() { &[] } else { &bound }, counters)?;
            self.make_room_now_and_then()?;
            copies.try_reserve(1).map_err(Fault::out_of_memory)?;
            copies.push(self.unit.sources.derive(body, text, None));
        }
        let mut copies = copies.into_iter();
        copies.next().map_or(Ok(()), |first| self.enter(first, FrameKind::Sequence(copies)))
    }

    fn substitute(&mut self, body: Span, bound: &[(&str, Cow<'_, str>)], counters: Counters) -> Result<String, Fault> {
        let substitution = Substitution { bound, counters, is_alternate: self.alternate_macros };
        let text = substitution.apply(self.unit.sources.text(body), self.budget)?;
        let length = text.as_ref().map_or(usize::MAX, String::len).max(body.range().len());
        self.charge(length.saturating_add(EXPANSION_OVERHEAD))?;
        Ok(text.unwrap_or_default())
    }

    pub(super) fn enter(&mut self, rest: Span, kind: FrameKind) -> Result<(), Fault> {
        if self.frames.len() > limits::NESTING {
            let message = format!("macros, repeats and includes nest past the limit of {}", limits::NESTING);
            return Err(Fault::limit(message).help("look for a macro or a file that uses itself without end"));
        }
        self.watch_for_counters(rest);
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

    pub(super) fn charge(&mut self, bytes: usize) -> Result<(), Fault> {
        self.afford(bytes)?;
        self.budget -= bytes;
        Ok(())
    }
}
