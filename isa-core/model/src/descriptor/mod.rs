//! Instructions as const data.
//!
//! A [`Definition`] is an operation: its name, opcodes and predicate. It has one [`Form`] or several, each with its
//! own operands, syntax and encodings, shared by every instruction of the format. A [`Descriptor`] is one form of one
//! definition.

mod alias;
mod code;
pub(crate) mod context;
mod control;
#[doc(hidden)]
pub(crate) mod definition;
#[doc(hidden)]
pub(crate) mod encoding;
mod flags;
mod form;
mod mir;
mod properties;
mod requirements;
pub(crate) mod rule;
mod syntax;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use alias::{Alias, Computed, Formula, Preset};
pub use code::Code;
pub use control::{Control, Flow};
pub use definition::{Definition, Expand, Opcode, Spelling, SpellingRole};
pub use encoding::{Bits, Encoding, Segment};
pub use flags::Flags;
pub(crate) use form::MAX_SUFFIX;
pub use form::{Form, Implicit, OperandInfo};
pub use mir::{MirHook, MirShape, MirSlot};
pub use properties::Properties;
pub(crate) use requirements::{Requirements, list};
pub use syntax::Piece;
pub(crate) use syntax::{Layout, touching};

use self::context::Context;
use self::rule::Rule;
use crate::key::key;
use crate::{Arch, FeatureTable, Predicate, Reg, Target};

/// One form of one instruction: everything that is known of it without its operands' values.
#[derive(Clone, Copy)]
pub struct Descriptor {
    pub(crate) definition: &'static Definition,
    form: u8,
}

impl Descriptor {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn new(definition: &'static Definition, form: usize) -> Self {
        Self { definition, form: form as u8 }
    }

    /// The operation.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn definition(self) -> &'static Definition {
        self.definition
    }

    /// The operands, syntax and encodings.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn form(self) -> &'static Form {
        self.definition.forms[self.form as usize]
    }

    /// The position of its form in [`Definition::forms`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn form_index(self) -> usize {
        self.form as usize
    }

    /// The operation's name, without the form's suffix. `Display` shows both.
    pub const fn name(self) -> &'static str {
        self.definition.name
    }

    /// The doc comment of the definition.
    pub const fn doc(self) -> &'static str {
        self.definition.doc
    }

    /// Its architecture.
    pub fn arch(self) -> &'static Arch {
        (self.definition.__arch)()
    }

    /// The explicit operands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn operands(self) -> &'static [OperandInfo] {
        self.form().operands
    }

    /// What describes the operand at `index`, which may lie in a variadic tail.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn operand(self, index: usize) -> Option<&'static OperandInfo> {
        match self.operands() {
            all if index < all.len() => Some(&all[index]),
            [.., last] if last.variadic => Some(last),
            _ => None,
        }
    }

    /// The position of the operand of this name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn position(self, name: &str) -> Option<usize> {
        self.form().position(key(name))
    }

    /// Whether the result at `index` is written before the inputs have all been read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_early_clobber(self, index: usize) -> bool {
        matches!(self.operand(index), Some(info) if info.early_clobber || info.key == self.definition.__early_clobber)
    }

    /// What it does besides computing its results.
    pub const fn flags(self) -> Flags {
        self.definition.flags.union(self.form().flags)
    }

    /// The architecture's own properties, for its rules to read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn properties(self) -> Properties {
        self.definition.properties.union(self.form().properties)
    }

    /// The registers that it reads or writes without naming them, on any subtarget.
    pub fn implicit(self) -> impl Iterator<Item = &'static Implicit> {
        self.definition.implicit.iter().chain(self.form().implicit)
    }

    /// The registers that it reads on `target` without naming them.
    pub fn implicit_uses(self, target: &Target) -> impl Iterator<Item = Reg> {
        self.implicit().filter(|implicit| !implicit.def && implicit.when.holds(target)).map(|implicit| implicit.reg)
    }

    /// The registers that it writes on `target` without naming them.
    pub fn implicit_defs(self, target: &Target) -> impl Iterator<Item = Reg> {
        self.implicit().filter(|implicit| implicit.def && implicit.when.holds(target)).map(|implicit| implicit.reg)
    }

    /// The rules across its operands: the form's, then the definition's.
    pub fn rules(self) -> impl Iterator<Item = &'static Rule> {
        self.form().rules.iter().chain(self.definition.rules).copied()
    }

    /// The predicates of the definition, of the form, and of the definition on that form. All must hold.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn predicates(self) -> [&'static Predicate; 3] {
        let form = self.form();
        let mut narrowed = &Predicate::ALWAYS;
        each!((name, predicate) in self.definition.__form_predicates => {
            if *name == form.key {
                narrowed = predicate;
            }
        });
        [&self.definition.requires, &form.requires, narrowed]
    }

    /// Whether `target` has it: the predicates hold, and it has an opcode and an encoding there if it has any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_available(self, target: &Target) -> bool {
        let [definition, form, narrowed] = self.predicates();
        definition.holds(target)
            && form.holds(target)
            && narrowed.holds(target)
            && self.definition.opcode(target).is_some()
            && (self.form().encodings.is_empty() || self.encoding(target).is_some())
    }

    /// The bases on which some subtarget may have it. A format's form can lie wholly outside an operation's opcodes.
    pub(crate) fn bases(self, table: &FeatureTable) -> u16 {
        let by_rows = self.definition.opcode_rows().iter().fold(0, |bases, row| bases | row.when.may);
        let by_encodings = self.form().encodings.iter().map(|encoding| encoding.when.may).reduce(|a, b| a | b);
        let stated = self.predicates().iter().fold(table.base_mask, |bases, predicate| bases & predicate.may);
        stated & by_rows & by_encodings.unwrap_or(!0)
    }

    /// Its bit layout on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn encoding(self, target: &Target) -> Option<&'static Encoding> {
        each!(encoding in self.form().encodings => {
            if encoding.when.holds(target) {
                return Some(encoding);
            }
        });
        None
    }

    /// Whether it has no encoding on any subtarget.
    pub const fn is_pseudo(self) -> bool {
        self.form().encodings.is_empty()
    }

    /// Shows the mnemonic as `target` prints it, with the form's suffix.
    pub fn mnemonic(self, target: &Target) -> impl fmt::Display + use<> {
        Joined(self.definition.mnemonic(target), self.form().suffix())
    }

    /// Shows which subtargets have it, such as `zbb or zbkb`.
    pub fn requirements(self) -> impl fmt::Display {
        Requirements(self, self.arch().features)
    }
}

struct Joined(&'static str, &'static str);

impl fmt::Display for Joined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)?;
        f.write_str(self.1)
    }
}

impl fmt::Display for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.name(), self.form().suffix()).fmt(f)
    }
}

impl fmt::Debug for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        self.definition == other.definition && self.form == other.form
    }
}

impl Eq for Descriptor {}

impl Hash for Descriptor {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.definition.__id.wrapping_add(self.form.into()));
    }
}
