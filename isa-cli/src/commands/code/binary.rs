//! ELF files and raw bytes.

use std::collections::hash_map::{Entry, HashMap};

use isa_elf::{Flow, Image, Mode, Object};

use super::Listing;
use super::runs::Runs;
use crate::commands::Run;
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::rules::{SUBTARGET, UNREADABLE_INPUT};
use crate::subtarget::{Request, Setup};

pub fn raw(run: &mut Run<'_>, file: &str, bytes: &[u8], listing: Option<Listing>) -> Result {
    let setup = run.setup(&Request::default())?;
    let runs = Runs { file, object: None, runs: &[isa_elf::Run::raw(bytes)], setups: &[&setup], listing };
    report(run, &runs, |setup| Flow::raw(bytes, setup.family.instructions, &setup.target))
}

/// Reports on each instruction, and then across them unless they are listed.
fn report<'a>(run: &mut Run<'_>, runs: &Runs<'_, '_>, flow: impl FnOnce(&Setup) -> Flow<'a> + Send) -> Result {
    /// Less code is not worth starting threads for.
    const SHARED_FROM: usize = 64 << 10;
    let setup = runs.setups.first().filter(|_| runs.listing.is_none());
    let Some((setup, checks)) = setup.and_then(|setup| Some((setup, setup.family.mir.checks()?.all))) else {
        return runs.report(run);
    };
    let is_small = runs.runs.iter().map(|it| it.bytes.len()).sum::<usize>() < SHARED_FROM;
    let (flow, outcome) = match is_small {
        true => (flow(setup), runs.report(run)),
        false => parallel::beside(run.threads, || flow(setup), || runs.report(run)),
    };
    outcome?;
    let (file, mut reports) = (runs.file, Vec::new());
    let report = |(): &mut (), check: usize| checks[check].report(flow.graph());
    if is_small {
        reports.extend((0..checks.len()).map(|check| report(&mut (), check)));
    } else {
        parallel::ordered(run.threads, checks.len(), report, |_, report| {
            reports.push(report);
            Result::Ok(())
        })?;
    }
    let mut batch = run.report.batch();
    flow.report(reports, &batch.levels(), &mut run.report.counts, &mut |found| batch.show(Some(file), &found));
    run.report.write(batch)
}

pub fn elf(run: &mut Run<'_>, file: &str, bytes: &[u8], listing: Option<Listing>) -> Result {
    let isa_elf::Contents { images, left_out, .. } = isa_elf::contents(bytes).map_err(refusal)?;
    let parse = |image: &Image<'_>| Object::parse(image.bytes).map(|object| declared(object.machine, Mode::Default));
    if let ([only], []) = (&images[..], &left_out[..])
        && only.name(file) == file
    {
        return image(run, file, only, &run.flags.clone(), listing);
    }
    let named: Vec<_> =
        images.iter().map(|image| (!run.flags.is_empty()).then(|| parse(image).ok()).flatten()).collect();
    // In a fat binary, a processor picks its own code objects, and other flags are for the images of their architecture.
    let cpu = run.flags.cpu.as_deref().and_then(|cpu| cpu.split(':').next()).map(str::to_owned);
    let picked = cpu.filter(|cpu| named.iter().flatten().any(|own| own.cpu.as_ref() == Some(cpu)));
    let asked = run.flags.architecture().map(str::to_owned);
    let asked = asked.filter(|asked| named.iter().flatten().any(|own| own.architecture() == Some(asked)));
    for (each, own) in images.iter().zip(named) {
        if picked.is_some() && own.as_ref().is_some_and(|own| own.cpu != picked) {
            continue;
        }
        let is_other = asked.is_some() && own.is_some_and(|own| own.architecture() != asked.as_deref());
        let (name, flags) = (each.name(file), if is_other { Request::default() } else { run.flags.clone() });
        if listing.is_some() {
            let mut batch = run.report.batch();
            batch.line(&format!("{name}:"));
            run.report.write(batch)?;
        }
        image(run, &name, each, &flags, listing).or_else(|failure| run.report.refuse(Some(&name), failure))?;
    }
    for (part, why) in left_out {
        let (name, mut batch) = (part.name(file), run.report.batch());
        match why.into_warning() {
            Ok(warning) => batch.diagnostic_in(&name, warning),
            Err(error) => run.report.refuse(Some(&name), refusal(error))?,
        }
        run.report.write(batch)?;
    }
    Ok(())
}

fn refusal(error: isa_elf::Error) -> Failure {
    let failure = Failure::new(UNREADABLE_INPUT, &error);
    if error == isa_elf::Error::NoSections { failure.help("cut the code out of it, and add --raw") } else { failure }
}

fn image(run: &mut Run<'_>, file: &str, image: &Image<'_>, flags: &Request, listing: Option<Listing>) -> Result {
    let object = Object::parse(image.bytes).map_err(refusal)?;
    let mut by_mode = HashMap::new();
    for mode in object.runs.iter().map(|code| code.mode) {
        if let Entry::Vacant(entry) = by_mode.entry(mode) {
            let declared = declared(object.machine, mode);
            check_flags(flags, &declared, object.machine)?;
            entry.insert(run.setup_with(flags, &declared)?);
        }
    }
    let mut batch = run.report.batch();
    object.unchecked().for_each(|warning| batch.diagnostic_in(file, warning));
    run.report.write(batch)?;
    let setups: Vec<_> = object.runs.iter().map(|code| &by_mode[&code.mode]).collect();
    let runs = Runs { file, object: Some(&object), runs: &object.runs, setups: &setups, listing };
    report(run, &runs, |first| {
        Flow::new(&object, first.family.instructions, &|mode| by_mode.get(&mode).unwrap_or(first).target)
    })
}

/// What the file says of the subtarget of some code in it.
fn declared<'a>(machine: isa_elf::Machine<'a>, mode: Mode<'a>) -> Request {
    let triple =
        if let isa_elf::Machine::Riscv { xlen, .. } = machine { format!("riscv{xlen}") } else { "amdgcn".to_owned() };
    Request {
        triple: Some(triple),
        cpu: machine.processor().map(str::to_owned),
        arch: machine.isa(mode).map(str::to_owned),
        features: machine.features(mode),
    }
}

/// Refuses flags that contradict the file, or do not make up for what it leaves open.
fn check_flags(flags: &Request, declared: &Request, machine: isa_elf::Machine<'_>) -> Result {
    match (flags.architecture().zip(declared.architecture()), machine) {
        (Some((asked, own)), _) if asked != own => {
            Err(Failure::new(SUBTARGET, format!("the flags ask for {asked}, but this is an ELF file for {own}")))
        }
        (_, isa_elf::Machine::Riscv { xlen, .. }) if declared.arch.is_none() && flags.is_empty() => {
            Err(Failure::new(SUBTARGET, isa_elf::Error::NoAttributes)
                .help(format!("add --march, as in --march rv{xlen}gc")))
        }
        (_, isa_elf::Machine::Amdgpu { flags: header, .. })
            if cfg!(feature = "amdgpu-base") && declared.cpu.is_none() && flags.cpu.is_none() =>
        {
            Err(Failure::new(SUBTARGET, isa_elf::Error::UnknownProcessor(header as u8))
                .help("to check it as code for a processor that is known, add --mcpu"))
        }
        _ => Ok(()),
    }
}
