//! Operations without operands.

use super::prelude::*;
use base::property::IDLES;

base::instructions! {
    pub(super) static GROUP;

    /// Does nothing.
    #[instruction(name = "v_nop", opcode = 0x00, properties(IDLES))]
    pub type VNop = Row<Vop0>;
    /// Clears the wave's floating-point exceptions.
    #[instruction(name = "v_clrexcp", opcode(GFX6 | GFX7 | GFX10 => 0x41, GFX8 | GFX9 => 0x35))]
    pub type VClrexcp = Row<Vop0<NO_DPP>>;
    /// Flushes the vector unit's cache of results.
    #[instruction(name = "v_pipeflush", opcode(GFX10_UP => 0x1b))]
    pub type VPipeflush = Row<Vop0<NO_DPP>>;
    /// Raises the exception for an illegal instruction. It is what a word of zeros means.
    #[instruction(isa = Amdgpu, name = "v_illegal", requires = GFX10_UP, flags(side_effects))]
    #[instruction(encoding(00000000 00000000 00000000 00000000))]
    pub struct VIllegal {}
}
