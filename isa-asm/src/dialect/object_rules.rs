//! What `llvm-mc` and an architecture's relocations make of symbols.

use isa_core::text::FixedFunction;
use isa_core::{Inst, OperandType, Target};

/// For each register file, one more than the highest register used.
pub(crate) type Usage = [i64; 8];

/// A symbol that follows the registers used, and its value for a usage.
pub(crate) type Counter = (&'static str, fn(&Usage, &Target) -> i64);

/// What the object files of an architecture that comes with this crate can hold, and what `llvm-mc` asks of their
/// sources. A dialect that wraps one of those passes them on.
#[derive(Debug, Clone, Copy)]
pub struct ObjectRules {
    pub(crate) instruction_alignment: fn(&Target) -> u8,
    pub(crate) address_bytes: fn(&Target) -> u8,
    /// Whether an instruction may have a distance between labels as a number.
    pub(crate) takes_distance: fn(&Inst) -> bool,
    /// Whether an instruction may have a named constant as an address.
    pub(crate) takes_address: fn(&Inst) -> bool,
    /// Whether `llvm-mc` too takes a symbol for an operand that takes one here.
    pub(crate) takes_symbol: fn(&OperandType) -> bool,
    /// Whether a branch may go to more than a bare label of the file.
    pub(crate) branches_anywhere: bool,
    /// Whether data may take any symbol from another, and not only a label of its own section.
    pub(crate) subtracts_anything: bool,
    /// Whether data of fewer than 4 bytes may hold a label.
    pub(crate) narrow_labels: bool,
    /// The specifiers that only a word of data takes.
    pub(crate) word_specifiers: &'static [&'static str],
    pub(crate) is_relocation: fn(&str) -> bool,
    /// Each with its number of arguments.
    pub(crate) functions: &'static [(&'static str, usize, FixedFunction)],
    pub(crate) counters: &'static [Counter],
    pub(crate) describe: Option<super::blocks::Describe>,
    /// A subtarget that the file may have been written for without saying so, and the hint to give.
    pub(crate) other_subtarget: fn(&Target) -> Option<(Target, &'static str)>,
}
