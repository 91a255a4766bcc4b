//! The functions of a format that an instruction's const `verify` and `encode` call.
//!
//! Const code cannot call through the descriptor's function pointers, so rules are called here by name as well.

use proc_macro2::TokenStream;
use quote::quote;

use super::Cx;
use super::format::{split_tail, values_type};
use crate::ast::{Field, Item, Shape};

pub(super) fn const_path(cx: &Cx<'_>) -> TokenStream {
    let (core, item, values_type) = (cx.core, cx.item, values_type(cx));
    let is_family = matches!(item.shape, Shape::Family);
    let resolve = if is_family { resolve_family(cx) } else { resolve_form(cx) };
    let spilled = if is_unrolled(item) { quote!(#core::__private::spill(&values)) } else { quote!(values) };
    let failure = quote!(#core::__private::refuse(Self::__failure(definition, #spilled, target)));
    let checked = if is_unrolled(item) {
        let placed = placed(cx).1;
        quote! {
            if let ::core::result::Result::Err(violation) = Self::__verify(definition, values, target) {
                return #core::__private::refuse(violation);
            }
            let placed = #placed;
        }
    } else {
        quote!(let (placed, true) = Self::__place(definition, values, target) else { return #failure };)
    };
    let encode = quote! {
        #checked
        match Self::__pack(&placed.context(target)) {
            ::core::option::Option::Some(encoded) => ::core::result::Result::Ok(encoded),
            ::core::option::Option::None => #failure,
        }
    };
    let (placed_type, place, verify, pack) = (placed(cx).0, place(cx), verify(cx, &failure), pack(cx));
    let parameters = quote!(definition: &'static #core::Definition, values: #values_type, target: &#core::Target);
    quote! {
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
            #verify
        }

        #[doc(hidden)]
        #[inline(always)]
        pub const fn __encode(#parameters) -> ::core::result::Result<#core::Encoded, #core::Violation> {
            #encode
        }
    }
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
        (_, Some(_)) => (
            quote!(#core::Inst),
            quote!(#core::__private::with_tail(definition.descriptor(), &values.0, values.1.values())),
        ),
        (head, None) => {
            let len = head.len();
            (
                quote!(#core::__private::Placed<#len>),
                quote!(#core::__private::Placed { descriptor: definition.descriptor(), values }),
            )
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
    let placed = placed(cx).1;
    quote!((#placed, Self::__verify(definition, values, target).is_ok()))
}

fn verify(cx: &Cx<'_>, failure: &TokenStream) -> TokenStream {
    let (core, ok) = (cx.core, quote!(::core::result::Result::Ok(())));
    if !is_unrolled(cx.item) {
        return quote!(if Self::__place(definition, values, target).1 { #ok } else { #failure });
    }
    let (private, placed, operands) = (quote!(#core::__private), placed(cx).1, 0..cx.item.fields.len());
    let registers = cx.item.fields.iter().enumerate().filter(|(_, field)| !field.is_primitive()).map(|(at, _)| at);
    // Each early exit needs one value at most, so the others need not be kept for it.
    quote! {
        let placed = #placed;
        let context = &placed.context(target);
        if !#private::is_available(context) {
            return #private::refuse(#private::unavailable(definition, target));
        }
        #(if !#private::operand_holds(context, #operands) {
            return #private::refuse(#private::bad_operand(definition, #operands, values[#operands], target));
        })*
        let is_legal = #(#private::relations_hold(context, #registers) &&)*
            #private::trailing_holds(context)
            && Self::__rules(context).is_none();
        if is_legal { #ok } else { #failure }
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

/// An expression for the first operand that would not be decoded as itself, if the form can have such an operand.
fn read_back(cx: &Cx<'_>) -> Option<TokenStream> {
    let (core, fields) = (cx.core, || cx.item.fields.iter().enumerate());
    let widths = fields().filter_map(|(at, field)| {
        field.attrs.width.as_ref().map(|width| quote!(back.widen(#at, #width(&back.context()));))
    });
    let restores = fields().filter_map(|(at, field)| {
        let restore = &field.attrs.restore.as_ref()?.function;
        Some(quote!(if Self::__FORM.operands[#at].restore.is_some() { back.restore(#at, #restore(&back.context())); }))
    });
    let steps: Vec<_> = widths.chain(restores).collect();
    let shares = cx.item.attrs.encodings.iter().any(|encoding| encoding.runs().any(|run| run.shares));
    (shares || !steps.is_empty()).then(|| {
        quote!(match #core::__private::ReadBack::new(context) {
            ::core::option::Option::Some(mut back) => { #(#steps)* back.loss() }
            ::core::option::Option::None => ::core::option::Option::None,
        })
    })
}

fn resolve_form(cx: &Cx<'_>) -> TokenStream {
    let (core, item, form, values_type) = (cx.core, cx.item, cx.form(), values_type(cx));
    let inferences = cx.item.fields.iter().enumerate().filter_map(|(at, field)| {
        let infer = &field.attrs.infer.as_ref()?.function;
        Some(quote!(if Self::__FORM.operands[#at].infer.is_some() && Self::__FORM.operands[#at].is_default(inst.values()[#at]) {
            inst.values_mut()[#at] = #infer(&inst.context(target));
        }))
    });
    let infer = matches!(cx.item.role, crate::ast::Role::Format).then(|| {
        quote! {
            #[doc(hidden)]
            #[inline(always)]
            #[allow(unused_variables)]
            pub const fn __infer(inst: &mut #core::Inst, target: &#core::Target) { #(#inferences)* }
        }
    });
    let private = quote!(#core::__private);
    let widths = item.fields.iter().enumerate().filter_map(|(at, field)| {
        let width = field.attrs.width.as_ref()?;
        Some(quote!(#private::width(context, #at, #width(context))))
    });
    let rules = first_of(widths.chain(cx.rule_calls(&quote!(context))).chain(read_back(cx)));
    let checks = first_of([quote!(#private::built_in(context)), quote!(Self::__rules(context))]);
    let (placed_type, placed) = placed(cx);
    quote! {
        #infer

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
            if let ::core::option::Option::Some(mut inst) = search.place(#at, &values, target) {
                <#form>::__infer(&mut inst, target);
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
