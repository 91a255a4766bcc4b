//! The `Format` trait, and the const functions that an instruction's `verify` and `encode` call.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use super::operand::to_value;
use super::{Cx, list, quiet};
use crate::ast::{Field, Item, Shape, ungroup};

/// The position under which `FieldType` gives the type of all the values together.
pub(super) const ALL_VALUES: usize = 255;

pub(super) fn format(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, item, quiet) = (cx.core, &cx.isa, cx.item, quiet());
    let ident = &item.ident;
    let (generics, arguments, bounds) = item.generics.split_for_impl();
    let is_family = matches!(item.shape, Shape::Family);
    let (checked, checks) = if item.generics.params.is_empty() {
        let checks = cx.format_checks(&quote!(#ident));
        (quote!(()), quote!(#(#quiet const _: () = { #checks };)*))
    } else {
        let checks = cx.format_checks(&quote!(Self));
        (quote!({ #(#checks)* }), TokenStream::new())
    };
    let forms = item.attrs.forms.iter().flatten();
    let forms = if is_family { quote!(&[#(<#forms>::__FORM),*]) } else { quote!(&[Self::__FORM]) };
    let fields = list(item.fields.iter().filter(|_| is_family).map(|field| family_field(cx, field)));
    let single = (!is_family).then(|| quote!(impl #generics #core::SingleForm for #ident #arguments #bounds {}));
    let (values_type, with_values, from_inst) = (values_type(cx), with_values(cx), from_inst(cx));
    let resolve = if is_family { resolve_family(cx) } else { resolve_form(cx) };
    let (placed_type, place, pack) = (placed(cx).0, place(cx), pack(cx));
    let values = (!has_bare_parameter(item)).then(|| {
        let values = values(item, &quote!(self), core);
        quote!(#[doc(hidden)] #[inline(always)] pub const fn __values(&self) -> #values_type { #values })
    });
    let parameters = quote!(definition: &'static #core::Definition, values: #values_type, target: &#core::Target);
    quote! {
        #quiet
        impl #generics #core::Format for #ident #arguments #bounds {
            type Isa = #isa;
            const FORMS: &'static [&'static #core::descriptor::Form] = #forms;
            const __FIELDS: &'static [#core::__private::Field] = #fields;
            const __CHECKED: () = #checked;

            #[inline(always)]
            fn __with_values<__R>(&self, work: impl ::core::ops::FnOnce(&[#core::Value]) -> __R) -> __R { #with_values }

            #[inline]
            fn __from_inst(inst: &#core::Inst) -> ::core::option::Option<Self> { #from_inst }
        }

        #single

        #quiet
        impl #generics #ident #arguments #bounds {
            #values
            #resolve

            #[doc(hidden)]
            #[inline(always)]
            pub const fn __place(#parameters) -> (#placed_type, bool) { #place }

            #[doc(hidden)]
            #[inline(always)]
            pub const fn __pack(context: &#core::Context<'_>) -> ::core::option::Option<#core::Encoded> { #pack }

            #[doc(hidden)]
            #[cold]
            #[inline]
            pub const fn __failure(#parameters) -> #core::Violation {
                let (placed, found) = Self::__resolve(definition, values, target);
                #core::__private::failure(&placed.context(target), found)
            }

            #[doc(hidden)]
            #[inline(always)]
            pub const fn __verify(#parameters) -> ::core::result::Result<(), #core::Violation> {
                if Self::__place(definition, values, target).1 {
                    return ::core::result::Result::Ok(());
                }
                ::core::result::Result::Err(Self::__failure(definition, values, target))
            }

            #[doc(hidden)]
            #[inline(always)]
            pub const fn __encode(#parameters) -> ::core::result::Result<#core::Encoded, #core::Violation> {
                if let (placed, true) = Self::__place(definition, values, target) {
                    if let ::core::option::Option::Some(encoded) = Self::__pack(&placed.context(target)) {
                        return ::core::result::Result::Ok(encoded);
                    }
                }
                ::core::result::Result::Err(Self::__failure(definition, values, target))
            }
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

/// Whether a field's type is a parameter itself, whose `value` method only the instruction can see.
pub(super) fn has_bare_parameter(item: &Item) -> bool {
    item.fields.iter().any(|field| match ungroup(&field.ty) {
        Type::Path(path) => {
            let first = path.path.segments.first().map(|segment| &segment.ident);
            path.qself.is_some() || item.generics.type_params().any(|parameter| Some(&parameter.ident) == first)
        }
        _ => false,
    })
}

fn split_tail(item: &Item) -> (&[Field], Option<&Field>) {
    match item.fields.split_last() {
        Some((last, head)) if last.is_variadic() => (head, Some(last)),
        _ => (&item.fields, None),
    }
}

pub(super) fn values_type(cx: &Cx<'_>) -> TokenStream {
    let (core, (head, tail)) = (cx.core, split_tail(cx.item));
    let len = head.len();
    match tail.map(|tail| &tail.ty) {
        Some(tail) => quote!(([#core::Value; #len], #tail)),
        None => quote!([#core::Value; #len]),
    }
}

/// The operands of `this` in const code: an array, and beside it any variadic tail.
pub(super) fn values(item: &Item, this: &TokenStream, core: &TokenStream) -> TokenStream {
    let (head, tail) = split_tail(item);
    let head = head.iter().map(|field @ Field { ident, .. }| match field.is_variadic() {
        true => quote!(#core::Value::ABSENT),
        false => to_value(field, &quote!(#this.#ident), core),
    });
    match tail.map(|tail| &tail.ident) {
        Some(tail) => quote!(([#(#head),*], #this.#tail)),
        None => quote!([#(#head),*]),
    }
}

fn with_values(cx: &Cx<'_>) -> TokenStream {
    let (core, (head, tail)) = (cx.core, split_tail(cx.item));
    let head = head.iter().filter(|field| !field.is_variadic()).map(|field| &field.ident);
    let head = quote!(&[#(#core::Operand::into_value(self.#head)),*]);
    match tail.map(|tail| &tail.ident) {
        Some(tail) => quote! {
            let (values, len) = #core::__private::concatenate(#head, self.#tail.values());
            work(&values[..len])
        },
        None => quote!(work(#head)),
    }
}

fn from_inst(cx: &Cx<'_>) -> TokenStream {
    let (core, item) = (cx.core, cx.item);
    let fields = item.fields.iter().enumerate().map(|(at, field @ Field { ident, .. })| match item.shape {
        Shape::Family => quote!(#ident: #core::Operand::from_value(#core::__private::field_value(inst, &<Self as #core::Format>::__FIELDS[#at])?)?),
        _ if field.is_variadic() => quote!(#ident: #core::Variadic::from_values(inst.values().get(#at..)?)?),
        _ => quote!(#ident: #core::Operand::from_value(*inst.values().get(#at)?)?),
    });
    let count = item.fields.len();
    let is_whole = match item.shape {
        Shape::Family => quote!(#core::__private::is_within(inst, <Self as #core::Format>::__FIELDS)),
        _ if item.fields.iter().any(Field::is_variadic) => quote!(true),
        _ => quote!(inst.values().len() == #count),
    };
    quote!(if #is_whole { ::core::option::Option::Some(Self { #(#fields),* }) } else { ::core::option::Option::None })
}

/// Whether the checks are spelled out operand by operand. That lets them fold, and is worth its code for few operands.
fn is_unrolled(item: &Item) -> bool {
    matches!(item.shape, Shape::Form) && item.fields.len() <= 8 && !item.fields.iter().any(Field::is_variadic)
}

/// The type that holds the instruction in its form, and for a single form how to make one.
fn placed(cx: &Cx<'_>) -> (TokenStream, TokenStream) {
    let core = cx.core;
    match split_tail(cx.item) {
        _ if matches!(cx.item.shape, Shape::Family) => (quote!(#core::Inst), TokenStream::new()),
        (_, Some(_)) => (quote!(#core::Inst), quote!(#core::__private::with_tail(definition.descriptor(), &values.0, values.1.values()))),
        (head, None) => {
            let len = head.len();
            (quote!(#core::__private::Placed<#len>), quote!(#core::__private::Placed { descriptor: definition.descriptor(), values }))
        }
    }
}

/// The instruction, and whether it is legal. In an `Option` the optimiser would lose sight of the descriptor.
fn place(cx: &Cx<'_>) -> TokenStream {
    if !is_unrolled(cx.item) {
        return quote! {
            let (placed, found) = Self::__resolve(definition, values, target);
            (placed, found.is_none())
        };
    }
    let (core, placed, operands) = (cx.core, placed(cx).1, 0..cx.item.fields.len());
    let registers = cx.item.fields.iter().enumerate().filter(|(_, field)| !field.is_primitive()).map(|(at, _)| at);
    quote! {
        let placed = #placed;
        let context = &placed.context(target);
        let is_legal = #core::__private::is_available(context)
            #(&& #core::__private::operand_holds(context, #operands))*
            #(&& #core::__private::relations_hold(context, #registers))*
            && #core::__private::trailing_holds(context)
            && Self::__rules(context).is_none();
        (placed, is_legal)
    }
}

fn pack(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, positions) = (cx.core, &cx.isa, 0..cx.item.fields.len());
    if !is_unrolled(cx.item) {
        return quote!(match #core::__private::pack(context) {
            ::core::result::Result::Ok(encoded) => ::core::option::Option::Some(encoded),
            ::core::result::Result::Err(_) => ::core::option::Option::None,
        });
    }
    quote! {
        let ::core::option::Option::Some(mut packer) = #core::__private::Packer::new(context) else {
            return ::core::option::Option::None;
        };
        #(if !packer.operand(context, #positions) { return ::core::option::Option::None; })*
        ::core::option::Option::Some(packer.finish(const { <#isa as #core::Architecture>::ARCH.byte_order }))
    }
}

/// An expression for the first of `checks` that finds something.
fn first_of(checks: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let checks = checks.into_iter();
    quote!(#(if let found @ ::core::option::Option::Some(_) = #checks { found } else)* { ::core::option::Option::None })
}

fn resolve_form(cx: &Cx<'_>) -> TokenStream {
    let (core, item, form, values_type) = (cx.core, cx.item, cx.form(), values_type(cx));
    let private = quote!(#core::__private);
    let widths = item.fields.iter().enumerate().filter_map(|(at, field)| {
        let width = field.attrs.width.as_ref()?;
        Some(quote!(#private::width(context, #at, #width(context))))
    });
    let rules = first_of(widths.chain(cx.rule_calls(&quote!(context))));
    let checks = first_of([quote!(#private::built_in(context)), quote!(Self::__rules(context))]);
    let (placed_type, placed) = placed(cx);
    quote! {
        #[doc(hidden)]
        pub const __FORM: &'static #core::descriptor::Form = #form;

        #[doc(hidden)]
        #[inline(always)]
        pub const fn __rules(context: &#core::Context<'_>) -> ::core::option::Option<#core::Violation> {
            let _ = context;
            #rules
        }

        #[doc(hidden)]
        #[inline]
        pub const fn __resolve(
            definition: &'static #core::Definition,
            values: #values_type,
            target: &#core::Target,
        ) -> (#placed_type, ::core::option::Option<#core::Violation>) {
            let placed = #placed;
            let context = &placed.context(target);
            let found = #checks;
            (placed, found)
        }
    }
}

fn resolve_family(cx: &Cx<'_>) -> TokenStream {
    let (core, values_type) = (cx.core, values_type(cx));
    let attempts = cx.item.attrs.forms.iter().flatten().enumerate().map(|(at, form)| {
        let checks = first_of([quote!(#core::__private::built_in(context)), quote!(<#form>::__rules(context))]);
        quote! {
            if let ::core::option::Option::Some(inst) = search.place(#at, &values, target) {
                let context = &inst.context(target);
                match #checks {
                    ::core::option::Option::Some(violation) => search.reject(violation, #at),
                    ::core::option::Option::None => return (inst, ::core::option::Option::None),
                }
            }
        }
    });
    quote! {
        #[doc(hidden)]
        #[inline]
        pub const fn __resolve(
            definition: &'static #core::Definition,
            values: #values_type,
            target: &#core::Target,
        ) -> (#core::Inst, ::core::option::Option<#core::Violation>) {
            let mut search = #core::__private::Search::new(definition, <Self as #core::Format>::__FIELDS);
            #(#attempts)*
            (#core::Inst::blank(definition.descriptor()), ::core::option::Option::Some(search.failure(target)))
        }
    }
}
