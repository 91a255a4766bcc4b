//! Zalrsc, half of A: load-reserved and store-conditional.

use crate::feature::{RV64, ZALRSC};
use crate::format::{AtomicLoad, StoreConditional};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZALRSC);

    /// Loads and reserves a word.
    #[instruction(name = "lr.w", opcode = 0b00010_00_010)]
    pub struct LrW(pub AtomicLoad);

    /// Loads and reserves a word, with acquire ordering.
    #[instruction(name = "lr.w.aq", opcode = 0b00010_10_010)]
    pub struct LrWAq(pub AtomicLoad);

    /// Loads and reserves a word, with release ordering.
    #[instruction(name = "lr.w.rl", opcode = 0b00010_01_010)]
    pub struct LrWRl(pub AtomicLoad);

    /// Loads and reserves a word, with both orderings.
    #[instruction(name = "lr.w.aqrl", opcode = 0b00010_11_010)]
    pub struct LrWAqrl(pub AtomicLoad);

    /// Stores a word if it is still reserved.
    #[instruction(name = "sc.w", opcode = 0b00011_00_010)]
    pub struct ScW(pub StoreConditional);

    /// Stores a word if it is still reserved, with acquire ordering.
    #[instruction(name = "sc.w.aq", opcode = 0b00011_10_010)]
    pub struct ScWAq(pub StoreConditional);

    /// Stores a word if it is still reserved, with release ordering.
    #[instruction(name = "sc.w.rl", opcode = 0b00011_01_010)]
    pub struct ScWRl(pub StoreConditional);

    /// Stores a word if it is still reserved, with both orderings.
    #[instruction(name = "sc.w.aqrl", opcode = 0b00011_11_010)]
    pub struct ScWAqrl(pub StoreConditional);

    /// Loads and reserves a doubleword.
    #[instruction(name = "lr.d", opcode = 0b00010_00_011, requires = RV64)]
    pub struct LrD(pub AtomicLoad);

    /// Loads and reserves a doubleword, with acquire ordering.
    #[instruction(name = "lr.d.aq", opcode = 0b00010_10_011, requires = RV64)]
    pub struct LrDAq(pub AtomicLoad);

    /// Loads and reserves a doubleword, with release ordering.
    #[instruction(name = "lr.d.rl", opcode = 0b00010_01_011, requires = RV64)]
    pub struct LrDRl(pub AtomicLoad);

    /// Loads and reserves a doubleword, with both orderings.
    #[instruction(name = "lr.d.aqrl", opcode = 0b00010_11_011, requires = RV64)]
    pub struct LrDAqrl(pub AtomicLoad);

    /// Stores a doubleword if it is still reserved.
    #[instruction(name = "sc.d", opcode = 0b00011_00_011, requires = RV64)]
    pub struct ScD(pub StoreConditional);

    /// Stores a doubleword if it is still reserved, with acquire ordering.
    #[instruction(name = "sc.d.aq", opcode = 0b00011_10_011, requires = RV64)]
    pub struct ScDAq(pub StoreConditional);

    /// Stores a doubleword if it is still reserved, with release ordering.
    #[instruction(name = "sc.d.rl", opcode = 0b00011_01_011, requires = RV64)]
    pub struct ScDRl(pub StoreConditional);

    /// Stores a doubleword if it is still reserved, with both orderings.
    #[instruction(name = "sc.d.aqrl", opcode = 0b00011_11_011, requires = RV64)]
    pub struct ScDAqrl(pub StoreConditional);
}
