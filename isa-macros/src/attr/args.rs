//! The shape that all attributes share: `key`, `key = value` and `key(...)`, between commas.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, LitStr, Meta};

use crate::errors::{Errors, advice};
use crate::gather::{Add, Gather};

/// A run of tokens, usually an expression.
#[derive(Clone, Default)]
pub struct Tokens(pub Vec<TokenTree>);

impl Tokens {
    pub fn new(stream: TokenStream) -> Self {
        Self(stream.into_iter().gather())
    }

    pub fn span(&self) -> Span {
        self.0.first().map_or_else(Span::call_site, TokenTree::span)
    }

    /// Without the invisible group that a `macro_rules!` puts round a fragment.
    pub fn bare(&self) -> Self {
        match &self.0[..] {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => Self::new(group.stream()).bare(),
            _ => self.clone(),
        }
    }

    pub fn ident(&self) -> Option<Ident> {
        if let [TokenTree::Ident(ident)] = &self.bare().0[..] { Some(ident.clone()) } else { None }
    }

    /// Whether it is an integer literal, with or without a sign.
    pub fn is_number(&self) -> bool {
        match &self.bare().0[..] {
            [TokenTree::Literal(_)] => true,
            [sign, TokenTree::Literal(_)] => is_punct(sign, '-'),
            _ => false,
        }
    }

    pub fn string(&self, errors: &Errors) -> Option<LitStr> {
        let string = syn::parse2(self.to_token_stream()).ok();
        string.or_else(|| {
            errors.on(self, "expected a string literal");
            None
        })
    }

    /// What stands before and after the first `operator` of two characters or three, such as `=>`.
    pub fn cut(&self, operator: &str) -> Option<(Self, Self)> {
        let is_here =
            |window: &[TokenTree]| window.iter().zip(operator.chars()).all(|(tree, char)| is_punct(tree, char));
        let at = self.0.windows(operator.len()).position(is_here)?;
        Some((Self(self.0[..at].to_vec()), Self(self.0[at + operator.len()..].to_vec())))
    }
}

impl ToTokens for Tokens {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.add(self.0.iter().cloned());
    }
}

pub fn is_punct(tree: &TokenTree, char: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == char)
}

/// Splits at each `separator` that is not inside a turbofish or the parameters of a closure, and drops empty parts.
pub fn split(tokens: &Tokens, separator: char) -> Vec<Tokens> {
    let (mut parts, mut depth, mut in_parameters) = (vec![Tokens::default()], 0_usize, false);
    for (at, tree) in tokens.0.iter().enumerate() {
        // The parameters of a closure, which starts a value.
        if is_punct(tree, '|') {
            in_parameters = !in_parameters && at > 0 && is_punct(&tokens.0[at - 1], '=');
        }
        let after_colon = at > 0 && is_punct(&tokens.0[at - 1], ':');
        if is_punct(tree, '<') && (depth > 0 || after_colon) {
            depth += 1;
        } else if is_punct(tree, '>') {
            depth = depth.saturating_sub(1);
        }
        match parts.last_mut() {
            Some(part) if depth > 0 || in_parameters || !is_punct(tree, separator) => part.0.push(tree.clone()),
            _ => parts.push(Tokens::default()),
        }
    }
    parts.retain(|part| !part.0.is_empty());
    parts
}

#[derive(Clone)]
enum Body {
    Nothing,
    Value(Tokens),
    List(Tokens),
}

/// One `key`, `key = value` or `key(...)`.
#[derive(Clone)]
pub struct Arg {
    pub key: Ident,
    pub name: String,
    body: Body,
}

impl Arg {
    pub fn new(tokens: &Tokens) -> Option<Self> {
        let (key, rest) = tokens.0.split_first()?;
        let key = Tokens(vec![key.clone()]).ident()?;
        let body = match rest {
            [] => Body::Nothing,
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                Body::List(Tokens::new(group.stream()))
            }
            [equals, value @ ..] if is_punct(equals, '=') && !value.is_empty() => Body::Value(Tokens(value.to_vec())),
            _ => return None,
        };
        Some(Self { name: syn::ext::IdentExt::unraw(&key).to_string(), key, body })
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.body, Body::Nothing)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.body, Body::List(_))
    }

    /// The span of a key that takes nothing.
    pub fn flag(&self, errors: &Errors) -> Option<Span> {
        if !self.is_bare() {
            errors.on(&self.key, format!("`{}` takes no value; write it alone", self.name));
        }
        Some(self.key.span())
    }

    pub fn value(&self, errors: &Errors) -> Option<Tokens> {
        if let Body::Value(value) = &self.body {
            return Some(value.clone());
        }
        errors.on(&self.key, format!("write `{} = ...`", self.name));
        None
    }

    /// What is between the parentheses.
    pub fn inside(&self, errors: &Errors) -> Option<Tokens> {
        if let Body::List(list) = &self.body {
            return Some(list.clone());
        }
        errors.on(&self.key, format!("write `{}(...)`", self.name));
        None
    }

    /// The items of `key(a, b)`, or the one of `key = a`.
    pub fn items(&self, errors: &Errors) -> Vec<Tokens> {
        match &self.body {
            Body::Value(value) => vec![value.clone()],
            Body::List(list) if list.0.is_empty() && self.must_have_items() => {
                errors.on(&self.key, format!("`{}()` is empty, so it has no effect; fill or remove it", self.name));
                Vec::new()
            }
            _ => self.inside(errors).map_or_else(Vec::new, |list| split(&list, ',')),
        }
    }

    fn must_have_items(&self) -> bool {
        ["exclude", "symbols", "opcode"].contains(&self.name.as_str())
    }

    /// Fills a slot that may be filled once.
    pub fn set<T>(&self, slot: &mut Option<T>, value: Option<T>, errors: &Errors) {
        if slot.is_some() {
            errors.on(&self.key, format!("`{}` is given twice; remove one", self.name));
        } else {
            *slot = value;
        }
    }

    pub fn unknown(&self, known: &[&str], errors: &Errors) {
        errors.on(&self.key, format!("unknown attribute `{}`; {}", self.name, advice(&self.name, known)));
    }
}

impl ToTokens for Arg {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let key = &self.key;
        tokens.add(match &self.body {
            Body::Nothing => quote!(#key),
            Body::Value(value) => quote!(#key = #value),
            Body::List(list) => quote!(#key(#list)),
        });
    }
}

pub fn parse_all(tokens: &Tokens, errors: &Errors) -> Vec<Arg> {
    let parse = |part: &Tokens| {
        Arg::new(part).or_else(|| {
            errors.on(part, "expected `key`, `key = value` or `key(...)`");
            None
        })
    };
    split(tokens, ',').iter().filter_map(parse).gather()
}

/// The arguments of every attribute called `name`.
pub fn args(attrs: &[Attribute], name: &str, errors: &Errors) -> Vec<Arg> {
    let lists = attrs
        .iter()
        .filter(|attr| attr.path().is_ident(name))
        .filter_map(|attr| errors.check(attr.meta.require_list()));
    lists.flat_map(|list| parse_all(&Tokens::new(list.tokens.clone()), errors)).gather()
}

/// The doc comment, as one text.
pub fn doc(attrs: &[Attribute]) -> String {
    let lines = attrs.iter().filter_map(|attr| match &attr.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => syn::parse2::<LitStr>(pair.value.to_token_stream()).ok(),
        _ => None,
    });
    let lines = lines.map(|line| line.value()).gather();
    lines.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).gather().join("\n")
}
