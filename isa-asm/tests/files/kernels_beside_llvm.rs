//! Descriptors and metadata are refused exactly where `llvm-mc` refuses them, and descriptors have its bytes.

use std::collections::BTreeSet;

use isa_amdgpu::kernel::{Descriptor, Field};
use isa_amdgpu::subtarget::PROCESSORS;
use isa_core::Target;

use crate::diagnostics;
use crate::kernels::{ENTRY, metadata};

type Fields = Vec<(Field, i64)>;

fn flags(processor: &str, more: &str) -> Vec<String> {
    let all = format!("-triple=amdgcn-amd-amdhsa -mcpu={processor} -filetype=obj -o - {more}");
    all.split_whitespace().map(str::to_owned).collect()
}

/// Each field at and past its limits, and each rule across fields on both sides.
fn samples(target: &Target) -> Vec<Fields> {
    use Field::*;
    let required = Field::ALL.iter().filter(|field| field.is_required() && field.is_on(target));
    let least: Fields = required.map(|field| (*field, 4)).collect();
    let with = |given: &[(Field, i64)]| {
        let rest = least.iter().filter(|(field, _)| given.iter().all(|(other, _)| other != field));
        rest.chain(given).copied().collect::<Fields>()
    };
    let mut all =
        vec![with(&[(UsesDynamicStack, 1), (UsesDynamicStack, 1)]), with(&[(NextFreeVgpr, 4), (NextFreeVgpr, 4)])];
    all.extend((0..least.len()).map(|lacked| [&least[..lacked], &least[lacked + 1..]].concat()));
    let values = [-1, 0, 1, 2, 3, 4, 15, 16, 17, 31, 32, 63, 64, 255, 256, 257, 511, 512, 513, 0xffff_ffff];
    all.extend(Field::ALL.iter().flat_map(|field| values.map(|value| with(&[(*field, value)]))));
    all.extend([GroupSegmentFixedSize, PrivateSegmentFixedSize, KernargSize].map(|field| with(&[(field, 1 << 32)])));
    for count in 88..=106 {
        all.push(with(&[(NextFreeSgpr, count)]));
        all.push(with(&[(NextFreeSgpr, count), (ReserveVcc, 0)]));
        all.extend([0, 1].map(|vcc| with(&[(NextFreeSgpr, count), (ReserveVcc, vcc), (ReserveFlatScratch, 0)])));
    }
    for count in [0, 5, 8, 9, 136, 137, 248, 249, 252, 253, 256, 257, 512, 513] {
        all.extend([4, 6, 8, 12, 256, 260].map(|offset| with(&[(NextFreeVgpr, count), (AccumOffset, offset)])));
        for (wave32, shared) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 15)] {
            all.push(with(&[(NextFreeVgpr, count), (WavefrontSize32, wave32), (SharedVgprCount, shared)]));
        }
    }
    let pointers = [DispatchPtr, QueuePtr, KernargSegmentPtr, DispatchId, PrivateSegmentSize].map(|field| (field, 1));
    let scratch = [(PrivateSegmentBuffer, 1), (FlatScratchInit, 1)];
    for more in [&[][..], &scratch, &[(KernargPreloadLength, 5)], &[scratch[0], scratch[1], (KernargPreloadLength, 16)]]
    {
        all.push(with(&[&pointers, more].concat()));
        all.extend(
            [8, 9, 13, 14, 15, 30, 31].map(|count| with(&[&pointers, more, &[(UserSgprCount, count)]].concat())),
        );
    }
    for (length, offset, size) in [(2, 0, 8), (2, 0, 7), (2, 1, 11), (2, 1, 12), (2, 9, 0), (0, 9, 4)] {
        all.push(with(&[(KernargPreloadLength, length), (KernargPreloadOffset, offset), (KernargSize, size)]));
    }
    all
}

/// Every block takes so many lines.
const LINES: usize = 16;

