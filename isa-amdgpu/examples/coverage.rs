//! Prints how many operations of each family each processor has, as the table in `docs/amdgpu.md`.

use isa_amdgpu::{PROCESSORS, Subtarget, graphics, memory, packed, scalar, valu};
use isa_core::{Definition, Group};

static FAMILIES: [(&str, &[&Group]); 11] = [
    ("Scalar ALU", &[&scalar::SOP1, &scalar::SOP2, &scalar::SOPK, &scalar::SOPC]),
    ("Control", &[&scalar::SOPP]),
    ("Scalar memory", &[&scalar::SMEM]),
    ("Vector ALU", &[&valu::INSTRUCTIONS, &packed::CONVERSIONS, &packed::BITOP]),
    ("Packed, dual", &[&packed::ARITHMETIC, &packed::MIX, &packed::DOT, &packed::DUAL]),
    ("Matrix", &[&packed::MFMA, &packed::SMFMAC, &packed::WMMA, &packed::MOVES]),
    ("DS", &[&memory::DS]),
    ("Flat", &[&memory::FLAT]),
    ("Buffer", &[&memory::BUFFER]),
    ("Image", &[&memory::IMAGE]),
    ("Graphics", &[&graphics::INSTRUCTIONS]),
];

/// Pseudo-instructions do not count.
fn is_encodable(definition: &'static Definition, gpu: &Subtarget) -> bool {
    definition.descriptors().any(|form| form.is_available(gpu) && form.encoding(gpu).is_some())
}

fn count(groups: &[&Group], gpu: &Subtarget) -> usize {
    groups.iter().flat_map(|group| group.definitions()).filter(|definition| is_encodable(definition, gpu)).count()
}

fn table() -> String {
    // Processors with the same counts share a row.
    let mut rows: Vec<(Vec<&str>, [usize; FAMILIES.len()])> = Vec::new();
    for processor in PROCESSORS {
        let gpu = processor.subtarget();
        let counts = FAMILIES.map(|(_, groups)| count(groups, &gpu));
        match rows.iter_mut().find(|(_, known)| *known == counts) {
            Some((names, _)) => names.push(processor.name),
            None => rows.push((vec![processor.name], counts)),
        }
    }
    let mut table = format!("| Processors | {} | All |\n", FAMILIES.map(|(name, _)| name).join(" | "));
    table += &format!("|---|{}\n", "--:|".repeat(FAMILIES.len() + 1));
    for (names, counts) in rows {
        let cells = counts.map(|count| count.to_string()).join(" | ");
        table += &format!("| {} | {cells} | {} |\n", names.join(", "), counts.iter().sum::<usize>());
    }
    table
}

fn main() {
    print!("{}", table());
}

#[test]
fn the_families_hold_every_operation() {
    for gpu in PROCESSORS.iter().map(|processor| processor.subtarget()) {
        let definitions = isa_amdgpu::INSTRUCTIONS.definitions();
        let all = definitions.iter().filter(|definition| is_encodable(definition, &gpu)).count();
        assert_eq!(FAMILIES.iter().map(|(_, groups)| count(groups, &gpu)).sum::<usize>(), all);
    }
}
