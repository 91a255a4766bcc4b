//! Zcd: compressed double-precision loads and stores, which C with D has.

use crate::feature::{C, D, ZCD};
use crate::format::{CLoadDouble, CLoadDoubleSp, CStoreDouble, CStoreDoubleSp};
use crate::precision::DOUBLE;
use crate::reg::Fpr;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCD | C & D, properties(DOUBLE));

    /// Loads a double-precision number.
    #[instruction(name = "c.fld", opcode = 0b001)]
    pub type CFld = Row<CLoadDouble<Fpr>>;

    /// Loads a double-precision number from the stack.
    #[instruction(name = "c.fldsp", opcode = 0b001)]
    pub type CFldsp = Row<CLoadDoubleSp<Fpr>>;

    /// Stores a double-precision number.
    #[instruction(name = "c.fsd", opcode = 0b101)]
    pub type CFsd = Row<CStoreDouble<Fpr>>;

    /// Stores a double-precision number on the stack.
    #[instruction(name = "c.fsdsp", opcode = 0b101)]
    pub type CFsdsp = Row<CStoreDoubleSp<Fpr>>;
}
