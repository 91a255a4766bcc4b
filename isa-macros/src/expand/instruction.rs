//! The `Instruction` trait, `Display`, and the const `verify` and `encode`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Type;

use super::const_path::{path_of, with_own_rules};
use super::{Cx, quiet};
use crate::ast::{FieldKind, Shape};

pub(super) fn instruction(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, ident, quiet) = (cx.core, &cx.isa, &cx.item.ident, quiet());
    let (format, operands, wrapped, methods, checks) = match &cx.item.shape {
        Shape::Wrapper(format) => {
            let Some(methods) = wrapper_methods(cx, &quote!(impl #ident), &TokenStream::new()) else {
                return TokenStream::new();
            };
            (quote!(#format), quote!(&self.0), quote!(Self(operands)), methods, row_checks(cx))
        }
        _ => {
            let methods = const_methods(cx, &quote!(#ident), &quote!(self.__values()));
            let (checks, checking) =
                (if cx.item.is_checked { cx.definition_checks() } else { Vec::new() }, cx.check_attributes());
            let checks = quote!(#(#checking const _: () = { #checks };)*);
            (quote!(#ident), quote!(self), quote!(operands), quote!(#quiet impl #ident { #methods }), checks)
        }
    };
    let (definition, id, encodes) = (cx.definition(Some(&format)), own_id(cx), signature(cx, Method::Encode));
    // The trait's own method would call these rules through their pointers.
    let direct = has_own_rules(cx).then(|| quote!(#[inline] #encodes { #ident::encode(self, subtarget) }));
    quote! {
        #quiet
        impl #core::Instruction for #ident {
            type Isa = #isa;
            type Operands = #format;
            const DEFINITION: &'static #core::Definition = &#definition;
            #id

            #[inline]
            fn operands(&self) -> &#format { #operands }

            #[inline]
            fn from_operands(operands: #format) -> Self { #wrapped }

            #direct
        }

        impl ::core::fmt::Display for #ident {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                #core::__private::display(self, f)
            }
        }

        #methods
        #checks
    }
}

pub(super) fn own_id(cx: &Cx<'_>) -> Option<TokenStream> {
    let id = cx.item.id;
    (!cx.item.attrs.overrides.is_empty()).then(|| quote!(const __ID: u64 = #id;))
}

/// The checks of an instruction that wraps a format. One const costs less to compile than several.
pub(super) fn row_checks(cx: &Cx<'_>) -> TokenStream {
    if !cx.item.is_checked {
        return TokenStream::new();
    }
    let (checks, checking) = (cx.definition_checks(), cx.check_attributes());
    quote!(#checking const _: () = { #(#checks)* };)
}

/// The inherent methods of an instruction that wraps a format, under the `impl` that `header` starts. `more` follows
/// the format among the fields.
pub(super) fn wrapper_methods(cx: &Cx<'_>, header: &TokenStream, more: &TokenStream) -> Option<TokenStream> {
    let (core, Shape::Wrapper(format)) = (cx.core, &cx.item.shape) else { return None };
    let companion = companion(cx, format)?;
    let methods = const_methods(cx, &format.to_token_stream(), &quote!(#companion!(@values self.0, #core)));
    Some(quote!(#companion!([#header] [#more] #format, { #methods } #core);))
}

fn has_own_rules(cx: &Cx<'_>) -> bool {
    !cx.item.attrs.rules.is_empty() && !matches!(cx.item.shape, Shape::Form)
}

enum Method {
    Verify,
    Encode,
}

fn signature(Cx { core, isa, .. }: &Cx<'_>, method: Method) -> TokenStream {
    let (name, gives) = match method {
        Method::Verify => (quote!(verify), quote!(())),
        Method::Encode => (quote!(encode), quote!(#core::Encoded)),
    };
    quote!(fn #name(&self, subtarget: &#core::Subtarget<#isa>) -> ::core::result::Result<#gives, #core::Violation>)
}

fn const_methods(cx: &Cx<'_>, format: &TokenStream, values: &TokenStream) -> TokenStream {
    let core = cx.core;
    let arguments = quote!(<Self as #core::Instruction>::DEFINITION, #values, #core::Subtarget::target(subtarget));
    let [verify, encode] = if has_own_rules(cx) {
        with_own_rules(cx, format, &arguments)
    } else {
        let path = path_of(cx, format);
        [quote!(#path::__verify(#arguments)), quote!(#path::__encode(#arguments))]
    };
    let (verifies, encodes) = (signature(cx, Method::Verify), signature(cx, Method::Encode));
    quote! {
        /// Checks it, and gives the first error. This works in const context.
        #[inline]
        pub const #verifies { #verify }

        /// Verifies and encodes it. This works in const context.
        #[inline]
        pub const #encodes { #encode }
    }
}

/// The macro that has the format's name.
fn companion(cx: &Cx<'_>, format: &Type) -> Option<TokenStream> {
    let name = crate::include::bare_path(format).filter(|_| matches!(FieldKind::of(format), FieldKind::Other));
    if name.is_none() {
        cx.errors.on(format, "a tuple struct wraps a format, named by its path; operands need named fields");
    }
    name
}
