//! Zalrsc, half of A: load-reserved and store-conditional.

use crate::format::{AtomicLoad, StoreConditional};
use base::feature::{RV64, ZALRSC};
use base::property::{DOUBLEWORD, RESERVES, WORD};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZALRSC);

    /// Loads and reserves a word.
    #[instruction(name = "lr.w", opcode = 0b00010_00_010, properties(RESERVES, WORD))]
    pub type LrW = Row<AtomicLoad>;

    /// Loads and reserves a word, with acquire ordering.
    #[instruction(name = "lr.w.aq", opcode = 0b00010_10_010, properties(RESERVES, WORD))]
    pub type LrWAq = Row<AtomicLoad>;

    /// Loads and reserves a word, with release ordering.
    #[instruction(name = "lr.w.rl", opcode = 0b00010_01_010, properties(RESERVES, WORD))]
    pub type LrWRl = Row<AtomicLoad>;

    /// Loads and reserves a word, with both orderings.
    #[instruction(name = "lr.w.aqrl", opcode = 0b00010_11_010, properties(RESERVES, WORD))]
    pub type LrWAqrl = Row<AtomicLoad>;

    /// Stores a word if it is still reserved.
    #[instruction(name = "sc.w", opcode = 0b00011_00_010, properties(WORD))]
    pub type ScW = Row<StoreConditional>;

    /// Stores a word if it is still reserved, with acquire ordering.
    #[instruction(name = "sc.w.aq", opcode = 0b00011_10_010, properties(WORD))]
    pub type ScWAq = Row<StoreConditional>;

    /// Stores a word if it is still reserved, with release ordering.
    #[instruction(name = "sc.w.rl", opcode = 0b00011_01_010, properties(WORD))]
    pub type ScWRl = Row<StoreConditional>;

    /// Stores a word if it is still reserved, with both orderings.
    #[instruction(name = "sc.w.aqrl", opcode = 0b00011_11_010, properties(WORD))]
    pub type ScWAqrl = Row<StoreConditional>;

    /// Loads and reserves a doubleword.
    #[instruction(name = "lr.d", opcode = 0b00010_00_011, requires = RV64, properties(RESERVES, DOUBLEWORD))]
    pub type LrD = Row<AtomicLoad>;

    /// Loads and reserves a doubleword, with acquire ordering.
    #[instruction(name = "lr.d.aq", opcode = 0b00010_10_011, requires = RV64, properties(RESERVES, DOUBLEWORD))]
    pub type LrDAq = Row<AtomicLoad>;

    /// Loads and reserves a doubleword, with release ordering.
    #[instruction(name = "lr.d.rl", opcode = 0b00010_01_011, requires = RV64, properties(RESERVES, DOUBLEWORD))]
    pub type LrDRl = Row<AtomicLoad>;

    /// Loads and reserves a doubleword, with both orderings.
    #[instruction(name = "lr.d.aqrl", opcode = 0b00010_11_011, requires = RV64, properties(RESERVES, DOUBLEWORD))]
    pub type LrDAqrl = Row<AtomicLoad>;

    /// Stores a doubleword if it is still reserved.
    #[instruction(name = "sc.d", opcode = 0b00011_00_011, requires = RV64, properties(DOUBLEWORD))]
    pub type ScD = Row<StoreConditional>;

    /// Stores a doubleword if it is still reserved, with acquire ordering.
    #[instruction(name = "sc.d.aq", opcode = 0b00011_10_011, requires = RV64, properties(DOUBLEWORD))]
    pub type ScDAq = Row<StoreConditional>;

    /// Stores a doubleword if it is still reserved, with release ordering.
    #[instruction(name = "sc.d.rl", opcode = 0b00011_01_011, requires = RV64, properties(DOUBLEWORD))]
    pub type ScDRl = Row<StoreConditional>;

    /// Stores a doubleword if it is still reserved, with both orderings.
    #[instruction(name = "sc.d.aqrl", opcode = 0b00011_11_011, requires = RV64, properties(DOUBLEWORD))]
    pub type ScDAqrl = Row<StoreConditional>;
}
