//! The machine, supervisor and debug instructions. As in LLVM, every subtarget has the first five.

use base::feature::{SMCTR, SMRNMI, SSCTR};
use base::reg::ZERO;
use scalar::format::{Bare, Invalidate};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// Returns from a trap into machine mode.
    #[instruction(name = "mret", opcode = 0x3020_0073, flags(return, barrier))]
    pub type Mret = Row<Bare>;

    /// Returns from a trap into supervisor mode.
    #[instruction(name = "sret", opcode = 0x1020_0073, flags(return, barrier))]
    pub type Sret = Row<Bare>;

    /// Returns from debug mode.
    #[instruction(name = "dret", opcode = 0x7b20_0073, flags(return, barrier))]
    pub type Dret = Row<Bare>;

    /// Waits for an interrupt.
    #[instruction(name = "wfi", opcode = 0x1050_0073)]
    pub type Wfi = Row<Bare>;

    /// Orders page-table writes with later translations.
    #[instruction(name = "sfence.vma", opcode = 0b0001001, alias("sfence.vma", rs1 = ZERO, rs2 = ZERO))]
    #[instruction(alias("sfence.vma {rs1}", rs2 = ZERO))]
    pub type SfenceVma = Row<Invalidate>;

    /// Returns from a non-maskable interrupt.
    #[instruction(name = "mnret", opcode = 0x7020_0073, requires = SMRNMI, flags(return, barrier))]
    pub type Mnret = Row<Bare>;

    /// Clears the control transfer records.
    #[instruction(name = "sctrclr", opcode = 0x1040_0073, requires = SMCTR | SSCTR)]
    pub type Sctrclr = Row<Bare>;
}
