//! The formats of the vector unit.
//!
//! Most take a [`Signature`] and a set of [`options`]: `Vop2<F32>`, `Vop1<fn(F64) -> I32, OMOD>`. Which encodings an
//! operation has, and which modifiers each takes, follow from those two.

mod family;
mod fields;
mod lane;
mod long;
mod mir;
pub mod options;
pub(crate) mod setters;
mod shape;
mod short;
mod slot;

pub use family::*;
pub use lane::*;
pub use shape::Signature;
pub use short::{AddLiteral, MulLiteral};
