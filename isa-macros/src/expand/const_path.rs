//! The functions of a format that an instruction's const `verify` and `encode` call.
//!
//! `isa_core` runs the checks that need only data. Const code cannot call through the descriptor's function pointers,
//! so widths, codes, rules and the functions that reading back needs are called here by name.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::Cx;
use super::values::{split_tail, values_type};
use crate::ast::{Role, Shape};
use crate::gather::{Add, Gather};

/// The type that has these functions, and the items for the struct's own `impl`.
pub(super) fn const_path(cx: &Cx<'_>) -> (TokenStream, TokenStream) {
    if matches!(cx.item.shape, Shape::Family) {
        return (quote!(Self), family(cx));
    }
    let (core, isa, fields, form, calls) = (cx.core, &cx.isa, &cx.item.fields, cx.form(), calls(cx));
    let form = quote!(#[doc(hidden)] pub const __FORM: &'static #core::descriptor::Form = #form;);
    // Most formats name no function, and share those of `isa_core`.
    if calls.is_empty() && fields.iter().all(|field| field.attrs.infer.is_none() && !field.is_variadic()) {
        let len = fields.len();
        return (quote!(#core::__private::Plain<#isa, #len>), form);
    }
    let functions = functions(cx, calls);
    (quote!(Self), quote!(#form #functions))
}

/// The type that has the functions of `format`.
pub(super) fn path_of(Cx { core, .. }: &Cx<'_>, format: &impl ToTokens) -> TokenStream {
    quote!(<<#format as #core::Format>::__Path>)
}

/// The bodies of `verify` and `encode` for an instruction that adds rules to those of `format`. A form that breaks
/// one of them gives way to the next.
pub(super) fn with_own_rules(cx: &Cx<'_>, format: &TokenStream, arguments: &TokenStream) -> [TokenStream; 2] {
    let (core, isa, rules) = (cx.core, &cx.isa, first_of(cx.rule_calls(&quote!(__context))));
    let path = path_of(cx, format);
    let pack =
        quote!({ let mut __placed = __placed; #path::__code(__placed.__parts()); __placed.__pack::<#isa>(__target) });
    [quote!(::core::result::Result::Ok(())), pack].map(|result| {
        quote! {
            let (__definition, __values, __target) = (#arguments);
            let mut __search = #core::__private::Search::new(__definition, <#format as #core::Format>::__FIELDS);
            while let (__placed, true) = #path::__place(__definition, __values, __target, &mut __search) {
                let __context = &__placed.context(__target);
                if __search.passes(#rules) { return #result; }
            }
            #core::__private::refuse(__search.failure(__target))
        }
    })
}

fn hidden(function: &TokenStream) -> TokenStream {
    quote!(#[doc(hidden)] #[inline(always)] pub const fn #function)
}

fn parameters(cx: &Cx<'_>) -> TokenStream {
    let (core, values_type) = (cx.core, values_type(cx));
    quote!(definition: &'static #core::Definition, values: #values_type, target: &#core::Target)
}

fn verify_and_encode(cx: &Cx<'_>, verify: &TokenStream, encode: &TokenStream) -> TokenStream {
    let (core, parameters) = (cx.core, parameters(cx));
    let verify = hidden(&quote!(__verify(#parameters) -> ::core::result::Result<(), #core::Violation> { #verify }));
    let encode =
        hidden(&quote!(__encode(#parameters) -> ::core::result::Result<#core::Encoded, #core::Violation> { #encode }));
    quote!(#verify #encode)
}

/// An expression for the first of `checks` that finds something.
fn first_of(checks: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let mut checks = checks.into_iter().gather();
    let last = checks.pop().unwrap_or_else(|| quote!(::core::option::Option::None));
    if checks.is_empty() {
        return last;
    }
    quote!(#(if let found @ ::core::option::Option::Some(_) = #checks { found } else)* { #last })
}

fn functions(cx: &Cx<'_>, calls: Vec<TokenStream>) -> TokenStream {
    let (core, isa) = (cx.core, &cx.isa);
    let (placed_type, placed) = match split_tail(cx.item) {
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
    };
    let rest = (!calls.is_empty()).then(|| quote!(Self::__rules(&placed.context(target))));
    let found = first_of([quote!(placed.__built_in(target))].into_iter().chain(rest));
    let coding = cx.has_codes().then(|| quote!(let mut placed = placed; Self::__code(placed.__parts());));
    let [verify, encode] = [quote!(::core::result::Result::Ok(())), quote!({ #coding placed.__pack::<#isa>(target) })]
        .map(|result| {
            quote! {
                let placed = #placed;
                match #found {
                    ::core::option::Option::Some(violation) => #core::__private::refuse(violation),
                    ::core::option::Option::None => #result,
                }
            }
        });
    let mut functions = verify_and_encode(cx, &verify, &encode);
    // Only a format can be wrapped, or be one of a family.
    let is_format = cx.item.role == Role::Format;
    if is_format || !calls.is_empty() {
        let (context, rules) = (if calls.is_empty() { quote!(_) } else { quote!(context) }, first_of(calls));
        functions.add(hidden(
            &quote!(__rules(#context: &#core::Context<'_>) -> ::core::option::Option<#core::Violation> { #rules }),
        ));
    }
    if is_format || cx.has_codes() {
        let (values, replacements) = (if cx.has_codes() { quote!(values) } else { quote!(_) }, cx.code_replacements());
        functions.add(hidden(&quote!(__code((_, #values): (usize, &mut [#core::Value])) { #(#replacements)* })));
    }
    if is_format {
        let parameters = parameters(cx);
        // In an `Option` the optimiser would lose sight of the descriptor.
        functions.add(hidden(&quote! {
            __place(#parameters, search: &mut #core::__private::Search) -> (#placed_type, bool) {
                let placed = #placed;
                let is_legal = search.is_open(0) && search.passes(#found);
                (placed, is_legal)
            }
        }));
        functions.add(infer(cx));
    }
    functions
}

/// An expression for each check that calls a function of the definition: its error in `context`, if any.
fn calls(cx: &Cx<'_>) -> Vec<TokenStream> {
    let core = cx.core;
    let widths = cx.item.fields.iter().enumerate().filter_map(|(at, field)| {
        let width = field.attrs.width.as_ref()?;
        Some(quote!(#core::__private::width(context, #at, #width(context))))
    });
    widths.chain(cx.code_checks()).chain(cx.rule_calls(&quote!(context))).chain(read_back(cx)).gather()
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
    let steps = widths.chain(restores).gather();
    let shares = cx.item.attrs.encodings.iter().any(|encoding| encoding.runs().any(|run| run.shares));
    (shares || !steps.is_empty()).then(|| {
        quote!(match #core::__private::ReadBack::new(context) {
            ::core::option::Option::Some(mut back) => { #(#steps)* back.loss() }
            ::core::option::Option::None => ::core::option::Option::None,
        })
    })
}

fn infer(cx: &Cx<'_>) -> TokenStream {
    let core = cx.core;
    let inferences = cx.item.fields.iter().enumerate().filter_map(|(at, field)| {
        let infer = &field.attrs.infer.as_ref()?.function;
        Some(quote!(if Self::__FORM.operands[#at].infer.is_some() && Self::__FORM.operands[#at].is_default(inst.values()[#at]) {
            inst.values_mut()[#at] = #infer(&inst.context(target));
        }))
    });
    let infer = hidden(&quote!(__infer(inst: &mut #core::Inst, target: &#core::Target) { #(#inferences)* }));
    quote!(#[allow(unused_variables)] #infer)
}

fn family(cx: &Cx<'_>) -> TokenStream {
    let (core, isa, parameters) = (cx.core, &cx.isa, parameters(cx));
    let attempts = cx.item.attrs.forms.iter().flatten().enumerate().map(|(at, form)| {
        let form = path_of(cx, form);
        quote! {
            if let ::core::option::Option::Some(mut inst) = search.place(#at, &values, target) {
                #form::__infer(&mut inst, target);
                if search.passes(inst.__built_in(target)) && search.passes(#form::__rules(&inst.context(target))) {
                    return (inst, true);
                }
            }
        }
    });
    let results = [
        (quote!(_), quote!(::core::result::Result::Ok(()))),
        (quote!(mut inst), quote!({ Self::__code(inst.__parts()); inst.__pack::<#isa>(target) })),
    ];
    let [verify, encode] = results.map(|(inst, result)| {
        quote! {
            let mut search = #core::__private::Search::new(definition, <Self as #core::Format>::__FIELDS);
            match Self::__place(definition, values, target, &mut search) {
                (#inst, true) => #result,
                _ => #core::__private::refuse(search.failure(target)),
            }
        }
    });
    let functions = verify_and_encode(cx, &verify, &encode);
    let paths = cx.item.attrs.forms.iter().flatten().map(|form| path_of(cx, form));
    let codings = paths.enumerate().map(|(at, form)| quote!(#at => #form::__code((0, values)),));
    let code =
        hidden(&quote!(__code((form, values): (usize, &mut [#core::Value])) { match form { #(#codings)* _ => {} } }));
    // Only a family that lists this one among its forms uses these.
    let nested = [
        hidden(&quote!(__infer(_: &mut #core::Inst, _: &#core::Target) {})),
        hidden(
            &quote!(__rules(_: &#core::Context<'_>) -> ::core::option::Option<#core::Violation> { ::core::option::Option::None }),
        ),
    ];
    let refusal = "this has several forms, so it cannot be a form of a family; list formats of one form there";
    quote! {
        #[doc(hidden)]
        pub const __FORM: &'static #core::descriptor::Form = ::core::panic!(#refusal);
        #(#nested)*
        #code
        #[doc(hidden)]
        #[inline]
        pub const fn __place(#parameters, search: &mut #core::__private::Search) -> (#core::Inst, bool) {
            #(#attempts)*
            (#core::Inst::blank(definition.descriptor()), false)
        }

        #functions
    }
}
