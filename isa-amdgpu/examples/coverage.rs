//! Prints how many operations of each family each processor has, as the table in `docs/amdgpu.md`.

use isa_amdgpu::subtarget::PROCESSORS;
use isa_amdgpu::{INSTRUCTIONS, Subtarget, inst};
use isa_core::{Definition, Group};

/// An operation counts in the first column that has its group and a start of its name.
static COLUMNS: [(&str, &Group, &[&str]); 9] = [
    ("Scalar", &inst::scalar::INSTRUCTIONS, &[""]),
    ("Vector ALU", &inst::valu::INSTRUCTIONS, &[""]),
    ("Matrix", &inst::packed::INSTRUCTIONS, &["v_mfma", "v_smfmac", "v_wmma", "v_swmmac", "v_accvgpr"]),
    ("Packed, dual", &inst::packed::INSTRUCTIONS, &[""]),
    ("DS", &inst::memory::INSTRUCTIONS, &["ds_"]),
    ("Flat", &inst::memory::INSTRUCTIONS, &["flat_", "global_", "scratch_"]),
    ("Buffer", &inst::memory::INSTRUCTIONS, &["buffer_", "tbuffer_"]),
    ("Image", &inst::memory::INSTRUCTIONS, &["image_"]),
    ("Graphics", &inst::graphics::INSTRUCTIONS, &[""]),
];

fn column(definition: &'static Definition) -> usize {
    let has_it = |(_, group, starts): &(_, &Group, &[&str])| {
        starts.iter().any(|start| definition.name.starts_with(start)) && group.definitions().contains(&definition)
    };
    COLUMNS.iter().position(has_it).expect("each operation has a column")
}

/// Pseudo-instructions do not count.
fn is_encodable(definition: &'static Definition, gpu: &Subtarget) -> bool {
    definition.descriptors().any(|form| form.is_available(gpu) && form.encoding(gpu).is_some())
}

fn table() -> String {
    let placed: Vec<_> =
        INSTRUCTIONS.definitions().iter().map(|definition| (*definition, column(definition))).collect();
    // Processors with the same counts share a row.
    let mut rows: Vec<(Vec<&str>, [usize; COLUMNS.len()])> = Vec::new();
    for processor in PROCESSORS {
        let (gpu, mut counts) = (processor.subtarget(), [0; COLUMNS.len()]);
        for (definition, column) in &placed {
            counts[*column] += usize::from(is_encodable(definition, &gpu));
        }
        match rows.iter_mut().find(|(_, known)| *known == counts) {
            Some((names, _)) => names.push(processor.name),
            None => rows.push((vec![processor.name], counts)),
        }
    }
    let mut table = format!("| Processors | {} | All |\n", COLUMNS.map(|(name, ..)| name).join(" | "));
    table += &format!("|---|{}\n", "--:|".repeat(COLUMNS.len() + 1));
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
fn the_manual_has_this_table() {
    let (manual, table) = (include_str!("../../docs/amdgpu.md").replace('\r', ""), table());
    assert!(manual.contains(&table), "docs/amdgpu.md should have:\n{table}");
}
