//! Each row of the processor table against `llvm-mc`, which `LLVM_MC` may name.

use std::collections::BTreeSet;

use isa_amdgpu::INSTRUCTIONS;
use isa_amdgpu::feature::{GFX6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12};
use isa_amdgpu::subtarget::{PROCESSORS, Processor};
use isa_core::text::NoSymbols;
use isa_core::{Value, instances};

fn flags(processor: &str) -> Vec<String> {
    vec!["-triple=amdgcn-amd-amdpal".to_owned(), format!("-mcpu={processor}")]
}

/// The bytes of each line in hex, if LLVM takes it.
fn llvm_bytes(processor: &str, lines: &BTreeSet<String>) -> Vec<Option<String>> {
    llvm_mc::assemble(&flags(processor), "", &Vec::from_iter(lines)).into_iter().map(llvm_mc::Verdict::hex).collect()
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn names_and_elf_numbers_are_those_of_llvm() {
    for row in PROCESSORS {
        for name in [row.name].iter().chain(row.other_names) {
            let object = llvm_mc::run(&[flags(name), vec!["-filetype=obj".to_owned()]].concat(), "").stdout;
            let flags = u32::from_le_bytes(object[48..52].try_into().unwrap());
            assert_eq!(Processor::from_elf_flags(flags).map(|found| found.name), Some(row.name), "{name}");
        }
    }
}

/// Every processor is asked about each form that any processor of its generation has.
#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn each_processor_has_the_instructions_that_llvm_gives_it() {
    let mut report = String::new();
    for generation in [GFX6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12] {
        let rows = || PROCESSORS.iter().filter(|row| row.generation == generation);
        let subtargets: Vec<_> = rows().map(Processor::subtarget).collect();
        let mut lines = BTreeSet::from(["s_mov_b64 xnack_mask, 0".to_owned()]);
        for descriptor in INSTRUCTIONS.definitions().iter().flat_map(|definition| definition.descriptors()) {
            let encodable = subtargets.iter().filter(|subtarget| descriptor.encoding(subtarget).is_some());
            let text = |subtarget: &isa_amdgpu::Subtarget| {
                let inst = instances::legal(descriptor, subtarget, 0)?;
                // Without a result, LLVM holds a sample to the masks of an atomic.
                let narrowed = inst
                    .with("dmask", 1)
                    .filter(|it| it.get("vdata") == Some(Value::ABSENT) && it.verify(subtarget).is_ok());
                Some(narrowed.unwrap_or(inst).display(subtarget).to_string())
            };
            lines.extend(encodable.filter(|subtarget| descriptor.is_available(subtarget)).find_map(text));
        }
        assert!(lines.len() > 20);
        for (row, subtarget) in rows().zip(&subtargets) {
            for (line, theirs) in lines.iter().zip(llvm_bytes(row.name, &lines)) {
                let parsed = INSTRUCTIONS.parse(line, subtarget, &mut NoSymbols).ok();
                let ours =
                    parsed.and_then(|parsed| parsed.inst().encode(subtarget).ok()).map(|bytes| format!("{bytes:x}"));
                // LLVM takes `scc` on a float atomic, and leaves it out of the bytes.
                let loses_a_bit = line.contains("_atomic_") && line.ends_with(" scc");
                if ours.is_some() != theirs.is_some() || ours != theirs && !loses_a_bit {
                    report += &format!("{}: {line}: we give {ours:?}, LLVM {theirs:?}\n", row.name);
                }
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}
