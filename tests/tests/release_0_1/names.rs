//! No instruction loses the name of its struct.

use isa_core::InstructionSet;

fn assert_has(sets: [&InstructionSet; 2], names: &str) {
    let all: std::collections::HashSet<_> =
        sets.iter().flat_map(|set| set.definitions()).map(|it| it.type_name).collect();
    let lost: Vec<_> = names.split_whitespace().filter(|name| !all.contains(name)).collect();
    assert!(lost.is_empty(), "{lost:?}");
}

#[test]
fn riscv() {
    assert_has([&isa_riscv::INSTRUCTIONS, &isa_riscv::mir::pseudo::INSTRUCTIONS], include_str!("riscv.txt"));
}

#[test]
fn amdgpu() {
    assert_has([&isa_amdgpu::INSTRUCTIONS, &isa_amdgpu::mir::pseudo::INSTRUCTIONS], include_str!("amdgpu.txt"));
}
