//! What an architecture tells a reader of LLVM's MIR: LLVM's names for its things.

use core::fmt;

pub use super::signature::{Numbers, Parameter, Signature, real_operand};
use super::{Class, Machine, Opcode, Part};
use crate::{Definition, Reg, Rule, Specifier, Target};

/// A call's clobber mask.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CallMask {
    /// What MIR files call it.
    pub name: &'static str,
    /// How many registers and tuples LLVM counts in it. A log gives that number, and not the name.
    pub llvm_count: u32,
    /// The registers that survive the call.
    pub preserved: &'static [Reg],
}

impl CallMask {
    /// A mask of these facts.
    #[inline]
    pub const fn new(name: &'static str, llvm_count: u32, preserved: &'static [Reg]) -> Self {
        Self { name, llvm_count, preserved }
    }
}

/// A way in which LLVM has selected a function's instructions, that is known to leave some rules broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// By SelectionDAG, whose passes have not all run. LLVM verifies a function only after the last.
    Unfinished,
    /// By GlobalISel.
    Global,
}

/// An architecture's names in LLVM's MIR. Names come without their sigil.
pub trait Dialect: Machine {
    /// The definitions, pseudo-instructions included, that have `name` among their
    /// [`llvm_names`](Definition::llvm_names).
    fn definitions(&self, name: &str, found: &mut dyn FnMut(&'static Definition));

    /// What an opcode that no definition names takes on `target`, if that can be worked out from its name.
    fn derive(&self, _opcode: &str, _target: &Target) -> Option<Signature> {
        None
    }

    /// Whether LLVM may have this opcode although no definition does. If not, it is a mistake.
    fn is_unmodelled(&self, opcode: &str) -> bool;

    /// A physical register, and its size in bits.
    fn register(&self, name: &str, target: &Target) -> Option<(Reg, u16)>;

    /// Writes the name of a physical register.
    fn write_register(&self, reg: Reg, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// A register class. A register bank is [`Class::NONE`].
    fn class(&self, name: &str, target: &Target) -> Option<Class>;

    /// A sub-register index.
    fn part(&self, name: &str) -> Option<Part>;

    /// What a symbol's `target-flags` mean.
    fn specifier(&self, flag: &str) -> Option<Specifier>;

    /// The clobber masks of its calling conventions, the usual one first.
    fn masks(&self) -> &'static [CallMask];

    /// The registers that a function may reserve for its frame, although the text need not say so.
    fn frame_registers(&self) -> &'static [Reg] {
        &[]
    }

    /// The registers that allocation may reserve for spilling, which a log does not say.
    fn spill_registers(&self) -> &'static [Reg] {
        &[]
    }

    /// Whether a live-in's lane mask covers the register at `offset` in its tuple.
    fn has_lane(&self, _mask: u64, _offset: u8) -> bool {
        true
    }

    /// Whether this is the name of a pass that the architecture runs between SelectionDAG and `finalize-isel`.
    fn continues_selection(&self, _pass: &str) -> bool {
        false
    }

    /// Whether a correct compilation may break `rule` at an instruction after such a `selection`.
    fn tolerates(&self, _selection: Selection, _rule: &Rule, _opcode: Opcode, _target: &Target) -> bool {
        false
    }

    /// The checks across the instructions of a function whose registers are allocated.
    #[cfg(feature = "alloc")]
    fn checks(&self) -> Option<&'static crate::flow::Checks> {
        None
    }

    /// The integer that an immediate written as a dot and `name` stands for.
    fn immediate(&self, _name: &str) -> Option<i64> {
        None
    }

    /// Whether `ADJCALLSTACKUP` sets a call frame up, and not `ADJCALLSTACKDOWN`.
    fn stack_grows_up(&self) -> bool {
        false
    }

    /// Whether this key of `machineFunctionInfo` names registers that the function reserves.
    fn reserves(&self, _key: &str) -> bool {
        false
    }

    /// Whether a register's name stands for a reserved register that is yet to be chosen.
    fn is_placeholder(&self, _name: &str) -> bool {
        false
    }
}
