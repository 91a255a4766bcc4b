//! `.amdgcn_target`, kernel descriptors and metadata.

mod kernels;
mod object;
mod yaml;

use isa_amdgpu::feature::{GFX10_INSTS, GFX950_INSTS, WAVE32, XNACK_SUPPORT};
use isa_amdgpu::kernel::{self, Descriptor, Field};
use isa_amdgpu::subtarget::Processor;
use isa_core::buffer::{Assemble, CodeRules};
use isa_core::{InstructionSet, Target};
use rustc_hash::FxHashMap;

use super::{Conventions, Dialect, Directive, Effect, ObjectRules, Revision, first_string, uses};
use crate::rules;
use crate::text::fault::{Fault, Stage, quote};
use crate::text::lex;

/// The system that a triple names, which decides what symbols and directives there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum System {
    Hsa,
    Pal,
    Other,
}

/// AMDGPU assembly.
#[derive(Debug, Clone)]
pub struct Amdgpu {
    instructions: &'static InstructionSet,
    processor: String,
    system: Option<System>,
    follows_target: bool,
    /// The XNACK setting of the target id, unless that is open.
    xnack: Option<bool>,
    /// Whether each kernel is wave32, if descriptors have the say.
    kernels: Option<FxHashMap<String, bool>>,
    /// What the subtarget had before that, which is what a descriptor has if it does not say.
    is_wave32: Option<bool>,
    /// Whether a descriptor has turned out to say other than its text showed beforehand.
    is_revised: bool,
    /// The kernel whose descriptor is open.
    descriptor: Option<String>,
    /// The directive that is to end the block being passed over.
    awaited: Option<&'static str>,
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
        let (xnack, processor) = (xnack_of(processor), processor_of(processor).to_owned());
        let (system, kernels, is_wave32, is_revised, descriptor, awaited) = Default::default();
        Self {
            instructions,
            processor,
            system,
            follows_target: true,
            xnack,
            kernels,
            is_wave32,
            is_revised,
            descriptor,
            awaited,
        }
    }

    /// Keeps the caller's subtarget even if `.amdgcn_target` names another processor.
    #[must_use]
    pub fn overriding_the_file(self) -> Self {
        Self { follows_target: false, ..self }
    }

    /// Takes the XNACK setting from a list of features such as `-xnack`, if that has one. A subtarget does not tell off
    /// from open, and `.amdhsa_reserve_xnack_mask` must.
    #[must_use]
    pub fn with_features(self, list: &str) -> Self {
        let setting = list.rsplit(',').map(str::trim).find(|word| word.trim_start_matches(['+', '-']) == "xnack");
        Self { xnack: setting.map(|word| !word.starts_with('-')).or(self.xnack), ..self }
    }

    /// The processor and features of the first `.amdgcn_target` in `text`, such as `gfx90a:xnack+`.
    #[must_use]
    pub fn declared(text: &str) -> Option<&str> {
        uses(text, ".amdgcn_target").find_map(|(_, operands)| target_id(first_string(operands)?))
    }

    /// Has the symbols and directives of the system in `triple`, such as `amdgcn-amd-amdpal`, or else of the one that
    /// `text` names in `.amdgcn_target`. With neither, it has HSA's symbols and every system's directives.
    #[must_use]
    pub fn with_system(self, triple: Option<&str>, text: &str) -> Self {
        let declared = || uses(text, ".amdgcn_target").find_map(|(_, operands)| system_of(first_string(operands)?));
        Self { system: triple.and_then(system_of).or_else(declared), ..self }
    }

    /// Gives each kernel in `text` the wave size of its descriptor, which comes after its code. `target` takes that of
    /// the first kernel, for the code before it.
    #[must_use]
    pub fn with_wave_sizes(mut self, text: &str, target: &mut Target) -> Self {
        self.is_wave32 = Some(target.has(WAVE32));
        let sizes = self.kernels.get_or_insert_default();
        let kernels: Vec<_> = uses(text, ".amdhsa_kernel").collect();
        for (at, operands) in uses(if kernels.is_empty() { "" } else { text }, ".amdhsa_wavefront_size32") {
            let kernel = kernels.partition_point(|(start, _)| *start < at).checked_sub(1).map(|index| kernels[index].1);
            if let (Some(kernel), setting @ ("0" | "1")) = (kernel, lex::split_word(operands).0) {
                if sizes.is_empty() {
                    *target = Self::with_wave_size(*target, setting == "1");
                }
                sizes.insert(lex::split_word(kernel).0.to_owned(), setting == "1");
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

    fn target(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<(), Fault> {
        let (operand, triple) = (directive.operands, lex::string(directive.operands)?);
        let id = target_id(&triple)
            .ok_or_else(|| Fault::syntax(format!("{} names no processor", quote(&triple))).at(operand))?;
        let named = Target::parse(target.arch(), id).map_err(|error| Fault::syntax(error.to_string()).at(operand));
        if !matches!(
            triple[..triple.len() - id.len()].split('-').collect::<Vec<_>>()[..],
            ["amdgcn", _, _, "" | "unknown", ""]
        ) {
            directive
                .report(Fault::unportable("a target that is not of the form `amdgcn-amd-amdhsa--gfx90a`").at(operand));
        }
        self.xnack = self.xnack.or(xnack_of(id));
        let name = |id| Processor::named(processor_of(id)).map(|processor| processor.name);
        if name(id).is_some() && name(id) == name(&self.processor) {
            return Ok(());
        } else if self.follows_target {
            *target = named.map(|named| if target.is_strict() { named.strict() } else { named })?;
            self.processor = processor_of(id).to_owned();
            return Ok(());
        }
        let fault =
            Fault::unportable(format!("a file for {} when it is asked for {}", processor_of(id), self.processor));
        // To check a file for another processor is a fair thing to ask.
        Err(if named.is_ok() { fault.lenient() } else { fault }.at(operand))
    }

    fn field(&mut self, directive: &Directive<'_>, target: &Target) -> Result<Effect, Fault> {
        let Some(kernel) = &self.descriptor else {
            let message = format!("{} is outside every `.amdhsa_kernel`", quote(directive.name));
            return Err(Fault::error(rules::UNBALANCED_BLOCK, message));
        };
        if directive.name == ".end_amdhsa_kernel" {
            self.descriptor = None;
            return Ok(Effect::CloseBlock);
        } else if directive.name == Field::ReserveXnackMask.name() && Field::ReserveXnackMask.is_on(target) {
            let due = i64::from(target.has(XNACK_SUPPORT) && self.xnack != Some(false));
            // `llvm-mc` takes a value that it does not know yet for 0.
            if directive.constant(directive.operands).unwrap_or(0) == 1 - due {
                let why = ["XNACK is off", "XNACK may be on, unless the target has `xnack-`"][due as usize];
                let fault = Fault::error(kernel::rules::CONFLICT.name, format!("this must be {due}, since {why}"));
                directive.report(fault.at(directive.operands).encodable().only(Stage::Verify));
            }
        } else if directive.name == Field::WavefrontSize32.name()
            && let Some(kernels) = &mut self.kernels
            && let Ok(setting) = directive.constant(directive.operands)
        {
            self.is_revised |= kernels.insert(kernel.clone(), setting != 0) != Some(setting != 0);
        }
        Ok(Effect::Field)
    }

    fn skip_to(&mut self, end: &'static str) -> Effect {
        self.awaited = Some(end);
        Effect::SkipTo(end)
    }

    /// Refuses a directive that the file's system lacks.
    fn check_system(&self, name: &str) -> Result<(), Fault> {
        let (has_it, where_it_is) = match (name, self.system) {
            (_, None) => return Ok(()),
            (".amd_amdgpu_pal_metadata", system) => (system == Some(System::Pal), "only for amdpal"),
            (".amdhsa_kernel" | ".amdhsa_code_object_version" | ".amdgpu_metadata", system) => {
                (system == Some(System::Hsa), "only for amdhsa")
            }
            (".amd_kernel_code_t" | ".amdgpu_hsa_kernel" | ".amd_amdgpu_isa", system) => {
                (system != Some(System::Hsa), "not for amdhsa")
            }
            _ => return Ok(()),
        };
        has_it.then_some(()).ok_or_else(|| Fault::error(rules::UNKNOWN_DIRECTIVE, format!("`{name}` is {where_it_is}")))
    }
}

/// `.amdgpu_lds NAME, SIZE, ALIGNMENT`: a symbol in the local data share.
fn local_data(directive: &Directive<'_>, target: &Target) -> Result<Effect, Fault> {
    let [name, size, alignment] = lex::operands(directive.operands)?;
    let most = match () {
        () if target.has(GFX950_INSTS) => 160 << 10,
        () if target.has(GFX10_INSTS) => 128 << 10,
        () if target.has(isa_amdgpu::feature::GFX6) => 32 << 10,
        () => 64 << 10,
    };
    if !(0..=most).contains(&directive.constant(size)?) {
        return Err(Fault::syntax(format!("the size must be in 0..={most}")).at(size));
    } else if !alignment.is_empty()
        && !i32::try_from(directive.constant(alignment)?).is_ok_and(|it| it > 0 && it.count_ones() == 1)
    {
        return Err(Fault::syntax("the alignment must be a power of two").at(alignment));
    }
    Ok(Effect::Common(lex::name(name)?.to_owned()))
}

fn system_of(triple: &str) -> Option<System> {
    triple.split('-').nth(2).map(|system| match system {
        "amdhsa" => System::Hsa,
        "amdpal" => System::Pal,
        _ => System::Other,
    })
}

fn target_id(triple: &str) -> Option<&str> {
    triple.find("gfx").map(|at| &triple[at..])
}

fn xnack_of(id: &str) -> Option<bool> {
    id.split(':').find_map(|setting| setting.strip_prefix("xnack")).map(|sign| sign != "-")
}

fn processor_of(id: &str) -> &str {
    id.split([':', '+']).next().unwrap_or(id)
}

/// `gfx90a` is 9, 0 and 10, and `gfx10-3-generic` 10, 3 and 0.
fn version(processor: &str) -> Option<[i64; 3]> {
    let digits = Processor::named(processor)?.name.strip_prefix("gfx")?;
    if let Some(family) = digits.strip_suffix("-generic") {
        let (major, minor) = family.split_once('-').unwrap_or((family, "0"));
        // LLVM has this one stand for gfx1103.
        return Some([major.parse().ok()?, minor.parse().ok()?, if family == "11" { 3 } else { 0 }]);
    }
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
        let names = match self.system {
            None | Some(System::Hsa) => {
                [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"]
            }
            _ => [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"],
        };
        version(&self.processor).into_iter().flat_map(|version| names.into_iter().zip(version)).collect()
    }

    fn checks(&self) -> Option<&'static [isa_core::flow::Check]> {
        Some(isa_amdgpu::flow::CHECKS.all)
    }

    fn object_rules(&self) -> Option<ObjectRules> {
        Some(match self.system {
            None | Some(System::Hsa) => object::RULES,
            _ => ObjectRules { counters: object::KERNEL_COUNTERS, ..object::RULES },
        })
    }

    fn directive(&mut self, directive: &Directive<'_>, target: &mut Target) -> Result<Effect, Fault> {
        let (name, operands) = (directive.name, directive.operands);
        self.check_system(name).unwrap_or_else(|fault| directive.report(fault));
        let removed = || {
            let fault =
                Fault::error(rules::UNKNOWN_DIRECTIVE, format!("`{name}` is of code object version 2, which is gone"));
            fault.help("name the processor with `.amdgcn_target`, and describe a kernel with `.amdhsa_kernel`")
        };
        Ok(match name {
            ".amdgcn_target" => self.target(directive, target).map(|()| Effect::Done)?,
            ".amdhsa_kernel" if self.descriptor.is_some() => {
                return Err(Fault::error(rules::UNBALANCED_BLOCK, "`.amdhsa_kernel` is inside another"));
            }
            ".amdhsa_kernel" => {
                let subject = self.descriptor.insert(lex::name(operands)?.to_owned()).clone();
                let omission = "the kernel descriptor is left out of the raw bytes";
                let target = self.is_wave32.map_or(*target, |wave32| Self::with_wave_size(*target, wave32));
                let (symbol, size) = (format!("{subject}.kd"), Descriptor::BYTES as u64);
                Effect::OpenBlock { symbol, subject, target, size, omission }
            }
            ".amdhsa_code_object_version" => match directive.constant(operands)? {
                4..=6 => Effect::Done,
                _ => return Err(Fault::syntax("the versions of code objects are 4, 5 and 6").at(operands)),
            },
            _ if name.starts_with(".amdhsa_") || name == ".end_amdhsa_kernel" => self.field(directive, target)?,
            ".amdgpu_lds" => local_data(directive, target)?,
            ".amdgpu_hsa_kernel" => lex::name(operands).map(|_| Effect::ResetCounters)?,
            ".amd_amdgpu_isa" => lex::string(operands).map(|_| Effect::Done)?,
            ".amd_amdgpu_pal_metadata" => {
                match directive.list().try_fold(0, |count, it| directive.constant(it).map(|_| count + 1))? {
                    count if count > 0 && count % 2 == 0 => Effect::Done,
                    _ => return Err(Fault::syntax("expected pairs of a key and a value")),
                }
            }
            ".amdgpu_metadata" => Effect::KeepTo(self.awaited.insert(".end_amdgpu_metadata")),
            ".amdgpu_pal_metadata" => self.skip_to(".end_amdgpu_pal_metadata"),
            ".amd_kernel_code_t" => self.skip_to(".end_amd_kernel_code_t"),
            ".amd_amdgpu_hsa_metadata" => {
                directive.report(removed());
                self.skip_to(".end_amd_amdgpu_hsa_metadata")
            }
            ".hsa_code_object_version" | ".hsa_code_object_isa" | ".hsatext" => return Err(removed()),
            _ if self.awaited.take_if(|end| *end == name).is_none() => Effect::Unknown,
            ".end_amd_kernel_code_t" => Effect::Unassembled("the header of `.amd_kernel_code_t` cannot be assembled"),
            _ => Effect::Done,
        })
    }

    fn label(&mut self, name: &str, target: &mut Target) {
        if let Some(&wave32) = self.kernels.as_ref().and_then(|kernels| kernels.get(name)) {
            *target = Self::with_wave_size(*target, wave32);
        }
    }

    fn finish(&mut self) -> Result<(), Fault> {
        match self.descriptor {
            Some(_) => Err(Fault::error(rules::UNBALANCED_BLOCK, "the file ends before `.end_amdhsa_kernel`")),
            None => Ok(()),
        }
    }

    fn revisions(&self) -> Vec<(String, Revision)> {
        let sizes: [Revision; 2] = [|it| Self::with_wave_size(it, false), |it| Self::with_wave_size(it, true)];
        let kernels = self.kernels.iter().filter(|_| self.is_revised).flatten();
        kernels.map(|(name, wave32)| (name.clone(), sizes[usize::from(*wave32)])).collect()
    }
}
