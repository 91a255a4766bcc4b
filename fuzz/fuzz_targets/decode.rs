//! Any bytes are refused, or are an instruction that encodes and whose text reads back to those bytes. A `Decoder` that
//! has seen the bytes before them agrees.
#![no_main]

use isa_core::text::NoSymbols;
use isa_core::{Inst, InstructionSet, Target};
use isa_fuzz::Setup;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((Setup { set, target, name, .. }, bytes)) = isa_fuzz::split(input) else { return };
    for (range, found) in set.disassemble(bytes, target) {
        let alone = set.decode(&bytes[range.start..], target);
        assert_eq!(found.map(|inst| (inst, range.len())), alone.map(|it| (it.inst, it.len)), "on {name}");
        match found {
            Ok(inst) => round_trip(&inst, set, target, name),
            Err(error) => drop(error.to_string()),
        }
    }
});

fn round_trip(inst: &Inst, set: &InstructionSet, target: &Target, name: &str) {
    let encoded = inst.encode(target).unwrap();
    assert_eq!(set.decode(encoded.as_bytes(), target).unwrap().inst, *inst, "on {name}");
    for aliases in [false, true] {
        let text = inst.display(target).aliases(aliases).to_string();
        let parsed = set.parse(&text, target, &mut NoSymbols).unwrap_or_else(|error| panic!("{name}: {text}: {error}"));
        let again = parsed.inst().encode(target).unwrap_or_else(|error| panic!("{name}: {text}: {error}"));
        // An alias may stand for a longer instruction that does the same. Text does not show every bit either, such as
        // the high half of a 16-bit literal, so what must come back is the text.
        if !aliases && again != encoded {
            // Without that half, the constant may no longer need `lit`.
            let bare = |text: String| text.replace("lit(", "").replace(['(', ')'], "");
            let shown = set.decode(again.as_bytes(), target).map(|it| bare(it.inst.display(target).to_string()));
            assert_eq!(shown, Ok(bare(text)), "on {name}, {encoded:x} and then {again:x}");
        }
    }
}
