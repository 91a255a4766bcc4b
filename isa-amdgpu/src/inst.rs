//! The instructions, a module for each family. Each is also here by its own name.
//!
//! A struct is named after its mnemonic: `v_add_f32` is `VAddF32`.

/// The scalar unit: arithmetic, program control and scalar memory.
///
/// Without the Cargo feature `scalar`, only program control (SOPP) is here.
pub mod scalar {
    #[cfg(feature = "scalar")]
    pub use ::scalar::table::*;
    pub use base::table::*;

    isa_core::group! {
        /// The scalar instructions.
        pub static INSTRUCTIONS = [#[cfg(feature = "scalar")] ::scalar::table::INSTRUCTIONS, base::table::SOPP];
    }
}

/// The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.
///
/// Each operation is one struct. It takes the first of its encodings that can hold the operands and modifiers.
///
/// ```
/// use isa_amdgpu::inst::{Modifiers, VAddF32};
/// use isa_amdgpu::operand::DppCtrl;
/// use isa_amdgpu::{Subtarget, v};
///
/// let gfx900: Subtarget = "gfx900".parse().unwrap();
/// let add = VAddF32::new(v(0), 1.0, v(2));
/// assert_eq!(add.encode(&gfx900).unwrap().len(), 4);
/// assert_eq!(add.clamp(true).encode(&gfx900).unwrap().len(), 8);
/// assert!(add.dpp_ctrl(DppCtrl::row_shl(1)).verify(&gfx900).is_err()); // DPP reads a register
/// ```
#[cfg(feature = "valu")]
pub mod valu {
    pub use ::valu::{Modifiers, table::*};
}

/// Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
/// dual issue, and gfx950's conversions of small floats.
///
/// ```
/// use isa_amdgpu::inst::{DualOp, VDualMulF32, VMfmaF32_16x16x16f16, VPkFmaF16};
/// use isa_amdgpu::{Subtarget, a, s, v};
///
/// let (gfx90a, gfx1100): (Subtarget, Subtarget) = ("gfx90a".parse()?, "gfx1100".parse()?);
/// assert!(VPkFmaF16::new(v(0), v(1), s(2), 1.0).op_sel_hi([true, true, false]).verify(&gfx90a).is_ok());
/// assert!(VMfmaF32_16x16x16f16::new(a(0..4), v(0..2), v(2..4), 0).verify(&gfx90a).is_ok());
/// let dual = VDualMulF32::new(v(0), v(4), v(5), DualOp::AddF32, v(1), v(8), v(6));
/// assert_eq!(dual.verify(&gfx1100).unwrap_err().rule().name, "amd-vopd-banks");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "packed")]
pub mod packed {
    pub use ::packed::table::*;
}

/// What shaders use to talk to the fixed stages: export, and the interpolation of attributes.
#[cfg(feature = "packed")]
pub mod graphics {
    pub use ::graphics::table::*;
}

/// Vector memory: flat, global and scratch addresses, the data shares, buffers and images.
///
/// ```
/// use isa_amdgpu::inst::{BufferLoadDword, DsWriteB64, GlobalAtomicAdd, GlobalLoadDwordx4};
/// use isa_amdgpu::operand::CachePolicy;
/// use isa_amdgpu::{Subtarget, s, v};
///
/// let gfx90a: Subtarget = "gfx90a".parse()?;
/// let load = GlobalLoadDwordx4::new(v(4..8), v(0)).saddr(s(2..4)).offset(-16);
/// assert_eq!(load.encode(&gfx90a)?.as_bytes(), [0xf0, 0x9f, 0x5c, 0xdc, 0x00, 0x00, 0x02, 0x04]);
///
/// // An atomic returns the old value if it has both a result and the return bit.
/// let add = GlobalAtomicAdd::new(v(2..4), v(4)).vdst(v(1));
/// assert!(add.verify(&gfx90a).is_err());
/// add.cache(CachePolicy::GLC).verify(&gfx90a)?;
///
/// DsWriteB64::new(v(0), v(4..6)).offset(512).verify(&gfx90a)?;
/// assert!(BufferLoadDword::new(v(1), s(4..8), 0).offset(4096).verify(&gfx90a).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "memory")]
pub mod memory {
    pub use ::memory::table::*;
}

#[cfg(feature = "packed")]
pub use self::graphics::*;
#[cfg(feature = "memory")]
pub use self::memory::*;
#[cfg(feature = "packed")]
pub use self::packed::*;
pub use self::scalar::*;
#[cfg(feature = "valu")]
pub use self::valu::*;

isa_core::group! {
    static FAMILIES = [
        scalar::INSTRUCTIONS,
        #[cfg(feature = "valu")]
        valu::INSTRUCTIONS,
        #[cfg(feature = "packed")]
        packed::INSTRUCTIONS,
        #[cfg(feature = "packed")]
        graphics::INSTRUCTIONS,
        #[cfg(feature = "memory")]
        memory::INSTRUCTIONS,
    ];
}

isa_core::instruction_set! {
    /// Every instruction of every processor, for decoding and parsing.
    pub static INSTRUCTIONS: crate::Amdgpu = [..FAMILIES];
}
