//! Finds what a directive does.

use super::Reader;
use crate::rules;
use crate::text::fault::{Fault, quote};
use crate::text::lex;
use crate::unit::{Check, Item, Omitted};

/// The GNU assembler's directives for listings and old debuggers, which change neither instructions nor data.
#[rustfmt::skip]
const ONLY_GNU: &[&str] = &[
    ".loc_mark_labels", ".stabs", ".stabn", ".stabd", ".gnu_attribute", ".list", ".nolist", ".title", ".sbttl", ".psize",
    ".eject", ".func", ".endfunc",
];

/// The directives that `llvm-mc` has for ELF. Like a dialect's own, it knows them in lower case only.
#[rustfmt::skip]
const OF_ELF: &[&str] = &[
    ".text", ".data", ".bss", ".rodata", ".tdata", ".tbss", ".section", ".pushsection", ".popsection", ".previous",
    ".subsection", ".size", ".type", ".ident", ".symver", ".version", ".weakref", ".weak", ".local", ".protected",
    ".internal", ".hidden", ".cg_profile",
];

impl Reader<'_> {
    /// `name` is `written` in lower case.
    pub(super) fn directive(&mut self, name: &str, written: &str, operands: &str, here: bool) -> Result<(), Fault> {
        let common = (self.debug_directive(name, operands))
            .or_else(|| self.data_directive(name, operands, here))
            .or_else(|| self.symbol_directive(name, operands))
            .or_else(|| self.section_directive(name, operands))
            .or_else(|| self.padding_directive(name, operands))
            .or_else(|| self.expansion_directive(name, operands))
            .or_else(|| self.other_directive(name, operands));
        let needs_lower_case = name != written && (common.is_none() || OF_ELF.contains(&name));
        common.unwrap_or_else(|| self.dialect_directive(name, written, operands))?;
        if needs_lower_case { Err(Fault::unportable(format!("`{name}` in upper case")).at(written)) } else { Ok(()) }
    }

    fn other_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".include" => self.include(operands),
            ".incbin" => self.binary_file(operands),
            ".ident" => lex::string(operands).map(|_| self.unit.is_compiled = true),
            ".version" | ".print" => lex::string(operands).map(drop),
            ".end" => {
                self.frames.clear();
                self.conditions.clear();
                lex::nothing(operands)
            }
            ".err" | ".error" | ".abort" | ".warning" => Err(message(name, operands).unwrap_or_else(|fault| fault)),
            ".reloc" => self.relocation(operands),
            _ if ONLY_GNU.contains(&name) => Err(Fault::unportable(quote(name))),
            _ => return None,
        })
    }

    fn relocation(&mut self, operands: &str) -> Result<(), Fault> {
        let [offset, kind, value] = lex::operands(operands)?;
        if self.unit.object_rules.is_some_and(|rules| !(rules.is_relocation)(kind)) {
            return Err(Fault::syntax(format!("unknown relocation {}", quote(kind))).at(kind));
        }
        [offset, value]
            .into_iter()
            .filter(|it| !it.is_empty())
            .try_for_each(|it| self.check_later(it, Check::Relocatable))?;
        self.omit(0, Fault::error(rules::UNSUPPORTED_DIRECTIVE, "raw bytes cannot hold the relocation of `.reloc`"))
    }

    /// Passes over bytes that only an object file can hold. Assembling reports `fault`.
    pub(super) fn omit(&mut self, size: u64, fault: Fault) -> Result<(), Fault> {
        self.rank_section();
        self.push(Item::Omitted(Box::new(Omitted { span: self.statement, size, fault })))
    }
}

/// What the file has to say.
fn message(name: &str, operands: &str) -> Result<Fault, Fault> {
    let is_free = operands.is_empty() || name == ".abort";
    let text = if is_free { format!("`{name}` was reached") } else { lex::string(operands)? };
    Ok(if name == ".warning" { Fault::warning } else { Fault::error }(rules::USER_MESSAGE, text))
}
