//! A format's constructor and setters, and the macro that gives them to its instructions.
//!
//! An instruction's derive cannot see its format's fields. So the format exports a `macro_rules!` under its own name,
//! which one `use` imports along with the type, and the instruction's derive calls that.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::operand::initial_value;
use super::values::{has_bare_parameter, values};
use super::{Cx, quiet};
use crate::ast::Field;
use crate::gather::Gather;
use crate::include::export;

/// Where a field's first value comes from.
enum Start<'a> {
    Parameter,
    Default(TokenStream),
    SameAs(&'a Field),
}

fn start<'a>(cx: &Cx<'a>, field: &Field) -> Start<'a> {
    let tied = cx.item.tie(field).map(|at| &cx.item.fields[at]).filter(|result| {
        let (a, b) = (&result.ty, &field.ty);
        quote!(#a).to_string() == quote!(#b).to_string() && result.attrs.default.is_none() && !field.broken.get()
    });
    match (tied, initial_value(field)) {
        (Some(result), _) => Start::SameAs(result),
        (None, Some(default)) => Start::Default(default),
        (None, None) => Start::Parameter,
    }
}

pub(super) fn constructors(cx: &Cx<'_>) -> TokenStream {
    let (core, item, quiet) = (cx.core, cx.item, quiet());
    let (ident, fields) = (&item.ident, item.fields.iter().enumerate());
    let (generics, arguments, bounds) = item.generics.split_for_impl();
    let (required, optional): (Vec<_>, Vec<_>) =
        fields.clone().partition(|(_, field)| matches!(start(cx, field), Start::Parameter));
    let optional =
        optional.into_iter().filter(|(_, field)| field.attrs.implied.or(field.attrs.no_setter).is_none()).gather();

    let parameters = required.iter().map(|(_, Field { ident, ty, .. })| quote!(#ident: #ty));
    let initial = item.fields.iter().map(|field @ Field { ident, .. }| match start(cx, field) {
        Start::Parameter => quote!(#ident),
        Start::Default(default) => quote!(#ident: #default),
        Start::SameAs(Field { ident: result, .. }) => quote!(#ident: #result),
    });
    let setters = optional.iter().map(|(_, field @ Field { ident, ty, .. })| {
        let doc = setter_doc(field);
        quote!(#[doc = #doc] #[must_use] #[inline] pub const fn #ident(self, #ident: #ty) -> Self { Self { #ident, ..self } })
    });
    let field_types = fields.map(|(at, Field { ty, .. })| quote!(impl #generics #core::__private::FieldType<#at> for #ident #arguments #bounds { type Type = #ty; }));
    let companion = companion(cx, &required, &optional);
    quote! {
        #quiet
        impl #generics #ident #arguments #bounds {
            /// These operands, and defaults for the rest.
            #[must_use]
            #[inline]
            pub const fn new(#(#parameters),*) -> Self { Self { #(#initial),* } }
            #(#setters)*
        }
        #(#field_types)*
        #companion
    }
}

fn setter_doc(field: &Field) -> String {
    // Links in the field's own text would not resolve where the instruction is.
    format!(
        "Sets `{}`. {}",
        field.name,
        field.doc.lines().next().filter(|line| !line.contains('[')).unwrap_or_default()
    )
}

fn companion(cx: &Cx<'_>, required: &[(usize, &Field)], optional: &[(usize, &Field)]) -> TokenStream {
    let (item, core, quiet) = (cx.item, quote!($($core)*), quiet());
    let (ident, hidden) = (&item.ident, format_ident!("__isa_format_{}_{:x}", item.ident, item.id));
    let converts = |field: &Field| item.attrs.into.is_some() && !field.is_primitive();
    let parameter = |(at, field @ Field { ident, .. }): &(usize, &Field)| {
        let ty = quote!(<$format as #core::__private::FieldType<#at>>::Type);
        if converts(field) { quote!(#ident: impl ::core::convert::Into<#ty>) } else { quote!(#ident: #ty) }
    };
    let argument = |(_, field @ Field { ident, .. }): &(usize, &Field)| {
        if converts(field) { quote!(#ident.into()) } else { quote!(#ident) }
    };
    let constness =
        |fields: &[(usize, &Field)]| (!fields.iter().any(|(_, field)| converts(field))).then(|| quote!(const));

    let (parameters, arguments, new_is) =
        (required.iter().map(parameter), required.iter().map(argument), constness(required));
    let setters = optional.iter().map(|entry @ (_, field)| {
        let (ident, doc, is, parameter, argument) = (&field.ident, setter_doc(field), constness(&[*entry]), parameter(entry), argument(entry));
        quote!(#[doc = #doc] #[must_use] #[inline] pub #is fn #ident(self, #parameter) -> Self { Self(self.0.#ident(#argument) $($more)*) })
    });
    let values = if has_bare_parameter(item) { values(item, &quote!($this), &core) } else { quote!($this.__values()) };
    let lending = &item.lending;
    let rules = quote! {
        #lending
        (@values $this:expr, $($core:tt)*) => { #values };
        ([$($header:tt)*] [$($more:tt)*] $format:ty, { $($methods:tt)* } $($core:tt)*) => {
            #quiet
            $($header)* {
                /// The instruction with these operands, and defaults for the rest.
                #[must_use]
                #[inline]
                pub #new_is fn new(#(#parameters),*) -> Self { Self(<$format>::new(#(#arguments),*) $($more)*) }
                #(#setters)*
                $($methods)*
            }
        };
    };
    export(&item.vis, &hidden, ident, &rules)
}
