//! The loads and stores of F and D, which have compressed forms.

use crate::feature::{D, F};
use crate::format::{Load, Store};
use crate::precision::{DOUBLE, SINGLE};
use crate::reg::Fpr;

crate::instructions! {
    /// Those of F.
    pub static OF_F, each(requires = F, properties(SINGLE));

    /// Loads a single-precision number.
    #[instruction(name = "flw", opcode = 0b010_0000111)]
    pub type Flw = Row<Load<Fpr>>;

    /// Stores a single-precision number.
    #[instruction(name = "fsw", opcode = 0b010_0100111)]
    pub type Fsw = Row<Store<Fpr>>;
}

crate::instructions! {
    /// Those of D.
    pub static OF_D, each(requires = D, properties(DOUBLE));

    /// Loads a double-precision number.
    #[instruction(name = "fld", opcode = 0b011_0000111)]
    pub type Fld = Row<Load<Fpr>>;

    /// Stores a double-precision number.
    #[instruction(name = "fsd", opcode = 0b011_0100111)]
    pub type Fsd = Row<Store<Fpr>>;
}
