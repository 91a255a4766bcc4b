//! AMDGPU's object files, and the symbols and functions that describe a kernel's registers.

use isa_amdgpu::feature::{GFX90A_INSTS, WAVE32, WAVE64};
use isa_amdgpu::operand::{Data, NEG, Number};
use isa_amdgpu::{AGPRS, SGPRS, VGPRS};
use isa_core::{File, Target};

use crate::dialect::object_rules::{Counter, ObjectRules, Usage};

const RELOCATIONS: &str = "NONE ABS32_LO ABS32_HI ABS64 REL32 REL64 ABS32 GOTPCREL GOTPCREL32_LO GOTPCREL32_HI \
    REL32_LO REL32_HI RELATIVE64 REL16";

fn used(usage: &Usage, file: File) -> i64 {
    usage[usize::from(file.index())]
}

const HSA_COUNTERS: &[Counter] = &[
    (".amdgcn.next_free_vgpr", |usage, _| used(usage, VGPRS)),
    (".amdgcn.next_free_sgpr", |usage, _| used(usage, SGPRS)),
];

pub(super) const KERNEL_COUNTERS: &[Counter] = &[
    (".kernel.sgpr_count", |usage, _| used(usage, SGPRS)),
    (".kernel.vgpr_count", |usage, target| total_vgprs(&[used(usage, AGPRS), used(usage, VGPRS)], target)),
    (".kernel.agpr_count", |usage, _| used(usage, AGPRS)),
];

/// Those of the HSA system.
pub(super) const RULES: ObjectRules = ObjectRules {
    instruction_alignment: |_| 4,
    address_bytes: |_| 8,
    takes_distance: |_| false,
    takes_address: |_| false,
    takes_symbol: |ty| {
        Data::of(ty).is_none_or(|data| {
            matches!(data.number, Number::Int32 | Number::F32) && data.registers() == 1 && !ty.takes_mark(NEG)
        })
    },
    branches_anywhere: false,
    subtracts_anything: false,
    narrow_labels: true,
    word_specifiers: &[],
    is_relocation: |name| {
        matches!(name, "BFD_RELOC_NONE" | "BFD_RELOC_32" | "BFD_RELOC_64")
            || name.strip_prefix("R_AMDGPU_").is_some_and(|name| RELOCATIONS.split(' ').any(|known| known == name))
    },
    functions: &[("extrasgprs", 3, extra_sgprs), ("totalnumvgprs", 2, total_vgprs), ("occupancy", 7, occupancy)],
    counters: HSA_COUNTERS,
    describe: Some(super::kernels::describe),
    other_subtarget: |target| {
        let hint = "this would do in waves of 64 lanes; for those, add --mattr +wavefrontsize64";
        target.has(WAVE32).then(|| (target.without(WAVE32).with(WAVE64), hint))
    },
};

/// The scalar registers that `vcc`, `flat_scratch` and `xnack_mask` take from the top of the file.
fn extra_sgprs(arguments: &[i64], target: &Target) -> i64 {
    let [vcc, flat_scratch, xnack] = [0, 1, 2].map(|at| arguments[at] != 0);
    isa_amdgpu::kernel::reserved_sgprs(target, vcc, flat_scratch, xnack).into()
}

/// From GFX90A the accumulators follow the vector registers in one file.
fn total_vgprs(arguments: &[i64], target: &Target) -> i64 {
    let (accumulators, vectors) = (arguments[0], arguments[1]);
    match target.has(GFX90A_INSTS) && accumulators != 0 {
        true => (vectors.wrapping_add(3) & !3).wrapping_add(accumulators),
        false => accumulators.max(vectors),
    }
}

/// How many waves fit in a SIMD with their registers.
fn occupancy(arguments: &[i64], _: &Target) -> i64 {
    /// LLVM's numbers for these generations.
    const GFX8: i64 = 7;
    const GFX10: i64 = 9;
    let &[most, granule, all_vgprs, generation, so_far, sgprs, vgprs] = arguments else { return 0 };
    let steps: &[i64] = if generation >= GFX8 { &[80, 88, 100] } else { &[48, 56, 64, 72, 80] };
    let by_sgprs = if generation >= GFX10 { most } else { 10 - steps.partition_point(|step| *step < sgprs) as i64 };
    let taken = (vgprs as u64).checked_next_multiple_of(granule as u64).filter(|_| vgprs >= granule);
    let by_vgprs =
        taken.and_then(|taken| all_vgprs.checked_div(taken as i64)).map_or(most, |waves| waves.max(1).min(most));
    [(sgprs, by_sgprs), (vgprs, by_vgprs)]
        .iter()
        .filter(|(count, _)| *count != 0)
        .fold(so_far, |waves, it| waves.min(it.1))
}
