//! Zaamo, half of A: atomic operations on words and doublewords.

use crate::feature::{RV64, ZAAMO};
use crate::format::Amo;

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZAAMO);

    /// Swaps a word in memory.
    #[instruction(name = "amoswap.w", opcode = 0b00001_00_010)]
    pub struct AmoswapW(pub Amo);

    /// Swaps a word in memory, with acquire ordering.
    #[instruction(name = "amoswap.w.aq", opcode = 0b00001_10_010)]
    pub struct AmoswapWAq(pub Amo);

    /// Swaps a word in memory, with release ordering.
    #[instruction(name = "amoswap.w.rl", opcode = 0b00001_01_010)]
    pub struct AmoswapWRl(pub Amo);

    /// Swaps a word in memory, with both orderings.
    #[instruction(name = "amoswap.w.aqrl", opcode = 0b00001_11_010)]
    pub struct AmoswapWAqrl(pub Amo);

    /// Adds to a word in memory.
    #[instruction(name = "amoadd.w", opcode = 0b00000_00_010)]
    pub struct AmoaddW(pub Amo);

    /// Adds to a word in memory, with acquire ordering.
    #[instruction(name = "amoadd.w.aq", opcode = 0b00000_10_010)]
    pub struct AmoaddWAq(pub Amo);

    /// Adds to a word in memory, with release ordering.
    #[instruction(name = "amoadd.w.rl", opcode = 0b00000_01_010)]
    pub struct AmoaddWRl(pub Amo);

    /// Adds to a word in memory, with both orderings.
    #[instruction(name = "amoadd.w.aqrl", opcode = 0b00000_11_010)]
    pub struct AmoaddWAqrl(pub Amo);

    /// Exclusive-ors into a word in memory.
    #[instruction(name = "amoxor.w", opcode = 0b00100_00_010)]
    pub struct AmoxorW(pub Amo);

    /// Exclusive-ors into a word in memory, with acquire ordering.
    #[instruction(name = "amoxor.w.aq", opcode = 0b00100_10_010)]
    pub struct AmoxorWAq(pub Amo);

    /// Exclusive-ors into a word in memory, with release ordering.
    #[instruction(name = "amoxor.w.rl", opcode = 0b00100_01_010)]
    pub struct AmoxorWRl(pub Amo);

    /// Exclusive-ors into a word in memory, with both orderings.
    #[instruction(name = "amoxor.w.aqrl", opcode = 0b00100_11_010)]
    pub struct AmoxorWAqrl(pub Amo);

    /// Ands into a word in memory.
    #[instruction(name = "amoand.w", opcode = 0b01100_00_010)]
    pub struct AmoandW(pub Amo);

    /// Ands into a word in memory, with acquire ordering.
    #[instruction(name = "amoand.w.aq", opcode = 0b01100_10_010)]
    pub struct AmoandWAq(pub Amo);

    /// Ands into a word in memory, with release ordering.
    #[instruction(name = "amoand.w.rl", opcode = 0b01100_01_010)]
    pub struct AmoandWRl(pub Amo);

    /// Ands into a word in memory, with both orderings.
    #[instruction(name = "amoand.w.aqrl", opcode = 0b01100_11_010)]
    pub struct AmoandWAqrl(pub Amo);

    /// Ors into a word in memory.
    #[instruction(name = "amoor.w", opcode = 0b01000_00_010)]
    pub struct AmoorW(pub Amo);

    /// Ors into a word in memory, with acquire ordering.
    #[instruction(name = "amoor.w.aq", opcode = 0b01000_10_010)]
    pub struct AmoorWAq(pub Amo);

    /// Ors into a word in memory, with release ordering.
    #[instruction(name = "amoor.w.rl", opcode = 0b01000_01_010)]
    pub struct AmoorWRl(pub Amo);

    /// Ors into a word in memory, with both orderings.
    #[instruction(name = "amoor.w.aqrl", opcode = 0b01000_11_010)]
    pub struct AmoorWAqrl(pub Amo);

    /// Keeps the signed minimum in a word of memory.
    #[instruction(name = "amomin.w", opcode = 0b10000_00_010)]
    pub struct AmominW(pub Amo);

    /// Keeps the signed minimum in a word of memory, with acquire ordering.
    #[instruction(name = "amomin.w.aq", opcode = 0b10000_10_010)]
    pub struct AmominWAq(pub Amo);

    /// Keeps the signed minimum in a word of memory, with release ordering.
    #[instruction(name = "amomin.w.rl", opcode = 0b10000_01_010)]
    pub struct AmominWRl(pub Amo);

    /// Keeps the signed minimum in a word of memory, with both orderings.
    #[instruction(name = "amomin.w.aqrl", opcode = 0b10000_11_010)]
    pub struct AmominWAqrl(pub Amo);

    /// Keeps the signed maximum in a word of memory.
    #[instruction(name = "amomax.w", opcode = 0b10100_00_010)]
    pub struct AmomaxW(pub Amo);

    /// Keeps the signed maximum in a word of memory, with acquire ordering.
    #[instruction(name = "amomax.w.aq", opcode = 0b10100_10_010)]
    pub struct AmomaxWAq(pub Amo);

    /// Keeps the signed maximum in a word of memory, with release ordering.
    #[instruction(name = "amomax.w.rl", opcode = 0b10100_01_010)]
    pub struct AmomaxWRl(pub Amo);

    /// Keeps the signed maximum in a word of memory, with both orderings.
    #[instruction(name = "amomax.w.aqrl", opcode = 0b10100_11_010)]
    pub struct AmomaxWAqrl(pub Amo);

    /// Keeps the unsigned minimum in a word of memory.
    #[instruction(name = "amominu.w", opcode = 0b11000_00_010)]
    pub struct AmominuW(pub Amo);

    /// Keeps the unsigned minimum in a word of memory, with acquire ordering.
    #[instruction(name = "amominu.w.aq", opcode = 0b11000_10_010)]
    pub struct AmominuWAq(pub Amo);

    /// Keeps the unsigned minimum in a word of memory, with release ordering.
    #[instruction(name = "amominu.w.rl", opcode = 0b11000_01_010)]
    pub struct AmominuWRl(pub Amo);

    /// Keeps the unsigned minimum in a word of memory, with both orderings.
    #[instruction(name = "amominu.w.aqrl", opcode = 0b11000_11_010)]
    pub struct AmominuWAqrl(pub Amo);

    /// Keeps the unsigned maximum in a word of memory.
    #[instruction(name = "amomaxu.w", opcode = 0b11100_00_010)]
    pub struct AmomaxuW(pub Amo);

    /// Keeps the unsigned maximum in a word of memory, with acquire ordering.
    #[instruction(name = "amomaxu.w.aq", opcode = 0b11100_10_010)]
    pub struct AmomaxuWAq(pub Amo);

    /// Keeps the unsigned maximum in a word of memory, with release ordering.
    #[instruction(name = "amomaxu.w.rl", opcode = 0b11100_01_010)]
    pub struct AmomaxuWRl(pub Amo);

    /// Keeps the unsigned maximum in a word of memory, with both orderings.
    #[instruction(name = "amomaxu.w.aqrl", opcode = 0b11100_11_010)]
    pub struct AmomaxuWAqrl(pub Amo);

    /// Swaps a doubleword in memory.
    #[instruction(name = "amoswap.d", opcode = 0b00001_00_011, requires = RV64)]
    pub struct AmoswapD(pub Amo);

    /// Swaps a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoswap.d.aq", opcode = 0b00001_10_011, requires = RV64)]
    pub struct AmoswapDAq(pub Amo);

    /// Swaps a doubleword in memory, with release ordering.
    #[instruction(name = "amoswap.d.rl", opcode = 0b00001_01_011, requires = RV64)]
    pub struct AmoswapDRl(pub Amo);

    /// Swaps a doubleword in memory, with both orderings.
    #[instruction(name = "amoswap.d.aqrl", opcode = 0b00001_11_011, requires = RV64)]
    pub struct AmoswapDAqrl(pub Amo);

    /// Adds to a doubleword in memory.
    #[instruction(name = "amoadd.d", opcode = 0b00000_00_011, requires = RV64)]
    pub struct AmoaddD(pub Amo);

    /// Adds to a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoadd.d.aq", opcode = 0b00000_10_011, requires = RV64)]
    pub struct AmoaddDAq(pub Amo);

    /// Adds to a doubleword in memory, with release ordering.
    #[instruction(name = "amoadd.d.rl", opcode = 0b00000_01_011, requires = RV64)]
    pub struct AmoaddDRl(pub Amo);

    /// Adds to a doubleword in memory, with both orderings.
    #[instruction(name = "amoadd.d.aqrl", opcode = 0b00000_11_011, requires = RV64)]
    pub struct AmoaddDAqrl(pub Amo);

    /// Exclusive-ors into a doubleword in memory.
    #[instruction(name = "amoxor.d", opcode = 0b00100_00_011, requires = RV64)]
    pub struct AmoxorD(pub Amo);

    /// Exclusive-ors into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoxor.d.aq", opcode = 0b00100_10_011, requires = RV64)]
    pub struct AmoxorDAq(pub Amo);

    /// Exclusive-ors into a doubleword in memory, with release ordering.
    #[instruction(name = "amoxor.d.rl", opcode = 0b00100_01_011, requires = RV64)]
    pub struct AmoxorDRl(pub Amo);

    /// Exclusive-ors into a doubleword in memory, with both orderings.
    #[instruction(name = "amoxor.d.aqrl", opcode = 0b00100_11_011, requires = RV64)]
    pub struct AmoxorDAqrl(pub Amo);

    /// Ands into a doubleword in memory.
    #[instruction(name = "amoand.d", opcode = 0b01100_00_011, requires = RV64)]
    pub struct AmoandD(pub Amo);

    /// Ands into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoand.d.aq", opcode = 0b01100_10_011, requires = RV64)]
    pub struct AmoandDAq(pub Amo);

    /// Ands into a doubleword in memory, with release ordering.
    #[instruction(name = "amoand.d.rl", opcode = 0b01100_01_011, requires = RV64)]
    pub struct AmoandDRl(pub Amo);

    /// Ands into a doubleword in memory, with both orderings.
    #[instruction(name = "amoand.d.aqrl", opcode = 0b01100_11_011, requires = RV64)]
    pub struct AmoandDAqrl(pub Amo);

    /// Ors into a doubleword in memory.
    #[instruction(name = "amoor.d", opcode = 0b01000_00_011, requires = RV64)]
    pub struct AmoorD(pub Amo);

    /// Ors into a doubleword in memory, with acquire ordering.
    #[instruction(name = "amoor.d.aq", opcode = 0b01000_10_011, requires = RV64)]
    pub struct AmoorDAq(pub Amo);

    /// Ors into a doubleword in memory, with release ordering.
    #[instruction(name = "amoor.d.rl", opcode = 0b01000_01_011, requires = RV64)]
    pub struct AmoorDRl(pub Amo);

    /// Ors into a doubleword in memory, with both orderings.
    #[instruction(name = "amoor.d.aqrl", opcode = 0b01000_11_011, requires = RV64)]
    pub struct AmoorDAqrl(pub Amo);

    /// Keeps the signed minimum in a doubleword of memory.
    #[instruction(name = "amomin.d", opcode = 0b10000_00_011, requires = RV64)]
    pub struct AmominD(pub Amo);

    /// Keeps the signed minimum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomin.d.aq", opcode = 0b10000_10_011, requires = RV64)]
    pub struct AmominDAq(pub Amo);

    /// Keeps the signed minimum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomin.d.rl", opcode = 0b10000_01_011, requires = RV64)]
    pub struct AmominDRl(pub Amo);

    /// Keeps the signed minimum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomin.d.aqrl", opcode = 0b10000_11_011, requires = RV64)]
    pub struct AmominDAqrl(pub Amo);

    /// Keeps the signed maximum in a doubleword of memory.
    #[instruction(name = "amomax.d", opcode = 0b10100_00_011, requires = RV64)]
    pub struct AmomaxD(pub Amo);

    /// Keeps the signed maximum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomax.d.aq", opcode = 0b10100_10_011, requires = RV64)]
    pub struct AmomaxDAq(pub Amo);

    /// Keeps the signed maximum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomax.d.rl", opcode = 0b10100_01_011, requires = RV64)]
    pub struct AmomaxDRl(pub Amo);

    /// Keeps the signed maximum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomax.d.aqrl", opcode = 0b10100_11_011, requires = RV64)]
    pub struct AmomaxDAqrl(pub Amo);

    /// Keeps the unsigned minimum in a doubleword of memory.
    #[instruction(name = "amominu.d", opcode = 0b11000_00_011, requires = RV64)]
    pub struct AmominuD(pub Amo);

    /// Keeps the unsigned minimum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amominu.d.aq", opcode = 0b11000_10_011, requires = RV64)]
    pub struct AmominuDAq(pub Amo);

    /// Keeps the unsigned minimum in a doubleword of memory, with release ordering.
    #[instruction(name = "amominu.d.rl", opcode = 0b11000_01_011, requires = RV64)]
    pub struct AmominuDRl(pub Amo);

    /// Keeps the unsigned minimum in a doubleword of memory, with both orderings.
    #[instruction(name = "amominu.d.aqrl", opcode = 0b11000_11_011, requires = RV64)]
    pub struct AmominuDAqrl(pub Amo);

    /// Keeps the unsigned maximum in a doubleword of memory.
    #[instruction(name = "amomaxu.d", opcode = 0b11100_00_011, requires = RV64)]
    pub struct AmomaxuD(pub Amo);

    /// Keeps the unsigned maximum in a doubleword of memory, with acquire ordering.
    #[instruction(name = "amomaxu.d.aq", opcode = 0b11100_10_011, requires = RV64)]
    pub struct AmomaxuDAq(pub Amo);

    /// Keeps the unsigned maximum in a doubleword of memory, with release ordering.
    #[instruction(name = "amomaxu.d.rl", opcode = 0b11100_01_011, requires = RV64)]
    pub struct AmomaxuDRl(pub Amo);

    /// Keeps the unsigned maximum in a doubleword of memory, with both orderings.
    #[instruction(name = "amomaxu.d.aqrl", opcode = 0b11100_11_011, requires = RV64)]
    pub struct AmomaxuDAqrl(pub Amo);
}
