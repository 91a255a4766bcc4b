//! The fields of a kernel descriptor, a row each.

use base::feature::*;
use isa_core::{Predicate, Target};

/// Where each word of a descriptor starts, in bits.
const GROUP_SIZE: u16 = 0;
const PRIVATE_SIZE: u16 = 4 * 8;
const KERNARG_SIZE: u16 = 8 * 8;
pub(crate) const RSRC3: u16 = 44 * 8;
pub(crate) const RSRC1: u16 = 48 * 8;
const RSRC2: u16 = 52 * 8;
const PROPERTIES: u16 = 56 * 8;
const PRELOAD: u16 = 58 * 8;

const ALL: Predicate = Predicate::ALWAYS;
const CDNA2_UP: Predicate = GFX90A_INSTS.predicate();
const GFX12_UP: Predicate = GFX12_INSTS.predicate();
const OWN_SCRATCH: Predicate = ARCHITECTED_FLAT_SCRATCH.predicate();

#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub name: &'static str,
    pub on: Predicate,
    /// Its first bit, unless the descriptor holds it only as a part of some count.
    pub place: Option<u16>,
    bits: u8,
    /// Where it has another number of bits.
    wider: Option<(Predicate, u8)>,
    /// Where its default is not 0.
    default: (Predicate, u8),
    pub is_required: bool,
    /// Whether `llvm-mc` needs its value on its own line.
    pub is_early: bool,
    /// How many scalar registers each unit of its value has set at the entry.
    pub user_sgprs: u8,
    pub system_sgprs: u8,
}

const fn at(word: u16, bit: u16, bits: u8) -> Row {
    Row { place: Some(word + bit), ..counted(bits) }
}

const fn counted(bits: u8) -> Row {
    let (is_required, is_early, user_sgprs, system_sgprs) = (false, false, 0, 0);
    let (on, default) = (ALL, (ALL, 0));
    Row { name: "", on, place: None, bits, wider: None, default, is_required, is_early, user_sgprs, system_sgprs }
}

impl Row {
    const fn on(self, on: Predicate) -> Self {
        Self { on, ..self }
    }

    const fn wider(self, on: Predicate, bits: u8) -> Self {
        Self { wider: Some((on, bits)), ..self }
    }

    const fn or(self, default: u8) -> Self {
        Self { default: (ALL, default), ..self }
    }

