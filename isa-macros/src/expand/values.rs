//! A struct's fields as dynamic values.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use super::operand::to_value;
use super::{Cx, explaining_primitives};
use crate::ast::{Field, FieldKind, Item, argument, ungroup};

/// Whether a field's type is a parameter itself, whose `value` method only the instruction can see.
pub(super) fn has_bare_parameter(item: &Item) -> bool {
    let held = |field: &'_ Field| {
        argument(&field.ty).filter(|_| matches!(field.kind, FieldKind::Optional(_))).unwrap_or(&field.ty).clone()
    };
    item.leaves().iter().any(|(_, field)| match ungroup(&held(field)) {
        Type::Path(path) => {
            let first = path.path.segments.first().map(|segment| &segment.ident);
            item.generics.type_params().any(|parameter| path.qself.is_some() || Some(&parameter.ident) == first)
        }
        _ => false,
    })
}

pub(super) fn split_tail(item: &Item) -> (&[Field], Option<&Field>) {
    match item.fields.split_last() {
        Some((last, head)) if last.is_variadic() => (head, Some(last)),
        _ => (&item.fields, None),
    }
}

pub(super) fn values_type(cx: &Cx<'_>) -> TokenStream {
    let (core, (_, tail)) = (cx.core, split_tail(cx.item));
    let len = cx.item.leaves().len() - usize::from(tail.is_some());
    match tail.map(|tail| &tail.ty) {
        Some(tail) => quote!(([#core::Value; #len], #tail)),
        None => quote!([#core::Value; #len]),
    }
}

/// The operands of `this` in const code: an array, and beside it any variadic tail.
pub(super) fn values(item: &Item, this: &TokenStream, core: &TokenStream) -> TokenStream {
    let values = gather(item, this, core, |place, field| to_value(&field.kind, &field.ty, &place, core));
    explaining_primitives(&values, core)
}

/// As [`values`], through the `Operand` trait, which works for any parameter.
pub(super) fn dynamic_values(cx: &Cx<'_>) -> TokenStream {
    let core = cx.core;
    gather(cx.item, &quote!(self), core, |place, _| quote!(#core::Operand::into_value(#place)))
}

fn gather(
    item: &Item,
    this: &TokenStream,
    core: &TokenStream,
    value: impl Fn(TokenStream, &Field) -> TokenStream,
) -> TokenStream {
    let (leaves, (_, tail)) = (item.leaves(), split_tail(item));
    let head = leaves[..leaves.len() - usize::from(tail.is_some())].iter().map(|(path, field)| {
        if field.is_variadic() { quote!(#core::Value::ABSENT) } else { value(quote!(#this.#path), field) }
    });
    match tail.map(|tail| &tail.ident) {
        Some(tail) => quote!(([#(#head),*], #this.#tail)),
        None => quote!([#(#head),*]),
    }
}
