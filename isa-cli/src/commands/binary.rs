//! `verify` and `decode` on ELF files and raw bytes.

use std::collections::HashMap;

use isa_elf::{Image, Mode, Object, Symbol};
use isa_report::Location;

use super::Run;
use super::machine_code::{Decoder, Listing, report_undecodable};
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::report::{Batch, digits, printable};
use crate::rules::{SUBTARGET, UNREADABLE_INPUT};
use crate::subtarget::{Machine, Request};

/// How much code makes one batch of the report. Its listing is then small enough for the allocator to reuse.
const BATCH_BYTES: usize = 4 << 10;
/// About how many bytes of a listing a byte of code makes.
const LISTED_PER_BYTE: usize = 20;
/// A stretch has only one place to start decoding from. One longer than this is not given to a thread, whose whole
/// output would have to wait in memory.
const LONG_STRETCH: usize = 256 << 10;

/// Instructions that follow one another.
struct Stretch<'a> {
    section: Option<&'a str>,
    address: u64,
    bytes: &'a [u8],
    symbol: Option<Symbol<'a>>,
    zeros_are_padding: bool,
    machine: Machine,
}

pub fn raw(run: &mut Run<'_>, file: &str, bytes: &[u8], listing: Option<Listing>) -> Result {
    let machine = run.machine(&Request::default())?;
    let whole = Stretch { section: None, address: 0, bytes, symbol: None, zeros_are_padding: false, machine };
    Walk { file, stretches: &[whole], listing }.run(run)
}

pub fn elf(run: &mut Run<'_>, file: &str, bytes: &[u8], listing: Option<Listing>) -> Result {
    let mut images = isa_elf::objects(bytes).map_err(unreadable)?;
    if let [only] = &images[..]
        && only.member.is_none()
        && only.embedded_at.is_none()
    {
        return image(run, file, only, listing);
    }
    // In a fat binary, a processor picks its own code objects.
    if let Some(cpu) = run.flags.cpu.as_deref().and_then(|cpu| cpu.split(':').next()) {
        let is_for_it = |image: &Image<'_>| Object::parse(image.bytes).is_ok_and(|it| processor(&it) == Some(cpu));
        if images.iter().any(is_for_it) {
            images.retain(is_for_it);
        }
    }
    for each in &images {
        let member = each.member.as_ref().map(|member| format!("({member})")).unwrap_or_default();
        let name = format!("{file}{member}{}", each.embedded_at.map(|at| format!("#offset={at}")).unwrap_or_default());
        if listing.is_some() {
            let mut batch = run.report.batch();
            batch.line(&format!("{name}:"));
            run.report.write(batch)?;
        }
        image(run, &name, each, listing).or_else(|failure| run.report.refuse(Some(&name), failure))?;
    }
    Ok(())
}

fn unreadable(error: isa_elf::Error) -> Failure {
    let failure = Failure::new(UNREADABLE_INPUT, &error);
    if error == isa_elf::Error::NoSections { failure.help("cut the code out of it, and add --raw") } else { failure }
}

fn processor(object: &Object<'_>) -> Option<&'static str> {
    match object.machine {
        #[cfg(feature = "amdgpu-base")]
        isa_elf::Machine::Amdgpu { flags, .. } => {
            isa_amdgpu::subtarget::Processor::from_elf_flags(flags).map(|row| row.name)
        }
        _ => None,
    }
}

fn image(run: &mut Run<'_>, file: &str, image: &Image<'_>, listing: Option<Listing>) -> Result {
    let object = Object::parse(image.bytes).map_err(unreadable)?;
    let (mut machines, mut stretches) = (HashMap::new(), Vec::with_capacity(object.runs.len()));
    for &isa_elf::Run { section, address, bytes, symbol, zeros_are_padding, mode, .. } in &object.runs {
        let machine = match machines.get(&mode) {
            Some(known) => *known,
            None => *machines.entry(mode).or_insert(run.machine(&declared(&object, mode, &run.flags)?)?),
        };
        stretches.push(Stretch { section: Some(section), address, bytes, symbol, zeros_are_padding, machine });
    }
    Walk { file, stretches: &stretches, listing }.run(run)
}

/// What the file says of the subtarget of some code in it.
fn declared(object: &Object<'_>, mode: Mode<'_>, flags: &Request) -> Result<Request> {
    let mut request = Request::default();
    match object.machine {
        isa_elf::Machine::Riscv { xlen, arch, .. } => {
            request.triple = Some(format!("riscv{xlen}"));
            request.arch = if let Mode::Arch(own) = mode { Some(own) } else { arch }.map(str::to_owned);
            if request.arch.is_none() && flags.is_empty() {
                let failure = Failure::new(SUBTARGET, "the file has no attributes to say which extensions it uses");
                return Err(failure.help(format!("add --march, as in --march rv{xlen}gc")));
            }
        }
        isa_elf::Machine::Amdgpu { flags: header, xnack, sramecc, .. } => {
            // An unknown number stands as the name, so that the error lists the known processors.
            let name = processor(object).map_or_else(|| format!("number {:#04x}", header & 0xff), str::to_owned);
            (request.triple, request.cpu) = (Some("amdgcn".to_owned()), Some(name));
            let wave = |size| (mode == size).then_some(true);
            let settings = [
                ("xnack", xnack),
                ("sramecc", sramecc),
                ("wavefrontsize32", wave(Mode::Wave32)),
                ("wavefrontsize64", wave(Mode::Wave64)),
            ];
            let words =
                settings.into_iter().filter_map(|(name, on)| Some(format!("{}{name}", if on? { '+' } else { '-' })));
            request.features = words.collect::<Vec<_>>().join(",");
        }
        _ => {}
    }
    match flags.architecture().zip(request.architecture()) {
        Some((asked, own)) if asked != own => {
            Err(Failure::new(SUBTARGET, format!("the flags ask for {asked}, but this is an ELF file for {own}")))
        }
        _ => Ok(request),
    }
}

struct Walk<'a> {
    file: &'a str,
    stretches: &'a [Stretch<'a>],
    listing: Option<Listing>,
}

