//! The processors, a row each, and subtargets by name.

use core::fmt;

use isa_core::{Feature, SubtargetError, Target};

use crate::Subtarget;
use crate::feature::*;

const GCN5: &[Feature] = &[MAD_MAC_F32_INSTS, GDS, DS_SRC2_INSTS, IMAGE_INSTS, EXTENDED_IMAGE_INSTS];
const DEEP_LEARNING: &[Feature] =
    &[SRAMECC_SUPPORT, FMA_MIX_INSTS, DL_INSTS, DOT1_INSTS, DOT2_INSTS, DOT7_INSTS, DOT10_INSTS];
const CDNA: &[Feature] =
    &[PK_FMAC_F16_INST, DOT3_INSTS, DOT4_INSTS, DOT5_INSTS, DOT6_INSTS, MAI_INSTS, ATOMIC_FADD_NO_RTN_INSTS];
const CDNA2: &[Feature] = &[
    GFX90A_INSTS,
    VGPR_ALIGN2,
    DPP_64BIT,
    FMACF64_INST,
    PACKED_FP32_OPS,
    ATOMIC_FADD_RTN_INSTS,
    FLAT_BUFFER_GLOBAL_FADD_F64_INST,
    ATOMIC_FMIN_FMAX_GLOBAL_F64,
    ATOMIC_FMIN_FMAX_FLAT_F64,
    ATOMIC_BUFFER_GLOBAL_PK_ADD_F16_INSTS,
];
const CDNA3: &[Feature] = &[
    GFX940_INSTS,
    LSHL_ADD_U64_INST,
    ARCHITECTED_FLAT_SCRATCH,
    FLAT_ATOMIC_FADD_F32_INST,
    ATOMIC_FLAT_PK_ADD_16_INSTS,
    ATOMIC_DS_PK_ADD_16_INSTS,
    ATOMIC_GLOBAL_PK_ADD_BF16_INST,
];
const CDNA4: &[Feature] = &[
    GFX950_INSTS,
    DOT12_INSTS,
    DOT13_INSTS,
    BF16_CVT_INSTS,
    CVT_PK_F16_F32_INST,
    F32_TO_F16BF16_CVT_SR_INSTS,
    FP8_CVT_SCALE_INSTS,
    BF8_CVT_SCALE_INSTS,
    FP4_CVT_SCALE_INSTS,
    FP6BF6_CVT_SCALE_INSTS,
    F16BF16_TO_FP6BF6_CVT_SCALE_INSTS,
    ASHR_PK_INSTS,
    BITOP3_INSTS,
    PRNG_INST,
    PERMLANE16_SWAP,
    PERMLANE32_SWAP,
    MINIMUM3_MAXIMUM3_F32,
    MINIMUM3_MAXIMUM3_PKF16,
    ATOMIC_BUFFER_PK_ADD_BF16_INST,
];
const RDNA1: &[Feature] = &[
    WAVE32,
    XNACK_SUPPORT,
    GET_WAVE_ID_INST,
    SCALAR_STORES,
    SCALAR_ATOMICS,
    SCALAR_FLAT_SCRATCH_INSTS,
    MAD_MAC_F32_INSTS,
    DS_SRC2_INSTS,
    FLAT_SEGMENT_OFFSET_BUG,
    OFFSET_3F_BUG,
];
const RDNA_DOT: &[Feature] = &[DOT1_INSTS, DOT2_INSTS, DOT5_INSTS, DOT6_INSTS, DOT7_INSTS, DOT10_INSTS];
const RDNA2: &[Feature] = &[WAVE32, GFX10_A_ENCODING, GFX10_B_ENCODING, GFX10_3_INSTS, SHADER_CYCLES_REGISTER];
const RDNA3: &[Feature] = &[WAVE32, REAL_TRUE16];

