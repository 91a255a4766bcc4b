//! Any bytes are refused, or are an instruction that encodes and whose text reads back to those bytes.
#![no_main]

use isa_core::text::NoSymbols;
use isa_fuzz::Machine;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((Machine { set, target, name, .. }, bytes)) = isa_fuzz::split(input) else { return };
    let inst = match set.decode(bytes, target) {
        Ok(decoded) => decoded.inst,
        Err(error) => return drop(error.to_string()),
    };
    let encoded = inst.encode(target).unwrap();
    assert_eq!(set.decode(encoded.as_bytes(), target).unwrap().inst, inst, "on {name}");
    for aliases in [false, true] {
        let text = inst.display(target).aliases(aliases).to_string();
        let parsed = set.parse(&text, target, &mut NoSymbols).unwrap_or_else(|error| panic!("{name}: {text}: {error}"));
        // An alias may stand for a longer instruction that does the same.
        if !aliases {
            assert_eq!(parsed.inst().encode(target), Ok(encoded), "{name}: {text}");
        }
    }
});
