//! The instructions, a module for each extension. Each is also here by its own name.
//!
//! A struct is named after its mnemonic: `fcvt.w.s` is [`FcvtWS`]. Where one mnemonic has several definitions, the
//! name goes on with what tells them apart: `Inx` for floats in integer registers, `Pair` for register pairs, or `Rv32`.

pub mod d;
pub mod f;
pub mod h;
pub mod i;
pub mod m;
pub mod privileged;
pub mod q;
pub mod svinval;
pub mod v_config;
pub mod v_float;
pub mod v_integer;
pub mod v_mask;
pub mod v_memory;
pub mod v_permute;
pub mod v_segment;
pub mod zaamo;
pub mod zabha;
pub mod zacas;
pub mod zalasr;
pub mod zalrsc;
pub mod zawrs;
pub mod zba;
pub mod zbb;
pub mod zbc;
pub mod zbkb;
pub mod zbkx;
pub mod zbs;
pub mod zca;
pub mod zcb;
pub mod zcd;
pub mod zcf;
pub mod zclsd;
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
pub mod zicsr;
pub mod zifencei;
pub mod zilsd;
pub mod zimop;
pub mod zknd;
pub mod zkne;
pub mod zknh;
pub mod zksed;
pub mod zksh;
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

pub use d::*;
pub use f::*;
pub use h::*;
pub use i::*;
pub use m::*;
pub use privileged::*;
pub use q::*;
pub use svinval::*;
pub use v_config::*;
pub use v_float::*;
pub use v_integer::*;
pub use v_mask::*;
pub use v_memory::*;
pub use v_permute::*;
pub use v_segment::*;
pub use zaamo::*;
pub use zabha::*;
pub use zacas::*;
pub use zalasr::*;
pub use zalrsc::*;
pub use zawrs::*;
pub use zba::*;
pub use zbb::*;
pub use zbc::*;
pub use zbkb::*;
pub use zbkx::*;
pub use zbs::*;
pub use zca::*;
pub use zcb::*;
pub use zcd::*;
pub use zcf::*;
pub use zclsd::*;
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
pub use zicsr::*;
pub use zifencei::*;
pub use zilsd::*;
pub use zimop::*;
pub use zknd::*;
pub use zkne::*;
pub use zknh::*;
pub use zksed::*;
pub use zksh::*;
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

isa_core::instruction_set! {
    /// Every instruction and pseudo-instruction, for decoding and parsing.
    pub static INSTRUCTIONS: crate::Riscv = [
        ..i::INSTRUCTIONS,
        ..zifencei::INSTRUCTIONS,
        ..zicsr::INSTRUCTIONS,
        ..m::INSTRUCTIONS,
        ..zalrsc::INSTRUCTIONS,
        ..zaamo::INSTRUCTIONS,
        ..zabha::INSTRUCTIONS,
        ..zacas::INSTRUCTIONS,
        ..zalasr::INSTRUCTIONS,
        ..zawrs::INSTRUCTIONS,
        ..f::INSTRUCTIONS,
        ..d::INSTRUCTIONS,
        ..q::INSTRUCTIONS,
        ..zfhmin::INSTRUCTIONS,
        ..zfh::INSTRUCTIONS,
        ..zfbfmin::INSTRUCTIONS,
        ..zfa::INSTRUCTIONS,
        ..zfinx::INSTRUCTIONS,
        ..zdinx::INSTRUCTIONS,
        ..zhinxmin::INSTRUCTIONS,
        ..zhinx::INSTRUCTIONS,
        ..zca::INSTRUCTIONS,
        ..zcf::INSTRUCTIONS,
        ..zcd::INSTRUCTIONS,
        ..zcb::INSTRUCTIONS,
        ..zcmp::INSTRUCTIONS,
        ..zcmt::INSTRUCTIONS,
        ..zilsd::INSTRUCTIONS,
        ..zclsd::INSTRUCTIONS,
        ..zba::INSTRUCTIONS,
        ..zbb::INSTRUCTIONS,
        ..zbc::INSTRUCTIONS,
        ..zbs::INSTRUCTIONS,
        ..zbkb::INSTRUCTIONS,
        ..zbkx::INSTRUCTIONS,
        ..zknd::INSTRUCTIONS,
        ..zkne::INSTRUCTIONS,
        ..zknh::INSTRUCTIONS,
        ..zksed::INSTRUCTIONS,
        ..zksh::INSTRUCTIONS,
        ..zicond::INSTRUCTIONS,
        ..zicbom::INSTRUCTIONS,
        ..zicboz::INSTRUCTIONS,
        ..zicbop::INSTRUCTIONS,
        ..zimop::INSTRUCTIONS,
        ..zcmop::INSTRUCTIONS,
        ..zicfiss::INSTRUCTIONS,
        ..privileged::INSTRUCTIONS,
        ..svinval::INSTRUCTIONS,
        ..h::INSTRUCTIONS,
        ..v_config::INSTRUCTIONS,
        ..v_memory::INSTRUCTIONS,
        ..v_segment::INSTRUCTIONS,
        ..v_integer::INSTRUCTIONS,
        ..v_mask::INSTRUCTIONS,
        ..v_permute::INSTRUCTIONS,
        ..v_float::INSTRUCTIONS,
        ..zvfbfmin::INSTRUCTIONS,
        ..zvfbfwma::INSTRUCTIONS,
        ..zvkb::INSTRUCTIONS,
        ..zvbb::INSTRUCTIONS,
        ..zvbc::INSTRUCTIONS,
        ..zvkg::INSTRUCTIONS,
        ..zvkned::INSTRUCTIONS,
        ..zvknh::INSTRUCTIONS,
        ..zvksed::INSTRUCTIONS,
        ..zvksh::INSTRUCTIONS,
        ..crate::pseudo::SCALAR,
        ..crate::pseudo::VECTOR,
    ];
}
