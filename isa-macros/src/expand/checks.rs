//! Calls to the checks that run in const evaluation, each at the span of what it checks.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::Cx;
use crate::ast::{Field, Role, Shape};
use crate::attr::{Encoding, Predicate};
use crate::gather::{Add, Gather};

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
            let types = item.leaves().into_iter().map(|(_, field)| self.declared_type(field));
            let arguments =
                quote!(#arch, <#this as #core::Format>::FORMS, <#this as #core::Format>::__FIELDS, &[#(#types),*]);
            return forms.chain([self.report(item.ident.span(), "family", &arguments)]).gather();
        }
        let form = quote!(<#this>::__FORM);
        let mut checks = Vec::new();
        // An instruction keeps `requires` in its definition, but its operands need fit only where that holds.
        let narrowed = match attrs.requires.as_ref().filter(|_| item.role == Role::Instruction) {
            Some(requires) => quote!(&#core::__private::check::narrowed(#arch, #form, #requires)),
            None => form.clone(),
        };
        for (at, field) in item.fields.iter().enumerate().filter(|(_, field)| !field.broken.get()) {
            checks.add(self.operand_checks(&quote!((#narrowed)), at, field));
        }
        // After an earlier mistake, the text would be blamed for what follows from that.
        if let Some(syntax) = item.syntax.as_ref().filter(|_| self.errors.count() == 0) {
            checks.push(self.report(syntax.span, "syntax", &quote!(#arch, #form)));
        }
        checks.add(attrs.span_of("suffixes").map(|span| self.report(span, "suffixes", &form)));
        let mut seen = Vec::new();
        for constant in attrs.encodings.iter().flat_map(Encoding::constants) {
            let (text, span) = (constant.stream().to_string(), constant.span());
            if seen.contains(&text) {
                continue;
            }
            seen.push(text.clone());
            let key = crate::key(&text);
            checks.push(self.report(span, "constant", &quote!(#form, #key, #text)));
        }
        if let [_, .., last] = &attrs.encodings[..] {
            checks.push(self.report(last.span, "encodings", &quote!(#arch, #form)));
        }
        checks.add(attrs.rules.iter().map(|rule| self.report(rule.span(), "rule", &quote!(#form, <#rule>::RULE))));
        // A generic format may switch a part of itself off with a predicate that never holds.
        if item.generics.params.is_empty() {
            let own = attrs.requires.iter().filter(|_| item.role == Role::Format && !item.is_shortened());
            checks.add(own.map(|when| self.report(when.span, "predicate", &quote!(#arch, &#when))));
            let of_fields = item.fields.iter().flat_map(|field| {
                field.attrs.ranges.iter().flatten().map(|range| &range.when).chain([&field.attrs.requires])
            });
            let implicit = self.implicit().map(|(gated, _)| &gated.when);
            let gates = of_fields.chain(attrs.encodings.iter().map(|encoding| &encoding.when)).chain(implicit);
            checks.add(gates.flatten().map(|when| self.gate(when)));
        } else {
            checks.push(self.report(item.ident.span(), "own_features", &quote!(#arch, #form)));
        }
        if item.role == Role::Format {
            checks.add(attrs.span_of("flags").map(|span| self.report(span, "flags", &quote!(#form.flags))));
            checks.add(self.implicit_checks(&form));
        }
        checks
    }

    fn operand_checks(&self, form: &TokenStream, at: usize, field: &Field) -> Vec<TokenStream> {
        let (core, attrs, arch) = (self.core, &field.attrs, self.arch());
        let (ty, check) = (self.declared_type(field), quote!(#core::__private::check));
        let declared = if attrs.class.is_none() && attrs.ranges.is_some() {
            quote!(Range(#ty))
        } else if attrs.class.is_some() || attrs.hex.is_some() {
            quote!(Class(#ty))
        } else {
            quote!(Whole)
        };
        let operand =
            self.report(field.ident.span(), "operand", &quote!(#arch, #form, #at, #check::Declared::#declared));
        // A key of a generic format may be meant for only some of its instances.
        let ranges = attrs.ranges.iter().flatten().flat_map(|range| [&range.start, &range.end]);
        let mut stated = ranges.chain(attrs.exclude.iter().flatten()).chain(&attrs.class).chain(&attrs.align);
        let is_fixed =
            attrs.within.is_none() && !self.item.varies(&field.ty) && !stated.any(|tokens| self.item.varies(tokens));
        let (is_nonzero, is_hex) = (attrs.nonzero.is_some(), attrs.hex.is_some());
        let effect =
            ["exclude", "nonzero", "hex"].iter().find_map(|key| attrs.span_of(key)).filter(|_| is_fixed).map(|span| {
                self.report(span, "has_effect", &quote!(#arch, &#form.operands[#at], #is_nonzero, #is_hex))
            });
        let gates_vary = attrs.ranges.iter().flatten().any(|range| self.item.varies(&range.when));
        let has_several = is_fixed && !gates_vary && attrs.ranges.as_ref().is_some_and(|ranges| ranges.len() > 1);
        let ranges = attrs.span_of("range").filter(|_| has_several);
        let ranges = ranges.map(|span| self.report(span, "ranges", &quote!(#arch, &#form.operands[#at])));
        let default = field.computed().zip(self.default_value(field)).map(|(computed, default)| {
            let (name, code) =
                (&field.name, Self::code_of(field, computed, &quote!(#core::__private::bits_of(#default))));
            self.report(
                attrs.span_of("default").unwrap_or(field.ident.span()),
                "default_has_code",
                &quote!(#name, #code),
            )
        });
        [operand].into_iter().chain(effect).chain(ranges).chain(default).gather()
    }

    /// Checks that `when` can hold where the item's own `requires` does.
    fn gate(&self, when: &Predicate) -> TokenStream {
        let (arch, requires) = (self.arch(), self.when(self.item.attrs.requires.as_ref()));
        self.report(when.span, "gate", &quote!(#arch, &#when, &#requires))
    }

    fn implicit_checks(&self, owner: &TokenStream) -> Vec<TokenStream> {
        let arch = self.arch();
        let each = self.implicit().enumerate();
        each.map(|(at, (gated, _))| self.report(gated.value.span(), "implicit", &quote!(#arch, &#owner.implicit[#at])))
            .gather()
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
            checks.add(
                attrs
                    .rules
                    .iter()
                    .map(|rule| self.report(rule.span(), "own_rule", &quote!(#definition, <#rule>::RULE))),
            );
        }
        let requires = attrs.requires.as_ref().map(|requires| requires.span);
        checks.add(requires.map(|span| self.report(span, "predicate", &quote!(#arch, &#definition.requires))));
        // With a key misspelt or an encoding lost, a missing opcode is probably no further mistake.
        if attrs.span_of("unknown").is_none() && !attrs.lost_encoding {
            let span = attrs.span_of("opcode").or(requires).unwrap_or(ident.span());
            checks.push(self.report(span, "opcodes", &quote!(#arch, #definition)));
        }
        checks.add(attrs.span_of("flags").map(|span| self.report(span, "merged_flags", &definition)));
        // Only its format says whether a mnemonic need be a word.
        let is_odd =
            |text: &str| !crate::valid::is_word(text) || text.starts_with(|first: char| first.is_ascii_digit());
        let odd = attrs.mnemonic.as_ref().or(attrs.name.as_ref()).filter(|it| is_odd(&it.value()));
        checks.add(
            odd.filter(|_| matches!(item.shape, Shape::Wrapper(_)))
                .map(|it| self.report(it.span(), "mnemonic", &definition)),
        );
        checks.add(self.implicit_checks(&definition));
        // After a mistake in a closure, the alias would be blamed for what follows from that.
        for (at, alias) in
            attrs.aliases.iter().enumerate().filter(|(_, it)| !it.is_computed() || self.errors.count() == 0)
        {
            checks.push(self.report(alias.syntax.span, "alias", &quote!(#arch, #definition, #at)));
        }
        for (at, (_, spelling)) in attrs.spellings.iter().enumerate() {
            checks.push(self.report(spelling.value.span(), "spelling", &quote!(#arch, #definition, #at)));
        }
        for other in &attrs.overrides {
            checks.push(self.report(
                other.span(),
                "overrides",
                &quote!(#definition, <#other as #core::Instruction>::DEFINITION),
            ));
        }
        if matches!(item.shape, Shape::Wrapper(_)) {
            let implicit = self.implicit().filter_map(|(gated, _)| gated.when.as_ref());
            checks.add(implicit.chain(attrs.form_predicates.iter().map(|(_, when)| when)).map(|when| self.gate(when)));
        }
        for (form, when) in &attrs.form_predicates {
            let (name, key) = (form.to_string(), crate::key(&form.to_string()));
            checks.push(self.report(form.span(), "form_name", &quote!(#arch, #definition, #key, #name, &#when)));
        }
        if let Some(operand) = &attrs.early_clobber {
            let name = quote!(#operand).to_string();
            checks.push(self.report(operand.span(), "early_clobber", &quote!(#definition, #name)));
        }
        checks
    }
}
