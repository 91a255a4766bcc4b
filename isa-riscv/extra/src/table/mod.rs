//! The scalar extensions that the code buffer and `li` can do without: the Cargo feature `extra`.

pub mod h;
pub mod privileged;
pub mod q;
pub mod svinval;
pub mod zabha;
pub mod zacas;
pub mod zalasr;
pub mod zawrs;
pub mod zbc;
pub mod zbkx;
pub mod zcmop;
pub mod zcmp;
pub mod zcmt;
pub mod zdinx;
pub mod zfa;
pub mod zfbfmin;
pub mod zfh;
pub mod zfhmin;
pub mod zfinx;
pub mod zhinx;
pub mod zhinxmin;
pub mod zicbom;
pub mod zicbop;
pub mod zicboz;
pub mod zicfiss;
pub mod zicond;
pub mod zimop;
pub mod zknd;
pub mod zkne;
pub mod zknh;
pub mod zksed;
pub mod zksh;

pub use h::*;
pub use privileged::*;
pub use q::*;
pub use svinval::*;
pub use zabha::*;
pub use zacas::*;
pub use zalasr::*;
pub use zawrs::*;
pub use zbc::*;
pub use zbkx::*;
pub use zcmop::*;
pub use zcmp::*;
pub use zcmt::*;
pub use zdinx::*;
pub use zfa::*;
pub use zfbfmin::*;
pub use zfh::*;
pub use zfhmin::*;
pub use zfinx::*;
pub use zhinx::*;
pub use zhinxmin::*;
pub use zicbom::*;
pub use zicbop::*;
pub use zicboz::*;
pub use zicfiss::*;
pub use zicond::*;
pub use zimop::*;
pub use zknd::*;
pub use zkne::*;
pub use zknh::*;
pub use zksed::*;
pub use zksh::*;

isa_core::group! {
    /// The instructions of this module.
    #[doc(hidden)]
    pub static GROUP = [
        zabha::INSTRUCTIONS,
        zacas::INSTRUCTIONS,
        zalasr::INSTRUCTIONS,
        zawrs::INSTRUCTIONS,
        q::INSTRUCTIONS,
        zfhmin::INSTRUCTIONS,
        zfh::INSTRUCTIONS,
        zfbfmin::INSTRUCTIONS,
        zfa::INSTRUCTIONS,
        zfinx::INSTRUCTIONS,
        zdinx::INSTRUCTIONS,
        zhinxmin::INSTRUCTIONS,
        zhinx::INSTRUCTIONS,
        zcmp::INSTRUCTIONS,
        zcmt::INSTRUCTIONS,
        zbc::INSTRUCTIONS,
        zbkx::INSTRUCTIONS,
        zknd::INSTRUCTIONS,
        zkne::INSTRUCTIONS,
        zknh::INSTRUCTIONS,
        zksed::INSTRUCTIONS,
        zksh::INSTRUCTIONS,
        zicond::INSTRUCTIONS,
        zicbom::INSTRUCTIONS,
        zicboz::INSTRUCTIONS,
        zicbop::INSTRUCTIONS,
        zimop::INSTRUCTIONS,
        zcmop::INSTRUCTIONS,
        zicfiss::INSTRUCTIONS,
        privileged::INSTRUCTIONS,
        svinval::INSTRUCTIONS,
        h::INSTRUCTIONS,
    ];
}
