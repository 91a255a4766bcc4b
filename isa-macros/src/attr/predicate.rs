//! Predicates: `all(..)`, `any(..)`, `not(..)`, `&`, `|` and `!` over constants.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote_spanned};

use super::args::{Arg, Tokens, is_punct, split};
use crate::errors::Errors;
use crate::gather::Gather;

/// An expression of type `Predicate`.
#[derive(Clone)]
pub struct Predicate {
    pub span: Span,
    pub code: TokenStream,
}

impl Predicate {
    pub fn new(tokens: &Tokens, errors: &Errors) -> Option<Self> {
        let (tokens, span) = (tokens.bare(), tokens.span());
        for (operator, method) in [('|', "or"), ('&', "and")] {
            if tokens.0.iter().any(|tree| is_punct(tree, operator)) {
                let parts = split(&tokens, operator);
                if parts.iter().all(|part| part.0.len() < tokens.0.len()) {
                    return Self::fold(&parts, method, span, errors);
                }
            }
        }
        let call = Arg::new(&tokens).filter(Arg::is_list);
        match (&tokens.0[..], call.as_ref().map(|call| (call.name.as_str(), call))) {
            ([], _) => Self::fold(&[], "and", span, errors),
            ([bang, rest @ ..], _) if is_punct(bang, '!') => Self::new(&Tokens(rest.to_vec()), errors).map(Self::not),
            ([TokenTree::Group(group)], _) if group.delimiter() == Delimiter::Parenthesis => {
                Self::new(&Tokens::new(group.stream()), errors)
            }
            (_, Some(("all", call))) => Self::fold(&call.items(errors), "and", span, errors),
            (_, Some(("any", call))) => Self::fold(&call.items(errors), "or", span, errors),
            (_, Some(("not", call))) if call.items(errors).len() == 1 => {
                Self::new(&call.inside(errors)?, errors).map(Self::not)
            }
            (_, Some(("not", call))) => {
                errors.on(&call.key, "`not` takes one predicate; write `not(any(...))` for several");
                None
            }
            _ => Some(Self { span, code: quote_spanned!(span=> (#tokens).predicate()) }),
        }
    }

    fn fold(parts: &[Tokens], method: &str, span: Span, errors: &Errors) -> Option<Self> {
        if parts.is_empty() {
            errors.at(span, "expected a feature or a predicate");
        }
        let parts = parts.iter().map(|part| Self::new(part, errors)).gather();
        let folded = parts.into_iter().reduce(|left, right| Some(left?.join(method, &right?)))??;
        Some(Self { span, ..folded })
    }

    pub fn join(self, method: &str, other: &Self) -> Self {
        let (code, method) = (self.code, proc_macro2::Ident::new(method, other.span));
        Self { span: self.span, code: quote_spanned!(other.span=> #code.#method(#other)) }
    }

    fn not(self) -> Self {
        let code = self.code;
        Self { span: self.span, code: quote_spanned!(self.span=> #code.not()) }
    }
}

impl ToTokens for Predicate {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.code.to_tokens(tokens);
    }
}

/// `value`, or `predicate => value`.
pub struct Gated {
    pub when: Option<Predicate>,
    pub value: Tokens,
}

impl Gated {
    pub fn all(arg: &Arg, errors: &Errors) -> Vec<Self> {
        let parse = |item: Tokens| match item.cut("=>") {
            Some((when, value)) => Some(Self { when: Some(Predicate::new(&when, errors)?), value }),
            None => Some(Self { when: None, value: item }),
        };
        arg.items(errors).into_iter().filter_map(parse).gather()
    }
}
