//! The `Format` trait.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::const_path::const_path;
use super::values::{dynamic_values, has_bare_parameter, split_tail, values, values_type};
use super::{Cx, list, quiet};
use crate::ast::{Field, Origin, Shape};
use crate::gather::Gather;

pub(super) fn format(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, item, quiet) = (cx.core, &cx.isa, cx.item, quiet());
    let ident = &item.ident;
    let (generics, arguments, bounds) = item.generics.split_for_impl();
    let is_family = matches!(item.shape, Shape::Family);
    let (checked, checks) = if item.generics.params.is_empty() {
        let checks = if item.is_checked { cx.format_checks(&quote!(#ident)) } else { Vec::new() };
        let checking = cx.check_attributes();
        (TokenStream::new(), quote!(#(#checking const _: () = { #checks };)*))
    } else {
        let checks = cx.format_checks(&quote!(Self));
        (quote!(const __CHECKED: () = { #(#checks)* };), TokenStream::new())
    };
    let forms = item.attrs.forms.iter().flatten();
    let forms = if is_family { quote!(&[#(<#forms>::__FORM),*]) } else { quote!(&[Self::__FORM]) };
    let fields = list(item.leaves().iter().filter(|_| is_family).map(|(_, field)| family_field(cx, field)));
    let family = is_family
        .then(|| quote!(const __FIELDS: &'static [#core::__private::Field] = #fields; const __IS_FAMILY: bool = true;));
    let single = (!is_family).then(|| quote!(impl #generics #core::SingleForm for #ident #arguments #bounds {}));
    let (values_type, with_values, from_inst) = (values_type(cx), with_values(cx), from_inst(cx));
    let ((path, const_path), dynamic_values) = (const_path(cx), dynamic_values(cx));
    let values = (!has_bare_parameter(item)).then(|| {
        let values = values(item, &quote!(self), core);
        quote!(#[doc(hidden)] #[inline(always)] pub const fn __values(&self) -> #values_type { #values })
    });
    quote! {
        #quiet
        impl #generics #core::Format for #ident #arguments #bounds {
            type Isa = #isa;
            type __Path = #path;
            const FORMS: &'static [&'static #core::descriptor::Form] = #forms;
            #family
            #checked

            #[inline(always)]
            fn __with_values<__R>(&self, work: impl ::core::ops::FnOnce(&[#core::Value]) -> __R) -> __R { #with_values }

            #[inline(always)]
            fn __encode_as(&self, definition: &'static #core::Definition, target: &#core::Target)
                -> ::core::result::Result<#core::Encoded, #core::Violation>
            {
                <#path>::__encode(definition, #dynamic_values, target)
            }

            #[inline]
            fn __from_inst(inst: &#core::Inst) -> ::core::option::Option<Self> { #from_inst }
        }

        #single

        #quiet
        impl #generics #ident #arguments #bounds {
            #values
            #const_path
        }

        #checks
    }
}

fn family_field(cx: &Cx<'_>, field: &Field) -> TokenStream {
    let (core, name, key) = (cx.core, &field.name, crate::key(&field.name));
    let default = cx.default_value(field).filter(|_| field.attrs.default.is_some());
    let default = default
        .map_or_else(|| quote!(::core::option::Option::None), |value| quote!(::core::option::Option::Some(#value)));
    quote!(#core::__private::Field { name: #name, key: #key, default: #default })
}

fn with_values(cx: &Cx<'_>) -> TokenStream {
    let (core, (_, tail), leaves) = (cx.core, split_tail(cx.item), cx.item.leaves());
    let head = leaves.iter().filter(|(_, field)| !field.is_variadic()).map(|(path, _)| path);
    let head = quote!(&[#(#core::Operand::into_value(self.#head)),*]);
    match tail.map(|tail| &tail.ident) {
        Some(tail) => quote! {
            let (values, len) = #core::__private::concatenate(#head, self.#tail.values());
            work(&values[..len])
        },
        None => quote!(work(#head)),
    }
}

/// One `match`, since each `?` would cost the compiler as much as the rest.
fn from_inst(cx: &Cx<'_>) -> TokenStream {
    let (core, item, (head, tail)) = (cx.core, cx.item, split_tail(cx.item));
    let (some, none) = (quote!(::core::option::Option::Some), quote!(::core::option::Option::None));
    // A variadic field that is not last has been reported, and nothing holds a hidden form.
    if head.iter().any(Field::is_variadic) || matches!(item.origin, Origin::Variant { .. }) {
        return quote!({ let _ = inst; #none });
    }
    let names = (0..item.leaves().len()).map(|at| format_ident!("__{at}")).gather();
    let len = names.len() - usize::from(tail.is_some());
    let ((fixed, rest), mut next) = (names.split_at(len), names.iter());
    let values = match item.shape {
        Shape::Family => {
            quote!(#some([#(#names),*]) = #core::__private::field_values::<#len>(inst, <Self as #core::Format>::__FIELDS))
        }
        _ if tail.is_some() => quote!([#(#fixed,)* #(ref #rest @ ..)*] = *inst.values()),
        _ => quote!([#(#fixed),*] = *inst.values()),
    };
    let fields = item.fields.iter().map(|Field { ident, ty, attrs, parts, .. }| {
        if attrs.compound.is_none() {
            let name = next.next();
            return quote!(#ident: #name);
        }
        let (path, parts) = (
            crate::include::bare_path(ty),
            parts.iter().zip(&mut next).map(|(Field { ident, .. }, name)| quote!(#ident: #name)),
        );
        quote!(#ident: #path { #(#parts),* })
    });
    quote! {
        let #values else { return #none };
        match (#(#core::Operand::from_value(#fixed),)* #(#core::Variadic::from_values(#rest),)*) {
            (#(#some(#names),)*) => #some(Self { #(#fields),* }),
            #[allow(unreachable_patterns)]
            _ => #none,
        }
    }
}
