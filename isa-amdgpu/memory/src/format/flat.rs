//! FLAT: the layouts, with LLVM's opcodes for them, and the operands of each kind of access.

use isa_core::{Operand, Predicate, Value, fields, includes};

use super::access::{Access, Atomic, Load, Store, ToLds};
use super::segment::{Flat, Global, GlobalOrExec, Scratch, ScratchByOffset, Segment, address_width, keyed};
use crate::operand::register::{AddressReg, DataReg, only_if};
use crate::rules::access::{atomic_policy, atomic_return, known_hint, same_file};
use base::feature::*;
use base::operand::{B32, B64, CachePolicy, DataType, Dwords, SReg, VReg, Void};
use base::property::SEGMENT;
use base::{Amdgpu, Format, reg};

/// An access `A` to the address space `S`.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = S::REQUIRES & A::REQUIRES & Self::HAS_LDS_SPELLING)]
#[format(syntax = "{?{vdst}, }{vaddr}{?, {vdata}}{?, {saddr}}{? {offset}}{? {cache}}{? {lds}}")]
#[format(flags = A::FLAGS, properties(A::PROPERTIES, S::UNIT), rules(same_file, known_hint, atomic_policy, atomic_return))]
#[format(reads(reg::EXEC, Self::READS_M0 => reg::M0, Self::READS_FLAT_SCRATCH => reg::FLAT_SCRATCH))]
#[format(encoding(
    110111 0 opcode[6:0] cache[1] cache[0]=returns 0000000000000000;
    vdst[7:0] 00000000 vdata[7:0] vaddr[7:0],
    when = GFX7 | GFX8,
))]
#[format(encoding(
    110111 cache[4] opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] {A::LDS_BIT as u8}[0] offset[12:0];
    vdst[7:0] vdst[9]=vdata[9] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX9 & !GFX940_INSTS,
))]
#[format(encoding(
    110111 cache[4] opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] vaddr[8] offset[12:0];
    vdst[7:0] vdst[9]=vdata[9] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX940_INSTS,
))]
#[format(encoding(
    110111 0 opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] {A::LDS_BIT as u8}[0] cache[2] offset[11:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX10,
))]
#[format(encoding(
    110111 0 opcode[6:0] {S::CODE}[1:0] cache[1] cache[0]=returns cache[2] offset[12:0];
    vdst[7:0] vaddr[8] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX11,
))]
#[format(encoding(
    111011 {S::CODE}[1:0] 00 opcode[7:0] 0000000 saddr[6:0];
    0 vdata[7:0] cache[2:1] cache[0]=returns cache[4:3] vaddr[8] 000000000 vdst[7:0];
    offset[23:0] vaddr[7:0],
    when = GFX12,
))]
#[format(
    mir(
        vdst, vaddr, vdata, offset, cache, vdst_in,
        suffix = Self::PLAIN, set(saddr = Value::ABSENT), when = !S::IS_SCRATCH
    ),
    mir(vdst, saddr, vaddr, offset, cache, vdst_in, suffix = "_SADDR", when = S::IS_GLOBAL & !A::HAS_DATA),
    mir(vdst, vaddr, vdata, saddr, offset, cache, suffix = Self::WITH_BASE, when = S::IS_GLOBAL & A::HAS_DATA),
    mir(vdst, vdata, vaddr, offset, cache, vdst_in, set(saddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(
        vdst, vdata, saddr, offset, cache, vdst_in,
        suffix = "_SADDR", set(vaddr = Value::ABSENT), when = S::IS_SCRATCH
    ),
    mir(vdst, vdata, vaddr, saddr, offset, cache, vdst_in, suffix = "_SVS", when = S::IS_SCRATCH),
    mir(
        vdst, vdata, offset, cache, vdst_in,
        suffix = "_ST", set(vaddr = Value::ABSENT, saddr = Value::ABSENT), when = S::IS_SCRATCH
    )
)]
struct FlatForm<S: Segment, A: Access> {
    #[operand(def)]
    vdst: DataReg<A::Result>,
    #[operand(class = S::VADDR, width = address_width::<S>)]
    vaddr: AddressReg,
    vdata: DataReg<A::Data>,
    #[operand(class = S::SADDR)]
    saddr: SReg<S::Base>,
    #[operand(class = keyed(S::OFFSET), default, requires = FLAT_INST_OFFSETS)]
    offset: i32,
    cache: CachePolicy,
    #[operand(class = A::LDS, implied)]
    lds: u8,
    #[operand(class = A::RETURNS, implied)]
    returns: u8,
    #[operand(class = only_if(A::MERGES, DataReg::<A::Result>::TYPE), tied = vdst)]
    vdst_in: DataReg<A::Result>,
}

