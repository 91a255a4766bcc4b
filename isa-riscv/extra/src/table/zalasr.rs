//! Zalasr: load-acquire and store-release.

use base::feature::{RV64, ZALASR};
use scalar::format::{AtomicLoad, AtomicStore};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZALASR);

    /// Loads a byte, with acquire ordering.
    #[instruction(name = "lb.aq", opcode = 0b00110_10_000)]
    pub type LbAq = Row<AtomicLoad>;

    /// Loads a byte, with both orderings.
    #[instruction(name = "lb.aqrl", opcode = 0b00110_11_000)]
    pub type LbAqrl = Row<AtomicLoad>;

    /// Loads a halfword, with acquire ordering.
    #[instruction(name = "lh.aq", opcode = 0b00110_10_001)]
    pub type LhAq = Row<AtomicLoad>;

    /// Loads a halfword, with both orderings.
    #[instruction(name = "lh.aqrl", opcode = 0b00110_11_001)]
    pub type LhAqrl = Row<AtomicLoad>;

    /// Loads a word, with acquire ordering.
    #[instruction(name = "lw.aq", opcode = 0b00110_10_010)]
    pub type LwAq = Row<AtomicLoad>;

    /// Loads a word, with both orderings.
    #[instruction(name = "lw.aqrl", opcode = 0b00110_11_010)]
    pub type LwAqrl = Row<AtomicLoad>;

    /// Loads a doubleword, with acquire ordering.
    #[instruction(name = "ld.aq", opcode = 0b00110_10_011, requires = RV64)]
    pub type LdAq = Row<AtomicLoad>;

    /// Loads a doubleword, with both orderings.
    #[instruction(name = "ld.aqrl", opcode = 0b00110_11_011, requires = RV64)]
    pub type LdAqrl = Row<AtomicLoad>;

    /// Stores a byte, with release ordering.
    #[instruction(name = "sb.rl", opcode = 0b00111_01_000)]
    pub type SbRl = Row<AtomicStore>;

    /// Stores a byte, with both orderings.
    #[instruction(name = "sb.aqrl", opcode = 0b00111_11_000)]
    pub type SbAqrl = Row<AtomicStore>;

    /// Stores a halfword, with release ordering.
    #[instruction(name = "sh.rl", opcode = 0b00111_01_001)]
    pub type ShRl = Row<AtomicStore>;

    /// Stores a halfword, with both orderings.
    #[instruction(name = "sh.aqrl", opcode = 0b00111_11_001)]
    pub type ShAqrl = Row<AtomicStore>;

    /// Stores a word, with release ordering.
    #[instruction(name = "sw.rl", opcode = 0b00111_01_010)]
    pub type SwRl = Row<AtomicStore>;

    /// Stores a word, with both orderings.
    #[instruction(name = "sw.aqrl", opcode = 0b00111_11_010)]
    pub type SwAqrl = Row<AtomicStore>;

    /// Stores a doubleword, with release ordering.
    #[instruction(name = "sd.rl", opcode = 0b00111_01_011, requires = RV64)]
    pub type SdRl = Row<AtomicStore>;

    /// Stores a doubleword, with both orderings.
    #[instruction(name = "sd.aqrl", opcode = 0b00111_11_011, requires = RV64)]
    pub type SdAqrl = Row<AtomicStore>;
}
