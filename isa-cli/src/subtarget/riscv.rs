use isa_asm::dialect::Riscv as RiscvDialect;
use isa_core::{Architecture, Target};
use isa_riscv::Riscv;

use super::{Family, Request, TARGETS, refusal};
use crate::failure::{Failure, Result};
use crate::rules::SUBTARGET;

pub static FAMILY: Family = Family {
    triple: "riscv",
    instructions: &isa_riscv::INSTRUCTIONS,
    mir: &Riscv,
    other_rules: &[isa_riscv::mir::rules::ALL],
    has_extensions: true,
    samples: &["rv64gc", "rv32gc", "rv64gcv", "rv64i", "rv32i"],
    resolve,
    declared: |text| {
        RiscvDialect::declared(text).map(|arch| Request { arch: Some(arch.to_owned()), ..Request::default() })
    },
    dialect: |flags, file, _, target| {
        let as_declared = file.arch.as_ref().is_none_or(|arch| parse(arch).is_ok_and(|own| own == *target));
        let overridden = !as_declared || flags.arch.is_some() || flags.cpu.is_some();
        Box::new(if overridden { RiscvDialect::new().overriding_the_file() } else { RiscvDialect::new() })
    },
};

fn parse(name: &str) -> Result<Target> {
    Target::parse(Riscv::ARCH, name).map_err(refusal)
}

/// `rv32` or `rv64`, by the triple or by a generic processor.
fn base(request: &Request) -> Result<Option<&'static str>> {
    let generic = request.cpu.as_deref().and_then(|cpu| cpu.strip_prefix("generic-"));
    match request.triple.as_deref().and_then(|triple| triple.split('-').next()).or(generic) {
        None => Ok(None),
        Some(name) if name.starts_with("riscv32") || name == "rv32" => Ok(Some("rv32")),
        Some(name) if name.starts_with("riscv64") || name == "rv64" => Ok(Some("rv64")),
        Some(name) => Err(Failure::new(SUBTARGET, format!("unknown target `{name}`")).help(TARGETS)),
    }
}

fn resolve(flags: &Request, file: &Request, unknown: &mut Vec<String>) -> Result<Target> {
    let processor = flags.cpu.as_deref().filter(|cpu| !cpu.starts_with("generic"));
    let (asked, named) = (base(flags)?, flags.arch.as_deref().or(processor));
    let target = match (named, &file.arch, asked.or(base(file)?)) {
        (Some(name), ..) if flags.arch.is_none() => parse(name).map_err(|_| {
            Failure::new(SUBTARGET, format!("unknown processor `{name}`"))
                .help("give its extensions, as in --march rv64gc")
        })?,
        (Some(name), ..) => parse_with_vendors(name, unknown)?,
        (None, Some(arch), _) => match (asked, arch.get(4..)) {
            (Some(base), Some(extensions)) if arch.starts_with("rv32") || arch.starts_with("rv64") => {
                parse_leniently(&format!("{base}{extensions}"), unknown)?
            }
            _ => parse_leniently(arch, unknown)?,
        },
        // A function's processor gives the extensions that its list of features starts from.
        (None, None, Some(base)) => match file.cpu.as_deref().and_then(|cpu| parse(cpu).ok()) {
            Some(own) if own.has(isa_riscv::feature::RV64) == (base == "rv64") => own,
            _ => parse(&format!("{base}i"))?,
        },
        (None, None, None) => {
            return Err(Failure::new(SUBTARGET, "the width of the registers is not given").help(TARGETS));
        }
    };
    if let (Some(base), Some(name)) = (asked, named)
        && target.feature_names().any(|feature| feature == "64bit") != (base == "rv64")
    {
        return Err(Failure::new(SUBTARGET, format!("--target asks for {base}, which `{name}` is not")));
    }
    // A compiler lists tuning and vendor features that no one asked us about.
    let file_features = if named.is_some() { "" } else { &file.features };
    let target = isa_riscv::with_features(target, file_features, |_| {}).map_err(refusal)?;
    isa_riscv::with_features(target, &flags.features, |name| unknown.push(name.to_owned())).map_err(refusal)
}

/// A file's ISA string may have extensions that are unknown here. Code that does not use them can still be checked.
fn parse_leniently(arch: &str, unknown: &mut Vec<String>) -> Result<Target> {
    isa_riscv::subtarget::with_isa(Target::new(Riscv::ARCH), arch, |name| unknown.push(name.to_owned()))
        .map_err(refusal)
}

/// A vendor's extension in `--march` is left out. Any other unknown name is more likely a slip, and is refused.
fn parse_with_vendors(arch: &str, unknown: &mut Vec<String>) -> Result<Target> {
    let mut names = Vec::new();
    let target = parse_leniently(arch, &mut names)?;
    if let Some(name) = names.iter().find(|name| !name.starts_with(['x', 'X'])) {
        return Err(Failure::new(SUBTARGET, format!("`{name}` is no ratified RISC-V extension")));
    }
    unknown.append(&mut names);
    Ok(target)
}