impl<S: Segment, A: Access> FlatForm<S, A> {
    /// gfx942 gives loads to the local data share opcodes of their own, in place of the `lds` bit.
    const HAS_LDS_SPELLING: Predicate = match (A::TO_LDS, A::LDS_BIT) {
        (true, true) => GFX940_INSTS.predicate().not(),
        (true, false) => GFX940_INSTS.predicate(),
        (false, _) => Predicate::ALWAYS,
    };
    const READS_M0: Predicate = Predicate::constant(A::TO_LDS);
    const READS_FLAT_SCRATCH: Predicate = S::IS_GLOBAL.or(Self::READS_M0).not();
    const PLAIN: &str = if A::IS_FETCH { "_RTN(_agpr|)" } else { "" };
    const WITH_BASE: &str = if A::IS_FETCH { "_SADDR_RTN(_agpr|)" } else { "_SADDR" };
}

/// An access to global memory at an address that follows from the lane's number.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = GFX10_B_ENCODING, flags = A::FLAGS, reads(reg::EXEC), rules(known_hint))]
#[format(syntax = "{vdst}{vdata}, {saddr}{? {offset}}{? {cache}}", properties(SEGMENT))]
#[format(encoding(
    110111 0 opcode[6:0] cache[1:0] 10 0 cache[2] offset[11:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] 00000000,
    when = GFX10,
))]
#[format(encoding(
    110111 0 opcode[6:0] 10 cache[1:0] cache[2] offset[12:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] 00000000,
    when = GFX11,
))]
#[format(encoding(
    111011 10 00 opcode[7:0] 0000000 saddr[6:0];
    0 vdata[7:0] cache[2:0] cache[4:3] 0000000000 vdst[7:0];
    offset[23:0] 00000000,
    when = GFX12,
))]
#[format(mir(vdst, vdata, offset, cache, set(saddr = Value::ABSENT)))]
#[format(mir(vdst, vdata, saddr, offset, cache, suffix = "_SADDR"))]
struct ByLaneForm<A: Access> {
    #[operand(def)]
    vdst: DataReg<A::Result>,
    vdata: DataReg<A::Data>,
    #[operand(class = GlobalOrExec::SADDR)]
    saddr: SReg<B64>,
    #[operand(class = keyed(GlobalOrExec::OFFSET), default)]
    offset: i32,
    cache: CachePolicy,
}

/// The last operands of each family.
#[fields]
struct Modifiers {
    /// Bytes added to the address. Before GFX9 it must be 0.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// The same for global memory.
#[fields]
struct GlobalModifiers {
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    #[operand(include)]
    modifiers: Modifiers,
}

/// The same for private memory.
#[fields]
struct ScratchModifiers {
    /// An offset for all lanes, if there is one.
    #[operand(default)]
    pub saddr: SReg,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A load from any address space. A [`B16`](base::operand::B16) goes to half of the register, and the other half is
/// kept.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Flat, Load<T>>))]
#[non_exhaustive]
pub struct FlatLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address.
    pub vaddr: VReg<B64>,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A store to any address space.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Flat, Store<T>>))]
