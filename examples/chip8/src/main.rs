//! `chip8 assemble game.s game.ch8` and `chip8 disassemble game.ch8`. `--super` first allows SUPER-CHIP.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::{env, fs, io};

use isa_core::Subtarget;

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let (on, arguments) = match arguments {
        ["--super", rest @ ..] => (Subtarget::new().with(chip8::isa::SUPER), rest),
        _ => (Subtarget::new(), arguments),
    };
    match *arguments {
        ["assemble", source, rom] => {
            let (bytes, diagnostics) = chip8::assemble(source, &fs::read_to_string(source)?, &on);
            diagnostics.iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
            Ok(fs::write(rom, bytes.ok_or("nothing was written")?)?)
        }
        ["disassemble", rom] => Ok(io::stdout().write_all(chip8::disassemble(&fs::read(rom)?, &on).as_bytes())?),
        _ => Err("usage: chip8 [--super] assemble SOURCE ROM | chip8 [--super] disassemble ROM".into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("chip8: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
