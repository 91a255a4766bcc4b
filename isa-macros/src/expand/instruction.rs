//! The `Instruction` trait, `Display`, and the const `verify` and `encode`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use super::{Cx, quiet};
use crate::ast::{Shape, ungroup};

pub(super) fn instruction(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, ident, quiet) = (cx.core, &cx.isa, &cx.item.ident, quiet());
    let checks = cx.definition_checks();
    // One const costs less to compile than several, and a table has thousands of wrappers.
    let (format, operands, wrapped, companion, checks) = match &cx.item.shape {
        Shape::Wrapper(format) => {
            let Some(companion) = companion(cx, format) else { return TokenStream::new() };
            (
                quote!(#format),
                quote!(&self.0),
                quote!(Self(operands)),
                companion,
                quote!(#quiet const _: () = { #(#checks)* };),
            )
        }
        _ => (
            quote!(#ident),
            quote!(self),
            quote!(operands),
            TokenStream::new(),
            quote!(#(#quiet const _: () = { #checks };)*),
        ),
    };
    let definition = cx.definition(&format);
    let arguments = quote!(<Self as #core::Instruction>::DEFINITION, self.__values(), subtarget.target());
    let (verify, encode) = if cx.item.attrs.rules.is_empty() || matches!(cx.item.shape, Shape::Form) {
        (quote!(<#format>::__verify(#arguments)), quote!(<#format>::__encode(#arguments)))
    } else {
        let rules = cx.rule_calls(&quote!(&context));
        let failure = quote!(#core::__private::refuse(<#format>::__failure(#arguments)));
        let checked = quote! {
            let (placed, true) = <#format>::__place(#arguments) else { return #failure };
            let context = placed.context(subtarget.target());
            #(if let ::core::option::Option::Some(violation) = #rules { return ::core::result::Result::Err(violation); })*
        };
        (
            quote!(#checked ::core::result::Result::Ok(())),
            quote!(#checked match <#format>::__pack(&context) {
                ::core::option::Option::Some(encoded) => ::core::result::Result::Ok(encoded),
                ::core::option::Option::None => #failure,
            }),
        )
    };
    quote! {
        #quiet
        impl #core::Instruction for #ident {
            type Isa = #isa;
            type Operands = #format;
            const DEFINITION: &'static #core::Definition = #definition;

            #[inline]
            fn operands(&self) -> &#format { #operands }

            #[inline]
            fn from_operands(operands: #format) -> Self { #wrapped }

            // Generic callers, such as the code buffer, get the folded checks too.
            #[inline]
            fn encode(&self, subtarget: &#core::Subtarget<#isa>) -> ::core::result::Result<#core::Encoded, #core::Violation> {
                #ident::encode(self, subtarget)
            }
        }

        #quiet
        impl #ident {
            /// Checks it, and gives the first error. This works in const context.
            #[inline]
            pub const fn verify(&self, subtarget: &#core::Subtarget<#isa>) -> ::core::result::Result<(), #core::Violation> {
                #verify
            }

            /// Verifies and encodes it. This works in const context.
            #[inline]
            pub const fn encode(&self, subtarget: &#core::Subtarget<#isa>) -> ::core::result::Result<#core::Encoded, #core::Violation> {
                #encode
            }
        }

        impl ::core::fmt::Display for #ident {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                #core::__private::display(self, f)
            }
        }

        #companion
        #checks
    }
}

/// Calls the macro that has the format's name.
fn companion(cx: &Cx<'_>, format: &Type) -> Option<TokenStream> {
    let (core, ident) = (cx.core, &cx.item.ident);
    match ungroup(format) {
        Type::Path(path)
            if path.qself.is_none() && matches!(crate::ast::FieldKind::of(format), crate::ast::FieldKind::Other) =>
        {
            let mut name = path.path.clone();
            name.segments.iter_mut().for_each(|segment| segment.arguments = syn::PathArguments::None);
            Some(quote!(#name!(#ident, #format, #core);))
        }
        _ => {
            cx.errors.on(format, "a tuple struct wraps a format, named by its path; operands need named fields");
            None
        }
    }
}
