//! `.amdgcn_target`, kernel descriptors and metadata.

use isa_core::buffer::{Assemble, CodeRules};
use isa_core::{InstructionSet, Target};
use rustc_hash::FxHashMap;

use super::{Conventions, Dialect, Directive, Effect, first_string, uses};
use crate::diagnostic::{Fault, quote};
use crate::{lex, rules};

/// AMDGPU assembly.
#[derive(Debug, Clone)]
pub struct Amdgpu {
    instructions: &'static InstructionSet,
    processor: String,
    follows_target: bool,
    /// Whether each kernel is wave32.
    kernels: FxHashMap<String, bool>,
    in_descriptor: bool,
}

impl Amdgpu {
    /// The dialect for the instructions of [`isa_amdgpu`] on the processor of this name.
    #[must_use]
    pub fn new(processor: &str) -> Self {
        Self::with_instructions(processor, &isa_amdgpu::INSTRUCTIONS)
    }

    /// The dialect for a set that adds instructions of your own.
    #[must_use]
    pub fn with_instructions(processor: &str, instructions: &'static InstructionSet) -> Self {
        let processor = processor_of(processor).to_owned();
        Self { instructions, processor, follows_target: true, kernels: FxHashMap::default(), in_descriptor: false }
    }

    /// Keeps the caller's subtarget even if `.amdgcn_target` names another processor.
    #[must_use]
    pub fn overriding_the_file(self) -> Self {
        Self { follows_target: false, ..self }
    }

    /// The processor and features of the first `.amdgcn_target` in `text`, such as `gfx90a:xnack+`.
    #[must_use]
    pub fn declared(text: &str) -> Option<&str> {
        uses(text, ".amdgcn_target").find_map(|(_, operands)| target_id(first_string(operands)?))
    }

    /// Gives each kernel in `text` the wave size of its descriptor, which comes after its code. `target` takes that of the
    /// first kernel, for the code before it.
    #[must_use]
    pub fn with_wave_sizes(mut self, text: &str, target: &mut Target) -> Self {
        let kernels: Vec<_> = uses(text, ".amdhsa_kernel").collect();
        for (at, operands) in uses(text, ".amdhsa_wavefront_size32") {
            let kernel = kernels.partition_point(|(start, _)| *start < at).checked_sub(1).map(|index| kernels[index].1);
            if let (Some(kernel), setting @ ("0" | "1")) = (kernel, lex::split_word(operands).0) {
                if self.kernels.is_empty() {
                    *target = Self::with_wave_size(*target, setting == "1");
                }
                self.kernels.insert(lex::split_word(kernel).0.to_owned(), setting == "1");
            }
        }
        self
    }

    /// `target` with 32 lanes or with 64, if it can have that.
    #[must_use]
    pub fn with_wave_size(target: Target, wave32: bool) -> Target {
        let list = if wave32 { "-wavefrontsize64,+wavefrontsize32" } else { "-wavefrontsize32,+wavefrontsize64" };
        isa_amdgpu::with_features(target, list, |_| {}).unwrap_or(target)
    }

    fn target(&mut self, operand: &str, target: &mut Target) -> Result<(), Fault> {
        let triple = lex::string(operand)?;
        let id = target_id(&triple)
            .ok_or_else(|| Fault::syntax(format!("{} names no processor", quote(&triple))).at(operand))?;
        if self.follows_target && processor_of(id) != self.processor {
            let named =
                Target::parse(target.arch(), id).map_err(|error| Fault::syntax(error.to_string()).at(operand))?;
            *target = if target.is_strict() { named.strict() } else { named };
            self.processor = processor_of(id).to_owned();
        }
        Ok(())
    }
}

fn target_id(triple: &str) -> Option<&str> {
    triple.find("gfx").map(|at| &triple[at..])
}

fn processor_of(id: &str) -> &str {
    id.split([':', '+']).next().unwrap_or(id)
}

/// `gfx90a` is 9, 0 and 10.
fn version(processor: &str) -> Option<[i64; 3]> {
    let digits = processor.strip_prefix("gfx")?;
    let (major, rest) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
    let rest = i64::from_str_radix(rest, 16).ok()?;
    Some([major.parse().ok()?, rest >> 4, rest & 15])
}

impl Dialect for Amdgpu {
    fn instructions(&self) -> &'static InstructionSet {
        self.instructions
    }

    fn code_rules(&self) -> CodeRules {
        isa_amdgpu::Amdgpu::RULES
    }

    fn conventions(&self) -> Conventions {
        Conventions { comment: ";", separator: None, word_bytes: None, align_is_log2: false, functions: true }
    }

    fn constants(&self) -> Vec<(&'static str, i64)> {
        let names = [
            [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"],
            [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"],
        ];
        version(&self.processor)
            .into_iter()
            .flat_map(|version| names.into_iter().flat_map(move |names| names.into_iter().zip(version)))
            .collect()
    }

    fn directive(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        let name = directive.name;
        let unbalanced = |what: &str| {
            Err(Fault::error(rules::UNBALANCED_BLOCK, format!("{} is {what} `.amdhsa_kernel`", quote(name))))
        };
        Ok(match name {
            ".amdgcn_target" => self.target(directive.operands, target).map(|()| Effect::Done)?,
            ".amdhsa_kernel" if self.in_descriptor => return unbalanced("inside another"),
            ".amdhsa_kernel" => {
                self.in_descriptor = true;
                Effect::Omitted("the kernel descriptor is left out of the raw bytes")
            }
            ".amdhsa_code_object_version"
            | ".amdgpu_lds"
            | ".amdgpu_hsa_kernel"
            | ".amd_amdgpu_isa"
            | ".amd_amdgpu_pal_metadata"
            | ".hsa_code_object_version"
            | ".hsa_code_object_isa"
            | ".hsatext" => Effect::Done,
            _ if name.starts_with(".amdhsa_") || name == ".end_amdhsa_kernel" => {
                if !self.in_descriptor {
                    return unbalanced("outside every");
                }
                self.in_descriptor = name != ".end_amdhsa_kernel";
                Effect::Done
            }
            ".amdgpu_metadata" => Effect::SkipTo(".end_amdgpu_metadata"),
            ".amdgpu_pal_metadata" => Effect::SkipTo(".end_amdgpu_pal_metadata"),
            ".amd_amdgpu_hsa_metadata" => Effect::SkipTo(".end_amd_amdgpu_hsa_metadata"),
            ".amd_kernel_code_t" => Effect::SkipTo(".end_amd_kernel_code_t"),
            ".end_amd_kernel_code_t" => Effect::Unassembled("the header of `.amd_kernel_code_t` cannot be assembled"),
            ".end_amdgpu_metadata" | ".end_amdgpu_pal_metadata" | ".end_amd_amdgpu_hsa_metadata" => Effect::Done,
            _ => Effect::Unknown,
        })
    }

    fn label(&mut self, name: &str, target: &mut Target) {
        if let Some(&wave32) = self.kernels.get(name) {
            *target = Self::with_wave_size(*target, wave32);
        }
    }

    fn finish(&mut self) -> Result<(), Fault> {
        match self.in_descriptor {
            true => Err(Fault::error(rules::UNBALANCED_BLOCK, "the file ends before `.end_amdhsa_kernel`")),
            false => Ok(()),
        }
    }
}
