//! Other ways to write an instruction.

use super::{Definition, Form, OperandInfo, Piece};
use crate::{Context, Nil, Operand, OperandType, Predicate, Value};

/// An operand that an alias or an LLVM opcode name fixes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// The operand's name.
    pub name: &'static str,
    /// Its value, unless it is a copy.
    pub value: Value,
    /// The operand that it repeats.
    pub copy_of: Option<&'static str>,
    pub(crate) key: u64,
}

impl Preset {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, key: u64, value: Value, copy_of: Option<&'static str>) -> Self {
        Self { name, value, copy_of, key }
    }

    /// Its operand's position in `form`, and the value due there given the other `values`.
    pub fn resolve(&self, form: &Form, values: &[Value]) -> Option<(usize, Value)> {
        let value = match self.copy_of {
            Some(other) => *values.get(form.position(crate::key::key(other))?)?,
            None => self.value,
        };
        Some((form.position(self.key)?, value))
    }
}

/// Another way to write an instruction, with some operands fixed: `mv a0, a1` for `addi a0, a1, 0`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Alias {
    /// Its first word, or nothing if its text does not start with one.
    pub mnemonic: &'static str,
    /// The text after that.
    pub syntax: &'static [Piece],
    /// The operands that it fixes. Those that it neither shows nor fixes have their defaults.
    pub presets: &'static [Preset],
    /// Where it applies.
    pub when: Predicate,
    /// Whether the printer may use it. The first that fits is used.
    pub prints: bool,
    /// Set if it has closures. Its syntax then names the operands of [`Computed::written`].
    pub computed: Option<&'static Computed>,
}

impl Alias {
    #[doc(hidden)]
    pub const fn __new(
        mnemonic: &'static str,
        syntax: &'static [Piece],
        presets: &'static [Preset],
        when: Predicate,
        prints: bool,
        computed: Option<&'static Computed>,
    ) -> Self {
        Self { mnemonic, syntax, presets, when, prints, computed }
    }

    /// The form whose operands its syntax names, where the instruction has the form `real`.
    pub const fn form(&self, real: &'static Form) -> &'static Form {
        if let Some(computed) = self.computed { computed.written.forms[0] } else { real }
    }

    /// The name of an operand that it mentions and `form` lacks.
    pub(crate) const fn stranger(&self, form: &Form) -> Option<&'static str> {
        each!(piece in if self.computed.is_none() { self.syntax } else { &[] } => {
            if let Piece::Named(key, name) = *piece && form.position(key).is_none() {
                return Some(name);
            }
        });
        each!(preset in self.presets => {
            if form.position(preset.key).is_none() {
                return Some(preset.name);
            }
        });
        None
    }

    /// A bit for each operand of `form` that it shows or fixes.
    pub(crate) const fn mentions(&self, form: &Form) -> u32 {
        let mut mentioned = 0;
        each!(piece in self.syntax => {
            if let Some(at) = piece.operand(form) {
                mentioned |= 1 << at;
            }
        });
        each!(preset in self.presets => {
            if let Some(at) = form.position(preset.key) {
                mentioned |= 1 << at;
            }
        });
        each!(formula in if let Some(computed) = self.computed { computed.forward } else { &[] } => {
            if let Some(at) = form.position(crate::key::key(formula.name)) {
                mentioned |= 1 << at;
            }
        });
        mentioned
    }
}

/// A closure in an alias. Its parameters name operands.
#[derive(Clone, Copy, Debug)]
pub struct Formula {
    /// The operand that it gives, unless it is a condition.
    pub(crate) name: &'static str,
    /// The name and the type of each parameter.
    pub(crate) reads: &'static [(&'static str, &'static OperandType)],
    call: fn(&Context<'_>) -> Option<Value>,
}

impl Formula {
    #[doc(hidden)]
    pub const fn __new(
        name: &'static str,
        reads: &'static [(&'static str, &'static OperandType)],
        call: fn(&Context<'_>) -> Option<Value>,
    ) -> Self {
        Self { name, reads, call }
    }

    /// Its value, if it has one for these operands, which are legal one by one.
    pub(crate) fn on(&self, context: &Context<'_>) -> Option<Value> {
        (self.call)(context).filter(|value| !value.is_absent())
    }
}

/// What an alias with closures has beyond one without.
#[derive(Clone, Copy, Debug)]
pub struct Computed {
    /// The alias as a pseudo-instruction, whose operands are those that it shows.
    pub written: &'static Definition,
    /// They give operands of the instruction from those that are written.
    #[doc(hidden)]
    pub forward: &'static [Formula],
    /// They give the alias's own operands from those of the instruction.
    #[doc(hidden)]
    pub backward: &'static [Formula],
    /// What must hold of the instruction for it to be read or printed so.
    #[doc(hidden)]
    pub condition: Option<Formula>,
    /// What must also hold for it to be printed so.
    #[doc(hidden)]
    pub preference: Option<Formula>,
}

#[doc(hidden)]
impl Computed {
    /// The operand `name` of `form`, without what relates it to others. One that is missing has its own report.
    pub const fn __shown(form: &Form, name: &'static str) -> OperandInfo {
        let key = crate::key::key(name);
        let Some(at) = form.position(key) else { return OperandInfo::__new(name, key, Nil::TYPE) };
        OperandInfo { tied: None, early_clobber: false, width: None, restore: None, infer: None, ..form.operands[at] }
    }

    /// The form of what is written for `real`.
    pub const fn __form(real: &Form, operands: &'static [OperandInfo], syntax: &'static [Piece]) -> Form {
        let mut form = Form::__new("", operands, syntax);
        (form.suffixes, form.arch) = (real.suffixes, real.arch);
        form
    }
}
