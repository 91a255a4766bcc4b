//! The properties that the checks across instructions read, and the cures of a buffer and a function.

use isa_amdgpu::flow::CHECKS;
use isa_amdgpu::{INSTRUCTIONS, Subtarget, property as is};
use isa_core::buffer::CodeBuffer;
use isa_core::function::{Block, MachineFunction, MachineInst};
use isa_core::text::NoSymbols;
use isa_core::{Inst, Properties};

#[test]
fn the_properties_of_each_instruction_are_those_that_its_name_implies() {
    type Test = fn(&str) -> bool;
    fn starts(name: &str, any: &[&str]) -> bool {
        any.iter().any(|start| name.starts_with(start))
    }
    let tests: [(Properties, Test); 12] = [
        (is::VECTOR, |name| name.starts_with("v_") && name != "v_illegal"),
        (is::LOCAL, |name| name.starts_with("ds_") && !starts(name, &["ds_direct_load", "ds_param_load"])),
        (is::FLAT, |name| name.starts_with("flat_")),
        (is::SEGMENT, |name| starts(name, &["global_", "scratch_"])),
        (is::ON_BUFFER, |name| starts(name, &["buffer_", "tbuffer_"])),
        (is::IMAGE, |name| name.starts_with("image_")),
        (is::MATRIX, |name| starts(name, &["v_mfma", "v_smfmac"]) && name != "v_mfma_ld_scale_b32"),
        (is::WAVE_MATRIX, |name| starts(name, &["v_wmma", "v_swmmac"])),
        (is::DOUBLE_FACTORS, |name| name.starts_with("v_mfma_f64")),
        (is::PERMUTES, |name| name.starts_with("v_permlane")),
        (is::READS_LANE, |name| starts(name, &["v_readlane", "v_readfirstlane"])),
        (is::TRANSCENDENTAL, |name| {
            let rest = name.strip_prefix("v_s_").or_else(|| name.strip_prefix("v_"));
            rest.is_some_and(|rest| starts(rest, &["exp_", "log_", "rcp_", "rsq_", "sqrt_", "sin_", "cos_"]))
        }),
    ];
    let names = ["gfx600", "gfx803", "gfx908", "gfx90a", "gfx950", "gfx1013", "gfx1030", "gfx1150", "gfx1200"];
    let (subtargets, mut wrong) = (names.map(|name| name.parse::<Subtarget>().unwrap()), Vec::new());
    for descriptor in subtargets.iter().flat_map(|gpu| INSTRUCTIONS.available(gpu)).filter(|it| !it.is_pseudo()) {
        let name = descriptor.definition().mnemonic;
        let differs =
            |(property, test): &&(Properties, Test)| descriptor.properties().contains(*property) != test(name);
        wrong.extend(tests.iter().filter(differs).map(|(property, _)| format!("{name}: {property:?}")));
    }
    wrong.sort();
    wrong.dedup();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn parse(line: &str, gpu: &Subtarget) -> Inst {
    *INSTRUCTIONS.parse(line, gpu, &mut NoSymbols).unwrap_or_else(|error| panic!("{line}: {error}")).inst()
}

fn buffer(lines: &[String], gpu: &Subtarget) -> CodeBuffer<isa_amdgpu::Amdgpu> {
    let mut code = CodeBuffer::new(gpu);
    lines.iter().for_each(|line| code.emit_inst(&parse(line, gpu)).unwrap());
    code
}

/// Straight code that crowds onto a few registers.
fn random(seed: u64) -> Vec<String> {
    let mut state = seed;
    let mut below = move |limit: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % limit
    };
    let line = |_| match (below(8), below(6), below(6), below(4)) {
        (0, a, b, _) => format!("global_load_dword v{a}, v{b}, s[2:3]"),
        (1, a, b, _) => format!("ds_read_b32 v{a}, v{b}"),
        (2, .., s) => format!("s_load_dword s{s}, s[8:9], 8"),
        (3, a, _, s) => format!("v_readfirstlane_b32 s{s}, v{a}"),
        (4, a, b, _) => format!("v_mov_b32 v{a}, v{b} row_shr:1"),
        (5, a, b, _) => format!("v_rcp_f32 v{a}, v{b}"),
        (6, a, b, _) => format!("global_store_dword v{a}, v{b}, s[2:3]"),
        (_, a, b, s) => format!("v_add_f32 v{a}, s{s}, v{b}"),
    };
    (0..20).map(line).collect()
}

#[test]
fn cures_make_a_buffer_clean_and_only_add_to_it() {
    for name in ["gfx900", "gfx942", "gfx1010", "gfx1100", "gfx1200"] {
        let (gpu, mut inserted) = (name.parse::<Subtarget>().unwrap(), 0);
        for lines in (0..60).map(random) {
            let (code, outcome) = buffer(&lines, &gpu).finish_cured(&CHECKS).unwrap();
            assert!(outcome.findings.is_empty(), "{name}: {lines:#?}\n{outcome}");
            let cured: Vec<_> = INSTRUCTIONS.disassemble(code.bytes(), &gpu).map(|(_, inst)| inst.unwrap()).collect();
            let own = cured.iter().filter(|inst| !inst.context(&gpu).is(is::PROGRAM_CONTROL));
            let text = |inst: &Inst| inst.display(&gpu).to_string();
            let own: Vec<_> = own.map(text).filter(|text| text != "s_mov_b32 null, 0").collect();
            assert_eq!(own, lines.iter().map(|line| text(&parse(line, &gpu))).collect::<Vec<_>>());
            inserted += cured.len() - lines.len();
        }
        assert!(inserted > 200, "{name}: {inserted}");
    }
}

#[test]
fn a_function_gets_the_weakest_wait_and_the_fewest_wait_states() {
    let gpu: Subtarget = "gfx900".parse().unwrap();
    let cured = [
        "ds_read_b32 v0, v4",
        "ds_read_b32 v1, v4",
        "s_waitcnt lgkmcnt(1)",
        "v_readfirstlane_b32 s4, v0",
        "s_mov_b32 s5, 0",
        "s_nop 3",
        "buffer_load_dword v2, off, s[0:3], s4",
        "s_endpgm",
    ];
    let mut function = MachineFunction::new("f", &gpu);
    let block: Block = function.add_block();
    for inst in
        cured.iter().filter(|line| !line.starts_with("s_w") && !line.starts_with("s_n")).map(|line| parse(line, &gpu))
    {
        function[block].instructions.push(MachineInst::of(inst.descriptor(), inst.values(), &gpu));
    }
    assert_eq!(CHECKS.verify(&function).findings.len(), 2);
    let outcome = CHECKS.cure_function(&mut function);
    assert!(outcome.findings.is_empty(), "{outcome}");
    assert_eq!(outcome.graph.nodes().map(|node| node.inst.display().to_string()).collect::<Vec<_>>(), cured);
}
