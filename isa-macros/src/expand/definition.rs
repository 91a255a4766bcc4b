//! The `Definition` of an instruction.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

use super::Cx;
use crate::ast::Shape;
use crate::attr::{Gated, Tokens};
use crate::gather::{Add, Gather};

impl Cx<'_> {
    /// The literal, with the forms of `format` if that is given.
    pub(super) fn definition(&self, format: Option<&TokenStream>) -> TokenStream {
        let (core, isa, item, attrs) = (self.core, &self.isa, self.item, &self.item.attrs);
        let (id, type_name, doc) = (item.id, item.ident.to_string(), &item.doc);
        let name = item.name().unwrap_or_else(|| type_name.clone());
        let mnemonic = attrs.mnemonic.as_ref().map(syn::LitStr::value).or_else(|| item.mnemonic.clone());
        let mnemonic = mnemonic.as_ref().unwrap_or(&name);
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
            quote!(#core::descriptor::Spelling::__new(#when, #value, #core::descriptor::SpellingRole::#role))
        });
        let form_predicates = attrs.form_predicates.iter().map(|(form, predicate)| {
            let key = crate::key(&form.to_string());
            quote!((#key, #predicate))
        });
        let overridden = attrs.overrides.iter().map(|other| quote!(#core::__private::id_of::<#isa, #other>()));
        let lists: [(_, Vec<_>); 5] = [
            ("opcodes", opcodes.gather()),
            ("spellings", spellings.gather()),
            ("aliases", attrs.aliases.iter().enumerate().map(|(at, alias)| self.alias(at, alias)).gather()),
            ("__form_predicates", form_predicates.gather()),
            ("__overrides", overridden.gather()),
        ];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let mut fields = lists.map(|(field, items)| (field, quote!(&[#(#items),*]))).gather();
        if let Some(format) = format {
            fields.push(("forms", quote!(<#format as #core::Format>::FORMS)));
            if !matches!(item.shape, Shape::Form) {
                fields.push(("__fields", quote!(<#format as #core::Format>::__FIELDS)));
            }
            fields.push(("__arch", quote!(#core::__private::arch_of::<#isa>)));
        }
        fields.add(self.shared_fields());
        fields.add(self.rules_field().filter(|_| matches!(item.shape, Shape::Wrapper(_))));
        fields.add(attrs.expands.iter().map(|expand| ("expand", quote!(::core::option::Option::Some(#expand)))));
        let key = |operand: &Tokens| crate::key(&operand.to_token_stream().to_string()).to_token_stream();
        fields.add(attrs.early_clobber.iter().map(|operand| ("__early_clobber", key(operand))));
        let home = attrs.library.as_ref().map(syn::LitStr::value).or_else(|| std::env::var("CARGO_CRATE_NAME").ok());
        let home = crate::key(&home.unwrap_or_default());
        fields.add(attrs.checked_if.iter().map(|_| ("__checked_in", home.to_token_stream())));
        let (fields, values): (Vec<_>, Vec<_>) =
            fields.into_iter().map(|(field, value)| (Ident::new(field, Span::call_site()), value)).unzip();
        // A literal costs the compiler least, and gives its lists a static life by itself. The `let` keeps it from
        // being promoted to a second constant, which the compiler would walk as well.
        quote!(#core::Definition {
            name: #name,
            type_name: #type_name,
            mnemonic: #mnemonic,
            llvm_names: &[#llvm],
            doc: #doc,
            __id: { let __id = #id; __id },
            #(#fields: #values,)*
            ..#core::__private::BLANK_DEFINITION
        })
    }
}
