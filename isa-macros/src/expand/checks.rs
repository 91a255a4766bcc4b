//! Calls to the checks that run in const evaluation, each at the span of what it checks.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::Cx;
use crate::ast::{Role, Shape};

impl Cx<'_> {
    fn report(&self, span: Span, check: &str, arguments: &TokenStream) -> TokenStream {
        let (core, check) = (self.core_at(span), proc_macro2::Ident::new(check, span));
        quote_spanned!(span=> #core::__private::check::report(#core::__private::check::#check(#arguments));)
    }

    fn arch(&self) -> TokenStream {
        let (core, isa) = (self.core, &self.isa);
        quote!(<#isa as #core::Architecture>::ARCH)
    }

    /// The checks of a format, or of an instruction's own fields. `this` names the struct.
    pub(super) fn format_checks(&self, this: &TokenStream) -> Vec<TokenStream> {
        let (core, item, attrs, arch) = (self.core, self.item, &self.item.attrs, self.arch());
        if matches!(item.shape, Shape::Family) {
            let forms = attrs.forms.iter().flatten().map(|form| quote!(let () = <#form as #core::Format>::__CHECKED;));
            let arguments = quote!(<#this as #core::Format>::FORMS, <#this as #core::Format>::__FIELDS);
            return forms.chain([self.report(item.ident.span(), "family", &arguments)]).collect();
        }
        let form = quote!(<#this>::__FORM);
        let mut checks = Vec::new();
        for (at, field) in item.fields.iter().enumerate().filter(|(_, field)| !field.broken.get()) {
            let declared =
                (field.attrs.class.is_some() || field.attrs.ranges.is_some()).then(|| self.declared_type(field));
            let declared = declared
                .map_or_else(|| quote!(::core::option::Option::None), |ty| quote!(::core::option::Option::Some(#ty)));
            checks.push(self.report(field.ident.span(), "operand", &quote!(#arch, #form, #at, #declared)));
        }
        if let [_, .., last] = &attrs.encodings[..] {
            checks.push(self.report(last.span, "encodings", &quote!(#arch, #form)));
        }
        checks.extend(attrs.rules.iter().map(|rule| self.report(rule.span(), "rule", &quote!(#form, <#rule>::RULE))));
        // A generic format may switch a part of itself off with a predicate that never holds.
        if item.generics.params.is_empty() {
            let ranges =
                item.fields.iter().flat_map(|field| field.attrs.ranges.iter().flatten()).map(|range| &range.when);
            let own = (item.role == Role::Format).then_some(&attrs.requires);
            let gates = ranges.chain(attrs.encodings.iter().map(|encoding| &encoding.when)).chain(own).flatten();
            checks.extend(gates.map(|when| self.report(when.span, "predicate", &quote!(#arch, &#when))));
        }
        if item.role == Role::Format {
            checks.extend(attrs.span_of("flags").map(|span| self.report(span, "flags", &quote!(#form.flags))));
            checks.extend(self.implicit_checks(&form));
        }
        checks
    }

    fn implicit_checks(&self, owner: &TokenStream) -> Vec<TokenStream> {
        let arch = self.arch();
        let each = self.implicit().enumerate();
        each.map(|(at, (gated, _))| self.report(gated.value.span(), "implicit", &quote!(#arch, &#owner.implicit[#at])))
            .collect()
    }

    pub(super) fn definition_checks(&self) -> Vec<TokenStream> {
        let (core, item, attrs, arch) = (self.core, self.item, &self.item.attrs, self.arch());
        let ident = &item.ident;
        let definition = quote!(<#ident as #core::Instruction>::DEFINITION);
        let mut checks = Vec::new();
        if let Shape::Wrapper(format) = &item.shape {
            checks.push(
                quote_spanned!(syn::spanned::Spanned::span(format)=> let () = <#format as #core::Format>::__CHECKED;),
            );
            checks.extend(
                attrs
                    .rules
                    .iter()
                    .map(|rule| self.report(rule.span(), "own_rule", &quote!(#definition, <#rule>::RULE))),
            );
        }
        let requires = attrs.requires.as_ref().map(|requires| requires.span);
        checks.extend(requires.map(|span| self.report(span, "predicate", &quote!(#arch, &#definition.requires))));
        // With a key misspelt or an encoding lost, a missing opcode is probably no further mistake.
        if attrs.span_of("unknown").is_none() && !attrs.lost_encoding {
            let span = attrs.span_of("opcode").or(requires).unwrap_or(ident.span());
            checks.push(self.report(span, "opcodes", &quote!(#arch, #definition)));
        }
        checks.extend(attrs.span_of("flags").map(|span| self.report(span, "merged_flags", &definition)));
        checks.extend(self.implicit_checks(&definition));
        for (at, alias) in attrs.aliases.iter().enumerate() {
            checks.push(self.report(alias.syntax.span, "alias", &quote!(#definition, #at)));
        }
        for (form, _) in &attrs.form_predicates {
            let (name, key) = (form.to_string(), crate::key(&form.to_string()));
            checks.push(self.report(form.span(), "form_name", &quote!(#definition, #key, #name)));
        }
        if let Some(operand) = &attrs.early_clobber {
            let name = quote!(#operand).to_string();
            checks.push(self.report(operand.span(), "early_clobber", &quote!(#definition, #name)));
        }
        checks
    }
}