/// Every processor. The `generic` ones have what a whole family shares.
pub static PROCESSORS: &[Processor] = &[
    row("gfx600", 0x20, GFX6, &[]).also(&["tahiti"]),
    row("gfx601", 0x21, GFX6, &[]).also(&["pitcairn", "verde"]),
    row("gfx602", 0x3a, GFX6, &[]).also(&["hainan", "oland"]),
    row("gfx700", 0x22, GFX7, &[]).also(&["kaveri"]),
    row("gfx701", 0x23, GFX7, &[]).also(&["hawaii"]),
    row("gfx702", 0x24, GFX7, &[&[LDSBANKCOUNT16]]),
    row("gfx703", 0x25, GFX7, &[&[LDSBANKCOUNT16]]).also(&["kabini", "mullins"]),
    row("gfx704", 0x26, GFX7, &[]).also(&["bonaire"]),
    row("gfx705", 0x3b, GFX7, &[&[LDSBANKCOUNT16]]),
    row("gfx801", 0x28, GFX8, &[&[XNACK_SUPPORT, UNPACKED_D16_VMEM]]).also(&["carrizo"]),
    row("gfx802", 0x29, GFX8, &[&[UNPACKED_D16_VMEM, SGPR_INIT_BUG]]).also(&["iceland", "tonga"]),
    row("gfx803", 0x2a, GFX8, &[&[UNPACKED_D16_VMEM]]).also(&["fiji", "polaris10", "polaris11"]),
    row("gfx805", 0x3c, GFX8, &[&[UNPACKED_D16_VMEM, SGPR_INIT_BUG]]).also(&["tongapro"]),
    row("gfx810", 0x2b, GFX8, &[&[XNACK_SUPPORT, LDSBANKCOUNT16]]).also(&["stoney"]),
    row("gfx900", 0x2c, GFX9, &[GCN5, &[MAD_MIX_INSTS]]),
    row("gfx902", 0x2d, GFX9, &[GCN5, &[MAD_MIX_INSTS]]),
    row("gfx904", 0x2e, GFX9, &[GCN5, &[FMA_MIX_INSTS]]),
    row("gfx906", 0x2f, GFX9, &[GCN5, DEEP_LEARNING]),
    row(
        "gfx908",
        0x30,
        GFX9,
        &[GCN5, DEEP_LEARNING, CDNA, &[MFMA_INLINE_LITERAL_BUG, ATOMIC_BUFFER_GLOBAL_PK_ADD_F16_NO_RTN_INSTS]],
    ),
    row("gfx909", 0x31, GFX9, &[GCN5, &[MAD_MIX_INSTS]]),
    row("gfx90a", 0x3f, GFX9, &[DEEP_LEARNING, CDNA, CDNA2, &[MAD_MAC_F32_INSTS, IMAGE_INSTS]]),
    row("gfx90c", 0x32, GFX9, &[GCN5, &[MAD_MIX_INSTS]]),
    row("gfx942", 0x4c, GFX9, &[DEEP_LEARNING, CDNA, CDNA2, CDNA3, &[XF32_INSTS, FP8_INSTS, FP8_CONVERSION_INSTS]]),
    row("gfx950", 0x4f, GFX9, &[DEEP_LEARNING, CDNA, CDNA2, CDNA3, CDNA4, &[FP8_INSTS, FP8_CONVERSION_INSTS]]),
    row("gfx1010", 0x33, GFX10, &[RDNA1]),
    row("gfx1011", 0x34, GFX10, &[RDNA1, RDNA_DOT]),
    row("gfx1012", 0x35, GFX10, &[RDNA1, RDNA_DOT]),
    row("gfx1013", 0x42, GFX10, &[RDNA1, &[GFX10_A_ENCODING]]),
    row("gfx1030", 0x36, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1031", 0x37, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1032", 0x38, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1033", 0x39, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1034", 0x3e, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1035", 0x3d, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1036", 0x45, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx1100", 0x41, GFX11, &[RDNA3]),
    row("gfx1101", 0x46, GFX11, &[RDNA3]),
    row("gfx1102", 0x47, GFX11, &[RDNA3]),
    row("gfx1103", 0x44, GFX11, &[RDNA3]),
    row("gfx1150", 0x43, GFX11, &[RDNA3, &[SALU_FLOAT, DPP_SRC1_SGPR]]),
    row("gfx1151", 0x4a, GFX11, &[RDNA3, &[SALU_FLOAT, DPP_SRC1_SGPR]]),
    row("gfx1152", 0x55, GFX11, &[RDNA3, &[SALU_FLOAT, DPP_SRC1_SGPR]]),
    row("gfx1153", 0x58, GFX11, &[RDNA3, &[SALU_FLOAT, DPP_SRC1_SGPR]]),
    row("gfx1200", 0x48, GFX12, &[&[WAVE32]]),
    row("gfx1201", 0x4e, GFX12, &[&[WAVE32]]),
    row("gfx9-generic", 0x51, GFX9, &[GCN5]),
    row("gfx9-4-generic", 0x5f, GFX9, &[DEEP_LEARNING, CDNA, CDNA2, CDNA3]),
    row("gfx10-1-generic", 0x52, GFX10, &[RDNA1]),
    row("gfx10-3-generic", 0x53, GFX10, &[RDNA_DOT, RDNA2]),
    row("gfx11-generic", 0x54, GFX11, &[RDNA3]),
    row("gfx12-generic", 0x59, GFX12, &[&[WAVE32]]),
];

/// A GPU, as `-mcpu` names it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Processor {
    /// Its name, such as `gfx90a`.
    pub name: &'static str,
    /// The code names that stand for it.
    pub other_names: &'static [&'static str],
    /// Its number in the low byte of an ELF header's `e_flags`.
    pub elf_machine: u8,
    /// Its generation.
    pub generation: Feature,
    /// What it has beyond its generation.
    features: &'static [&'static [Feature]],
}

