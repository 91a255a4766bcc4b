//! `collect` and `extend` as plain loops.
//!
//! Those instantiate some twenty functions for each type of iterator. That would be a quarter of this crate's code, and
//! every first build waits for it.

use proc_macro2::TokenStream;

pub trait Gather: Iterator + Sized {
    fn gather(self) -> Vec<Self::Item> {
        let mut all = Vec::new();
        all.add(self);
        all
    }
}

impl<I: Iterator> Gather for I {}

pub trait Add<T> {
    fn add(&mut self, items: impl IntoIterator<Item = T>);
}

impl<T> Add<T> for Vec<T> {
    fn add(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.push(item);
        }
    }
}

impl<T> Add<T> for TokenStream
where
    Self: Extend<T>,
{
    fn add(&mut self, items: impl IntoIterator<Item = T>) {
        self.extend(items.into_iter().gather());
    }
}
