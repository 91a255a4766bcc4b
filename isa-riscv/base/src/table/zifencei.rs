//! Zifencei: the fence for instruction fetch. As in LLVM, every subtarget has it.

use crate::format::Bare;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// Makes earlier stores visible to instruction fetch.
    #[instruction(name = "fence.i", opcode = 0x0000_100f)]
    pub type FenceI = Row<Bare>;
}
