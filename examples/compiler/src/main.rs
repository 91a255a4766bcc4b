//! `compiler [--compress] [--list] SOURCE EXECUTABLE`

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::{env, fs, io};

fn run() -> Result<(), Box<dyn Error>> {
    let (flags, paths): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|argument| argument.starts_with('-'));
    let ([source, executable], true) = (&paths[..], flags.iter().all(|flag| flag == "--compress" || flag == "--list"))
    else {
        return Err("usage: compiler [--compress] [--list] SOURCE EXECUTABLE".into());
    };
    let has = |name: &str| flags.iter().any(|flag| flag == name);
    let text = fs::read_to_string(source).map_err(|error| format!("{source}: {error}"))?;
    let compiled = compiler::compile(&text, has("--compress")).map_err(|error| format!("{source}: {error}"))?;
    fs::write(executable, &compiled.elf).map_err(|error| format!("{executable}: {error}"))?;
    #[cfg(unix)]
    fs::set_permissions(executable, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    if has("--list") {
        io::stdout().write_all(compiled.listing.as_bytes())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("compiler: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
