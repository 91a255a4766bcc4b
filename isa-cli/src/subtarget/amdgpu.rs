use isa_amdgpu::Amdgpu;
use isa_asm::dialect::Amdgpu as AmdgpuDialect;
use isa_core::{Architecture, Target};

use super::{Family, Request, refusal};
use crate::failure::{Failure, Result};
use crate::rules::SUBTARGET;

pub static FAMILY: Family = Family {
    triple: "amdgcn",
    instructions: &isa_amdgpu::INSTRUCTIONS,
    mir: &Amdgpu,
    other_rules: &[isa_amdgpu::mir::rules::ALL, isa_amdgpu::rules::IN_TEXT],
    has_extensions: false,
    samples: &[
        "gfx90a", "gfx950", "gfx942", "gfx1200", "gfx1100", "gfx1030", "gfx1010", "gfx900", "gfx803", "gfx700",
        "gfx600",
    ],
    resolve,
    declared: |text| AmdgpuDialect::declared(text).map(from_target_id),
    dialect: |flags, file, text, target| {
        let dialect = AmdgpuDialect::new(flags.cpu.as_ref().or(file.cpu.as_ref()).map_or("", String::as_str));
        let dialect = dialect.with_system(flags.triple.as_deref(), text).with_features(&flags.features);
        let dialect = if flags.cpu.is_some() { dialect.overriding_the_file() } else { dialect };
        Box::new(if flags.features.contains("wavefrontsize") { dialect } else { dialect.with_wave_sizes(text, target) })
    },
};

/// Reads `gfx90a:sramecc+:xnack-`, or the older `gfx900+xnack`.
fn from_target_id(id: &str) -> Request {
    let (cpu, rest) = id.split_at(id.find([':', '+']).unwrap_or(id.len()));
    let features = rest.split([':', '+']).filter(|word| !word.is_empty());
    let features =
        features.map(|word| word.strip_suffix('-').map_or_else(|| format!("+{word}"), |name| format!("-{name}")));
    let features = features.collect::<Vec<_>>().join(",");
    Request { triple: Some("amdgcn".to_owned()), cpu: Some(cpu.to_owned()), arch: None, features }
}

fn resolve(flags: &Request, file: &Request, unknown: &mut Vec<String>) -> Result<Target> {
    if let Some(arch) = &flags.arch {
        return Err(Failure::new(SUBTARGET, format!("--march {arch} is for RISC-V, not for a GPU")));
    }
    let Some(cpu) = flags.cpu.as_ref().or(file.cpu.as_ref()) else {
        return Err(Failure::new(SUBTARGET, "no processor is named, by a flag or by the input")
            .help("add --mcpu, as in --mcpu gfx90a"));
    };
    let mut target = Target::parse(Amdgpu::ARCH, cpu).map_err(refusal)?;
    // The file's features go with its processor, and those that the flags speak of give way.
    if file.cpu.as_ref().is_none_or(|own| own == cpu) {
        let is_overridden = |word: &&str| word.contains("wavefrontsize") && flags.features.contains("wavefrontsize");
        let features: Vec<_> = file.features.split(',').filter(|word| !is_overridden(word)).collect();
        target = isa_amdgpu::with_features(target, &features.join(","), |_| {}).map_err(refusal)?;
    }
    isa_amdgpu::with_features(target, &flags.features, |name| unknown.push(name.to_owned())).map_err(refusal)
}
