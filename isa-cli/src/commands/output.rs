//! Writes a file whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::failure::{Failure, Result};
use crate::rules::USAGE;

/// Refuses an `output` that is one of the `inputs` under any name. The input `-` is standard input.
pub fn spare<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result {
    // Opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(written) = open(output) else { return Ok(()) };
    for input in inputs {
        let (read, name) = match input == Path::new("-") {
            true => (Handle::stdin().ok(), "standard input".to_owned()),
            false => (open(input), format!("the input `{}`", input.display())),
        };
        if read.as_ref() == Some(&written) {
            let message = format!("the output `{}` is the same file as {name}", output.display());
            return Err(Failure::new(USAGE, message).help("give -o another name"));
        }
    }
    Ok(())
}

/// Replaces the file at `path` with what `fill` writes.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    try_replace(path, fill).map_err(|error| Failure::new(USAGE, format!("cannot write `{}`: {error}", path.display())))
}

fn try_replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out).and_then(|()| out.flush())
    };
    // Opened first, since renaming would get past a file's own protection.
    let old = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return fill(&file),
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = behind_links(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    let temporary = tempfile::Builder::new().prefix(".isa-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill(temporary.as_file())?;
    Ok(temporary.into_temp_path().persist(path)?)
}

/// Where a chain of links ends, whether or not there is a file yet. Opening it has shown that it is no loop.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).last().unwrap_or_default()
}
