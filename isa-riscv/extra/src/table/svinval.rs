//! Svinval: invalidating translations apart from ordering them.

use base::feature::SVINVAL;
use base::rules::needs_hypervisor;
use scalar::format::{Bare, Invalidate};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = SVINVAL);

    /// Orders earlier stores before later invalidations.
    #[instruction(name = "sfence.w.inval", opcode = 0x1800_0073)]
    pub type SfenceWInval = Row<Bare>;

    /// Orders earlier invalidations before later translations.
    #[instruction(name = "sfence.inval.ir", opcode = 0x1810_0073)]
    pub type SfenceInvalIr = Row<Bare>;

    /// Drops translations.
    #[instruction(name = "sinval.vma", opcode = 0b0001011)]
    pub type SinvalVma = Row<Invalidate>;

    /// Drops translations of a guest's virtual addresses.
    #[instruction(name = "hinval.vvma", opcode = 0b0010011, rules(needs_hypervisor))]
    pub struct HinvalVvma(pub Invalidate);

    /// Drops translations of a guest's physical addresses.
    #[instruction(name = "hinval.gvma", opcode = 0b0110011, rules(needs_hypervisor))]
    pub struct HinvalGvma(pub Invalidate);
}
