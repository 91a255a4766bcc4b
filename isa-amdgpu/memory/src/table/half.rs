//! The pseudo-instructions of MIR that load or store a 16-bit register.
//!
//! Which half the register is decides the real instruction, so these have no encoding.

use crate::format::access::{Load, Store};
use crate::format::half::{DsHalf, FlatHalf};
use crate::format::segment::{Flat, Global, Scratch};
use base::feature::REAL_TRUE16;
use base::operand::{B16, Void};

base::instructions! {
    pub(super) static HALF_ACCESSES, each(requires = REAL_TRUE16);

    /// Loads an unsigned byte into half of a register.
    #[instruction(name = "flat_load_u8_t16", llvm = "FLAT_LOAD_UBYTE_D16")]
    struct FlatLoadU8T16(FlatHalf<Flat, Load<B16>>);
    /// Loads a signed byte into half of a register.
    #[instruction(name = "flat_load_i8_t16", llvm = "FLAT_LOAD_SBYTE_D16")]
    struct FlatLoadI8T16(FlatHalf<Flat, Load<B16>>);
    /// Loads half of a register.
    #[instruction(name = "flat_load_b16_t16", llvm = "FLAT_LOAD_SHORT_D16")]
    struct FlatLoadB16T16(FlatHalf<Flat, Load<B16>>);
    /// Stores the low byte of half of a register.
    #[instruction(name = "flat_store_b8_t16", llvm = "FLAT_STORE_BYTE")]
    struct FlatStoreB8T16(FlatHalf<Flat, Store<B16>>);
    /// Stores half of a register.
    #[instruction(name = "flat_store_b16_t16", llvm = "FLAT_STORE_SHORT")]
    struct FlatStoreB16T16(FlatHalf<Flat, Store<B16>>);

    /// Loads an unsigned byte into half of a register.
    #[instruction(name = "global_load_u8_t16", llvm = "GLOBAL_LOAD_UBYTE_D16")]
    struct GlobalLoadU8T16(FlatHalf<Global, Load<B16>>);
    /// Loads a signed byte into half of a register.
    #[instruction(name = "global_load_i8_t16", llvm = "GLOBAL_LOAD_SBYTE_D16")]
    struct GlobalLoadI8T16(FlatHalf<Global, Load<B16>>);
    /// Loads half of a register.
    #[instruction(name = "global_load_b16_t16", llvm = "GLOBAL_LOAD_SHORT_D16")]
    struct GlobalLoadB16T16(FlatHalf<Global, Load<B16>>);
    /// Stores the low byte of half of a register.
    #[instruction(name = "global_store_b8_t16", llvm = "GLOBAL_STORE_BYTE")]
    struct GlobalStoreB8T16(FlatHalf<Global, Store<B16>>);
    /// Stores half of a register.
    #[instruction(name = "global_store_b16_t16", llvm = "GLOBAL_STORE_SHORT")]
    struct GlobalStoreB16T16(FlatHalf<Global, Store<B16>>);

    /// Loads an unsigned byte into half of a register.
    #[instruction(name = "scratch_load_u8_t16", llvm = "SCRATCH_LOAD_UBYTE_D16")]
    struct ScratchLoadU8T16(FlatHalf<Scratch, Load<B16>>);
    /// Loads a signed byte into half of a register.
    #[instruction(name = "scratch_load_i8_t16", llvm = "SCRATCH_LOAD_SBYTE_D16")]
    struct ScratchLoadI8T16(FlatHalf<Scratch, Load<B16>>);
    /// Loads half of a register.
    #[instruction(name = "scratch_load_b16_t16", llvm = "SCRATCH_LOAD_SHORT_D16")]
    struct ScratchLoadB16T16(FlatHalf<Scratch, Load<B16>>);
    /// Stores the low byte of half of a register.
    #[instruction(name = "scratch_store_b8_t16", llvm = "SCRATCH_STORE_BYTE")]
    struct ScratchStoreB8T16(FlatHalf<Scratch, Store<B16>>);
    /// Stores half of a register.
    #[instruction(name = "scratch_store_b16_t16", llvm = "SCRATCH_STORE_SHORT")]
    struct ScratchStoreB16T16(FlatHalf<Scratch, Store<B16>>);

    /// Loads an unsigned byte into half of a register.
    #[instruction(name = "ds_load_u8_t16", llvm = "DS_READ_U8_t16", flags(load))]
    struct DsLoadU8T16(DsHalf<B16, Void>);
    /// Loads a signed byte into half of a register.
    #[instruction(name = "ds_load_i8_t16", llvm = "DS_READ_I8_t16", flags(load))]
    struct DsLoadI8T16(DsHalf<B16, Void>);
    /// Loads half of a register.
    #[instruction(name = "ds_load_u16_t16", llvm = "DS_READ_U16_t16", flags(load))]
    struct DsLoadU16T16(DsHalf<B16, Void>);
    /// Stores the low byte of half of a register.
    #[instruction(name = "ds_store_b8_t16", llvm = "DS_WRITE_B8_t16", flags(store))]
    struct DsStoreB8T16(DsHalf<Void, B16>);
    /// Stores half of a register.
    #[instruction(name = "ds_store_b16_t16", llvm = "DS_WRITE_B16_t16", flags(store))]
    struct DsStoreB16T16(DsHalf<Void, B16>);
}
