//! Zawrs: waiting on a reservation set.

use base::feature::ZAWRS;
use scalar::format::Bare;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZAWRS);

    /// Waits for a store to the reservation set.
    #[instruction(name = "wrs.nto", opcode = 0x00d0_0073)]
    pub type WrsNto = Row<Bare>;

    /// Waits a short time for a store to the reservation set.
    #[instruction(name = "wrs.sto", opcode = 0x01d0_0073)]
    pub type WrsSto = Row<Bare>;
}
