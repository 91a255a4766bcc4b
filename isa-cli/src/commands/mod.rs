//! The subcommands.

mod assembly;
mod code;
mod describe;
mod explain;
mod fix;
mod mir;
mod output;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;

use isa_core::Severity;
use isa_report::{Counts, Diagnostic, Location, NOTHING_CHECKED, UNKNOWN_FEATURE};

use crate::args::{self, Args};
use crate::failure::{Failure, Result};
use crate::input::{self, Input};
use crate::parallel;
use crate::report::Report;
use crate::rules::{EMPTY_INPUT, USAGE};
use crate::subtarget::{Request, Setup};
use code::{Listing, binary, hex};

/// A file of this size has work for more than one thread.
const LARGE_BYTES: u64 = 1 << 17;

/// What the work on every file shares.
pub struct Run<'a> {
    pub args: &'a Args<'a>,
    pub flags: Request,
    pub threads: Option<NonZeroUsize>,
    pub report: &'a mut Report,
    /// The unknown features that have been reported.
    warned: HashSet<String>,
}

pub fn run(name: &str, args: &Args<'_>, report: &mut Report) -> Result {
    match name {
        "explain" => return explain::run(args.text("rule"), report),
        "completions" => return completions(args, report),
        _ => {}
    }
    let mut run =
        Run { args, flags: args.request().normalized(), threads: args.jobs(), report, warned: HashSet::new() };
    if name == "describe" {
        return describe::run(&mut run);
    }
    run.report.set_levels(explain::levels(&args.levels())?);
    for path in args.paths("file") {
        let file = input::name(path);
        run.report.start(&file);
        match run.file(name, path, &file) {
            Ok(()) => run.report.read_any = true,
            Err(failure) => run.report.refuse(Some(&file), failure)?,
        }
    }
    run.report.summarize(name == "verify")
}

impl Run<'_> {
    fn file(&mut self, command: &str, path: &Path, file: &str) -> Result {
        if path.metadata().is_ok_and(|metadata| metadata.len() >= LARGE_BYTES) {
            parallel::start(self.threads);
        }
        if command == "fix" {
            return fix::run(self, path, file);
        }
        let (input, before) = (Input::read(path, self.args.forced_kind())?, self.report.counts);
        let place = Location { file: Some(file), ..Location::default() };
        // The libraries say so of assembly and of ELF.
        let should_have_code = !input.is_empty() && !matches!(input, Input::Assembly(_) | Input::Binary(_));
        if input.is_empty() {
            self.report.diagnostic(Diagnostic::new(Severity::Warning, EMPTY_INPUT, "the file is empty", place))?;
        }
        self.dispatch(command, file, input)?;
        let met = |counts: Counts| counts.verified + counts.errors + counts.unsupported;
        if should_have_code && met(self.report.counts) == met(before) {
            let message = "nothing was checked: the file has no instructions";
            self.report.diagnostic(Diagnostic::new(Severity::Warning, NOTHING_CHECKED.name, message, place))?;
        }
        Ok(())
    }

    fn dispatch(&mut self, command: &str, file: &str, input: Input) -> Result {
        let listing = (command == "decode").then(|| Listing { aliases: !self.args.switch("no-aliases") });
        match (command, input) {
            ("verify", Input::Assembly(text)) => assembly::verify(self, file, text),
            ("verify", Input::Mir(text) | Input::Log(text)) => mir::verify(self, file, &text),
            ("encode", Input::Assembly(text)) => assembly::encode(self, file, text),
            ("verify" | "decode", Input::Hex(text)) => hex::run(self, file, &text, listing),
            ("verify" | "decode", Input::Binary(bytes)) => binary::elf(self, file, &bytes, listing),
            ("verify" | "decode", Input::Raw(bytes)) => binary::raw(self, file, &bytes, listing),
            ("decode", Input::Assembly(_)) => Err(Failure::new(USAGE, "this is text, not an ELF file")
                .help("add --hex for lines of hex bytes, or --raw for nothing but instruction bytes")),
            (_, other) => {
                let suited = if matches!(other, Input::Mir(_) | Input::Log(_)) { "verify" } else { "decode" };
                let message = format!("this is {}, which `isa {command}` does not read", other.description());
                Err(Failure::new(USAGE, message).help(format!("try `isa {suited}`")))
            }
        }
    }

    /// The subtarget for a file that says `declared`.
    pub fn setup(&mut self, declared: &Request) -> Result<Setup> {
        self.setup_with(&self.flags.clone(), declared)
    }

    fn setup_with(&mut self, flags: &Request, declared: &Request) -> Result<Setup> {
        let mut unknown = Vec::new();
        let setup = flags.resolve(declared, &mut unknown)?;
        self.warn_of(unknown).map(|()| setup)
    }

    fn warn_of(&mut self, unknown: Vec<String>) -> Result {
        for name in unknown.into_iter().filter(|name| self.warned.insert(name.clone())) {
            let message = format!("the feature `{name}` is unknown, and is left out");
            self.report.diagnostic(Diagnostic::new(
                Severity::Warning,
                UNKNOWN_FEATURE.name,
                &message,
                Location::default(),
            ))?;
        }
        Ok(())
    }
}

fn completions(args: &Args<'_>, report: &mut Report) -> Result {
    let mut batch = report.batch();
    if let Some(&shell) = args.0.get_one::<clap_complete::Shell>("shell") {
        clap_complete::generate(shell, &mut args::command(), "isa", &mut batch.out);
    }
    report.write(batch)
}
