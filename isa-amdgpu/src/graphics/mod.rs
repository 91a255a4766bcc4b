//! What shaders use to talk to the fixed stages: export, and the interpolation of attributes.

pub(crate) mod attribute;
mod export;
pub(crate) mod format;
mod interpolate;
mod parameter;

use attribute::{Channel, Parameter};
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
