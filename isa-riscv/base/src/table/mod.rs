//! RV64GC and bit manipulation, a module for each extension.

pub mod d;
pub mod f;
pub mod i;
pub mod m;
pub mod zaamo;
pub mod zalrsc;
pub mod zba;
pub mod zbb;
pub mod zbkb;
pub mod zbs;
pub mod zca;
pub mod zcb;
pub mod zcd;
pub mod zcf;
pub mod zclsd;
pub mod zicsr;
pub mod zifencei;
pub mod zilsd;

pub use d::*;
pub use f::*;
pub use i::*;
pub use m::*;
pub use zaamo::*;
pub use zalrsc::*;
pub use zba::*;
pub use zbb::*;
pub use zbkb::*;
pub use zbs::*;
pub use zca::*;
pub use zcb::*;
pub use zcd::*;
pub use zcf::*;
pub use zclsd::*;
pub use zicsr::*;
pub use zifencei::*;
pub use zilsd::*;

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
