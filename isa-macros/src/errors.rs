//! The sink that mistakes collect in.

use std::cell::RefCell;

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

use crate::gather::Gather;

#[derive(Default)]
pub struct Errors(RefCell<Vec<syn::Error>>);

impl Errors {
    pub fn at(&self, span: Span, message: impl Display) {
        self.0.borrow_mut().push(syn::Error::new(span, message));
    }

    pub fn on(&self, tokens: impl ToTokens, message: impl Display) {
        self.0.borrow_mut().push(syn::Error::new_spanned(tokens, message));
    }

    pub fn check<T>(&self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.borrow_mut().push(error)).ok()
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn finish(self, mut output: TokenStream) -> TokenStream {
        // The forms that one struct stands for repeat its mistakes.
        let mut seen = Vec::new();
        for error in self.0.into_inner() {
            let key = format!("{:?} {error}", error.span());
            if !seen.contains(&key) {
                seen.push(key);
                output.extend(error.into_compile_error());
            }
        }
        output
    }
}

/// Advice for an unknown `word`: the one of `known` that it is a slip for, or else all of them.
pub fn advice<S: AsRef<str>>(word: &str, known: &[S]) -> String {
    let known = || known.iter().map(AsRef::as_ref);
    match known().map(|name| (distance(word, name), name)).min() {
        Some((distance, name)) if distance <= word.len() / 3 => format!("did you mean `{name}`?"),
        Some(_) => {
            format!("expected one of {}", known().map(|name| format!("`{name}`")).gather().join(", "))
        }
        None => "there are none".to_owned(),
    }
}

fn distance(a: &str, b: &str) -> usize {
    let mut row = (0..=b.len()).gather();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
