//! `isa fix`.

use std::io::{self, Write};
use std::path::Path;

use isa_asm::Options;

use super::{Run, assembly, output};
use crate::failure::{Failure, Result};
use crate::input::{self, Input};
use crate::rules::USAGE;

/// Writes the file with its cures, and then reports what is left, by the lines of what it has written.
pub fn run(run: &mut Run<'_>, path: &Path, file: &str) -> Result {
    let output = run.args.paths("output").next().filter(|path| *path != Path::new("-"));
    if output.is_none() && !run.report.batch().is_for_people() {
        return Err(Failure::new(USAGE, "the file and `--format json` would both go to standard output").help("add -o"));
    }
    let bytes = input::read_bytes(path)?;
    let kind = Input::of(bytes.clone(), None)?;
    if !matches!(kind, Input::Assembly(_)) {
        let message = format!("this is {}, which `isa fix` does not read", kind.description());
        return Err(Failure::new(USAGE, message).help("try `isa verify`"));
    }
    let name = output.map_or(file.to_owned(), |path| input::name(path));
    let fixed = isa_asm::fix(bytes, |text| assembly::read(run, file, text, Options::new().compress()))?;
    match output {
        Some(path) => {
            output::spare(path, fixed.program.included())?;
            output::replace(path, |out| out.write_all(&fixed.bytes))?;
        }
        None => {
            io::stdout().lock().write_all(&fixed.bytes).and_then(|()| io::stdout().flush()).map_err(Failure::Output)?
        }
    }
    assembly::check(run, file, &fixed.program)?;
    run.report.fixed(&name, fixed.inserted)
}
