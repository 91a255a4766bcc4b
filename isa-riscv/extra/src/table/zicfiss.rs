//! Zicfiss: shadow stacks, mostly in the encodings of may-be-operations.

use crate::table::{CMop1, CMop5, MopR28, MopRr7};
use base::feature::{RV64, ZCMOP, ZICFISS};
use scalar::format::{Amo, CShadowPop, CShadowPush, ShadowPop, ShadowPush, ShadowRead};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZICFISS);

    /// Pushes a return address.
    #[instruction(name = "sspush", overrides(MopRr7))]
    pub type Sspush = Row<ShadowPush>;

    /// Pops a return address, and traps if it differs from the register.
    #[instruction(name = "sspopchk", overrides(MopR28))]
    pub type Sspopchk = Row<ShadowPop>;

    /// Reads the shadow stack pointer.
    #[instruction(name = "ssrdp", overrides(MopR28))]
    pub type Ssrdp = Row<ShadowRead>;

    /// Pushes `ra`.
    #[instruction(name = "c.sspush", requires = ZCMOP, overrides(CMop1))]
    pub type CSspush = Row<CShadowPush>;

    /// Pops a return address, and traps if it differs from `t0`.
    #[instruction(name = "c.sspopchk", requires = ZCMOP, overrides(CMop5))]
    pub type CSspopchk = Row<CShadowPop>;

    /// Swaps a word on a shadow stack.
    #[instruction(name = "ssamoswap.w", opcode = 0b01001_00_010)]
    pub type SsamoswapW = Row<Amo>;

    /// Swaps a word on a shadow stack, with acquire ordering.
    #[instruction(name = "ssamoswap.w.aq", opcode = 0b01001_10_010)]
    pub type SsamoswapWAq = Row<Amo>;

    /// Swaps a word on a shadow stack, with release ordering.
    #[instruction(name = "ssamoswap.w.rl", opcode = 0b01001_01_010)]
    pub type SsamoswapWRl = Row<Amo>;

    /// Swaps a word on a shadow stack, with both orderings.
    #[instruction(name = "ssamoswap.w.aqrl", opcode = 0b01001_11_010)]
    pub type SsamoswapWAqrl = Row<Amo>;

    /// Swaps a doubleword on a shadow stack.
    #[instruction(name = "ssamoswap.d", opcode = 0b01001_00_011, requires = RV64)]
    pub type SsamoswapD = Row<Amo>;

    /// Swaps a doubleword on a shadow stack, with acquire ordering.
    #[instruction(name = "ssamoswap.d.aq", opcode = 0b01001_10_011, requires = RV64)]
    pub type SsamoswapDAq = Row<Amo>;

    /// Swaps a doubleword on a shadow stack, with release ordering.
    #[instruction(name = "ssamoswap.d.rl", opcode = 0b01001_01_011, requires = RV64)]
    pub type SsamoswapDRl = Row<Amo>;

    /// Swaps a doubleword on a shadow stack, with both orderings.
    #[instruction(name = "ssamoswap.d.aqrl", opcode = 0b01001_11_011, requires = RV64)]
    pub type SsamoswapDAqrl = Row<Amo>;
}
