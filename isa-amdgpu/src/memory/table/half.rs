//! The pseudo-instructions of MIR that load or store a 16-bit register.
//!
//! Which half the register is decides the real instruction, so these have no encoding.

use isa_core::{Format, Value};

use crate::feature::*;
use crate::memory::format::access::{Access, AddressReg, Load, Store};
use crate::memory::format::segment::{Flat, Global, Scratch, Segment, address_width, keyed};
use crate::operand::{B16, CachePolicy, DataType, SReg, VReg, Void, takes};
use crate::{Amdgpu, reg};

type HalfReg<T> = VReg<T, { takes::VGPR | takes::HALVES }>;

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{vaddr}{?, {vdata}}{?, {saddr}}{? {offset}}{? {cache}}")]
#[format(flags = A::FLAGS, reads(reg::EXEC, !S::IS_GLOBAL => reg::FLAT_SCRATCH))]
#[format(
    mir(vdst, vaddr, vdata, offset, cache, suffix = "_t16", set(saddr = Value::ABSENT), when = !S::IS_SCRATCH),
    mir(vdst, saddr, vaddr, offset, cache, suffix = "_SADDR_t16", when = S::IS_GLOBAL & !A::HAS_DATA),
    mir(vaddr, vdata, saddr, offset, cache, suffix = "_SADDR_t16", when = S::IS_GLOBAL & A::HAS_DATA),
    mir(vdst, vdata, vaddr, offset, cache, suffix = "_t16", set(saddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(vdst, vdata, saddr, offset, cache, suffix = "_SADDR_t16", set(vaddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(vdst, vdata, vaddr, saddr, offset, cache, suffix = "_SVS_t16", when = S::IS_SCRATCH),
    mir(
        vdst, vdata, offset, cache,
        suffix = "_ST_t16", set(vaddr = Value::ABSENT, saddr = Value::ABSENT), when = S::IS_SCRATCH
    )
)]
struct FlatHalf<S: Segment, A: Access> {
    #[operand(def)]
    vdst: HalfReg<A::Result>,
    #[operand(class = S::VADDR, width = address_width::<S>)]
    vaddr: AddressReg,
    vdata: HalfReg<A::Data>,
    #[operand(class = S::SADDR)]
    saddr: SReg<S::Base>,
    #[operand(class = keyed(S::OFFSET), default)]
    offset: i32,
    cache: CachePolicy,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{addr}{?, {data0}}{? offset:{offset}}{? {gds}}", reads(reg::EXEC))]
struct DsHalf<R: DataType, D: DataType> {
    #[operand(def)]
    vdst: HalfReg<R>,
    addr: VReg,
    data0: HalfReg<D>,
    #[operand(range = 0..=65535, default)]
    offset: u32,
    #[operand(default, requires = GDS)]
    gds: bool,
}

instructions! {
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
