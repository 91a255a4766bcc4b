//! The directives for debuggers and unwinders. They are checked, and write nothing.

use std::collections::BTreeMap;

use isa_core::text::{Cursor, NoSymbols};

use super::Reader;
use crate::rules::UNBALANCED_BLOCK;
use crate::text::fault::{Fault, quote};
use crate::text::source::Span;
use crate::text::{lex, number};
use crate::unit::Check;

#[derive(Debug, Default)]
pub(super) struct State {
    /// The open frames, each with its section and its `.cfi_startproc`.
    frames: Vec<(usize, Span)>,
    /// The `.file` of each number.
    files: BTreeMap<u128, Span>,
    has_views: bool,
}

#[derive(Clone, Copy)]
enum Operand {
    Register,
    Number,
    Label,
}

/// The operands of each `.cfi_` directive that has a fixed list.
fn frame_operands(name: &str) -> Option<&'static [Operand]> {
    use Operand::{Label, Number, Register};
    Some(match name {
        "offset" | "rel_offset" | "val_offset" | "def_cfa" => &[Register, Number],
        "def_cfa_offset" | "adjust_cfa_offset" => &[Number],
        "restore" | "def_cfa_register" | "undefined" | "same_value" | "return_column" => &[Register],
        "endproc" | "remember_state" | "restore_state" | "signal_frame" | "window_save" => &[],
        "register" => &[Register, Register],
        "llvm_def_aspace_cfa" => &[Register, Number, Number],
        "label" => &[Label],
        _ => return None,
    })
}

