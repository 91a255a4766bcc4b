//! The edges of a graph, by node.

use alloc::vec::Vec;

/// A list of numbers for each of `0..n`, in two arrays.
#[derive(Default)]
pub(crate) struct Lists {
    ends: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Groups `(key, item)` pairs by key, keeping their order.
    pub fn group(&mut self, keys: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) {
        refill(&mut self.ends, keys + 2, 0);
        pairs.clone().for_each(|(key, _)| self.ends[key as usize + 2] += 1);
        (2..keys + 2).for_each(|key| self.ends[key] += self.ends[key - 1]);
        refill(&mut self.items, self.ends[keys + 1] as usize, 0);
        for (key, item) in pairs {
            let end = &mut self.ends[key as usize + 1];
            self.items[*end as usize] = item;
            *end += 1;
        }
    }

    #[inline]
    pub fn of(&self, key: u32) -> &[u32] {
        &self.items[self.ends[key as usize] as usize..self.ends[key as usize + 1] as usize]
    }
}

pub(crate) fn refill<T: Clone>(vector: &mut Vec<T>, length: usize, value: T) {
    vector.clear();
    vector.resize(length, value);
}
