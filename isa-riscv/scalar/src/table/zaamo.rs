//! Zaamo, half of A: atomic operations on words and doublewords.

use crate::format::Amo;
use base::feature::{RV64, ZAAMO};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZAAMO);

    /// Swaps a word in memory.
    #[instruction(name = "amoswap.w", opcode = 0b00001_00_010)]
    pub type AmoswapW = Row<Amo>;

    /// Swaps a word in memory, with acquire ordering.
    #[instruction(name = "amoswap.w.aq", opcode = 0b00001_10_010)]
    pub type AmoswapWAq = Row<Amo>;

    /// Swaps a word in memory, with release ordering.
    #[instruction(name = "amoswap.w.rl", opcode = 0b00001_01_010)]
    pub type AmoswapWRl = Row<Amo>;

    /// Swaps a word in memory, with both orderings.
    #[instruction(name = "amoswap.w.aqrl", opcode = 0b00001_11_010)]
    pub type AmoswapWAqrl = Row<Amo>;

    /// Adds to a word in memory.
    #[instruction(name = "amoadd.w", opcode = 0b00000_00_010)]
    pub type AmoaddW = Row<Amo>;

    /// Adds to a word in memory, with acquire ordering.
    #[instruction(name = "amoadd.w.aq", opcode = 0b00000_10_010)]
    pub type AmoaddWAq = Row<Amo>;

    /// Adds to a word in memory, with release ordering.
    #[instruction(name = "amoadd.w.rl", opcode = 0b00000_01_010)]
    pub type AmoaddWRl = Row<Amo>;

    /// Adds to a word in memory, with both orderings.
    #[instruction(name = "amoadd.w.aqrl", opcode = 0b00000_11_010)]
    pub type AmoaddWAqrl = Row<Amo>;

    /// Exclusive-ors into a word in memory.
    #[instruction(name = "amoxor.w", opcode = 0b00100_00_010)]
    pub type AmoxorW = Row<Amo>;

    /// Exclusive-ors into a word in memory, with acquire ordering.
    #[instruction(name = "amoxor.w.aq", opcode = 0b00100_10_010)]
    pub type AmoxorWAq = Row<Amo>;

    /// Exclusive-ors into a word in memory, with release ordering.
    #[instruction(name = "amoxor.w.rl", opcode = 0b00100_01_010)]
    pub type AmoxorWRl = Row<Amo>;

    /// Exclusive-ors into a word in memory, with both orderings.
    #[instruction(name = "amoxor.w.aqrl", opcode = 0b00100_11_010)]
    pub type AmoxorWAqrl = Row<Amo>;

    /// Ands into a word in memory.
    #[instruction(name = "amoand.w", opcode = 0b01100_00_010)]
    pub type AmoandW = Row<Amo>;

    /// Ands into a word in memory, with acquire ordering.
    #[instruction(name = "amoand.w.aq", opcode = 0b01100_10_010)]
    pub type AmoandWAq = Row<Amo>;

    /// Ands into a word in memory, with release ordering.
    #[instruction(name = "amoand.w.rl", opcode = 0b01100_01_010)]
    pub type AmoandWRl = Row<Amo>;

    /// Ands into a word in memory, with both orderings.
    #[instruction(name = "amoand.w.aqrl", opcode = 0b01100_11_010)]
    pub type AmoandWAqrl = Row<Amo>;

    /// Ors into a word in memory.
    #[instruction(name = "amoor.w", opcode = 0b01000_00_010)]
    pub type AmoorW = Row<Amo>;

    /// Ors into a word in memory, with acquire ordering.
    #[instruction(name = "amoor.w.aq", opcode = 0b01000_10_010)]
    pub type AmoorWAq = Row<Amo>;

    /// Ors into a word in memory, with release ordering.
    #[instruction(name = "amoor.w.rl", opcode = 0b01000_01_010)]
    pub type AmoorWRl = Row<Amo>;

    /// Ors into a word in memory, with both orderings.
    #[instruction(name = "amoor.w.aqrl", opcode = 0b01000_11_010)]
    pub type AmoorWAqrl = Row<Amo>;

    /// Keeps the signed minimum in a word of memory.
    #[instruction(name = "amomin.w", opcode = 0b10000_00_010)]
    pub type AmominW = Row<Amo>;

    /// Keeps the signed minimum in a word of memory, with acquire ordering.
    #[instruction(name = "amomin.w.aq", opcode = 0b10000_10_010)]
    pub type AmominWAq = Row<Amo>;

    /// Keeps the signed minimum in a word of memory, with release ordering.
    #[instruction(name = "amomin.w.rl", opcode = 0b10000_01_010)]
    pub type AmominWRl = Row<Amo>;

    /// Keeps the signed minimum in a word of memory, with both orderings.
    #[instruction(name = "amomin.w.aqrl", opcode = 0b10000_11_010)]
    pub type AmominWAqrl = Row<Amo>;

    /// Keeps the signed maximum in a word of memory.
    #[instruction(name = "amomax.w", opcode = 0b10100_00_010)]
    pub type AmomaxW = Row<Amo>;

    /// Keeps the signed maximum in a word of memory, with acquire ordering.
    #[instruction(name = "amomax.w.aq", opcode = 0b10100_10_010)]
    pub type AmomaxWAq = Row<Amo>;

    /// Keeps the signed maximum in a word of memory, with release ordering.
    #[instruction(name = "amomax.w.rl", opcode = 0b10100_01_010)]
    pub type AmomaxWRl = Row<Amo>;

    /// Keeps the signed maximum in a word of memory, with both orderings.
    #[instruction(name = "amomax.w.aqrl", opcode = 0b10100_11_010)]
    pub type AmomaxWAqrl = Row<Amo>;

    /// Keeps the unsigned minimum in a word of memory.
    #[instruction(name = "amominu.w", opcode = 0b11000_00_010)]
    pub type AmominuW = Row<Amo>;

    /// Keeps the unsigned minimum in a word of memory, with acquire ordering.
    #[instruction(name = "amominu.w.aq", opcode = 0b11000_10_010)]
    pub type AmominuWAq = Row<Amo>;

    /// Keeps the unsigned minimum in a word of memory, with release ordering.
    #[instruction(name = "amominu.w.rl", opcode = 0b11000_01_010)]
    pub type AmominuWRl = Row<Amo>;

    /// Keeps the unsigned minimum in a word of memory, with both orderings.
    #[instruction(name = "amominu.w.aqrl", opcode = 0b11000_11_010)]
    pub type AmominuWAqrl = Row<Amo>;

    /// Keeps the unsigned maximum in a word of memory.
    #[instruction(name = "amomaxu.w", opcode = 0b11100_00_010)]
    pub type AmomaxuW = Row<Amo>;

    /// Keeps the unsigned maximum in a word of memory, with acquire ordering.
    #[instruction(name = "amomaxu.w.aq", opcode = 0b11100_10_010)]
    pub type AmomaxuWAq = Row<Amo>;

    /// Keeps the unsigned maximum in a word of memory, with release ordering.
    #[instruction(name = "amomaxu.w.rl", opcode = 0b11100_01_010)]
    pub type AmomaxuWRl = Row<Amo>;

    /// Keeps the unsigned maximum in a word of memory, with both orderings.
    #[instruction(name = "amomaxu.w.aqrl", opcode = 0b11100_11_010)]
    pub type AmomaxuWAqrl = Row<Amo>;

    /// Swaps a doubleword in memory.
    #[instruction(name = "amoswap.d", opcode = 0b00001_00_011, requires = RV64)]
    pub type AmoswapD = Row<Amo>;

    /// Swaps a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoswap.d.aq", opcode = 0b00001_10_011, requires = RV64)]
    pub type AmoswapDAq = Row<Amo>;

    /// Swaps a doubleword in memory, with release ordering.
    #[instruction(name = "amoswap.d.rl", opcode = 0b00001_01_011, requires = RV64)]
    pub type AmoswapDRl = Row<Amo>;

    /// Swaps a doubleword in memory, with both orderings.
    #[instruction(name = "amoswap.d.aqrl", opcode = 0b00001_11_011, requires = RV64)]
    pub type AmoswapDAqrl = Row<Amo>;

    /// Adds to a doubleword in memory.
    #[instruction(name = "amoadd.d", opcode = 0b00000_00_011, requires = RV64)]
    pub type AmoaddD = Row<Amo>;

    /// Adds to a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoadd.d.aq", opcode = 0b00000_10_011, requires = RV64)]
    pub type AmoaddDAq = Row<Amo>;

    /// Adds to a doubleword in memory, with release ordering.
    #[instruction(name = "amoadd.d.rl", opcode = 0b00000_01_011, requires = RV64)]
    pub type AmoaddDRl = Row<Amo>;

    /// Adds to a doubleword in memory, with both orderings.
    #[instruction(name = "amoadd.d.aqrl", opcode = 0b00000_11_011, requires = RV64)]
    pub type AmoaddDAqrl = Row<Amo>;

    /// Exclusive-ors into a doubleword in memory.
    #[instruction(name = "amoxor.d", opcode = 0b00100_00_011, requires = RV64)]
    pub type AmoxorD = Row<Amo>;

    /// Exclusive-ors into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoxor.d.aq", opcode = 0b00100_10_011, requires = RV64)]
    pub type AmoxorDAq = Row<Amo>;

    /// Exclusive-ors into a doubleword in memory, with release ordering.
    #[instruction(name = "amoxor.d.rl", opcode = 0b00100_01_011, requires = RV64)]
    pub type AmoxorDRl = Row<Amo>;

    /// Exclusive-ors into a doubleword in memory, with both orderings.
    #[instruction(name = "amoxor.d.aqrl", opcode = 0b00100_11_011, requires = RV64)]
    pub type AmoxorDAqrl = Row<Amo>;

    /// Ands into a doubleword in memory.
    #[instruction(name = "amoand.d", opcode = 0b01100_00_011, requires = RV64)]
    pub type AmoandD = Row<Amo>;

    /// Ands into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoand.d.aq", opcode = 0b01100_10_011, requires = RV64)]
    pub type AmoandDAq = Row<Amo>;

    /// Ands into a doubleword in memory, with release ordering.
    #[instruction(name = "amoand.d.rl", opcode = 0b01100_01_011, requires = RV64)]
    pub type AmoandDRl = Row<Amo>;

    /// Ands into a doubleword in memory, with both orderings.
    #[instruction(name = "amoand.d.aqrl", opcode = 0b01100_11_011, requires = RV64)]
    pub type AmoandDAqrl = Row<Amo>;

    /// Ors into a doubleword in memory.
    #[instruction(name = "amoor.d", opcode = 0b01000_00_011, requires = RV64)]
    pub type AmoorD = Row<Amo>;

    /// Ors into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoor.d.aq", opcode = 0b01000_10_011, requires = RV64)]
    pub type AmoorDAq = Row<Amo>;

    /// Ors into a doubleword in memory, with release ordering.
    #[instruction(name = "amoor.d.rl", opcode = 0b01000_01_011, requires = RV64)]
    pub type AmoorDRl = Row<Amo>;

    /// Ors into a doubleword in memory, with both orderings.
    #[instruction(name = "amoor.d.aqrl", opcode = 0b01000_11_011, requires = RV64)]
    pub type AmoorDAqrl = Row<Amo>;

    /// Keeps the signed minimum in a doubleword of memory.
    #[instruction(name = "amomin.d", opcode = 0b10000_00_011, requires = RV64)]
    pub type AmominD = Row<Amo>;

    /// Keeps the signed minimum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomin.d.aq", opcode = 0b10000_10_011, requires = RV64)]
    pub type AmominDAq = Row<Amo>;

    /// Keeps the signed minimum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomin.d.rl", opcode = 0b10000_01_011, requires = RV64)]
    pub type AmominDRl = Row<Amo>;

    /// Keeps the signed minimum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomin.d.aqrl", opcode = 0b10000_11_011, requires = RV64)]
    pub type AmominDAqrl = Row<Amo>;

    /// Keeps the signed maximum in a doubleword of memory.
    #[instruction(name = "amomax.d", opcode = 0b10100_00_011, requires = RV64)]
    pub type AmomaxD = Row<Amo>;

    /// Keeps the signed maximum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomax.d.aq", opcode = 0b10100_10_011, requires = RV64)]
    pub type AmomaxDAq = Row<Amo>;

    /// Keeps the signed maximum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomax.d.rl", opcode = 0b10100_01_011, requires = RV64)]
    pub type AmomaxDRl = Row<Amo>;

    /// Keeps the signed maximum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomax.d.aqrl", opcode = 0b10100_11_011, requires = RV64)]
    pub type AmomaxDAqrl = Row<Amo>;

    /// Keeps the unsigned minimum in a doubleword of memory.
    #[instruction(name = "amominu.d", opcode = 0b11000_00_011, requires = RV64)]
    pub type AmominuD = Row<Amo>;

    /// Keeps the unsigned minimum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amominu.d.aq", opcode = 0b11000_10_011, requires = RV64)]
    pub type AmominuDAq = Row<Amo>;

    /// Keeps the unsigned minimum in a doubleword of memory, with release ordering.
    #[instruction(name = "amominu.d.rl", opcode = 0b11000_01_011, requires = RV64)]
    pub type AmominuDRl = Row<Amo>;

    /// Keeps the unsigned minimum in a doubleword of memory, with both orderings.
    #[instruction(name = "amominu.d.aqrl", opcode = 0b11000_11_011, requires = RV64)]
    pub type AmominuDAqrl = Row<Amo>;

    /// Keeps the unsigned maximum in a doubleword of memory.
    #[instruction(name = "amomaxu.d", opcode = 0b11100_00_011, requires = RV64)]
    pub type AmomaxuD = Row<Amo>;

    /// Keeps the unsigned maximum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomaxu.d.aq", opcode = 0b11100_10_011, requires = RV64)]
    pub type AmomaxuDAq = Row<Amo>;

    /// Keeps the unsigned maximum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomaxu.d.rl", opcode = 0b11100_01_011, requires = RV64)]
    pub type AmomaxuDRl = Row<Amo>;

    /// Keeps the unsigned maximum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomaxu.d.aqrl", opcode = 0b11100_11_011, requires = RV64)]
    pub type AmomaxuDAqrl = Row<Amo>;
}
