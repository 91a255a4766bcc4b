//! Zba: address generation.

use crate::feature::{RV64, ZBA};
use crate::format::{RType, Shift};
use crate::reg::ZERO;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZBA);

    /// Shifts left by 1, and adds.
    #[instruction(name = "sh1add", opcode = 0b0010000_010_0110011)]
    pub type Sh1add = Row<RType>;

    /// Shifts left by 2, and adds.
    #[instruction(name = "sh2add", opcode = 0b0010000_100_0110011)]
    pub type Sh2add = Row<RType>;

    /// Shifts left by 3, and adds.
    #[instruction(name = "sh3add", opcode = 0b0010000_110_0110011)]
    pub type Sh3add = Row<RType>;

    /// Adds an unsigned word.
    #[instruction(name = "add.uw", opcode = 0b0000100_000_0111011, requires = RV64)]
    #[instruction(alias("zext.w {rd}, {rs1}", rs2 = ZERO))]
    pub type AddUw = Row<RType>;

    /// Shifts an unsigned word left by 1, and adds.
    #[instruction(name = "sh1add.uw", opcode = 0b0010000_010_0111011, requires = RV64)]
    pub type Sh1addUw = Row<RType>;

    /// Shifts an unsigned word left by 2, and adds.
    #[instruction(name = "sh2add.uw", opcode = 0b0010000_100_0111011, requires = RV64)]
    pub type Sh2addUw = Row<RType>;

    /// Shifts an unsigned word left by 3, and adds.
    #[instruction(name = "sh3add.uw", opcode = 0b0010000_110_0111011, requires = RV64)]
    pub type Sh3addUw = Row<RType>;

    /// Shifts an unsigned word left by a constant.
    #[instruction(name = "slli.uw", opcode = 0b000010_001_0011011, requires = RV64)]
    pub type SlliUw = Row<Shift>;
}
