//! The vector extensions: the Cargo feature `vector`.

pub mod v_config;
pub mod v_float;
pub mod v_integer;
pub mod v_mask;
pub mod v_memory;
pub mod v_permute;
pub mod v_segment;
pub mod zvbb;
pub mod zvbc;
pub mod zvfbfmin;
pub mod zvfbfwma;
pub mod zvkb;
pub mod zvkg;
pub mod zvkned;
pub mod zvknh;
pub mod zvksed;
pub mod zvksh;

pub use v_config::*;
pub use v_float::*;
pub use v_integer::*;
pub use v_mask::*;
pub use v_memory::*;
pub use v_permute::*;
pub use v_segment::*;
pub use zvbb::*;
pub use zvbc::*;
pub use zvfbfmin::*;
pub use zvfbfwma::*;
pub use zvkb::*;
pub use zvkg::*;
pub use zvkned::*;
pub use zvknh::*;
pub use zvksed::*;
pub use zvksh::*;

isa_core::group! {
    /// The instructions of this module.
    #[doc(hidden)]
    pub static GROUP = [
        v_config::INSTRUCTIONS,
        v_memory::INSTRUCTIONS,
        v_segment::INSTRUCTIONS,
        v_integer::INSTRUCTIONS,
        v_mask::INSTRUCTIONS,
        v_permute::INSTRUCTIONS,
        v_float::INSTRUCTIONS,
        zvfbfmin::INSTRUCTIONS,
        zvfbfwma::INSTRUCTIONS,
        zvkb::INSTRUCTIONS,
        zvbb::INSTRUCTIONS,
        zvbc::INSTRUCTIONS,
        zvkg::INSTRUCTIONS,
        zvkned::INSTRUCTIONS,
        zvknh::INSTRUCTIONS,
        zvksed::INSTRUCTIONS,
        zvksh::INSTRUCTIONS,
    ];
}
