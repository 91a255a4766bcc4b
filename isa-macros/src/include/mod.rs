//! `#[includes]` and `#[fields]`: putting one struct's fields in another.
//!
//! A macro sees only the tokens that it is given. So a struct that lends its fields exports a `macro_rules!` under its
//! own name, which adds them to its input and hands that on to `__include!`. That asks the next lender, and once all
//! have answered it writes out the item, on which the derives then run.

mod compound;
mod lender;
mod placeholder;

pub use compound::compound;
pub use lender::{export, lending_rule};
pub use placeholder::{bare_path, refill};
use proc_macro2::{Group, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Data, DataStruct, DeriveInput, Fields};

use self::lender::Lender;
use self::placeholder::{Placeholder, is_placeholder, rewrite};
use crate::attr::{Tokens, parse_all};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

/// `#[includes]`
pub fn includes(arguments: TokenStream, item: TokenStream, errors: &Errors) -> TokenStream {
    let (core, mut lenders) = (core_path(arguments, errors), Vec::<TokenStream>::new());
    let mut is_used = false;
    placeholder::each(item.clone(), errors, &mut |field| {
        is_used = true;
        Placeholder::check(field, errors);
        let name = Placeholder::new(field).map(|placeholder| placeholder.lender());
        lenders.add(name.filter(|name| position(&lenders, name).is_none()));
    });
    if !is_used && errors.count() == 0 {
        errors.at(Span::call_site(), "no field here is `#[operand(include)]`; mark one, or remove `#[includes]`");
    }
    Request { core, item, lenders, answers: Vec::new() }.advance(errors)
}

/// `#[fields]`
pub fn fields(arguments: TokenStream, item: TokenStream, errors: &Errors) -> TokenStream {
    let Some(input) = errors.check(syn::parse2::<DeriveInput>(item)) else { return TokenStream::new() };
    let Data::Struct(DataStruct { fields: Fields::Named(fields), .. }) = &input.data else {
        errors.on(&input.ident, "`#[fields]` goes on a struct with named fields");
        return TokenStream::new();
    };
    if fields.named.iter().any(is_placeholder) {
        let core = core_path(arguments, errors);
        return includes(quote!(crate = #core), quote!(#[#core::fields(crate = #core)] #input), errors);
    }
    core_path(arguments, errors);
    for attribute in input.attrs.iter().filter(|attribute| !attribute.path().is_ident("doc")) {
        errors.on(attribute, "this has no effect, since `#[fields]` declares no type; put it on what includes them");
    }
    let hidden = quote::format_ident!("__isa_fields_{}_{:x}", input.ident, crate::identity(&input.ident));
    export(&input.vis, &hidden, &input.ident, &lending_rule(&input))
}

/// `__include!`
pub fn resume(input: TokenStream, errors: &Errors) -> TokenStream {
    errors.check(syn::parse2::<Request>(input)).map(|request| request.advance(errors)).unwrap_or_default()
}

fn core_path(arguments: TokenStream, errors: &Errors) -> TokenStream {
    let mut core = None;
    for arg in parse_all(&Tokens::new(arguments), errors) {
        match arg.name.as_str() {
            "crate" => arg.set(&mut core, arg.value(errors), errors),
            _ => arg.unknown(&["crate"], errors),
        }
    }
    core.map_or_else(|| quote!(::isa_core), ToTokens::into_token_stream)
}

fn position(lenders: &[TokenStream], name: &TokenStream) -> Option<usize> {
    lenders.iter().position(|known| known.to_string() == name.to_string())
}

/// An item on its way round its lenders.
struct Request {
    /// The path of `isa_core`.
    core: TokenStream,
    item: TokenStream,
    lenders: Vec<TokenStream>,
    /// The structs of those that have answered.
    answers: Vec<TokenStream>,
}

impl Request {
    fn advance(self, errors: &Errors) -> TokenStream {
        let Self { core, item, lenders, answers } = self;
        if let Some(next) = lenders.get(answers.len()) {
            return quote! {
                #next! { @fields { #core::__private::include } { #core } { #item } { #({ #lenders })* } #({ #answers })* }
            };
        }
        let answers = answers.into_iter().map(|it| errors.check(syn::parse2::<Lender>(it))).gather();
        rewrite(item, errors, &mut |field| {
            let lent = Placeholder::new(field).and_then(|placeholder| {
                answers[position(&lenders, &placeholder.lender())?].as_ref()?.lend(field, &placeholder, errors)
            });
            lent.unwrap_or_default()
        })
    }
}

impl Parse for Request {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let inside = |input: ParseStream<'_>| input.parse::<Group>().map(|group| group.stream());
        let all = |input: ParseStream<'_>| std::iter::from_fn(|| (!input.is_empty()).then(|| inside(input))).collect();
        let (core, item) = (inside(input)?, inside(input)?);
        Ok(Self { core, item, lenders: syn::parse::Parser::parse2(all, inside(input)?)?, answers: all(input)? })
    }
}
