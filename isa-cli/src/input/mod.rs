//! Reads a file and tells what kind it is.

pub mod hex;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use isa_asm::limits::FILE_BYTES;
use memchr::memmem;

use crate::failure::{Failure, Result};
use crate::rules::UNREADABLE_INPUT;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Hex,
    Raw,
}

pub enum Input {
    Assembly(String),
    Hex(String),
    Mir(String),
    /// The output of `-print-after-all`, or a report from LLVM's verifier.
    Log(String),
    /// An ELF file, or a file with ELF images inside.
    Binary(Vec<u8>),
    Raw(Vec<u8>),
}

impl Input {
    pub fn read(path: &Path, forced: Option<Kind>) -> Result<Self> {
        Self::of(read_bytes(path)?, forced)
    }

    pub fn of(bytes: Vec<u8>, forced: Option<Kind>) -> Result<Self> {
        match forced {
            Some(Kind::Raw) => Ok(Self::Raw(bytes)),
            Some(Kind::Hex) => text(bytes).map(Self::Hex),
            None if isa_elf::is_binary(&bytes) => Ok(Self::Binary(bytes)),
            None => classify(text(bytes)?),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Assembly(text) | Self::Hex(text) | Self::Mir(text) | Self::Log(text) => text.trim_start().is_empty(),
            Self::Binary(bytes) | Self::Raw(bytes) => bytes.is_empty(),
        }
    }

    pub fn description(&self) -> &'static str {
        match self {
            Self::Assembly(_) => "assembly",
            Self::Hex(_) => "hex",
            Self::Mir(_) => "MIR",
            Self::Log(_) => "a pass log",
            Self::Binary(_) | Self::Raw(_) => "machine code",
        }
    }
}

/// The file's name in reports.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".to_owned() } else { path.to_string_lossy().into_owned() }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let too_large =
        || Failure::new(isa_asm::rules::LIMIT, format!("the file is past the limit of {} MiB", FILE_BYTES >> 20));
    let unreadable = |error: io::Error| Failure::new(UNREADABLE_INPUT, format!("cannot read it: {error}"));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        let size = usize::try_from(size).ok().filter(|&size| size <= FILE_BYTES).ok_or_else(too_large)?;
        bytes.try_reserve_exact(size).map_err(|error| unreadable(error.into()))?;
        Box::new(file)
    };
    source.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn text(bytes: Vec<u8>) -> Result<String> {
    let refuse = |what: &str, help: &str| Err(Failure::new(UNREADABLE_INPUT, format!("this is {what}")).help(help));
    match bytes[..] {
        [0x1f, 0x8b, ..]
        | [0x28, 0xb5, 0x2f, 0xfd, ..]
        | [0xfd, b'7', b'z', b'X', b'Z', ..]
        | [b'P', b'K', 3, 4, ..] => {
            refuse("a compressed file", "unpack it first, or pipe it in: `zcat FILE | isa verify -`")
        }
        [b'B', b'C', 0xc0, 0xde, ..] => refuse("LLVM bitcode", COMPILE_FIRST),
        _ => isa_asm::decode_text(bytes).map_err(|why| {
            Failure::new(UNREADABLE_INPUT, format!("the file is of no known kind: it is not ELF, and {why}"))
                .help("for a file of nothing but instruction bytes, add --raw")
        }),
    }
}

const COMPILE_FIRST: &str = "compile it with `llc` first, to assembly or, with `-stop-after=PASS`, to MIR";

fn classify(text: String) -> Result<Input> {
    let has = |marker: &str| memmem::find(text.as_bytes(), marker.as_bytes()).is_some();
    let is_comment = |line: &&str| line.is_empty() || line.starts_with(['#', ';']) || line.starts_with("//");
    let first = text.lines().map(str::trim).find(|line| !is_comment(line)).unwrap_or_default();
    let yaml = first == "---" || ["--- ", "%YAML", "name: "].iter().any(|start| first.starts_with(start));
    Ok(if yaml && (first == "--- |" || has("body:")) {
        Input::Mir(text)
    } else if has("# Machine code for function ") {
        Input::Log(text)
    } else if (has("\nbody: ") || has("\nbody:\t")) && has("bb.") && has("name:") || first == "---" {
        Input::Mir(text)
    } else if first.starts_with("*** IR Dump ") {
        Input::Log(text)
    } else if ["source_filename = ", "target datalayout = ", "target triple = ", "define "]
        .iter()
        .any(|s| first.starts_with(s))
    {
        return Err(
            Failure::new(UNREADABLE_INPUT, "this is LLVM IR, which has no machine instructions").help(COMPILE_FIRST)
        );
    } else if hex::looks_like(&text) {
        Input::Hex(text)
    } else {
        Input::Assembly(text)
    })
}