fn split_number(text: &str) -> Option<(u128, &str)> {
    let (word, rest) = lex::split_word(text);
    number::literal(word).map(|number| (number, rest))
}

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn debug_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".loc" => self.location(operands),
            ".file" => self.source_file(operands),
            ".loc_label" => lex::name(operands).and_then(|name| self.label(name)).map(drop),
            ".line" | ".pseudoprobe" => Ok(()),
            _ if name.starts_with(".cv_") => Ok(()),
            _ => return self.frame_directive(name.strip_prefix(".cfi_")?, operands),
        })
    }

    fn frame_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        let mut list = lex::split_list(operands);
        let outcome = match name {
            "sections" => return Some(list.try_for_each(|section| lex::name(section).map(drop))),
            "startproc" => return Some(self.start_frame(operands)),
            "escape" if operands.is_empty() => Err(Fault::syntax("expected bytes")),
            "escape" => list.try_for_each(|byte| self.constant(byte).map(drop)),
            "personality" | "lsda" => self.frame_pointer(operands),
            _ => {
                let mut due = frame_operands(name)?.iter();
                let checked = due
                    .try_for_each(|kind| self.frame_operand(*kind, list.next().unwrap_or(&operands[operands.len()..])));
                checked.and(list.next().map_or(Ok(()), |extra| Err(Fault::syntax("too many operands").at(extra))))
            }
        };
        if self.debug.frames.is_empty() {
            return Some(Err(Fault::error(UNBALANCED_BLOCK, format!("`.cfi_{name}` has no `.cfi_startproc`"))));
        }
        self.debug.frames.pop_if(|_| name == "endproc");
        Some(outcome)
    }

    fn start_frame(&mut self, operands: &str) -> Result<(), Fault> {
        let section = self.section_index();
        let unclosed = self.debug.frames.pop_if(|(open, _)| *open == section);
        self.debug.frames.push((section, self.statement));
        match unclosed {
            Some(_) => Err(Fault::error(UNBALANCED_BLOCK, "the frame before this one has no `.cfi_endproc`")),
            None => lex::nothing(operands.strip_prefix("simple").unwrap_or(operands)),
        }
    }

    fn frame_operand(&mut self, kind: Operand, text: &str) -> Result<(), Fault> {
        match kind {
            Operand::Label => self.label(lex::name(text)?).map(drop),
            Operand::Register if !text.starts_with(|c: char| c.is_ascii_digit()) => {
                let (target, mut symbols) = (self.target(), NoSymbols);
                let mut cursor = Cursor::new(text, &target, &mut symbols);
                match (matches!(cursor.register(), Ok(Some(_))) && cursor.is_done(), text) {
                    (true, _) => Ok(()),
                    _ if self.count(text).is_ok() => Err(Fault::unportable("an expression for a register").at(text)),
                    _ => Err(Fault::syntax("expected a register, or its number").at(text)),
                }
            }
            Operand::Register | Operand::Number => self.constant(text).map(drop),
        }
    }

    /// The operands of `.cfi_personality` and `.cfi_lsda`: one of DWARF's `DW_EH_PE` encodings, and a symbol.
    fn frame_pointer(&mut self, operands: &str) -> Result<(), Fault> {
        const OMITTED: i64 = 0xff;
        let [encoding, symbol] = lex::operands(operands)?;
        match self.constant(encoding)? {
            OMITTED => lex::nothing(symbol),
            bits if matches!(bits & 0xf, 0 | 2..=4 | 8 | 10..=12) && bits & !0x9f == 0 => {
                lex::name(symbol).and_then(|_| self.check_later(symbol, Check::Relocatable))
            }
            _ => {
                Err(Fault::syntax("this is no encoding of an absolute or pc-relative pointer of a fixed size")
                    .at(encoding))
            }
        }
    }

    /// `.file "name"`, or `.file number "folder" "name" md5 number source "text"`.
    fn source_file(&mut self, operands: &str) -> Result<(), Fault> {
        let Some((number, rest)) = split_number(operands) else {
            let (name, rest) = lex::split_token(operands);
            self.unit.is_compiled = true;
            return lex::string(name).and(lex::nothing(rest));
        };
        let earlier = self.debug.files.insert(number, self.statement).filter(|_| number > 0);
        let (first, mut rest) = lex::split_token(rest);
        lex::string(first)?;
        if rest.starts_with('"') {
            rest = lex::split_token(rest).1;
        }
        while !rest.is_empty() {
            let (key, after) = lex::split_word(rest);
            let value;
            (value, rest) = lex::split_token(after);
            match key {
                "md5" if number::literal(value).is_some() => {}
                "source" => drop(lex::string(value)?),
                _ => return Err(Fault::syntax("expected `md5` and a number, or `source` and a string").at(key)),
            }
        }
        match earlier {
            Some(span) if self.unit.sources.text(span) == self.unit.sources.text(self.statement) => {
                Err(Fault::unportable("the same `.file` twice"))
            }
            Some(_) => Err(Fault::syntax(format!("the number {number} already belongs to a file"))),
            None => Ok(()),
        }
    }

    /// `.loc file line column`, and options.
    fn location(&mut self, operands: &str) -> Result<(), Fault> {
        let (file, mut rest) =
            split_number(operands).ok_or_else(|| Fault::syntax("expected the number of a file").at(operands))?;
        if !self.debug.files.contains_key(&file) {
            return Err(Fault::syntax(format!("no `.file` has the number {file}")).at(lex::split_word(operands).0));
        }
        for _line_and_column in 0..2 {
            rest = split_number(rest).map_or(rest, |(_, rest)| rest);
        }
        while !rest.is_empty() {
            let (option, after) = lex::split_word(rest);
            let (value, beyond) = after.split_once([' ', '\t']).unwrap_or((after, ""));
            rest = match option {
                "basic_block" | "prologue_end" | "epilogue_begin" => after,
                "is_stmt" if self.count(value)? > 1 => return Err(Fault::syntax("`is_stmt` is 0 or 1").at(value)),
                "is_stmt" | "isa" | "discriminator" => self.count(value).map(|_| beyond.trim_ascii_start())?,
                // GCC writes this, and uses the name in its debug information.
                "view" => {
                    lex::name(value).map_or(Ok(0), |name| self.unit.symbols.define_constant(name, 0, true))?;
                    if !std::mem::replace(&mut self.debug.has_views, true) {
                        self.report(Fault::unportable("`view` in `.loc`").lenient().at(option))?;
                    }
                    beyond.trim_ascii_start()
                }
                _ => return Err(Fault::syntax(format!("{} is no option of `.loc`", quote(rest))).at(rest)),
            };
        }
        Ok(())
    }

    pub(super) fn finish_debug_information(&mut self) -> Result<(), Fault> {
        let State { frames, files, .. } = std::mem::take(&mut self.debug);
        for (_, opening) in frames {
            self.report_at(opening, Fault::error(UNBALANCED_BLOCK, "this frame has no `.cfi_endproc`"))?;
        }
        match (1..).zip(files.range(1..)).find(|(due, (number, _))| due != *number) {
            Some((due, (_, span))) => {
                self.report_at(*span, Fault::syntax(format!("no `.file` has the lower number {due}")))
            }
            None => Ok(()),
        }
    }
}
