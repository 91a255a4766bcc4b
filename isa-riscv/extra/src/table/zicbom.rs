//! Zicbom: managing cache blocks.

use base::feature::ZICBOM;
use scalar::format::CacheBlock;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZICBOM);

    /// Writes a block back.
    #[instruction(name = "cbo.clean", opcode = 0b000000000001)]
    pub type CboClean = Row<CacheBlock>;

    /// Writes a block back, and drops it.
    #[instruction(name = "cbo.flush", opcode = 0b000000000010)]
    pub type CboFlush = Row<CacheBlock>;

    /// Drops a block.
    #[instruction(name = "cbo.inval", opcode = 0b000000000000)]
    pub type CboInval = Row<CacheBlock>;
}
