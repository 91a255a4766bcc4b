//! The operands of each kind of access.

use isa_core::Format;

use super::form::{ByLaneForm, FlatForm};
use super::segment::{Flat, Global, GlobalOrExec, Scratch, ScratchByOffset};
use crate::feature::*;
use crate::memory::access::{Atomic, DataReg, Load, Store, ToLds, known_hint};
use crate::operand::{B32, B64, CachePolicy, DataType, Dwords, SReg, VReg, Void};
use crate::{Amdgpu, reg};

/// A load from any address space. A [`B16`](crate::operand::B16) goes to half of the register, and the other half is
/// kept.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Flat, Load<T>>))]
#[non_exhaustive]
pub struct FlatLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address.
    pub vaddr: VReg<B64>,
    /// Bytes added to the address. Before GFX9 it must be 0.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store to any address space.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Flat, Store<T>>))]
#[non_exhaustive]
pub struct FlatStore<T: DataType = B32> {
    /// The address.
    pub vaddr: VReg<B64>,
    /// What is stored.
    pub vdata: DataReg<T>,
    /// Bytes added to the address. Before GFX9 it must be 0.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An atomic operation on a `T` in any address space.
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
    /// Bytes added to the address. Before GFX9 it must be 0.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load from global memory. A [`B16`](crate::operand::B16) goes to half of the register, and the other half is kept.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Global, Load<T>>))]
#[non_exhaustive]
pub struct GlobalLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store to global memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<Global, Store<T>>))]
#[non_exhaustive]
pub struct GlobalStore<T: DataType = B32> {
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    /// What is stored.
    pub vdata: DataReg<T>,
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An atomic operation on a `T` in global memory.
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
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load from global memory into the local data share, at the address in `m0`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<GlobalOrExec, ToLds<true>>, FlatForm<GlobalOrExec, ToLds<false>>))]
#[non_exhaustive]
pub struct GlobalLoadLds {
    /// The address, or beside `saddr` a 32-bit offset from that.
    pub vaddr: VReg<Dwords<0>>,
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load from global memory in which each lane adds four times its number to the address.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ByLaneForm<Load<B32>>))]
#[non_exhaustive]
pub struct GlobalLoadByLane {
    /// What is loaded.
    pub vdst: DataReg<B32>,
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store to global memory in which each lane adds four times its number to the address.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ByLaneForm<Store<B32>>))]
#[non_exhaustive]
pub struct GlobalStoreByLane {
    /// What is stored.
    pub vdata: DataReg<B32>,
    /// The base address, if there is one.
    #[operand(default)]
    pub saddr: SReg<B64>,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load from the lane's private memory. A [`B16`](crate::operand::B16) goes to half of the register, and the other
/// half is kept.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<ScratchByOffset, Load<T>>, FlatForm<Scratch, Load<T>>))]
#[non_exhaustive]
pub struct ScratchLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    /// An offset for all lanes, if there is one.
    #[operand(default)]
    pub saddr: SReg,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store to the lane's private memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<ScratchByOffset, Store<T>>, FlatForm<Scratch, Store<T>>))]
#[non_exhaustive]
pub struct ScratchStore<T: DataType = B32> {
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    /// What is stored.
    pub vdata: DataReg<T>,
    /// An offset for all lanes, if there is one.
    #[operand(default)]
    pub saddr: SReg,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load from private memory into the local data share, at the address in `m0`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(FlatForm<ScratchByOffset<true>, ToLds<true>>, FlatForm<Scratch, ToLds<true>>, FlatForm<Scratch, ToLds<false>>))]
#[non_exhaustive]
pub struct ScratchLoadLds {
    /// An offset for each lane, if there is one.
    #[operand(default)]
    pub vaddr: VReg,
    /// An offset for all lanes, if there is one.
    #[operand(default)]
    pub saddr: SReg,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: i32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An operation on the caches of global memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{? {cache}}", flags(side_effects), reads(reg::EXEC), rules(known_hint))]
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
