//! `aarch64 decode` turns each line of eight hex digits into text, and `aarch64 encode` each line of text into those.
//!
//! A line that is refused becomes `?`, and the reason goes to the standard error.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use aarch64::{FULL, INSTRUCTIONS};
use isa_core::text::NoSymbols;

type Outcome = Result<String, Box<dyn Error>>;

fn decode(line: &str) -> Outcome {
    if line.len() != 8 || !line.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err("expected eight hex digits".into());
    }
    let word = u32::from_str_radix(line, 16)?;
    Ok(INSTRUCTIONS.decode(&word.to_le_bytes(), &FULL)?.inst.display(&FULL).aliases(true).to_string())
}

fn encode(line: &str) -> Outcome {
    let bytes = INSTRUCTIONS.parse(line, &FULL, &mut NoSymbols)?.inst().encode(&FULL)?;
    Ok(format!("{:08x}", u32::from_le_bytes(bytes.as_bytes().try_into()?)))
}

fn run(convert: fn(&str) -> Outcome) -> io::Result<()> {
    let (mut output, mut errors) = (BufWriter::new(io::stdout().lock()), BufWriter::new(io::stderr().lock()));
    for (number, line) in (1_u64..).zip(io::stdin().lines()) {
        match convert(line?.trim()) {
            Ok(converted) => writeln!(output, "{converted}")?,
            Err(error) => {
                writeln!(output, "?")?;
                writeln!(errors, "line {number}: {error}")?;
            }
        }
    }
    output.flush()
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [command] if command == "decode" => run(decode),
        [command] if command == "encode" => run(encode),
        _ => Err(io::Error::other("usage: aarch64 decode < WORDS | aarch64 encode < TEXT")),
    };
    outcome.inspect_err(|error| eprintln!("aarch64: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
