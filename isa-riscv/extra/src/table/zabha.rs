//! Zabha: atomic operations on bytes and halfwords.

use base::feature::ZABHA;
use scalar::format::Amo;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZABHA);

    /// Swaps a byte in memory.
    #[instruction(name = "amoswap.b", opcode = 0b00001_00_000)]
    pub type AmoswapB = Row<Amo>;

    /// Swaps a byte in memory, with acquire ordering.
    #[instruction(name = "amoswap.b.aq", opcode = 0b00001_10_000)]
    pub type AmoswapBAq = Row<Amo>;

    /// Swaps a byte in memory, with release ordering.
    #[instruction(name = "amoswap.b.rl", opcode = 0b00001_01_000)]
    pub type AmoswapBRl = Row<Amo>;

    /// Swaps a byte in memory, with both orderings.
    #[instruction(name = "amoswap.b.aqrl", opcode = 0b00001_11_000)]
    pub type AmoswapBAqrl = Row<Amo>;

    /// Adds to a byte in memory.
    #[instruction(name = "amoadd.b", opcode = 0b00000_00_000)]
    pub type AmoaddB = Row<Amo>;

    /// Adds to a byte in memory, with acquire ordering.
    #[instruction(name = "amoadd.b.aq", opcode = 0b00000_10_000)]
    pub type AmoaddBAq = Row<Amo>;

    /// Adds to a byte in memory, with release ordering.
    #[instruction(name = "amoadd.b.rl", opcode = 0b00000_01_000)]
    pub type AmoaddBRl = Row<Amo>;

    /// Adds to a byte in memory, with both orderings.
    #[instruction(name = "amoadd.b.aqrl", opcode = 0b00000_11_000)]
    pub type AmoaddBAqrl = Row<Amo>;

    /// Exclusive-ors into a byte in memory.
    #[instruction(name = "amoxor.b", opcode = 0b00100_00_000)]
    pub type AmoxorB = Row<Amo>;

    /// Exclusive-ors into a byte in memory, with acquire ordering.
    #[instruction(name = "amoxor.b.aq", opcode = 0b00100_10_000)]
    pub type AmoxorBAq = Row<Amo>;

    /// Exclusive-ors into a byte in memory, with release ordering.
    #[instruction(name = "amoxor.b.rl", opcode = 0b00100_01_000)]
    pub type AmoxorBRl = Row<Amo>;

    /// Exclusive-ors into a byte in memory, with both orderings.
    #[instruction(name = "amoxor.b.aqrl", opcode = 0b00100_11_000)]
    pub type AmoxorBAqrl = Row<Amo>;

    /// Ands into a byte in memory.
    #[instruction(name = "amoand.b", opcode = 0b01100_00_000)]
    pub type AmoandB = Row<Amo>;

    /// Ands into a byte in memory, with acquire ordering.
    #[instruction(name = "amoand.b.aq", opcode = 0b01100_10_000)]
    pub type AmoandBAq = Row<Amo>;

    /// Ands into a byte in memory, with release ordering.
    #[instruction(name = "amoand.b.rl", opcode = 0b01100_01_000)]
    pub type AmoandBRl = Row<Amo>;

    /// Ands into a byte in memory, with both orderings.
    #[instruction(name = "amoand.b.aqrl", opcode = 0b01100_11_000)]
    pub type AmoandBAqrl = Row<Amo>;

    /// Ors into a byte in memory.
    #[instruction(name = "amoor.b", opcode = 0b01000_00_000)]
    pub type AmoorB = Row<Amo>;

    /// Ors into a byte in memory, with acquire ordering.
    #[instruction(name = "amoor.b.aq", opcode = 0b01000_10_000)]
    pub type AmoorBAq = Row<Amo>;

    /// Ors into a byte in memory, with release ordering.
    #[instruction(name = "amoor.b.rl", opcode = 0b01000_01_000)]
    pub type AmoorBRl = Row<Amo>;

    /// Ors into a byte in memory, with both orderings.
    #[instruction(name = "amoor.b.aqrl", opcode = 0b01000_11_000)]
    pub type AmoorBAqrl = Row<Amo>;

    /// Keeps the signed minimum in a byte of memory.
    #[instruction(name = "amomin.b", opcode = 0b10000_00_000)]
    pub type AmominB = Row<Amo>;

    /// Keeps the signed minimum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomin.b.aq", opcode = 0b10000_10_000)]
    pub type AmominBAq = Row<Amo>;

    /// Keeps the signed minimum in a byte of memory, with release ordering.
    #[instruction(name = "amomin.b.rl", opcode = 0b10000_01_000)]
    pub type AmominBRl = Row<Amo>;

    /// Keeps the signed minimum in a byte of memory, with both orderings.
    #[instruction(name = "amomin.b.aqrl", opcode = 0b10000_11_000)]
    pub type AmominBAqrl = Row<Amo>;

    /// Keeps the signed maximum in a byte of memory.
    #[instruction(name = "amomax.b", opcode = 0b10100_00_000)]
    pub type AmomaxB = Row<Amo>;

    /// Keeps the signed maximum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomax.b.aq", opcode = 0b10100_10_000)]
    pub type AmomaxBAq = Row<Amo>;

    /// Keeps the signed maximum in a byte of memory, with release ordering.
    #[instruction(name = "amomax.b.rl", opcode = 0b10100_01_000)]
    pub type AmomaxBRl = Row<Amo>;

    /// Keeps the signed maximum in a byte of memory, with both orderings.
    #[instruction(name = "amomax.b.aqrl", opcode = 0b10100_11_000)]
    pub type AmomaxBAqrl = Row<Amo>;

    /// Keeps the unsigned minimum in a byte of memory.
    #[instruction(name = "amominu.b", opcode = 0b11000_00_000)]
    pub type AmominuB = Row<Amo>;

    /// Keeps the unsigned minimum in a byte of memory, with acquire ordering.
    #[instruction(name = "amominu.b.aq", opcode = 0b11000_10_000)]
    pub type AmominuBAq = Row<Amo>;

    /// Keeps the unsigned minimum in a byte of memory, with release ordering.
    #[instruction(name = "amominu.b.rl", opcode = 0b11000_01_000)]
    pub type AmominuBRl = Row<Amo>;

    /// Keeps the unsigned minimum in a byte of memory, with both orderings.
    #[instruction(name = "amominu.b.aqrl", opcode = 0b11000_11_000)]
    pub type AmominuBAqrl = Row<Amo>;

    /// Keeps the unsigned maximum in a byte of memory.
    #[instruction(name = "amomaxu.b", opcode = 0b11100_00_000)]
    pub type AmomaxuB = Row<Amo>;

    /// Keeps the unsigned maximum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomaxu.b.aq", opcode = 0b11100_10_000)]
    pub type AmomaxuBAq = Row<Amo>;

    /// Keeps the unsigned maximum in a byte of memory, with release ordering.
    #[instruction(name = "amomaxu.b.rl", opcode = 0b11100_01_000)]
    pub type AmomaxuBRl = Row<Amo>;

    /// Keeps the unsigned maximum in a byte of memory, with both orderings.
    #[instruction(name = "amomaxu.b.aqrl", opcode = 0b11100_11_000)]
    pub type AmomaxuBAqrl = Row<Amo>;

    /// Swaps a halfword in memory.
    #[instruction(name = "amoswap.h", opcode = 0b00001_00_001)]
    pub type AmoswapH = Row<Amo>;

    /// Swaps a halfword in memory, with acquire ordering.
    #[instruction(name = "amoswap.h.aq", opcode = 0b00001_10_001)]
    pub type AmoswapHAq = Row<Amo>;

    /// Swaps a halfword in memory, with release ordering.
    #[instruction(name = "amoswap.h.rl", opcode = 0b00001_01_001)]
    pub type AmoswapHRl = Row<Amo>;

    /// Swaps a halfword in memory, with both orderings.
    #[instruction(name = "amoswap.h.aqrl", opcode = 0b00001_11_001)]
    pub type AmoswapHAqrl = Row<Amo>;

    /// Adds to a halfword in memory.
    #[instruction(name = "amoadd.h", opcode = 0b00000_00_001)]
    pub type AmoaddH = Row<Amo>;

    /// Adds to a halfword in memory, with acquire ordering.
    #[instruction(name = "amoadd.h.aq", opcode = 0b00000_10_001)]
    pub type AmoaddHAq = Row<Amo>;

    /// Adds to a halfword in memory, with release ordering.
    #[instruction(name = "amoadd.h.rl", opcode = 0b00000_01_001)]
    pub type AmoaddHRl = Row<Amo>;

    /// Adds to a halfword in memory, with both orderings.
    #[instruction(name = "amoadd.h.aqrl", opcode = 0b00000_11_001)]
    pub type AmoaddHAqrl = Row<Amo>;

    /// Exclusive-ors into a halfword in memory.
    #[instruction(name = "amoxor.h", opcode = 0b00100_00_001)]
    pub type AmoxorH = Row<Amo>;

    /// Exclusive-ors into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoxor.h.aq", opcode = 0b00100_10_001)]
    pub type AmoxorHAq = Row<Amo>;

    /// Exclusive-ors into a halfword in memory, with release ordering.
    #[instruction(name = "amoxor.h.rl", opcode = 0b00100_01_001)]
    pub type AmoxorHRl = Row<Amo>;

    /// Exclusive-ors into a halfword in memory, with both orderings.
    #[instruction(name = "amoxor.h.aqrl", opcode = 0b00100_11_001)]
    pub type AmoxorHAqrl = Row<Amo>;

    /// Ands into a halfword in memory.
    #[instruction(name = "amoand.h", opcode = 0b01100_00_001)]
    pub type AmoandH = Row<Amo>;

    /// Ands into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoand.h.aq", opcode = 0b01100_10_001)]
    pub type AmoandHAq = Row<Amo>;

    /// Ands into a halfword in memory, with release ordering.
    #[instruction(name = "amoand.h.rl", opcode = 0b01100_01_001)]
    pub type AmoandHRl = Row<Amo>;

    /// Ands into a halfword in memory, with both orderings.
    #[instruction(name = "amoand.h.aqrl", opcode = 0b01100_11_001)]
    pub type AmoandHAqrl = Row<Amo>;

    /// Ors into a halfword in memory.
    #[instruction(name = "amoor.h", opcode = 0b01000_00_001)]
    pub type AmoorH = Row<Amo>;

    /// Ors into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoor.h.aq", opcode = 0b01000_10_001)]
    pub type AmoorHAq = Row<Amo>;

    /// Ors into a halfword in memory, with release ordering.
    #[instruction(name = "amoor.h.rl", opcode = 0b01000_01_001)]
    pub type AmoorHRl = Row<Amo>;

    /// Ors into a halfword in memory, with both orderings.
    #[instruction(name = "amoor.h.aqrl", opcode = 0b01000_11_001)]
    pub type AmoorHAqrl = Row<Amo>;

    /// Keeps the signed minimum in a halfword of memory.
    #[instruction(name = "amomin.h", opcode = 0b10000_00_001)]
    pub type AmominH = Row<Amo>;

    /// Keeps the signed minimum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomin.h.aq", opcode = 0b10000_10_001)]
    pub type AmominHAq = Row<Amo>;

    /// Keeps the signed minimum in a halfword of memory, with release ordering.
    #[instruction(name = "amomin.h.rl", opcode = 0b10000_01_001)]
    pub type AmominHRl = Row<Amo>;

    /// Keeps the signed minimum in a halfword of memory, with both orderings.
    #[instruction(name = "amomin.h.aqrl", opcode = 0b10000_11_001)]
    pub type AmominHAqrl = Row<Amo>;

    /// Keeps the signed maximum in a halfword of memory.
    #[instruction(name = "amomax.h", opcode = 0b10100_00_001)]
    pub type AmomaxH = Row<Amo>;

    /// Keeps the signed maximum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomax.h.aq", opcode = 0b10100_10_001)]
    pub type AmomaxHAq = Row<Amo>;

    /// Keeps the signed maximum in a halfword of memory, with release ordering.
    #[instruction(name = "amomax.h.rl", opcode = 0b10100_01_001)]
    pub type AmomaxHRl = Row<Amo>;

    /// Keeps the signed maximum in a halfword of memory, with both orderings.
    #[instruction(name = "amomax.h.aqrl", opcode = 0b10100_11_001)]
    pub type AmomaxHAqrl = Row<Amo>;

    /// Keeps the unsigned minimum in a halfword of memory.
    #[instruction(name = "amominu.h", opcode = 0b11000_00_001)]
    pub type AmominuH = Row<Amo>;

    /// Keeps the unsigned minimum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amominu.h.aq", opcode = 0b11000_10_001)]
    pub type AmominuHAq = Row<Amo>;

    /// Keeps the unsigned minimum in a halfword of memory, with release ordering.
    #[instruction(name = "amominu.h.rl", opcode = 0b11000_01_001)]
    pub type AmominuHRl = Row<Amo>;

    /// Keeps the unsigned minimum in a halfword of memory, with both orderings.
    #[instruction(name = "amominu.h.aqrl", opcode = 0b11000_11_001)]
    pub type AmominuHAqrl = Row<Amo>;

    /// Keeps the unsigned maximum in a halfword of memory.
    #[instruction(name = "amomaxu.h", opcode = 0b11100_00_001)]
    pub type AmomaxuH = Row<Amo>;

    /// Keeps the unsigned maximum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomaxu.h.aq", opcode = 0b11100_10_001)]
    pub type AmomaxuHAq = Row<Amo>;

    /// Keeps the unsigned maximum in a halfword of memory, with release ordering.
    #[instruction(name = "amomaxu.h.rl", opcode = 0b11100_01_001)]
    pub type AmomaxuHRl = Row<Amo>;

    /// Keeps the unsigned maximum in a halfword of memory, with both orderings.
    #[instruction(name = "amomaxu.h.aqrl", opcode = 0b11100_11_001)]
    pub type AmomaxuHAqrl = Row<Amo>;
}
