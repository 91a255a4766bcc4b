//! Zicond: conditional zeroing.

use base::feature::ZICOND;
use scalar::format::RType;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZICOND);

    /// Gives 0 if the second input is 0, and else the first.
    #[instruction(name = "czero.eqz", opcode = 0b0000111_101_0110011)]
    pub type CzeroEqz = Row<RType>;

    /// Gives 0 if the second input is not 0, and else the first.
    #[instruction(name = "czero.nez", opcode = 0b0000111_111_0110011)]
    pub type CzeroNez = Row<RType>;
}
