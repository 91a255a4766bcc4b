//! Zicbop: prefetch hints, in the encodings of `ori` to `zero`.

use base::feature::ZICBOP;
use base::table::Ori;
use scalar::format::Prefetch;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZICBOP, overrides(Ori));

    /// Hints that a block will be executed.
    #[instruction(name = "prefetch.i", opcode = 0b00000)]
    pub type PrefetchI = Row<Prefetch>;

    /// Hints that a block will be read.
    #[instruction(name = "prefetch.r", opcode = 0b00001)]
    pub type PrefetchR = Row<Prefetch>;

    /// Hints that a block will be written.
    #[instruction(name = "prefetch.w", opcode = 0b00011)]
    pub type PrefetchW = Row<Prefetch>;
}