    const fn set_on(self, on: Predicate) -> Self {
        Self { default: (on, 1), ..self }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    const fn early(self) -> Self {
        Self { is_early: true, ..self }
    }

    const fn user(self, user_sgprs: u8) -> Self {
        Self { user_sgprs, ..self.early() }
    }

    const fn system(self) -> Self {
        Self { system_sgprs: 1, ..self }
    }

    pub fn bits(&self, target: &Target) -> u8 {
        self.wider.filter(|(on, _)| on.holds(target)).map_or(self.bits, |(_, bits)| bits)
    }

    pub fn default(&self, target: &Target) -> u64 {
        if self.default.0.holds(target) { self.default.1.into() } else { 0 }
    }
}

macro_rules! fields {
    ($($field:ident = $name:literal, $row:expr;)*) => {
        /// A directive of an `.amdhsa_kernel` block.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Field {
            $(#[doc = concat!("`.amdhsa_", $name, "`.")] $field,)*
        }

        impl Field {
            /// All of them. Those that set registers at the entry are in the order of those registers.
            pub const ALL: &[Self] = &[$(Self::$field),*];

            /// The field of a directive, such as `.amdhsa_next_free_vgpr`.
            pub fn named(directive: &str) -> Option<Self> {
                match directive.strip_prefix(".amdhsa_")? {
                    $($name => Some(Self::$field),)*
                    _ => None,
                }
            }
        }

        static ROWS: &[Row] = &[$(Row { name: concat!(".amdhsa_", $name), ..$row }),*];
    };
}

fields! {
    GroupSegmentFixedSize = "group_segment_fixed_size", at(GROUP_SIZE, 0, 32);
    PrivateSegmentFixedSize = "private_segment_fixed_size", at(PRIVATE_SIZE, 0, 32);
    KernargSize = "kernarg_size", at(KERNARG_SIZE, 0, 32).early();

    UserSgprCount = "user_sgpr_count", at(RSRC2, 1, 5).early();
    PrivateSegmentBuffer = "user_sgpr_private_segment_buffer", at(PROPERTIES, 0, 1).user(4).on(OWN_SCRATCH.not());
    DispatchPtr = "user_sgpr_dispatch_ptr", at(PROPERTIES, 1, 1).user(2);
    QueuePtr = "user_sgpr_queue_ptr", at(PROPERTIES, 2, 1).user(2);
    KernargSegmentPtr = "user_sgpr_kernarg_segment_ptr", at(PROPERTIES, 3, 1).user(2);
    DispatchId = "user_sgpr_dispatch_id", at(PROPERTIES, 4, 1).user(2);
    FlatScratchInit = "user_sgpr_flat_scratch_init", at(PROPERTIES, 5, 1).user(2).on(OWN_SCRATCH.not());
    PrivateSegmentSize = "user_sgpr_private_segment_size", at(PROPERTIES, 6, 1).user(1);
    KernargPreloadLength = "user_sgpr_kernarg_preload_length", at(PRELOAD, 0, 7).user(1).on(CDNA2_UP);
    KernargPreloadOffset = "user_sgpr_kernarg_preload_offset", at(PRELOAD, 7, 9).early().on(CDNA2_UP);

    WorkgroupIdX = "system_sgpr_workgroup_id_x", at(RSRC2, 7, 1).system().or(1);
    WorkgroupIdY = "system_sgpr_workgroup_id_y", at(RSRC2, 8, 1).system();
    WorkgroupIdZ = "system_sgpr_workgroup_id_z", at(RSRC2, 9, 1).system();
    WorkgroupInfo = "system_sgpr_workgroup_info", at(RSRC2, 10, 1).system();
    WavefrontOffset = "system_sgpr_private_segment_wavefront_offset", at(RSRC2, 0, 1).system().on(OWN_SCRATCH.not());
    EnablePrivateSegment = "enable_private_segment", at(RSRC2, 0, 1).on(OWN_SCRATCH);
    WorkitemId = "system_vgpr_workitem_id", at(RSRC2, 11, 2);

    NextFreeVgpr = "next_free_vgpr", counted(63).required();
    NextFreeSgpr = "next_free_sgpr", counted(63).required();
    AccumOffset = "accum_offset", counted(63).required().on(CDNA2_UP);
    SharedVgprCount = "shared_vgpr_count", at(RSRC3, 0, 4).early().on(GFX10_UP.and(GFX12_UP.not()));
    ReserveVcc = "reserve_vcc", counted(1).or(1);
    ReserveFlatScratch = "reserve_flat_scratch", counted(1).or(1).on(GFX7_UP.and(OWN_SCRATCH.not()));
    ReserveXnackMask = "reserve_xnack_mask", counted(1).set_on(XNACK_SUPPORT.predicate()).on(GFX8_UP);

    WavefrontSize32 = "wavefront_size32", at(PROPERTIES, 10, 1).set_on(WAVE32.predicate()).early().on(GFX10_UP);
    UsesDynamicStack = "uses_dynamic_stack", at(PROPERTIES, 11, 1);
    FloatRoundMode32 = "float_round_mode_32", at(RSRC1, 12, 2);
    FloatRoundMode16And64 = "float_round_mode_16_64", at(RSRC1, 14, 2);
    FloatDenormMode32 = "float_denorm_mode_32", at(RSRC1, 16, 2);
    FloatDenormMode16And64 = "float_denorm_mode_16_64", at(RSRC1, 18, 2).or(3);
    Dx10Clamp = "dx10_clamp", at(RSRC1, 21, 1).or(1).on(GFX12_UP.not());
    RoundRobinScheduling = "round_robin_scheduling", at(RSRC1, 21, 1).on(GFX12_UP);
    IeeeMode = "ieee_mode", at(RSRC1, 23, 1).or(1).on(GFX12_UP.not());
    Fp16Overflow = "fp16_overflow", at(RSRC1, 26, 1).on(GFX9_UP);
    WorkgroupProcessorMode = "workgroup_processor_mode", at(RSRC1, 29, 1).or(1).on(GFX10_UP);
    MemoryOrdered = "memory_ordered", at(RSRC1, 30, 1).or(1).on(GFX10_UP);
    ForwardProgress = "forward_progress", at(RSRC1, 31, 1).or(1).on(GFX10_UP);
    TgSplit = "tg_split", at(RSRC3, 16, 1).on(CDNA2_UP);
    InstPrefSize = "inst_pref_size", at(RSRC3, 4, 6).wider(GFX12_UP, 8).on(GFX11_UP);

    ExceptionInvalidOp = "exception_fp_ieee_invalid_op", at(RSRC2, 24, 1);
    ExceptionDenormSrc = "exception_fp_denorm_src", at(RSRC2, 25, 1);
    ExceptionDivZero = "exception_fp_ieee_div_zero", at(RSRC2, 26, 1);
    ExceptionOverflow = "exception_fp_ieee_overflow", at(RSRC2, 27, 1);
    ExceptionUnderflow = "exception_fp_ieee_underflow", at(RSRC2, 28, 1);
    ExceptionInexact = "exception_fp_ieee_inexact", at(RSRC2, 29, 1);
    ExceptionIntDivZero = "exception_int_div_zero", at(RSRC2, 30, 1);
}

impl Field {
    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Its directive, such as `.amdhsa_next_free_vgpr`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether a processor has it.
    pub fn is_on(self, target: &Target) -> bool {
        self.row().on.holds(target)
    }

    /// Whether it has no default.
    pub fn is_required(self) -> bool {
        self.row().is_required
    }

    /// Whether its value must be a number by the end of its file. A linker can fill in a whole word, and from GFX10
    /// every wave has all the scalar registers.
    pub fn needs_number(self, target: &Target) -> bool {
        match self {
            Self::GroupSegmentFixedSize | Self::PrivateSegmentFixedSize | Self::ReserveXnackMask => false,
            Self::NextFreeSgpr | Self::ReserveVcc | Self::ReserveFlatScratch => !target.has(GFX10_INSTS),
            _ => true,
        }
    }
}
