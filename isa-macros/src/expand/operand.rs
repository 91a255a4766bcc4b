//! One operand's description, and its conversions.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::Type;
use syn::spanned::Spanned;

use super::{Cx, assign_list};
use crate::ast::{Field, FieldKind};
use crate::attr::Switch;
use crate::gather::{Add, Gather};

impl Cx<'_> {
    /// The `OperandType` of the field's Rust type.
    pub(super) fn declared_type(&self, field: &Field) -> TokenStream {
        let ty = field.item_type();
        let core = self.core_at(ty.span());
        quote!(<#ty as #core::Operand>::TYPE)
    }

    pub(super) fn operand_info(&self, field: &Field) -> TokenStream {
        let (core, attrs, name, key) = (self.core, &field.attrs, &field.name, crate::key(&field.name));
        let (info, ty) = (quote!(__info), self.narrowed_type(field));
        let condition =
            |switch: &Switch| switch.condition.as_ref().map_or_else(|| quote!(true), ToTokens::to_token_stream);
        let (def, early_clobber) = (attrs.def.iter().map(condition), attrs.early_clobber.iter().map(condition));
        let tied = self.item.tie(field).filter(|_| !field.broken.get()).map(|at| at as u8).into_iter();
        let default = self.default_value(field).into_iter();
        let (requires, width, variadic) = (attrs.requires.iter(), attrs.width.iter(), field.is_variadic());
        let (restore, infer, code) = (attrs.restore.iter(), attrs.infer.iter(), self.code(field).into_iter());
        let excluded = attrs.exclude.iter().flatten().map(|value| match field.kind {
            FieldKind::Integer { .. } => quote!(#core::Value::__from_wide((#value) as i128)),
            FieldKind::Float => quote!(#core::Value::from_unsigned(f64::to_bits(#value))),
            _ => self.value(value),
        });
        let exclude = assign_list(
            &info,
            "exclude",
            attrs.nonzero.map(|_| quote!(#core::Value::from_int(0))).into_iter().chain(excluded),
        );
        quote!({
            let mut #info = #core::descriptor::OperandInfo::__new(#name, #key, #ty);
            #(#info.def = #def;)*
            #(#info.early_clobber = #early_clobber;)*
            #(#info.tied = ::core::option::Option::Some(#tied);)*
            #(#info.default = ::core::option::Option::Some(#default);)*
            #(#info.requires = #requires;)*
            #(#info.width = ::core::option::Option::Some(#width);)*
            #(#info.infer = #infer;)*
            #(#info.restore = #restore;)*
            #(#info.code = ::core::option::Option::Some(#code);)*
            #info.variadic = #variadic;
            #exclude
            #info
        })
    }

    fn narrowed_type(&self, field: &Field) -> TokenStream {
        let (core, attrs, declared) = (self.core, &field.attrs, self.declared_type(field));
        let mut ty = match (&attrs.class, &attrs.ranges) {
            (Some(class), _) => quote_spanned!(class.span()=> ::core::convert::identity::<#core::OperandType>(#class)),
            (None, Some(_)) => {
                let choices = self.choices(field);
                quote!(#declared.with_choices(#choices))
            }
            (None, None) => declared.clone(),
        };
        if let Some(only) = &attrs.only {
            let (own, span) = (&field.ty, only.span());
            let only = to_value(&field.kind, own, &quote!(::core::convert::identity::<#own>(#only)), core);
            let core = self.core_at(span);
            let kept = quote_spanned!(span=> #core::Choices::<64>::__only(#only, (#ty).choices()));
            ty = quote!((#ty).with_choices(const { &#kept }.as_slice()));
        }
        if attrs.hex.is_some() {
            ty.add(quote!(.style(#core::Style::Hex)));
        }
        ty.add(attrs.decimals.iter().map(|decimals| quote!(.style(#core::Style::Float { decimals: #decimals }))));
        ty.add(attrs.mask.iter().map(|file| quote!(.style(#core::Style::Mask(#file)))));
        ty.add(attrs.list.iter().filter(|_| !field.broken.get()).map(|len| quote_spanned!(len.span()=> .list(#len))));
        ty.add(attrs.expected.iter().map(|words| quote!(.expected(#words))));
        if let Some(relative) = &attrs.pc_relative {
            let end =
                relative.from_end.and(self.item.attrs.encodings.first()).map_or(0, |encoding| encoding.bytes() as u8);
            let bias = relative.bias.as_ref().map_or_else(|| quote!(#end), ToTokens::to_token_stream);
            let unit = relative.unit.as_ref().map_or_else(|| quote!(1), ToTokens::to_token_stream);
            let span = relative.unit.as_ref().map_or(field.ident.span(), |unit| unit.span());
            ty.add(quote_spanned!(span=> .pc_relative(#bias, #unit)));
        }
        if let Some(bits) = &attrs.within {
            let whole = quote!(const { &#ty });
            let core = self.core_at(bits.span());
            let kept = quote_spanned!(bits.span()=> #core::Choices::<64>::__within((#whole).choices(), #bits));
            ty = quote!((#whole).with_choices(const { &#kept }.as_slice()));
        }
        if ty.to_string() == declared.to_string() {
            self.shared_type(declared, false)
        } else {
            self.shared_type(quote!(const { &#ty }), true)
        }
    }

    /// The choices that an attribute states, as a slice.
    fn choices(&self, field: &Field) -> TokenStream {
        let (core, attrs) = (self.core, &field.attrs);
        let align = attrs.align.as_ref().map_or_else(|| quote!(1), ToTokens::to_token_stream);
        let span =
            attrs.align.as_ref().map(|align| align.span()).or(attrs.span_of("range")).unwrap_or(field.ident.span());
        let ranges = attrs.ranges.iter().flatten().map(|range| {
            let (start, end, past, when) =
                (&range.start, &range.end, i128::from(!range.inclusive), self.when(range.when.as_ref()));
            quote_spanned!(span=> .__range((#start) as i128, (#end) as i128 - #past, #align, #when))
        });
        let bare =
            attrs.pc_relative.as_ref().filter(|_| attrs.symbols.is_none()).map(|_| quote!(#core::Specifier::NONE));
        let specifiers = attrs.symbols.iter().flatten().map(ToTokens::to_token_stream).chain(bare).gather();
        let symbols = (!specifiers.is_empty()).then(|| quote!(.push(#core::Choice::symbols(&[#(#specifiers),*]))));
        let slots = attrs.frame_slot.map(|_| quote!(.push(#core::Choice::frame_slots())));
        // A range that goes past `i64::MAX` takes two.
        let most = 2 * ranges.clone().count() + symbols.iter().chain(&slots).count();
        let minus = attrs.minus.iter();
        quote!(const { &#core::Choices::<#most>::new() #(#ranges)* #(.__minus(#minus))* #symbols #slots }.as_slice())
    }

    /// The default as a `Value`. A flag can always be left out of the text.
    pub(super) fn default_value(&self, field: &Field) -> Option<TokenStream> {
        if matches!((&field.kind, &field.attrs.default), (FieldKind::Optional(_), Some(None))) {
            // Const code could not convert an `Option` of a type parameter.
            let core = self.core;
            return Some(quote!(#core::Value::ABSENT));
        }
        let flag = (matches!(field.kind, FieldKind::Bool) && field.attrs.only.is_none()).then(|| quote!(false));
        let (ty, default) = (&field.ty, typed_default(field).or(flag).filter(|_| !field.is_variadic())?);
        Some(to_value(&field.kind, ty, &quote!(::core::convert::identity::<#ty>(#default)), self.core))
    }
}

/// What a constructor gives a field that is not among its parameters.
pub fn initial_value(field: &Field) -> Option<TokenStream> {
    field.attrs.only.as_ref().map(ToTokens::to_token_stream).or_else(|| typed_default(field))
}

/// The default as the field's own type.
fn typed_default(field: &Field) -> Option<TokenStream> {
    let ty = &field.ty;
    Some(match (field.attrs.default.as_ref()?, &field.kind) {
        (Some(expression), _) => expression.to_token_stream(),
        (None, FieldKind::Integer { .. }) => quote!(0),
        (None, FieldKind::Float) => quote!(0.0),
        (None, FieldKind::Bool) => quote!(false),
        (None, FieldKind::Optional(_)) => quote!(::core::option::Option::None),
        (None, _) => quote_spanned!(ty.span()=> <#ty>::DEFAULT),
    })
}

/// Converts `place`, of the type `ty`, to a `Value` in const code.
pub(super) fn to_value(kind: &FieldKind, ty: &Type, place: &TokenStream, core: &TokenStream) -> TokenStream {
    match kind {
        FieldKind::Integer { unsigned_64: true } => quote!(#core::Value::from_unsigned(#place as u64)),
        FieldKind::Integer { .. } | FieldKind::Bool => quote!(#core::Value::from_int(#place as i64)),
        FieldKind::Float => quote!(#core::Value::from_unsigned(#place.to_bits())),
        FieldKind::Optional(inner) => {
            let (option, value) = (quote!(::core::option::Option), to_value(inner, ty, &quote!(__inner), core));
            quote!(match #place { #option::Some(__inner) => #value, #option::None => #core::Value::ABSENT })
        }
        FieldKind::Variadic(_) | FieldKind::Other => {
            let value = proc_macro2::Ident::new("value", ty.span());
            quote!(#place.#value())
        }
    }
}
