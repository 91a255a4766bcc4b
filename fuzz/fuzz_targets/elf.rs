//! No ELF file, archive or host program panics or hangs.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for image in isa_elf::objects(input).into_iter().flatten() {
        drop(isa_elf::Object::parse(image.bytes));
    }
});
