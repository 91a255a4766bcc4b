//! Emitting code. It describes and delegates: the work itself is done by `isa_core`, over const data.
//!
//! A list that is assigned or passed is wrapped in `const { &[...] }`, which gives it a static life whatever it holds.
//! Each check that needs constants is a non-generic `const _`, so that `cargo check` runs it. A table has thousands of
//! rows, and each body of a row costs the compiler about a millisecond, so rows have as few as can be.

mod alias;
mod checks;
mod code;
mod companion;
mod const_path;
mod definition;
mod encoding;
mod form;
mod format;
mod instruction;
mod operand;
mod shared;
mod table;
mod values;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use crate::ast::{Item, Origin, Role, Shape};
use crate::attr::{Attrs, Flag, Gated, Piece, Predicate, Preset, Tokens};
use crate::errors::Errors;
use crate::gather::{Add, Gather};
pub use operand::initial_value;
pub use table::table;

pub fn item(item: &Item, errors: &Errors) -> TokenStream {
    let isa = match (&item.attrs.isa, &item.shape) {
        _ if item.role == Role::Instruction && !item.generics.params.is_empty() => return TokenStream::new(),
        (Some(isa), _) => isa.to_token_stream(),
        (None, Shape::Wrapper(format)) => {
            let core = &item.core;
            quote!(<#format as #core::Format>::Isa)
        }
        (None, _) => return TokenStream::new(),
    };
    let cx = Cx { item, core: &item.core, isa, errors };
    let mut output = TokenStream::new();
    if !matches!(item.shape, Shape::Wrapper(_)) {
        output.add(format::format(&cx));
    }
    if matches!(item.origin, Origin::Variant { .. }) {
        return output;
    }
    output.add(if item.role == Role::Instruction {
        instruction::instruction(&cx)
    } else {
        companion::constructors(&cx)
    });
    output
}

/// What every part of the expansion needs.
struct Cx<'a> {
    item: &'a Item,
    core: &'a TokenStream,
    isa: TokenStream,
    errors: &'a Errors,
}

