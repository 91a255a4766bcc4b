//! Settles the subtarget from the flags and from what a file says.

#[cfg(feature = "amdgpu-base")]
mod amdgpu;
#[cfg(feature = "riscv")]
mod riscv;

use isa_asm::Dialect;
use isa_core::{InstructionSet, Target};

use crate::failure::{Failure, Result};
use crate::rules::SUBTARGET;

/// What the flags, or a file, say of the subtarget.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Request {
    pub triple: Option<String>,
    pub cpu: Option<String>,
    /// A RISC-V ISA string.
    pub arch: Option<String>,
    /// A list such as `+a,-b`.
    pub features: String,
}

/// What the command knows of one architecture.
pub struct Family {
    /// What its triples start with.
    pub triple: &'static str,
    pub instructions: &'static InstructionSet,
    /// LLVM's names for its things, and the rules that it has only in functions.
    pub mir: &'static dyn isa_core::function::mir::Dialect,
    /// The rules that no descriptor lists.
    pub other_rules: &'static [&'static [&'static isa_core::Rule]],
    /// Whether its features are extensions that a user picks, and not the traits of a processor.
    pub has_extensions: bool,
    /// Subtargets that between them have most of its instructions, for `describe` to fall back on.
    pub samples: &'static [&'static str],
    /// Takes the flags, the file, and a list to add the names of unknown features to.
    resolve: fn(&Request, &Request, &mut Vec<String>) -> Result<Target>,
    /// What an assembly file says.
    declared: fn(&str) -> Option<Request>,
    /// The dialect for an assembly file, which may have more to say of the subtarget.
    dialect: fn(&Request, &Request, &str, &mut Target) -> Box<dyn Dialect>,
}

pub static FAMILIES: &[&Family] = &[
    #[cfg(feature = "riscv")]
    &riscv::FAMILY,
    #[cfg(feature = "amdgpu-base")]
    &amdgpu::FAMILY,
];

/// A subtarget, with its instructions.
#[derive(Clone, Copy)]
pub struct Setup {
    pub family: &'static Family,
    pub target: Target,
}

impl Request {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Moves what is given under one name, and belongs under another.
    pub fn normalized(mut self) -> Self {
        // `llc -march` takes the first part of a triple.
        let triple = self.arch.take_if(|arch| arch.starts_with("riscv") || arch == "amdgcn");
        self.triple = self.triple.or(triple);
        let in_triple = self.triple.as_deref().and_then(|triple| Some(triple[triple.find("-gfx")? + 1..].to_owned()));
        self.cpu = self.cpu.or(in_triple);
        self
    }

    /// The start of the triple that it gives or implies.
    pub fn architecture(&self) -> Option<&str> {
        match (&self.triple, &self.arch, &self.cpu) {
            (Some(triple), ..) => Some(if triple.starts_with("riscv") { "riscv" } else { triple.split('-').next()? }),
            (_, None, Some(cpu)) if !cpu.contains("rv") && !cpu.contains('-') || cpu.starts_with("gfx") => {
                Some("amdgcn")
            }
            (_, None, None) => None,
            _ => Some("riscv"),
        }
    }

    /// The subtarget for a file that says `file`, where `self` is the flags. Unknown features are added to `unknown`.
    pub fn resolve(&self, file: &Self, unknown: &mut Vec<String>) -> Result<Setup> {
        let Some(architecture) = self.architecture().or(file.architecture()) else {
            return Err(Failure::new(SUBTARGET, "no subtarget is named, by a flag or by the input")
                .help("add --march rv64gc, --mcpu gfx90a, or --target riscv64 with --mattr"));
        };
        let Some(family) = FAMILIES.iter().find(|family| family.triple == architecture) else {
            return Err(match architecture {
                "riscv" | "amdgcn" => Failure::new(SUBTARGET, format!("this build of `isa` leaves out {architecture}")),
                _ => Failure::new(SUBTARGET, format!("unknown target `{architecture}`")).help(TARGETS),
            });
        };
        let nothing = Self::default();
        let file = if file.architecture().is_none_or(|own| own == architecture) { file } else { &nothing };
        Ok(Setup { family, target: (family.resolve)(self, file, unknown)? })
    }

    /// The subtarget and the dialect for an assembly file, where `self` is the flags.
    pub fn resolve_assembly(&self, text: &str, unknown: &mut Vec<String>) -> Result<(Target, Box<dyn Dialect>)> {
        let mut candidates =
            FAMILIES.iter().filter(|family| self.architecture().is_none_or(|own| own == family.triple));
        let file = candidates.find_map(|family| (family.declared)(text)).unwrap_or_default();
        let Setup { family, mut target } = self.resolve(&file, unknown)?;
        let dialect = (family.dialect)(self, &file, text, &mut target);
        Ok((target, dialect))
    }
}

const TARGETS: &str = "--target takes riscv32, riscv64 or amdgcn, or a triple that starts with one";

fn refusal(error: isa_core::SubtargetError) -> Failure {
    Failure::new(SUBTARGET, error)
}
