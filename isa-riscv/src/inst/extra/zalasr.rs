//! Zalasr: load-acquire and store-release.

use crate::feature::{RV64, ZALASR};
use crate::format::{AtomicLoad, AtomicStore};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZALASR);

    /// Loads a byte, with acquire ordering.
    #[instruction(name = "lb.aq", opcode = 0b00110_10_000)]
    pub struct LbAq(pub AtomicLoad);

    /// Loads a byte, with both orderings.
    #[instruction(name = "lb.aqrl", opcode = 0b00110_11_000)]
    pub struct LbAqrl(pub AtomicLoad);

    /// Loads a halfword, with acquire ordering.
    #[instruction(name = "lh.aq", opcode = 0b00110_10_001)]
    pub struct LhAq(pub AtomicLoad);

    /// Loads a halfword, with both orderings.
    #[instruction(name = "lh.aqrl", opcode = 0b00110_11_001)]
    pub struct LhAqrl(pub AtomicLoad);

    /// Loads a word, with acquire ordering.
    #[instruction(name = "lw.aq", opcode = 0b00110_10_010)]
    pub struct LwAq(pub AtomicLoad);

    /// Loads a word, with both orderings.
    #[instruction(name = "lw.aqrl", opcode = 0b00110_11_010)]
    pub struct LwAqrl(pub AtomicLoad);

    /// Loads a doubleword, with acquire ordering.
    #[instruction(name = "ld.aq", opcode = 0b00110_10_011, requires = RV64)]
    pub struct LdAq(pub AtomicLoad);

    /// Loads a doubleword, with both orderings.
    #[instruction(name = "ld.aqrl", opcode = 0b00110_11_011, requires = RV64)]
    pub struct LdAqrl(pub AtomicLoad);

    /// Stores a byte, with release ordering.
    #[instruction(name = "sb.rl", opcode = 0b00111_01_000)]
    pub struct SbRl(pub AtomicStore);

    /// Stores a byte, with both orderings.
    #[instruction(name = "sb.aqrl", opcode = 0b00111_11_000)]
    pub struct SbAqrl(pub AtomicStore);

    /// Stores a halfword, with release ordering.
    #[instruction(name = "sh.rl", opcode = 0b00111_01_001)]
    pub struct ShRl(pub AtomicStore);

    /// Stores a halfword, with both orderings.
    #[instruction(name = "sh.aqrl", opcode = 0b00111_11_001)]
    pub struct ShAqrl(pub AtomicStore);

    /// Stores a word, with release ordering.
    #[instruction(name = "sw.rl", opcode = 0b00111_01_010)]
    pub struct SwRl(pub AtomicStore);

    /// Stores a word, with both orderings.
    #[instruction(name = "sw.aqrl", opcode = 0b00111_11_010)]
    pub struct SwAqrl(pub AtomicStore);

    /// Stores a doubleword, with release ordering.
    #[instruction(name = "sd.rl", opcode = 0b00111_01_011, requires = RV64)]
    pub struct SdRl(pub AtomicStore);

    /// Stores a doubleword, with both orderings.
    #[instruction(name = "sd.aqrl", opcode = 0b00111_11_011, requires = RV64)]
    pub struct SdAqrl(pub AtomicStore);
}
