//! The operands of each kind of access.

use isa_core::Format;

use super::address::Dim;
use super::form::{Converted, Descriptor, Filtered, ImageForm, Query, Raw, Samples, Selected};
use crate::Amdgpu;
use crate::memory::access::{AddressReg, Atomic, DataReg, Load, Store};
use crate::operand::{B32, CachePolicy, Dwords, SReg, Void};

/// Declares a family with the operands that all image accesses have, the later entries of its address, and its own.
macro_rules! image_family {
    ($(#[$meta:meta])* pub struct $name:ident [$($entry:ident)*] { $($own:tt)* }) => {
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Amdgpu, into)]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name {
            /// The data: a register for each component that `dmask` selects.
            pub vdata: DataReg,
            /// The whole address, or from GFX10 on the first entry of a list.
            pub vaddr: AddressReg,
            $(
                /// A later entry of the address.
                #[operand(default)]
                pub $entry: AddressReg,
            )*
            /// The image's descriptor.
            pub srsrc: Descriptor,
            $($own)*
            /// A bit for each component that it moves.
            #[operand(default)]
            pub dmask: u8,
            /// The kind of image. From GFX10 on, where it is required.
            #[operand(default)]
            pub dim: Dim,
            /// Whether the coordinates count texels, and do not run from 0 to 1.
            #[operand(default)]
            pub unorm: bool,
            /// How it uses the caches.
            #[operand(default)]
            pub cache: CachePolicy,
            /// Whether only four registers of the descriptor are read. Not on GFX9.
            #[operand(default)]
            pub r128: bool,
            /// Whether the parts of the address have 16 bits. From GFX9 on.
            #[operand(default)]
            pub a16: bool,
            /// Whether one more register gets the status of the access.
            #[operand(default)]
            pub tfe: bool,
            /// Whether a clamped level of detail is reported.
            #[operand(default)]
            pub lwe: bool,
            /// Whether the image is an array. Before GFX10.
            #[operand(default)]
            pub da: bool,
        }
    };
}

image_family! {
    /// A load that converts from the image's format.
    #[format(forms(ImageForm<Load<B32>, Converted, 0>, ImageForm<Load<B32>, Converted, 1>))]
    pub struct MimgLoad[vaddr1 vaddr2 vaddr3] {
        /// Whether the components have 16 bits. From GFX8 on.
        #[operand(default)]
        pub d16: bool,
    }
}

image_family! {
    /// A load of texels as they lie in memory.
    #[format(forms(ImageForm<Load<B32>, Raw, 0>, ImageForm<Load<B32>, Raw, 1>))]
    pub struct MimgLoadRaw[vaddr1 vaddr2 vaddr3] {}
}

image_family! {
    /// A load of one component from four samples of a texel.
    #[format(forms(ImageForm<Load<B32>, Samples, 0>, ImageForm<Load<B32>, Samples, 1>))]
    pub struct MimgLoadSamples[vaddr1 vaddr2 vaddr3] {
        /// Whether the components have 16 bits. From GFX8 on.
        #[operand(default)]
        pub d16: bool,
    }
}

image_family! {
    /// A store that converts to the image's format.
    #[format(forms(ImageForm<Store<B32>, Converted, 0>, ImageForm<Store<B32>, Converted, 1>))]
    pub struct MimgStore[vaddr1 vaddr2 vaddr3] {
        /// Whether the components have 16 bits. From GFX8 on.
        #[operand(default)]
        pub d16: bool,
    }
}

image_family! {
    /// A store of texels as they lie in memory.
    #[format(forms(ImageForm<Store<B32>, Raw, 0>, ImageForm<Store<B32>, Raw, 1>))]
    pub struct MimgStoreRaw[vaddr1 vaddr2 vaddr3] {}
}

image_family! {
    /// An atomic operation. The old value replaces the data if the cache policy has the return bit.
    #[format(forms(
        ImageForm<Atomic<Void, B32>, Raw, 0>,
        ImageForm<Atomic<Void, B32>, Raw, 1>,
        ImageForm<Atomic<B32, B32>, Raw, 0>,
        ImageForm<Atomic<B32, B32>, Raw, 1>,
    ))]
    pub struct MimgAtomic[vaddr1 vaddr2 vaddr3] {}
}

image_family! {
    /// A question about the image.
    #[format(forms(ImageForm<Query, Raw, 0>, ImageForm<Query, Raw, 1>))]
    pub struct MimgQuery[vaddr1 vaddr2 vaddr3] {}
}

image_family! {
    /// A question about what a sampler would read.
    #[format(forms(ImageForm<Query, Selected, 0>, ImageForm<Query, Selected, 1>))]
    pub struct MimgQuerySampler[vaddr1 vaddr2] {
        /// The sampler's descriptor.
        pub ssamp: SReg<Dwords<4>>,
    }
}

image_family! {
    /// A load through a sampler.
    #[format(forms(
        ImageForm<Load<B32>, Filtered, 0>,
        ImageForm<Load<B32>, Filtered, 1>,
        ImageForm<Load<B32>, Filtered, 2>,
    ))]
    pub struct MimgSample[vaddr1 vaddr2 vaddr3 vaddr4 vaddr5 vaddr6] {
        /// The sampler's descriptor.
        pub ssamp: SReg<Dwords<4>>,
        /// Whether the components have 16 bits. From GFX8 on.
        #[operand(default)]
        pub d16: bool,
    }
}

image_family! {
    /// A load through a sampler, with gradients in its address.
    #[format(forms(
        ImageForm<Load<B32>, Filtered, 0>,
        ImageForm<Load<B32>, Filtered, 1>,
        ImageForm<Load<B32>, Filtered, 2>,
        ImageForm<Load<B32>, Filtered, 3>,
    ))]
    pub struct MimgSampleGradients[
        vaddr1 vaddr2 vaddr3 vaddr4 vaddr5 vaddr6 vaddr7 vaddr8 vaddr9 vaddr10 vaddr11
    ] {
        /// The sampler's descriptor.
        pub ssamp: SReg<Dwords<4>>,
        /// Whether the components have 16 bits. From GFX8 on.
        #[operand(default)]
        pub d16: bool,
    }
}
