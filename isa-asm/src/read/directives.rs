//! Finds what a directive does.

use super::Reader;
use crate::diagnostic::{Fault, quote};
use crate::dialect::{Directive, Effect};
use crate::program::Item;
use crate::{lex, rules};

/// Directives for the linker, the debugger or the listing, which change neither instructions nor data.
#[rustfmt::skip]
const WITHOUT_EFFECT: &[&str] = &[
    ".size", ".type", ".globl", ".loc", ".protected", ".ident", ".hidden", ".weak", ".file", ".local", ".global",
    ".internal", ".extern", ".addrsig", ".addrsig_sym", ".symver", ".weakref", ".cg_profile", ".memtag", ".loc_label",
    ".loc_mark_labels", ".line", ".stabs", ".stabn", ".stabd", ".pseudoprobe", ".lto_discard", ".gnu_attribute", ".version",
    ".list", ".nolist", ".title", ".sbttl", ".psize", ".eject", ".print", ".noaltmacro", ".func", ".endfunc",
];

impl Reader<'_> {
    /// `name` is `written` in lower case.
    pub(super) fn directive(&mut self, name: &str, written: &str, operands: &str, here: bool) -> Result<(), Fault> {
        match name {
            ".set" | ".equ" | ".equiv" => {
                let [symbol, value] = lex::operands(operands)?;
                self.assign(symbol, value, name != ".equiv")
            }
            _ if name.starts_with(".cfi_") || WITHOUT_EFFECT.contains(&name) || name.starts_with(".cv_") => Ok(()),
            ".end" => {
                self.frames.clear();
                Ok(())
            }
            ".err" | ".error" | ".abort" | ".warning" => {
                let text =
                    if operands.starts_with('"') { lex::string(operands)? } else { format!("`{name}` was reached") };
                Err(if name == ".warning" { Fault::warning } else { Fault::error }(rules::USER_MESSAGE, text))
            }
            ".reloc" => {
                self.unassembled("raw bytes cannot hold the relocation of `.reloc`", Fault::error);
                Ok(())
            }
            _ => (self.section_directive(name, operands))
                .or_else(|| self.data_directive(name, operands, here))
                .or_else(|| self.expansion_directive(name, operands))
                .unwrap_or_else(|| self.dialect_directive(name, written, operands)),
        }
    }

    fn dialect_directive(&mut self, name: &str, written: &str, operands: &str) -> Result<(), Fault> {
        let mut target = self.program.targets[self.target as usize];
        let (symbols, sources) = (&self.program.symbols, &self.program.sources);
        let evaluate = |text: &str| symbols.constant_now(sources, text);
        let effect = self.dialect.directive(&Directive { name, operands, evaluate: &evaluate }, &mut target);
        self.select(target);
        match effect? {
            Effect::Done => {}
            Effect::Unknown => {
                return Err(
                    Fault::error(rules::UNKNOWN_DIRECTIVE, format!("unknown directive {}", quote(written))).at(written)
                );
            }
            Effect::SkipTo(end) => self.skip_lines_to(end)?,
            Effect::Omitted(message) => self.unassembled(message, Fault::warning),
            Effect::Unassembled(message) => self.unassembled(message, Fault::error),
            Effect::Unchecked(bytes) => {
                self.program.unchecked += 1;
                self.bytes(&bytes)?;
                let message = format!("`{name}` writes an instruction that has no definition, so it was not checked");
                return Err(Fault::warning(rules::UNCHECKED_INSTRUCTION, message));
            }
        }
        Ok(())
    }

    /// Leaves a fault that only assembling reports.
    fn unassembled(&mut self, message: &'static str, severity: fn(&'static str, &'static str) -> Fault) {
        self.push(Item::Fault(Box::new((self.statement, severity(rules::UNSUPPORTED_DIRECTIVE, message)))));
        self.position.lose_count();
    }

    /// Passes over lines in another language, up to the directive `end`.
    fn skip_lines_to(&mut self, end: &str) -> Result<(), Fault> {
        if let Some(frame) = self.frames.last_mut() {
            for line in self.program.sources.text(frame.rest).split_inclusive('\n') {
                if lex::split_word(line.trim_ascii_start()).0.eq_ignore_ascii_case(end) {
                    return Ok(());
                }
                frame.rest.start += line.len() as u32;
                frame.rest.line += 1;
            }
        }
        Err(Fault::error(rules::UNBALANCED_BLOCK, format!("this block has no `{end}`")))
    }
}
