//! AMD GPU instructions from GFX6 to GFX12, in LLVM's syntax.
//!
//! ```
//! # #[cfg(feature = "valu")] {
//! use isa_amdgpu::inst::VAddF32;
//! use isa_amdgpu::{INSTRUCTIONS, Subtarget, s, v};
//! use isa_core::text::NoSymbols;
//!
//! let gfx900: Subtarget = "gfx900".parse()?;
//! let bytes = VAddF32::new(v(0), s(1), v(2)).encode(&gfx900)?;
//! assert_eq!(bytes.as_bytes(), [0x01, 0x04, 0x00, 0x02]);
//! assert!(VAddF32::new(v(0), s(1), s(2)).encode(&gfx900).is_err()); // two scalars on the constant bus
//!
//! let decoded = INSTRUCTIONS.decode(bytes.as_bytes(), &gfx900)?.inst;
//! assert_eq!(decoded.display(&gfx900).to_string(), "v_add_f32_e32 v0, s1, v2");
//! assert_eq!(*INSTRUCTIONS.parse("v_add_f32 v0, s1, v2", &gfx900, &mut NoSymbols)?.inst(), decoded);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | instructions | [`inst`] |
//! | operands | [`v`], [`s`], [`a`], [`reg`], [`operand`], [`specifier`] |
//! | subtargets | [`subtarget`], [`feature`] |
//! | whole functions | [`mir`] |
//! | wait counters and hazards; kernel descriptors and metadata | `flow`; `kernel` |
//! | your own instructions | [`mod@format`], [`operand`], [`rules`], [`property`] |
//!
//! The Cargo features `scalar`, `valu`, `packed` (with matrix and graphics) and `memory` each add a family of
//! instructions, and `flow` the checks across them. All are on by default.
#![no_std]

#[cfg(feature = "flow")]
pub mod flow;
pub mod format;
pub mod inst;
#[cfg(feature = "flow")]
pub mod kernel;
pub mod mir;
pub mod operand;
pub mod rules;

pub use base::reg::{a, s, v};
pub use base::subtarget::with_features;
pub use base::{AGPRS, Amdgpu, SGPRS, SPECIAL, Subtarget, TTMPS, VGPRS, feature, property, reg, specifier, subtarget};
pub use inst::INSTRUCTIONS;

/// The architecture as a value, for the function verifier and the reader of MIR.
#[allow(non_upper_case_globals, reason = "it stands where a unit struct would")]
pub const Amdgpu: Amdgpu = {
    let machine = Amdgpu::with_sets(&mir::pseudo::INSTRUCTIONS, &INSTRUCTIONS);
    #[cfg(feature = "flow")]
    let machine = machine.with_checks(&flow::CHECKS);
    machine
};

#[cfg(all(doctest, feature = "scalar", feature = "valu", feature = "packed", feature = "memory"))]
#[doc = include_str!("../../docs/amdgpu.md")]
struct Manual;
