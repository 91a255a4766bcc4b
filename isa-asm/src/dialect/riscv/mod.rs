//! `.option`, `.attribute` and `.insn`.

mod extensions;
mod insn;
mod object;

use isa_core::buffer::{Assemble, CodeRules};
use isa_core::{InstructionSet, Target};

use super::{Dialect, Directive, Effect, ObjectRules, Settings, first_string, uses};
use crate::rules;
use crate::text::fault::{Fault, quote};
use crate::text::lex;

const STACK_ALIGN: i64 = 4;
/// `EF_RISCV_RVE`.
const EMBEDDED_ABI: u32 = 8;

/// The attributes that have names, with their numbers. An odd one takes a string.
const ATTRIBUTES: &[(&str, i64)] = &[
    ("stack_align", STACK_ALIGN),
    ("arch", ARCH),
    ("unaligned_access", 6),
    ("priv_spec", 8),
    ("priv_spec_minor", 10),
    ("priv_spec_revision", 12),
    ("atomic_abi", 14),
];
const ARCH: i64 = 5;

/// RISC-V assembly.
#[derive(Debug, Clone)]
pub struct Riscv {
    instructions: &'static InstructionSet,
    settings: Settings,
    pushed: Vec<(Target, Settings)>,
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
        Self { instructions, settings: Settings::default(), pushed: Vec::new(), follows_attribute: true }
    }

    /// Keeps the caller's subtarget in spite of `.attribute arch`. `.option` still changes it.
    #[must_use]
    pub fn overriding_the_file(self) -> Self {
        Self { follows_attribute: false, ..self }
    }

    /// The ISA string of the first `.attribute arch` in `text`.
    #[must_use]
    pub fn declared(text: &str) -> Option<&str> {
        let is_about_arch = |operands: &&str| matches!(tag_name(lex::split_word(operands).0), "5" | "arch");
        uses(text, ".attribute").map(|(_, operands)| operands).filter(is_about_arch).find_map(first_string)
    }

    fn option(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<(), Fault> {
        let (name, rest) =
            directive.operands.split_at(directive.operands.find([',', ' ', '\t']).unwrap_or(directive.operands.len()));
        let rest = rest.trim_ascii_start();
        match name {
            "arch" if rest.starts_with(',') => {
                *target = extensions::option(directive, *target, &directive.list().skip(1).collect::<Vec<_>>())?;
                return Ok(());
            }
            "arch" => return Err(Fault::syntax("expected a comma, and then an ISA string or extensions").at(rest)),
            "" => return Err(Fault::syntax("expected the name of an option")),
            "push" => self.pushed.push((*target, self.settings)),
            "pop" => {
                let unbalanced = || Fault::error(rules::UNBALANCED_BLOCK, "`.option pop` has no `.option push`");
                (*target, self.settings) = self.pushed.pop().ok_or_else(unbalanced)?;
            }
            "rvc" => *target = extensions::change(*target, "+c")?,
            "norvc" => *target = extensions::change(*target, "-c,-zca")?,
            "relax" | "norelax" => self.settings.linker_relaxes = name == "relax",
            "exact" | "noexact" => self.settings.exact = name == "exact",
            "pic" | "nopic" | "csr-check" | "no-csr-check" => {}
            _ => {
                let help = "there are push, pop, arch, rvc, norvc, relax, norelax, pic, nopic, exact and noexact";
                return Err(Fault::syntax(format!("unknown option {}", quote(name))).lenient().at(name).help(help));
            }
        }
        lex::nothing(rest)
    }

    fn attribute(&self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        let [tag, value] = lex::operands(directive.operands)?;
        let number = match ATTRIBUTES.iter().find(|(name, _)| *name == tag_name(tag)) {
            Some((_, number)) => *number,
            None if tag.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                let names: Vec<_> = ATTRIBUTES.iter().map(|(name, _)| *name).collect();
                let fault = Fault::syntax(format!("unknown attribute {}", quote(tag))).at(tag);
                return Err(fault.help(format!("give its number, or one of {}", names.join(", "))));
            }
            None => directive.constant(tag)?,
        };
        if tag.contains("RISCV_") {
            directive.report(Fault::unportable("`RISCV_` in the name of an attribute").at(tag));
        }
        match number {
            ARCH => {
                lex::string(value)?;
                let named = extensions::replace(directive, *target, lex::unquote(value), self.follows_attribute)?;
                *target = if self.follows_attribute { named } else { *target };
            }
            _ if number % 2 == 1 => drop(lex::string(value)?),
            _ if value.starts_with('"') => return Err(Fault::syntax("this attribute takes a number").at(value)),
            // Only the E conventions align the stack to less than 16 bytes, and they have soft floats.
            STACK_ALIGN if directive.constant(value)? < 16 => return Ok(Effect::Abi(EMBEDDED_ABI)),
            _ => _ = directive.constant(value)?,
        }
        Ok(Effect::Done)
    }
}

impl Default for Riscv {
    fn default() -> Self {
        Self::new()
    }
}

fn tag_name(tag: &str) -> &str {
    tag.strip_prefix("Tag_RISCV_").or(tag.strip_prefix("Tag_")).unwrap_or(tag)
}

impl Dialect for Riscv {
    fn instructions(&self) -> &'static InstructionSet {
        self.instructions
    }

    fn code_rules(&self) -> CodeRules {
        isa_riscv::Riscv::RULES
    }

    fn checks(&self) -> Option<&'static [isa_core::flow::Check]> {
        Some(isa_riscv::flow::CHECKS.all)
    }

    fn object_rules(&self) -> Option<ObjectRules> {
        Some(object::RULES)
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn directive(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        match directive.name {
            ".option" => self.option(directive, target)?,
            ".attribute" => return self.attribute(directive, target),
            ".variant_cc" => _ = lex::name(directive.operands)?,
            ".dtprelword" | ".dtpreldword" => {
                // GCC writes these.
                directive.report(Fault::unportable(quote(directive.name)).lenient());
                return Ok(Effect::Unassembled("only a linker knows thread-local offsets"));
            }
            ".insn" => return insn::encode(directive, target),
            _ => return Ok(Effect::Unknown),
        }
        Ok(Effect::Done)
    }
}
