//! The keys of the metadata that have a type. Any other may hold anything.

use core::fmt;

use self::Shape::{Flag, List, Map, Number, Text, Word};

/// What other checks need of a kernel's entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Symbol,
    KernargSize,
    GroupSize,
    PrivateSize,
    WaveSize,
    Sgprs,
    Vgprs,
    Spills,
    /// Of the argument that is being read, as is the next.
    Offset,
    Size,
    ArgumentsEnd,
}

impl Fact {
    pub const COUNT: usize = Self::ArgumentsEnd as usize + 1;
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Record {
    Document,
    Kernel,
    Argument,
}

impl Record {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Document => "the metadata",
            Self::Kernel => "a kernel of the metadata",
            Self::Argument => "an argument",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    Text,
    Word(&'static [&'static str]),
    Flag,
    Number,
    /// Of any length, or of this one.
    List(&'static Shape, Option<u64>),
    Map(&'static [Key], Record),
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Text | Word(_) => {
                f.write_str("text, which if it looks like a number or a truth value needs the tag `!str`")
            }
            Flag => f.write_str("`true` or `false`"),
            Number => f.write_str("an integer"),
            List(_, Some(length)) => write!(f, "a list of {length} integers"),
            List(_, None) => f.write_str("a list"),
            Map(..) => f.write_str("a map of keys to values"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
    pub fact: Option<Fact>,
}

const fn may(name: &'static str, shape: Shape) -> Key {
    Key { name, shape, is_required: false, fact: None }
}

const fn must(name: &'static str, shape: Shape) -> Key {
    Key { is_required: true, ..may(name, shape) }
}

impl Key {
    const fn gives(self, fact: Fact) -> Self {
        Self { fact: Some(fact), ..self }
    }
}

const PAIR: Shape = List(&Number, Some(2));
const TRIPLE: Shape = List(&Number, Some(3));
const ACCESS: Shape = Word(&["read_only", "write_only", "read_write"]);

pub(super) static DOCUMENT: Key = must(".amdgpu_metadata", Map(TOP, Record::Document));

const TOP: &[Key] = &[
    must("amdhsa.version", PAIR),
    may("amdhsa.printf", List(&Text, None)),
    must("amdhsa.kernels", List(&Map(KERNEL, Record::Kernel), None)),
];

const KERNEL: &[Key] = &[
    must(".name", Text),
    must(".symbol", Text).gives(Fact::Symbol),
    must(".kernarg_segment_size", Number).gives(Fact::KernargSize),
    must(".kernarg_segment_align", Number),
    must(".group_segment_fixed_size", Number).gives(Fact::GroupSize),
    must(".private_segment_fixed_size", Number).gives(Fact::PrivateSize),
    must(".wavefront_size", Number).gives(Fact::WaveSize),
    must(".sgpr_count", Number).gives(Fact::Sgprs),
    must(".vgpr_count", Number).gives(Fact::Vgprs),
    must(".max_flat_workgroup_size", Number),
    may(".args", List(&Map(ARGUMENT, Record::Argument), None)),
    may(".language", Word(&["Assembler", "HCC", "HIP", "OpenCL C", "OpenCL C++", "OpenMP"])),
    may(".language_version", PAIR),
    may(".reqd_workgroup_size", TRIPLE),
    may(".workgroup_size_hint", TRIPLE),
    may(".cluster_dims", TRIPLE),
    may(".vec_type_hint", Text),
    may(".device_enqueue_symbol", Text),
    may(".uses_dynamic_stack", Flag),
    may(".workgroup_processor_mode", Number),
    may(".uniform_work_group_size", Number),
    may(".sgpr_spill_count", Number).gives(Fact::Spills),
    may(".vgpr_spill_count", Number),
];

const ARGUMENT: &[Key] = &[
    must(".offset", Number).gives(Fact::Offset),
    must(".size", Number).gives(Fact::Size),
    must(".value_kind", Word(KINDS)),
    may(".name", Text),
    may(".type_name", Text),
    may(".address_space", Word(&["global", "constant", "local", "private", "generic", "region"])),
    may(".pointee_align", Number),
    may(".access", ACCESS),
    may(".actual_access", ACCESS),
    may(".is_const", Flag),
    may(".is_restrict", Flag),
    may(".is_volatile", Flag),
    may(".is_pipe", Flag),
];

#[rustfmt::skip]
const KINDS: &[&str] = &[
    "by_value", "global_buffer", "dynamic_shared_pointer", "image", "sampler", "pipe", "queue",
    "hidden_none", "hidden_grid_dims",
    "hidden_block_count_x", "hidden_block_count_y", "hidden_block_count_z",
    "hidden_group_size_x", "hidden_group_size_y", "hidden_group_size_z",
    "hidden_remainder_x", "hidden_remainder_y", "hidden_remainder_z",
    "hidden_global_offset_x", "hidden_global_offset_y", "hidden_global_offset_z",
    "hidden_printf_buffer", "hidden_hostcall_buffer", "hidden_heap_v1", "hidden_multigrid_sync_arg",
    "hidden_default_queue", "hidden_completion_action", "hidden_queue_ptr",
    "hidden_dynamic_lds_size", "hidden_private_base", "hidden_shared_base",
];