impl Walk<'_> {
    fn run(&self, run: &mut Run<'_>) -> Result {
        let size = |index: usize| self.stretches[index].bytes.len();
        let (total, mut done, mut next) = ((0..self.stretches.len()).map(size).sum(), 0, 0);
        let mut take = |run: &mut Run<'_>, batch: Batch, bytes: usize| {
            done += bytes;
            run.report.progress(done, total);
            run.report.write(batch)
        };
        while next < self.stretches.len() {
            // The short stretches up to the next long one are shared out.
            let mut jobs: Vec<(std::ops::Range<usize>, usize)> = Vec::new();
            while next < self.stretches.len() && size(next) <= LONG_STRETCH {
                match jobs.last_mut() {
                    Some((range, bytes)) if *bytes < BATCH_BYTES => {
                        (range.end, *bytes) = (next + 1, *bytes + size(next))
                    }
                    _ => jobs.push((next..next + 1, size(next))),
                }
                next += 1;
            }
            let empty = run.report.batch();
            let work = |kept: &mut _, job: usize| {
                let mut batch = empty.clone();
                batch.out.reserve(if self.listing.is_some() { LISTED_PER_BYTE * jobs[job].1 } else { 0 });
                for index in jobs[job].0.clone() {
                    self.decode(kept, index, 0, size(index), &mut batch);
                }
                batch
            };
            parallel::ordered(run.threads, jobs.len(), work, |job, batch| take(run, batch, jobs[job].1))?;
            let (mut at, mut kept) = (0, None);
            while next < self.stretches.len() && at < size(next) {
                let mut batch = run.report.batch();
                let end = self.decode(&mut kept, next, at, size(next).min(at + BATCH_BYTES), &mut batch);
                take(run, batch, end - std::mem::replace(&mut at, end))?;
            }
            next += 1;
        }
        Ok(())
    }

    /// Goes through the instructions of a stretch that start in `at..end`, and gives the offset after the last.
    fn decode(&self, kept: &mut Option<Decoder>, index: usize, mut at: usize, end: usize, batch: &mut Batch) -> usize {
        let stretch = &self.stretches[index];
        if at == 0 && self.listing.is_some() {
            self.heading(index, batch);
        }
        let decoder = Decoder::reuse(kept, &stretch.machine, self.listing);
        let mut place = Location { file: Some(self.file), section: stretch.section, ..Location::default() };
        while at < end {
            let (rest, address) = (&stretch.bytes[at..], stretch.address + at as u64);
            if stretch.zeros_are_padding && rest.iter().take(4).all(|byte| *byte == 0) {
                at += rest.len().min(4);
                continue;
            }
            place.address = Some(address);
            place.symbol = stretch.symbol.map(|symbol| (symbol.name, address - symbol.address));
            at += match decoder.decode(rest) {
                Ok(len) => {
                    if !decoder.verify(batch, &place, None, &rest[..len]) {
                        decoder.list_invalid(batch, &place, &rest[..len]);
                    } else if decoder.print() {
                        if batch.is_for_people()
                            && let Some(destination) = decoder.destination(address)
                        {
                            self.annotate(&mut decoder.text, stretch, destination);
                        }
                        batch.instruction(&place, &rest[..len], &decoder.text);
                    }
                    len
                }
                Err(error) => {
                    let bytes = &rest[..decoder.skip(rest, &error)];
                    report_undecodable(batch, &place, None, bytes, &error, None);
                    decoder.list_invalid(batch, &place, bytes);
                    bytes.len()
                }
            };
        }
        at
    }

    fn heading(&self, index: usize, batch: &mut Batch) {
        let (stretch, before) = (&self.stretches[index], index.checked_sub(1).map(|before| &self.stretches[before]));
        if let Some(section) = stretch.section.filter(|_| before.is_none_or(|before| before.section != stretch.section))
        {
            batch.line("");
            batch.line(&format!("section {section}"));
        }
        if let Some(symbol) = stretch.symbol.filter(|symbol| symbol.address == stretch.address) {
            batch.line("");
            batch.line(&format!("{}:", symbol.name));
        }
    }

    /// Adds the address that a branch goes to, and its symbol if it stays within its own.
    fn annotate(&self, text: &mut String, stretch: &Stretch<'_>, destination: u64) {
        text.push_str("  // ");
        push_hex(text, destination);
        let within =
            |symbol: &Symbol<'_>| (symbol.address..stretch.address + stretch.bytes.len() as u64).contains(&destination);
        if let Some(symbol) = stretch.symbol.filter(within) {
            text.extend([" <", &printable(symbol.name), "+"]);
            push_hex(text, destination - symbol.address);
            return text.push('>');
        }
        // The sections of a relocatable file all start at 0, so only a match in the same section is trusted.
        let found =
            self.stretches.binary_search_by_key(&destination, |other| other.address).map(|at| &self.stretches[at]);
        let symbol = found.ok().filter(|other| other.section == stretch.section).and_then(|other| other.symbol);
        if let Some(symbol) = symbol.filter(|symbol| symbol.address == destination) {
            text.extend([" <", &printable(symbol.name), ">"]);
        }
    }
}

/// As `{:#x}`, at a fraction of its cost.
fn push_hex(text: &mut String, number: u64) {
    text.push_str("0x");
    for at in (0..1 + number.max(1).ilog2() / 4).rev() {
        text.push(char::from(digits((number >> (4 * at)) as u8)[1] & 0x7f));
    }
}
