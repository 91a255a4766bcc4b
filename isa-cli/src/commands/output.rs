//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, and a link that leads nowhere yet is to be written through.
    if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.is_some() {
        // Renaming would get past a file's own protection.
        File::options().write(true).open(path)?;
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let temporary = path.with_file_name(format!(".isa-{}.tmp", std::process::id()));
    let mut file = File::create_new(&temporary)?;
    let written =
        file.write_all(bytes).and_then(|()| old.map_or(Ok(()), |old| file.set_permissions(old.permissions())));
    drop(file);
    written.and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| drop(fs::remove_file(&temporary)))
}
