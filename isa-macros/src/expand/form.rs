//! The `Form` of a struct whose fields are operands.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::shared::shared_list;
use super::{Cx, assign_list, list};
use crate::ast::Role;
use crate::attr::{Mir, MirSlot};
use crate::gather::Gather;

impl Cx<'_> {
    pub(super) fn form(&self) -> TokenStream {
        let (core, item, form) = (self.core, self.item, quote!(__form));
        let name =
            item.attrs.name.as_ref().filter(|_| item.role == Role::Format).map_or_else(String::new, syn::LitStr::value);
        let operands = list(item.fields.iter().map(|field| self.operand_info(field)));
        let by_position = |name: &str| {
            item.position(name).map(|at| at as u8).map(|at| quote!(#core::descriptor::Piece::Operand(#at)))
        };
        let syntax = item.syntax.as_ref().map_or_else(Vec::new, |syntax| self.pieces(&syntax.pieces, &by_position));
        let syntax = shared_list(&quote!(#core::descriptor::Piece), &syntax, !item.generics.params.is_empty());
        let encodings = item.attrs.encodings.iter().filter_map(|encoding| self.encoding(encoding));
        let encodings = self.live_list(&form, "encodings", encodings.gather());
        let mir = self.live_list(&form, "mir", item.attrs.mir.iter().map(|mir| self.mir(mir)).gather());
        let suffixes = item.attrs.suffixes.as_ref().and_then(|arg| match arg.is_list() {
            true => arg.inside(self.errors).map(|items| quote!(#form.suffixes = const { &[#items] };)),
            false => arg.value(self.errors).map(|slice| quote!(#form.suffixes = const { #slice };)),
        });
        let opcode_fields = item.attrs.opcode_fields.iter().flatten().map(|field| {
            let (key, from, len) = (crate::key(&field.name.unraw().to_string()), field.from as u8, field.len as u8);
            quote!((#key, #from, #len))
        });
        let opcode_fields = assign_list(&form, "opcode_fields", opcode_fields);
        let overrides = item.attrs.overrides_forms.map(|_| quote!(#form.overrides_forms = true;));
        let shortened = item.is_shortened().then(|| quote!(#form.__is_shortened = true;));
        // An instruction keeps these in its definition.
        let shared = if item.role == Role::Format { self.shared_fields() } else { Vec::new() };
        let shared = shared.into_iter().chain(self.rules_field()).map(|(name, value)| {
            let field = proc_macro2::Ident::new(name, proc_macro2::Span::call_site());
            if name == "implicit" { quote!(#form.#field = const { #value };) } else { quote!(#form.#field = #value;) }
        });
        quote!(&{
            let mut #form = #core::descriptor::Form::__new(#name, #operands, #syntax);
            #overrides #shortened #encodings #opcode_fields #mir #suffixes #(#shared)*
            #form.__specialise::<Self>();
            #form
        })
    }

    /// `form.field = items;`, without those that a generic format's parameters switch off.
    fn live_list(&self, form: &TokenStream, field: &str, items: Vec<TokenStream>) -> TokenStream {
        if items.len() < 2 || self.item.generics.params.is_empty() {
            return assign_list(form, field, items);
        }
        let (core, field) = (self.core, proc_macro2::Ident::new(field, proc_macro2::Span::call_site()));
        quote!(#form.#field = const { &#core::__private::Live::#field([#(#items),*]) }.as_slice();)
    }

    fn mir(&self, mir: &Mir) -> TokenStream {
        let core = self.core;
        let position = |name: &proc_macro2::Ident| self.item.position(&name.unraw().to_string()).unwrap_or(0) as u8;
        let slots = mir.slots.iter().map(|(slot, condition)| {
            let slot = match slot {
                MirSlot::Operand(name) => Some(position(name)).map(|at| quote!(Operand(#at))),
                MirSlot::Marks(name) => Some(position(name)).map(|at| quote!(Marks(#at))),
                MirSlot::Extra => Some(quote!(Extra)),
            };
            let path = quote!(#core::descriptor::MirSlot);
            match condition {
                Some(condition) => quote!(if #condition { #path::#slot } else { #path::Skipped }),
                None => quote!(#path::#slot),
            }
        });
        let presets =
            list(mir.presets.iter().map(|preset| self.preset(preset, |word| self.item.position(word).is_some())));
        let early_clobber = mir.early_clobber.then(|| quote!(__shape.early_clobber = true;));
        let optional = mir.optional.map(|(start, len)| quote!(__shape.optional = (#start, #len);));
        let (suffix, when, hook) = (mir.suffix.iter(), mir.when.iter(), mir.hook.iter());
        quote!({
            let mut __shape = #core::descriptor::MirShape::__new(const { &[#(#slots),*] }, #presets);
            #(__shape.suffix = #suffix;)*
            #(__shape.when = #when;)*
            #early_clobber
            #optional
            #(__shape.hook = ::core::option::Option::Some(#hook);)*
            __shape
        })
    }
}