#[non_exhaustive]
pub struct FlatStore<T: DataType = B32> {
    /// The address.
    pub vaddr: VReg<B64>,
    /// What is stored.
    pub vdata: DataReg<T>,
    #[operand(include)]
    modifiers: Modifiers,
}

/// An atomic operation on a `T` in any address space.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Flat, Atomic<Void, D>>, FlatForm<Flat, Atomic<T, D>>))]
#[non_exhaustive]
pub struct FlatAtomic<T: DataType = B32, D: DataType = T> {
    /// Where the old value goes, if the cache policy has the return bit.
    #[operand(default)]
    pub vdst: DataReg<T>,
    /// The address.
    pub vaddr: VReg<B64>,
    /// The operand; for a compare-and-swap, the new value and then the one to compare with.
    pub vdata: DataReg<D>,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A load from global memory. A [`B16`](base::operand::B16) goes to half of the register, and the other half is kept.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Global, Load<T>>))]
#[non_exhaustive]
pub struct GlobalLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// A store to global memory.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Global, Store<T>>))]
#[non_exhaustive]
pub struct GlobalStore<T: DataType = B32> {
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    /// What is stored.
    pub vdata: DataReg<T>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// An atomic operation on a `T` in global memory.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Global, Atomic<Void, D>>, FlatForm<Global, Atomic<T, D>>))]
#[non_exhaustive]
pub struct GlobalAtomic<T: DataType = B32, D: DataType = T> {
    /// Where the old value goes, if the cache policy has the return bit.
    #[operand(default)]
    pub vdst: DataReg<T>,
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    /// The operand; for a compare-and-swap, the new value and then the one to compare with.
    pub vdata: DataReg<D>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// A load from global memory into the local data share, at the address in `m0`.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<GlobalOrExec, ToLds<true>>, FlatForm<GlobalOrExec, ToLds<false>>))]
#[non_exhaustive]
pub struct GlobalLoadLds {
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// A load from global memory in which each lane adds four times its number to the address.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ByLaneForm<Load<B32>>))]
#[non_exhaustive]
pub struct GlobalLoadByLane {
    /// What is loaded.
    pub vdst: DataReg<B32>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// A store to global memory in which each lane adds four times its number to the address.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ByLaneForm<Store<B32>>))]
#[non_exhaustive]
pub struct GlobalStoreByLane {
    /// What is stored.
    pub vdata: DataReg<B32>,
    #[operand(include)]
    modifiers: GlobalModifiers,
}

/// A load from the lane's private memory. A [`B16`](base::operand::B16) goes to half of the register, and the other
/// half is kept.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<ScratchByOffset, Load<T>>, FlatForm<Scratch, Load<T>>))]
#[non_exhaustive]
pub struct ScratchLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    #[operand(include)]
    modifiers: ScratchModifiers,
}

/// A store to the lane's private memory.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<ScratchByOffset, Store<T>>, FlatForm<Scratch, Store<T>>))]
#[non_exhaustive]
pub struct ScratchStore<T: DataType = B32> {
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    /// What is stored.
    pub vdata: DataReg<T>,
    #[operand(include)]
    modifiers: ScratchModifiers,
}

/// A load from private memory into the local data share, at the address in `m0`.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(FlatForm<ScratchByOffset<true>, ToLds<true>>, FlatForm<Scratch, ToLds<true>>, FlatForm<Scratch, ToLds<false>>))]
#[non_exhaustive]
pub struct ScratchLoadLds {
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    #[operand(include)]
    modifiers: ScratchModifiers,
}

/// An operation on the caches of global memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{? {cache}}", flags(side_effects), reads(reg::EXEC), rules(known_hint))]
#[format(properties(SEGMENT))]
#[format(encoding(
    111011 10 00 opcode[7:0] 0000000 1111100;
    000000000 cache[2:0] cache[4:3] 000000000000000000;
    00000000000000000000000000000000,
    when = GFX12,
))]
#[non_exhaustive]
pub struct GlobalCache {
    /// Its scope says which caches.
    #[operand(default)]
    pub cache: CachePolicy,
}
