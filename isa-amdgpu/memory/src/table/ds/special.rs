//! Exchanges between lanes, counters, global wave sync, and the stacks of rays.

use crate::format::ds::{DsOrdered, DsPermute, DsResult, DsStack, DsStreamOut, DsSwizzle, GwsCount, GwsSignal};
use base::feature::*;
use base::operand::{B32, B64, Dwords};
use base::reg::{EXEC, M0};

base::instructions! {
    /// The other instructions of the data shares.
    pub(crate) static DS_SPECIAL;

    /// Reads another lane, by a fixed pattern.
    #[instruction(name = "ds_swizzle_b32", opcode(!GCN3_ENCODING => 53, GFX8 | GFX9 => 61))]
    pub type DsSwizzleB32 = Row<DsSwizzle>;
    /// Sends the data to the lane that `addr` names.
    #[instruction(name = "ds_permute_b32", opcode(GFX8 | GFX9 => 62, GFX10_UP => 178))]
    pub type DsPermuteB32 = Row<DsPermute>;
    /// Reads the data of the lane that `addr` names.
    #[instruction(name = "ds_bpermute_b32", opcode(GFX8 | GFX9 => 63, GFX10_UP => 179))]
    pub type DsBpermuteB32 = Row<DsPermute>;
    /// Reads the data of the lane that `addr` names, even if that is inactive.
    #[instruction(name = "ds_bpermute_fi_b32", opcode = 205, requires = GFX12, reads(M0))]
    pub type DsBpermuteFiB32 = Row<DsPermute>;

    /// Subtracts the number of active lanes from a counter, and returns its old value.
    #[instruction(name = "ds_consume", opcode(!GCN3_ENCODING => 61, GFX8 | GFX9 => 189), flags(load, store))]
    pub type DsConsume = Row<DsResult>;
    /// Adds the number of active lanes to a counter, and returns its old value.
    #[instruction(name = "ds_append", opcode(!GCN3_ENCODING => 62, GFX8 | GFX9 => 190), flags(load, store))]
    pub type DsAppend = Row<DsResult>;
    /// Updates a counter in the order in which the waves were created.
    #[instruction(name = "ds_ordered_count", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 63, GFX8 | GFX9 => 191))]
    #[instruction(requires = GDS)]
    pub type DsOrderedCount = Row<DsOrdered>;
    /// Adds to a stream-out counter, and returns its old value.
    #[instruction(name = "ds_add_gs_reg_rtn", opcode = 122, requires = GFX11)]
    pub type DsAddGsRegRtn = Row<DsStreamOut>;
    /// Subtracts from a stream-out counter, and returns its old value.
    #[instruction(name = "ds_sub_gs_reg_rtn", opcode = 123, requires = GFX11)]
    pub type DsSubGsRegRtn = Row<DsStreamOut>;

    /// Sets up a barrier or a semaphore.
    #[instruction(name = "ds_gws_init", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 25, GFX8 | GFX9 => 153))]
    pub type DsGwsInit = Row<GwsCount>;
    /// Signals a semaphore.
    #[instruction(name = "ds_gws_sema_v", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 26, GFX8 | GFX9 => 154))]
    pub type DsGwsSemaV = Row<GwsSignal>;
    /// Signals a semaphore for a number of waves.
    #[instruction(name = "ds_gws_sema_br", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 27, GFX8 | GFX9 => 155), flags(load))]
    pub type DsGwsSemaBr = Row<GwsCount>;
    /// Waits for a semaphore.
    #[instruction(name = "ds_gws_sema_p", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 28, GFX8 | GFX9 => 156))]
    pub type DsGwsSemaP = Row<GwsSignal>;
    /// Releases every wave that waits for a semaphore.
    #[instruction(name = "ds_gws_sema_release_all", opcode(GFX7 | GFX10 | GFX11 => 24, GFX8 | GFX9 => 152))]
    pub type DsGwsSemaReleaseAll = Row<GwsSignal>;
    /// Waits until a number of waves have reached the barrier.
    #[instruction(name = "ds_gws_barrier", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 29, GFX8 | GFX9 => 157), flags(load))]
    pub type DsGwsBarrier = Row<GwsCount>;

    /// Pushes up to four nodes on a ray's stack, and pops one.
    #[instruction(name = "ds_bvh_stack_rtn_b32", opcode(GFX11 => 173, GFX12 => 224))]
    #[instruction(renamed(GFX12 => "ds_bvh_stack_push4_pop1_rtn_b32"))]
    pub type DsBvhStackRtnB32 = Row<DsStack<B32, Dwords<4>>>;
    /// Pushes up to eight nodes on a ray's stack, and pops one.
    #[instruction(name = "ds_bvh_stack_push8_pop1_rtn_b32", opcode = 225, requires = GFX12)]
    pub type DsBvhStackPush8Pop1RtnB32 = Row<DsStack<B32, Dwords<8>>>;
    /// Pushes up to eight nodes on a ray's stack, and pops two.
    #[instruction(name = "ds_bvh_stack_push8_pop2_rtn_b64", opcode = 226, requires = GFX12)]
    pub type DsBvhStackPush8Pop2RtnB64 = Row<DsStack<B64, Dwords<8>>>;

    /// Does nothing.
    #[instruction(isa = base::Amdgpu, name = "ds_nop", requires = GFX7_UP, flags(side_effects), reads(M0, EXEC))]
    #[instruction(properties(base::property::LOCAL))]
    #[instruction(encoding(
        110110 0 00010100 00000000000000000;
        00000000000000000000000000000000,
        when = GCN3_ENCODING,
    ))]
    #[instruction(encoding(
        110110 00010100 000000000000000000;
        00000000000000000000000000000000,
        when = !GCN3_ENCODING,
    ))]
    pub struct DsNop {}
}
