//! RISC-V in whole functions, and LLVM's names for its things.

mod masks;
#[doc(hidden)]
pub mod names;
pub mod rules;

use core::fmt;

use isa_core::function::mir::{CallMask, Dialect, Selection, Signature};
use isa_core::function::{Class, Complain, InstView, Machine, MachineOperand, Opcode, Part, Role};
use isa_core::{Definition, Reg, Rule, Specifier, Target};
pub use masks::{PRESERVED, PRESERVED_WITH_FLOATS};

use crate::Riscv;
use crate::feature::E;
use crate::reg::{F, GP, S0, S1, SP, STATE, TP, X, ZERO};

impl Machine for Riscv {
    fn role(&self, reg: Reg, target: &Target) -> Role {
        let count = if reg.is_in(X) && target.has(E) { 16 } else { 32 };
        if reg.is_in(STATE) || [ZERO, SP, GP, TP].iter().any(|fixed| fixed.reg().overlaps(reg)) {
            Role::Reserved
        } else if reg.index().saturating_add(reg.width().into()) > count {
            Role::Missing
        } else {
            Role::Allocatable
        }
    }

    /// A float narrower than XLEN may be copied to or from an integer register.
    fn copy_fits(&self, to: &MachineOperand, from: &MachineOperand) -> bool {
        let (Some(to_reg), Some(from_reg)) = (to.reg(), from.reg()) else { return true };
        let sized_floats = to_reg.is_in(F) && from_reg.is_in(F) && to.bits != 0 && from.bits != 0;
        to_reg.width() == from_reg.width() && (!sized_floats || to.bits == from.bits)
    }

    fn check(&self, inst: &InstView<'_>, _: &Target, complain: &mut Complain<'_>) {
        rules::check(inst, complain);
    }
}

impl Dialect for Riscv {
    fn definitions(&self, name: &str, found: &mut dyn FnMut(&'static Definition)) {
        self.pseudo.named_in_llvm(name).chain(self.real.named_in_llvm(name)).for_each(found);
    }

    #[cfg(feature = "alloc")]
    fn checks(&self) -> Option<&'static isa_core::flow::Checks> {
        self.checks
    }

    fn derive(&self, opcode: &str, target: &Target) -> Option<Signature> {
        self.vector_pseudos?(self.real, opcode, target)
    }

    fn is_unmodelled(&self, opcode: &str) -> bool {
        names::is_unmodelled(opcode) || self.vector_pseudos.is_none() && opcode.starts_with("PseudoV")
    }

    fn register(&self, name: &str, target: &Target) -> Option<(Reg, u16)> {
        names::register(name, target)
    }

    fn write_register(&self, reg: Reg, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        names::write_register(reg, f)
    }

    fn class(&self, name: &str, target: &Target) -> Option<Class> {
        names::class(name, target)
    }

    fn part(&self, name: &str) -> Option<Part> {
        names::part(name)
    }

    fn specifier(&self, flag: &str) -> Option<Specifier> {
        names::specifier(flag)
    }

    fn masks(&self) -> &'static [CallMask] {
        masks::MASKS
    }

    /// GlobalISel does not say that an operation reads `frm`. What it emits is legal all the same.
    fn tolerates(&self, selection: Selection, rule: &Rule, _: Opcode, _: &Target) -> bool {
        selection == Selection::Global && rule.name == rules::DYNAMIC_ROUNDING_READS_FRM.name
    }

    /// The frame pointer, and the base pointer of a realigned frame.
    fn frame_registers(&self) -> &'static [Reg] {
        const { &[S0.reg(), S1.reg()] }
    }
}
