//! Kernel descriptors and metadata in code objects, and the flags that bear on them.

use isa_amdgpu::Subtarget;
use isa_amdgpu::kernel::{Descriptor, Field};
use serde_json::{Value, json};

use crate::elf::{Elf, FUNC, OBJECT, TEXT};
use crate::isa;

const S_ENDPGM: u32 = 0xbf81_0000;
const GFX900: u32 = 0x2c;

fn rules(flags: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    isa(&format!("verify --format json {flags} -"), input).column("diagnostic", "rule")
}

fn descriptor(vgprs: u64, sgprs: u64) -> [u8; 64] {
    let gpu: Subtarget = "gfx900".parse().unwrap();
    Descriptor::new(&gpu).with(Field::NextFreeVgpr, vgprs).with(Field::NextFreeSgpr, sgprs).to_bytes(0).unwrap()
}

/// The descriptor follows the code, so that the second section is free for a note.
fn object(code: &[u32], descriptor: [u8; 64], metadata: Option<&[u8]>) -> Vec<u8> {
    let text: Vec<_> = code.iter().flat_map(|word| word.to_le_bytes()).chain(descriptor).collect();
    let size = 4 * code.len() as u64;
    let mut elf = Elf::amdgpu(GFX900, &text).symbol("k", FUNC, TEXT, 0, size).symbol("k.kd", OBJECT, TEXT, size, 64);
    if let Some(metadata) = metadata {
        let header = [7, u32::try_from(metadata.len()).unwrap(), 32].map(u32::to_le_bytes).concat();
        elf.extra = (7, [&header, &b"AMDGPU\0\0"[..], metadata, &[0; 3][..metadata.len().wrapping_neg() % 4]].concat());
    }
    elf.bytes()
}

/// MessagePack for small values.
fn pack(value: &Value) -> Vec<u8> {
    let head = |tag: u8, length: usize| vec![tag | u8::try_from(length).unwrap()];
    match value {
        Value::String(text) => [head(0xa0, text.len()), text.clone().into_bytes()].concat(),
        Value::Array(items) => [head(0x90, items.len()), items.iter().flat_map(pack).collect()].concat(),
        Value::Object(pairs) => {
            let packed = pairs.iter().flat_map(|(key, value)| [pack(&json!(key)), pack(value)].concat());
            [head(0x80, pairs.len()), packed.collect()].concat()
        }
        number => vec![u8::try_from(number.as_u64().unwrap()).unwrap()],
    }
}

#[test]
fn a_code_object_has_its_counts_only_in_granules() {
    let (vector, scalar) = (|n: u32| 0x7e00_0280 | n << 17, |n: u32| 0xbe80_0080 | n << 16);
    let found = |code: &[u32]| rules("", object(code, descriptor(5, 17), None));
    assert!(found(&[vector(7), scalar(31), S_ENDPGM]).is_empty());
    assert_eq!(found(&[vector(8), S_ENDPGM]), ["kernel-vgpr-count"]);
    assert_eq!(found(&[scalar(32), S_ENDPGM]), ["kernel-sgpr-count"]);
    // The last of them are `vcc`, once that is used.
    assert_eq!(found(&[scalar(31), scalar(106), S_ENDPGM]), ["kernel-sgpr-count"]);
    assert_eq!(found(&[vector(0)]), ["kernel-runs-off"]);
    assert_eq!(found(&[0xbf88_0001, S_ENDPGM]), ["kernel-runs-off"]);
}

#[test]
fn a_descriptor_in_bytes_keeps_the_rules_of_one_in_text() {
    for (byte, bit, rule) in [(56, 3, "descriptor-conflict"), (51, 5, "descriptor-field")] {
        let mut bytes = descriptor(4, 8);
        bytes[byte] |= 1 << bit;
        let outcome = isa("verify --format json -", object(&[S_ENDPGM], bytes, None));
        let [found] = &outcome.records("diagnostic")[..] else { panic!("{}", outcome.out) };
        assert_eq!(json!([outcome.status, found["rule"], found["symbol"]]), json!([1, rule, "k.kd"]));
    }
}

#[test]
fn a_note_is_checked_as_the_text_is() {
    let verify = |key: &str, value: Value| {
        let mut kernel = json!({
            ".name": "k", ".symbol": "k.kd", ".kernarg_segment_size": 8, ".kernarg_segment_align": 8,
            ".group_segment_fixed_size": 0, ".private_segment_fixed_size": 0, ".sgpr_count": 8, ".vgpr_count": 4,
            ".max_flat_workgroup_size": 64, ".wavefront_size": 64,
        });
        kernel[key] = value;
        let note = pack(&json!({ "amdhsa.version": [1, 2], "amdhsa.kernels": [kernel] }));
        let outcome = isa("verify --format json -", object(&[S_ENDPGM], descriptor(4, 8), Some(&note)));
        json!([outcome.status, outcome.column("diagnostic", "rule")])
    };
    let argument = |offset: u8, kind: &str| json!([{ ".offset": offset, ".size": 8, ".value_kind": kind }]);
    assert_eq!(verify(".args", argument(0, "by_value")), json!([0, []]));
    assert_eq!(verify(".args", argument(4, "by_value")), json!([0, ["kernarg-size"]]));
    assert_eq!(verify(".args", argument(0, "hidden_novelty")), json!([0, ["kernel-metadata"]]));
    assert_eq!(verify(".wavefront_size", json!(32)), json!([0, ["kernel-wave-size"]]));
    assert_eq!(verify(".name", json!(1)), json!([1, ["kernel-metadata"]]));
    for damaged in [&[0x82, 0xa1][..], &[0x91; 100_000], &[0xdd, 0xff, 0xff, 0xff, 0xff]] {
        assert_eq!(rules("", object(&[S_ENDPGM], descriptor(4, 8), Some(damaged))), ["kernel-metadata"]);
    }
}

#[test]
fn the_flags_say_whether_xnack_is_off_and_how_large_a_wave_is() {
    let text = |field: &str| {
        let counts = ".amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1";
        format!("k: s_endpgm\n.rodata\n.amdhsa_kernel k\n{counts}\n{field}\n.end_amdhsa_kernel")
    };
    let unreserved = text(".amdhsa_reserve_xnack_mask 0");
    assert_eq!(rules("--mcpu gfx900", &unreserved), ["descriptor-conflict"]);
    assert!(rules("--mcpu gfx900:xnack-", &unreserved).is_empty());
    assert!(rules("--mcpu gfx900 --mattr=-xnack", &unreserved).is_empty());
    assert!(
        rules("", format!(".amdgcn_target \"amdgcn-amd-amdhsa--gfx906:sramecc+:xnack-\"\n{unreserved}")).is_empty()
    );
    let narrow = text(".amdhsa_wavefront_size32 1");
    assert_eq!(rules("--mcpu gfx1030 --mattr=+wavefrontsize64", &narrow), ["kernel-wave-size"]);
    let allowed = narrow.replace("s_endpgm", "v_mov_b32 v9, 0 ; isa-allow: kernel-vgpr-count\ns_endpgm");
    assert!(rules("--mcpu gfx1030", allowed).is_empty());
}
