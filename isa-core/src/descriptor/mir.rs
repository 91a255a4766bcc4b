//! How LLVM's MIR writes a form.

use super::Preset;
use crate::{Finding, Inst, Predicate, Target, Value};

/// One explicit operand in LLVM's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MirSlot {
    /// Our operand at this position. MIR has no slot for it if its type is [`Nil`](crate::Nil).
    Operand(u8),
    /// An integer whose bits are the marks of our operand at this position.
    Marks(u8),
    /// An integer that only the hook reads.
    Extra,
}

/// Finishes an instruction read from MIR, given LLVM's opcode name and explicit operands as written.
pub type MirHook = fn(&mut Inst, &str, &[Value], &Target) -> Option<Finding>;

/// One of LLVM's opcodes for a form: its name and the order of its operands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MirShape {
    /// What follows one of the definition's [`llvm_names`](super::Definition::llvm_names).
    pub suffix: &'static str,
    /// The explicit operands, results first.
    pub slots: &'static [MirSlot],
    /// Our operands that this opcode fixes. Those with neither a slot nor a preset are tied or implied.
    pub presets: &'static [Preset],
    /// Where LLVM uses this opcode.
    pub when: Predicate,
    /// Does what slots and presets cannot say.
    pub hook: Option<MirHook>,
}

impl MirShape {
    #[doc(hidden)]
    pub const fn __new(slots: &'static [MirSlot], presets: &'static [Preset]) -> Self {
        Self { suffix: "", slots, presets, when: Predicate::ALWAYS, hook: None }
    }
}
