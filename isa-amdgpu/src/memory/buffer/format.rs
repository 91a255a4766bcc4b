//! The operands of each kind of access.

use isa_core::{Choice, Format, Operand, OperandType};

use super::data_format::BufferFormat;
use super::form::{Descriptor, MtbufForm, MubufForm, SCALAR_OFFSET};
use crate::feature::*;
use crate::memory::access::{AddressReg, Atomic, DataReg, Load, Store, ToLds};
use crate::operand::{B32, CachePolicy, DataType, SSrc, Void};
use crate::{Amdgpu, reg};

/// Declares a family with the operands that address a buffer, after its data and before its own modifiers.
macro_rules! buffer_family {
    ($(#[$meta:meta])* pub struct $name:ident [$($generics:tt)*] { $($data:tt)* } { $($modifiers:tt)* }) => {
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Amdgpu, into)]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name<$($generics)*> {
            $($data)*
            /// The index, the offset or both, as `idxen` and `offen` say.
            #[operand(default)]
            pub vaddr: AddressReg,
            /// The buffer's descriptor.
            pub srsrc: Descriptor,
            /// Bytes added to the address of every lane.
            pub soffset: SSrc,
            /// Whether `vaddr` starts with an index.
            #[operand(default)]
            pub idxen: bool,
            /// Whether `vaddr` ends with an offset in bytes.
            #[operand(default)]
            pub offen: bool,
            /// Whether `vaddr` is a 64-bit address. GFX6 and GFX7.
            #[operand(default)]
            pub addr64: bool,
            /// More bytes added to the address.
            #[operand(default)]
            pub offset: u32,
            /// How it uses the caches.
            #[operand(default)]
            pub cache: CachePolicy,
            $($modifiers)*
        }
    };
}

buffer_family! {
    /// A load. A [`B16`](crate::operand::B16) goes to half of the register, and the other half is kept. Components of
    /// [`F16`](crate::operand::F16) take a register for each two, except on most GFX8 processors.
    #[format(forms(MubufForm<Load<T>>))]
    pub struct MubufLoad[T: DataType = B32] {
        /// What is loaded.
        pub vdata: DataReg<T>,
    } {
        /// Whether one more register gets the status of the access.
        #[operand(default)]
        pub tfe: bool,
    }
}

buffer_family! {
    /// A store.
    #[format(forms(MubufForm<Store<T>>))]
    pub struct MubufStore[T: DataType = B32] {
        /// What is stored.
        pub vdata: DataReg<T>,
    } {}
}

buffer_family! {
    /// An atomic operation.
    #[format(forms(MubufForm<Atomic<Void, T>>, MubufForm<Atomic<T, T>>))]
    pub struct MubufAtomic[T: DataType = B32] {
        /// The operand, which the old value replaces if the cache policy has the return bit.
        pub vdata: DataReg<T>,
    } {}
}

buffer_family! {
    /// A load into the local data share, at the address in `m0`.
    #[format(forms(MubufForm<ToLds<true>>))]
    pub struct MubufLoadLds[] {} {}
}

buffer_family! {
    /// A load that converts from a format of its own.
    #[format(forms(MtbufForm<Load<T>>))]
    pub struct MtbufLoad[T: DataType = B32] {
        /// What is loaded.
        pub vdata: DataReg<T>,
    } {
        /// How the data lies in memory.
        #[operand(default)]
        pub format: BufferFormat,
    }
}

buffer_family! {
    /// A store that converts to a format of its own.
    #[format(forms(MtbufForm<Store<T>>))]
    pub struct MtbufStore[T: DataType = B32] {
        /// What is stored.
        pub vdata: DataReg<T>,
    } {
        /// How the data lies in memory.
        #[operand(default)]
        pub format: BufferFormat,
    }
}

/// A store from the local data share, at the address in `m0`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{srsrc}, {soffset}{? offset:{offset}} lds{? {cache}}")]
#[format(flags(load, store), reads(reg::EXEC, reg::M0), mir(srsrc, soffset, offset, cache, _))]
#[format(encoding(
    111000 0 opcode[6:0] cache[1] 1 cache[4] cache[0] 00 offset[11:0];
    soffset[7:0] 000 srsrc[6:2] 0000000000000000,
    when = GCN3_ENCODING,
))]
#[non_exhaustive]
pub struct MubufStoreLds {
    /// The buffer's descriptor.
    pub srsrc: Descriptor,
    /// Bytes added to the address of every lane.
    #[operand(class = SCALAR_OFFSET)]
    pub soffset: SSrc,
    /// More bytes added to the address.
    #[operand(range = 0..=4095, default)]
    pub offset: u32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An operation on a whole cache.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, flags(side_effects), reads(reg::EXEC))]
#[format(encoding(111000 opcode[7:0] 000000000000000000; 00000000000000000000000000000000, when = !GFX12))]
#[non_exhaustive]
pub struct MubufCache {}

/// An operation on the caches of a scope.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{? {cache}}", flags(side_effects), reads(reg::EXEC))]
#[format(encoding(
    111000 opcode[7:0] 00 cache[4] cache[0] 00000000000000;
    00000000000000000000000000000000,
    when = GFX90A_INSTS,
))]
#[non_exhaustive]
pub struct MubufScope {
    /// The scope, in `sc0` and `sc1`. From gfx942 on.
    #[operand(class = SCOPE, default, requires = GFX940_INSTS)]
    pub cache: CachePolicy,
}

const SCOPE: OperandType = CachePolicy::TYPE
    .with_choices(&[Choice::integers(0, 1), Choice::integers(16, 17)])
    .expected("`sc0`, `sc1` or both");
