//! How LLVM's MIR writes a form.

use super::{Descriptor, Preset};
use crate::{Finding, Inst, Predicate, Target, Value};

/// One explicit operand in LLVM's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MirSlot {
    /// Our operand at this position. A result's second slot is an input that is tied to it.
    Operand(u8),
    /// An integer whose bits are the marks of our operand at this position.
    Marks(u8),
    /// An operand that only the hook reads. A register here still counts for liveness.
    Extra,
    /// Nothing: a slot that a generic format has only for other parameters.
    Skipped,
}

impl MirSlot {
    /// Whether MIR has this slot. It has none for an operand that is [`Nil`](crate::Nil) or that no subtarget has.
    #[doc(hidden)]
    pub const fn is_written(self, descriptor: Descriptor) -> bool {
        let (Self::Operand(at) | Self::Marks(at)) = self else { return matches!(self, Self::Extra) };
        matches!(descriptor.operand(at as usize), Some(info) if !info.is_missing())
    }
}

/// Finishes an instruction read from MIR, given LLVM's opcode name and explicit operands as written.
pub type MirHook = fn(&mut Inst, &str, &[Value], &Target) -> Option<Finding>;

/// One of LLVM's opcodes for a form: its name and the order of its operands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MirShape {
    /// What follows one of the definition's [`llvm_names`](super::Definition::llvm_names). A `#` stands for a number,
    /// `(a|b)` for one of those texts, and a `*` at the end for anything.
    pub suffix: &'static str,
    /// The explicit operands, results first.
    pub slots: &'static [MirSlot],
    /// The start and length of a run of slots that may stop early. Those left out are tied or implied.
    pub optional: (u8, u8),
    /// Our operands that this opcode fixes. Those with neither a slot nor a preset are tied or implied.
    pub presets: &'static [Preset],
    /// Where LLVM uses this opcode.
    pub when: Predicate,
    /// Does what slots and presets cannot say.
    pub hook: Option<MirHook>,
    /// Whether the first result is early-clobber under this opcode, although the form does not make it so.
    pub early_clobber: bool,
}

impl MirShape {
    #[doc(hidden)]
    pub const fn __new(slots: &'static [MirSlot], presets: &'static [Preset]) -> Self {
        Self { suffix: "", slots, optional: (0, 0), presets, when: Predicate::ALWAYS, hook: None, early_clobber: false }
    }

    /// Whether `text` is its [`suffix`](Self::suffix).
    pub fn matches(&self, text: &str) -> bool {
        matches(self.suffix, text)
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let (literal, pattern) = pattern.split_at(pattern.find(['#', '*', '(']).unwrap_or(pattern.len()));
    let Some(text) = text.strip_prefix(literal) else { return false };
    match pattern.split_at_checked(1) {
        None => text.is_empty(),
        Some(("#", rest)) => {
            let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
            after.len() < text.len() && matches(rest, after)
        }
        Some(("(", rest)) => rest.split_once(')').is_some_and(|(options, rest)| {
            options.split('|').filter_map(|option| text.strip_prefix(option)).any(|after| matches(rest, after))
        }),
        Some(_) => true,
    }
}
