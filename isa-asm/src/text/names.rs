//! Names, numbered in the order that they are met, in one string: a file can have millions.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::fault::Fault;

#[derive(Debug, Default)]
pub(crate) struct Names {
    text: Spelled,
    numbers: HashTable<u32>,
}

#[derive(Debug, Default)]
struct Spelled {
    all: String,
    ends: Vec<usize>,
}

impl Spelled {
    fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.all[start..self.ends[number as usize]]
    }

    fn push(&mut self, name: &str) -> u32 {
        self.all.push_str(name);
        self.ends.push(self.all.len());
        self.ends.len() as u32 - 1
    }
}

fn hash(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}

impl Names {
    /// Makes room for this many more names of ordinary length.
    pub fn reserve(&mut self, names: usize) -> Result<(), Fault> {
        self.numbers.try_reserve(names, |number| hash(self.text.get(*number))).map_err(Fault::out_of_memory)?;
        self.text.all.try_reserve(32 * names).and(self.text.ends.try_reserve(names)).map_err(Fault::out_of_memory)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.find(hash(name), |number| self.text.get(*number) == name).map(|number| *number as usize)
    }

    /// The number of `name`, which is the next one if the name is new.
    pub fn number(&mut self, name: &str) -> usize {
        let Self { text, numbers } = self;
        let entry = numbers.entry(hash(name), |number| text.get(*number) == name, |number| hash(text.get(*number)));
        *entry.or_insert_with(|| text.push(name)).get() as usize
    }

    pub fn get(&self, number: usize) -> &str {
        self.text.get(number as u32)
    }
}
