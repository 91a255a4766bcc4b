//! Zabha: atomic operations on bytes and halfwords.

use crate::feature::ZABHA;
use crate::format::Amo;

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZABHA);

    /// Swaps a byte in memory.
    #[instruction(name = "amoswap.b", opcode = 0b00001_00_000)]
    pub struct AmoswapB(pub Amo);

    /// Swaps a byte in memory, with acquire ordering.
    #[instruction(name = "amoswap.b.aq", opcode = 0b00001_10_000)]
    pub struct AmoswapBAq(pub Amo);

    /// Swaps a byte in memory, with release ordering.
    #[instruction(name = "amoswap.b.rl", opcode = 0b00001_01_000)]
    pub struct AmoswapBRl(pub Amo);

    /// Swaps a byte in memory, with both orderings.
    #[instruction(name = "amoswap.b.aqrl", opcode = 0b00001_11_000)]
    pub struct AmoswapBAqrl(pub Amo);

    /// Adds to a byte in memory.
    #[instruction(name = "amoadd.b", opcode = 0b00000_00_000)]
    pub struct AmoaddB(pub Amo);

    /// Adds to a byte in memory, with acquire ordering.
    #[instruction(name = "amoadd.b.aq", opcode = 0b00000_10_000)]
    pub struct AmoaddBAq(pub Amo);

    /// Adds to a byte in memory, with release ordering.
    #[instruction(name = "amoadd.b.rl", opcode = 0b00000_01_000)]
    pub struct AmoaddBRl(pub Amo);

    /// Adds to a byte in memory, with both orderings.
    #[instruction(name = "amoadd.b.aqrl", opcode = 0b00000_11_000)]
    pub struct AmoaddBAqrl(pub Amo);

    /// Exclusive-ors into a byte in memory.
    #[instruction(name = "amoxor.b", opcode = 0b00100_00_000)]
    pub struct AmoxorB(pub Amo);

    /// Exclusive-ors into a byte in memory, with acquire ordering.
    #[instruction(name = "amoxor.b.aq", opcode = 0b00100_10_000)]
    pub struct AmoxorBAq(pub Amo);

    /// Exclusive-ors into a byte in memory, with release ordering.
    #[instruction(name = "amoxor.b.rl", opcode = 0b00100_01_000)]
    pub struct AmoxorBRl(pub Amo);

    /// Exclusive-ors into a byte in memory, with both orderings.
    #[instruction(name = "amoxor.b.aqrl", opcode = 0b00100_11_000)]
    pub struct AmoxorBAqrl(pub Amo);

    /// Ands into a byte in memory.
    #[instruction(name = "amoand.b", opcode = 0b01100_00_000)]
    pub struct AmoandB(pub Amo);

    /// Ands into a byte in memory, with acquire ordering.
    #[instruction(name = "amoand.b.aq", opcode = 0b01100_10_000)]
    pub struct AmoandBAq(pub Amo);

    /// Ands into a byte in memory, with release ordering.
    #[instruction(name = "amoand.b.rl", opcode = 0b01100_01_000)]
    pub struct AmoandBRl(pub Amo);

    /// Ands into a byte in memory, with both orderings.
    #[instruction(name = "amoand.b.aqrl", opcode = 0b01100_11_000)]
    pub struct AmoandBAqrl(pub Amo);

    /// Ors into a byte in memory.
    #[instruction(name = "amoor.b", opcode = 0b01000_00_000)]
    pub struct AmoorB(pub Amo);

    /// Ors into a byte in memory, with acquire ordering.
    #[instruction(name = "amoor.b.aq", opcode = 0b01000_10_000)]
    pub struct AmoorBAq(pub Amo);

    /// Ors into a byte in memory, with release ordering.
    #[instruction(name = "amoor.b.rl", opcode = 0b01000_01_000)]
    pub struct AmoorBRl(pub Amo);

    /// Ors into a byte in memory, with both orderings.
    #[instruction(name = "amoor.b.aqrl", opcode = 0b01000_11_000)]
    pub struct AmoorBAqrl(pub Amo);

    /// Keeps the signed minimum in a byte of memory.
    #[instruction(name = "amomin.b", opcode = 0b10000_00_000)]
    pub struct AmominB(pub Amo);

    /// Keeps the signed minimum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomin.b.aq", opcode = 0b10000_10_000)]
    pub struct AmominBAq(pub Amo);

    /// Keeps the signed minimum in a byte of memory, with release ordering.
    #[instruction(name = "amomin.b.rl", opcode = 0b10000_01_000)]
    pub struct AmominBRl(pub Amo);

    /// Keeps the signed minimum in a byte of memory, with both orderings.
    #[instruction(name = "amomin.b.aqrl", opcode = 0b10000_11_000)]
    pub struct AmominBAqrl(pub Amo);

    /// Keeps the signed maximum in a byte of memory.
    #[instruction(name = "amomax.b", opcode = 0b10100_00_000)]
    pub struct AmomaxB(pub Amo);

    /// Keeps the signed maximum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomax.b.aq", opcode = 0b10100_10_000)]
    pub struct AmomaxBAq(pub Amo);

    /// Keeps the signed maximum in a byte of memory, with release ordering.
    #[instruction(name = "amomax.b.rl", opcode = 0b10100_01_000)]
    pub struct AmomaxBRl(pub Amo);

    /// Keeps the signed maximum in a byte of memory, with both orderings.
    #[instruction(name = "amomax.b.aqrl", opcode = 0b10100_11_000)]
    pub struct AmomaxBAqrl(pub Amo);

    /// Keeps the unsigned minimum in a byte of memory.
    #[instruction(name = "amominu.b", opcode = 0b11000_00_000)]
    pub struct AmominuB(pub Amo);

    /// Keeps the unsigned minimum in a byte of memory, with acquire ordering.
    #[instruction(name = "amominu.b.aq", opcode = 0b11000_10_000)]
    pub struct AmominuBAq(pub Amo);

    /// Keeps the unsigned minimum in a byte of memory, with release ordering.
    #[instruction(name = "amominu.b.rl", opcode = 0b11000_01_000)]
    pub struct AmominuBRl(pub Amo);

    /// Keeps the unsigned minimum in a byte of memory, with both orderings.
    #[instruction(name = "amominu.b.aqrl", opcode = 0b11000_11_000)]
    pub struct AmominuBAqrl(pub Amo);

    /// Keeps the unsigned maximum in a byte of memory.
    #[instruction(name = "amomaxu.b", opcode = 0b11100_00_000)]
    pub struct AmomaxuB(pub Amo);

    /// Keeps the unsigned maximum in a byte of memory, with acquire ordering.
    #[instruction(name = "amomaxu.b.aq", opcode = 0b11100_10_000)]
    pub struct AmomaxuBAq(pub Amo);

    /// Keeps the unsigned maximum in a byte of memory, with release ordering.
    #[instruction(name = "amomaxu.b.rl", opcode = 0b11100_01_000)]
    pub struct AmomaxuBRl(pub Amo);

    /// Keeps the unsigned maximum in a byte of memory, with both orderings.
    #[instruction(name = "amomaxu.b.aqrl", opcode = 0b11100_11_000)]
    pub struct AmomaxuBAqrl(pub Amo);

    /// Swaps a halfword in memory.
    #[instruction(name = "amoswap.h", opcode = 0b00001_00_001)]
    pub struct AmoswapH(pub Amo);

    /// Swaps a halfword in memory, with acquire ordering.
    #[instruction(name = "amoswap.h.aq", opcode = 0b00001_10_001)]
    pub struct AmoswapHAq(pub Amo);

    /// Swaps a halfword in memory, with release ordering.
    #[instruction(name = "amoswap.h.rl", opcode = 0b00001_01_001)]
    pub struct AmoswapHRl(pub Amo);

    /// Swaps a halfword in memory, with both orderings.
    #[instruction(name = "amoswap.h.aqrl", opcode = 0b00001_11_001)]
    pub struct AmoswapHAqrl(pub Amo);

    /// Adds to a halfword in memory.
    #[instruction(name = "amoadd.h", opcode = 0b00000_00_001)]
    pub struct AmoaddH(pub Amo);

    /// Adds to a halfword in memory, with acquire ordering.
    #[instruction(name = "amoadd.h.aq", opcode = 0b00000_10_001)]
    pub struct AmoaddHAq(pub Amo);

    /// Adds to a halfword in memory, with release ordering.
    #[instruction(name = "amoadd.h.rl", opcode = 0b00000_01_001)]
    pub struct AmoaddHRl(pub Amo);

    /// Adds to a halfword in memory, with both orderings.
    #[instruction(name = "amoadd.h.aqrl", opcode = 0b00000_11_001)]
    pub struct AmoaddHAqrl(pub Amo);

    /// Exclusive-ors into a halfword in memory.
    #[instruction(name = "amoxor.h", opcode = 0b00100_00_001)]
    pub struct AmoxorH(pub Amo);

    /// Exclusive-ors into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoxor.h.aq", opcode = 0b00100_10_001)]
    pub struct AmoxorHAq(pub Amo);

    /// Exclusive-ors into a halfword in memory, with release ordering.
    #[instruction(name = "amoxor.h.rl", opcode = 0b00100_01_001)]
    pub struct AmoxorHRl(pub Amo);

    /// Exclusive-ors into a halfword in memory, with both orderings.
    #[instruction(name = "amoxor.h.aqrl", opcode = 0b00100_11_001)]
    pub struct AmoxorHAqrl(pub Amo);

    /// Ands into a halfword in memory.
    #[instruction(name = "amoand.h", opcode = 0b01100_00_001)]
    pub struct AmoandH(pub Amo);

    /// Ands into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoand.h.aq", opcode = 0b01100_10_001)]
    pub struct AmoandHAq(pub Amo);

    /// Ands into a halfword in memory, with release ordering.
    #[instruction(name = "amoand.h.rl", opcode = 0b01100_01_001)]
    pub struct AmoandHRl(pub Amo);

    /// Ands into a halfword in memory, with both orderings.
    #[instruction(name = "amoand.h.aqrl", opcode = 0b01100_11_001)]
    pub struct AmoandHAqrl(pub Amo);

    /// Ors into a halfword in memory.
    #[instruction(name = "amoor.h", opcode = 0b01000_00_001)]
    pub struct AmoorH(pub Amo);

    /// Ors into a halfword in memory, with acquire ordering.
    #[instruction(name = "amoor.h.aq", opcode = 0b01000_10_001)]
    pub struct AmoorHAq(pub Amo);

    /// Ors into a halfword in memory, with release ordering.
    #[instruction(name = "amoor.h.rl", opcode = 0b01000_01_001)]
    pub struct AmoorHRl(pub Amo);

    /// Ors into a halfword in memory, with both orderings.
    #[instruction(name = "amoor.h.aqrl", opcode = 0b01000_11_001)]
    pub struct AmoorHAqrl(pub Amo);

    /// Keeps the signed minimum in a halfword of memory.
    #[instruction(name = "amomin.h", opcode = 0b10000_00_001)]
    pub struct AmominH(pub Amo);

    /// Keeps the signed minimum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomin.h.aq", opcode = 0b10000_10_001)]
    pub struct AmominHAq(pub Amo);

    /// Keeps the signed minimum in a halfword of memory, with release ordering.
    #[instruction(name = "amomin.h.rl", opcode = 0b10000_01_001)]
    pub struct AmominHRl(pub Amo);

    /// Keeps the signed minimum in a halfword of memory, with both orderings.
    #[instruction(name = "amomin.h.aqrl", opcode = 0b10000_11_001)]
    pub struct AmominHAqrl(pub Amo);

    /// Keeps the signed maximum in a halfword of memory.
    #[instruction(name = "amomax.h", opcode = 0b10100_00_001)]
    pub struct AmomaxH(pub Amo);

    /// Keeps the signed maximum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomax.h.aq", opcode = 0b10100_10_001)]
    pub struct AmomaxHAq(pub Amo);

    /// Keeps the signed maximum in a halfword of memory, with release ordering.
    #[instruction(name = "amomax.h.rl", opcode = 0b10100_01_001)]
    pub struct AmomaxHRl(pub Amo);

    /// Keeps the signed maximum in a halfword of memory, with both orderings.
    #[instruction(name = "amomax.h.aqrl", opcode = 0b10100_11_001)]
    pub struct AmomaxHAqrl(pub Amo);

    /// Keeps the unsigned minimum in a halfword of memory.
    #[instruction(name = "amominu.h", opcode = 0b11000_00_001)]
    pub struct AmominuH(pub Amo);

    /// Keeps the unsigned minimum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amominu.h.aq", opcode = 0b11000_10_001)]
    pub struct AmominuHAq(pub Amo);

    /// Keeps the unsigned minimum in a halfword of memory, with release ordering.
    #[instruction(name = "amominu.h.rl", opcode = 0b11000_01_001)]
    pub struct AmominuHRl(pub Amo);

    /// Keeps the unsigned minimum in a halfword of memory, with both orderings.
    #[instruction(name = "amominu.h.aqrl", opcode = 0b11000_11_001)]
    pub struct AmominuHAqrl(pub Amo);

    /// Keeps the unsigned maximum in a halfword of memory.
    #[instruction(name = "amomaxu.h", opcode = 0b11100_00_001)]
    pub struct AmomaxuH(pub Amo);

    /// Keeps the unsigned maximum in a halfword of memory, with acquire ordering.
    #[instruction(name = "amomaxu.h.aq", opcode = 0b11100_10_001)]
    pub struct AmomaxuHAq(pub Amo);

    /// Keeps the unsigned maximum in a halfword of memory, with release ordering.
    #[instruction(name = "amomaxu.h.rl", opcode = 0b11100_01_001)]
    pub struct AmomaxuHRl(pub Amo);

    /// Keeps the unsigned maximum in a halfword of memory, with both orderings.
    #[instruction(name = "amomaxu.h.aqrl", opcode = 0b11100_11_001)]
    pub struct AmomaxuHAqrl(pub Amo);
}
