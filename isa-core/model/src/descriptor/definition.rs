//! An operation: what one `#[instruction(...)]` states.

use core::fmt;

use super::{Alias, Context, Descriptor, Flags, Form, Implicit, Properties, Rule};
use crate::typed::family::Field;
use crate::{Arch, Architecture, Inst, Predicate, Target};

/// An operation's opcode on some subtargets.
#[derive(Clone, Copy, Debug)]
pub struct Opcode {
    /// Where it has this number.
    pub when: Predicate,
    /// What an encoding places as `opcode[..]`.
    pub number: u64,
}

/// What a [`Spelling`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpellingRole {
    /// It is read, and not printed.
    Also,
    /// It is printed, and the original mnemonic is still read.
    Renamed,
    /// It is printed, and the original mnemonic is no longer read.
    Replaced,
}

/// Another mnemonic that an operation has on some subtargets.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Spelling {
    /// Where it applies.
    pub when: Predicate,
    /// The mnemonic, without a form's suffix.
    pub mnemonic: &'static str,
    /// What it does.
    pub role: SpellingRole,
}

impl Spelling {
    #[doc(hidden)]
    pub const fn __new(when: Predicate, mnemonic: &'static str, role: SpellingRole) -> Self {
        Self { when, mnemonic, role }
    }
}

/// Hands the real instructions that a verified pseudo-instruction stands for to the callback, in order.
pub type Expand = fn(&Context<'_>, &mut dyn FnMut(Inst));

/// An operation, with all its forms. Only the derive makes one, and it will gain fields.
#[derive(Clone, Copy)]
pub struct Definition {
    /// Unique among the instructions of a subtarget.
    pub name: &'static str,
    /// The name of its struct.
    pub type_name: &'static str,
    /// What assembly calls it. Usually the name.
    pub mnemonic: &'static str,
    /// Its other mnemonics.
    pub spellings: &'static [Spelling],
    /// What LLVM's opcode names for it start with.
    pub llvm_names: &'static [&'static str],
    /// Its doc comment.
    pub doc: &'static str,
    /// Its forms, in order of preference.
    pub forms: &'static [&'static Form],
    /// Which subtargets have it.
    pub requires: Predicate,
    /// Its opcodes. If there are any, it exists only where one applies.
    pub opcodes: &'static [Opcode],
    /// Added to the flags of each form.
    pub flags: Flags,
    /// Gives the flags that follow from its operands.
    pub flow: Option<super::Flow>,
    /// Added to the properties of each form.
    pub properties: Properties,
    /// Added to the implicit registers of each form.
    pub implicit: &'static [Implicit],
    /// Added to the rules of each form.
    pub rules: &'static [&'static Rule],
    /// Shorter ways to write it with some operands fixed.
    pub aliases: &'static [Alias],
    /// For a pseudo-instruction, what it stands for.
    pub expand: Option<Expand>,
    // The rest is for generated code, which writes a definition as a literal.
    #[doc(hidden)]
    pub __form_predicates: &'static [(u64, Predicate)],
    /// The key of a result that is early-clobber in this operation although its format does not say so.
    #[doc(hidden)]
    pub __early_clobber: u64,
    /// The fields of its format, if that is a family.
    #[doc(hidden)]
    pub __fields: &'static [Field],
    /// The ids of the definitions whose words or text it takes.
    #[doc(hidden)]
    pub __overrides: &'static [u64],
    /// The key of its library if that library's tests check it against its other definitions, or else 0.
    #[doc(hidden)]
    pub __checked_in: u64,
    /// Consts have no stable address, so identity is a hash of its source and the place of that.
    #[doc(hidden)]
    pub __id: u64,
    /// Behind a function, so that the compiler does not walk the architecture for each definition.
    #[doc(hidden)]
    pub __arch: fn() -> &'static Arch,
}

