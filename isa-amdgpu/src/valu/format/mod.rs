//! The formats of the vector unit.
//!
//! Most take a [`Signature`] and a set of [`options`]: `Vop2<F32>`, `Vop1<fn(F64) -> I32, OMOD>`. Which encodings an
//! operation has, and which modifiers each takes, follow from those two.

mod checks;
mod family;
mod lane;
mod long;
mod mir;
pub mod options;
mod shape;
mod short;
mod slot;

pub(super) use checks::{class_marks, div_scale_sources};
pub use family::*;
pub use lane::*;
pub use shape::Signature;
pub use short::{AddLiteral, MulLiteral};
