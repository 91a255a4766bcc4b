//! The rules of kernels.

use isa_core::Rule;

/// A file with one kernel: its code, the fields of its descriptor, and perhaps the keys of its metadata.
macro_rules! example {
    ($code:literal, $vgprs:literal, $sgprs:literal $(, $field:literal)* $(; $($key:literal),*)?) => {
        concat!(
            "k: ", $code, "\n.rodata\n.amdhsa_kernel k\n  .amdhsa_next_free_vgpr ", $vgprs,
            "\n  .amdhsa_next_free_sgpr ", $sgprs, $("\n  .amdhsa_", $field,)* "\n.end_amdhsa_kernel",
            $(
                "\n.amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels:\n",
                "  - { .name: k, .max_flat_workgroup_size: 64, .sgpr_count: 16, .vgpr_count: 4,\n",
                "      .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .kernarg_segment_align: 8,\n     ",
                $(" ", $key, ",",)* " }\n.end_amdgpu_metadata",
            )?
        )
    };
}

macro_rules! rules {
    ($($(#[doc = $doc:literal])+ $rule:ident = $name:literal $(.$method:ident($($argument:expr),* $(,)?))*;)*) => {
        $(
            $(#[doc = $doc])+
            pub static $rule: Rule = Rule::new($name, concat!($($doc),+).trim_ascii())$(.$method($($argument),*))*;
        )*

        /// All of them.
        pub static ALL: &[&Rule] = &[$(&$rule),*];
    };
}

rules! {
    /// A kernel descriptor has only the fields of its processor, each once, and all that are required. Those that
    /// decide the registers at the entry have their values where they stand.
    FIELD = "descriptor-field".example(
        "gfx900",
        example!("s_endpgm", 4, 8, "wavefront_size32 1"),
        example!("s_endpgm", 4, 8),
    );
    /// A field of a kernel descriptor fits its bits, and a count of registers is one that the processor can give.
    RANGE = "descriptor-range".example("gfx900", example!("s_endpgm", 257, 8), example!("s_endpgm", 256, 8));
    /// The fields of a kernel descriptor agree with each other and with the target's XNACK setting.
    CONFLICT = "descriptor-conflict".example(
        "gfx90a",
        example!("s_endpgm", 8, 8, "accum_offset 12"),
        example!("s_endpgm", 12, 8, "accum_offset 12"),
    );
    /// A field that waits for a later symbol keeps the rules of a descriptor too. `llvm-mc` does not check such a
    /// value, and writes its low bits.
    LATE_VALUE = "descriptor-late-value".warning().example(
        "gfx900",
        concat!(example!("s_endpgm", "count", 8), "\ncount = 260"),
        concat!(example!("s_endpgm", "count", 8), "\ncount = 256"),
    );
    /// The metadata is well formed, has the keys that a runtime needs, and gives each known key a value of its type.
    METADATA = "kernel-metadata".example(
        "gfx900",
        example!("s_endpgm", 4, 8; ".wavefront_size: 64", ".kernarg_segment_size: 0"),
        example!("s_endpgm", 4, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
    );
    /// In a file with descriptors and metadata, each kernel has both. A runtime finds one by the other's `.symbol`.
    METADATA_SYMBOL = "metadata-symbol".warning().example(
        "gfx900",
        example!("s_endpgm", 4, 8; ".symbol: k", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
        example!("s_endpgm", 4, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
    );
    /// A kernel's descriptor, its metadata and its code are for waves of one size.
    WAVE_SIZE = "kernel-wave-size".warning().example(
        "gfx900",
        example!("s_endpgm", 4, 8; ".symbol: k.kd", ".wavefront_size: 32", ".kernarg_segment_size: 0"),
        example!("s_endpgm", 4, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
    );
    /// A kernel's descriptor and its metadata ask for the same shared and private memory. A launch may be sized by
    /// either.
    SEGMENT_SIZE = "kernel-segment-size".warning().example(
        "gfx900",
        example!("s_endpgm", 4, 8, "group_segment_fixed_size 256";
            ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
        example!("s_endpgm", 4, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
    );
    /// The size of a kernel's arguments covers each that the metadata lists, and each that the code loads.
    KERNARG_SIZE = "kernarg-size".warning().example(
        "gfx900",
        example!("s_load_dword s2, s[0:1], 16\ns_endpgm", 4, 8, "user_sgpr_kernarg_segment_ptr 1", "kernarg_size 16"),
        example!("s_load_dword s2, s[0:1], 16\ns_endpgm", 4, 8, "user_sgpr_kernarg_segment_ptr 1", "kernarg_size 20"),
    );
    /// A kernel uses only the vector registers that its descriptor asks for.
    VGPR_COUNT = "kernel-vgpr-count".warning().example(
        "gfx900",
        example!("v_mov_b32 v4, 0\ns_endpgm", 4, 8),
        example!("v_mov_b32 v4, 0\ns_endpgm", 5, 8),
    );
    /// From GFX90A a kernel's vector registers end at `accum_offset`. Those from there on are the accumulators under
    /// another name, which does harm once the kernel uses both names.
    ACCUM_OFFSET = "kernel-accum-offset".warning().example(
        "gfx90a",
        example!("v_mov_b32 v4, 0\ns_endpgm", 8, 8, "accum_offset 4"),
        example!("v_mov_b32 v4, 0\ns_endpgm", 8, 8, "accum_offset 8"),
    );
    /// A kernel uses only the accumulators that its descriptor asks for. On gfx908 they are as many as the vector
    /// registers, and from GFX90A they run from `accum_offset` to `next_free_vgpr`.
    AGPR_COUNT = "kernel-agpr-count".warning().example(
        "gfx90a",
        example!("v_accvgpr_write_b32 a4, 0\ns_endpgm", 8, 8, "accum_offset 4"),
        example!("v_accvgpr_write_b32 a4, 0\ns_endpgm", 9, 8, "accum_offset 4"),
    );
    /// Up to GFX9, a kernel uses only the scalar registers that its descriptor asks for, and leaves room above them for
    /// `vcc`, `flat_scratch` and `xnack_mask` if it uses those.
    SGPR_COUNT = "kernel-sgpr-count".warning().example(
        "gfx900",
        example!("s_mov_b32 s40, 0\ns_endpgm", 4, 8),
        example!("s_mov_b32 s40, 0\ns_endpgm", 4, 41),
    );
    /// The counts of registers in a kernel's metadata cover those that its code uses. A count of 0 says nothing.
    METADATA_COUNT = "metadata-register-count".warning().example(
        "gfx900",
        example!("v_mov_b32 v7, 0\ns_endpgm", 8, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
        example!("v_mov_b32 v3, 0\ns_endpgm", 8, 8; ".symbol: k.kd", ".wavefront_size: 64", ".kernarg_segment_size: 0"),
    );
    /// Every path through a kernel ends the program. One that does not goes on with whatever lies after it in memory.
    RUNS_OFF = "kernel-runs-off".warning().example(
        "gfx900",
        example!("v_mov_b32 v0, 0", 4, 8),
        example!("v_mov_b32 v0, 0\ns_endpgm", 4, 8),
    );
    /// A register that a kernel reads before any write is one that its descriptor has set at the entry.
    ENTRY_REGISTER = "kernel-entry-register".warning().example(
        "gfx900",
        example!("v_mov_b32 v3, v1\ns_endpgm", 4, 8),
        example!("v_mov_b32 v3, v1\ns_endpgm", 4, 8, "system_vgpr_workitem_id 1"),
    );
}
