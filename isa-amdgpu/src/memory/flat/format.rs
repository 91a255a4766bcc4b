//! The operands of each kind of access.

use isa_core::Format;

use super::form::{ByLaneForm, FlatForm};
use super::segment::{Flat, Global, GlobalOrExec, Scratch, ScratchByOffset};
use crate::feature::*;
use crate::memory::access::{Atomic, DataReg, Load, Store, ToLds, known_hint};
use crate::operand::{B32, B64, CachePolicy, DataType, Dwords, SReg, VReg, Void};
use crate::{Amdgpu, reg};

/// Declares a family with these operands, then those of its address space, and then the modifiers that all have.
macro_rules! flat_family {
    ($(#[$($meta:tt)*])* pub struct $name:ident $generics:tt { $($fields:tt)* } global) => {
        flat_family! { $(#[$($meta)*])* pub struct $name $generics {
            $($fields)*
            /// The base address, if there is one.
            #[operand(default)]
            pub saddr: SReg<B64>,
        } }
    };
    ($(#[$($meta:tt)*])* pub struct $name:ident $generics:tt { $($fields:tt)* } scratch) => {
        flat_family! { $(#[$($meta)*])* pub struct $name $generics {
            $($fields)*
            /// An offset for all lanes, if there is one.
            #[operand(default)]
            pub saddr: SReg,
        } }
    };
    ($(#[$($meta:tt)*])* pub struct $name:ident [$($generics:tt)*] { $($fields:tt)* }) => {
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Amdgpu, into)]
        $(#[$($meta)*])*
        #[non_exhaustive]
        pub struct $name<$($generics)*> {
            $($fields)*
            /// Bytes added to the address. Before GFX9 it must be 0.
            #[operand(default)]
            pub offset: i32,
            /// How it uses the caches.
            #[operand(default)]
            pub cache: CachePolicy,
        }
    };
}

flat_family! {
    /// A load from any address space. A [`B16`](crate::operand::B16) goes to half of the register, and the other half is
    /// kept.
    #[format(forms(FlatForm<Flat, Load<T>>))]
    pub struct FlatLoad[T: DataType = B32] {
        /// What is loaded.
        pub vdst: DataReg<T>,
        /// The address.
        pub vaddr: VReg<B64>,
    }
}

flat_family! {
    /// A store to any address space.
    #[format(forms(FlatForm<Flat, Store<T>>))]
    pub struct FlatStore[T: DataType = B32] {
        /// The address.
        pub vaddr: VReg<B64>,
        /// What is stored.
        pub vdata: DataReg<T>,
    }
}

flat_family! {
    /// An atomic operation on a `T` in any address space.
    #[format(forms(FlatForm<Flat, Atomic<Void, D>>, FlatForm<Flat, Atomic<T, D>>))]
    pub struct FlatAtomic[T: DataType = B32, D: DataType = T] {
        /// Where the old value goes, if the cache policy has the return bit.
        #[operand(default)]
        pub vdst: DataReg<T>,
        /// The address.
        pub vaddr: VReg<B64>,
        /// The operand; for a compare-and-swap, the new value and then the one to compare with.
        pub vdata: DataReg<D>,
    }
}

flat_family! {
    /// A load from global memory. A [`B16`](crate::operand::B16) goes to half of the register, and the other half is kept.
    #[format(forms(FlatForm<Global, Load<T>>))]
    pub struct GlobalLoad[T: DataType = B32] {
        /// What is loaded.
        pub vdst: DataReg<T>,
        /// The address, or beside `saddr` a 32-bit offset from that.
        pub vaddr: VReg<Dwords<0>>,
    } global
}

flat_family! {
    /// A store to global memory.
    #[format(forms(FlatForm<Global, Store<T>>))]
    pub struct GlobalStore[T: DataType = B32] {
        /// The address, or beside `saddr` a 32-bit offset from that.
        pub vaddr: VReg<Dwords<0>>,
        /// What is stored.
        pub vdata: DataReg<T>,
    } global
}

flat_family! {
    /// An atomic operation on a `T` in global memory.
    #[format(forms(FlatForm<Global, Atomic<Void, D>>, FlatForm<Global, Atomic<T, D>>))]
    pub struct GlobalAtomic[T: DataType = B32, D: DataType = T] {
        /// Where the old value goes, if the cache policy has the return bit.
        #[operand(default)]
        pub vdst: DataReg<T>,
        /// The address, or beside `saddr` a 32-bit offset from that.
        pub vaddr: VReg<Dwords<0>>,
        /// The operand; for a compare-and-swap, the new value and then the one to compare with.
        pub vdata: DataReg<D>,
    } global
}

flat_family! {
    /// A load from global memory into the local data share, at the address in `m0`.
    #[format(forms(FlatForm<GlobalOrExec, ToLds<true>>, FlatForm<GlobalOrExec, ToLds<false>>))]
    pub struct GlobalLoadLds[] {
        /// The address, or beside `saddr` a 32-bit offset from that.
        pub vaddr: VReg<Dwords<0>>,
    } global
}

flat_family! {
    /// A load from global memory in which each lane adds four times its number to the address.
    #[format(forms(ByLaneForm<Load<B32>>))]
    pub struct GlobalLoadByLane[] {
        /// What is loaded.
        pub vdst: DataReg<B32>,
    } global
}

flat_family! {
    /// A store to global memory in which each lane adds four times its number to the address.
    #[format(forms(ByLaneForm<Store<B32>>))]
    pub struct GlobalStoreByLane[] {
        /// What is stored.
        pub vdata: DataReg<B32>,
    } global
}

flat_family! {
    /// A load from the lane's private memory. A [`B16`](crate::operand::B16) goes to half of the register, and the other
    /// half is kept.
    #[format(forms(FlatForm<ScratchByOffset, Load<T>>, FlatForm<Scratch, Load<T>>))]
    pub struct ScratchLoad[T: DataType = B32] {
        /// What is loaded.
        pub vdst: DataReg<T>,
        /// An offset for each lane, if there is one.
        #[operand(default)]
        pub vaddr: VReg,
    } scratch
}

flat_family! {
    /// A store to the lane's private memory.
    #[format(forms(FlatForm<ScratchByOffset, Store<T>>, FlatForm<Scratch, Store<T>>))]
    pub struct ScratchStore[T: DataType = B32] {
        /// An offset for each lane, if there is one.
        #[operand(default)]
        pub vaddr: VReg,
        /// What is stored.
        pub vdata: DataReg<T>,
    } scratch
}

flat_family! {
    /// A load from private memory into the local data share, at the address in `m0`.
    #[format(forms(FlatForm<ScratchByOffset<true>, ToLds<true>>, FlatForm<Scratch, ToLds<true>>, FlatForm<Scratch, ToLds<false>>))]
    pub struct ScratchLoadLds[] {
        /// An offset for each lane, if there is one.
        #[operand(default)]
        pub vaddr: VReg,
    } scratch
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