fn blocks<'a>(samples: impl IntoIterator<Item = &'a Fields>) -> String {
    let block = |(index, fields): (usize, &Fields)| {
        let lines: String = fields.iter().map(|(field, value)| format!("{} {value}\n", field.name())).collect();
        format!(".amdhsa_kernel k{index}\n{lines}.end_amdhsa_kernel{}", "\n".repeat(LINES - 1 - fields.len()))
    };
    samples.into_iter().enumerate().map(block).collect()
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn descriptors() {
    const MARK: &str = "the descriptors come after this";
    let others = [("gfx1030", "+wavefrontsize64"), ("gfx801", "-xnack"), ("gfx90a", "-xnack"), ("gfx1010", "+xnack")];
    for (processor, feature) in PROCESSORS.iter().map(|it| (it.name, "")).chain(others) {
        let on = match feature.strip_suffix("xnack") {
            Some(sign) => format!("{processor}:xnack{sign}"),
            None => format!("{processor},{feature}"),
        };
        let target: Target = on.parse::<isa_amdgpu::Subtarget>().unwrap().into();
        let (samples, flags) = (samples(&target), flags(processor, &format!("-mattr={feature}")));
        let text = blocks(&samples);
        let errors = String::from_utf8(llvm_mc::run(&flags, &text).stderr).unwrap();
        let lines = errors.lines().filter(|line| line.contains(": error: ")).filter_map(|line| line.split(':').nth(1));
        let theirs: BTreeSet<_> = lines.map(|line| (line.parse::<usize>().unwrap() - 1) / LINES).collect();
        let found = diagnostics(&on, &text);
        let ours: BTreeSet<_> = found.iter().filter(|it| it.is_error()).map(|it| (it.line - 1) / LINES).collect();
        let differing: Vec<_> =
            ours.symmetric_difference(&theirs).map(|at| (&samples[*at], ours.contains(at))).collect();
        assert!(differing.is_empty() && ours.len() > 500, "{on}: {differing:?}");

        let doubted: BTreeSet<_> = found.iter().map(|it| (it.line - 1) / LINES).collect();
        let legal: Vec<_> = (0..).zip(&samples).filter(|(at, _)| !doubted.contains(at)).map(|(_, it)| it).collect();
        let object = llvm_mc::run(&flags, &format!(".rodata\n.ascii \"{MARK}\"\n{}", blocks(legal.clone()))).stdout;
        let start = object.windows(MARK.len()).position(|it| it == MARK.as_bytes()).unwrap() + MARK.len();
        for (fields, bytes) in legal.iter().zip(object[start..].as_chunks().0) {
            let reserves = u64::from(feature != "-xnack");
            let empty = Descriptor::new(&target);
            let empty = if feature.ends_with("xnack") { empty.with(Field::ReserveXnackMask, reserves) } else { empty };
            let ours = fields.iter().fold(empty, |it, (field, value)| it.with(*field, *value as u64));
            assert_eq!(ours.to_bytes(0).unwrap(), *bytes, "{on}: {fields:?}");
            let read = Descriptor::from_bytes(bytes, &target);
            assert!(read.problems().is_empty(), "{on}: {fields:?}");
            for &field in Field::ALL.iter().filter(|it| it.is_on(&target) && !it.name().contains("reserve")) {
                let is_rounded = matches!(field, Field::NextFreeVgpr | Field::NextFreeSgpr);
                assert!(is_rounded || read.get(field) == ours.get(field), "{on}: {field:?} of {fields:?}");
            }
        }
    }
}

#[track_caller]
fn assert_agreement(on: &str, texts: impl IntoIterator<Item = String>) {
    let (mut differing, mut verdicts) = (Vec::new(), BTreeSet::new());
    for text in texts {
        let is_refused = diagnostics(on, &text).iter().any(|it| it.is_error());
        verdicts.insert(is_refused);
        if llvm_mc::run(&flags(on, ""), &text).status.success() == is_refused {
            differing.push(format!("we {} this on {on}:\n{text}", if is_refused { "refuse" } else { "take" }));
        }
    }
    assert!(differing.is_empty() && verdicts.len() == 2, "{}", differing.join("\n"));
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn late_values() {
    for on in ["gfx90a", "gfx1100"] {
        let target: Target = on.parse::<isa_amdgpu::Subtarget>().unwrap().into();
        let required = Field::ALL.iter().filter(|field| field.is_required() && field.is_on(&target));
        let text = |field: &Field, after: &str| {
            let rest: String =
                required.clone().filter(|it| *it != field).map(|it| format!("{} 4\n", it.name())).collect();
            format!(".amdhsa_kernel k\n{rest}{} x\n.end_amdhsa_kernel\n{after}\n", field.name())
        };
        let fields = Field::ALL.iter().filter(|field| field.is_on(&target));
        assert_agreement(on, fields.flat_map(|field| ["x = 1", "x = 1000", ""].map(|after| text(field, after))));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn keys_and_types() {
    const OPTIONAL: &str = ".args .language .language_version .reqd_workgroup_size .workgroup_size_hint .cluster_dims \
        .vec_type_hint .device_enqueue_symbol .uses_dynamic_stack .workgroup_processor_mode .uniform_work_group_size \
        .sgpr_spill_count .vgpr_spill_count .agpr_count .kind";
    const OF_ARGUMENT: &str = ".offset .size .value_kind .name .type_name .address_space .pointee_align .access \
        .actual_access .is_const .is_restrict .is_volatile .is_pipe .value_type";
    let values = ["1", "word", "true", "[1, 2]", "[1, 2, 3]", "{}"];
    let mut texts = Vec::new();
    let own = ENTRY.iter().filter_map(|line| line.split(':').next());
    for key in own.chain(OPTIONAL.split_whitespace()) {
        let rest: Vec<_> = ENTRY.iter().copied().filter(|line| !line.starts_with(&format!("{key}:"))).collect();
        texts.push(metadata(&rest, ""));
        texts.extend(values.map(|value| metadata(&rest, &format!("    {key}: {value}\n"))));
    }
    for key in OF_ARGUMENT.split_whitespace() {
        let all = [".offset: 0", ".size: 4", ".value_kind: by_value"];
        let rest: Vec<_> = all.into_iter().filter(|it| !it.starts_with(key)).collect();
        let argument = |more: String| metadata(ENTRY, &format!("    .args: [{{ {}{more} }}]\n", rest.join(", ")));
        texts.push(argument(String::new()));
        let values = ["1", "word", "true", "[]", "read_write", "region", "hidden_grid_dims"];
        texts.extend(values.map(|value| argument(format!(", {key}: {value}"))));
    }
    assert_agreement("gfx900", texts);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn yaml() {
    const VALUES: &str = "1|'1'|!str 1|!!str 1|!int 1|!int x|!!int 1|!nil a|!own a|true|True|y|'true'|!bool true|null|\
        ~||''|1.5|1e5|inf|nan|.inf|0x1p3|+1|-1|-0x1|0X1f|0b1|0o7|010|08|1_000|1+1|18446744073709551615|\
        18446744073709551616|1 ; c|1 // c|1 # c|1 /* c */|a;b|\"1;b\"|a#b|&a 1|*a|a: b|a\n      b|[a]|\"a\\qb\"|@a|-|\
        >\n      12|>-\n      12|HIP";
    const LINES: &str = "    .name: j|    .own:|    .args:|a: &x 1\nb: *x|...\na: [|---\na: 1|; c|// c|# c|\
        \ta: 1|    .own:\t1|a: {b: 1, b: 2}|? [a]\n: 1|a: [1,\n2]|\
        a: {b: 1,\nc: 2}|    .own: { a: 1, # c\n    b: 2 }|    .own: [ ']',\n  2\n]|\
        a: {b:1}|a: {b: 1,}|amdhsa.printf: [1]|amdhsa.printf: [\"1:1:a\"]|amdhsa.printf:|\t|\t; c|...\n\t|a: [1|\
        a: 1\n b: 2";
    let keys = [".vec_type_hint", ".sgpr_spill_count", ".uses_dynamic_stack"];
    let values = VALUES.split('|').flat_map(|value| keys.map(|key| format!("    {key}: {value}\n    .own: 1")));
    let texts = values.chain(LINES.split('|').map(str::to_owned)).map(|more| metadata(ENTRY, &format!("{more}\n")));
    let version = "amdhsa.version: [1, 0]\n";
    let wholes = ["", "---\n...\n", "[]\n", "a\n", version, "amdhsa.kernels: []\n"].map(str::to_owned).into_iter();
    let starts = ["", "---\n", "  ---\n", "---\n---\n"].map(|start| format!("{start}{version}amdhsa.kernels:\n"));
    let wholes = wholes.chain(starts).map(|text| format!(".amdgpu_metadata\n{text}.end_amdgpu_metadata\n"));
    assert_agreement("gfx900", texts.chain(wholes));
}
