//! The `Definition` of an instruction.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

use super::{Cx, assign_list, list};
use crate::ast::Shape;
use crate::attr::{Alias, Gated};

impl Cx<'_> {
    pub(super) fn definition(&self, format: &TokenStream) -> TokenStream {
        let (core, isa, item, attrs, it) = (self.core, &self.isa, self.item, &self.item.attrs, quote!(__it));
        let (id, type_name, doc) = (item.id, item.ident.to_string(), &item.doc);
        let name = item.name().unwrap_or_else(|| type_name.clone());
        let mnemonic = attrs
            .mnemonic
            .as_ref()
            .map(syn::LitStr::value)
            .or_else(|| item.mnemonic.clone())
            .filter(|word| *word != name)
            .into_iter();
        let llvm = match &attrs.llvm {
            Some(names) => quote!(#(#names),*),
            None => name.to_uppercase().replace('.', "_").to_token_stream(),
        };
        let opcodes = attrs.opcodes.iter().flatten().map(|Gated { when, value }| {
            let when = self.when(when.as_ref());
            quote!(#core::descriptor::Opcode { when: #when, number: #value })
        });
        let spellings = attrs.spellings.iter().map(|(role, Gated { when, value })| {
            let (when, role) = (self.when(when.as_ref()), Ident::new(role, Span::call_site()));
            quote!(#core::descriptor::Spelling { when: #when, mnemonic: #value, role: #core::descriptor::SpellingRole::#role })
        });
        let form_predicates = attrs.form_predicates.iter().map(|(form, predicate)| {
            let key = crate::key(&form.to_string());
            quote!((#key, #predicate))
        });
        let lists = [
            assign_list(&it, "opcodes", opcodes),
            assign_list(&it, "spellings", spellings),
            assign_list(&it, "aliases", attrs.aliases.iter().map(|alias| self.alias(alias))),
            assign_list(&it, "form_predicates", form_predicates),
        ];
        let shared = self.shared_fields(&it);
        let rules = matches!(item.shape, Shape::Wrapper(_)).then(|| self.rules_field(&it));
        let expands = attrs.expands.iter();
        let early_clobber =
            attrs.early_clobber.iter().map(|operand| crate::key(&operand.to_token_stream().to_string()));
        let overridden: Vec<_> =
            attrs.overrides.iter().map(|other| quote!(<#other as #core::Instruction>::DEFINITION)).collect();
        let overrides = (!overridden.is_empty())
            .then(|| quote!(#it.__override(&[#(#overridden),*], const { &[#(#overridden.__id()),*] });));
        quote!(&{
            let mut #it = #core::Definition::__new::<#isa>(#id, #type_name, #name, &[#llvm], #doc, <#format as #core::Format>::FORMS);
            #(#it.mnemonic = #mnemonic;)*
            #(#it.expand = ::core::option::Option::Some(#expands);)*
            #(#it.early_clobber = #early_clobber;)*
            #(#lists)* #shared #rules #overrides
            #it
        })
    }

    fn alias(&self, alias: &Alias) -> TokenStream {
        let core = self.core;
        let by_name = |name: &str| {
            let key = crate::key(name);
            Some(quote!(#core::descriptor::Piece::Named(#key, #name)))
        };
        let (mnemonic, syntax, shown) =
            (&alias.mnemonic, self.pieces(&alias.syntax.pieces, &by_name), alias.syntax.names());
        let presets = list(alias.presets.iter().map(|preset| self.preset(preset, |word| shown.contains(&word))));
        let (when, prints) = (self.when(alias.when.as_ref()), alias.parse_only.is_none());
        quote!(#core::descriptor::Alias::__new(#mnemonic, &[#(#syntax),*], #presets, #when, #prints))
    }
}
