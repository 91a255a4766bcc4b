//! Vector memory: flat, global and scratch addresses, the data shares, buffers and images.
//!
//! ```
//! use isa_amdgpu::memory::{BufferLoadDword, DsWriteB64, GlobalAtomicAdd, GlobalLoadDwordx4};
//! use isa_amdgpu::operand::CachePolicy;
//! use isa_amdgpu::{Subtarget, s, v};
//!
//! let gfx90a: Subtarget = "gfx90a".parse()?;
//! let load = GlobalLoadDwordx4::new(v(4..8), v(0)).saddr(s(2..4)).offset(-16);
//! assert_eq!(load.encode(&gfx90a)?.as_bytes(), [0xf0, 0x9f, 0x5c, 0xdc, 0x00, 0x00, 0x02, 0x04]);
//!
//! // An atomic returns the old value if it has both a result and the return bit.
//! let add = GlobalAtomicAdd::new(v(2..4), v(4)).vdst(v(1));
//! assert!(add.verify(&gfx90a).is_err());
//! add.cache(CachePolicy::GLC).verify(&gfx90a)?;
//!
//! DsWriteB64::new(v(0), v(4..6)).offset(512).verify(&gfx90a)?;
//! assert!(BufferLoadDword::new(v(1), s(4..8), 0).offset(4096).verify(&gfx90a).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod buffer;
mod ds;
mod flat;
mod half;
mod image;

pub use access::DataReg;
pub use buffer::*;
pub use ds::*;
pub use flat::*;
pub use image::*;

isa_core::group! {
    /// Every instruction of vector memory.
    pub static INSTRUCTIONS = [FLAT, DS, BUFFER, IMAGE, half::HALF_ACCESSES];
}
