//! Calls to the functions of an operand whose code is computed: through pointers, and by name for const code.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::Cx;
use super::operand::to_value;
use crate::ast::{Field, FieldKind};
use crate::attr::{Computed, Tokens};

/// A call that must give an `Option` of `result`. A mismatch of types points at the function's name.
fn call(function: &Tokens, argument: &TokenStream, result: &TokenStream) -> TokenStream {
    quote_spanned!(function.span()=> match #argument {
        __argument => ::core::convert::identity::<::core::option::Option<#result>>(#function(__argument)),
    })
}

impl Cx<'_> {
    /// The `Option<u64>` that is the code of the value whose bits are `bits`.
    pub(super) fn code_of(field: &Field, Computed { encode, .. }: &Computed, bits: &TokenStream) -> TokenStream {
        let ty = &field.ty;
        let value =
            if matches!(field.kind, FieldKind::Float) { quote!(f64::from_bits(#bits)) } else { quote!(#bits as #ty) };
        call(encode, &value, &quote!(u64))
    }

    /// The `Option<Value>` that `code` stands for.
    fn value_of(&self, field: &Field, Computed { decode, .. }: &Computed, code: &TokenStream) -> TokenStream {
        let (ty, option, value) =
            (&field.ty, quote!(::core::option::Option), to_value(&field.kind, &field.ty, &quote!(__value), self.core));
        let decoded = call(decode, code, &quote!(#ty));
        quote!(match #decoded { #option::Some(__value) => #option::Some(#value), #option::None => #option::None })
    }

    /// The descriptor's pointers.
    pub(super) fn code(&self, field: &Field) -> Option<TokenStream> {
        let (core, computed) = (self.core, field.computed()?);
        let encode = Self::code_of(field, computed, &quote!(#core::__private::bits_of(__value)));
        let decode = self.value_of(field, computed, &quote!(__code));
        Some(quote!(const { &#core::descriptor::Code::__new(|__value| #encode, |__code| #decode) }))
    }

    fn coded(&self) -> impl Iterator<Item = (usize, &Field, &Computed)> {
        self.item.fields.iter().enumerate().filter_map(|(at, field)| Some((at, field, field.computed()?)))
    }

    pub(super) fn has_codes(&self) -> bool {
        self.coded().next().is_some()
    }

    /// An expression for each such operand: its error in `context`, if any.
    pub(super) fn code_checks(&self) -> impl Iterator<Item = TokenStream> {
        self.coded().map(|(at, field, computed)| {
            let (code, back) =
                (Self::code_of(field, computed, &quote!(__bits)), self.value_of(field, computed, &quote!(__code)));
            quote!(match context.__number(#at) {
                ::core::option::Option::Some(__bits) => match context.__fit(#at, #code) {
                    ::core::result::Result::Ok(__code) => context.__returns(#at, #back),
                    ::core::result::Result::Err(__violation) => ::core::option::Option::Some(__violation),
                },
                ::core::option::Option::None => ::core::option::Option::None,
            })
        })
    }

    /// Statements that replace each such operand among `values`, which are legal, by its code.
    pub(super) fn code_replacements(&self) -> impl Iterator<Item = TokenStream> {
        let core = self.core;
        self.coded().map(move |(at, field, computed)| {
            let code = Self::code_of(field, computed, &quote!(#core::__private::bits_of(values[#at])));
            quote!(if values[#at].symbol().is_none() {
                if let ::core::option::Option::Some(__code) = #code {
                    values[#at] = #core::Value::from_unsigned(__code);
                }
            })
        })
    }
}
