//! RV64GC and bit manipulation, a module for each extension.

pub mod d;
pub mod f;
pub mod zaamo;
pub mod zalrsc;

pub use base::table::*;
pub use d::*;
pub use f::*;
pub use zaamo::*;
pub use zalrsc::*;

isa_core::group! {
    /// The instructions of this module.
    #[doc(hidden)]
    pub static GROUP = [
        i::INSTRUCTIONS,
        zifencei::INSTRUCTIONS,
        zicsr::INSTRUCTIONS,
        m::INSTRUCTIONS,
        zalrsc::INSTRUCTIONS,
        zaamo::INSTRUCTIONS,
        f::INSTRUCTIONS,
        d::INSTRUCTIONS,
        zca::INSTRUCTIONS,
        zcf::INSTRUCTIONS,
        zcd::INSTRUCTIONS,
        zcb::INSTRUCTIONS,
        zilsd::INSTRUCTIONS,
        zclsd::INSTRUCTIONS,
        zba::INSTRUCTIONS,
        zbb::INSTRUCTIONS,
        zbs::INSTRUCTIONS,
        zbkb::INSTRUCTIONS,
    ];
}
