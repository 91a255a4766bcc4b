//! No ELF file, archive or host program panics or hangs.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    drop(isa_elf::verify("fuzz", input, &isa_report::Levels::new(), &mut |found| drop(found.to_string())));
});
