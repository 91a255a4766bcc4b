//! The rows of graphics.

mod export;
mod interpolate;
mod parameter;

pub use export::*;
pub use interpolate::*;
pub use parameter::*;

use isa_core::{Predicate, group};

use base::feature::GFX90A_INSTS;

/// From gfx90a, the CDNA processors have no graphics stages.
const GRAPHICS: Predicate = GFX90A_INSTS.predicate().not();

group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [EXPORT, INTERPOLATION, PARAMETERS];
}
