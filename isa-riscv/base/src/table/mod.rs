//! The integer, CSR and compressed instructions, which a code buffer needs.

#[doc(hidden)]
pub mod float_memory;
pub mod i;
pub mod m;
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

pub use float_memory::{Fld, Flw, Fsd, Fsw};
pub use i::*;
pub use m::*;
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