/// Generated code holds the user's spans, so lints would blame the user for its style.
fn quiet() -> TokenStream {
    quote!(#[allow(dead_code, long_running_const_eval, unused_braces, unused_mut, unused_parens, unused_qualifications, clippy::all, clippy::pedantic, clippy::nursery)])
}

/// `code`, which calls `value` on operands, with an error of our own for an integer or `bool` that has no such method.
fn explaining_primitives(code: &TokenStream, core: &TokenStream) -> TokenStream {
    quote!({ #[allow(unused_imports)] use #core::__private::Primitive as _; #code })
}

/// A static slice of the items.
fn list(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let items = items.into_iter().gather();
    if items.is_empty() { quote!(&[]) } else { quote!(const { &[#(#items),*] }) }
}

/// `target.field = list;`, unless that is empty.
fn assign_list(target: &TokenStream, field: &str, items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let (field, mut items) = (proc_macro2::Ident::new(field, Span::call_site()), items.into_iter().peekable());
    if items.peek().is_none() {
        return TokenStream::new();
    }
    let list = list(items);
    quote!(#target.#field = #list;)
}

impl Cx<'_> {
    /// The path of `isa_core` with another span, so that an error in a call through it points there.
    fn core_at(&self, span: Span) -> TokenStream {
        let respan = |mut tree: proc_macro2::TokenTree| {
            tree.set_span(tree.span().located_at(span));
            tree
        };
        if self.core.to_string() != quote!(::isa_core).to_string() {
            self.core.clone().into_iter().map(respan).collect()
        } else {
            quote_spanned!(span=> ::isa_core)
        }
    }

    /// The attributes of an item that only checks.
    fn check_attributes(&self) -> TokenStream {
        let (condition, quiet) = (self.item.attrs.checked_if.iter(), quiet());
        quote!(#(#[cfg(#condition)])* #quiet)
    }

    fn when(&self, predicate: Option<&Predicate>) -> TokenStream {
        let core = self.core;
        predicate.map_or_else(|| quote!(#core::Predicate::ALWAYS), ToTokens::to_token_stream)
    }

    /// The `Value` of an integer, a `bool`, or anything with a `value` method.
    fn value(&self, tokens: &Tokens) -> TokenStream {
        let core = self.core;
        if tokens.is_number() || tokens.ident().is_some_and(|word| word == "true" || word == "false") {
            quote_spanned!(tokens.span()=> #core::Value::__from_wide((#tokens) as i128))
        } else if tokens.ident().is_some_and(|word| word == "None") {
            quote!(#core::Value::ABSENT)
        } else if let [proc_macro2::TokenTree::Ident(word), proc_macro2::TokenTree::Group(inner)] = &tokens.0[..]
            && word == "Some"
        {
            self.value(&Tokens::new(inner.stream()))
        } else {
            explaining_primitives(&quote_spanned!(tokens.span()=> (#tokens).value()), core)
        }
    }

    fn preset(&self, Preset { name, value }: &Preset, is_operand: impl Fn(&str) -> bool) -> TokenStream {
        let (core, name) = (self.core, syn::ext::IdentExt::unraw(name).to_string());
        let key = crate::key(&name);
        match value.ident().map(|word| word.to_string()).filter(|word| is_operand(word)) {
            Some(other) => {
                quote!(#core::descriptor::Preset::__new(#name, #key, #core::Value::ABSENT, ::core::option::Option::Some(#other)))
            }
            None => {
                let value = self.value(value);
                quote!(#core::descriptor::Preset::__new(#name, #key, #value, ::core::option::Option::None))
            }
        }
    }

    /// Flattens a syntax. `operand` gives the piece for a name, if it has one.
    fn pieces(&self, pieces: &[Piece], operand: &dyn Fn(&str) -> Option<TokenStream>) -> Vec<TokenStream> {
        let core = self.core;
        let flatten = |piece: &Piece| match piece {
            Piece::Text(text) => vec![quote!(#core::descriptor::Piece::Text(#text))],
            Piece::Operand(name) => operand(name).into_iter().gather(),
            Piece::Free => vec![quote!(#core::descriptor::Piece::Free)],
            Piece::Mnemonic => vec![quote!(#core::descriptor::Piece::Mnemonic)],
            Piece::Joined(pieces) => {
                let inner = self.pieces(pieces, operand);
                let len = inner.len() as u8;
                [vec![quote!(#core::descriptor::Piece::Joined { len: #len })], inner].concat()
            }
            Piece::Group { always, pieces } => {
                let inner = self.pieces(pieces, operand);
                let len = inner.len() as u8;
                [vec![quote!(#core::descriptor::Piece::Group { len: #len, always: #always })], inner].concat()
            }
        };
        pieces.iter().flat_map(flatten).gather()
    }

    fn implicit(&self) -> impl Iterator<Item = (&Gated, TokenStream)> {
        let Attrs { reads, writes, .. } = &self.item.attrs;
        reads.iter().map(|it| (it, false)).chain(writes.iter().map(|it| (it, true))).map(|(gated, def)| {
            let (core, when, value) = (self.core, self.when(gated.when.as_ref()), &gated.value);
            let reg = quote_spanned!(value.span()=> (#value).reg());
            (gated, quote!(#core::descriptor::Implicit::__new(#reg, #def, #when)))
        })
    }

    /// The fields that both a form and a definition have, with their values, where they are stated.
    fn shared_fields(&self) -> Vec<(&'static str, TokenStream)> {
        let (core, attrs) = (self.core, &self.item.attrs);
        let flags = attrs.flags.iter().map(|flag| match flag {
            Flag::Named(name) => quote!(#core::Flags::#name),
            Flag::Computed(tokens) => tokens.to_token_stream(),
        });
        let properties = attrs.properties.iter().map(ToTokens::to_token_stream);
        let implicit = self.implicit().map(|(_, code)| code).gather();
        let fields = [
            ("requires", attrs.requires.as_ref().map(ToTokens::to_token_stream)),
            ("flags", flags.reduce(|all, next| quote!(#core::Flags::union(#all, #next)))),
            ("flow", attrs.flow.as_ref().map(|flow| quote!(::core::option::Option::Some(#flow)))),
            ("properties", properties.reduce(|all, next| quote!(#core::Properties::union(#all, #next)))),
            ("implicit", (!implicit.is_empty()).then(|| quote!(&[#(#implicit),*]))),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).gather()
    }

    fn rules_field(&self) -> Option<(&'static str, TokenStream)> {
        let rules = &self.item.attrs.rules;
        (!rules.is_empty()).then(|| ("rules", quote!(&[#(<#rules>::RULE),*])))
    }

    /// An expression for each rule: its error in `context`, if any.
    fn rule_calls(&self, context: &TokenStream) -> Vec<TokenStream> {
        let core = self.core;
        self.item
            .attrs
            .rules
            .iter()
            .map(|rule| quote!(#core::__private::judge(#context, <#rule>::RULE, #rule(#context))))
            .gather()
    }
}