/// What a definition has where it states nothing.
pub const BLANK_DEFINITION: Definition = Definition {
    name: "",
    type_name: "",
    mnemonic: "",
    spellings: &[],
    llvm_names: &[],
    doc: "",
    forms: &[],
    requires: Predicate::ALWAYS,
    opcodes: &[],
    flags: Flags::NONE,
    properties: Properties::NONE,
    implicit: &[],
    rules: &[],
    aliases: &[],
    expand: None,
    flow: None,
    __form_predicates: &[],
    __early_clobber: 0,
    __fields: &[],
    __overrides: &[],
    __checked_in: 0,
    __id: 0,
    __arch: || unreachable!("each definition names its architecture"),
};

pub const fn arch_of<A: Architecture>() -> &'static Arch {
    A::ARCH
}

impl Definition {
    /// Its first form, which for most instructions is the only one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn descriptor(&'static self) -> Descriptor {
        Descriptor::new(self, 0)
    }

    /// Each of its forms, but for those that plainly exist nowhere.
    pub fn descriptors(&'static self) -> impl Iterator<Item = Descriptor> + Clone {
        let all = (0..self.forms.len()).map(move |form| Descriptor::new(self, form));
        all.filter(|descriptor| descriptor.predicates().iter().all(|predicate| !predicate.is_never()))
    }

    /// The form that its format calls `name`.
    pub const fn form(&'static self, name: &str) -> Option<Descriptor> {
        each!(at, form in self.forms => {
            if form.key == crate::key::key(name) {
                return Some(Descriptor::new(self, at));
            }
        });
        None
    }

    /// Its opcode on `target`: 0 if it states none, and `None` if none of those that it states applies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn opcode(&self, target: &Target) -> Option<u64> {
        each!(opcode in self.opcodes => {
            if opcode.when.holds(target) {
                return Some(opcode.number);
            }
        });
        if self.opcodes.is_empty() { Some(0) } else { None }
    }

    /// The default that its family has for an operand of a form, where that has no default or tie of its own.
    #[inline]
    pub(crate) const fn family_default(&self, info: &super::OperandInfo) -> Option<crate::Value> {
        each!(field in self.__fields => {
            if field.key == info.key && info.default.is_none() && info.tied.is_none() {
                return field.default;
            }
        });
        None
    }

    /// Whether it says that it takes words or text from `other`.
    pub(crate) const fn overrides(&self, other: &Self) -> bool {
        each!(id in self.__overrides => {
            if *id == other.__id {
                return true;
            }
        });
        false
    }

    /// Its opcodes, or a stand-in that applies everywhere.
    pub(crate) const fn opcode_rows(&self) -> &'static [Opcode] {
        if matches!(self.opcodes, []) { &[Opcode { when: Predicate::ALWAYS, number: 0 }] } else { self.opcodes }
    }

    /// The mnemonic that `target` prints: the last renaming that applies, or else the original.
    #[inline]
    pub fn mnemonic(&self, target: &Target) -> &'static str {
        self.renaming(target).map_or(self.mnemonic, |at| self.spellings[usize::from(at)].mnemonic)
    }

    /// The position among its spellings of the one that `target` prints.
    #[inline]
    pub(crate) const fn renaming(&self, target: &Target) -> Option<u8> {
        let mut at = if target.wildcard { 0 } else { self.spellings.len() };
        while at > 0 {
            at -= 1;
            if !matches!(self.spellings[at].role, SpellingRole::Also) && self.spellings[at].when.holds(target) {
                return Some(at as u8);
            }
        }
        None
    }

    /// The mnemonics that `target` reads, aliases aside.
    pub fn mnemonics(&self, target: &Target) -> impl Iterator<Item = &'static str> {
        let live = || self.spellings.iter().filter(|spelling| spelling.when.holds(target));
        let retired = !target.wildcard && live().any(|spelling| spelling.role == SpellingRole::Replaced);
        (!retired).then_some(self.mnemonic).into_iter().chain(live().map(|spelling| spelling.mnemonic))
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.__id == other.__id
    }
}

impl Eq for Definition {}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
