//! `.option`, `.attribute` and `.insn`.

use isa_core::buffer::{Assemble, CodeRules};
use isa_core::{InstructionSet, Target};

use super::{Dialect, Directive, Effect, first_string, riscv_insn, uses};
use crate::diagnostic::{Fault, quote};
use crate::{lex, rules};

/// RISC-V assembly.
#[derive(Debug, Clone)]
pub struct Riscv {
    instructions: &'static InstructionSet,
    pushed: Vec<Target>,
    follows_attribute: bool,
}

impl Riscv {
    /// The dialect for the instructions of [`isa_riscv`].
    #[must_use]
    pub fn new() -> Self {
        Self::with_instructions(&isa_riscv::INSTRUCTIONS)
    }

    /// The dialect for a set that adds instructions of your own.
    #[must_use]
    pub fn with_instructions(instructions: &'static InstructionSet) -> Self {
        Self { instructions, pushed: Vec::new(), follows_attribute: true }
    }

    /// Keeps the caller's subtarget in spite of `.attribute arch`. `.option` still changes it.
    #[must_use]
    pub fn overriding_the_file(self) -> Self {
        Self { follows_attribute: false, ..self }
    }

    /// The ISA string of the first `.attribute arch` in `text`.
    #[must_use]
    pub fn declared(text: &str) -> Option<&str> {
        let is_about_arch = |operands: &&str| is_arch_tag(lex::split_word(operands).0);
        uses(text, ".attribute").map(|(_, operands)| operands).filter(is_about_arch).find_map(first_string)
    }

    fn option(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<(), Fault> {
        let mut list = directive.list();
        match list.next().unwrap_or_default() {
            "push" => self.pushed.push(*target),
            "pop" => {
                let unbalanced = || Fault::error(rules::UNBALANCED_BLOCK, "`.option pop` has no `.option push`");
                *target = self.pushed.pop().ok_or_else(unbalanced)?;
            }
            "rvc" => *target = change(*target, "+c")?,
            "norvc" => *target = change(*target, "-c,-zca")?,
            "arch" => *target = list.try_fold(*target, arch_option)?,
            "relax" | "norelax" | "pic" | "nopic" | "exact" | "noexact" | "csr-check" | "no-csr-check" => {}
            other => {
                let help = "there are push, pop, arch, rvc, norvc, relax, norelax, pic, nopic, exact and noexact";
                return Err(Fault::syntax(format!("unknown option {}", quote(other))).at(other).help(help));
            }
        }
        Ok(())
    }
}

impl Default for Riscv {
    fn default() -> Self {
        Self::new()
    }
}

fn is_arch_tag(tag: &str) -> bool {
    matches!(tag, "5" | "arch" | "Tag_RISCV_arch")
}

/// Applies `+name`, `-name` or a whole ISA string.
fn arch_option(target: Target, word: &str) -> Result<Target, Fault> {
    if !word.starts_with(['+', '-']) {
        return replace(target, word);
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let unversioned = word.trim_end_matches(is_digit).strip_suffix('p').map(|major| major.trim_end_matches(is_digit));
    let changed =
        change(target, word).or_else(|fault| unversioned.and_then(|name| change(target, name).ok()).ok_or(fault));
    changed.map_err(|fault| fault.at(word))
}

fn change(target: Target, list: &str) -> Result<Target, Fault> {
    let mut unknown = None;
    let changed = isa_riscv::with_features(target, list, |name| unknown = Some(quote(name)));
    match unknown {
        Some(name) => Err(Fault::syntax(format!("unknown extension {name}"))),
        None => changed.map_err(|error| Fault::syntax(error.to_string())),
    }
}

/// The subtarget that an ISA string names, as strict as `target`, and knowing the same features.
fn replace(target: Target, isa: &str) -> Result<Target, Fault> {
    let (empty, mut unknown) = (Target::new(target.arch()).extended(target.feature_table()), None);
    let named = isa_riscv::subtarget::with_isa(empty, isa, |name| unknown = unknown.or(Some(name)));
    if let Some(name) = unknown {
        return Err(Fault::syntax(format!("unknown extension {}", quote(name))).at(name));
    }
    let named = named.map_err(|error| Fault::syntax(error.to_string()).at(isa))?;
    Ok(if target.is_strict() { named.strict() } else { named })
}

impl Dialect for Riscv {
    fn instructions(&self) -> &'static InstructionSet {
        self.instructions
    }

    fn code_rules(&self) -> CodeRules {
        isa_riscv::Riscv::RULES
    }

    fn directive(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        match directive.name {
            ".option" => self.option(directive, target)?,
            ".attribute" => {
                let [tag, value] = lex::operands(directive.operands)?;
                if is_arch_tag(tag) && self.follows_attribute {
                    *target = replace(*target, lex::unquote(value))?;
                }
            }
            ".variant_cc" => {}
            ".dtprelword" | ".dtpreldword" => {
                return Ok(Effect::Unassembled("only a linker knows thread-local offsets"));
            }
            ".insn" => return riscv_insn::encode(directive, target).map(Effect::Unchecked),
            _ => return Ok(Effect::Unknown),
        }
        Ok(Effect::Done)
    }
}
