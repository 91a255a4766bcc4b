//! No MIR file panics or hangs.
#![no_main]

use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus { isa_fuzz::functions(input, isa_mir::Format::Mir) });