const fn row(
    name: &'static str,
    elf_machine: u8,
    generation: Feature,
    features: &'static [&'static [Feature]],
) -> Processor {
    Processor { name, other_names: &[], elf_machine, generation, features }
}

impl Processor {
    const fn also(mut self, names: &'static [&'static str]) -> Self {
        self.other_names = names;
        self
    }

    /// The processor of this name or code name.
    pub fn named(name: &str) -> Option<&'static Self> {
        PROCESSORS.iter().find(|row| row.name == name || row.other_names.contains(&name))
    }

    /// The processor that the `e_flags` of a code object name.
    pub fn from_elf_flags(flags: u32) -> Option<&'static Self> {
        PROCESSORS.iter().find(|row| u32::from(row.elf_machine) == flags & 0xff)
    }

    /// Its subtarget, with its default wave size: 32 from GFX10 on.
    pub fn subtarget(&self) -> Subtarget {
        let features = self.features.iter().copied().flatten();
        features.fold(Subtarget::new().with(self.generation), |subtarget, feature| subtarget.with(*feature))
    }
}

/// Applies a list of LLVM's features such as `+wavefrontsize64,-xnack`, left to right.
///
/// One wave size replaces the other. A feature of LLVM's that changes no instruction is passed over, and any other
/// name is handed to `unknown`.
///
/// # Errors
/// If the processor's generation cannot have a feature, or cannot be without it.
pub fn with_features(mut target: Target, list: &str, mut unknown: impl FnMut(&str)) -> Result<Target, SubtargetError> {
    for word in list.split(',').map(str::trim).filter(|word| !word.is_empty()) {
        let (name, on) = (word.strip_prefix(['+', '-']).unwrap_or(word), !word.starts_with('-'));
        let Some(feature) = target.feature_table().find(name) else {
            if !INERT.split(' ').any(|inert| inert == name) {
                unknown(name);
            }
            continue;
        };
        let changed = match (feature, on) {
            (WAVE32, true) | (WAVE64, false) if target.has(GFX10_INSTS) => target.without(WAVE64).with(WAVE32),
            (WAVE32, false) | (WAVE64, true) => target.without(WAVE32).with(WAVE64),
            (_, true) => target.with(feature),
            (_, false) => target.without(feature),
        };
        if let Some(lost) = PROCESSORS.iter().find(|row| target.has(row.generation) && !changed.has(row.generation)) {
            let generation = FEATURES.name(lost.generation);
            return Err(SubtargetError::new(format_args!("`{name}` is part of {generation} and cannot be removed")));
        }
        target = changed;
    }
    target.consistent()
}

/// Reads `gfx90a`, a target id such as `gfx90a:xnack+`, either after a triple, and features after a comma.
pub(crate) fn parse_subtarget(text: &str) -> Result<Target, SubtargetError> {
    let (id, list) = text.split_once(',').unwrap_or((text, ""));
    let mut parts = id.split(':');
    let name = parts.next().unwrap_or_default();
    let name = if name.starts_with("amdgcn-") { name.splitn(5, '-').last().unwrap_or(name) } else { name };
    let unknown = || SubtargetError::new(format_args!("unknown processor `{name}`; the known ones are {Names}"));
    let mut target = Target::from(Processor::named(name).ok_or_else(unknown)?.subtarget());
    for setting in parts {
        let (feature, support) = match setting {
            "xnack+" | "xnack-" => (XNACK, XNACK_SUPPORT),
            "sramecc+" | "sramecc-" => (SRAMECC, SRAMECC_SUPPORT),
            _ => {
                let due = "`xnack+`, `xnack-`, `sramecc+` or `sramecc-`";
                return Err(SubtargetError::new(format_args!("`{setting}` in a target id must be {due}")));
            }
        };
        if !target.has(support) {
            return Err(SubtargetError::new(format_args!("{name} has no `{}` setting", FEATURES.name(feature))));
        }
        target = if setting.ends_with('+') { target.with(feature) } else { target.without(feature) };
    }
    let mut error = None;
    let target = with_features(target, list, |name| {
        error.get_or_insert_with(|| SubtargetError::new(format_args!("amdgcn has no feature `{name}`")));
    });
    error.map_or(target, Err)
}

/// Shows the names of all the processors.
struct Names;

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PROCESSORS
            .iter()
            .enumerate()
            .try_for_each(|(at, row)| write!(f, "{}{}", if at == 0 { "" } else { ", " }, row.name))
    }
}
