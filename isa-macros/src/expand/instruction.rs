//! The `Instruction` trait, `Display`, and the const `verify` and `encode`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use super::const_path::with_own_rules;
use super::{Cx, quiet};
use crate::ast::{Shape, ungroup};

pub(super) fn instruction(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, ident, quiet) = (cx.core, &cx.isa, &cx.item.ident, quiet());
    let (checks, checking) = (cx.definition_checks(), cx.check_attributes());
    let (format, operands, wrapped, companion, checks) = match &cx.item.shape {
        Shape::Wrapper(format) => {
            let Some(companion) = companion(cx, format) else { return TokenStream::new() };
            // One const costs less to compile than several.
            let checks = quote!(#checking const _: () = { #(#checks)* };);
            (quote!(#format), quote!(&self.0), quote!(Self(operands)), Some(companion), checks)
        }
        _ => (quote!(#ident), quote!(self), quote!(operands), None, quote!(#(#checking const _: () = { #checks };)*)),
    };
    let definition = cx.definition(&format);
    let id = (!cx.item.attrs.overrides.is_empty()).then_some(cx.item.id).map(|id| quote!(const __ID: u64 = #id;));
    let values =
        companion.as_ref().map_or_else(|| quote!(self.__values()), |name| quote!(#name!(@values self.0, #core)));
    let arguments = quote!(<Self as #core::Instruction>::DEFINITION, #values, #core::Subtarget::target(subtarget));
    let has_own_rules = !cx.item.attrs.rules.is_empty() && !matches!(cx.item.shape, Shape::Form);
    let [verify, encode] = if has_own_rules {
        with_own_rules(cx, &format, &arguments)
    } else {
        [quote!(<#format>::__verify(#arguments)), quote!(<#format>::__encode(#arguments))]
    };
    let signature = |name: TokenStream, gives: TokenStream| quote!(fn #name(&self, subtarget: &#core::Subtarget<#isa>) -> ::core::result::Result<#gives, #core::Violation>);
    let (verifies, encodes) =
        (signature(quote!(verify), quote!(())), signature(quote!(encode), quote!(#core::Encoded)));
    // The trait's own method would call these rules through their pointers.
    let direct = has_own_rules.then(|| quote!(#[inline] #encodes { #ident::encode(self, subtarget) }));
    let methods = quote! {
        /// Checks it, and gives the first error. This works in const context.
        #[inline]
        pub const #verifies { #verify }

        /// Verifies and encodes it. This works in const context.
        #[inline]
        pub const #encodes { #encode }
    };
    let methods = match companion {
        Some(name) => quote!(#name!(#ident, #format, { #methods } #core);),
        None => quote!(#quiet impl #ident { #methods }),
    };
    quote! {
        #quiet
        impl #core::Instruction for #ident {
            type Isa = #isa;
            type Operands = #format;
            const DEFINITION: &'static #core::Definition = #definition;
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

/// The macro that has the format's name.
fn companion(cx: &Cx<'_>, format: &Type) -> Option<TokenStream> {
    match ungroup(format) {
        Type::Path(path)
            if path.qself.is_none() && matches!(crate::ast::FieldKind::of(format), crate::ast::FieldKind::Other) =>
        {
            let mut name = path.path.clone();
            name.segments.iter_mut().for_each(|segment| segment.arguments = syn::PathArguments::None);
            Some(quote!(#name))
        }
        _ => {
            cx.errors.on(format, "a tuple struct wraps a format, named by its path; operands need named fields");
            None
        }
    }
}
