//! The tests of the AMDGPU definitions. Expected bytes are those of `llvm-mc` 22.

#[cfg(all(feature = "flow", feature = "scalar", feature = "valu", feature = "memory"))]
mod flow;
#[cfg(feature = "scalar")]
mod foundation;
#[cfg(feature = "packed")]
mod graphics;
#[cfg(feature = "memory")]
mod memory;
#[cfg(feature = "packed")]
mod packed;
mod processors;
#[cfg(feature = "scalar")]
mod scalar;
#[cfg(all(feature = "scalar", feature = "valu", feature = "packed", feature = "memory"))]
mod spellings;
#[cfg(feature = "valu")]
mod valu;

use isa_amdgpu::{INSTRUCTIONS, Subtarget};
use isa_core::text::NoSymbols;

/// The bytes of `line` in hex, or why it has none.
fn assemble(subtarget: &str, line: &str) -> Result<String, String> {
    let subtarget: Subtarget = subtarget.parse().unwrap();
    let parsed = INSTRUCTIONS.parse(line, &subtarget, &mut NoSymbols).map_err(|error| error.to_string())?;
    parsed.inst().encode(&subtarget).map(|bytes| format!("{bytes:x}")).map_err(|error| error.to_string())
}

/// The text of the instruction that is exactly these bytes.
fn disassemble(subtarget: &str, hex: &str) -> String {
    let subtarget: Subtarget = subtarget.parse().unwrap();
    let bytes: Vec<u8> =
        (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
    let decoded = INSTRUCTIONS.decode(&bytes, &subtarget).unwrap();
    assert_eq!(decoded.len, bytes.len());
    decoded.inst.context(&subtarget).display().to_string()
}

/// Asserts that `line` and `hex` give each other.
#[track_caller]
fn round_trip(subtarget: &str, line: &str, hex: &str) {
    assert_eq!(assemble(subtarget, line).as_deref(), Ok(hex), "{line}");
    assert_eq!(disassemble(subtarget, hex), line);
}
