//! H: the hypervisor instructions.

use base::feature::{H, RV64};
use base::reg::ZERO;
use scalar::format::{GuestLoad, GuestStore, Invalidate};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = H);

    /// Orders page-table writes with translations of a guest's virtual addresses.
    #[instruction(name = "hfence.vvma", opcode = 0b0010001, alias("hfence.vvma", rs1 = ZERO, rs2 = ZERO))]
    #[instruction(alias("hfence.vvma {rs1}", rs2 = ZERO))]
    pub type HfenceVvma = Row<Invalidate>;

    /// Orders page-table writes with translations of a guest's physical addresses.
    #[instruction(name = "hfence.gvma", opcode = 0b0110001, alias("hfence.gvma", rs1 = ZERO, rs2 = ZERO))]
    #[instruction(alias("hfence.gvma {rs1}", rs2 = ZERO))]
    pub type HfenceGvma = Row<Invalidate>;

    /// Loads a byte as the guest would.
    #[instruction(name = "hlv.b", opcode = 0b0110000_00000)]
    pub type HlvB = Row<GuestLoad>;

    /// Loads a byte as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.bu", opcode = 0b0110000_00001)]
    pub type HlvBu = Row<GuestLoad>;

    /// Loads a halfword as the guest would.
    #[instruction(name = "hlv.h", opcode = 0b0110010_00000)]
    pub type HlvH = Row<GuestLoad>;

    /// Loads a halfword as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.hu", opcode = 0b0110010_00001)]
    pub type HlvHu = Row<GuestLoad>;

    /// Loads a word as the guest would.
    #[instruction(name = "hlv.w", opcode = 0b0110100_00000)]
    pub type HlvW = Row<GuestLoad>;

    /// Loads a word as the guest would, and extends it with zeros.
    #[instruction(name = "hlv.wu", opcode = 0b0110100_00001, requires = RV64)]
    pub type HlvWu = Row<GuestLoad>;

    /// Loads a doubleword as the guest would.
    #[instruction(name = "hlv.d", opcode = 0b0110110_00000, requires = RV64)]
    pub type HlvD = Row<GuestLoad>;

    /// Loads a halfword that the guest may execute.
    #[instruction(name = "hlvx.hu", opcode = 0b0110010_00011)]
    pub type HlvxHu = Row<GuestLoad>;

    /// Loads a word that the guest may execute.
    #[instruction(name = "hlvx.wu", opcode = 0b0110100_00011)]
    pub type HlvxWu = Row<GuestLoad>;

    /// Stores a byte as the guest would.
    #[instruction(name = "hsv.b", opcode = 0b0110001)]
    pub type HsvB = Row<GuestStore>;

    /// Stores a halfword as the guest would.
    #[instruction(name = "hsv.h", opcode = 0b0110011)]
    pub type HsvH = Row<GuestStore>;

    /// Stores a word as the guest would.
    #[instruction(name = "hsv.w", opcode = 0b0110101)]
    pub type HsvW = Row<GuestStore>;

    /// Stores a doubleword as the guest would.
    #[instruction(name = "hsv.d", opcode = 0b0110111, requires = RV64)]
    pub type HsvD = Row<GuestStore>;
}
