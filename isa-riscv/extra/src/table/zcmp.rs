//! Zcmp: prologues and epilogues in one instruction, in the encodings of `c.fsdsp`.

use base::feature::ZCMP;
use base::reg::A0;
use base::table::CFsdsp;
use scalar::format::{CPassArguments, CPop, CPush, CSaveArguments};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCMP, overrides(CFsdsp));

    /// Saves registers, and makes a stack frame.
    #[instruction(name = "cm.push")]
    pub type CmPush = Row<CPush>;

    /// Restores registers, and drops the stack frame.
    #[instruction(name = "cm.pop", opcode = 0b11010)]
    pub type CmPop = Row<CPop>;

    /// Restores registers, drops the stack frame, and returns 0.
    #[instruction(name = "cm.popretz", opcode = 0b11100, flags(return), writes(A0))]
    pub type CmPopretz = Row<CPop>;

    /// Restores registers, drops the stack frame, and returns.
    #[instruction(name = "cm.popret", opcode = 0b11110, flags(return))]
    pub type CmPopret = Row<CPop>;

    /// Copies `a0` and `a1` to two saved registers.
    #[instruction(name = "cm.mvsa01")]
    pub type CmMvsa01 = Row<CSaveArguments>;

    /// Copies two saved registers to `a0` and `a1`.
    #[instruction(name = "cm.mva01s")]
    pub type CmMva01s = Row<CPassArguments>;
}
