//! What shaders use to talk to the fixed stages: export, and the interpolation of attributes.

mod attribute;
mod export;
mod interpolate;
mod parameter;

pub use attribute::{Channel, Parameter};
pub use export::*;
pub use interpolate::*;
use isa_core::{Predicate, group};
pub use parameter::*;

use crate::feature::GFX90A_INSTS;

/// From gfx90a, the CDNA processors have no graphics stages.
const GRAPHICS: Predicate = GFX90A_INSTS.predicate().not();

group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [EXPORT, INTERPOLATION, PARAMETERS];
}
