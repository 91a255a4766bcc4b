//! An alias, and the pseudo-instruction that holds the operands of one with closures.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;

use super::{Cx, list};
use crate::ast::{Field, Shape};
use crate::attr::{Alias, Closure};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

impl Cx<'_> {
    pub(super) fn alias(&self, at: usize, alias: &Alias) -> TokenStream {
        let core = self.core;
        let by_name = |name: &str| {
            let key = crate::key(name);
            Some(quote!(#core::descriptor::Piece::Named(#key, #name)))
        };
        let (mnemonic, pieces, shown) =
            (&alias.mnemonic, self.pieces(&alias.syntax.pieces, &by_name), alias.syntax.names());
        let presets = list(alias.presets.iter().map(|preset| self.preset(preset, |word| shown.contains(&word))));
        let (when, prints, syntax) =
            (self.when(alias.when.as_ref()), alias.parse_only.is_none(), quote!(&[#(#pieces),*]));
        let computed = option(alias.is_computed().then(|| self.computed_alias(at, alias, &syntax)));
        quote!(#core::descriptor::Alias::__new(#mnemonic, #syntax, #presets, #when, #prints, #computed))
    }

    fn computed_alias(&self, at: usize, alias: &Alias, syntax: &TokenStream) -> TokenStream {
        let (core, isa, item) = (self.core, &self.isa, self.item);
        let format = if let Shape::Wrapper(format) = &item.shape {
            format.to_token_stream()
        } else {
            item.ident.to_token_stream()
        };
        // Their mistakes have been reported.
        let own = alias
            .own
            .iter()
            .filter_map(|(field, closure)| Some((Field::new(field.clone(), &Errors::default())?, closure)));
        let (own, mut shown): (Vec<_>, Vec<&str>) = (own.gather(), Vec::new());
        for name in alias.syntax.names() {
            shown.add(Some(name).filter(|name| !shown.contains(name)));
        }
        let operands = shown.iter().map(|name| match own.iter().find(|(field, _)| field.name == *name) {
            Some((field, _)) => self.operand_info(field),
            None => quote!(#core::descriptor::Computed::__shown(__REAL, #name)),
        });
        let forward =
            alias.forward.iter().map(|(name, closure)| self.formula(&name.unraw().to_string(), Some(closure), None));
        let backward = own.iter().map(|(field, closure)| self.formula(&field.name, closure.as_ref(), None));
        let [condition, preference] = [&alias.condition, &alias.preference]
            .map(|it| option(it.as_ref().map(|it| self.formula("", Some(it), Some(quote!(bool))))));
        let name = if alias.mnemonic.is_empty() { item.name().unwrap_or_default() } else { alias.mnemonic.clone() };
        let (id, type_name, quiet) = (crate::key(&format!("{} {at}", item.id)), item.ident.to_string(), super::quiet());
        quote!({
            #quiet
            const __COMPUTED: #core::descriptor::Computed = {
                const __REAL: &#core::descriptor::Form = <#format as #core::Format>::FORMS[0];
                const __OPERANDS: &[#core::descriptor::OperandInfo] = &[#(#operands),*];
                #core::descriptor::Computed {
                    written: &#core::Definition {
                        name: #name, type_name: #type_name, mnemonic: #name, __id: #id, __arch: #core::__private::arch_of::<#isa>,
                        forms: &[&#core::descriptor::Computed::__form(__REAL, __OPERANDS, #syntax)],
                        ..#core::__private::BLANK_DEFINITION
                    },
                    forward: &[#(#forward),*],
                    backward: &[#(#backward),*],
                    condition: #condition,
                    preference: #preference,
                }
            };
            &__COMPUTED
        })
    }

    /// The formula for the operand `name`. Without a closure it has no value.
    fn formula(&self, name: &str, closure: Option<&Closure>, gives: Option<TokenStream>) -> TokenStream {
        let core = self.core;
        let Some(Closure { parameters, body }) = closure else {
            return quote!(#core::descriptor::Formula::__new(#name, &[], |_| ::core::option::Option::None));
        };
        let names = parameters.iter().map(|(ident, _)| ident.unraw().to_string()).gather();
        let (idents, types): (Vec<_>, Vec<_>) = parameters.iter().map(|(ident, ty)| (ident, ty)).unzip();
        let gives = gives.unwrap_or_else(|| quote!(_));
        quote!(#core::descriptor::Formula::__new(#name, &[#((#names, <#types as #core::Operand>::TYPE)),*], |__context| {
            #(let #idents = <#types as #core::Operand>::from_value(__context.get(#names))?;)*
            let __value: #gives = #body;
            ::core::option::Option::Some(#core::Operand::into_value(__value))
        }))
    }
}

fn option(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(|| quote!(::core::option::Option::None), |value| quote!(::core::option::Option::Some(#value)))
}
