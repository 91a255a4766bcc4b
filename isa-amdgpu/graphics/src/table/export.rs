//! Export: sending colours, positions and parameters out of a shader.

use super::GRAPHICS;
use crate::format::export::*;
use base::feature::GFX12;

base::instructions! {
    /// Export.
    pub(crate) static EXPORT;

    /// Sends up to four channels of each active lane to a target.
    #[instruction(name = "exp", requires = GRAPHICS, renamed(GFX12 => "export"), flags(load, store))]
    pub type Exp = Row<Export>;
}
