//! `#[compound]`: a struct that lends its modes along with its fields.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DataStruct, DeriveInput, Fields};

use super::{core_path, export, lending_rule};
use crate::ast::{Field, FieldKind, argument};
use crate::errors::Errors;
use crate::expand::initial_value;
use crate::gather::Gather;
use crate::split::Compound;

pub fn compound(arguments: TokenStream, item: TokenStream, errors: &Errors) -> TokenStream {
    let Some(mut input) = errors.check(syn::parse2::<DeriveInput>(item)) else { return TokenStream::new() };
    core_path(arguments, errors);
    let (rule, hidden) =
        (lending_rule(&input), format_ident!("__isa_compound_{}_{:x}", input.ident, crate::identity(&input.ident)));
    let modes = input.attrs.extract_if(.., |attribute| attribute.path().is_ident("mode")).gather();
    let Data::Struct(DataStruct { fields: Fields::Named(declared), .. }) = &mut input.data else {
        errors.on(&input.ident, "`#[compound]` goes on a struct with named fields");
        return quote!(#input);
    };
    Compound { modes, fields: declared.clone() }.check(&input.ident, errors);
    let fields = declared.named.iter().filter_map(|field| Field::new(field.clone(), errors)).gather();
    declared.named.iter_mut().for_each(|field| field.attrs.retain(|attribute| !attribute.path().is_ident("operand")));

    // A const setter could not drop a field of any other type.
    let mut copied = input.generics.clone();
    copied.type_params_mut().for_each(|parameter| parameter.bounds.push(syn::parse_quote!(::core::marker::Copy)));
    let (ident, (generics, arguments, bounds)) = (&input.ident, copied.split_for_impl());
    let (constructors, lender) = (constructors(&fields), export(&input.vis, &hidden, ident, &rule));
    quote! {
        #input
        #[allow(dead_code, clippy::all, clippy::pedantic)]
        impl #generics #ident #arguments #bounds { #constructors }
        #lender
    }
}

fn constructors(fields: &[Field]) -> TokenStream {
    let free = fields.iter().filter(|field| field.attrs.only.is_none());
    let (optional, required): (Vec<_>, Vec<_>) = free.partition(|field| field.attrs.default.is_some());
    let parameters = required.iter().map(|Field { ident, ty, .. }| quote!(#ident: #ty));
    let initial = fields.iter().map(|field @ Field { ident, .. }| {
        initial_value(field).map_or_else(|| quote!(#ident), |it| quote!(#ident: #it))
    });
    let setters = optional.iter().filter(|field| field.attrs.no_setter.is_none()).map(|Field { ident, name, ty, kind, .. }| {
        let (ty, value) = match (kind, argument(ty)) {
            (FieldKind::Optional(_), Some(inner)) => (inner, quote!(::core::option::Option::Some(#ident))),
            _ => (ty, quote!(#ident)),
        };
        let doc = format!("Sets `{name}`.");
        quote!(#[doc = #doc] #[must_use] #[inline] pub const fn #ident(self, #ident: #ty) -> Self { Self { #ident: #value, ..self } })
    });
    quote! {
        /// These fields, and defaults for the rest.
        #[must_use]
        #[inline]
        pub const fn new(#(#parameters),*) -> Self { Self { #(#initial),* } }
        #(#setters)*
    }
}
