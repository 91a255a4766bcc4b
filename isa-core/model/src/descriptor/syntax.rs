//! Assembly syntax as data, which both the printer and the parser follow.

use super::Form;
use crate::{Predicate, Value};

/// A part of an instruction's text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Piece {
    /// Text that is always there. The parser lets spaces vary.
    Text(&'static str),
    /// The operand at this position.
    Operand(u8),
    /// An operand by name, in an alias.
    Named(u64, &'static str),
    /// The next `len` pieces, which may be left out if their operands have defaults. The parser takes neighbouring
    /// groups in any order.
    Group {
        /// How many pieces it holds.
        len: u8,
        /// Whether it is printed even when its operands have their defaults.
        always: bool,
    },
}

impl Piece {
    /// The position in `form` of the operand that it stands for.
    #[inline]
    pub const fn operand(&self, form: &Form) -> Option<usize> {
        match *self {
            Self::Operand(index) => Some(index as usize),
            Self::Named(key, _) => form.position(key),
            Self::Text(_) | Self::Group { .. } => None,
        }
    }
}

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
    /// Its first word.
    pub mnemonic: &'static str,
    /// The text after that.
    pub syntax: &'static [Piece],
    /// The operands that it fixes. Those that it neither shows nor fixes have their defaults.
    pub presets: &'static [Preset],
    /// Where it applies.
    pub when: Predicate,
    /// Whether the printer may use it. The first that fits is used.
    pub prints: bool,
}

impl Alias {
    #[doc(hidden)]
    pub const fn __new(
        mnemonic: &'static str,
        syntax: &'static [Piece],
        presets: &'static [Preset],
        when: Predicate,
        prints: bool,
    ) -> Self {
        Self { mnemonic, syntax, presets, when, prints }
    }

    /// The name of an operand that it mentions and `form` lacks.
    pub(crate) const fn stranger(&self, form: &Form) -> Option<&'static str> {
        each!(piece in self.syntax => {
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
        mentioned
    }
}
