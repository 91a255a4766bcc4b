//! Names, numbered in the order that they are met, in one string: a file can have millions.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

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
    pub fn reserve(&mut self, names: usize) {
        self.numbers.reserve(names, |number| hash(self.text.get(*number)));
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

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.text.ends.len() as u32).map(|number| self.text.get(number))
    }
}
