//! H: the hypervisor instructions.

use crate::feature::{H, RV64};
use crate::format::{GuestLoad, GuestStore, Invalidate};
use crate::reg::ZERO;

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = H);

    /// Orders page-table writes with translations of a guest's virtual addresses.
    #[instruction(name = "hfence.vvma", opcode = 0b0010001, alias("hfence.vvma", rs1 = ZERO, rs2 = ZERO))]
    #[instruction(alias("hfence.vvma {rs1}", rs2 = ZERO))]
    pub struct HfenceVvma(pub Invalidate);

    /// Orders page-table writes with translations of a guest's physical addresses.
    #[instruction(name = "hfence.gvma", opcode = 0b0110001, alias("hfence.gvma", rs1 = ZERO, rs2 = ZERO))]
    #[instruction(alias("hfence.gvma {rs1}", rs2 = ZERO))]
    pub struct HfenceGvma(pub Invalidate);

    /// Loads a byte as the guest would.
    #[instruction(name = "hlv.b", opcode = 0b0110000_00000)]
    pub struct HlvB(pub GuestLoad);

    /// Loads a byte as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.bu", opcode = 0b0110000_00001)]
    pub struct HlvBu(pub GuestLoad);

    /// Loads a halfword as the guest would.
    #[instruction(name = "hlv.h", opcode = 0b0110010_00000)]
    pub struct HlvH(pub GuestLoad);

    /// Loads a halfword as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.hu", opcode = 0b0110010_00001)]
    pub struct HlvHu(pub GuestLoad);

    /// Loads a word as the guest would.
    #[instruction(name = "hlv.w", opcode = 0b0110100_00000)]
    pub struct HlvW(pub GuestLoad);

    /// Loads a word as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.wu", opcode = 0b0110100_00001, requires = RV64)]
    pub struct HlvWu(pub GuestLoad);

    /// Loads a doubleword as the guest would.
    #[instruction(name = "hlv.d", opcode = 0b0110110_00000, requires = RV64)]
    pub struct HlvD(pub GuestLoad);

    /// Loads a halfword that the guest may execute.
    #[instruction(name = "hlvx.hu", opcode = 0b0110010_00011)]
    pub struct HlvxHu(pub GuestLoad);

    /// Loads a word that the guest may execute.
    #[instruction(name = "hlvx.wu", opcode = 0b0110100_00011)]
    pub struct HlvxWu(pub GuestLoad);

    /// Stores a byte as the guest would.
    #[instruction(name = "hsv.b", opcode = 0b0110001)]
    pub struct HsvB(pub GuestStore);

    /// Stores a halfword as the guest would.
    #[instruction(name = "hsv.h", opcode = 0b0110011)]
    pub struct HsvH(pub GuestStore);

    /// Stores a word as the guest would.
    #[instruction(name = "hsv.w", opcode = 0b0110101)]
    pub struct HsvW(pub GuestStore);

    /// Stores a doubleword as the guest would.
    #[instruction(name = "hsv.d", opcode = 0b0110111, requires = RV64)]
    pub struct HsvD(pub GuestStore);
}
