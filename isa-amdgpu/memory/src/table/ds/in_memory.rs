//! Atomic operations whose operand is at a second address. Later processors dropped them.

use crate::format::ds::DsInMemory;
use base::feature::*;
use base::reg::M0;

base::instructions! {
    /// The `ds_*_src2_*` instructions.
    pub(crate) static DS_IN_MEMORY, each(requires = DS_SRC2_INSTS, flags(load, store), reads(GFX9_UP => M0));

    /// Adds to a 32-bit integer.
    #[instruction(name = "ds_add_src2_u32", opcode = 128)]
    pub type DsAddSrc2U32 = Row<DsInMemory>;
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "ds_sub_src2_u32", opcode = 129)]
    pub type DsSubSrc2U32 = Row<DsInMemory>;
    /// Replaces a 32-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_src2_u32", opcode = 130)]
    pub type DsRsubSrc2U32 = Row<DsInMemory>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_src2_u32", opcode = 131)]
    pub type DsIncSrc2U32 = Row<DsInMemory>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_src2_u32", opcode = 132)]
    pub type DsDecSrc2U32 = Row<DsInMemory>;
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "ds_min_src2_i32", opcode = 133)]
    pub type DsMinSrc2I32 = Row<DsInMemory>;
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "ds_max_src2_i32", opcode = 134)]
    pub type DsMaxSrc2I32 = Row<DsInMemory>;
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "ds_min_src2_u32", opcode = 135)]
    pub type DsMinSrc2U32 = Row<DsInMemory>;
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "ds_max_src2_u32", opcode = 136)]
    pub type DsMaxSrc2U32 = Row<DsInMemory>;
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "ds_and_src2_b32", opcode = 137)]
    pub type DsAndSrc2B32 = Row<DsInMemory>;
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "ds_or_src2_b32", opcode = 138)]
    pub type DsOrSrc2B32 = Row<DsInMemory>;
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "ds_xor_src2_b32", opcode = 139)]
    pub type DsXorSrc2B32 = Row<DsInMemory>;
    /// Replaces a 32-bit value.
    #[instruction(name = "ds_write_src2_b32", opcode = 141)]
    pub type DsWriteSrc2B32 = Row<DsInMemory>;
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "ds_min_src2_f32", opcode = 146)]
    pub type DsMinSrc2F32 = Row<DsInMemory>;
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "ds_max_src2_f32", opcode = 147)]
    pub type DsMaxSrc2F32 = Row<DsInMemory>;
    /// Adds to a 32-bit float.
    #[instruction(name = "ds_add_src2_f32", opcode = 149, requires = GFX8_UP)]
    pub type DsAddSrc2F32 = Row<DsInMemory>;

    /// Adds to a 64-bit integer.
    #[instruction(name = "ds_add_src2_u64", opcode = 192)]
    pub type DsAddSrc2U64 = Row<DsInMemory>;
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "ds_sub_src2_u64", opcode = 193)]
    pub type DsSubSrc2U64 = Row<DsInMemory>;
    /// Replaces a 64-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_src2_u64", opcode = 194)]
    pub type DsRsubSrc2U64 = Row<DsInMemory>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_src2_u64", opcode = 195)]
    pub type DsIncSrc2U64 = Row<DsInMemory>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_src2_u64", opcode = 196)]
    pub type DsDecSrc2U64 = Row<DsInMemory>;
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "ds_min_src2_i64", opcode = 197)]
    pub type DsMinSrc2I64 = Row<DsInMemory>;
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "ds_max_src2_i64", opcode = 198)]
    pub type DsMaxSrc2I64 = Row<DsInMemory>;
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "ds_min_src2_u64", opcode = 199)]
    pub type DsMinSrc2U64 = Row<DsInMemory>;
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "ds_max_src2_u64", opcode = 200)]
    pub type DsMaxSrc2U64 = Row<DsInMemory>;
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "ds_and_src2_b64", opcode = 201)]
    pub type DsAndSrc2B64 = Row<DsInMemory>;
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "ds_or_src2_b64", opcode = 202)]
    pub type DsOrSrc2B64 = Row<DsInMemory>;
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "ds_xor_src2_b64", opcode = 203)]
    pub type DsXorSrc2B64 = Row<DsInMemory>;
    /// Replaces a 64-bit value.
    #[instruction(name = "ds_write_src2_b64", opcode = 205)]
    pub type DsWriteSrc2B64 = Row<DsInMemory>;
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "ds_min_src2_f64", opcode = 210)]
    pub type DsMinSrc2F64 = Row<DsInMemory>;
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "ds_max_src2_f64", opcode = 211)]
    pub type DsMaxSrc2F64 = Row<DsInMemory>;
}
