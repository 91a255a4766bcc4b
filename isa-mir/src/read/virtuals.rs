//! The virtual registers of a function: their ids and classes.

use std::fmt;

use isa_core::function::Class;
use rustc_hash::FxHashMap;

use crate::text::operand::{Name, type_bits};

/// A class, by its position in [`Virtuals::classes`] counted from 1. 0 is none yet.
pub(crate) type ClassId = u32;

#[derive(Clone, Copy, Default)]
struct Entry {
    class: ClassId,
    /// Its GlobalISel type, by its position in [`Virtuals::types`] counted from 1. 0 is none.
    ty: u32,
}

/// A register's id is its number, so that any message names it as the text does. Registers with names, or with numbers
/// out of proportion to the text, get ids above all those.
#[derive(Default)]
pub(crate) struct Virtuals<'a> {
    entries: Vec<Entry>,
    first_other: u32,
    other_ids: FxHashMap<Name<'a>, u32>,
    other_names: Vec<Name<'a>>,
    /// Kept from one function to the next.
    classes: Vec<(&'a str, Class)>,
    /// Each type's text, and its size if it has one.
    types: Vec<(&'a str, u16)>,
    type_ids: FxHashMap<&'a str, u32>,
}

impl<'a> Virtuals<'a> {
    pub fn clear(&mut self, size: usize) {
        self.entries.clear();
        self.other_ids.clear();
        self.other_names.clear();
        self.first_other = (size / 8 + 1024) as u32;
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn id(&mut self, name: Name<'a>) -> u32 {
        let id = match name {
            Name::Numbered(number) if number < self.first_other => number,
            _ => *self.other_ids.entry(name).or_insert_with(|| {
                self.other_names.push(name);
                self.first_other + self.other_names.len() as u32 - 1
            }),
        };
        if id as usize >= self.entries.len() {
            self.entries.resize(id as usize + 1, Entry::default());
        }
        id
    }

    pub fn add_class(&mut self, name: &'a str, class: Class) -> ClassId {
        self.classes.push((name, class));
        self.classes.len() as ClassId
    }

    fn named_class(&self, id: u32) -> Option<&(&'a str, Class)> {
        self.classes.get(self.entries.get(id as usize)?.class.checked_sub(1)? as usize)
    }

    pub fn class(&self, id: u32) -> Option<&Class> {
        self.named_class(id).map(|(_, class)| class)
    }

    pub fn class_name(&self, id: u32) -> Option<&'a str> {
        self.named_class(id).map(|(name, _)| *name)
    }

    pub fn set_class(&mut self, id: u32, class: ClassId) {
        self.entries[id as usize].class = class;
    }

    pub fn set_type(&mut self, id: u32, text: &'a str) {
        self.entries[id as usize].ty = *self.type_ids.entry(text).or_insert_with(|| {
            self.types.push((text, type_bits(text).unwrap_or(0)));
            self.types.len() as u32
        });
    }

    /// Its GlobalISel type, and the size of that or else 0.
    pub fn ty(&self, id: u32) -> Option<(&'a str, u16)> {
        self.types.get(self.entries.get(id as usize)?.ty.checked_sub(1)? as usize).copied()
    }

    pub fn write_name(&self, id: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match id.checked_sub(self.first_other).and_then(|index| self.other_names.get(index as usize)) {
            Some(Name::Named(name)) => write!(f, "%{name}"),
            Some(Name::Numbered(number)) => write!(f, "%{number}"),
            _ => write!(f, "%{id}"),
        }
    }
}
