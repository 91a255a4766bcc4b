//! V and the Zve subsets: setting the vector length and type.

use crate::format::{ConfigureByConstants, ConfigureByLength, ConfigureByRegisters};
use base::feature::ZVE32X;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Sets a constant type, and the length from a register.
    #[instruction(name = "vsetvli")]
    pub type Vsetvli = Row<ConfigureByLength>;

    /// Sets a constant type and length.
    #[instruction(name = "vsetivli")]
    pub type Vsetivli = Row<ConfigureByConstants>;

    /// Sets the type and the length from registers.
    #[instruction(name = "vsetvl")]
    pub type Vsetvl = Row<ConfigureByRegisters>;
}
