//! Zicboz: zeroing cache blocks.

use base::feature::ZICBOZ;
use scalar::format::CacheBlock;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZICBOZ);

    /// Stores zeros to a block.
    #[instruction(name = "cbo.zero", opcode = 0b000000000100)]
    pub type CboZero = Row<CacheBlock>;
}
