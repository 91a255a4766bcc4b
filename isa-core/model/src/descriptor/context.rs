//! What a rule, and any other function that a definition names, sees of an instruction.

use super::{Descriptor, Properties};
use crate::key::key;
use crate::{Choice, Feature, Reg, Target, Value};

/// An instruction on a subtarget, as rules see it. It borrows its operands, so there may be any number.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub(crate) descriptor: Descriptor,
    pub(crate) values: &'a [Value],
    pub(crate) target: &'a Target,
}

impl<'a> Context<'a> {
    /// Puts the three together.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(descriptor: Descriptor, values: &'a [Value], target: &'a Target) -> Self {
        Self { descriptor, values, target }
    }

    /// Which instruction it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn descriptor(&self) -> Descriptor {
        self.descriptor
    }

    /// The operands, in the order of [`Descriptor::operands`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn values(&self) -> &'a [Value] {
        self.values
    }

    /// The subtarget.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn target(&self) -> &'a Target {
        self.target
    }

    /// Whether the subtarget has the feature.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn has(&self, feature: Feature) -> bool {
        self.target.has(feature)
    }

    /// Whether the instruction has these properties.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is(&self, properties: Properties) -> bool {
        self.descriptor.properties().contains(properties)
    }

    /// The operand of this name, or [`Value::ABSENT`] if the form has none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn get(&self, name: &str) -> Value {
        match self.__find(key(name)) {
            Some(value) => value,
            None => Value::ABSENT,
        }
    }

    /// Whether the operand of this name, which may be a list or a mask, has a register that overlaps `reg`.
    pub const fn overlaps(&self, name: &str, reg: Reg) -> bool {
        let Some(at) = self.descriptor.position(name) else { return false };
        self.descriptor.operands()[at].ty.overlapping(self.get(name), reg, self.target.arch).is_some()
    }

    /// What the instruction has in the field of its opcode that its format's `opcode_fields` calls `name`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn opcode_field(&self, name: &str) -> Option<u64> {
        let name = key(name);
        each!(field in self.descriptor.form().opcode_fields => {
            let (key, from, len) = *field;
            if key == name && let Some(opcode) = self.descriptor.definition().opcode(self.target) {
                return Some(opcode >> from & u64::MAX >> (64 - len));
            }
        });
        None
    }

    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __find(&self, key: u64) -> Option<Value> {
        match self.descriptor.form().position(key) {
            Some(at) if at < self.values.len() => Some(self.values[at]),
            _ => None,
        }
    }

    /// The choice that takes the operand at `index`, if it is legal by itself.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn choice(&self, index: usize) -> Option<&'static Choice> {
        match self.descriptor.operand(index) {
            Some(info) if index < self.values.len() => info.choice(self.values[index], self.target),
            _ => None,
        }
    }

    /// What the operand at `index` puts in the trailing word, if anything: the word's bits, or a symbol.
    #[inline]
    pub const fn trailing(&self, index: usize) -> Option<Value> {
        match self.choice(index) {
            Some(choice) if choice.trailing != 0 => Some(match self.values[index].number() {
                Some(int) => Value::from_int(choice.word_of(int) as i64),
                None => self.values[index].unmarked(),
            }),
            _ => None,
        }
    }
}
