//! Zbc and Zbkc: carry-less multiplication.

use base::feature::{ZBC, ZBKC};
use scalar::format::RType;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// The low half of a carry-less product.
    #[instruction(name = "clmul", opcode = 0b0000101_001_0110011, requires = ZBC | ZBKC)]
    pub type Clmul = Row<RType>;

    /// The high half of a carry-less product.
    #[instruction(name = "clmulh", opcode = 0b0000101_011_0110011, requires = ZBC | ZBKC)]
    pub type Clmulh = Row<RType>;

    /// The carry-less product of the reversed inputs, reversed.
    #[instruction(name = "clmulr", opcode = 0b0000101_010_0110011, requires = ZBC)]
    pub type Clmulr = Row<RType>;
}
