//! A struct that lends its fields.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Data, DeriveInput, Field, FieldsNamed, GenericParam, Generics, LitInt, Type, Visibility};

use super::placeholder::{NO_EFFECT, Placeholder, refill};
use crate::ast::FieldKind;
use crate::attr::{Tokens, is_punct};
use crate::errors::Errors;
use crate::gather::Gather;

/// The rule of a lender's macro: it calls another with the same input, followed by its own parameters and fields.
pub fn lending_rule(input: &DeriveInput) -> TokenStream {
    let modes = input.attrs.iter().filter(|attribute| attribute.path().is_ident("mode"));
    let (generics, modes) = (anchor(input.generics.to_token_stream()), anchor(quote!(#(#modes)*)));
    let fields = if let Data::Struct(data) = &input.data { data.fields.iter().gather() } else { Vec::new() };
    let fields = fields.into_iter().map(|Field { attrs, vis, ident, ty, .. }| {
        let (attrs, ty) = (anchor(quote!(#(#attrs)*)), anchor(quote!(#ty)));
        quote!(#attrs #vis #ident: #ty)
    });
    quote!((@fields { $($then:tt)* } $($input:tt)*) => { $($then)*! { $($input)* { #modes #generics { #(#fields),* } } } };)
}

/// Makes each `crate` mean the lender's, wherever the tokens end up.
fn anchor(tokens: TokenStream) -> TokenStream {
    let anchored = |tree| match tree {
        TokenTree::Ident(word) if word == "crate" => quote!($#word),
        TokenTree::Group(group) => refill(&group, anchor(group.stream())).into_token_stream(),
        other => other.into_token_stream(),
    };
    tokens.into_iter().map(anchored).collect()
}

/// A macro with these rules that goes by `name`, so that a `use` of the struct imports it too.
pub fn export(vis: &Visibility, unique: &Ident, name: &Ident, rules: &TokenStream) -> TokenStream {
    let (export, vis) = match vis {
        Visibility::Public(_) => (quote!(#[macro_export]), quote!(pub)),
        _ => (TokenStream::new(), quote!(pub(crate))),
    };
    quote! {
        #[doc(hidden)]
        #[allow(unused_macros, non_local_definitions)]
        #export
        macro_rules! #unique { #rules }
        #[doc(hidden)]
        #[allow(unused_imports)]
        #vis use #unique as #name;
    }
}

pub struct Lender {
    /// Those of a compound.
    modes: Vec<Attribute>,
    generics: Generics,
    fields: FieldsNamed,
}

impl Parse for Lender {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self { modes: input.call(Attribute::parse_outer)?, generics: input.parse()?, fields: input.parse()? })
    }
}

impl Lender {
    /// What stands for `field`: its fields, with the placeholder's arguments for its parameters. A compound stays one
    /// field, and has those in an attribute.
    pub fn lend(&self, field: &Field, placeholder: &Placeholder<'_>, errors: &Errors) -> Option<Vec<Field>> {
        let (name, mut arguments) = (placeholder.lender(), placeholder.arguments().into_iter());
        let mut bindings = Vec::new();
        for parameter in &self.generics.params {
            let (ident, default, is_type) = match parameter {
                GenericParam::Type(it) => (&it.ident, it.default.as_ref().map(ToTokens::to_token_stream), true),
                GenericParam::Const(it) => (&it.ident, it.default.as_ref().map(ToTokens::to_token_stream), false),
                GenericParam::Lifetime(it) => {
                    errors.on(it, "an operand borrows nothing; remove the lifetime");
                    return None;
                }
            };
            let given = arguments.next().map(ToTokens::to_token_stream);
            let Some(value) = given.or_else(|| default.map(|default| substitute(default, &bindings))) else {
                errors.on(placeholder.path, format!("`{name}` needs an argument for its parameter `{ident}`"));
                return None;
            };
            let value = if let GenericParam::Const(it) = parameter { typed(value, &it.ty) } else { value };
            bindings.push(Binding { ident, value, is_type });
        }
        if let Some(extra) = arguments.next() {
            errors.on(extra, format!("`{name}` has no parameter for this argument; remove it"));
        }
        let lend = |field: &Field| {
            let (attributes, vis, ident, ty) = (&field.attrs, &field.vis, &field.ident, &field.ty);
            let (attributes, ty) = (substitute(quote!(#(#attributes)*), &bindings), substitute(quote!(#ty), &bindings));
            errors.check(syn::parse::Parser::parse2(Field::parse_named, quote!(#attributes #vis #ident: #ty)))
        };
        let fields: Vec<Field> = self.fields.named.iter().map(lend).collect::<Option<_>>()?;
        let (modes, mut field) = (&self.modes, field.clone());
        if modes.is_empty() {
            if !matches!(field.vis, Visibility::Inherited) {
                errors.on(&field.vis, NO_EFFECT);
            }
            return Some(fields);
        }
        let modes = substitute(quote!(#(#modes)*), &bindings);
        field.attrs.retain(|attribute| !attribute.path().is_ident("operand"));
        field.attrs.push(syn::parse_quote!(#[operand(__compound(#modes { #(#fields),* }))]));
        Some(vec![field])
    }
}

/// A parameter and its argument.
struct Binding<'a> {
    ident: &'a Ident,
    value: TokenStream,
    is_type: bool,
}

/// `value`, with the suffix of the integer type `ty` if it is a bare number.
fn typed(value: TokenStream, ty: &Type) -> TokenStream {
    match (syn::parse2::<LitInt>(value.clone()), FieldKind::of(ty)) {
        (Ok(int), FieldKind::Integer { .. }) if int.suffix().is_empty() && !int.base10_digits().starts_with('-') => {
            LitInt::new(&format!("{}{}", int.base10_digits(), quote!(#ty)), int.span()).into_token_stream()
        }
        _ => value,
    }
}

fn is_block(value: &TokenStream) -> bool {
    matches!(&Tokens::new(value.clone()).bare().0[..], [TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace)
}

/// Whether the tree at `at` stands alone, or as one generic argument.
fn is_argument(trees: &[TokenTree], at: usize) -> bool {
    let is_one_of =
        |tree: Option<&TokenTree>, marks: &str| tree.is_none_or(|tree| marks.chars().any(|it| is_punct(tree, it)));
    is_one_of(trees[..at].last(), "<,=") && is_one_of(trees.get(at + 1), ">,")
}

fn substitute(tokens: TokenStream, bindings: &[Binding<'_>]) -> TokenStream {
    let trees = Tokens::new(tokens).0;
    let substituted = |(at, tree): (usize, &TokenTree)| {
        let is_member = match &trees[..at] {
            [.., first, second] if is_punct(first, ':') && is_punct(second, ':') => true,
            [.., first, second] => !is_punct(first, '.') && is_punct(second, '.'),
            _ => false,
        };
        match tree {
            TokenTree::Group(group) => refill(group, substitute(group.stream(), bindings)).into_token_stream(),
            TokenTree::Ident(word) if !is_member => match bindings.iter().find(|binding| binding.ident == word) {
                // `T::SIZE` must become `<Pair<A>>::SIZE`, but `T::Item` resolves only while it is a bare parameter.
                Some(Binding { value, is_type: true, .. })
                    if trees.get(at + 1).is_some_and(|next| is_punct(next, ':'))
                        && Tokens::new(value.clone()).ident().is_none() =>
                {
                    quote!(<#value>)
                }
                // In an expression, a block that comes first would end it.
                Some(Binding { value, is_type: false, .. }) if is_block(value) && !is_argument(&trees, at) => {
                    quote!((#value))
                }
                Some(binding) => binding.value.clone(),
                None => tree.to_token_stream(),
            },
            _ => tree.to_token_stream(),
        }
    };
    trees.iter().enumerate().map(substituted).collect()
}
